"""CuPy's own kernels (a Thrust sort), and ones that NVIDIA's Windows NVRTC compiles, against NumPy."""

import _nvrtc  # noqa: F401
import cupy
import numpy

values = numpy.random.default_rng(1).normal(size=100_000).astype(numpy.float32)
assert (cupy.sort(cupy.asarray(values)).get() == numpy.sort(values)).all()

square = cupy.RawKernel(
    'extern "C" __global__ void square(float *x) { x += blockIdx.x * blockDim.x + threadIdx.x; *x *= *x; }', "square"
)
squares = cupy.asarray(values)
square((1000,), (100,), (squares,))
assert (squares.get() == values * values).all()

for dtype, tolerance in (numpy.float32, 1e-5), (numpy.float64, 1e-13):
    error = abs(cupy.fft.irfft(cupy.fft.rfft(cupy.asarray(values, dtype))).get() - values).max()
    print(f"there and back in {dtype.__name__}: error {error:.1e}")
    assert error < tolerance
print("right")
