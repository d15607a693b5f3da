"""Records share memory with their views, and give it back when the last of them goes."""

import weakref

from nao_bridge.wire import Percept


def test_a_record_whose_views_were_used_is_freed():
    percept = Percept.new()
    memory = weakref.ref(percept.base)
    characters = percept.heard[1].message.characters
    characters[0] = 7
    assert percept["heard"][1]["message"]["characters"][0] == 7
    assert percept.data.nbytes == percept.itemsize
    del percept
    assert memory() is not None and characters[0] == 7
    del characters
    assert memory() is None
