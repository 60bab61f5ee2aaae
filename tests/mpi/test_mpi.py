"""msmpi.dll, on the host's Open MPI."""

import struct

from specgen.model import Verdict
from support import harness
from support.harness import CPU, MPI, Case, for_each
from support.jobs import WITH_WINDOWS
from support.own_prefix import OwnPrefix


class Mpi(Case):
    def setUp(self):
        harness.require_mpi()
        super().setUp()

    def assert_all_pass(self, ranks, output):
        self.assertEqual((output.status, output.stdout.count(" checks, 0 failures")), (0, ranks), output)

    def mpirun(self, ranks, *command, **settings):
        return harness.mpirun(ranks, ["--wdir", self.folder, *command], WITH_WINDOWS | settings)

    def run_ranks(self, ranks, *arguments, **settings):
        """On mpirun's terminal, Wine would draw the output with escape codes."""
        piped = ["bash", "-o", "pipefail", "-c", 'wine "$@" | cat', "wine"]
        return self.mpirun(ranks, *piped, harness.build / "windows/mpi.exe", *arguments, **settings)

    @for_each([1, 2, 3, 4])
    def test_on_ranks(self, ranks):
        self.assert_all_pass(ranks, self.run_ranks(ranks))
        self.assertEqual((self.folder / "ranks é.bin").read_bytes(), struct.pack(f"<{ranks}i", *range(ranks)))

    def test_with_wine_straight_under_mpirun(self):
        output = self.mpirun(4, "wine", harness.build / "windows/mpi.exe")
        self.assertEqual((output.status, output.stderr.count("err:msmpi")), (0, 8), output)

    def test_without_mpirun(self):
        command = [harness.LOOPBACK, "wine", harness.build / "windows/mpi.exe"]
        self.assert_all_pass(1, harness.execute(command, WITH_WINDOWS, cwd=self.folder))

    def test_sanitized(self):
        settings = {"LD_LIBRARY_PATH": harness.build / "sanitize", "ASAN_OPTIONS": "detect_leaks=0"}
        self.assert_all_pass(2, self.mpirun(2, harness.build / "sanitize/mpi", **settings))

    @for_each([("our way", None), ("taking signals", "bt")])
    def test_over_ucx(self, _, handling):
        ucx = {"OMPI_MCA_pml": "ucx", "OMPI_MCA_pml_ucx_tls": "any", "OMPI_MCA_pml_ucx_devices": "any"}
        ucx["OMPI_MCA_osc"] = "^pt2pt"  # Open MPI 5 then has only UCX's own windows, which Debian turns off
        if harness.mpirun(2, [harness.build / "linux/alltoall"], ucx).status:
            self.skipTest("this Open MPI cannot use UCX, even for Linux programs")
        self.assert_all_pass(2, self.run_ranks(2, UCX_HANDLE_ERRORS=handling, **ucx))

    def test_trace(self):
        self.assert_all_pass(2, self.run_ranks(2, WINECUFFT_TRACE=1, WINECUFFT_LOG=self.folder / "%p.log"))
        for log in (path.read_text() for path in self.folder.glob("*.log")):
            self.assertIn("MPI_Comm_size(comm=MPI_COMM_WORLD) -> MPI_SUCCESS, *size=2", log)
            self.assertRegex(log, r"MPI_Probe\(source=MPI_ANY_SOURCE, tag=5, .* MPI_TAG=5")
            self.assertRegex(log, r"MPI_Send\(.*datatype=MPI_INT, dest=2, .* -> MPI_ERR_RANK")
        self.assertEqual(len(list(self.folder.glob("*.log"))), 2)

    def test_abort_ends_every_rank(self):
        output = self.run_ranks(2, "abort")
        self.assertEqual((output.status, "checks" in output.stdout), (37, False), output)

    def test_errors_are_fatal_by_default(self):
        output = self.run_ranks(2, "fatal")
        self.assertEqual((output.status != 0, "checks" in output.stdout), (True, False), output)

    @for_each([("spawn", "MPI_Comm_spawn"), ("file", "MPI_Register_datarep")])
    def test_a_refusal_is_fatal_like_any_error(self, argument, function):
        output = self.run_ranks(1, argument)
        self.assertEqual((output.status != 0, "checks" in output.stdout), (True, False), output)
        self.assertIn(f"{function}: not supported", output.stderr)

    def test_the_other_exports_fail_and_say_so(self):
        refused = [f for f in MPI.functions if f.verdict is Verdict.UNSUPPORTED and MPI.returns_status(f)]
        output = self.call(*(f"msmpi {f.name}" + " 0" * len(f.params) for f in refused), "msmpi PMPI_Comm_join 0 0")
        self.assertEqual(set(output.results), {44})
        self.assertEqual([line.split(": not supported: ")[0] for line in output.log("err")], [f.name for f in refused])

    def test_without_open_mpi(self):
        output = self.call("msmpi MPI_Init 0 0", "msmpi MPI_Barrier 0x44000000", **self.fake_machine())
        self.assertEqual(output.results, [15, 15])
        self.assert_one_error(output, "libmpi.so.40", "install Open MPI")

    def test_exports_are_microsofts(self):
        lines = (harness.SOURCE / "tests/data/msmpi.names").read_text().splitlines()
        ours = self.launch("exports", "msmpi.dll").rows[0][2:]
        self.assertEqual({line for line in lines if not line.startswith("#")} - set(ours), set())


class Command(OwnPrefix):
    has_few_dlls = True

    def test_run_under_mpirun(self):
        harness.require_mpi()
        self.bundle("msmpi.dll")
        command = [harness.build / "bin/wine-cufft", "run", self.program("distributed")]
        output = harness.mpirun(2, command, self.settings | CPU)
        self.assertEqual((output.status, output.stdout.count(": right\n")), (0, 12), output)
        self.assertNotIn("\x1b", output.stdout)

    def test_installed_only_on_request(self):
        harness.require_mpi()
        for options, is_there in (([], False), (["--mpi"], True), ([], True)):
            self.command("install", *options)
            self.assertEqual((self.system32 / "msmpi.dll").exists(), is_there)
