"""CuPy transforms a NumPy array of 128 x 128 x 128 complex doubles, and gives back a NumPy array."""

import cupy
import numpy

signal = numpy.random.default_rng(1).normal(size=(128, 128, 256)).view(numpy.complex128)


def step() -> float:
    return abs(cupy.fft.fftn(cupy.asarray(signal)).get()[1, 2, 3])
