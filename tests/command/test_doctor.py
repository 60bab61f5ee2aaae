"""wine-cufft doctor."""

import json
import os
import random
import shutil
import subprocess

from support import harness
from support.folders import PLACEHOLDER, install_curand, make_fat_binary, make_pe, make_prefix, snapshot, write
from support.harness import for_each
from support.own_prefix import Examining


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

    def test_nvidias_other_libraries(self):
        write(self.app / "cudnn_graph64_9.dll", make_pe({"nvcuda.dll": ["cuNoSuchCall"]}))
        for name in ("nvjpeg64_12.dll", "cupti64_13.dll", "nvoptix.dll"):
            write(self.app / name, make_pe())
        names = ["nvjpeg64_12.dll", "cupti64_13.dll", "nvapi64.dll", "nvoptix.dll", "nppc64_13.dll"]
        write(self.app / "a.exe", make_pe({name: ["f"] for name in names}))
        self.doctor("--run", self.app)
        self.assert_found("problem", "nvcuda.dll", "cuNoSuchCall")
        self.assert_found("ok", "nvjpeg64_12.dll", "works on our DLLs")
        self.assert_found("note", "nppc64_13.dll", "no such file", "the Windows wheel nvidia-npp")
        self.assert_found("note", "cupti64_13.dll", "cannot work")
        self.assert_found("note", "nvapi64.dll", "dxvk-nvapi")
        self.assert_found("ok", "nvoptix.dll", "wins")

    def test_imports_of_its_own_dlls(self):
        functions = ["cudaMalloc", "cudaInvented", "cudaD3D9Begin", 7]
        write(
            self.app / "Engine.DLL",
            make_pe({"deeper.dll": ["f"], "app.exe": ["g"]}, {"cufft64_80.dll": ["cufftPlan1d"]}),
        )
        write(self.app / "deeper.dll", make_pe({"CUDART64_110.dll": functions, "cudnn64_8.dll": ["cudnnCreate"]}))
        self.examine(make_pe({"engine.dll": ["run"], "kernel32.dll": ["Sleep"]}, strings=b"curand64_10.dll"))
        self.assert_found("ok", "cufft64_80.dll", "CUDA 8.0,", "Engine.DLL delay-loads", self.system32)
        self.assert_found("ok", "cudart64_110.dll", "CUDA 11.0 to 11.8", "deeper.dll imports")
        self.assert_found("problem", "cudart64_110.dll", "lacks cudaInvented, #7")
        self.assert_found("note", "cudart64_110.dll", "error for cudaD3D9Begin")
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
        self.assert_found("unseen", "helper.exe.so", "winelib")

    def test_random_damage_gets_an_answer(self):
        generator, names = random.Random(5), [f"d{i}.dll" for i in range(25)]
        kernels = make_fat_binary("sm_75", "compute_75 8.0") * 2
        for name in names:
            data = bytearray(
                make_pe({"cufft64.dll": ["cufftPlan1d", 3]}, {"nvcuda.dll": ["cuInit"]}, device_code=kernels)
            )
            for _ in range(12):
                data[generator.randrange(2, len(data))] = generator.choice([0, 1, 0x7F, 0xFF])
            write(self.app / name, data)
        self.examine(make_pe({name: ["f"] for name in names}))
        self.assertIn("it is damaged", self.report)
        self.doctor(self.app, status=3, program=self.sanitized())

    def sanitized(self):
        (self.folder / "lib").symlink_to(self.release / "lib")
        (self.folder / "bin").mkdir()
        return shutil.copy(harness.build / "sanitize/wine-cufft", self.folder / "bin")

    def test_native_libraries(self):
        settings = self.fake_machine("libcuda.so.1", "libcufft.so.11", "libcufft.so.12")
        self.doctor(WINECUFFT_BACKEND=None, RECORDER_GPU=61, **settings)
        self.assert_found("ok", "Driver", "13.0")
        self.assert_found("ok", "cuFFT", self.folder / "root/system/libcufft.so.11", "supports this GPU")
        self.assert_found("note", "cuBLAS", "fetch cublas")
        program = write(self.app / "a.exe", make_pe({"cufft64_12.dll": ["cufftPlan1d"]}))
        self.doctor(program, WINECUFFT_BACKEND=None, RECORDER_GPU=61, **settings)
        self.assert_found("problem", "cuFFT", "libcufft.so.12", "cannot run here", "6.1")

    @for_each([("with", 12), ("without", 11)])
    def test_it_chooses_as_the_dlls_do(self, nvml, major):
        settings = self.fake_machine("libcuda.so.1", "libcufft.so.11", "libcufft.so.12")
        if nvml == "without":
            (self.folder / "root/system/libnvidia-ml.so.1").unlink()
        chosen = self.folder / f"root/system/libcufft.so.{major}"
        output = self.call("cufft64 cufftSetStream 1 0", WINECUFFT_TRACE=1, **settings)
        self.assertIn(f"cufft64.dll uses {chosen}", output.log("trace"))
        self.doctor(WINECUFFT_BACKEND=None, **settings)
        self.assert_found("ok", "cuFFT", chosen)

    def test_one_soname_in_two_releases(self):
        settings = self.fake_machine("libcuda.so.1") | {"WINECUFFT_BACKEND": None, "RECORDER_GPU": 61}
        newer = install_curand(self, "system", 13)
        self.doctor(**settings)
        self.assert_found("note", "cuRAND", newer, "cannot run here", "6.1", "fetch curand")
        older = install_curand(self, "opt/cuda/lib64", 12)
        self.doctor(**settings)
        self.assert_found("ok", "cuRAND", older, "supports this GPU")

    def test_a_machine_with_nothing(self):
        self.doctor(WINECUFFT_BACKEND=None, WINECUFFT_TRACE="yes", **self.fake_machine())
        self.assert_found("problem", "Setting", "0 or 1")
        self.assert_found("problem", "Driver", "install NVIDIA's Linux driver")
        self.assert_found("problem", "cuFFT", "is missing")
        self.assertIn("PROBLEM  Transform", self.report)
        self.doctor(PATH="/none")
        self.assert_found("problem", "Wine", "install Wine")

    def test_a_launchers_prefix_is_not_started(self):
        game = self.folder / "compatdata/440"
        write(make_prefix(game / "pfx") / "nvcuda.dll", PLACEHOLDER)
        self.command("install", "--prefix", game)
        before = snapshot(game)
        self.doctor("--prefix", game, shutil.copy(self.program("demo"), self.folder), status=0, TMPDIR=self.folder)
        self.assert_found("ok", "Transform", game)
        self.assertEqual((snapshot(game), list(self.folder.glob("wine-cufft-*"))), (before, []))

    def doctor_without_a_prefix(self, script):
        """The script stands for Wine."""
        wine = write(self.folder / "wine", f'#!/bin/sh\n[ "$1" != --version ] || exec wine "$1"\n{script}\n'.encode())
        wine.chmod(0o755)
        self.doctor("--run", status=0, WINE=wine, WINEPREFIX=self.folder / "none")
        self.assert_found("ok", "Transform", "right")

    def test_the_temporary_prefix_stays_empty(self):
        self.doctor_without_a_prefix('wine "$@" && find "$WINEPREFIX" -name "*.dll" >>modules')
        self.assertEqual((self.folder / "modules").read_text(), "")

    def test_a_wine_that_needs_a_full_prefix_may_fill_it(self):
        self.doctor_without_a_prefix(
            f'[ ! -e "$WINEPREFIX/.update-timestamp" ] && WINEPREFIX="{self.prefix}" wine "$@"'
        )

    def test_ge_proton_needs_the_wrapper(self):
        make_prefix(write(self.folder / "compatdata/440/version", b"GE-Proton11-3\n").with_name("pfx"))
        self.assertIn("wine-cufft wrap", self.command("install", "--prefix", "compatdata/440").stderr)
        self.doctor("--prefix", "compatdata/440")
        self.assert_found("problem", "nvcuda.dll", "every start", "wrap %command%")
        self.doctor("--prefix", "compatdata/440", "--run", status=0)

    def test_what_wine_and_the_dlls_take_no_notice_of(self):
        self.command("install")
        key = ["wine", "reg", "add", r"HKCU\Software\Wine\DllOverrides", "/v", "nvcuda", "/f"]
        harness.execute([*key, "/d", ""], self.settings)
        self.doctor(status=0, WINEDLLOVERRIDES="nvcuda=;nvcuda=n,b")
        harness.execute([*key[:2], "delete", *key[3:]], self.settings)
        write(self.app / "cufft64.dll", make_pe(machine=0x14C))
        self.doctor(self.program("demo"), status=0, WINECUFFT_BACKEND="cpu ", WINECUFFT_TRACE=" ")
        self.assert_found("unseen", "Plug-ins", "doctor")
        self.assertNotIn("No problems", self.report)

    def test_another_dll_that_is_missing(self):
        write(self.app / "own.dll", make_pe({"mfc999.dll": ["f"], "api-ms-win-crt-heap-l1-1-0.dll": ["free"]}))
        self.examine(make_pe({"own.dll": ["f"], "kernel32.dll": ["Sleep"]}))
        self.assertRegex(self.report, r"(?m)^PROBLEM  Other DLLs: .*: mfc999.dll$")

    def test_it_takes_the_options_of_run(self):
        self.doctor("--backend", "cpu", "--save=1", self.program("demo"), status=0, WINECUFFT_BACKEND=None)
        self.assert_found("ok", "Transform", "right")
        self.assertEqual(list(self.folder.rglob("*.npy")), [])
        self.assertIn("cuda or cpu", self.command("doctor", "--backend", "gpu", status=2).stderr)

    def test_the_last_line_does_not_deny_a_note(self):
        self.doctor("--run", self.program("demo"), status=0)
        self.assertIn("Nothing is wrong", self.report)
        write(self.app / "a.dll", make_pe({"cudnn64_9.dll": ["cudnnCreate"]}))
        self.doctor("--run", self.app, status=0)
        self.assert_found("note", "cudnn64_9.dll", "will not load")
        self.assertNotIn("Nothing is wrong", self.report)

    def test_a_dll_whose_name_is_put_together(self):
        names = "cublasCreate_v2 cublasSgemm_v2 cublasDestroy_v2 curandGenerate fftw_execute fftw_free fftw_malloc "
        program = write(self.app / "a.exe", make_pe(strings=names.replace(" ", "\0").encode()))
        self.doctor("--run", program, status=0)
        self.assert_found("ok", "cuBLAS", "by hand", "a.exe")
        self.assert_found("note", "cuBLAS", "needs a GPU")
        self.assertNotRegex(self.report, "no use of it|cuRAND|cuFFTW")

    def test_a_bug_report_names_nobody(self):
        home = self.folder / "Zoë's home"
        program = write(home / "of zoe/zoetrope.exe", make_pe({"cudnn64_9.dll": ["cudnnCreate"]}))
        user = {"HOME": home, "USER": "zoe", "WINEPATH": f"Z:{home}".replace("/", "\\"), "CUDA_TOKEN": "secret"}
        for form in (["--json"], []):
            self.doctor("--run", "--bug-report", *form, program, **user)
            self.assertNotRegex(self.report, r"Zoë|\bzoe\b|secret")
        self.assert_found("problem", "cudnn64_9.dll", "zoetrope.exe", "/of USER")
        self.assert_found("ok", "System", "glibc 2.")
        self.assert_found("ok", "Variable", "WINEPATH=Z:")

    def test_run_names_a_32_bit_program(self):
        command = [harness.build / "bin/wine-cufft", "run", write(self.app / "a.exe", make_pe(machine=0x14C))]
        self.assertIn("a.exe is 32-bit", harness.execute(command, self.settings).stderr)


