"""The runner, on made-up tests, and the rules for the real ones."""

import ast
import unittest

from support.harness import SOURCE, for_each
from support.outcomes import FAILED, PASSED, SKIPPED, batches_of, run_batch

TESTS = SOURCE / "tests"


def does_nothing(_):
    pass


def raising(error):
    def method(_):
        raise error

    return method


def made_up(**members):
    """A class with test_a and test_b, which pass unless they are given."""
    members = {name: classmethod(member) if name.endswith("Class") else member for name, member in members.items()}
    case_class = type("MadeUp", (unittest.TestCase,), {"test_a": does_nothing, "test_b": does_nothing} | members)
    return unittest.TestLoader().loadTestsFromTestCase(case_class)


def outcomes_of(suite):
    return [outcome for tests in batches_of(suite) for outcome in run_batch(tests, does_nothing)]


class Runner(unittest.TestCase):
    def test_a_class_is_set_up_once(self):
        steps = []
        names = ["setUpClass", "test_a", "test_b", "tearDownClass"]
        outcomes = outcomes_of(made_up(**{name: lambda _, name=name: steps.append(name) for name in names}))
        self.assertEqual((steps, [outcome.verdict for outcome in outcomes]), (names, [PASSED] * 2))

    def test_other_tests_are_shared_out_singly(self):
        self.assertEqual([len(tests) for tests in batches_of(made_up())], [1, 1])

    @for_each(
        [
            ("a failure", "test_a", AssertionError, [FAILED, PASSED]),
            ("an error", "test_b", OSError, [PASSED, FAILED]),
            ("a skip", "test_a", unittest.SkipTest, [SKIPPED, PASSED]),
            ("a skipped class", "setUpClass", unittest.SkipTest, [SKIPPED, SKIPPED]),
            ("a failed set up", "setUpClass", OSError, [FAILED, FAILED]),
            ("a failed tear down", "tearDownClass", OSError, [PASSED, PASSED, FAILED]),
        ]
    )
    def test_counts_and_explains(self, _, method, error, verdicts):
        outcomes = outcomes_of(made_up(**{method: raising(error("the cause"))}))
        self.assertEqual([outcome.verdict for outcome in outcomes], verdicts)
        for outcome in outcomes:
            self.assertEqual("the cause" in outcome.reason, outcome.verdict != PASSED)

    def test_a_test_that_fails_twice_counts_once(self):
        outcomes = outcomes_of(made_up(test_a=raising(OSError()), tearDown=raising(OSError())))
        self.assertEqual([outcome.verdict for outcome in outcomes], [FAILED, FAILED])


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', None) or ''}.{alias.name}" for alias in node.names)


class Layout(unittest.TestCase):
    def test_nothing_imports_a_test(self):
        modules = {path.stem for path in TESTS.rglob("test_*.py")}
        imports = [(path.name, name) for path in TESTS.glob("*/*.py") for name in imported_names(path)]
        self.assertEqual([(user, name) for user, name in imports if modules & set(name.split("."))], [])

    def test_the_folders_hold_only_tests_and_the_runner_finds_them(self):
        """It passes over a folder without __init__.py."""
        for folder in {path.parent for path in TESTS.rglob("test_*.py")}:
            others = [path.name for path in folder.glob("*.py") if not path.name.startswith("test_")]
            self.assertEqual((folder.parent, others), (TESTS, ["__init__.py"]), folder)
