"""One convolution through NVIDIA's Windows cuDNN, against NumPy."""

import ctypes
import os
from pathlib import Path

import cupy
import numpy
import nvidia.cudnn

FLOAT = NCHW = IMPLICIT_GEMM = 0
CROSS_CORRELATION = 1

folder = Path(nvidia.cudnn.__path__[0]) / "bin"
os.environ["PATH"] += f"{os.pathsep}{folder}"
cudnn = ctypes.CDLL(str(folder / "cudnn64_9.dll"))


def call(name, *arguments):
    status = getattr(cudnn, f"cudnn{name}")(*arguments)
    assert not status, f"cudnn{name} gave {status}"


def create(kind, setter=None, *settings):
    handle = ctypes.c_void_p()
    call(f"Create{kind}", ctypes.byref(handle))
    if setter:
        call(setter, handle, *settings)
    return handle


def tensor(array):
    return create("TensorDescriptor", "SetTensor4dDescriptor", NCHW, FLOAT, *array.shape), ctypes.c_void_p(
        array.data.ptr
    )


random = numpy.random.default_rng(1)
pictures, filters = random.normal(size=(2, 3, 32, 32)), random.normal(size=(4, 3, 5, 5))
x, w, y = (cupy.asarray(array.astype("f")) for array in (pictures, filters, numpy.zeros((2, 4, 28, 28))))
call(
    "ConvolutionForward",
    *(create(""), ctypes.byref(ctypes.c_float(1)), *tensor(x)),
    *(create("FilterDescriptor", "SetFilter4dDescriptor", FLOAT, NCHW, *w.shape), ctypes.c_void_p(w.data.ptr)),
    create("ConvolutionDescriptor", "SetConvolution2dDescriptor", 0, 0, 1, 1, 1, 1, CROSS_CORRELATION, FLOAT),
    *(IMPLICIT_GEMM, None, ctypes.c_size_t(0), ctypes.byref(ctypes.c_float(0)), *tensor(y)),
)
windows = numpy.lib.stride_tricks.sliding_window_view(pictures, (5, 5), axis=(2, 3))
error = abs(y.get() - numpy.einsum("nchwij,kcij->nkhw", windows, filters)).max()
print(f"error {error:.1e}")
assert error < 1e-4
print("right")
