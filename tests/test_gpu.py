"""The same programs on a GPU, and beside their Linux builds."""

import functools
import re

import harness
from harness import CUFFT_DLLS, Case, for_each, numerics_options


@functools.cache
def native_libraries():
    """The paths of the libraries that our DLLs choose, by name."""
    lines = "cufft64 cufftGetVersion out:4\ncudart64_13 cudaFree 0\n"
    trace = harness.run_in_wine("call", stdin=lines, WINECUFFT_TRACE=1).stderr
    return {name: path for path, name in re.findall(r" uses (\S*/(lib\w+)\.so\S*)", trace)}


class Gpu(Case):
    def setUp(self):
        if problem := harness.gpu_problem():
            self.skipTest(f"no GPU: {problem}")
        super().setUp()

    def require(self, *sonames):
        for soname in sonames:
            if not native_libraries()[soname.split(".")[0]].endswith(soname):
                self.skipTest(f"the expected values are those of {soname}")

    def run_on_linux(self, program, *arguments):
        libraries = native_libraries()
        links = {"libcufft.so.12": "libcufft", "cufft64.so": "libcufft", "libcudart.so.13": "libcudart"}
        for link, name in (links | {"libcuda.so.1": "libcuda"}).items():
            (self.folder / link).symlink_to(libraries[name])
        output = harness.execute([harness.build / "linux" / program, *arguments], {"LD_LIBRARY_PATH": self.folder})
        self.assertEqual(output.status, 0, output)
        return output

    def assert_same_as_on_linux(self, program, *arguments):
        self.assertEqual(self.passes(program, *arguments).stdout, self.run_on_linux(program, *arguments).stdout)

    def test_demo_equals_linux(self):
        output = self.launch("demo", cwd=self.folder)
        self.assertEqual(output.status, 0, output)
        self.require("libcudart.so.13")
        self.assertEqual(output.stdout, self.run_on_linux("demo", self.folder / "linux.bmp").stdout)
        self.assertEqual((self.folder / "demo.bmp").read_bytes(), (self.folder / "linux.bmp").read_bytes())

    def test_numerics_equal_linux(self):
        self.assert_same_as_on_linux("numerics", "cufft64", 600)

    @for_each([("results", "libcufft.so.12"), ("runtime", "libcudart.so.13"), "driver", "xt"])
    def test_equals_linux(self, program, *sonames):
        self.require(*sonames)
        self.assert_same_as_on_linux(program)

    @for_each(CUFFT_DLLS)
    def test_numerics(self, name):
        self.passes("numerics", name, 300 if name == "cufft64_80" else 40, *numerics_options(CUFFT_DLLS[name]))

    @for_each(["runtime_12", "threads", ("legacy", "gpu")])
    def test_program(self, program, *arguments):
        self.passes(program, *arguments)

    @for_each(["attach", "reload", "state"])
    def test_lifetime(self, moment):
        self.assertNotIn("refused", self.passes("lifetime", moment).stdout)
