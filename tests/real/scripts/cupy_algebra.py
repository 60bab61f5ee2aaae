"""CuPy on cuSOLVER, cuBLAS, cuSPARSE and cuFFT, on a stream of its own, against NumPy and SciPy."""

import _nvrtc  # noqa: F401
import cupy
import cupyx.scipy.signal
import cupyx.scipy.sparse
import numpy
import scipy.signal
import scipy.sparse


def compare(name, found, expected, tolerance):
    error = abs(found.get() - expected).max() / abs(expected).max()
    print(f"{name}: error {error:.1e}")
    assert error < tolerance


generator = numpy.random.default_rng(1)
a, b = generator.normal(size=(2, 256, 256))
sparse = scipy.sparse.random(256, 256, density=0.05, format="csr", random_state=1)

with cupy.cuda.Stream(non_blocking=True):
    gpu_a, gpu_b, gpu_sparse = cupy.asarray(a), cupy.asarray(b), cupyx.scipy.sparse.csr_matrix(sparse)
    compare("solve", cupy.linalg.solve(gpu_a, gpu_b), numpy.linalg.solve(a, b), 1e-10)

    values, vectors = cupy.linalg.eigh(gpu_a + gpu_a.T)
    compare("eigh", values, numpy.linalg.eigvalsh(a + a.T), 1e-12)
    compare("its vectors", vectors * values @ vectors.T, a + a.T, 1e-12)

    half_a, half_b = a.astype(numpy.float16), b.astype(numpy.float16)
    product = cupy.asarray(half_a) @ cupy.asarray(half_b)
    assert product.dtype == numpy.float16
    compare("half-precision product", product, half_a.astype(float) @ half_b.astype(float), 1e-3)

    compare("sparse times dense", gpu_sparse @ gpu_b, sparse @ b, 1e-13)
    compare("sparse times sparse", (gpu_sparse @ gpu_sparse).toarray(), (sparse @ sparse).toarray(), 1e-13)
    compare(
        "convolution",
        cupyx.scipy.signal.fftconvolve(gpu_a, gpu_b[:31, :17]),
        scipy.signal.fftconvolve(a, b[:31, :17]),
        1e-12,
    )
print("right")
