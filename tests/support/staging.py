"""Tests of staged copies, which run on a made-up driver and on a GPU."""

from support.harness import Case, for_each
from support.plans import HIT

STAGED = "this copy was staged through pinned memory"
BUSY = "this copy was left to the driver, since its stream is busy"
PREPARED = "this copy's destination was given its pages beforehand"
LENT = "this copy's destination was given the pages of freed memory"
REUSED = "the memory cache has this memory"
DENSE_PLANS = 24
CUFFTW_COPIES = DENSE_PLANS * 2 * 2  # runs of each, and directions
# Each case of copy_hazards, and how many of its copies are staged.
HAZARDS = {
    "bad_arguments": 0,
    "late_source": 2,
    "capture": 2,
    "resets": 20,
    "growing": 8,
    "contexts": 18,
    "protected_pages": 1,
    "write_watch": 1,
    "kinds_of_memory": 4,
    "idleness": 2,
    "under_loader_lock": 2,
    "loose_series": 0,
}
# Each case of freed_results, and how many of its downloads get old pages. The first two of a program never do.
RESULTS = {
    "by_malloc": 4,
    "aligned": 4,
    "shrinking": 18,
    "part_of_block": 0,
    "partly_touched": 0,
    "read_only_at_end": 10,
    "destroyed_heap": 4,
    "other_heap": 4,
}


def count_staged(output):
    """Whether a small asynchronous upload finds its stream busy is a matter of time, so those count too."""
    return sum(line.startswith((STAGED, BUSY)) for line in output.log("trace"))


class Staging(Case):
    def machine(self, processors=None):
        return {}

    def staged(self, *command, processors=8, **settings):
        on = {"WINECUFFT_STAGE_COPIES": 1, "WINECUFFT_TRACE": 1}
        self.output = self.passes(*command, **self.machine(processors) | on | settings)
        return count_staged(self.output)

    def staged_invisibly(self, *command, **settings):
        plain = self.passes(*command, **self.machine(), WINECUFFT_TRACE=1)
        count = self.staged(*command, **settings)
        self.assertEqual((count_staged(plain), self.output.stdout), (0, plain.stdout))
        self.assertEqual(self.output.log("err"), [])
        return count


