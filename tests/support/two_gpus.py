"""A made-up driver for two GPUs, which answers what the recording one cannot."""

import shutil

from support import harness


def two_gpus(case):
    folder = case.install("system")
    for soname in "libcuda.so.1", "libcudart.so.13", "libnvidia-ml.so.1":
        shutil.copy(harness.build / "native/two_gpus.so", folder / soname)
    return case.fake_machine() | {"WINECUFFT_BACKEND": None}
