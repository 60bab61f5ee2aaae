"""The same programs on a GPU, and beside their Linux builds."""

import functools
import json
import re
import shutil
import subprocess

import harness
import test_check
import test_timeline
from harness import APIS, CUFFT_DLLS, Case, for_each, numerics_options


@functools.cache
def native_libraries():
    """The paths of the libraries that our DLLs choose, by name."""
    calls = ["cufft64 cufftGetVersion out:4", "cudart64_13 cudaFree 0", "cufftw64 fftw_cleanup"]
    lines = "\n".join([*calls, "curand64_10 curandGetVersion out:4", "cublas64_13 cublasGetVersion out:4", ""])
    trace = harness.run_in_wine("call", stdin=lines, WINECUFFT_TRACE=1).stderr
    return {name: path for path, name in re.findall(r" uses (\S*/(lib\w+)\.so\S*)", trace)}


class Gpu(Case):
    def setUp(self):
        if problem := harness.gpu_problem():
            self.skipTest(f"no GPU: {problem}")
        super().setUp()

    def require(self, *sonames):
        for soname in sonames:
            if not native_libraries().get(soname.split(".")[0], "").endswith(soname):
                self.skipTest(f"it needs {soname}")

    def run_on_linux(self, program, *arguments):
        libraries = native_libraries()
        newest = [api.libraries[0].soname for api in APIS.values()]
        for link, name in {"cufft64.so": "libcufft", **{soname: soname.split(".")[0] for soname in newest}}.items():
            if name in libraries:
                (self.folder / link).symlink_to(libraries[name])
        command = [harness.build / "linux" / program, *arguments]
        output = harness.execute(command, {"LD_LIBRARY_PATH": self.folder}, cwd=self.folder)
        self.assertEqual(output.status, 0, output)
        return output

    def assert_same_as_on_linux(self, program, *arguments):
        self.assertEqual(
            self.passes(program, *arguments, cwd=self.folder).stdout, self.run_on_linux(program, *arguments).stdout
        )

    def test_demo_equals_linux(self):
        output = self.launch("demo", cwd=self.folder)
        self.assertEqual(output.status, 0, output)
        self.require("libcudart.so.13")
        self.assertEqual(output.stdout, self.run_on_linux("demo", self.folder / "linux.bmp").stdout)
        self.assertEqual((self.folder / "demo.bmp").read_bytes(), (self.folder / "linux.bmp").read_bytes())

    def test_numerics_equal_linux(self):
        self.assert_same_as_on_linux("numerics", "cufft64", 600)

    @for_each(
        [
            ("results", "libcufft.so.12"),
            ("runtime", "libcudart.so.13"),
            "driver",
            "xt",
            "fftw",
            ("siblings", "libcurand.so.10", "libcublas.so.13"),
        ]
    )
    def test_equals_linux(self, program, *sonames):
        self.require(*sonames)
        self.assert_same_as_on_linux(program)

    @for_each(CUFFT_DLLS)
    def test_numerics(self, name):
        self.passes("numerics", name, 300 if name == "cufft64_80" else 40, *numerics_options(CUFFT_DLLS[name]))

    @for_each(["runtime_12", "threads", ("legacy", "gpu"), ("callbacks", "graphs", "gpu")])
    def test_program(self, program, *arguments):
        self.passes(program, *arguments)

    @for_each(["attach", "reload", "state"])
    def test_lifetime(self, moment):
        self.assertNotIn("refused", self.passes("lifetime", moment).stdout)

    def device_code(self):
        if not (harness.build / "windows/kernels.fatbin").exists():
            self.skipTest("configure found no nvcc")
        return "Z:" + str(harness.build / "windows").replace("/", "\\")

    @for_each([dll.name.removeprefix("cudart64_") for dll in APIS["cudart"].dlls])
    def test_launch(self, suffix):
        self.passes(f"launch_{suffix}", self.device_code() + "\\kernels.fatbin")

    def test_modules_and_jit_callback(self):
        self.passes("modules", self.device_code())

    @for_each(test_check.RULES)
    def test_checker_fires(self, rule, function, message):
        test_check.assert_fires(self, rule, function, message)

    @for_each(["demo", "driver", "xt", ("numerics", "cufft64", 200)])
    def test_checker_is_silent_on(self, program, *arguments):
        output = self.launch(program, *arguments, cwd=self.folder, WINECUFFT_CHECK=1)
        self.assertEqual((output.status, output.stderr), (0, ""))

    def test_timeline_leaves_a_capture_alone(self):
        self.passes("wasteful", "capture", WINECUFFT_TIMELINE=self.folder / "timeline", WINECUFFT_CHECK=1)

    def test_timeline_report_and_repro(self):
        timeline = self.folder / "timeline"
        self.passes("wasteful", WINECUFFT_TIMELINE=timeline)
        report = test_timeline.command("report", "--json", timeline, binary="bin/wine-cufft")
        test_timeline.check_wasteful_report(self, json.loads(report.stdout))
        if not shutil.which("nvcc"):
            self.skipTest("there is no nvcc to build the reproducer")
        (self.folder / "repro.c").write_text(test_timeline.command("repro", timeline, binary="bin/wine-cufft").stdout)
        subprocess.run(["nvcc", "-cudart", "shared", "repro.c", "-lcufft", "-o", "repro"], cwd=self.folder, check=True)
        self.assertIn("363 calls, 0 with another result", harness.execute([self.folder / "repro"], {}).stdout)
