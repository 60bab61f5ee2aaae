"""What two threads, two contexts or two DLLs must not share, and what they must; calls while the process exits."""

from support.calls import numbers
from support.harness import CPU, Case, Sanitized, for_each
from support.plans import WithSlowPlanner
from support.timelines import load

C2C, C2R, FORWARD, EXEC_FAILED = 0x29, 0x2C, -1, 6
PER_THREAD_STREAM = 2
# Output 0 is the data, and output 1 the plan.
DATA_AND_PLAN = ["0 cudart64_13 cudaMalloc out:8 64", f"0 cufft64 cufftPlan1d out:4 8 {C2C} 1"]
OTHER_THREAD_JOINS = "1 cudart64_13 cudaFree 0"
TRANSFORM = f"cufft64 cufftExecC2C $1 $0 $0 {FORWARD}"


class Registration(Case):
    """Programs for CUDA 10.0 and older do not say when a binary is complete."""

    # What the recording library returns first.
    FIRST, SECOND = 0x0807060504030201, 0x100F0E0D0C0B0A09
    BOTH_BEGIN = ["0 cudart64_100 __cudaRegisterFatBinary 1", "1 cudart64_100 __cudaRegisterFatBinary 2"]

    def calls_after(self, *lines):
        self.call_on_threads(*self.BOTH_BEGIN, *lines, **self.fake_machine("libcudart.so.13", "libcuda.so.1"))
        return [(row[1].split("cuda")[1], numbers(row)[0]) for row in self.recorded()[2:]]

    def test_a_thread_ends_only_its_own_binary(self):
        calls = self.calls_after(
            "1 cudart64_100 cudaGetSymbolSize 0 8",
            f"0 cudart64_100 __cudaRegisterFunction {self.FIRST} 7",
            "0 cudart64_100 cudaGetSymbolSize 0 8",
        )
        second, first = ([("RegisterFatBinaryEnd", it), ("GetSymbolSize", 0)] for it in (self.SECOND, self.FIRST))
        self.assertEqual(calls, [*second, ("RegisterFunction", self.FIRST), *first])

    def test_a_binary_is_ended_before_another_thread_uses_its_kernel(self):
        calls = self.calls_after(
            f"0 cudart64_100 __cudaRegisterFunction {self.FIRST} 7", "1 cudart64_100 cudaFuncSetCacheConfig 7 0"
        )
        self.assertCountEqual(calls[1:3], [("RegisterFatBinaryEnd", handle) for handle in (self.FIRST, self.SECOND)])
        self.assertEqual(calls[3:], [("FuncSetCacheConfig", 7)])


class Tracks(Case):
    def tracks_of(self, *lines):
        path = self.folder / "timeline.json"
        output = self.call_on_threads(*lines, WINECUFFT_TIMELINE=path, **CPU)
        self.assertEqual(set(output.results), {0})
        return [event["tid"] for event in load(path) if event["args"].get("gpu")]

    @for_each([("legacy", 0, 1), ("per thread", PER_THREAD_STREAM, 2)])
    def test_of_the_default_stream(self, _, stream, count):
        setting = f"0 cufft64 cufftSetStream $1 {stream}"
        both = [f"0 {TRANSFORM}", OTHER_THREAD_JOINS, f"1 {TRANSFORM}"]
        tracks = self.tracks_of(*DATA_AND_PLAN, setting, *both, "0 cufft64 cufftDestroy $1")
        self.assertEqual((len(tracks), len(set(tracks))), (2, count))

    def test_of_two_contexts(self):
        lines = ["0 nvcuda cuInit 0"]
        for data, plan in (("$1", "$2"), ("$4", "$5")):
            lines += ["0 nvcuda cuCtxCreate_v2 out:8 0 0", *DATA_AND_PLAN]
            lines += [f"0 cufft64 cufftExecC2C {plan} {data} {data} {FORWARD}", f"0 cufft64 cufftDestroy {plan}"]
        self.assertEqual(len(set(self.tracks_of(*lines))), 2)


class Planner(WithSlowPlanner):
    def test_cufft_and_cufftw_take_turns(self):
        lines = [f"1 cufftw64 fftwf_plan_dft_1d 8 $0 $0 {FORWARD} 64", f"0& {TRANSFORM}", "1 cufftw64 fftwf_execute ^"]
        self.call_on_threads(*DATA_AND_PLAN, *lines, **self.slow_planner(300))
        self.assertEqual(self.recorded(), [["threads"], ["plan"]] * 2)


class SanitizedExit(Sanitized, WithSlowPlanner):
    """At exit nothing is freed, on purpose."""

    NO_LEAK_CHECK = {"ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0"}

    @for_each([("plain", {}), ("cache", {"WINECUFFT_PLAN_CACHE": 64}), ("checker", {"WINECUFFT_CHECK": 1})])
    def test_calls_work_with(self, _, settings):
        again = [f"0 cufft64_80 cufftPlan1d out:4 8 {C2R} 1", "0 cufft64_80 cufftExecC2R $2 $0 $0"]
        ending = ["0 exit", f"0 {TRANSFORM}", "0 cufft64 cufftDestroy $1", *again, "0 cudart64_13 cudaFree $0"]
        path = self.folder / "timeline.json"
        settings = CPU | self.NO_LEAK_CHECK | settings | {"WINECUFFT_TIMELINE": path}
        output = self.call_on_threads(*DATA_AND_PLAN, OTHER_THREAD_JOINS, f"1 {TRANSFORM}", *ending, **settings)
        self.assertEqual(output.results, [0] * 9)
        self.assertEqual(sum(bool(event["args"].get("gpu")) for event in load(path)), 3)
        leaks = ["[leaked-plan]"] if "WINECUFFT_CHECK" in settings else []
        self.assertEqual([line.split()[0] for line in output.log("err")], leaks)

    def test_a_thread_that_died_in_the_planner_is_not_waited_for(self):
        dying = [f"1& {TRANSFORM}", f"0 {self.folder}/planner await_planner"]
        ending = ["0 exit", f"0 {TRANSFORM}", "0 cufft64 cufftDestroy $1", "0 cudart64_13 cudaFree $0"]
        output = self.call_on_threads(*DATA_AND_PLAN, *dying, *ending, **self.slow_planner(10**6), **self.NO_LEAK_CHECK)
        self.assertEqual(output.results, [0, 0, 0, EXEC_FAILED, 0, 0])
