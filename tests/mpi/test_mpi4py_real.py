"""All of mpi4py's own tests, beside Microsoft's DLL on one rank."""

from support.downloads import downloaded
from support.mpi4py_suite import Mpi4pySuite

IN_UCX = "Open MPI 4.1 crashes in its UCX windows when regions are attached in some orders, for Linux programs too"
IN_SHARED_MEMORY = "Open MPI 4.1 crashes in a compare-and-swap over shared memory, for Linux programs too"
# By the count of ranks. These are not run.
SHORTFALLS = {
    1: {
        "test_win.TestWinCreateDynamicSelf.testAttachDetach": IN_UCX,
        "test_win.TestWinCreateDynamicWorld.testAttachDetach": IN_UCX,
    },
    2: {
        "test_win.TestWinCreateDynamicSelf.testAttachDetach": IN_UCX,
        "test_rma.TestRMAWorld.testCompareAndSwap": IN_SHARED_MEMORY,
        "test_dynproc.TestDPM.testJoin": "MPI_Comm_join is refused; on one rank the test is skipped",
    },
}


def passes(verdicts):
    return {name for name, (verdict, _) in verdicts.items() if verdict == "passed"}


class Whole(Mpi4pySuite):
    starts_first = True

    def each_module(self, launcher, left_out=(), **settings):
        modules = sorted(path.stem for path in self.tests.glob("test_*.py"))
        results = (self.verdicts(launcher, [module], left_out, **settings) for module in modules)
        return {name: outcome for of_module in results for name, outcome in of_module.items()}

    def test_what_passes_with_microsofts_dll_passes_with_ours(self):
        expected = passes(self.each_module(["wine"], MSMPI_BIN=f"Z:{downloaded('microsoft-mpi')}/Library/bin"))
        self.assertGreater(len(expected), 1000)
        problems = {}
        for count, listed in SHORTFALLS.items():
            ours = self.each_module(self.on_ranks(count), listed)
            broken = {name for name, (verdict, _) in ours.items() if verdict in ("started", "failed")}
            problems |= {(count, name): ours.get(name) for name in broken | (expected - passes(ours) - listed.keys())}
            shared = len(expected & passes(ours))
            print(f"mpi4py on {count} ranks: {len(passes(ours))} pass, with {shared} of Microsoft's {len(expected)}")
            self.assertLess(len(listed), len(expected) / 100)
        self.assertEqual(problems, {})
