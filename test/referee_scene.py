"""A referee and a field on which nothing moves by itself."""

from nao_model.bodies import TORSO, make_body
from nao_model.field import BALL_RADIUS, CYCLE
from nao_model.game import FoulKind, PlayMode
from nao_sim.physics.state import Physics, add_robot, move_robot, place_ball, reset_physics
from nao_sim.referee.core import step_referee
from nao_sim.referee.state import new_referee, set_play_mode
from nao_sim.referee.teams import register

LEFT, RIGHT = 0, 1


class Scene:
    def __init__(self, mode=PlayMode.PLAY_ON, **options):
        self.referee, self.physics = new_referee(**options), Physics.new()
        reset_physics(self.physics)
        set_play_mode(self.referee, int(mode))

    @property
    def mode(self):
        return PlayMode(self.referee.play_mode)

    @property
    def ball(self):
        return tuple(self.physics.ball.position[:2])

    @property
    def fouls(self):
        logged = self.referee.fouls[: self.referee.foul_count]
        return [(FoulKind(foul.kind), foul.side, foul.number) for foul in logged]

    def torso(self, slot):
        return self.physics.robots[slot].links[TORSO]

    def place(self, slot):
        return tuple(self.torso(slot).position[:2])

    def join(self, side, number, body_type=0):
        slot = add_robot(self.physics, make_body(body_type))
        register(self.referee, self.physics, slot, side, number)
        return slot

    def player(self, side, number, x, y):
        slot = self.join(side, number, number % 5)
        self.move(slot, x, y)
        return slot

    def move(self, slot, x, y, z=0.38):
        move_robot(self.physics.robots[slot], (float(x), float(y), z))

    def put_ball(self, x, y, speed=0.0, z=BALL_RADIUS):
        place_ball(self.physics, (float(x), float(y), z), (float(speed), 0.0, 0.0))

    def step(self):
        step_referee(self.referee, self.physics)

    def wait(self, seconds):
        for _ in range(round(seconds / CYCLE)):
            self.step()

    def touch(self, slot):
        """One cycle in which a robot touches the ball."""
        self.physics.robots[slot].touches_ball = True
        self.step()
        self.physics.robots[slot].touches_ball = False

    def collide(self, *pairs):
        """One cycle in which these pairs of robots touch, halfway between their torsos."""
        for touch, pair in zip(self.physics.touches, pairs, strict=False):
            touch.slots[:] = pair
            touch.point[:] = sum(self.torso(slot).position for slot in pair) / 2
        self.physics.touch_count = len(pairs)
        self.step()
        self.physics.touch_count = 0

    def restart(self, mode, x, y):
        """Call a restart as a trainer would, and wait until it can be taken."""
        self.put_ball(x, y)
        self.step()
        set_play_mode(self.referee, int(mode))
        self.wait(1.04)

    def shoot(self, x):
        """Put the ball in a goal, and return the play mode that follows."""
        self.put_ball(x, 0)
        self.wait(0.04)
        return self.mode
