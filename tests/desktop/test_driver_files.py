"""What a program sees of the driver before it calls it, and the addresses that the driver needs."""

from support import harness
from support.harness import for_each
from support.own_prefix import OwnPrefix
from support.two_gpus import two_gpus

SYSTEM32 = "C:\\Windows\\System32\\"
OUT_OF_MEMORY = 2


class SystemFolder(OwnPrefix):
    def inspect(self, path, words="none"):
        module = {"LD_PRELOAD": harness.build / "native/kernel_module.so", "KERNEL_MODULE": words}
        return self.command("run", self.program("inspecting"), path, **module).stdout.split()

    @for_each([("nvcuda", "13.5.0.0", "13.5.0.00000"), ("NVML", "13.0.0.0", "13.0.0")])
    def test_can_be_read_and_not_written(self, name, *version):
        self.assertEqual(self.inspect(f"{SYSTEM32}{name}.dll"), ["1", "1", "1", "0", *version])
        self.assertEqual(list(self.system32.glob("nv*")), [])

    def test_other_files_stay_missing(self):
        for path in f"{SYSTEM32}nvapi64.dll", f"{SYSTEM32}drivers\\nvcuda.dll", "C:\\nvcuda.dll":
            self.assertEqual(self.inspect(path), ["0"] * 4, path)

    def test_a_programs_own_copy_keeps_its_version(self):
        self.assertEqual(self.inspect(self.bundle("nvcuda.dll")), ["1"] * 4)

    @for_each(
        [
            ("32.0.15.8095", "NVIDIA UNIX Open Kernel Module for x86_64  580.95.05  Release Build"),
            ("31.0.15.3599", "NVIDIA UNIX x86_64 Kernel Module  535.104.05  Sat Aug 19\nGCC version: gcc 12.2.0"),
            ("32.0.16.1007", "NVIDIA UNIX x86_64 Kernel Module  610.07  Sat Aug 19"),
        ]
    )
    def test_the_release_is_the_hosts(self, version, words):
        for path in f"{SYSTEM32}nvcuda.dll", "nvcuda.dll":
            self.assertEqual(self.inspect(path, f"NVRM version: {words}")[4:], [version] * 2)


class LowAddresses(OwnPrefix):
    @for_each([("pieces", 8), ("scan", 0), ("top", 0)])
    def test_run_keeps_room_from(self, way, refused):
        output = self.command("run", self.program("reserving"), way, **two_gpus(self))
        self.assertEqual((output.stdout.split(), output.log("err")), ([str(refused), "0"], []))

    def test_a_program_that_needs_all_gets_it(self):
        output = self.command("run", self.program("reserving"), "whole", **two_gpus(self))
        self.assertEqual(output.stdout.split(), ["0", str(OUT_OF_MEMORY)])
        self.assert_one_error(output, "the program has reserved")

    def test_without_run_the_cause_is_named(self):
        output = harness.run_in_wine("reserving", "pieces", **two_gpus(self))
        self.assertEqual(output.stdout.split(), ["0", str(OUT_OF_MEMORY)])
        self.assert_one_error(output, "the program has reserved", "wine-cufft run")
