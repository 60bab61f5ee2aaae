"""wine-cufft fetch, with the real pip, on wheels that hold recording libraries."""

import re
import subprocess
import sys
import unittest

from support import harness
from support.folders import make_pe, make_prefix, make_wheel, serve_wheels, snapshot, write, write_script
from support.harness import Case, for_each


class Fetch(Case):
    @classmethod
    def setUpClass(cls):
        if subprocess.run(["python3", "-m", "pip", "--version"], capture_output=True, check=False).returncode:
            raise unittest.SkipTest("python3 has no pip")

    def setUp(self):
        super().setUp()
        self.settings = self.fake_machine("libcuda.so.1") | serve_wheels(self.folder / "wheels")
        self.settings["ASAN_OPTIONS"] = "verify_asan_link_order=0"
        self.libraries = self.settings["XDG_DATA_HOME"] / "wine-cufft/libraries"

    def fetch(self, *arguments, status=0, **settings):
        command = [harness.build / "sanitize/wine-cufft", "fetch", *arguments]
        output = harness.execute(command, self.settings | settings, cwd=self.folder)
        self.assertEqual(output.status, status, output)
        return output.stdout + output.stderr

    def planned(self, *arguments, **settings):
        return re.findall(r"(?m)^  nvidia-(\S+ \d+\.\d+)", self.fetch("--dry-run", *arguments, **settings))

    def plan_a_transform(self, **settings):
        return self.call("cufft64_10 cufftPlan1d out:4 8 41 1", WINECUFFT_TRACE=1, **self.settings | settings)

    def test_the_error_gives_the_command(self):
        (command,) = re.findall(r"run 'wine-cufft fetch (.*?)'", self.plan_a_transform().log("err")[0])
        self.assertRegex(self.fetch(command), r"(?s)345 MB to download.*NVIDIA's, and its licence")
        self.assertIn(f"uses {self.libraries}/cuda-13.0/libcufft.so.12", self.plan_a_transform().stderr)
        self.assertEqual((self.libraries / "cuda-13.0/nvidia-cufft-12.0.0.61-licence.txt").read_text(), "terms")
        self.assertNotIn("MB", self.fetch(command, PIP_FIND_LINKS=self.folder))

    def test_a_library_that_is_older_than_the_gpu(self):
        self.install("system", "libcufft.so.10")
        old = {"RECORDER_GPU": 89, "RECORDER_MINOR": 702, "RECORDER_RESULT": 5}
        self.assert_one_error(self.plan_a_transform(**old), "cuFFT 10.7.2 is older", "8.9", "wine-cufft fetch cufft")
        self.fetch("cufft", **old)
        output = self.plan_a_transform(**old)
        self.assertEqual((output.log("err"), f"uses {self.libraries}/" in output.stderr), ([], True))

    @for_each(
        [
            ("new driver", 13050, 90, ["nvjitlink 13.5", "cuda-nvrtc 13.5", "cufft 12.5"]),
            ("driver between", 13020, 120, ["nvjitlink 13.0", "cuda-nvrtc 13.0", "cufft 12.0"]),
            ("old GPU", 13000, 61, ["nvjitlink-cu12 12.9", "cuda-nvrtc-cu12 12.9", "cufft-cu12 11.4"]),
            ("old driver", 12020, 86, ["nvjitlink-cu12 12.9", "cuda-nvrtc-cu12 12.9", "cufft-cu12 11.4"]),
            ("older still", 11040, 35, ["cufft-cu11 10.9"]),
        ]
    )
    def test_choice_with(self, _, driver, gpu, expected):
        self.assertEqual(self.planned("cuFFT", RECORDER_DRIVER=driver, RECORDER_GPU=gpu), expected)
        self.assertFalse(self.libraries.exists())

    def test_for_a_program(self):
        write(self.folder / "app/solver.dll", make_pe({"cufft64_10.dll": ["cufftPlan1d"], "cusolver64_12.dll": ["f"]}))
        program = write(self.folder / "app/a.exe", make_pe({"solver.dll": ["f"], "cudart64_80.dll": ["cudaFree"]}))
        newest = ["cuda-runtime 13.0", "nvjitlink 13.0", "cublas 13.1", "cusparse 12.6", "cusolver 12.0"]
        planned = self.planned(program)
        self.assertCountEqual(planned, [*newest, "cufft-cu11 10.9"])
        for needed in ("nvjitlink 13.0", "cublas 13.1", "cusparse 12.6"):
            self.assertLess(planned.index(needed), planned.index("cusolver 12.0"))
        self.assertEqual(set(self.planned("app", RECORDER_GPU=120)), {*newest, "cuda-nvrtc 13.0", "cufft 12.0"})
        self.assertEqual(len(self.planned()), 8)

    def test_into_a_prefix(self):
        make_prefix(prefix := self.folder / "bottle")
        self.fetch("--prefix", prefix, "--cuda", "12.4", "cudart")
        output = harness.run_sanitized(
            "call", stdin="cudart64_12 cudaFree 0\n", WINEPREFIX=prefix, WINECUFFT_TRACE=1, **self.settings
        )
        self.assertIn(f"uses {prefix}/wine-cufft-libraries/cuda-12.9/libcudart.so.12", output.stderr)

    @for_each(["cut short", "without its file", "killed"])
    def test_nothing_is_used_of_a_download_that_is(self, mishap):
        wheel = make_wheel(self.folder / "wheels", "nvidia-cufft", "12.0.0.61", {"libcufft.so.12": b"half"})
        if mishap == "cut short":
            wheel.write_bytes(wheel.read_bytes()[:-40])
        self.fetch("cudart")
        before = snapshot(self.libraries / "cuda-13.0")
        if mishap == "killed":
            script = f'#!/bin/sh\n{sys.executable} "$@"\nkill -9 $PPID\n'
            write(self.folder / "path/python3", script.encode()).chmod(0o755)
            self.fetch("cufft", status=-9, PATH=self.folder / "path")
            self.assertEqual(snapshot(self.libraries / "cuda-13.0"), before)
        else:
            self.assertIn("Nothing of it is in use", self.fetch("cufft", status=1))
        self.assert_one_error(self.plan_a_transform(), "no such file")
        serve_wheels(self.folder / "wheels")
        self.fetch("cufft")
        self.assertEqual([path.name for path in self.libraries.iterdir()], ["cuda-13.0"])
        self.assertEqual(self.plan_a_transform().log("err"), [])

    def test_the_current_folder_and_pips_settings_play_no_part(self):
        for name in ("pip.py", "zipfile.py", "sitecustomize.py"):
            write(self.folder / name, b'open("ran", "w")')
        self.fetch("cufft", PIP_PREFIX=self.folder / "elsewhere", PIP_USER=1, PYTHONPATH=".")
        self.assertFalse((self.folder / "ran").exists())
        self.assertEqual(self.plan_a_transform().log("err"), [])

    def test_for_a_program_that_puts_the_names_together(self):
        names = b"\0cufftCreate\0cufftDestroy\0cufftExecC2C\0cublasCreate_v2\0"
        planned = self.planned(write(self.folder / "a.exe", make_pe(strings=names)))
        self.assertEqual(planned, ["nvjitlink 13.0", "cuda-nvrtc 13.0", "cufft 12.0"])

    def test_nvrtc_finds_its_builtins_by_name(self):
        self.fetch("cufft")
        builtins = self.libraries / "cuda-13.0/libnvrtc-builtins.so.13.0"
        write(builtins, (harness.build / "native/libcurand.so.10").read_bytes())
        line = "cufft64 cufftPlan1d out:4 8 41 1\n"
        output = harness.run_sanitized("call", stdin=line, LD_DEBUG="files", **self.settings)
        self.assertIn(f"calling init: {builtins}", output.stderr)

    def test_a_python_that_has_venv_and_no_pip(self):
        harness.execute([sys.executable, "-m", "venv", "--without-pip", self.folder / "bare"], {})
        if harness.execute([self.folder / "bare/bin/python3", "-c", "import ensurepip"], {}).status:
            self.skipTest("this Python has no ensurepip")
        self.fetch("cudart", PATH=self.folder / "bare/bin")
        self.assertTrue((self.libraries / "cuda-13.0/libcudart.so.13").exists())

    def test_fftw_that_cannot_be_had(self):
        write_script(self.folder / "path/pacman", "")
        self.assertIn("pacman -S fftw", self.fetch("fftw", status=1, PATH=self.folder / "path"))
        for name in ("apt-get", "dpkg-deb"):
            write_script(self.folder / "path" / name, "exit 100")
        self.assertIn("libfftw3-single3", self.fetch("--dry-run", "fftw", PATH=self.folder / "path"))
        self.assertIn("apt-get update", self.fetch("fftw", status=1, PATH=self.folder / "path"))
        self.assertEqual(list(self.libraries.iterdir()), [])

    def test_refusals(self):
        self.assertIn("the libraries are: cufft", self.fetch("cudnn", status=1))
        self.assertIn("such as 12.9", self.fetch("--cuda", "new", status=2))
        self.assertIn("no wheel of the CUDA runtime", self.fetch("cudart", status=1, RECORDER_DRIVER=10020))
        self.assertIn("python3-pip", self.fetch("cudart", status=1, PATH="/none"))
        self.assertIn("--cuda", self.fetch(status=1, FAKE_ROOT=self.folder))
