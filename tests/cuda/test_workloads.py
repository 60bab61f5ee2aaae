"""The examples and the soak on the cpu backend, and that the benchmarks run."""

import contextlib
import importlib
import io
import sys

from support import harness
from support.harness import CPU, Case
from support.workloads import Workloads


class OnCpu(Workloads, Case):
    backend = CPU


class Benchmarks(Case):
    def test_they_run(self):
        """Their figures are not judged."""
        sys.path.append(str(harness.SOURCE / "tests/bench"))
        suites = importlib.import_module("suites")
        stage = suites.Stage(self.folder, rounds=1, has_gpu=False)
        with contextlib.redirect_stdout(io.StringIO()) as tables:
            suites.loading(stage)
            suites.observers(stage)
        self.assertIn("Native libraries opened: none", tables.getvalue())
        self.assertEqual(len(stage.figures["observers"]["cufftExecC2C"]), 4)

    def test_the_helper_and_its_ideal_give_the_same_bits(self):
        sys.path.append(str(harness.SOURCE / "tests/bench"))
        timing = importlib.import_module("timing")
        stage = timing.Stage(self.folder, rounds=1, has_gpu=False)
        case = timing.Case("helper", {"Wine": "helper 0x69 1 8 8 8 0", "Wine, pinned": "helper 0x69 1 8 8 8 1"})
        stage.compare("helper", {"Wine": CPU}, [case], processors=1)
        self.assertEqual(len(stage.hashes["helper"] - {"0"}), 1)
