"""CuPy writes a transform straight into an OpenGL buffer of moderngl's, which a shader then reads."""

import cupy
import cupy.cuda.cufft
import moderngl
import numpy
from cuda.bindings import runtime

POWER = "#version 330\nin vec2 bin; out float power; void main() { power = dot(bin, bin); }"


def call(function, *arguments):
    status, *results = function(*arguments)
    assert not status, f"{function.__name__} gave {status!r}"
    return results


signal = (numpy.random.default_rng(1).normal(size=(4096, 2)) @ [1, 1j]).astype("F")
context = moderngl.create_standalone_context()
spectrum, powers = context.buffer(reserve=signal.nbytes), context.buffer(reserve=signal.nbytes // 2)

(resource,) = call(runtime.cudaGraphicsGLRegisterBuffer, spectrum.glo, 0)
call(runtime.cudaGraphicsMapResources, 1, resource, 0)
memory = cupy.cuda.UnownedMemory(*call(runtime.cudaGraphicsResourceGetMappedPointer, resource), spectrum)
mapped = cupy.ndarray(signal.shape, signal.dtype, cupy.cuda.MemoryPointer(memory, 0))
plan = cupy.cuda.cufft.Plan1d(len(signal), cupy.cuda.cufft.CUFFT_C2C, 1)
plan.fft(cupy.asarray(signal), mapped, cupy.cuda.cufft.CUFFT_FORWARD)
call(runtime.cudaGraphicsUnmapResources, 1, resource, 0)

program = context.program(vertex_shader=POWER, varyings=["power"])
context.vertex_array(program, [(spectrum, "2f", "bin")]).transform(powers, moderngl.POINTS)
expected = abs(numpy.fft.fft(signal)) ** 2
error = abs(numpy.frombuffer(powers.read(), "f") - expected).max() / expected.max()
print(f"{context.info['GL_RENDERER']}: error {error:.1e}")
assert error < 1e-5
call(runtime.cudaGraphicsUnregisterResource, resource)
print("right")
