"""The referee's test for self-collisions."""

from nao_model.compiled import compiled
from nao_model.geometry import vector
from nao_model.self_collision import FOUL_DEPTH, PAIRS, joints_of, may_overlap, overlap
from nao_sim.physics.shapes import collider_of
from nao_sim.physics.state import Robot


@compiled
def self_collisions(robot: Robot) -> int:
    """The joints of every limb that collides with the torso or a limb: bit j stands for joint j."""
    joints, solids, links = 0, robot.links, robot.body.links
    for pair in range(len(PAIRS)):
        one, two = PAIRS[pair, 0], PAIRS[pair, 1]
        centres = vector(solids[one].position), vector(solids[two].position)
        if two <= robot.body.joint_count and may_overlap(pair, *centres, FOUL_DEPTH):
            a, b = collider_of(solids[one], links[one]), collider_of(solids[two], links[two])
            if overlap(a, b, FOUL_DEPTH) >= FOUL_DEPTH:
                joints |= joints_of(pair)
    return joints & ((1 << robot.body.joint_count) - 1)
