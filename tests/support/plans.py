"""The plan cache, planning again, and a planner that takes its time."""

from support import harness
from support.harness import CPU, Case

HIT = "the plan cache has this plan"
CONTEXT = "cudart64_13 cudaFree 0"
REPLANNING = [
    ("8.0", "cufft64_80", {}),
    ("10.1 to 11.8", "cufft64_10", {}),
    ("a cache", "cufft64_80", {"WINECUFFT_PLAN_CACHE": 256}),
    ("the checker", "cufft64_10", {"WINECUFFT_CHECK": 1}),
]


def assert_invisible(case, seed, size, **settings):
    plain = case.passes("sequence", seed, 400, **settings)
    cached = case.passes("sequence", seed, 400, WINECUFFT_PLAN_CACHE=size, WINECUFFT_TRACE=1, **settings)
    for line, other in zip(plain.stdout.splitlines(), cached.stdout.splitlines(), strict=True):
        case.assertEqual(line, other)
    case.assertGreater(cached.log("trace").count(HIT), 50)
    case.assertIn("gave 13,", plain.stdout)


class WithSlowPlanner(Case):
    def slow_planner(self, milliseconds):
        for name in ("libfftw3f_threads.so.3", "libfftw3_threads.so.3", "planner.so"):
            (self.folder / name).symlink_to(harness.build / "native/slow_fftw.so")
        settings = {"SLOW_FFTW_MILLISECONDS": milliseconds, "RECORDER_LOG": self.folder / "recorded"}
        return CPU | settings | {"WINECUFFT_LIBRARY_PATH": self.folder}