class Kernels(Examining):
    def examine_kernels(self, device_code, gpu):
        settings = self.fake_machine("libcuda.so.1") | {"WINECUFFT_BACKEND": None, "RECORDER_GPU": gpu}
        self.doctor(write(self.app / "a.exe", make_pe(device_code=device_code)), **settings)

    @for_each(
        [
            ("its own", [["sm_75", "sm_80"]], 86, "ok", "machine code for sm_75 sm_80, and no PTX: this GPU runs it"),
            ("PTX", [["sm_75", "compute_75 8.4"]], 90, "note", "PTX for sm_75: the driver will compile"),
            ("an older GPU", [["sm_86"]], 90, "problem", "none of it"),
            ("a newer GPU", [["sm_89", "compute_89 8.0"]], 86, "problem", "none of it"),
            ("one GPU", [["sm_90a", "compute_90a 8.4"]], 100, "problem", "sm_90a"),
            ("a newer driver", [["compute_75 9.1"]], 90, "problem", "too new for this driver"),
            ("two kinds", [["sm_90a"], ["sm_80"]], 80, "note", "only some"),
        ]
    )
    def test_code_for(self, _, files, gpu, level, text):
        self.examine_kernels(bytes(8).join(make_fat_binary(*targets) for targets in files), gpu)
        self.assert_found(level, "Kernels", "a.exe has", text)

    def test_what_nvcc_writes(self):
        if not shutil.which("nvcc"):
            self.skipTest("it needs nvcc")
        source = write(self.folder / "k.cu", b"__global__ void k(int *p) { *p = 1; }")
        targets = ["-gencode=arch=compute_90a,code=sm_90a", "-gencode=arch=compute_80,code=[sm_80,compute_80]"]
        subprocess.run(["nvcc", "-fatbin", *targets, source, "-o", self.folder / "k"], check=True)
        self.examine_kernels((self.folder / "k").read_bytes(), 90)
        self.assert_found("ok", "Kernels", "machine code for sm_80 sm_90a, and PTX for sm_80")

    def test_those_among_other_data(self):
        decoy = make_fat_binary("sm_50")[:8] + b"\xff" * 8
        self.examine(make_pe(strings=bytes((4 << 20) - 3 - len(decoy)) + decoy + make_fat_binary("sm_75", "sm_90")))
        self.assert_found("problem", "Kernels", "machine code for sm_75 sm_90,")

    def test_on_the_cpu_backend(self):
        self.examine(make_pe(device_code=make_fat_binary("sm_90")))
        self.assert_found("problem", "Kernels", "cpu backend cannot")


