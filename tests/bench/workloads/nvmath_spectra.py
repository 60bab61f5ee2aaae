"""nvmath-python transforms a NumPy array of 32 frames of 256 x 256 complex floats on the GPU, with a new plan."""

import numpy
import nvmath

frames = numpy.random.default_rng(1).normal(size=(32, 256, 512)).astype(numpy.float32).view(numpy.complex64)


def step() -> float:
    return abs(nvmath.fft.fft(frames, axes=(1, 2), execution="cuda")[1, 2, 3])
