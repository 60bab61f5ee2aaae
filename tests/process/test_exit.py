"""Wine ends a process's other threads wherever they are, and then runs its destructors and ours."""

import shutil

from support import harness
from support.harness import Case, for_each

MUTEX, READING, WRITING, HEAP = range(4)
DEINITIALIZED = UNLOADING = 4
ONE_HEAP = {"GLIBC_TUNABLES": "glibc.malloc.arena_max=1:glibc.malloc.tcache_count=0"}
# What tests/native/locking.c does under these names.
TAKE, HOLD = "nvcuda cuCtxSetCacheConfig", "nvcuda cuCtxSetSharedMemConfig"
AWAIT_HOLDER, WAIT_LONG = "nvcuda cuCtxResetPersistingL2Cache", "nvcuda cuStreamSynchronize 0"
VERSION = "nvcuda cuDriverGetVersion out:4"


class DeadHolder(Case):
    def exit_while_held(self, lock, before=(), after=(), **settings):
        settings |= self.fake_machine("libcuda.so.1", "libcufft.so.12", "libcudart.so.13") | ONE_HEAP
        settings["RECORDER_RESULT"] = 0
        shutil.copy(harness.build / "native/locking.so", self.folder / "root/system/libcuda.so.1")
        holding = [f"1& {HOLD} {lock}", f"0 {AWAIT_HOLDER}", "0 exit"]
        return self.call_on_threads(f"0 {VERSION}", *before, *holding, *(f"0 {line}" for line in after), **settings)

    @for_each(
        [
            ("mutex", MUTEX, MUTEX),
            ("reading", WRITING, READING),
            ("writing", WRITING, WRITING),
            ("writing_after_a_reader", READING, WRITING),
            ("heap", HEAP, HEAP),
        ]
    )
    def test_a_call_fails_that_needs_the_lock_for(self, _, held, wanted):
        output = self.exit_while_held(held, after=[VERSION, f"{TAKE} {wanted}", VERSION])
        self.assertEqual(output.results, [0, 0, 0, DEINITIALIZED, DEINITIALIZED])
        self.assert_one_error(output, TAKE.split()[1], "exiting")

    def test_it_fails_under_the_tools_too(self):
        tools = {"WINECUFFT_TRACE": 1, "WINECUFFT_CHECK": 1, "WINECUFFT_TIMELINE": self.folder / "timeline.json"}
        output = self.exit_while_held(HEAP, after=[f"{TAKE} {HEAP}"], **tools)
        self.assertEqual(output.results, [0, 0, DEINITIALIZED])

    def test_the_runtime_fails_as_it_does_when_it_unloads(self):
        """A thread's first call allocates its thread-local storage."""
        calls = ["cudart64_13 cudaFree 0", f"cudart64_13 cudaGetErrorString= {UNLOADING}"]
        output = self.exit_while_held(HEAP, before=["1 cudart64_13 cudaGetLastError"], after=calls)
        self.assertEqual(output.stdout.splitlines()[-2:], [str(UNLOADING), "the program is exiting"])

    def test_a_long_wait_for_something_else_is_not_cut_short(self):
        output = self.exit_while_held(MUTEX, after=[WAIT_LONG, VERSION])
        self.assertEqual((output.results, output.log("err")), ([0] * 4, []))

    def test_the_checker_needs_no_heap_to_name_a_leak(self):
        """The exiting thread has not been in the DLL, and so has none of its thread-local storage yet."""
        output = self.exit_while_held(HEAP, before=["1 cufft64 cufftCreate out:4"], WINECUFFT_CHECK=1)
        self.assertRegex(output.stderr, r"\[leaked-plan] cufftCreate from call\.exe\+0x\w{1,5}:")


class EndingThread(Case):
    def test_it_is_not_ended_twice(self):
        shutil.copy(harness.build / "native/unix_side.so", self.folder / "libcuda.so.1")
        calls = ["1 nvcuda cuProfilerStart", "0 nvcuda cuProfilerStop"]
        self.assertEqual(self.call_on_threads(*calls, WINECUFFT_LIBRARY_PATH=self.folder).results, [0, 0])
