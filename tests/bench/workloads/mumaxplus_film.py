"""mumax+ takes 50 time steps of a film of 512 x 128 cells."""

from mumaxplus import Ferromagnet, Grid, World

world = World(cellsize=(4e-9, 4e-9, 3e-9))
magnet = Ferromagnet(world, Grid((512, 128, 1)))
magnet.msat, magnet.aex, magnet.alpha = 800e3, 13e-12, 0.02
magnet.magnetization = (1, 0.1, 0)
world.timesolver.adaptive_timestep = False
world.timesolver.timestep = 1e-13


def step() -> float:
    world.timesolver.steps(50)
    return magnet.magnetization.average()[1]
