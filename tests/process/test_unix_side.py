"""What a Linux library sees of the program's process: its environment, and its streams."""

import shutil
from pathlib import Path

from support import harness
from support.calls import put
from support.harness import Case, for_each, text

VARIABLES = [
    "CUDA_VISIBLE_DEVICES",
    "NVIDIA_TF32_OVERRIDE",
    "CUBLAS_WORKSPACE_CONFIG",
    "CUBLASLT_LOG_LEVEL",
    "CUSOLVERDN_LOG_LEVEL",
    "CUSPARSE_LOG_LEVEL",
]


def get(name):
    return f"nvcuda cuDeviceGetByPCIBusId out:256 {text(name)}"


class UnixSide(Case):
    def setUp(self):
        super().setUp()
        shutil.copy(harness.build / "native/unix_side.so", self.folder / "libcuda.so.1")
        self.settings = {"WINECUFFT_LIBRARY_PATH": self.folder}

    def values(self, *lines, **settings):
        return [value.partition(b"\0")[0].decode() for value in self.call(*lines, **self.settings | settings).outputs]

    @for_each(VARIABLES)
    def test_a_variable_follows_the_program(self, name):
        changes = [line for value in (":4096:8", None, "", "1") for line in (put(name, value), get(name))]
        self.assertEqual(self.values(get(name), *changes, **{name: 0}), ["0", ":4096:8", "(unset)", "", "1"])

    @for_each([("set", "1", "1"), ("removed", None, "(unset)")])
    def test_before_our_dll_is_loaded_it_is(self, _, value, expected):
        name = VARIABLES[0]
        self.assertEqual(self.values(put(name.lower(), value), get(name), **{name: 0}), [expected])

    def test_an_empty_one_is_inherited(self):
        self.assertEqual(self.values(get(VARIABLES[0]), **{VARIABLES[0]: ""}), [""])

    def test_through_the_c_library_and_as_a_whole(self):
        block = "CUDA_B=2\0SystemRoot=C:\\windows\0\0".encode("utf-16-le").hex()
        lines = [get("CUDA_A"), f"msvcrt _putenv {text('CUDA_A=1')}", get("CUDA_A")]
        lines += [f"kernel32 SetEnvironmentStringsW @{block}", get("CUDA_A"), get("CUDA_B")]
        self.assertEqual(self.values(*lines), ["(unset)", "1", "(unset)", "2"])

    def test_many_variables(self):
        names = [f"CUDA_{number}" for number in range(200)]
        lines = [get(names[0]), *(put(name, name) for name in names), *map(get, names)]
        self.assertEqual(self.values(*lines), ["(unset)", *names])

    def test_paths_are_translated_and_toolkits_kept_apart(self):
        names = ["CUDA_CACHE_PATH", "CUDA_HOME", "CUDA_PATH_V12_4", "LD_PRELOAD"]
        lines = [*(put(name, "C:\\cache") for name in names), *map(get, names)]
        cache, *others = self.values(*lines, CUDA_HOME="/opt/cuda", LD_PRELOAD=None)
        self.assertEqual(Path(cache).resolve(), harness.system32().parent.parent / "cache")
        self.assertEqual(others, ["/opt/cuda", "(unset)", "(unset)"])

    def test_a_windows_parent_reads_what_a_kernel_prints(self):
        child = harness.build / "windows/call.exe"
        output = self.launch("capturing", child, stdin="nvcuda cuCtxSynchronize\n", **self.settings)
        printed = ["from kernel 1", "from the driver's thread", "0"]
        lines = [line.strip() for line in output.stdout.splitlines() if line.strip()]
        self.assertEqual(lines, ["[output]", *printed, "[errors]", "assertion failed"], output)

    def test_a_unix_parent_reads_it_once(self):
        output = self.launch("call", stdin="nvcuda cuCtxSynchronize\n", **self.settings)
        self.assertEqual((output.stdout.count("from kernel 1"), output.stderr), (1, "assertion failed\n"))
