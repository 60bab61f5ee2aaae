"""The examples, each of which checks its own result, and the soak. They run on the cpu backend and on a GPU."""

import re

from support import harness
from support.harness import for_each


class Workloads:
    backend = {}

    def assert_right(self, output, verdicts):
        self.assertEqual((output.status, output.stdout.count("right")), (0, verdicts), output)

    def example(self, name, verdicts, *arguments, **settings):
        output = self.launch(name, *arguments, cwd=self.folder, WINECUFFT_CHECK=1, **self.backend, **settings)
        self.assert_right(output, verdicts)
        self.assertEqual(output.log("err"), [])

    def distribute(self, ranks, *sizes):
        harness.require_mpi()
        output = harness.run_ranks(ranks, "distributed", *sizes, WINECUFFT_CHECK=1, **self.backend)
        self.assert_right(output, 12 if ranks > 1 else 6)
        self.assertEqual(output.log("err"), [])

    @for_each([1, 2, 3, 4])
    def test_distributed_on_ranks(self, ranks):
        self.distribute(ranks)

    def test_distributed_with_idle_ranks(self):
        self.distribute(4, 3, 1, 2)

    def test_imaging(self):
        self.example("imaging", 4)
        self.assertEqual((self.folder / "sky.bmp").stat().st_size, 1078 + 2 * 256 * 256)

    @for_each([0, 64])
    def test_binding_with_a_cache_of(self, size):
        self.example("binding", 2, WINECUFFT_PLAN_CACHE=size)

    def test_opencl(self):
        if not (harness.build / "windows/opencl.exe").exists():
            self.skipTest("configure found no OpenCL headers")
        if not (harness.system32() / "opencl.dll").exists():
            self.skipTest("this Wine was built without OpenCL")
        if self.call("opencl clGetPlatformIDs 0 0 out:4").results != [0]:
            self.skipTest("this machine has no OpenCL platform")
        self.example("opencl", 1, POCL_CACHE_DIR=self.folder)

    @for_each([0, 64])
    def test_soak_with_a_cache_of(self, size):
        log = self.folder / "log"
        observed = {"WINECUFFT_TRACE": 1, "WINECUFFT_CHECK": 1, "WINECUFFT_LOG": log, "WINECUFFT_PLAN_CACHE": size}
        for transforms in (2000, 1, 20, 50):
            self.passes("soak", transforms, **observed, **self.backend)
        lines = log.read_text().splitlines()
        self.assertEqual([line for line in lines if not re.match(r"\w{4,}:(trace:|err:cufft:\[leaked-plan)", line)], [])
        self.assertGreater(sum("cufftXtExec" in line and "-> CUFFT_SUCCESS" in line for line in lines), 2000)
