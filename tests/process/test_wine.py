"""Living inside a Windows process: its loader, its exit, its environment and its registry."""

import shutil
import subprocess

from support import harness
from support.harness import CPU, Case, for_each, messages

KEY = r"HKCU\Software\Wine\cuFFT"
PLAN = "cufft64 cufftPlan1d out:4 64 0x29 1"


class Lifetime(Case):
    @for_each([("quietly", 0), ("traced", 1)])
    def test_first_calls_race_with_another_dll_attaching(self, _, trace):
        lines = set(self.passes("lifetime", "attach", WINECUFFT_TRACE=trace, **CPU).stdout.splitlines())
        moments = {f"{who} {what}: right" for who in ("process", "thread") for what in ("attach", "detach")}
        self.assertEqual({line for line in lines if "checks" not in line}, moments)

    def test_calls_at_exit_return_though_threads_died_inside(self):
        for _ in range(30):
            self.assertRegex(self.passes("lifetime", "exit", **CPU).stdout, "process detach: (right|refused)")

    def test_exit_status_survives_a_slow_native_exit(self):
        settings = self.fake_machine("libcuda.so.1") | {"RECORDER_EXIT_SECONDS": 30}
        self.assertEqual(self.launch("call", stdin="nvcuda cuInit 0\n", **settings).status, 0)
        self.assertEqual(self.launch("call", stdin="nvcuda cuInit 0\nnvcuda none\n", **settings).status, 1)

    def test_plans_outlive_free_library(self):
        self.passes("lifetime", "reload", **CPU)

    @for_each([("quietly", 0), ("traced", 1)])
    def test_registers_and_last_error_are_kept(self, _, trace):
        self.passes("lifetime", "state", WINECUFFT_TRACE=trace, **CPU)

    def test_dll_beside_the_program(self):
        installed = harness.system32() / "cufft64_75.dll"
        shutil.move(installed, self.folder)
        self.addCleanup(shutil.move, self.folder / installed.name, installed)
        program = shutil.copy(harness.build / "windows/numerics.exe", self.folder)
        output = harness.execute(["wine", program, "cufft64_75", 5], CPU)
        self.assertEqual(output.status, 0, output)

    @for_each(["cufft64", "cudart64_13", "nvcuda"])
    def test_native_code_cannot_find_our_symbols_in(self, name):
        """Nor does the DLL link a library that it should open when it is first used."""
        command = ["readelf", "--wide", "--dynamic", "--dyn-syms", harness.build / f"lib/{name}.dll"]
        listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        self.assertIn("__wine_spec_nt_header", listing)
        self.assertNotRegex(listing, r"(?m) (wine_|cpu_|wrap_)?cu[A-Za-z]\w+$|\[lib(cu|fftw)")


class Settings(Case):
    def run_batch(self, *commands, **settings):
        (self.folder / "calls.txt").write_text(f"{PLAN}\nnvcuda cuInit 0\n")
        program = "Z:" + str(harness.build / "windows/call.exe").replace("/", "\\")
        (self.folder / "run.bat").write_text("\r\n".join(["@echo off", *commands, f'"{program}" < calls.txt', ""]))
        return harness.execute(["wine", "cmd", "/c", "run.bat"], settings, cwd=self.folder)

    def store(self, name, kind, value):
        harness.wine_tool("wine", "reg", "add", KEY, "/v", name, "/t", kind, "/d", value, "/f")
        self.addCleanup(harness.wine_tool, "wine", "reg", "delete", KEY, "/v", name, "/f")

    def test_from_a_batch_file(self):
        output = self.run_batch("set WINECUFFT_BACKEND=CPU ", "set WINECUFFT_TRACE=1", "set WINECUFFT_LOG=trace.log")
        self.assertEqual(output.results, [0, 0], output)
        self.assertIn("cuInit(Flags=0) -> CUDA_SUCCESS", messages((self.folder / "trace.log").read_text(), "trace"))

    def test_cuda_variables_reach_native_code(self):
        output = self.run_batch("set CUDA_VISIBLE_DEVICES=-1", **self.fake_machine("libcufft.so.12", "libcuda.so.1"))
        self.assertEqual(output.results[1], 100, output)

    def test_from_the_registry(self):
        log = harness.system32().parent / "cufft.log"
        log.unlink(missing_ok=True)
        self.store("WINECUFFT_BACKEND", "REG_SZ", "cpu")
        self.store("TRACE", "REG_DWORD", "1")
        self.store("WINECUFFT_LOG", "REG_SZ", r"C:\windows\cufft.log")
        self.assertEqual(self.call(PLAN, WINEDEBUG="-all").results, [0])
        self.assertIn("cufftPlan1d", log.read_text())

    def test_the_environment_wins(self):
        self.store("WINECUFFT_BACKEND", "REG_SZ", "nonsense")
        self.assertEqual(self.call(PLAN).results, [7])
        self.assertEqual(self.call(PLAN, **CPU).results, [0])
