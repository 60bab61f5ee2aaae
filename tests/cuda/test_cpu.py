"""The cpu backend."""

import shutil

from support import harness
from support.calls import call_line, size_and_alignment
from support.harness import APIS, CPU, CUFFT_DLLS, Case, Sanitized, for_each, numerics_options
from support.plans import REPLANNING


def by_address(api, param):
    """Does Win64 pass it so?"""
    return size_and_alignment(api, api.resolve(param), 13000)[0] > 8


class Programs(Case):
    @for_each(["nvcuda", "cudart64_13", "cudart64_12"])
    def test_no_call_crashes_in(self, name):
        """Not one argument is good."""
        api = APIS[name.split("64")[0]]
        dll = next(dll for dll in api.dlls if dll.name == name)
        functions = [f for f in api.exports(dll.releases) if not f.reason and not f.name.startswith("__cuda")]
        lines = [
            call_line(api, dll, f, ["out:64" if by_address(api, param) else "0" for param in f.params])
            for f in functions
        ]
        for start in ([], ["cudart64_13 cudaFree 0"]):
            output = self.call(*(line for call in lines for line in (*start, call)), **CPU)
            refused = {line.split(":")[0] for line in output.log("err") if "needs a GPU" in line}
            self.assertIn(f"{'cu' if name == 'nvcuda' else 'cuda'}LaunchKernel", refused)

    def test_a_function_that_needs_a_gpu_is_found_and_says_so(self):
        lines = [
            f"nvcuda cuGetProcAddress_v2 {harness.text(name)} out:8 13000 0 out:4"
            for name in ("cuLaunchKernel", "cuInvented")
        ]
        output = self.call(*lines, "nvcuda &cuLaunchKernel", **CPU)
        self.assertEqual([harness.as_int(value) for value in output.outputs], [int(output.rows[2][0], 16), 0, 0, 1])

    def test_32_bit_forms(self):
        lines = [
            "cuInit 0",
            "cuCtxCreate out:8 0 0",
            "cuMemAlloc out:4 64",
            "cuMemsetD16 $1 0x0102 32",
            "cuMemcpyHtoD $1 @ff 1",
        ]
        lines += ["cuMemcpyDtoH out:4 $1 4", "cuMemGetAddressRange out:4 out:4 $1", "cuMemFree $1", "cuCtxDetach $0"]
        output = self.call(*(f"nvcuda {line}" for line in lines), **CPU)
        self.assertEqual(output.results, [0] * len(lines))
        self.assertEqual(output.outputs[2:], [bytes([255, 1, 2, 1]), output.outputs[1], bytes([64, 0, 0, 0])])

    @for_each(REPLANNING)
    def test_planning_again_with(self, _, name, settings):
        errors = self.passes("replan", name, **settings, **CPU).log("err")
        self.assertEqual([line for line in errors if not line.startswith("[bad-size]")], [])

    @for_each(["cufft64_12", "cufft64"])
    def test_planning_again_is_refused_by(self, name):
        output = self.call(f"{name} cufftPlan1d out:4 8 0x29 1", f"{name} cufftMakePlan1d $0 16 0x29 1 out:8", **CPU)
        self.assertEqual(output.results, [0, 1])

    def test_numerics(self):
        output = self.passes("numerics", "cufft64", 600, **CPU)
        self.assertEqual(output.log("err"), [])

    def test_numerics_in_old_layouts(self):
        self.passes("numerics", "cufft64_80", 300, "modes", "keeps-input", **CPU)

    def test_numerics_with_measured_plans(self):
        self.passes("numerics", "cufft64", 100, WINECUFFT_CPU_PLANNER="measure", **CPU)
        self.assertIn("right", self.launch("demo", cwd=self.folder, WINECUFFT_CPU_PLANNER="measure", **CPU).stdout)

    def test_every_run_gives_the_same_bits(self):
        self.assertEqual(len({self.passes("numerics", "cufft64", 100, **CPU).stdout for _ in range(4)}), 1)

    def test_results(self):
        self.passes("results", "cpu", **CPU)

    @for_each(["runtime", "runtime_12", "driver", "legacy", "threads", "graphs", "resources"])
    def test_program(self, program):
        self.passes(program, **CPU)

    def test_cufftw(self):
        self.passes("fftw", cwd=self.folder, **CPU)

    def test_cufftw_refuses_with_a_reason(self):
        output = self.call(f"cufftw64 fftw_plan_dft 4 {harness.ints(2, 2, 2, 2)} 16 16 -1 1", **CPU)
        self.assertEqual(output.rows, [["0"]])
        self.assert_one_error(output, "a rank outside 1 to 3")

    def test_demo(self):
        output = self.launch("demo", cwd=self.folder, **CPU)
        self.assertEqual(output.status, 0, output)
        self.assertEqual(output.stdout.count("Removing stripes"), 4)
        self.assertEqual((self.folder / "demo.bmp").stat().st_size, 1078 + 3 * 512 * 512)

    def test_kernel_launch_is_refused_and_shows_in_last_error(self):
        launch = "cudart64_13 cudaLaunchKernel 0x1000 @010000000100000001000000 @010000000100000001000000 0 0 0"
        output = self.call(launch, launch, *["cudart64_13 cudaGetLastError"] * 2, **CPU)
        self.assertEqual(output.results, [801, 801, 801, 0])
        self.assert_one_error(output, "cudaLaunchKernel", "needs a GPU", "WINECUFFT_BACKEND=cuda")

    def test_misuse_is_explained_once(self):
        misuse = "cufft64 cufftExecZ2Z $0 $1 $1 -1"
        output = self.call(
            "cufft64 cufftPlan1d out:4 8 0x29 1", "cudart64_13 cudaMalloc out:8 256", misuse, misuse, **CPU
        )
        self.assertEqual(output.results, [0, 0, 4, 4])
        self.assert_one_error(output, "a plan for CUFFT_C2C was run as CUFFT_Z2Z")

    def test_overlapping_buffers_give_the_right_answer(self):
        """The windows of a batch slide over the input, and the output starts where the input does."""
        one, zero = "0000803f00000000", "0000000000000000"
        n = harness.ints(2)
        output = self.call(
            "cudart64_13 cudaMalloc out:8 48",
            f"cudart64_13 cudaMemcpy $0 @{one}{zero}{zero}{one} 32 1",
            f"cufft64 cufftPlanMany out:4 1 {n} {n} 1 1 {n} 1 2 0x29 3",
            "cufft64 cufftExecC2C $1 $0 $0 -1",
            "cudart64_13 cudaMemcpy out:48 $0 48 2",
            **CPU,
        )
        self.assertEqual(list(memoryview(output.outputs[2]).cast("f"))[::2], [1, 1, 0, 0, 1, -1])


