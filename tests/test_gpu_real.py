"""Unmodified Windows wheels, and programs that are linked with NVIDIA's libraries, on a GPU through "run"."""

import shutil

import harness
from downloads import LIBRARIES, linked, nvidia_dll
from harness import for_each
from test_loading import OwnPrefix
from test_real import SCRIPTS, OnOldCupy, OnPython


class OnGpu(harness.NeedsGpu):
    def setUp(self):
        super().setUp()
        self.settings["WINECUFFT_BACKEND"] = None


class Wheels(OnGpu, OnPython):
    packages = ["cpu-packages", "gpu-packages"]

    @for_each(sorted(path.stem for path in SCRIPTS.glob("[a-z]*.py")))
    def test_script(self, name):
        output = self.command("run", self.python, SCRIPTS / f"{name}.py")
        print(output.stdout, end="", flush=True)
        self.assert_right(output)


class OldCupy(OnGpu, OnOldCupy):
    def test_fft_and_algebra(self):
        output = self.run_old_cupy("gpu")
        print(output.stdout, end="", flush=True)
        self.assert_right(output)


class Kernels(OnGpu, OwnPrefix):
    @for_each(LIBRARIES)
    def test_linked_with(self, library):
        if not (kernels := harness.build / "windows/kernels.fatbin").exists():
            self.skipTest("it needs nvcc")
        output = self.command("run", linked(library, "launch.exe"), kernels)
        self.assertRegex(output.stdout, r"(?m)^[1-9]\d* checks, 0 failures$")
        self.assertEqual(output.log("err"), [])

    @for_each(["11.7", "11.8"])
    def test_texture_references_through_the_runtime_of(self, release):
        shutil.copy(nvidia_dll(release), self.app / "runtime.dll")
        output = self.command("run", "--trace", self.program("textures_static"))
        self.assertRegex(output.stdout, r"(?m)^[1-9]\d* checks, 0 failures$")
        self.assertIn(f"runtime.dll has its own CUDA {release} runtime, which is redirected", output.stderr)
