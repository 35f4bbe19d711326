"""A piece under a finger, and the targets that it passes."""

import math
from dataclasses import dataclass

from kit.scene.scene import Scene
from kit.scene.shapes import Point
from kit.table.screen import Screen
from kit.table.targets import NOTHING, Target

_SAMPLE_SPACING = 20


@dataclass
class Drag:
    screen: Screen
    point: Point
    over: Target

    def move_to(self, point: Point, scene: Scene) -> None:
        """Carry the piece over each target on the way, which a fast finger does not report."""
        (x, y), samples = self.point, math.ceil(math.dist(self.point, point) / _SAMPLE_SPACING)
        for n in range(1, samples + 1):
            sample = x + (point[0] - x) * n / samples, y + (point[1] - y) * n / samples
            target = scene.target_at(sample, self.screen.activity.targets(), reach=0)
            if target not in (self.over, NOTHING):
                self.over = target
                self.screen.gesture("carry", target)
        self.point = point
