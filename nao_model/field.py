"""The field and the ball of rcssserver3d 0.7.3. In a player's `map` frame, our goal is at -x."""

import itertools
import math

import numpy as np

CYCLE = 0.02  # s between two percepts
CAMERA_CYCLES = 3  # cycles between two images
IMAGE_TIME = CAMERA_CYCLES * CYCLE
GRAVITY = 9.81
TEAM_SIZE = 11
GOALIE = 1  # the shirt number that the referee treats as the goalie

HALF_LENGTH, HALF_WIDTH = 15.0, 10.0
GOAL_HALF_WIDTH, GOAL_HEIGHT, GOAL_DEPTH = 1.05, 0.8, 0.6
PENALTY_AREA_DEPTH, PENALTY_AREA_HALF_WIDTH = 1.8, 3.0
AREA_FRONT = HALF_LENGTH - PENALTY_AREA_DEPTH  # x of the front line of the penalty area at +x
CIRCLE_RADIUS = 2.0
FREE_KICK_DISTANCE = 2.0  # that opponents must keep from the ball at a restart
PASS_RADIUS = 1.0  # and in pass mode

BALL_RADIUS, BALL_MASS = 0.042, 0.026

# Corner flags, then the tops of the goal posts. The server names them as the left team sees them.
LANDMARK_NAMES = ("F1L", "F2L", "F1R", "F2R", "G1L", "G2L", "G1R", "G2R")
LANDMARKS = np.array(
    [
        (end * HALF_LENGTH, side * y, z)
        for y, z in ((HALF_WIDTH, 0.0), (GOAL_HALF_WIDTH, GOAL_HEIGHT))
        for end in (-1, 1)
        for side in (1, -1)
    ]
)
# The landmark that takes each one's place when the field is turned round.
OPPOSITE_LANDMARK = (3, 2, 1, 0, 7, 6, 5, 4)


def _lines() -> list[tuple[tuple[float, float], tuple[float, float]]]:
    x, y, area_y = HALF_LENGTH, HALF_WIDTH, PENALTY_AREA_HALF_WIDTH
    lines = [((end * x, -y), (end * x, y)) for end in (0, 1, -1)]
    lines += [((x, side * y), (-x, side * y)) for side in (1, -1)]
    for end in (1, -1):
        front = end * (x - PENALTY_AREA_DEPTH)
        lines += [((front, area_y), (front, -area_y))]
        lines += [((front, side * area_y), (end * x, side * area_y)) for side in (1, -1)]
    corners = [math.tau * k / 10 for k in range(11)]
    circle = [(CIRCLE_RADIUS * math.cos(a), CIRCLE_RADIUS * math.sin(a)) for a in corners]
    return lines + list(itertools.pairwise(circle))


# The 21 visible segments, in the server's order, indexed by line, end and coordinate (x, y).
LINES = np.array(_lines())

# The camera: half its opening, the limit of its fixed offset per axis, and its noise (one sigma).
VIEW_HALF_ANGLE = math.radians(60)
CAMERA_OFFSET_LIMIT = 0.005
NEAREST_VISIBLE = 0.1  # m
DISTANCE_NOISE = 0.000965  # as a share of the distance
AZIMUTH_NOISE = math.radians(0.1480)
ELEVATION_NOISE = math.radians(0.1225)
