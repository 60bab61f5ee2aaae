"""The text of the trace, and where it goes."""

import re
import socket

from support.harness import CPU, Case, Sanitized, for_each, ints, longs, messages, text

PLAN = "cufft64 cufftPlan1d out:4 1024 0x29 1"
PLAN_TEXT = "cufftPlan1d(nx=1024, type=CUFFT_C2C, batch=1)"
PLAN_LINES = [f"{PLAN_TEXT} ...", f"{PLAN_TEXT} -> CUFFT_SUCCESS, *plan=1"]


def calls(lines):
    return [line for line in lines if " uses " not in line and not line.startswith("cuGetExportTable")]


class Text(Case):
    def trace(self, *lines, **settings):
        return calls(self.call(*lines, WINECUFFT_TRACE=1, **(settings or CPU)).log("trace"))

    def recorder(self, result=0):
        return self.fake_machine("libcufft.so.12", "libcudart.so.13", "libcuda.so.1") | {"RECORDER_RESULT": result}

    def test_entry_line_only_where_a_call_can_block(self):
        lines = self.trace(PLAN, "cufft64 cufftGetSize $0 out:8")
        self.assertEqual(lines, [*PLAN_LINES, "cufftGetSize(plan=1) -> CUFFT_SUCCESS, *workSize=0"])

    def test_entry_line_where_a_pointer_will_fault(self):
        lines = self.trace("cufft64 cufftGetSize 1 0x1a0000000000", **self.recorder())
        call = "cufftGetSize(plan=1, workSize=0x1a0000000000)"
        self.assertEqual(lines, [f"{call} ...", f"{call} -> CUFFT_SUCCESS"])

    def test_arrays(self):
        lines = self.trace(f"cufft64 cufftPlanMany out:4 2 {ints(64, 64)} 0 1 0 0 1 0 0x6a 3")
        self.assertEqual(
            lines[1],
            "cufftPlanMany(rank=2, n={64, 64}, inembed=NULL, istride=1, idist=0, onembed=NULL, ostride=1, odist=0, "
            "type=CUFFT_D2Z, batch=3) -> CUFFT_SUCCESS, *plan=1",
        )

    def test_wide_values(self):
        big = 5 << 32
        line = f"cufft64 cufftXtMakePlanMany 7 1 {longs(big)} {longs(-1)} 2 {big} 6 0 -3 4 5 {big} out:8 99"
        self.assertEqual(
            self.trace(line, **self.recorder(16))[1],
            f"cufftXtMakePlanMany(plan=7, rank=1, n={{{big}}}, inembed={{-1}}, istride=2, idist={big}, "
            "inputtype=CUDA_C_16F, onembed=NULL, ostride=-3, odist=4, outputtype=CUDA_C_64F, "
            f"batch={big}, executiontype=99) -> CUFFT_NOT_SUPPORTED",
        )

    @for_each([0, -1, 4, 0x7FFFFFFF])
    def test_array_is_not_read_for_rank(self, rank):
        lines = self.trace(f"cufft64 cufftPlanMany out:4 {rank} {ints(64)} 0 1 0 0 1 0 0x29 1")
        self.assertRegex(lines[1], rf"\(rank={rank}, n=0x[0-9a-f]+, .* -> CUFFT_INVALID_VALUE$")

    def test_long_array_is_cut(self):
        lines = self.trace(f"cufft64 cufftXtSetGPUs 1 64 {ints(*range(8))}", **self.recorder())
        self.assertIn("whichGPUs={0, 1, 2, 3, 4, 5, 6, 7, ...})", lines[1])

    def test_no_outputs_after_failure(self):
        lines = self.trace("cufft64 cufftPlan1d out:4 0 0x29 1")
        self.assertEqual(lines[1], "cufftPlan1d(nx=0, type=CUFFT_C2C, batch=1) -> CUFFT_INVALID_SIZE")

    def test_mapped_result(self):
        lines = self.trace("cufft64_80 cufftSetStream 1 0", **self.recorder(19))
        self.assertEqual(lines, ["cufftSetStream(plan=1, stream=NULL) -> CUFFT_NVJITLINK_FAILURE (returned as 5)"])

    def test_directions_flags_structs_and_strings(self):
        lines = self.trace(
            "cufft64 cufftExecC2C 9 16 32 1",
            "cudart64_13 cudaEventCreateWithFlags out:8 0x103",
            "cudart64_13 cudaGetErrorName 2",
            "cudart64_13 cudaPointerGetAttributes out:56 0x10",
            "nvcuda cuDeviceGetName out:5 5 0",
        )
        self.assertEqual(
            lines[1:],
            [
                "cufftExecC2C(plan=9, idata=0x10, odata=0x20, direction=CUFFT_INVERSE) -> CUFFT_INVALID_PLAN",
                "cudaEventCreateWithFlags(flags=cudaEventBlockingSync|cudaEventDisableTiming|0x100)"
                " -> cudaErrorInvalidValue",
                'cudaGetErrorName(error=cudaErrorMemoryAllocation) -> "cudaErrorMemoryAllocation"',
                "cudaPointerGetAttributes(ptr=0x10) -> cudaSuccess, "
                "*attributes={type=cudaMemoryTypeUnregistered, device=-2, devicePointer=NULL, hostPointer=0x10}",
                'cuDeviceGetName(len=5, dev=0) -> CUDA_SUCCESS, name="wine"',
            ],
        )

    @for_each([("long", "x" * 5000), ("control characters", "\n\x01" * 2500), ("formats", "%n%s" * 100)])
    def test_awkward_string(self, _, string):
        lines = self.trace(f"cufft64 cufftXtSetJITCallback 1 {text(string)} 0 0 0 0", **self.recorder())
        self.assertEqual(len(lines), 2)
        self.assertTrue(lines[1].endswith(") -> CUFFT_SUCCESS") and len(lines[1]) < 900, lines[1])

    @for_each(["stderr", "file"])
    def test_threads_do_not_mix_on(self, where):
        log = self.folder / "log" if where == "file" else None
        output = self.passes("threads", WINECUFFT_TRACE=1, WINECUFFT_LOG=log, **CPU)
        lines = (log.read_text() if log else output.stderr).splitlines()
        whole = r"[0-9a-f]{4,}:trace:\w+:(\S+ uses \S+|\w+\([^():]*\) (\.\.\.|-> \w+(, \*\w+=\w+)?))"
        self.assertEqual([line for line in lines if not re.fullmatch(whole, line)], [])
        self.assertEqual(sum(":cufftExecC2C(" in line for line in lines), 2 * 16 * 20)

    def test_tracing_changes_no_result(self):
        traced = self.passes("numerics", "cufft64", 50, WINECUFFT_TRACE=1, **CPU)
        self.assertEqual(traced.stdout, self.passes("numerics", "cufft64", 50, **CPU).stdout)

    def test_log_is_appended_to(self):
        for _ in range(2):
            output = self.call(PLAN, WINEDEBUG="-all", WINECUFFT_TRACE=1, WINECUFFT_LOG=self.folder / "é 1.log", **CPU)
            self.assertEqual(output.stderr, "")
        self.assertEqual(calls(messages((self.folder / "é 1.log").read_text(), "trace")), PLAN_LINES * 2)

    def test_log_name_holds_host_and_process(self):
        self.call(PLAN, WINEDEBUG="-all", WINECUFFT_LOG=self.folder / "%h-%p-%d%", WINECUFFT_BACKEND="none")
        (log,) = self.folder.iterdir()
        self.assertRegex(log.name, rf"^{re.escape(socket.gethostname())}-\d+-%d%$")
        self.assertIn("WINECUFFT_BACKEND", messages(log.read_text(), "err")[0])

    @for_each([("missing folder", "/missing/log"), ("long name", "/tmp/" + "x" * 4096)])
    def test_log_that_cannot_be_opened(self, _, path):
        output = self.call(PLAN, WINEDEBUG="-all", WINECUFFT_LOG=path, **CPU)
        self.assertEqual(output.results, [0])
        self.assertRegex(output.log("err")[0], "^WINECUFFT_LOG is .* cannot be opened .* that you can write to$")

    def test_full_disk_costs_only_the_log(self):
        self.assertEqual(self.call(PLAN, WINECUFFT_TRACE=1, WINECUFFT_LOG="/dev/full", **CPU).results, [0])

    def test_wrong_trace_setting(self):
        output = self.call("cufft64 cufftCreate out:4", WINEDEBUG="-all", WINECUFFT_TRACE="all", **CPU)
        self.assertEqual(output.results, [0])
        self.assert_one_error(output, 'WINECUFFT_TRACE is "all"', "set it to 0 or 1")