class Folders(Examining):
    def test_causes_are_summed_up(self):
        packages = self.app / "Lib/site-packages"
        for index in range(20):
            imports = {"cufft64_11.dll": ["cufftPlan1d"], "nvcuda.dll": ["cuInit"]}
            write(packages / f"lib/m{index:02}.pyd", make_pe(imports, device_code=make_fat_binary("sm_90")))
        write(packages / "pip/t32.exe", make_pe(machine=0x14C))
        write(packages / "wide.node", make_pe(strings="\0cudart64_12.dll".encode("utf-16-le")))
        write(packages / "nvidia/cublas/bin/nvblas64_12.dll", make_pe({"cublas64_12.dll": ["cublasCreate_v2"]}))
        self.bundle("Lib/site-packages/nvidia/cufft/bin/cufft64_11.dll")
        report = json.loads(self.command("doctor", "--json", self.app, status=3).stdout)
        problems = [finding["subject"] for finding in report["findings"] if finding["level"] == "problem"]
        self.assertEqual((problems, report["problems"]), (["DLLs", "Missing DLLs", "Bundled DLLs", "Kernels"], 4))
        self.doctor(self.app)
        self.assert_found("problem", "Bundled DLLs", "nvidia/cufft/bin/cufft64_11.dll", "win over")
        self.assert_found("problem", "Kernels", "m00.pyd", "and 12 more have")
        self.assert_found("unseen", "Passed over", "t32.exe", "32-bit")
        self.doctor("--run", packages / "wide.node", status=0)
        self.assert_found("ok", "cudart64_12.dll", "wide.node names it")

    def test_memory_does_not_grow_with_files_times_imports(self):
        for index in range(5000):
            (self.app / f"file_with_a_long_name_{index}.dat").touch()
        program = write(self.app / "a.exe", make_pe({f"absent{index}.dll": ["f"] for index in range(500)}))
        command = ["sh", "-c", 'ulimit -d 40000; exec "$0" doctor "$1"', harness.build / "bin/wine-cufft", program]
        output = harness.execute(command, self.settings | {"WINE": "/none"})
        self.assertIn("and 492 more", output.stdout, output)

    def test_progress_shows_only_on_a_terminal(self):
        write(self.app / "a.dll", make_pe())
        self.assertEqual(self.command("doctor", self.app, status=3).stderr, "")
        ours, theirs = os.openpty()
        command = [harness.build / "bin/wine-cufft", "doctor", self.app]
        subprocess.run(
            command, env=harness.environment(self.settings), stdout=subprocess.DEVNULL, stderr=theirs, check=False
        )
        self.assertIn(b"Reading module 1 of 1", os.read(ours, 4096))
        os.close(ours)
        os.close(theirs)
