"""CuPy 14: a convolution by FFT, a product and a solution, against NumPy."""

import cupy
import numpy

random = numpy.random.default_rng(1)
a, b = random.normal(size=(2, 200, 200))
for name, compute in {
    "convolution": lambda xp, x, y: xp.fft.irfft2(xp.fft.rfft2(x) * xp.fft.rfft2(y)),
    "product": lambda xp, x, y: x @ y,
    "solution": lambda xp, x, y: xp.linalg.solve(x, y),
}.items():
    expected = compute(numpy, a, b)
    error = abs(compute(cupy, cupy.asarray(a), cupy.asarray(b)).get() - expected).max() / abs(expected).max()
    print(f"{name}: error {error:.1e}")
    assert error < 1e-10
assert cupy.__version__.startswith("14.")
print("right")
