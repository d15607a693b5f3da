"""Settings that name a file are checked before any player starts."""

import pytest

from nao_lab.player import check_player_settings
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.lineup import match_lineup

MEMBERS = match_lineup(2, 0)


@pytest.mark.parametrize(
    "settings",
    [
        [Setting("/red/player2/walk", "learned.run_policy", "absent.npz")],
        [
            Setting("/**/behavior", "planner.name", "shot"),
            Setting("/red/player2/behavior", "planner.file", "absent.npz"),
        ],
    ],
)
def test_a_missing_file_of_one_player_is_refused(settings):
    with pytest.raises(UserError, match=r"absent\.npz"):
        check_player_settings(settings, MEMBERS)


def test_our_own_planner_is_not_compiled_for_the_check(monkeypatch):
    monkeypatch.setattr("nao_lab.player.warm_up_planner", lambda _: pytest.fail("it was compiled"))
    check_player_settings([Setting("/**/behavior", "kicks", False)], MEMBERS)
