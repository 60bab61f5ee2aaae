"""Real Windows programs, without a GPU."""

import re
import shutil
import subprocess
from pathlib import Path

from support import harness
from support.downloads import downloaded
from support.harness import for_each
from support.jobs import processes_with
from support.runtime_search import REGISTRATION, Search
from support.windows_python import SCRIPTS, OnNewPython, OnOldCupy, OnPython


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

    def test_with_its_output_in_a_file(self):
        """Under plain Wine 8, Python does not start so."""
        run = [harness.build / "bin/wine-cufft", "run", self.python, "-c", "print(6 * 7)"]
        harness.execute(["sh", "-c", '"$@" >printed', "sh", *run], self.settings, cwd=self.folder)
        self.assertEqual((self.folder / "printed").read_text(), "42\n")

    def test_a_large_dll_is_read_into_huge_pages(self):
        if not Path("/sys/kernel/mm/transparent_hugepage").exists():
            self.skipTest("this Linux has no huge pages")
        script = "import numpy; print(numpy.ones(9) @ numpy.ones(9), flush=True); input()"
        run = [harness.build / "bin/wine-cufft", "run", self.python, "-c", script]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(run, env=harness.environment(self.settings), **pipes) as process:
            printed = process.stdout.readline()
            ours = processes_with(f"CUPY_CACHE_DIR={self.settings['CUPY_CACHE_DIR']}")
            mappings = "".join(Path(f"/proc/{pid}/smaps").read_text() for pid in ours if "python.exe" in ours[pid])
            process.communicate("\n", harness.TIMEOUT)
        self.assertEqual(printed, "9.0\n")
        self.assertTrue(re.search(r"VmFlags: rd ex .* hg", mappings), "no code lies in huge pages")

    def test_through_a_virtual_environment(self):
        self.command("run", self.python, "-m", "venv", "--without-pip", "environment")
        self.assert_right(self.command("run", "environment/Scripts/python.exe", SCRIPTS / "cupy_fft.py"))

    def test_under_plain_wine(self):
        self.command("install")
        script = shutil.copy(SCRIPTS / "cupy_fft.py", self.folder)
        output = harness.execute(["wine", self.python, script], self.settings)
        self.assert_one_error(output, "runtime.cp311-win_amd64.pyd has its own", f"wine {harness.STARTER} PROGRAM")
        self.assert_right(harness.execute(["wine", harness.STARTER, self.python, script], self.settings))
        first_line = f"import ctypes; ctypes.WinDLL('nvcuda.dll'); exec(open({script!r}).read())"
        self.assert_right(harness.execute(["wine", self.python, "-c", first_line], self.settings))


class NewOnCpu(OnNewPython):
    def test_nvmath(self):
        self.assert_right(self.command("run", self.python, SCRIPTS / "new/nvmath_fft.py"))

    def test_it_knows_its_system_without_waiting_for_wmi(self):
        """A query that nothing answers takes a second, and on Wine 8 one that is answered ends the process."""
        script = "import platform, sys; print(platform.uname().system, '_wmi' in sys.modules)"
        has_wmi = not harness.execute(["wine", "--version"], {}).stdout.startswith(("wine-8", "wine-9"))
        self.assertEqual(self.command("run", self.python, "-c", script).stdout, f"Windows {has_wmi}\n")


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
