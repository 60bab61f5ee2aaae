"""CuPy for CUDA 10.2, which imports that release's cuBLAS, cuSOLVER and cuSPARSE. With "gpu", it also uses them."""

import sys

import cupy
import cupyx.scipy.sparse
import numpy


def compare(name, found, expected, tolerance):
    error = abs(found.get() - expected).max() / abs(expected).max()
    print(f"{name}: error {error:.1e}")
    assert error < tolerance


assert cupy.cuda.runtime.runtimeGetVersion() == 10020
a, b = numpy.random.default_rng(1).normal(size=(2, 128, 128))
compare("fft2", cupy.fft.fft2(cupy.asarray(a + 1j * b)), numpy.fft.fft2(a + 1j * b), 1e-13)

if "gpu" in sys.argv:
    compare("solve", cupy.linalg.solve(cupy.asarray(a), cupy.asarray(b)), numpy.linalg.solve(a, b), 1e-10)
    half = a.astype(numpy.float16)
    compare(
        "half-precision product", cupy.asarray(half) @ cupy.asarray(half), half.astype(float) @ half.astype(float), 1e-3
    )
    a[abs(a) < 1] = 0
    sparse = cupyx.scipy.sparse.csr_matrix(cupy.asarray(a))
    # The first is CUB's kernel, which reads through a texture reference. cuSPARSE has dropped the others.
    compare("sparse times vector", sparse @ cupy.asarray(b[0]), a @ b[0], 1e-13)
    compare("its transpose times vector", sparse.T @ cupy.asarray(b[0]), a.T @ b[0], 1e-13)
    compare("sparse times dense", sparse @ cupy.asarray(b), a @ b, 1e-13)
    compare("back to dense", sparse.toarray(), a, 1e-15)
print("right")
