"""What a spec's head says of a library reaches the DLL and the command. NVML, which has no C, is the example."""

import subprocess
import sys

from support import harness
from support.downloads import nvidia_dll
from support.folders import make_pe, write
from support.harness import SOURCE, Case, for_each
from support.own_prefix import Examining

DRIVER_NOT_LOADED, FUNCTION_NOT_FOUND = 9, 13
HEAD = """title cuToy
header toy.h
status int
unsupported 8
unavailable 9
library libnvidia-toy+1.so.1
dll toy 1.0.0
"""


class Dll(Case):
    def test_it_needs_only_its_own_part_of_the_driver(self):
        self.call("nvml nvmlInit_v2", **self.fake_machine("libnvidia-ml.so.1"))
        self.assertEqual([row[:2] for row in self.recorded()], [["libnvidia-ml.so.1", "nvmlInit_v2"]])

    def test_the_remedy_for_its_lack_is_the_driver(self):
        output = self.call("nvml nvmlInit_v2", **self.fake_machine())
        self.assertEqual(output.results, [DRIVER_NOT_LOADED])
        self.assert_one_error(output, "libnvidia-ml.so.1", "install NVIDIA's Linux driver")

    def test_a_missing_function_is_dated_by_its_own_versions(self):
        output = self.call("nvml nvmlDeviceGetNumaNodeId 0 0", **self.fake_machine("libcuda.so.1"))
        self.assertEqual(output.results, [FUNCTION_NOT_FOUND])
        self.assert_one_error(output, "update NVIDIA's Linux driver to one with NVML 12.0")


class Command(Examining):
    has_few_dlls = True

    def copy_of(self, source, old_name):
        return write(
            self.app / "nvml.dll", source.read_bytes().replace(old_name, b"nvmlInit_v2\0".ljust(len(old_name)))
        )

    def loads_ours(self):
        command = [self.release / "bin/wine-cufft", "run", self.program("call")]
        return harness.execute(command, self.settings, "nvml &nvmlShutdown\n").status == 0

    def test_another_projects_copy_stays(self):
        theirs = self.copy_of(harness.build / "windows/vendor.dll", b"cufftDestroy\0")
        before = theirs.read_bytes()
        self.assertFalse(self.loads_ours())
        self.assertIn(f"Left {theirs} in place", self.command("install", "--app", self.app).stdout)
        self.assertEqual(theirs.read_bytes(), before)

    def test_nvidias_copy_gives_way(self):
        """Its runtime, which also names NVIDIA as its maker, stands in for it."""
        self.copy_of(nvidia_dll("12.9"), b"cudaGetDevice\0")
        self.assertTrue(self.loads_ours())

    def test_doctor_and_fetch_know_that_it_has_no_wheel(self):
        machine = self.fake_machine("libcuda.so.1", "libcufft.so.12") | {"WINECUFFT_BACKEND": None}
        (self.folder / "root/system/libnvidia-ml.so.1").unlink()
        self.doctor("--run", write(self.app / "a.exe", make_pe({"nvml.dll": ["nvmlInit_v2"]})), **machine)
        self.assert_found("problem", "NVML", "is missing", "install NVIDIA's Linux driver")
        self.assertNotIn("nvml", self.command("fetch", "none", status=1, **machine).stderr)


class Generator(Case):
    def generate(self, lines):
        write(self.folder / "spec/types/toy.spec", b"")
        write(self.folder / "spec/toy.spec", (HEAD + lines).encode())
        command = [sys.executable, "-B", SOURCE / "tools/make_dlls", "spec", "gen"]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)

    def test_winebuild_takes_a_function_of_33_arguments(self):
        done = self.generate(f"@ stdcall toyRun({', '.join(f'int a{i}' for i in range(33))})\n")
        self.assertEqual(done.stderr, "")
        subprocess.run(
            ["winebuild", "--def", "-E", self.folder / "gen/names/toy.spec"], capture_output=True, check=True
        )

    @for_each(
        [
            ("role", "role main", "unknown role 'main'"),
            ("wheel", "wheel -needs=other 13.0 toy==1 2 3 libtoy.so", "toy needs other, which has no wheel of 13.0"),
            ("name", "@ stdcall toyRun(int caller)", "give the parameter another name"),
        ]
    )
    def test_a_wrong(self, _, line, message):
        self.assertIn(message, self.generate(line).stderr)
