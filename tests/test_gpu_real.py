"""Unmodified Windows wheels, and programs that are linked with NVIDIA's libraries, on a GPU through "run"."""

import harness
from downloads import LIBRARIES, linked
from harness import for_each
from test_loading import OwnPrefix
from test_real import SCRIPTS, OnPython


class OnGpu:
    def setUp(self):
        if problem := harness.gpu_problem():
            self.skipTest(f"no GPU: {problem}")
        super().setUp()
        self.settings["WINECUFFT_BACKEND"] = None


class Wheels(OnGpu, OnPython):
    packages = ["cpu-packages", "gpu-packages"]

    @for_each(sorted(path.stem for path in SCRIPTS.glob("*.py")))
    def test_script(self, name):
        output = self.command("run", self.python, SCRIPTS / f"{name}.py")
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
