"""Unmodified Windows wheels on Windows Python, through "run" on a prefix with nothing installed."""

import shutil

import harness
from downloads import downloaded
from harness import SOURCE, for_each
from test_loading import OwnPrefix
from test_runtime_search import REGISTRATION, Search

SCRIPTS = SOURCE / "tests/real/scripts"


class OnPython(OwnPrefix):
    packages = ["cpu-packages"]

    def setUp(self):
        self.python = downloaded("python") / "python.exe"
        path = ";".join(f"Z:{downloaded(name)}" for name in self.packages)
        super().setUp()
        self.settings |= {"PYTHONPATH": path, "PYTHONHOME": None, "CUPY_CACHE_DIR": f"Z:{self.folder}"}
        # CuPy would take a Linux toolkit for its own.
        self.settings["CUDA_PATH"] = f"Z:{self.app}"
        (self.app / "bin").mkdir()

    def assert_right(self, output):
        self.assertEqual((output.stdout.splitlines()[-1:], output.log("err")), (["right"], []), output)


class OnCpu(OnPython):
    @for_each(["cupy_fft", "skcuda_fft", "cuda_core_streams"])
    def test_script(self, name):
        self.assert_right(self.command("run", self.python, SCRIPTS / f"{name}.py"))

    def test_doctor_reads_the_device_code_of_relocatable_kernels(self):
        """mumax+ has machine code for sm_52 alone, and runs on an H200."""
        (module, *_) = downloaded("gpu-packages").glob("**/_mumaxpluscpp*.pyd")
        gpu = self.fake_machine("libcuda.so.1") | {"WINECUFFT_BACKEND": None}
        self.assertRegex(self.command("doctor", module, status=3, **gpu).stdout, "note +Kernels: .*will compile")

    def test_a_runtime_of_which_nothing_is_called(self):
        """It only registers the module's code."""
        (module,) = downloaded("cupy-12").glob("**/jitify*.pyd")
        report = self.command("doctor", "--run", module, status=3).stdout
        self.assertIn("CUDA 12.9, which we redirect", report)

    def test_through_subprocess(self):
        script = "import subprocess, sys; sys.exit(subprocess.call([sys.executable, sys.argv[1]]))"
        self.assert_right(self.command("run", self.python, "-c", script, SCRIPTS / "cupy_fft.py"))

    def test_through_a_virtual_environment(self):
        self.command("run", self.python, "-m", "venv", "--without-pip", "environment")
        self.assert_right(self.command("run", "environment/Scripts/python.exe", SCRIPTS / "cupy_fft.py"))

    def test_under_plain_wine(self):
        self.command("install")
        script = shutil.copy(SCRIPTS / "cupy_fft.py", self.folder)
        output = harness.execute(["wine", self.python, script], self.settings)
        self.assert_one_error(output, "runtime.cp311-win_amd64.pyd has its own", f"wine {harness.LAUNCHER} PROGRAM")
        self.assert_right(harness.execute(["wine", harness.LAUNCHER, self.python, script], self.settings))
        first_line = f"import ctypes; ctypes.WinDLL('nvcuda.dll'); exec(open({script!r}).read())"
        self.assert_right(harness.execute(["wine", self.python, "-c", first_line], self.settings))


class OnOldCupy(OnPython):
    packages = ["old-packages", "cpu-packages"]

    def run_old_cupy(self, *arguments):
        """No wheel has the NVRTC of CUDA 10.2, which a user has from its toolkit. That of 11.8 stands in."""
        nvrtc = downloaded("old-packages") / "nvidia/cuda_nvrtc/bin"
        (self.app / "bin/nvrtc64_102_0.dll").symlink_to(nvrtc / "nvrtc64_112_0.dll")
        self.settings["WINEPATH"] = f"Z:{nvrtc}"
        return self.command("run", self.python, SCRIPTS / "old/cupy_cuda102.py", *arguments)


class OldCupyOnCpu(OnOldCupy):
    def test_fft(self):
        self.assert_right(self.run_old_cupy())


class OldRuntimes(Search):
    @for_each([("10.1", "xgboost.dll"), ("11.0", "xgboost.dll"), ("11.5", "warp.dll")])
    def test_is_known_in(self, release, name):
        found = self.assert_found(downloaded(f"old/{release}") / name, release)
        self.assertLess(REGISTRATION | {"__cudaUnregisterFatBinary", "cudaMalloc"}, found.keys())

    def test_is_named_before_10_1(self):
        heading = self.search(downloaded("old/9.0") / "xgboost.dll").stdout
        self.assertEqual(heading, "9000 cudart64_90.dll we know the runtimes from 10.1 on\n")
