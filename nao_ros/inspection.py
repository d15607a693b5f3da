"""Topics that exist only to be looked at. They cost nothing while nobody subscribes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.node import Node

from nao_ros.stamps import Stamp, has_image, seconds

CYCLES_BETWEEN_LOOKS = 10  # for new subscribers


@dataclass
class _View:
    publisher: Any
    build: Callable[[], Any]
    period: float
    on_image: bool
    shown_at: float = -math.inf


class Inspection:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._views: list[_View] = []
        self._watched: list[_View] = []
        self._cycles = 0

    def offer(
        self,
        topic: str,
        kind: Any,
        build: Callable[[], Any],
        period: float = 0.0,
        on_image: bool = False,
    ) -> None:
        """Publish `build()` after each cycle, or each `period` of simulation time, if watched.

        With `on_image`, only cycles with an image count: then all inputs have the same stamp.
        """
        publisher = self._node.create_publisher(kind, topic, 10)
        self._views.append(_View(publisher, build, period, on_image))

    def publish(self, stamp: Stamp) -> None:
        if self._cycles % CYCLES_BETWEEN_LOOKS == 0:
            self._watched = [v for v in self._views if v.publisher.get_subscription_count()]
        self._cycles += 1
        for view in self._watched:
            is_due = abs(seconds(stamp) - view.shown_at) >= view.period - 1e-6
            if is_due and (has_image(stamp) or not view.on_image):
                view.shown_at = seconds(stamp)
                view.publisher.publish(view.build())
