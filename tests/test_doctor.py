"""wine-cufft doctor."""

import random
import re
import shutil

import harness
import test_loading
from folders import PLACEHOLDER, make_pe, make_prefix, snapshot, write
from harness import for_each


class Examining(test_loading.OwnPrefix):
    def doctor(self, *arguments, status=3, **settings):
        """The findings, each on one line."""
        self.report = re.sub(r"\n {9,}", "; ", self.command("doctor", *arguments, status=status, **settings).stdout)

    def examine(self, data, status=3):
        self.command("install")
        self.doctor(write(self.app / "app.exe", data), status=status)

    def assert_found(self, kind, subject, *parts):
        lines = re.findall(rf"(?mi)^{kind} +{re.escape(subject)}: (.*)$", self.report)
        self.assertTrue(any(all(str(part) in line for part in parts) for line in lines), self.report)


class Doctor(Examining):
    def test_before_and_after_install(self):
        demo = self.program("demo")
        vendor = self.bundle("cufft64.dll")
        self.doctor(demo)
        self.assert_found("problem", "DLLs", "wine-cufft install")
        self.assert_found("problem", "cufft64.dll", "demo.exe imports", f"{vendor} wins", f"--app '{self.app}'")
        self.assert_found("problem", "cudart64_13.dll", "CUDA 13.0 or later", "no such file")
        self.command("install", "--app", self.app)
        self.doctor(demo, status=0)
        self.assert_found("ok", "Wine", "wine-")
        self.assert_found("ok", "cufft64.dll", f"{vendor} wins, which is ours")
        self.assert_found("ok", "Transform", "right", self.system32)

    def test_imports_of_its_own_dlls(self):
        functions = ["cudaMalloc", "cudaInvented", "cudaD3D11GetDevice", 7]
        write(
            self.app / "Engine.DLL",
            make_pe({"deeper.dll": ["f"], "app.exe": ["g"]}, {"cufft64_80.dll": ["cufftPlan1d"]}),
        )
        write(self.app / "deeper.dll", make_pe({"CUDART64_110.dll": functions, "cudnn64_8.dll": ["cudnnCreate"]}))
        self.examine(make_pe({"engine.dll": ["run"], "kernel32.dll": ["Sleep"]}, strings=b"curand64_10.dll"))
        self.assert_found("ok", "cufft64_80.dll", "CUDA 8.0,", "Engine.DLL delay-loads", self.system32)
        self.assert_found("ok", "cudart64_110.dll", "CUDA 11.0 to 11.8", "deeper.dll imports")
        self.assert_found("problem", "cudart64_110.dll", "lacks cudaInvented, #7")
        self.assert_found("note", "cudart64_110.dll", "error for cudaD3D11GetDevice")
        self.assert_found("problem", "cudnn64_8.dll", "not one of ours")
        self.assert_found("ok", "curand64_10.dll", "app.exe names it")

    @for_each(
        [
            ("32-bit", make_pe(machine=0x14C), "32-bit"),
            ("arm", make_pe(machine=0xAA64), "another processor"),
            ("cut", make_pe({"cufft64.dll": ["cufftPlan1d"]})[:-30], "cut short"),
            ("headless", b"MZ" + b"\xff" * 500, "no PE header"),
            ("script", b"#!/bin/sh\n", "neither"),
            ("empty", b"", "neither"),
        ]
    )
    def test_file_that_is(self, _, data, message):
        self.examine(data)
        self.assert_found("problem", "app.exe", message)

    def test_linux_and_winelib_programs(self):
        self.doctor("/bin/sh")
        self.assert_found("problem", "sh", "neither")
        self.doctor(harness.build / "lib/helper.exe.so")
        self.assert_found("note", "helper.exe.so", "winelib")

    def test_random_damage_gets_an_answer(self):
        generator, names = random.Random(5), [f"d{i}.dll" for i in range(25)]
        for name in names:
            data = bytearray(make_pe({"cufft64.dll": ["cufftPlan1d", 3]}, {"nvcuda.dll": ["cuInit"]}))
            for _ in range(12):
                data[generator.randrange(2, len(data))] = generator.choice([0, 1, 0x7F, 0xFF])
            write(self.app / name, data)
        self.examine(make_pe({name: ["f"] for name in names}))
        self.assertIn("it is damaged", self.report)
        self.assertNotIn("Wine cannot read", self.report)

    def test_native_libraries(self):
        settings = self.fake_machine("libcuda.so.1", "libcufft.so.11", "libcufft.so.12")
        self.doctor(WINECUFFT_BACKEND=None, RECORDER_GPU=61, **settings)
        self.assert_found("ok", "Driver", "13.0")
        self.assert_found("ok", "cuFFT", self.folder / "root/system/libcufft.so.11", "supports this GPU")
        self.assert_found("note", "cuFFT", "libcufft.so.12", "cannot run here")
        self.assert_found("note", "cuBLAS", "install cuBLAS")

    def test_a_machine_with_nothing(self):
        self.doctor(WINECUFFT_BACKEND=None, WINECUFFT_TRACE="yes", **self.fake_machine())
        self.assert_found("problem", "Setting", "0 or 1")
        self.assert_found("problem", "Driver", "install NVIDIA's Linux driver")
        self.assert_found("problem", "cuFFT", "install cuFFT")
        self.assertIn("PROBLEM  Transform", self.report)
        self.doctor(PATH="/none")
        self.assert_found("problem", "Wine", "install Wine")

    def test_a_launchers_prefix_is_not_started(self):
        game = self.folder / "compatdata/440"
        write(make_prefix(game / "pfx") / "nvcuda.dll", PLACEHOLDER)
        self.command("install", "--prefix", game)
        before = snapshot(game), set(self.folder.parent.glob("wine-cufft-*"))
        self.doctor("--prefix", game, shutil.copy(self.program("demo"), self.folder), status=0)
        self.assert_found("ok", "Transform", game)
        self.assertEqual((snapshot(game), set(self.folder.parent.glob("wine-cufft-*"))), before)
