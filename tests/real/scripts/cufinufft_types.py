"""cuFINUFFT's type 1 and type 2 transforms, on CuPy's arrays, against the sums that define them."""

import cufinufft
import cupy
import numpy

generator = numpy.random.default_rng(1)
x, y = generator.uniform(-numpy.pi, numpy.pi, (2, 3000))
strengths = generator.normal(size=(3000, 2)) @ [1, 1j]
angles = numpy.outer(numpy.arange(-16, 16), x), numpy.outer(numpy.arange(-24, 24), y)
along_x, along_y = (numpy.cos(angle) + 1j * numpy.sin(angle) for angle in angles)  # Wine 8 has no cexp
modes = numpy.einsum("kj,lj,j->kl", along_x, along_y, strengths)
points = cupy.asarray(x), cupy.asarray(y)

for name, result, expected in [
    ("type 1", cufinufft.nufft2d1(*points, cupy.asarray(strengths), (32, 48), eps=1e-9), modes),
    (
        "type 2",
        cufinufft.nufft2d2(*points, cupy.asarray(modes), eps=1e-9),
        numpy.einsum("kj,lj,kl->j", along_x.conj(), along_y.conj(), modes),
    ),
]:
    error = numpy.linalg.norm(result.get() - expected) / numpy.linalg.norm(expected)
    print(f"{name}: error {error:.1e}")
    assert error < 1e-8
print("right")
