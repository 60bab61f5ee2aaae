"""nvmath-python transforms with a prolog, which NVIDIA's Windows NVRTC compiles and Linux's cuFFT links."""

import cupy
import numpy
import nvmath
from cuda.core import Device, Program, ProgramOptions

WINDOWING = """
__device__ double2 cufftJITCallbackLoadDoubleComplex(void *in, unsigned long long i, void *window, void *)
{
    double2 value = ((double2 *)in)[i];
    double weight = ((double *)window)[i % 256];
    return {value.x * weight, value.y * weight};
}
"""

signal, window = numpy.random.default_rng(1).normal(size=(64, 256, 2)) @ [1, 1j], numpy.hanning(256)
options = ProgramOptions(arch=f"sm_{Device().arch}", link_time_optimization=True)
code = bytes(Program(WINDOWING, "c++", options).compile("ltoir").code)
on_device = cupy.asarray(window)
spectrum = nvmath.fft.fft(cupy.asarray(signal), axes=[-1], prolog={"ltoir": code, "data": on_device.data.ptr})
error = abs(spectrum.get() - numpy.fft.fft(signal * window)).max()
print(f"error {error:.1e}")
assert error < 1e-12
print("right")
