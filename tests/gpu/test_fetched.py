"""What fetch gets, on a GPU, with no toolkit in sight.

Each release is tested if the build folder has it, from:

    XDG_DATA_HOME=$PWD/real/fetched bin/wine-cufft fetch --cuda 11.8 cufft cudart
"""

import ctypes
import re
import shutil
from pathlib import Path

from support import harness
from support.downloads import downloaded
from support.folders import write
from support.harness import CUFFT_DLLS, Case, NeedsGpu, for_each, numerics_options

OF_A_TOOLKIT = r"calling init: (/\S*/lib(?:cufft|cudart|nvrtc|nvJitLink)\S*)"


def fetched_for(release):
    return downloaded(f"fetched/wine-cufft/libraries/cuda-{release}")


def compile_callback(folder):
    """With that folder's NVRTC, since cuFFT cannot link what a later release has compiled."""
    ctypes.CDLL(next(folder.glob("libnvrtc-builtins.so.*")))
    nvrtc, program, size = ctypes.CDLL(next(folder.glob("libnvrtc.so.*"))), ctypes.c_void_p(), ctypes.c_size_t()
    source = (harness.SOURCE / "tests/programs/load_callback.cu").read_bytes()
    options = (ctypes.c_char_p * 3)(b"-dlto", b"-rdc=true", b"-arch=compute_75")
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, b"callback.cu", 0, None, None)
    if nvrtc.nvrtcCompileProgram(program, len(options), options) or nvrtc.nvrtcGetLTOIRSize(
        program, ctypes.byref(size)
    ):
        raise RuntimeError(f"the NVRTC in {folder} does not compile the callback")
    nvrtc.nvrtcGetLTOIR(program, code := ctypes.create_string_buffer(size.value))
    return code.raw


class Fetched(NeedsGpu, Case):
    def on(self, release, program, *arguments):
        """No library of a toolkit may be loaded from elsewhere. Returns the names of those that were loaded."""
        fetched = fetched_for(release)
        libraries = self.folder / "wine-cufft/libraries"
        if not libraries.exists():
            libraries.mkdir(parents=True)
            (libraries / fetched.name).symlink_to(fetched)
        hidden = dict.fromkeys(["WINECUFFT_LIBRARY_PATH", "CUDA_HOME"])
        logs = {"LD_DEBUG": "files", "LD_DEBUG_OUTPUT": self.folder / "loader"}
        output = self.launch(program, *arguments, cwd=self.folder, XDG_DATA_HOME=self.folder, **hidden, **logs)
        self.assertEqual(output.status, 0, output)
        text = "".join(log.read_text(errors="replace") for log in self.folder.glob("loader.*"))
        loaded = {Path(path).resolve() for path in re.findall(OF_A_TOOLKIT, text)}
        self.assertEqual({path.parent for path in loaded}, {fetched.resolve()}, loaded)
        return {path.name.split(".")[0] for path in loaded}

    def device_code(self):
        if not (harness.build / "windows/kernels.fatbin").exists():
            self.skipTest("configure found no nvcc")
        for name in ("kernels.fatbin", "kernels.ptx"):
            shutil.copy(harness.build / "windows" / name, self.folder)
        return f"Z:{self.folder}".replace("/", "\\")

    @for_each([("11.8", "cufft64_10"), ("12.9", "cufft64_11"), ("13.0", "cufft64_12")])
    def test_transforms_on(self, release, name):
        self.assertLessEqual({"libcufft", "libcudart"}, self.on(release, "demo"))
        self.on(release, "numerics", name, 40, *numerics_options(CUFFT_DLLS[name]))

    @for_each(["80", "102", "110"])
    def test_texture_references_on_11_8_with(self, suffix):
        self.on("11.8", f"textures_{suffix}")

    @for_each(["80", "102", "110"])
    def test_launches_on_11_8_with(self, suffix):
        self.on("11.8", f"launch_{suffix}", self.device_code() + "\\kernels.fatbin")

    @for_each(["12.9", "13.0"])
    def test_jit_callback_on(self, release):
        write(self.folder / "load_callback.fatbin", compile_callback(fetched_for(release)))
        self.assertLessEqual({"libnvrtc", "libnvrtc-builtins"}, self.on(release, "modules", self.device_code()))
