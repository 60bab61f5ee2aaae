"""Unmodified Windows wheels, and programs that are linked with NVIDIA's libraries, on a GPU through "run"."""

import json
import re
import shutil
import sys

from specgen.model import release_number
from support import harness
from support.display import ON_NVIDIAS_OPENGL, OnDisplay
from support.downloads import LIBRARIES, downloaded, linked, nvidia_dll
from support.harness import for_each
from support.own_prefix import OwnPrefix
from support.windows_python import SCRIPTS, OnNewPython, OnOldCupy, OnPython

NAMES = sorted(path.stem for path in SCRIPTS.glob("[a-z]*.py"))
NEW_NAMES = sorted(path.stem for path in SCRIPTS.glob("new/*.py"))
# The rules that fire. docs/debugging.md explains each.
FINDINGS = {name: ["leaked-plan"] for name in ("cupy_copies", "cupy_fft", "cupy_kernels")}
# NVML's answers that depend on the moment.
CHANGING = "Memory(Info|Usage)|Process|Utiliz|Power(Usage|State)|"
CHANGING += "Energy|Temp|Reasons|Performance|Freqs|Pstates|Stats|Curr.*Link|Speed|BBX"


class OnGpu(harness.NeedsGpu):
    def setUp(self):
        super().setUp()
        self.settings["WINECUFFT_BACKEND"] = None

    def turn_all_checks_on(self):
        self.settings |= {"WINECUFFT_CHECK_DATA": 1, "WINECUFFT_SAVE": "flagged", "WINECUFFT_TIMELINE": "run.json"}

    def assert_findings(self, output, rules):
        print(output.stdout, *output.log("err"), sep="\n", flush=True)
        self.assertEqual(output.stdout.splitlines()[-1:], ["right"], output)
        report = json.loads(self.command("report", "--json", "run.json").stdout)
        print(sum(row["executions"] for row in report["plans"]), "transforms", flush=True)
        self.assertEqual(({row["rule"] for row in report["rules"]}, report["unfinished_calls"]), (set(rules), []))


class Wheels(OnGpu, OnPython):
    packages = ["cpu-packages", "gpu-packages"]

    @for_each(NAMES)
    def test_script(self, name):
        output = self.command("run", self.python, SCRIPTS / f"{name}.py")
        print(output.stdout, end="", flush=True)
        self.assert_right(output)

    @for_each(NAMES)
    def test_fast(self, name):
        self.assert_right(self.command("run", "--fast", self.python, SCRIPTS / f"{name}.py"))

    def test_fast_stages_each_large_copy(self):
        output = self.command("run", "--fast", "--trace", self.python, SCRIPTS / "cupy_copies.py")
        self.assertEqual(output.stderr.count("this copy was staged"), 6)

    @for_each(NAMES)
    def test_all_checks_on(self, name):
        self.turn_all_checks_on()
        self.assert_findings(self.command("run", self.python, SCRIPTS / f"{name}.py"), FINDINGS.get(name, []))


class NewWheels(OnGpu, OnNewPython):
    @for_each(NEW_NAMES)
    def test_all_checks_on(self, name):
        self.turn_all_checks_on()
        self.assert_findings(self.command("run", self.python, SCRIPTS / f"new/{name}.py"), FINDINGS.get(name, []))

    @for_each(NEW_NAMES)
    def test_script(self, name):
        output = self.command("run", self.python, SCRIPTS / f"new/{name}.py")
        print(output.stdout, end="", flush=True)
        self.assert_right(output)

    def test_nvml_answers_as_on_linux(self):
        script = SCRIPTS / "apart/nvml_answers.py"
        shutil.copy(downloaded("new-packages") / "pynvml.py", self.folder)
        linux = json.loads(harness.execute([sys.executable, script], {"PYTHONPATH": self.folder}).stdout)
        windows = json.loads(self.command("run", self.python, script).stdout)
        self.assertEqual(windows.pop("nvmlDeviceGetDriverModel"), [0, 0])
        steady = [name for name in windows if not re.search(CHANGING, name) and "DriverModel" not in name]
        self.assertEqual([(name, windows[name], linux[name]) for name in steady if windows[name] != linux[name]], [])
        for name in "nvmlDeviceGetMemoryInfo", "nvmlDeviceGetMemoryInfo_v2":
            self.assertEqual(windows[name]["total"], linux[name]["total"])
        print(len(steady), "answers agree, of which", sum("error" in str(linux[name]) for name in steady), "are errors")


class WithOpenGl(OnDisplay, OnGpu, OnNewPython):
    backend = ON_NVIDIAS_OPENGL

    def test_cupy_writes_into_a_buffer(self):
        output = self.command("run", self.python, SCRIPTS / "apart/cupy_opengl.py", **self.desktop)
        print(output.stdout, end="", flush=True)
        self.assert_right(output)


class OldCupy(OnGpu, OnOldCupy):
    def test_fft_and_algebra(self):
        output = self.run_old_cupy("gpu")
        print(output.stdout, end="", flush=True)
        self.assert_right(output)

    def test_all_checks(self):
        self.turn_all_checks_on()
        self.assert_findings(self.run_old_cupy("gpu"), FINDINGS.get("cupy_cuda102", []))


class Kernels(OnGpu, OwnPrefix):
    @for_each(LIBRARIES)
    def test_linked_with(self, library):
        if not (kernels := harness.build / "windows/kernels.fatbin").exists():
            self.skipTest("it needs nvcc")
        output = self.command("run", linked(library, "launch.exe"), kernels)
        self.assertRegex(output.stdout, r"(?m)^[1-9]\d* checks, 0 failures$")
        self.assertEqual(output.log("err"), [])

    @for_each(["12.9-cudart_static", "13.0-cudart_static", "13.0-cudart"])
    def test_the_version_and_the_entry_points_are_those_of(self, library):
        output = self.command("run", linked(library, "alone.exe"), "release")
        self.assertEqual(output.stdout.split(), [str(release_number(library.split("-")[0])), "first"])

    @for_each(["11.7", "11.8"])
    def test_texture_references_through_the_runtime_of(self, release):
        shutil.copy(nvidia_dll(release), self.app / "runtime.dll")
        output = self.command("run", "--trace", self.program("textures_static"))
        self.assertRegex(output.stdout, r"(?m)^[1-9]\d* checks, 0 failures$")
        self.assertIn(f"runtime.dll has its own CUDA {release} runtime, which is redirected", output.stderr)