class RandomCopies:
    rounds = 12

    def test_all_are_staged_on_one_thread(self):
        self.assertEqual(self.staged("random_copies", 1, 1, 3 * self.rounds), 6 * self.rounds + 1)

    @for_each([2, 3, 16])
    def test_on_processors(self, count):
        self.assertEqual(
            self.staged("random_copies", 10 + count, 1, self.rounds // 3, processors=count), self.rounds // 3 * 2 + 1
        )

    def test_from_four_threads(self):
        self.assertGreater(self.staged_invisibly("random_copies", 2, 4, self.rounds // 3), 3)


class Transforms:
    def test_cufftw(self):
        self.assertEqual(self.staged_invisibly("large_fftw"), CUFFTW_COPIES)

    def test_cufftw_plans_are_reused_on_other_arrays(self):
        plain = self.passes("large_fftw", "again", **self.machine())
        for is_staged in 0, 1:
            self.staged("large_fftw", "again", WINECUFFT_PLAN_CACHE=256, WINECUFFT_STAGE_COPIES=is_staged)
            self.assertEqual((self.output.log("trace").count(HIT), self.output.stdout), (DENSE_PLANS, plain.stdout))


class Hazards:
    def test_cufftw_on_its_own_memory(self):
        self.assertEqual(self.staged_invisibly("large_fftw", "own_memory"), CUFFTW_COPIES)

    def test_a_new_result_of_cufftw_is_prepared_unless_it_has_gaps(self):
        output = self.passes("large_fftw", "new_results", **self.machine(), WINECUFFT_TRACE=1)
        self.assertEqual(output.log("trace").count(PREPARED), 1)
        self.staged("large_fftw", "new_results")
        self.assertEqual(self.output.stdout, output.stdout)

    def test_copies_of_arrays(self):
        self.assertEqual(self.staged_invisibly("array_copies"), (2 + 2 * 5) + 2 * (2 + 2 * 2))

    @for_each([("again", 3), ("busy", 3), ("twice", 2), ("elsewhere", 3), ("reset", 2), ("many", 2)])
    def test_freed_memory_is_like_new(self, case, hits):
        self.passes("freed_memory", case, "large", **self.machine())
        self.staged("freed_memory", case, "large", WINECUFFT_FAST=1)
        self.assertEqual(self.output.log("trace").count(REUSED), hits)

    @for_each([("again", 1), ("busy", 1), ("twice", 1), ("reset", 1), ("loop", 11)])
    def test_a_small_block_waits_for_the_next_free(self, case, hits):
        self.staged("freed_memory", case, WINECUFFT_FAST=1)
        self.assertEqual(self.output.log("trace").count(REUSED), hits)

    def test_the_checker_sees_memory_freed(self):
        self.staged("freed_memory", "loop", WINECUFFT_FAST=1, WINECUFFT_CHECK=1)
        self.assertNotIn(REUSED, self.output.log("trace"))

    @for_each(HAZARDS.items())
    def test_hazard(self, name, count):
        self.assertEqual(self.staged_invisibly("copy_hazards", name), count)

    @for_each([("new", 1), ("used", 0), ("watched", 0), ("with_gaps", 0), ("too_long", 0)])
    def test_pages_are_prepared_by_default_only_if(self, kind, count):
        output = self.passes("fresh_memory", kind, **self.machine(), WINECUFFT_TRACE=1)
        self.assertEqual(output.log("trace").count(PREPARED), count)

    @for_each(RESULTS.items())
    def test_pages_of_freed_results_are_reused(self, case, count):
        output = self.passes("freed_results", case, **self.machine(), WINECUFFT_TRACE=1)
        self.assertEqual(output.log("trace").count(LENT), count)
        # Threads that are starting hold the loader's lock, which can put off our stepping in.
        self.staged("freed_results", case)
        self.assertIn(self.output.log("trace").count(LENT), range(count + 1))

    def test_freed_results_of_several_threads(self):
        self.assertIn(LENT, self.passes("freed_results", "threads", **self.machine(), WINECUFFT_TRACE=1).log("trace"))

    def test_small_freed_results_keep_their_pages(self):
        """Only the first of each size gets new ones, after two large blocks."""
        trace = self.passes("freed_results", "small_blocks", **self.machine(), WINECUFFT_TRACE=1).log("trace")
        self.assertLessEqual(trace.count(PREPARED), 2 + 2)

    def test_small_copies_are_staged_in_a_close_series(self):
        self.assertGreater(self.staged_invisibly("copy_hazards", "close_series"), 0)

    def test_a_held_stream_holds_up_no_other(self):
        """NVIDIA's own copies do wait for one another here."""
        self.assertEqual(self.staged("copy_hazards", "held_stream"), 2)

    def test_an_upload_returns_while_its_stream_is_held(self):
        self.staged_invisibly("copy_hazards", "upload_behind_gate")
        self.assertIn(BUSY, self.output.log("trace"))

    @for_each(["exit_thread", "exit_after_relay"])
    def test_the_process_ends_with_its_last_thread_in(self, case):
        output = self.launch("copy_hazards", case, **self.machine(), WINECUFFT_STAGE_COPIES=1)
        self.assertEqual(output.status, 5, output)

    @for_each(["cudaMalloc", "cuMemAlloc", "cufftPlan1d"])
    def test_kept_memory_counts_as_free_and_gives_way_to(self, function):
        self.passes("kept_memory", function, **self.machine())
        self.assertIn(
            HIT,
            self.passes("kept_memory", function, **self.machine(), WINECUFFT_FAST=1, WINECUFFT_TRACE=1).log("trace"),
        )

    def test_pages_that_another_thread_protects_meanwhile(self):
        self.assertGreater(self.staged("copy_hazards", "protected_meanwhile"), 1)

    def test_exit_while_copying(self):
        for _ in range(5):
            output = self.launch("copy_hazards", "exit_while_copying", **self.machine(), WINECUFFT_STAGE_COPIES=1)
            self.assertEqual(output.status, 42, output)
