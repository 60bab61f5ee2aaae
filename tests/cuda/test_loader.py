"""Which native library is chosen, and what a user is told when none will do."""

import os

from support import harness
from support.folders import add_device_code, install_curand, make_fat_binary
from support.harness import APIS, Case, Sanitized, for_each

PLAN = "cufft64 cufftPlan1d out:4 64 0x29 1"
DRIVER = "libcuda.so.1"
ALL = ("libcufft.so.10", "libcufft.so.11", "libcufft.so.12", DRIVER)
SETUP_FAILED = 7


class EveryApi(Case):
    def test_its_harmless_call_opens_its_library(self):
        """The GPU tests and the benchmarks learn from this which libraries the machine has."""
        sonames = [api.libraries[0].soname for api in APIS.values()]
        opened = harness.find_native_libraries(**self.fake_machine(*sonames))
        self.assertEqual({soname.split(".")[0] for soname in sonames} - opened.keys(), set())


class Search(Case):
    def chosen(self, dll, **settings):
        output = self.call(f"{dll} cufftSetStream 1 0", WINECUFFT_TRACE=1, **settings)
        self.assertEqual(output.log("err"), [])
        path = [line for line in output.log("trace") if " uses " in line][-1].split(" uses ")[1]
        self.assertEqual(self.recorded()[0][0], os.path.basename(path))
        return os.path.relpath(path, self.folder / "root")

    @for_each(
        [
            ("the newest", "cufft64", 13000, 90, 12),
            ("an older driver", "cufft64", 12040, 90, 11),
            ("an old driver", "cufft64", 11040, 80, 10),
            ("an older GPU", "cufft64", 13000, 61, 11),
            ("an old GPU", "cufft64_80", 13000, 35, 10),
            ("its own generation unless the driver is older", "cufft64_12", 12040, 90, 11),
        ]
    )
    def test_choice_for(self, _, dll, driver, gpu, major):
        chosen = self.chosen(dll, RECORDER_DRIVER=driver, RECORDER_GPU=gpu, **self.fake_machine(*ALL))
        self.assertEqual(chosen, f"system/libcufft.so.{major}")

    def test_without_nvml_the_choice_suits_any_gpu(self):
        settings = self.fake_machine(*ALL)
        (self.folder / "root/system/libnvidia-ml.so.1").unlink()
        self.assertEqual(self.chosen("cufft64", **settings), "system/libcufft.so.10")

    def test_chosen_folders_win_over_the_generation(self):
        folder = self.install("my libraries é", "libcufft.so.10")
        settings = self.fake_machine(*ALL) | {"WINECUFFT_LIBRARY_PATH": f"/missing::{folder}"}
        self.assertEqual(self.chosen("cufft64_12", **settings), "my libraries é/libcufft.so.10")

    @for_each(
        [
            "usr/local/cuda/lib64",
            "opt/cuda/lib64",
            "toolkit [1]/lib64",
            "conda/lib",
            "venv/lib/python3.12/site-packages/nvidia/cufft/lib",
            "run/host/usr/lib/x86_64-linux-gnu",
        ]
    )
    def test_found_in(self, folder):
        self.install(folder, "libcufft.so.11")
        places = {"CUDA_HOME": "/toolkit [1]", "CONDA_PREFIX": "/conda", "VIRTUAL_ENV": "/venv"}
        self.assertEqual(self.chosen("cufft64", **self.fake_machine(DRIVER) | places), f"{folder}/libcufft.so.11")

    def test_newest_toolkit_first(self):
        for version in ("12.2", "12.10", "12.9"):
            self.install(f"usr/local/cuda-{version}/lib64", "libcufft.so.11")
        self.assertIn("cuda-12.10", self.chosen("cufft64", **self.fake_machine(DRIVER)))

    def test_a_stub_is_passed_over(self):
        settings = self.fake_machine(*ALL) | {"WINECUFFT_LIBRARY_PATH": self.install("lib64/stubs", *ALL)}
        self.assertEqual(self.chosen("cufft64", **settings), "system/libcufft.so.12")

    def test_a_path_of_almost_4_kb(self):
        folder = self.install("/".join(["d" * 200] * 18), "libcufft.so.10")
        self.call(
            "cufft64 cufftSetStream 1 0", WINECUFFT_TRACE=1, **self.fake_machine() | {"WINECUFFT_LIBRARY_PATH": folder}
        )
        self.assertEqual(self.recorded()[0][0], "libcufft.so.10")


