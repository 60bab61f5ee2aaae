"""Runs tests, and says how each ended and what it cost."""

import dataclasses
import itertools
import os
import unittest

PASSED, FAILED, SKIPPED = "passed", "failed", "skipped"


@dataclasses.dataclass(frozen=True)
class Outcome:
    name: str
    verdict: str
    reason: str
    seconds: float
    cpu_seconds: float  # without Wine's server, and processes that nobody waited for


def flattened(suite):
    for test in suite:
        yield from flattened(test) if isinstance(test, unittest.TestSuite) else [test]


def has_class_fixture(case_class):
    bases = [base for base in case_class.__mro__ if base is not unittest.TestCase]
    return any(name in vars(base) for base in bases for name in ("setUpClass", "tearDownClass"))


def batches_of(suite):
    """The lists of tests that one job must run together, so that a class is set up once."""
    for case_class, group in itertools.groupby(flattened(suite), type):
        tests = list(group)
        yield from [tests] if has_class_fixture(case_class) else ([test] for test in tests)


class Listener(unittest.TestResult):
    def __init__(self, tell):
        super().__init__()
        self.tell, self.clock = tell, os.times()

    def take_outcome(self, name):
        """Of all that has happened since the last one."""
        before, self.clock = self.clock, os.times()
        problems = [text for _, text in self.errors + self.failures]
        problems += ["it was expected to fail" for _ in self.unexpectedSuccesses]
        excuses = [reason for _, reason in self.skipped]
        self.errors, self.failures, self.unexpectedSuccesses, self.skipped = [], [], [], []
        verdict = FAILED if problems else SKIPPED if excuses else PASSED
        seconds, cpu_seconds = self.clock.elapsed - before.elapsed, sum(self.clock[:4]) - sum(before[:4])
        return Outcome(name, verdict, "\n".join(problems or excuses), seconds, cpu_seconds)

    def stopTest(self, test):
        super().stopTest(test)
        self.tell(self.take_outcome(test.id()))


def run_batch(tests, show):
    """Returns an outcome for each test, even if its class could not be set up. Each is shown as it comes."""
    outcomes = []

    def tell(outcome):
        outcomes.append(outcome)
        show(outcome)

    listener = unittest.TestSuite(tests).run(Listener(tell))
    of_the_class = listener.take_outcome(tests[0].id().rpartition(".")[0] + ".tearDownClass")
    if not outcomes:
        for test in tests:
            tell(dataclasses.replace(of_the_class, name=test.id()))
    elif of_the_class.verdict == FAILED:
        tell(of_the_class)
    return outcomes