class SanitizedPrograms(Sanitized, Programs):
    pass


class Names(Case):
    @for_each(CUFFT_DLLS)
    def test_numerics(self, name):
        self.passes("numerics", name, 60, *numerics_options(CUFFT_DLLS[name]), **CPU)

    def test_the_check_for_intact_input_can_fail(self):
        output = self.launch("numerics", "cufft64_10", 100, "keeps-input", **CPU)
        self.assertIn("the input changed", output.stdout)


class Missing(Case):
    def test_no_fftw(self):
        output = self.call(
            "cufft64 cufftPlan1d out:4 8 0x29 1", "cufft64 cufftCreate out:4", **CPU, **self.fake_machine()
        )
        self.assertEqual(output.results, [7, 7])
        self.assert_one_error(output, "libfftw3f_threads.so.3", "install FFTW")

    def test_no_nvcuda_dll(self):
        installed = harness.system32() / "nvcuda.dll"
        shutil.move(installed, self.folder)
        self.addCleanup(shutil.move, self.folder / "nvcuda.dll", installed)
        output = self.call("cudart64_13 cudaMalloc out:8 16", "cudart64_13 cudaFree 0", **CPU)
        self.assertEqual(output.results, [100, 100])
        self.assert_one_error(output, "needs wine-cufft's nvcuda.dll")

    def test_no_cuda_library_is_opened(self):
        output = self.call("cufft64 cufftPlan1d out:4 8 0x29 1", "cudart64_13 cudaFree 0", WINECUFFT_TRACE=1, **CPU)
        opened = [line.split("/")[-1] for line in output.log("trace") if " uses " in line]
        self.assertEqual(opened, ["libfftw3f_threads.so.3", "libfftw3_threads.so.3"])
