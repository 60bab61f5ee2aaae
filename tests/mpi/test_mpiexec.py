"""Starting programs as on Windows: alone, and with mpiexec."""

import os
import signal
import struct
import subprocess
from pathlib import Path

from support import harness
from support.downloads import downloaded
from support.folders import write
from support.harness import for_each
from support.jobs import Job, ranks_in

# Only its headers, which are all that Wine asks for: the machine, the kind, the alignments and the sizes.
EMPTY_32_BIT_PROGRAM = struct.pack(
    "<2s58xI4sH14xHHH30xII16xII", b"MZ", 64, b"PE", 0x14C, 224, 0x102, 0x10B, 0x1000, 0x200, 0x1000, 0x200
).ljust(0x200, b"\0")


class Starting(Job):
    has_few_dlls = True

    def start(self, *arguments, status=0, stdin="", **settings):
        output = harness.execute([harness.LOOPBACK, self.cli, *arguments], self.settings | settings, stdin, self.app)
        self.assertEqual(output.status, status, output)
        return output

    def mpiexec(self, *arguments, **options):
        return self.start("run", "mpiexec", *arguments, **options)

    def batch(self, *lines, **options):
        return self.start(
            "run", write(self.app / "go.bat", "".join(f"@{line}\r\n" for line in lines).encode()), **options
        )

    def bundle_mpiexec(self, maker):
        """A program that is no launcher, under that name."""
        write(self.app / "bin/MPIexec.exe", Path(self.rank_program).read_bytes() + f"{maker} MPI".encode("utf-16le"))


class Alone(Starting):
    def test_it_is_one_rank(self):
        self.assertEqual([rank[:2] for rank in ranks_in(self.start("run", self.rank_program).stdout)], [(0, 1)])

    def folder_of_the_dll(self, *options):
        """Of the one that a program gets if it looks as Python does."""
        found = self.start("run", *options, self.program("searching"), "default-dirs", "msmpi.dll").stdout
        return Path(found.strip().partition("Z:")[2].replace("\\", "/")).resolve().parent

    def test_it_needs_no_option(self):
        self.assertEqual(self.folder_of_the_dll(), self.release / "lib")

    def test_microsofts_dll_stays_until_it_is_not_wanted(self):
        self.bundle("msmpi.dll")
        self.assertEqual(self.folder_of_the_dll().parent, self.app.parent)
        self.assertEqual(self.folder_of_the_dll("--mpi"), self.release / "lib")


