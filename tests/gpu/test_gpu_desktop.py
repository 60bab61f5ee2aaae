"""Direct3D, OpenGL, and what desktop programs do before they start CUDA, on a GPU."""

import re
from pathlib import Path

from support import harness
from support.display import ON_NVIDIAS_OPENGL, Direct3dTests
from support.harness import Case, NeedsGpu, for_each
from support.own_prefix import OwnPrefix


class Graphics(NeedsGpu, Direct3dTests, Case):
    backend = ON_NVIDIAS_OPENGL

    def test_opengl(self):
        self.assertEqual(self.passes("opengl").log("err"), [])


class Start(NeedsGpu, OwnPrefix):
    def setUp(self):
        super().setUp()
        self.settings["WINECUFFT_BACKEND"] = None

    @for_each(["pieces", "scan"])
    def test_a_transform_after_reserving(self, way):
        self.assertEqual(self.command("run", self.program("reserving"), way, "transform").stdout.split()[1], "0")

    @for_each([("driver",), ("runtime", "transform")])
    def test_without_run_the_cause_is_named_by_the(self, _, *arguments):
        self.assert_one_error(harness.run_in_wine("reserving", "pieces", *arguments), "the program has reserved")

    def test_the_version_is_the_hosts(self):
        branch, update = re.search(r" (\d{3})\.(\d+)", Path("/proc/driver/nvidia/version").read_text()).groups()
        version = self.command("run", self.program("inspecting"), "C:/windows/system32/nvcuda.dll").stdout.split()[-1]
        self.assertEqual(version.replace(".", "")[-5:], f"{branch}{min(int(update), 99):02}")
