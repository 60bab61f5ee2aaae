"""CuPy copies large NumPy arrays to the GPU and back, on two streams, and transforms them in between."""

import cupy
import numpy

random = numpy.random.default_rng(1)
for stream, rows in (cupy.cuda.Stream.null, 333), (cupy.cuda.Stream(non_blocking=True), 2501):
    signal = random.normal(size=(rows, 2002)).view(numpy.complex128)
    with stream:
        on_gpu = cupy.empty(signal.shape, signal.dtype)
        on_gpu.set(signal)
        assert (on_gpu.get() == signal).all()
        error = abs(cupy.fft.fft(on_gpu).get() - numpy.fft.fft(signal)).max()
    print(f"{signal.nbytes} bytes: error {error:.1e}")
    assert error < 1e-11
print("right")
