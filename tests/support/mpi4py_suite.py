"""mpi4py's own tests, on its Windows wheel."""

import json
import tempfile
from pathlib import Path

from support import harness
from support.downloads import downloaded
from support.jobs import WITH_WINDOWS
from support.windows_python import OnPython

SCRIPT = harness.SOURCE / "tests/mpi/scripts/run_mpi4py_tests.py"
# From the best. A test that has only started has ended or hung its process.
VERDICTS = ["passed", "skipped", "started", "failed"]


def read_verdicts(folder):
    """Each test's worst on any rank, with its details."""
    worst = {}
    for path in folder.glob("*.lines"):
        own = {}
        for name, verdict, detail in map(json.loads, path.read_text().splitlines()):
            if own.get(name, [None])[0] != "failed":
                own[name] = verdict, detail
        for name, outcome in own.items():
            worst[name] = max(worst.get(name, outcome), outcome, key=lambda each: VERDICTS.index(each[0]))
    return worst


class Mpi4pySuite(OnPython):
    packages = ["mpi4py", "cpu-packages"]

    def setUp(self):
        harness.require_mpi()
        self.tests = downloaded("mpi4py-tests")
        super().setUp()
        self.settings |= WITH_WINDOWS | {"PYTHONDONTWRITEBYTECODE": 1}

    def on_ranks(self, count):
        mpiexec = ["mpiexec", "-timeout", harness.TIMEOUT - 30, "-n", count]
        return [self.release / "bin/wine-cufft", "run", *mpiexec]

    def verdicts(self, launcher, modules, left_out=(), **settings):
        """After a crash, it goes on with the next test."""
        known = {}
        while True:
            results = Path(tempfile.mkdtemp(dir=self.folder))
            (results / "left_out").write_text("\n".join([*left_out, *known]))
            command = [harness.LOOPBACK, *launcher, self.python, SCRIPT, self.tests, results, *modules]
            output = harness.execute(command, self.settings | settings, cwd=results)
            new = read_verdicts(results)
            if not output.status:
                return known | new
            explains = any(verdict in ("started", "failed") for verdict, _ in new.values())
            self.assertTrue(explains and new.keys() - known.keys(), f"{modules}: {output}")
            known |= new
