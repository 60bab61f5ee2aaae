"""Staged copies, on a made-up driver whose streams really run late. test_gpu_staging.py has the same on a GPU."""

import json
import os

from support import harness
from support.harness import CPU, Sanitized, for_each, ints
from support.plans import CONTEXT, HIT
from support.staging import (
    CUFFTW_COPIES,
    LENT,
    PREPARED,
    STAGED,
    Hazards,
    RandomCopies,
    Staging,
    Transforms,
    count_staged,
)
from support.timelines import command, load

MIB = 1 << 20


class OnSlowGpu(Staging):
    def machine(self, processors=8):
        if not (folder := self.folder / "libraries").exists():
            folder.mkdir()
            for soname in ("libcuda.so.1", "libcudart.so.13", "libcufft.so.12", "libcufftw.so.12"):
                (folder / soname).symlink_to(harness.build / "native/slow_gpu.so")
        settings = {"WINECUFFT_LIBRARY_PATH": folder, "RECORDER_LOG": self.folder / "recorded"}
        faked = {"LD_PRELOAD": harness.build / "native/processors.so", "FAKE_PROCESSORS": processors}
        return settings | (faked if processors else {})


class UnderWine(RandomCopies, Transforms, Hazards, OnSlowGpu):
    rounds = 30

    def test_the_model_holds_on_the_cpu_backend(self):
        self.assertEqual(self.staged("random_copies", 3, 2, 10, **CPU), 0)

    @for_each([("resets", 8, 6), ("contexts", 8, 48), ("growing", 64, 32), ("growing on two", 2, 4)])
    def test_pinned_memory_is_bounded_in(self, name, processors, mebibytes):
        self.staged("copy_hazards", name.split()[0], processors=processors)
        self.assertEqual(max(int(row[0]) for row in self.recorded()), mebibytes * MIB)

    @for_each([(1, None), (2, 2), (64, 16)])
    def test_threads_on_processors(self, processors, threads):
        self.staged("copy_hazards", "write_watch", processors=processors)
        lines = [line for line in self.output.log("trace") if line.startswith(STAGED)]
        self.assertEqual(lines, [f"{STAGED}, on {threads} threads"] if threads else [])

    @for_each([("a", 3), ("a/b", 3), (".", 3), ("other", 8)])
    def test_a_quota_on_the_group(self, group, threads):
        files = {"proc/self/cgroup": "1:cpu:/other\n0::/a/b\n", "sys/fs/cgroup/a/b/cpu.max": "max 100000\n"}
        for name, text in (files | {f"sys/fs/cgroup/{group}/cpu.max": "350000 100000\n"}).items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        self.staged("copy_hazards", "write_watch", FAKE_GROUPS=self.folder)
        self.assertIn(f"{STAGED}, on {threads} threads", self.output.log("trace"))

    def test_a_process_that_is_held_to_one_processor(self):
        command = ["taskset", "-c", min(os.sched_getaffinity(0)), "wine", harness.build / "windows/copy_hazards.exe"]
        output = harness.execute([*command, "resets"], self.machine(None) | {"WINECUFFT_FAST": 1, "WINECUFFT_TRACE": 1})
        self.assertEqual((output.status, count_staged(output), self.recorded()), (0, 0, []))

    @for_each(["pinned copy:23", "cuEventRecord:23", "cuEventQuery:23", "cuEventSynchronize:11"])
    def test_the_native_call_does_it_after_a_failed(self, failure):
        self.assertLess(self.staged("random_copies", 4, 1, 8, SLOW_GPU_FAILS=failure), 17)

    @for_each(["cuMemHostRegister_v2:1", "cuEventCreate:3"])
    def test_one_line_tells_of_a_failed(self, failure):
        self.assertEqual(self.staged("copy_hazards", "resets", SLOW_GPU_FAILS=failure), 0)
        self.assert_one_error(self.output, "copies are not staged")

    @for_each(["cuMemAlloc_v2:3", "cuEventRecord:23"])
    def test_cufftw_gives_the_same_after_a_failed(self, failure):
        self.assertIn(self.staged_invisibly("large_fftw", SLOW_GPU_FAILS=failure), range(1, CUFFTW_COPIES))

    def test_a_failed_download_leaves_no_old_bytes(self):
        failing = {"SLOW_GPU_FAILS": "pageable copy:5", "WINECUFFT_TRACE": 1}
        trace = self.passes("freed_results", "failing", **self.machine(), **failing).log("trace")
        (failed,) = (index for index, line in enumerate(trace) if "cudaErrorUnknown" in line)
        self.assertEqual(trace[failed - 1], LENT)

    def test_pages_that_cannot_be_moved_are_dropped(self):
        settings = self.machine() | {"LD_PRELOAD": harness.build / "native/failing_mremap.so", "WINECUFFT_TRACE": 1}
        self.assertEqual(self.passes("freed_results", "by_malloc", **settings).log("trace").count(PREPARED), 6)

    def test_small_copies_are_left_to_the_driver_on_few_processors(self):
        self.assertEqual(self.staged("copy_hazards", "close_series", processors=4), 0)

    def test_a_ring_that_cannot_grow_serves_smaller_copies(self):
        self.assertEqual(self.staged("copy_hazards", "growing", SLOW_GPU_FAILS="cuMemHostRegister_v2:2"), 4)
        self.assert_one_error(self.output, "would not pin 10 MiB")


