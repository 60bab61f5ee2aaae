"""CuPy's FFTs in both precisions, against NumPy's. These need no kernel, so they run on the cpu backend."""

import cupy
import numpy

signal = numpy.random.default_rng(1).normal(size=(96, 128, 2)) @ [1, 1j]
for dtype, tolerance in (numpy.complex64, 1e-5), (numpy.complex128, 1e-13):
    for name in "fft", "fft2":
        expected = getattr(numpy.fft, name)(signal)
        spectrum = getattr(cupy.fft, name)(cupy.asarray(signal.astype(dtype))).get()
        error = abs(spectrum - expected).max() / abs(expected).max()
        print(f"{name} of {spectrum.dtype}: error {error:.1e}")
        assert spectrum.dtype == dtype and error < tolerance
print("right")
