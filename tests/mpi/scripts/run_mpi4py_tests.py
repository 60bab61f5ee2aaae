"""Runs mpi4py's own tests on each rank, and notes every verdict at once, so that a crash loses none.

Usage: run_mpi4py_tests.py TESTS RESULTS MODULE...

Each rank appends JSON lines to RESULTS/RANK.lines. The tests that RESULTS/left_out names are not run.
"""

import json
import sys
import unittest
from pathlib import Path

from mpi4py import MPI

tests, results = map(Path, sys.argv[1:3])
lines = (results / f"{MPI.COMM_WORLD.rank}.lines").open("a", buffering=1)


def note(test, verdict, detail=""):
    print(json.dumps([getattr(test, "test_case", test).id(), verdict, detail]), file=lines)


class Result(unittest.TestResult):
    def startTest(self, test):
        note(test, "started")

    def addSuccess(self, test):
        note(test, "passed")

    def addSkip(self, test, reason):
        note(test, "skipped", reason)

    def addError(self, test, err):
        note(test, "failed", self._exc_info_to_string(err, test))
        # The other ranks would wait for this one.
        if MPI.COMM_WORLD.size > 1:
            MPI.COMM_WORLD.Abort(1)

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            self.addError(test, err)


def each_test(suite):
    for item in suite:
        yield from each_test(item) if isinstance(item, unittest.TestSuite) else [item]


# As its own runner does, unless it is asked for a GPU.
sys.modules["cupy"] = None
sys.path.insert(0, str(tests))
left_out = set((results / "left_out").read_text().splitlines())
found = each_test(unittest.defaultTestLoader.loadTestsFromNames(sys.argv[3:]))
unittest.TestSuite(test for test in found if test.id() not in left_out).run(Result())
