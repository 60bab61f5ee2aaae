"""muMAG's standard problem 4 with its first field. The expected values are those that mumax3's own tests hold."""

import numpy
from mumaxplus import Ferromagnet, Grid, World

world = World(cellsize=(500e-9 / 128, 125e-9 / 32, 3e-9))
magnet = Ferromagnet(world, Grid((128, 32, 1)))
magnet.msat, magnet.aex, magnet.alpha = 800e3, 13e-12, 0.02
magnet.magnetization = (1, 0.1, 0)
magnet.relax()
world.bias_magnetic_field = (-24.6e-3, 4.3e-3, 0)
world.timesolver.run(1e-9)

average = numpy.array(magnet.magnetization.average())
print("m at 1 ns:", average)
assert abs(average - (-0.9846, 0.1260, 0.0433)).max() < 0.01
print("right")
