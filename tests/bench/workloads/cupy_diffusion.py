"""CuPy takes 200 spectral steps of diffusion on a 512 x 512 grid that stays on the GPU."""

import cupy
import numpy

start = cupy.asarray(numpy.random.default_rng(1).normal(size=(512, 512)))
damping = cupy.asarray(1 / (1 + numpy.add.outer(numpy.fft.fftfreq(512) ** 2, numpy.fft.rfftfreq(512) ** 2)))


def step() -> float:
    field = start
    for _ in range(200):
        field = cupy.fft.irfft2(cupy.fft.rfft2(field) * damping)
    return float(field[1, 2])