class BadConditions(Case):
    def fails(self, result, settings, *parts):
        output = self.call(PLAN, "cufft64 cufftCreate out:4", PLAN, **settings)
        self.assertEqual(output.results, [result] * 3)
        self.assert_one_error(output, "cufftPlan1d: ", *parts)

    def test_no_library(self):
        self.fails(
            SETUP_FAILED,
            self.fake_machine(DRIVER),
            "libcufft.so.12",
            "no such file",
            "searched",
            "wine-cufft fetch cufft",
        )

    def test_no_library_still_gives_error_strings(self):
        lines = ["cudart64_13 cudaFree 0", "cudart64_13 cudaGetLastError", "cudart64_13 cudaGetErrorString= 3"]
        output = self.call(*lines, **self.fake_machine())
        self.assertEqual(output.rows[2], ["cudaErrorInitializationError"])
        self.assertEqual([int(row[0], 16) & 0xFFFFFFFF for row in output.rows[:2]], [3, 3])
        self.assert_one_error(output, "libcudart.so.13", "wine-cufft fetch cudart")

    def test_damaged_library(self):
        (self.install("opt/cuda/lib64") / "libcufft.so.11").write_text("not a library" * 100)
        self.fails(SETUP_FAILED, self.fake_machine(DRIVER), "opt/cuda/lib64/libcufft.so.11: invalid ELF header")

    def test_stub_library(self):
        settings = self.fake_machine("libcufft.so.12", DRIVER) | {"RECORDER_STUB": "libcufft.so.12"}
        self.fails(SETUP_FAILED, settings, "system/libcufft.so.12 is a stub", "wine-cufft fetch cufft")

    def test_library_without_a_symbol(self):
        missing = "cufft64 cufftResetPlanProperty 1 1"
        settings = self.fake_machine("libcufft.so.10", DRIVER)
        output = self.call(missing, "cufft64 cufftSetStream 1 0", missing, RECORDER_RESULT=0, **settings)
        self.assertEqual(output.results, [16, 0, 16])
        self.assert_one_error(
            output, "cufftResetPlanProperty", "libcufft.so.10 does not have", "install a libcufft.so.12"
        )

    @for_each(
        [
            ("no driver", (), {}, "cannot load libcuda.so.1", "WINECUFFT_BACKEND=cpu"),
            ("a stub driver", (DRIVER,), {"RECORDER_STUB": DRIVER}, "libcuda.so.1 is a stub", "NVIDIA's Linux driver"),
            ("no GPU", (DRIVER,), {"RECORDER_INIT": 100}, "finds no GPU", "nvidia-smi"),
            ("an old driver", (DRIVER,), {"RECORDER_DRIVER": 12040}, "runs up to CUDA 12.4", "wine-cufft fetch cufft"),
            ("an old GPU", (DRIVER,), {"RECORDER_GPU": 61}, "compute capability 6.1", "wine-cufft fetch cufft"),
        ]
    )
    def test_native_failure_with(self, _, driver, state, cause, remedy):
        self.fails(5, self.fake_machine("libcufft.so.12", *driver) | state | {"RECORDER_RESULT": 5}, cause, remedy)

    def test_nvcuda_without_a_driver(self):
        output = self.call("nvcuda cuInit 0", "nvcuda cuDeviceGetCount out:4", **self.fake_machine())
        self.assertEqual(output.results, [100, 100])
        self.assert_one_error(output, "cuInit: cannot load libcuda.so.1")

    @for_each(
        [
            ("backend", "WINECUFFT_BACKEND", "gpu", '"gpu", which is not accepted; set it to cuda or cpu'),
            ("long backend", "WINECUFFT_BACKEND", "%s%n\n" * 1000, "set it to cuda or cpu"),
            ("windows folder", "WINECUFFT_LIBRARY_PATH", "C:\\cuda", "give absolute Unix paths"),
            ("long folder", "WINECUFFT_LIBRARY_PATH", "/" + "x" * 4096, "too long"),
            ("many folders", "WINECUFFT_LIBRARY_PATH", "/:" * 33, "more than 32 folders"),
        ]
    )
    def test_wrong_setting(self, _, name, value, advice):
        self.fails(SETUP_FAILED, self.fake_machine(*ALL) | {name: value}, name, advice)
        self.assertEqual(self.recorded(), [])

    def test_long_cuda_home(self):
        self.fails(SETUP_FAILED, self.fake_machine() | {"CUDA_HOME": "/" + "*" * 4096}, "wine-cufft fetch cufft")


class OneSonameInTwoReleases(Case):
    def use_curand(self, **settings):
        settings = self.fake_machine(DRIVER) | {"WINECUFFT_TRACE": 1} | settings
        return self.call("curand64_10 curandCreateGenerator out:8 100", **settings)

    @for_each([("a new GPU", 13000, 75, 13), ("an old GPU", 13000, 61, 12), ("an old driver", 12040, 90, 12)])
    def test_choice_for(self, _, driver, gpu, cuda):
        files = {major: install_curand(self, f"usr/local/cuda-{major}.0/lib64", major) for major in (12, 13)}
        output = self.use_curand(RECORDER_DRIVER=driver, RECORDER_GPU=gpu)
        self.assertIn(f"curand64_10.dll uses {files[cuda]}", output.log("trace"))

    @for_each([("an old GPU", 13000, 61, "capability 6.1"), ("an old driver", 12040, 90, "a driver for CUDA 13")])
    def test_failure_with(self, _, driver, gpu, cause):
        install_curand(self, "system", 13)
        output = self.use_curand(RECORDER_DRIVER=driver, RECORDER_GPU=gpu, RECORDER_RESULT=201)
        self.assert_one_error(output, cause, "wine-cufft fetch curand")

    def test_damaged_device_code_tells_nothing(self):
        library = self.install("system", "libcurand.so.10") / "libcurand.so.10"
        add_device_code(library, make_fat_binary("compute_120 9.0")[:-1])
        self.assertEqual(self.use_curand(RECORDER_GPU=61, RECORDER_RESULT=201).log("err"), [])


class SanitizedSearch(Sanitized, Search):
    pass


class SanitizedBadConditions(Sanitized, BadConditions):
    pass


class OwnGeneration(Case):
    def test_each_name_prefers_its_own(self):
        self.call(*(f"cufft64_{major} cufftSetStream 1 0" for major in (10, 11, 12)), **self.fake_machine(*ALL))
        self.assertEqual([row[0] for row in self.recorded()], list(ALL[:3]))