class Mpiexec(Starting):
    def test_from_a_batch_file(self):
        self.bundle("msmpi.dll")
        (self.app / "work").mkdir()
        self.batch(
            "set FIRST=from the batch file",
            "set SECOND=",
            "set PATH=%CD%;%PATH%",
            "cd work",
            "mpiexec -n 3 mpi_rank fail >output",
            "exit /b %ERRORLEVEL%",
            status=42,
            SECOND="from Linux",
        )
        ranks = ranks_in((self.app / "work/output").read_text())
        self.assertEqual([rank[:2] for rank in ranks], [(0, 3), (1, 3), (2, 3)])
        expected = (f"Z:{self.app}/work".replace("/", "\\"), "from the batch file", "(none)")
        self.assertEqual({rank[4:7] for rank in ranks}, {expected})

    @for_each([("Microsoft", 2), ("Intel(R)", 1)])
    def test_bundled_by(self, maker, count):
        self.bundle_mpiexec(maker)
        self.assertEqual(len(ranks_in(self.batch(r"bin\mpiexec -n 2 mpi_rank.exe").stdout)), count)

    def test_installed_for_plain_wine(self):
        self.command("install", "--mpi")
        command = [harness.LOOPBACK, "wine", "mpiexec", "-n", 2, self.rank_program]
        output = harness.execute(command, self.settings | {"PATH": f"{self.cli.parent}:{os.environ['PATH']}"})
        self.assertEqual([rank.count for rank in ranks_in(output.stdout)], [2, 2], output)
        self.command("uninstall")
        self.assertFalse((self.system32 / "mpiexec.exe").exists())

    def test_under_wrap(self):
        output = self.start("wrap", "wine", "mpiexec", "-n", 2, "mpi_rank", XDG_DATA_HOME=self.folder / "data")
        self.assertEqual([rank.count for rank in ranks_in(output.stdout)], [2, 2])

    def require_sections(self):
        if harness.mpirun(1, ["true", ":", "-n", 1, "true"], {}).status:
            self.skipTest("this Open MPI cannot start several programs, even Linux's")

    def test_the_status_of_a_short_job_is_never_lost(self):
        write(self.folder / "path/mpirun", b"#!/bin/sh\nexit 7\n").chmod(0o755)
        for _ in range(40):
            self.mpiexec("a", status=7, PATH=f"{self.folder}/path:{os.environ['PATH']}")

    def test_a_crash_of_mpirun_is_named(self):
        write(self.folder / "path/mpirun", b"#!/bin/sh\nulimit -c 0; kill -SEGV $$\n").chmod(0o755)
        output = self.mpiexec("a", status=1, PATH=f"{self.folder}/path:{os.environ['PATH']}")
        self.assertIn("mpirun has crashed", output.stderr)

    def test_sections_and_text(self):
        self.require_sections()
        texts = ["read", "", "two words", 'a"b\\"', "end\\ \\", "$(x); `y` %PATH% é€", "--mca", "-n", "*", "a,%41"]
        first = ["-GENV", "FIRST", texts[5], "/np", 1, "-env", "SECOND", ":", "mpi_rank.exe", *texts]
        second = [
            "-n",
            1,
            "-wdir",
            "%SystemRoot%",
            "-path",
            f"C:\\none;Z:{self.app}",
            "-env",
            "FIRST",
            "own",
            "mpi_rank",
        ]
        one, other = ranks_in(self.mpiexec(*first, ":", *second, stdin="typed\n").stdout)
        self.assertEqual(one[5:], (texts[5], ":", [*texts, "typed"]))
        self.assertEqual((*other[:3], *other[4:]), (1, 2, 1, "C:\\windows", "own", "(none)", []))

    def test_config_file_and_labelled_lines(self):
        self.require_sections()
        text = '# two sections\r\n-lines -n 1 \\\r\n  mpi_rank "a b" # the first\r\n\r\n-cores 3 mpi_rank\r\n'
        write(self.app / "job é.txt", text.encode("utf-16"))
        lines = sorted(self.mpiexec("-configfile", "job é.txt").stdout.splitlines())
        self.assertEqual([line[:8] for line in lines], ["[0]0|3|0", "[1]1|3|1", "[2]2|3|1"])
        self.assertTrue(lines[0].endswith("|a b"), lines)

    def test_placement(self):
        """Without mpirun, whose command line is all that counts here."""
        write(self.app / "hosts", b"\xef\xbb\xbf# name and slots\r\none 2\r\n\r\n two\t3# large\nthree")
        sections = "-gmachinefile hosts -n 1 a : b : -n 7 c : -hosts 2 10.0.0.1 four 4 d : -host five e"
        write(self.folder / "path/mpirun", b'#!/bin/sh\necho "$@"\n').chmod(0o755)
        path = f"{self.folder}/path:{os.environ['PATH']}"
        words = self.mpiexec("-d", "-logfile", "log", "-a", "-timeout", 9, *sections.split(), PATH=path).stdout.split()
        values = {key: [words[i + 1] for i, word in enumerate(words[:-1]) if word == key] for key in words}
        self.assertEqual(values["-n"], ["1", "5", "7", "5", "1"])
        hosts = ["one", "one,two,two,two,three", "one,one,two,two,two,three,one", "10.0.0.1" + ",four" * 4, "five"]
        self.assertEqual(values["--host"], hosts)
        self.assertEqual((values["--timeout"], values["--bind-to"]), (["9"], ["core:overload-allowed"]))
        self.assertEqual((self.app / "log").read_text().split()[2:], words)

    def test_mistakes_are_named(self):
        write(self.app / "slots", b"one\ntwo slots=4\n")
        write(self.app / "old.exe", EMPTY_32_BIT_PROGRAM)
        mistakes = {
            "-priority 1 a": "the option -priority is not supported",
            "-n 0 a": "-n needs a positive number, and not '0'",
            "-n 2": "a program is missing",
            "-env NAME": "-env lacks a value",
            "-host -oProxyCommand a": "'-oProxyCommand' is not the name of a host",
            "-hosts 1 one 2,0x3 a": "masks of processors are not supported",
            "-machinefile none a": "cannot read none",
            "-machinefile slots a": "slots:2: only a number of ranks may follow the host's name, and not 'slots=4'",
            "-n 1 old": "old is 32-bit",
            "-n 1 absent": "has no program absent",
            "-n 1 -wdir C:\\absent mpi_rank": "has no folder C:\\absent",
        }
        output = self.batch(
            *(f"mpiexec {line}\r\n@if not errorlevel 1 echo success" for line in mistakes), "mpiexec -help"
        )
        self.assertEqual(("success" in output.stdout, "Usage: mpiexec" in output.stdout), (False, True), output)
        for message in mistakes.values():
            self.assertIn(message, output.stderr)

    @for_each([("an interrupt", signal.SIGINT), ("a kill", signal.SIGKILL)])
    def test_the_ranks_end_with_the_command_at(self, _, number):
        command = [harness.LOOPBACK, self.cli, "run", "mpiexec", "-n", "2", self.rank_program, "stay"]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=harness.environment(self.settings), **streams) as job:
            self.addCleanup(job.kill)
            self.assertEqual(len(ranks_in((job.stdout.readline() + job.stdout.readline()).decode())), 2)
            job.send_signal(number)
            self.assertNotEqual(job.wait(harness.MPI_TIMEOUT), 0)
        self.assert_nothing_is_left()

    def test_the_real_mpiexec_is_replaced(self):
        launcher = downloaded("microsoft-mpi") / "Library/bin/mpiexec.exe"
        self.assertEqual(
            [rank.count for rank in ranks_in(self.start("run", launcher, "-n", 2, "mpi_rank").stdout)], [2, 2]
        )