class UnderAddressSanitizer(Sanitized, RandomCopies, OnSlowGpu):
    def test_cufftw_frees_its_device_memory(self):
        """All but the byte by which the context is watched."""
        self.assertEqual(self.staged("large_fftw", SLOW_GPU_LEAKS=self.folder / "leaks"), CUFFTW_COPIES)
        self.assertEqual((self.folder / "leaks").read_text(), "1")


class UnderThreadSanitizer(RandomCopies, OnSlowGpu):
    rounds = 6

    @staticmethod
    def launch(program, *arguments, **settings):
        folder = harness.build / "sanitize_threads"
        return harness.execute([folder / program, *arguments], settings | {"LD_LIBRARY_PATH": folder})

    def test_no_thread_is_at_work_after_a_failure(self):
        self.assertLess(self.staged("random_copies", 5, 1, 8, SLOW_GPU_FAILS="cuEventRecord:9"), 17)


class Fast(OnSlowGpu):
    CYCLE = ["cufft64 cufftPlan1d out:4 64 0x29 1", "cufft64 cufftDestroy $0", "cufft64 cufftPlan1d out:4 64 0x29 1"]

    @for_each([("alone", {}, 2, 1), ("no staging", {"STAGE_COPIES": 0}, 0, 1), ("no cache", {"PLAN_CACHE": 0}, 2, 0)])
    def test_setting(self, _, others, staged, hits):
        settings = {f"WINECUFFT_{name}": value for name, value in (others | {"FAST": 1, "TRACE": 1}).items()}
        copying = self.passes("copy_hazards", "late_source", **self.machine(), **settings)
        planning = self.call(CONTEXT, *self.CYCLE, **CPU, **settings)
        self.assertEqual((count_staged(copying), planning.log("trace").count(HIT)), (staged, hits))

    def test_a_kept_plan_is_found_by_what_its_arrays_hold(self):
        lines = []
        for index, points in enumerate((64, 32, 64), 2):
            lines += [f"cufftPlanMany out:4 1 {ints(points)} 0 1 0 0 1 0 0x29 1", f"cufftDestroy ${index}"]
        lines.append("cufftPlanMany out:4 2 0x1a0000000000 0 1 0 0 1 0 0x29 1")  # which the library refuses unread
        lines = [f"cufft64 {line}" for line in lines]
        output = self.call(
            "cudart64_13 cudaMemGetInfo out:8 out:8", *lines, **self.machine(), WINECUFFT_FAST=1, WINECUFFT_TRACE=1
        )
        self.assertEqual((output.results[1:], output.log("trace").count(HIT)), ([0] * 6 + [16], 1))

    @for_each(["CHECK", "PLAN_CACHE"])
    def test_no_transform_overtakes_its_planning_with(self, setting):
        lines = "cudart64_13 cudaMalloc out:8 512", self.CYCLE[0], "cufft64 cufftExecC2C $1 $0 $0 -1"
        self.assertEqual(self.call(*lines, **self.machine(), **{f"WINECUFFT_{setting}": 1}).results, [0, 0, 0])

    def report(self, path):
        return json.loads(command("report", "--json", path).stdout)

    def test_the_advice_can_be_followed(self):
        run = [harness.build / "bin/wine-cufft", "run", "--trace", "--timeline"]
        program = [harness.build / "windows/copy_hazards.exe", "resets"]
        harness.execute([*run, self.folder / "slow", *program], self.machine())
        notes = [event["args"] for event in load(self.folder / "slow") if event["name"] == "pageable"]
        seen = [(note["uploaded"], note["downloaded"], note["threads"]) for note in notes]
        self.assertEqual(seen, [(6 * MIB, 0, 8), (0, 6 * MIB, 8)] * 10)
        self.assertGreater(self.report(self.folder / "slow")["fast_would_save"]["copies_ms"], 0)
        self.assertEqual(
            count_staged(harness.execute([*run, self.folder / "fast", "--fast", *program], self.machine())), 20
        )
        self.assertEqual(self.report(self.folder / "fast")["fast_would_save"], {"copies_ms": 0, "planning_ms": 0})

    def test_cufftw_is_noted(self):
        self.passes("large_fftw", **self.machine(), WINECUFFT_TIMELINE=self.folder / "slow")
        notes = [event["args"] for event in load(self.folder / "slow") if event["name"] == "pageable"]
        self.assertEqual((len(notes), notes[0]["downloaded"]), (CUFFTW_COPIES / 2, 512 * 1030 * 8))

    def report_on(self, *events):
        start = {"ph": "M", "name": "wine-cufft", "args": {"version": 1}}
        common = {"cat": "cufft64.dll", "pid": 1, "tid": 1, "ts": 0}
        (path := self.folder / "made up").write_text(
            "[\n" + "".join(f"{json.dumps(common | event)},\n" for event in (start, *events))
        )
        return self.report(path)

    def copies(self, threads, *milliseconds, direction="uploaded"):
        for time in milliseconds:
            note = {"uploaded": 0, "downloaded": 0, direction: 1 << 28, "nanoseconds": time * 10**6, "threads": threads}
            yield {"ph": "i", "name": "pageable", "args": note}
            yield {"ph": "X", "name": "cudaMemcpy", "dur": time * 1000, "args": {}}

    def plan(self, handle, milliseconds):
        arguments = {"nx": 64, "type": "CUFFT_C2C", "batch": 1, "*plan": handle}
        return {"ph": "X", "name": "cufftPlan1d", "dur": milliseconds * 1000, "args": arguments}

    def test_estimate(self):
        """The first plan, a second one beside it, and a copy's wait for the GPU are not saved."""
        destroy = {"ph": "X", "name": "cufftDestroy", "dur": 50000, "args": {"plan": 1}}
        report = self.report_on(self.plan(1, 300), self.plan(2, 4), destroy, self.plan(3, 6), *self.copies(2, 40, 100))
        self.assertEqual(report["fast_would_save"], {"copies_ms": 40, "planning_ms": 6})
        text = (
            "'wine-cufft run --fast' would save about 46 of the 500 ms in calls: 40 ms in copies of pageable memory, "
        )
        self.assertEqual(report["advice"], [{"id": "fast", "text": text + "and 6 ms in making plans again."}])

    def test_each_direction_has_its_speed(self):
        report = self.report_on(*self.copies(16, 60, 70), *self.copies(16, 30, direction="downloaded"))
        self.assertEqual(report["fast_would_save"]["copies_ms"], (60 + 60 + 30) * 4 / 5)

    @for_each([("short", 1, 8), ("small share", 10000, 200), ("damaged", 1, 0)])
    def test_no_advice_if_the_saving_is(self, _, planning, copying):
        self.assertEqual(self.report_on(self.plan(1, planning), *self.copies(8, copying))["advice"], [])
