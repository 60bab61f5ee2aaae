"""scikit-cuda, which loads cufft64_10.dll and cudart64_101.dll through ctypes, against NumPy."""

import sys
import types

import numpy

# To learn its own version, the package insists on PyCUDA, which has no Windows wheel and is not used here.
sys.modules["skcuda.version"] = types.SimpleNamespace(__version__="0.5.3")

from skcuda import cudart, cufft  # noqa: E402

signal = numpy.random.default_rng(1).normal(size=(96, 128, 2)) @ [1, 1j]
spectrum = numpy.empty_like(signal)
memory = cudart.cudaMalloc(signal.nbytes)
plan = cufft.cufftPlan2d(*signal.shape, cufft.CUFFT_Z2Z)
cudart.cudaMemcpy_htod(memory, signal.ctypes.data, signal.nbytes)
cufft.cufftExecZ2Z(plan, memory, memory, cufft.CUFFT_FORWARD)
cudart.cudaMemcpy_dtoh(spectrum.ctypes.data, memory, signal.nbytes)
cufft.cufftDestroy(plan)
cudart.cudaFree(memory)
error = abs(spectrum - numpy.fft.fft2(signal)).max()
print(f"error {error:.1e}")
assert error < 1e-11
print("right")