class SanitizedText(Sanitized, Text):
    pass


class Channels(Case):
    def test_one_channel(self):
        output = self.call("cudart64_13 cudaFree 0", PLAN, WINEDEBUG="-all,+cufft", **CPU)
        self.assertEqual(calls(output.log("trace")), PLAN_LINES)
        self.assertNotIn(":cudart:", output.stderr)

    def test_failed_calls_only(self):
        output = self.call(PLAN, "cufft64 cufftDestroy 77", WINEDEBUG="-all,warn+cufft", **CPU)
        self.assertEqual(output.log("warn"), ["cufftDestroy(plan=77) -> CUFFT_INVALID_PLAN"])
        self.assertEqual(output.log("trace"), [])

    def test_polling_is_no_failure(self):
        settings = self.fake_machine("libcudart.so.13") | {"RECORDER_RESULT": 600, "WINEDEBUG": "-all,warn+cudart"}
        self.assertEqual(self.call("cudart64_13 cudaStreamQuery 0", **settings).stderr, "")

    def test_trace_whatever_winedebug_says(self):
        self.assertEqual(calls(self.call(PLAN, WINEDEBUG="-all", WINECUFFT_TRACE=1, **CPU).log("trace")), PLAN_LINES)

    def test_silence(self):
        self.assert_one_error(self.call(PLAN, **self.fake_machine()), "libcufft")
        self.assertEqual(self.call(PLAN, WINEDEBUG="-all", **self.fake_machine()).stderr, "")

    def test_errors_by_default(self):
        self.assert_one_error(self.call(PLAN, WINEDEBUG=None, WINECUFFT_BACKEND="none"), "WINECUFFT_BACKEND")

    def test_wine_adds_its_timestamp(self):
        output = self.call(PLAN, WINEDEBUG="-all,+timestamp,+cufft", **CPU)
        self.assertRegex(output.stderr, r"(?m)^ *\d+\.\d{3}:[0-9a-f]{4}:trace:cufft:cufftPlan1d\(")

    def test_a_crash_can_be_placed(self):
        output = self.launch("call", stdin=f"{PLAN}\ncufft64 cufftGetSize $0 8\n", WINEDEBUG="-all,+cufft", **CPU)
        self.assertEqual(output.log("trace")[-1], "cufftGetSize(plan=1, workSize=0x8) ...")
