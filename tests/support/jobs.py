"""MPI jobs of the program mpi_rank."""

import contextlib
import time
from collections import namedtuple
from pathlib import Path

from support import harness
from support.own_prefix import OwnPrefix

# As a user has it: with Open MPI's own choice for one-sided communication, and with none of our defaults made for us.
WITH_WINDOWS = harness.ON_THIS_HOST | {"OMPI_MCA_osc": None, "OMPI_MCA_ess_singleton_isolated": None}
# Other tests run at the same time.
WITH_WINDOWS |= {"OMPI_MCA_mpi_yield_when_idle": 1}
Rank = namedtuple("Rank", "number count section host folder first second arguments")


def ranks_in(text):
    rows = (line.split("|") for line in text.splitlines() if line.count("|") >= 6)
    return sorted(Rank(*map(int, row[:3]), *row[3:7], row[7:]) for row in rows)


def processes_with(*variables):
    """The command lines, by their ids, of the processes that have all these entries in their environment."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if {variable.encode() for variable in variables} <= set((folder / "environ").read_bytes().split(b"\0")):
                found[int(folder.name)] = (folder / "cmdline").read_bytes().decode(errors="replace")
    return found


class Job(OwnPrefix):
    def setUp(self):
        harness.require_mpi()
        super().setUp()
        self.settings |= WITH_WINDOWS | {"TEST_FOLDER": self.folder}
        self.mark = f"TEST_FOLDER={self.folder}"
        self.cli = self.release / "bin/wine-cufft"
        self.rank_program = self.program("mpi_rank")

    def assert_nothing_is_left(self):
        deadline = time.monotonic() + harness.MPI_TIMEOUT
        while processes_with(self.mark) and time.monotonic() < deadline:
            time.sleep(0.1)
        self.assertEqual(processes_with(self.mark), {})
