"""The rules for mistakes that lie outside a cuFFT call, tested on made-up libraries and on a GPU."""

import json

from support.checker import findings
from support.harness import for_each
from support.timelines import command, load

PLACE = r"from causes(\.exe)?\+0x\w+"
SPIN, STRAY = "spin(unsigned long long)", "void demo::stray<float>(float*)"
STRAY_PATTERN = r"kernel void demo::stray<float>\(float\*\)"
LAYOUT_RULES = ["ignored-layout", "spectrum-length"]
OUTER_RULES = ["early-transform", "early-copy", "earlier-fault", "full-gpu"]


class Causes:
    computes = True

    def backend(self):
        return {}

    def run_case(self, *arguments, **settings):
        return self.passes("causes", *arguments, **{"WINECUFFT_CHECK": 1} | self.backend() | settings)

    def assert_finds(self, arguments, *patterns, **settings):
        output = self.run_case(*arguments, **settings)
        self.assertEqual(len(findings(output)), len(patterns), output)
        for line, pattern in zip(findings(output), patterns, strict=True):
            self.assertRegex(line, pattern, output)
        return output

    def assert_right(self, *arguments, **settings):
        output = self.assert_finds(arguments, **settings)
        self.assertTrue("right: " in output.stdout or not self.computes, output)


class Layouts(Causes):
    def test_ignored_layout(self):
        message = "plan 1 was given ostride=1 and odist=20, but .* uses 1 and 11; pass both inembed and onembed"
        output = self.assert_finds(["ignored_layout"], rf"^\[ignored-layout\] cufftExecR2C {PLACE}: {message}")
        self.assertIn("WRONG", output.stdout)
        self.assert_right("ignored_layout", "corrected")
        self.assert_right("ignored_layout", "placeholders")

    @for_each(["transformed", "uploaded"])
    def test_spectrum_length(self, origin):
        message = rf"^\[spectrum-length\] cufftExecC2R {PLACE}: plan 2 has the size 513, .* only 257 .* here 1024"
        self.assertIn("WRONG", self.assert_finds(["spectrum_length", origin], message, WINECUFFT_CHECK_DATA=1).stdout)
        self.assert_right("spectrum_length", origin, "corrected", WINECUFFT_CHECK_DATA=1)


class OuterCauses(Causes):
    @for_each([("runtime", "cudaMemcpyAsync"), ("driver", "cuMemcpyAsync")])
    def test_races_with_copies_of_the(self, api, copy):
        lead = r"it was free to start on stream \w+ \d+ us before"
        for case, message in {
            "early_transform": rf"^\[early-transform\] cufftExecC2C {PLACE}: {lead} {copy} {PLACE} .* writes the input",
            "early_copy": rf"^\[early-copy\] {copy} {PLACE}: {lead} cufftExecC2C {PLACE} .* reads the output",
        }.items():
            self.assertIn("WRONG", self.assert_finds([case, api], rf"{message}.* \(transform 2\)$").stdout)

    @for_each(["same_stream", "event", "waiting", "elsewhere"])
    def test_no_race_with(self, correction):
        self.assert_right("early_transform", correction)
        self.assert_right("early_copy", correction)

    def test_a_fault_has_suspects(self):
        suspects = rf"holds CUDA_ERROR_ILLEGAL_ADDRESS, .* latest first: {STRAY_PATTERN} {PLACE}, kernel spin\S* "
        suspects += rf"long long\) {PLACE}; run with --wait"
        calls = ["cudaDeviceSynchronize", "cufftExecC2C"]
        self.assert_finds(["earlier_fault"], *(rf"^\[earlier-fault\] {call} {PLACE}: .*{suspects}" for call in calls))

    def test_waiting_names_the_kernel_that_faults(self):
        at_once = rf"^\[earlier-fault\] cuLaunchKernel {PLACE}: {STRAY_PATTERN} faulted with CUDA_ERROR_ILLEGAL_ADDRESS"
        later = [rf"{call} .*; it came from {STRAY_PATTERN}" for call in ("cudaDeviceSynchronize", "cufftExecC2C")]
        self.assert_finds(["earlier_fault"], at_once, *later, WINECUFFT_CHECK=None, WINECUFFT_WAIT=1)
        output = self.assert_finds(["earlier_fault", "corrected"], WINECUFFT_WAIT=1)
        self.assertIn("cufftExecC2C gave 0", output.stdout)

    def test_planning_without_resources(self):
        output = self.assert_finds(["full_gpu"], rf"^\[full-gpu\] cufftPlan1d {PLACE}: planning gave CUFFT_")
        print(*findings(output), flush=True)
        taken = output.stdout.split()[1]
        self.assertRegex(findings(output)[0], r"with \d{1,3} of the GPU's \d+ MiB free; the plan needs \d{3,} MiB")
        self.assertRegex(findings(output)[0], rf"the rest is {taken[:-2]}\d\d MiB in 1 of .* {PLACE}\), .* of 1 plan,")
        self.assertIn("cufftPlan1d gave 0", self.assert_finds(["full_gpu", "corrected"]).stdout)

    def test_kernels_have_names_and_times(self):
        path = self.folder / "run.json"
        output = self.run_case("kernels", WINECUFFT_TIMELINE=path, WINECUFFT_CHECK=None, WINECUFFT_TRACE=1)
        for name in SPIN, STRAY, "listed(int)":
            self.assertTrue(f") [{name}] -> " in output.stderr, f"{name}: {output}")
        report = json.loads(command("report", "--json", path, binary="bin/wine-cufft").stdout)
        rows = {row["name"]: row for row in report["gpu_work"]}
        kinds = dict.fromkeys([SPIN, STRAY, "listed(int)"], "kernel") | {"cudaMemcpy": "copy", "cudaMemset": "fill"}
        self.assertEqual({name: row["kind"] for name, row in rows.items()}, kinds, rows)
        self.assertAlmostEqual(rows[STRAY]["runs"], 2000, delta=31, msg=rows)
        self.assertGreater(rows[SPIN]["ms"], 390, rows)
        self.assertEqual(len(report["run"]["gpus"]), 1, report["run"])
        first, second = (event for event in load(path) if event["name"] == SPIN and event["dur"] > 190_000)
        self.assertLess(second["ts"], first["ts"] + first["dur"] - 20_000, f"they do not overlap: {first}, {second}")
