"""nvmath-python transforms a NumPy array on the device. It needs no kernel, so it runs on the cpu backend."""

import numpy
import nvmath

signal = numpy.random.default_rng(1).normal(size=(64, 256, 2)) @ [1, 1j]
error = abs(nvmath.fft.fft(signal, execution="cuda") - numpy.fft.fft2(signal)).max()
print(f"error {error:.1e}")
assert error < 1e-11
print("right")
