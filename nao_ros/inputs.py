"""A node's subscriptions, and whether to wait for them.

An input is awaited from the start, unless its node was left out. It stops being awaited when it
misses a cycle, and is awaited again once it answers two cycles in a row. Meanwhile its latest
message counts for half a second. So a dead node costs one deadline, and the user's node may either
join the lockstep or publish whenever it likes.
"""

import math
from typing import TYPE_CHECKING

import numpy as np

from nao_model.field import CAMERA_CYCLES, CYCLE
from nao_ros.codecs import STAMP
from nao_ros.stamps import NO_STAMP, Stamp, has_image, seconds
from nao_ros.topics import MOTION_STATE, Topic

if TYPE_CHECKING:
    from nao_ros.lockstep import LockstepNode

LIFETIME = 0.5  # s of simulation time
MOST_LAG = 2.0  # s by which an answer may trail the node, and still be taken for an answer

_EMPTY_TEXT = b"\1\0\0\0"  # Serialized, a text starts with its length, which counts a final zero.


class Input:
    def __init__(self, node: "LockstepNode", topic: Topic) -> None:
        self.topic = topic
        self.codec = topic.new_codec(node.joint_count)
        self.stamp = NO_STAMP
        # Motion comes last in a cycle, so the others use its state from the image before.
        self.awaited = topic.source not in node.setup.without and topic != MOTION_STATE
        self.misses = 0
        self._node = node
        self._received_at = NO_STAMP
        self._is_foreign = topic.source not in node.setup.nodes  # It may be the user's.

    def receive(self, data: bytes) -> None:
        self._decode(data)
        node, stamp = self._node, data[STAMP]
        if not self.awaited:
            self.awaited = self.topic is not MOTION_STATE and self._keeps_step(stamp)
        self.stamp, self._received_at = stamp, node.stamp
        if self is node.driver:
            node.begin_cycle(stamp)
            node.advance()
        elif self is node.blocker:
            node.advance()

    def is_ready(self, stamp: Stamp) -> bool:
        """Whether the cycle with this stamp can go on, as far as this input is concerned."""
        if self.stamp == stamp:
            return True
        if not self.awaited and abs(seconds(stamp) - seconds(self._received_at)) > LIFETIME:
            self.codec.clear()
        return not self.awaited

    def give_up(self) -> None:
        self.awaited = False
        self.misses += 1

    def _keeps_step(self, stamp: Stamp) -> bool:
        """Whether a message follows right on the one before, and answers a recent cycle."""
        cycles = round((seconds(stamp) - seconds(self.stamp)) / CYCLE)
        in_a_row = cycles == 1 or (cycles == CAMERA_CYCLES and has_image(stamp))
        return in_a_row and abs(seconds(stamp) - seconds(self._node.stamp)) < MOST_LAG

    def _decode(self, data: bytes) -> None:
        try:
            self.codec.decode(data)
            if self._is_foreign and not _is_finite(self.codec.record):
                raise ValueError("a number is not finite")
        except (ValueError, KeyError, OverflowError) as error:
            self.codec.clear()
            self._node.warn(f"ignored a message on {self.topic.name}: {error}")


class TextInput(Input):
    """`say` and `hear` have no stamp, so each image takes one message, even an empty one."""

    def __init__(self, node: "LockstepNode", topic: Topic) -> None:
        super().__init__(node, topic)
        self._arrived = False

    def receive(self, data: bytes) -> None:
        # Only a node that keeps step sends empty texts, and they must not erase the user's.
        if data.startswith(_EMPTY_TEXT, STAMP.start):
            self.awaited = True
        else:
            self._decode(data)
        self._arrived = True
        if self is self._node.blocker:
            self._node.advance()

    def is_ready(self, stamp: Stamp) -> bool:
        return self._arrived or not self.awaited

    def use_up(self) -> None:
        self._arrived = False
        self.codec.record["length"] = 0


class LastingInput(Input):
    """Nobody waits for it, and its latest message never expires."""

    def __init__(self, node: "LockstepNode", topic: Topic) -> None:
        super().__init__(node, topic)
        self.awaited = False

    def receive(self, data: bytes) -> None:
        self._decode(data)

    def is_ready(self, stamp: Stamp) -> bool:
        return True


def new_input(node: "LockstepNode", topic: Topic) -> Input:
    kind = LastingInput if topic.lasting else TextInput if topic.frame is None else Input
    return kind(node, topic)


def _is_finite(fields: np.void | np.ndarray) -> bool:
    if fields.dtype.names:
        return all(_is_finite(fields[name]) for name in fields.dtype.names)
    return math.isfinite(fields.sum())
