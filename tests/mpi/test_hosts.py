"""Ranks on two hosts, each with its own prefix, over TCP."""

import functools
import json
import os
import signal
import subprocess

from support import harness
from support.downloads import downloaded
from support.folders import write
from support.harness import SOURCE, for_each
from support.jobs import Job, processes_with, ranks_in
from support.timelines import load

TWO_HOSTS = SOURCE / "tests/mpi/two_hosts"
FIRST, SECOND = "10.77.0.1", "10.77.0.2"


@functools.cache
def hosts_problem():
    return harness.execute([TWO_HOSTS, "none", "true"], {}).stderr.strip()


class TwoHosts(Job):
    def setUp(self):
        if problem := hosts_problem():
            self.skipTest(problem)
        super().setUp()
        self.second_prefix = harness.prefixes / "installed"
        self.settings |= {"OMPI_MCA_btl": "self,tcp", "WINECUFFT_BACKEND": None, "MPIEXEC_TIMEOUT": harness.MPI_TIMEOUT}

    def on_first(self, *command, **settings):
        return harness.execute([TWO_HOSTS, self.second_prefix, *command], self.settings | settings, cwd=self.app)

    def mpiexec(self, *arguments):
        return [self.cli, "run", "mpiexec", "-hosts", "2", FIRST, SECOND, *arguments]

    def report(self):
        return json.loads(self.command("report", "--json", *self.app.glob("job-*.json")).stdout)

    def test_the_example_under_mpirun(self):
        mpirun = ["mpirun", "--timeout", harness.MPI_TIMEOUT, "--bind-to", "none", "-n", 3, "--map-by", "seq"]
        mpirun += ["--host", f"{FIRST},{SECOND},{SECOND}"]
        rank = [self.cli, "run", "--backend", "cpu", "--timeline", "job-%h.json", self.program("distributed")]
        output = self.on_first(*mpirun, *rank)
        self.assertEqual((output.status, output.stdout.count(": right\n")), (0, 12), output)
        report = self.report()
        ranks = [(row["rank"], row["host"], row["end"]) for row in report["ranks"]]
        self.assertEqual(ranks, [(0, "first", "finalized"), (1, "second", "finalized"), (2, "second", "finalized")])
        self.assertTrue(all(0 < row["mpi_ms"] < row["total_ms"] for row in report["ranks"]), report["ranks"])
        self.assertEqual((bool(report["plans"]), report["leaked_plans"]), (True, []))

    def test_mpiexec_passes_settings_on(self):
        self.command("config", f"TIMELINE={self.app}/job-%h.json")
        self.addCleanup(self.command, "config", "--unset", "TIMELINE")
        write(self.app / "hosts", f"{SECOND}\r\n{FIRST}\r\n".encode())
        mpiexec = ["mpiexec", "-machinefile", "hosts", "-genvlist", "FIRST", "-env", "SECOND", "%é", "mpi_rank", "idle"]
        output = self.on_first(self.cli, "run", "--trace", "--log", "%h.log", *mpiexec, FIRST="a b")
        ranks = [(rank.host, rank.first, rank.second) for rank in ranks_in(output.stdout)]
        self.assertEqual((output.status, ranks), (0, [("second", "a b", "%é"), ("first", "a b", "%é")]), output)
        for host in ("first", "second"):
            self.assertIn("MPI_Finalize() -> MPI_SUCCESS", (self.app / f"{host}.log").read_text())
            self.assertEqual(
                [event["args"]["host"] for event in load(self.app / f"job-{host}.json") if event["name"] == "rank"],
                [host],
            )
        idle = self.report()["ranks"][1]
        self.assertGreater(idle["total_ms"] - idle["mpi_ms"], 390)

    def test_a_transpose_with_mpi4py(self):
        path = ";".join(f"Z:{downloaded(name)}" for name in ("mpi4py", "cpu-packages"))
        python = [downloaded("python") / "python.exe", "-B", SOURCE / "tests/mpi/scripts/transpose.py"]
        output = self.on_first(*self.mpiexec("-env", "PYTHONPATH", path, *python), PYTHONHOME=None)
        self.assertEqual((output.status, output.stdout.split()), (0, ["first", "second", "right"]), output)

    def test_a_crash_ends_the_job(self):
        """With the debugger that Wine would start for a user."""
        output = self.on_first(*self.mpiexec("mpi_rank", "crash"), WINEDLLOVERRIDES="mscoree,mshtml=d")
        self.assertEqual((output.status, len(ranks_in(output.stdout))), (0xC0000005 % 256, 2), output)

    @for_each([("the program", False), ("its starter", True)])
    def test_the_job_ends_when_someone_kills(self, _, is_starter):
        command = [TWO_HOSTS, self.second_prefix, *self.mpiexec(self.rank_program, "stay")]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=harness.environment(self.settings), **streams) as job:
            self.assertEqual(len(ranks_in(job.stdout.readline() + job.stdout.readline())), 2)
            of_the_rank = processes_with(f"WINEPREFIX={self.second_prefix}", "OMPI_COMM_WORLD_RANK=1")
            word = "--job" if is_starter else "mpi_rank.exe"
            os.kill(min(pid for pid, line in of_the_rank.items() if word in line), signal.SIGKILL)
            errors = job.communicate(timeout=harness.TIMEOUT)[1]
        self.assertEqual(job.returncode, 128 + signal.SIGKILL, errors)
