"""The starter does not show: each way of starting a program gives what plain Wine gives."""

import os
import pty
import re
import shutil
import signal
import subprocess
import termios
import time
from concurrent.futures import ThreadPoolExecutor

from support import harness
from support.harness import for_each
from support.own_prefix import OwnPrefix

SUBSYSTEMS = ("behaviour", "behaviour_gui")
# The arguments, and the status under plain Wine where all its releases agree.
BEHAVIOURS = [
    ("return 7", 7),
    ("return 256", None),
    ("return 0xc0000005", 5),
    ("terminate 9", 9),
    ("exit-thread 5", 5),
    ("abort", 3),
    ("fault 8", None),
    ("overflow", None),
    ("library-exit 0", 0),
    ("library-exit 3", 3),
    (f"library-signal {signal.SIGKILL:d}", -signal.SIGKILL),
    (f"library-signal {signal.SIGABRT:d}", None),
    ("MPI_Abort 7", 7),
    ("start", 0),
    ("join-job", 0),
    ("leave-child", 0),
    ("debugger", 0),
    ("handler", 0),
]
SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGKILL", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGPIPE", "SIGWINCH"]


class Starter(OwnPrefix):
    has_few_dlls = True

    def setUp(self):
        super().setUp()
        shutil.copy(harness.build / "native/unix_side.so", self.folder / "libcuda.so.1")
        for dll in (harness.build / "lib").glob("[nm][vs][cm]*.dll"):  # nvcuda and msmpi, for plain Wine
            shutil.copy(dll, self.app)
        self.settings |= {"WINECUFFT_BACKEND": "cuda", "WINECUFFT_LIBRARY_PATH": self.folder}
        self.settings["XDG_DATA_HOME"] = harness.prefixes / "data"

    def compare(self, observe, arguments):
        """Returns what plain Wine gave for the console program."""
        command, results = self.release / "bin/wine-cufft", []
        ways = {
            "wine": ["wine"],
            "run": [command, "run"],
            "wrap": [command, "wrap", "wine"],
            "starter": ["wine", harness.build / "lib/wine-cufft-run.exe"],
        }
        for name in SUBSYSTEMS:
            program = self.program(name)
            with ThreadPoolExecutor(len(ways)) as pool:
                lines = ([*way, program, *arguments.split()] for way in ways.values())
                seen = dict(zip(ways, pool.map(observe, lines), strict=True))
            self.assertEqual(seen, dict.fromkeys(ways, seen["wine"]), name)
            results.append(seen["wine"])
        return results[0]

    def start(self, line, **streams):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        environment = harness.environment(self.settings)
        child = subprocess.Popen(line, env=environment, cwd=self.folder, start_new_session=True, **(pipes | streams))
        self.addCleanup(child.kill)
        return child

    def finish(self, child):
        output = child.communicate(timeout=harness.TIMEOUT)[0]
        return child.returncode, output

    @for_each(BEHAVIOURS)
    def test_behaviour(self, arguments, expected):
        if "MPI" in arguments and not (self.app / "msmpi.dll").exists():
            self.skipTest("it needs Open MPI")
        status, _ = self.compare(lambda line: self.finish(self.start(line)), arguments)
        self.assertNotIn(status, (98, 99))
        self.assertEqual(status, status if expected is None else expected)

    def test_on_a_terminal(self):
        def observe(line):
            terminal, device = pty.openpty()
            termios.tcsetwinsize(device, (33, 99))
            with open(terminal, "rb", 0), open(device, "wb", 0):
                return self.finish(self.start(["setsid", "--ctty", "--wait", *line], stdin=device, stderr=device))

        self.assertRegex(self.compare(observe, "start")[1], rb"99 columns\s+streams 2 ")

    def signalled(self, line, send, number):
        child = self.start(line)
        self.assertEqual(child.stdout.readline().strip(), b"ready")
        send(child.pid, number)
        time.sleep(0.4)  # for the signal to take effect, and for a second one to show
        return self.finish(child)

    @for_each(SIGNALS)
    def test_signal(self, name):
        self.compare(lambda line: self.signalled(line, os.kill, signal.Signals[name]), "wait")

    @for_each([("process", os.kill), ("group", os.killpg)])
    def test_a_handled_interrupt_for_the(self, _, send):
        status, output = self.compare(lambda line: self.signalled(line, send, signal.SIGINT), "wait 1")
        self.assertEqual((status, re.findall(rb"event \d", output)), (6, [b"event 0"]))

    def test_wine_is_started_once_while_its_services_run(self):
        wine = self.folder / "wine"
        wine.write_text('#!/bin/sh\necho started >>starts\nexec wine "$@"\n')
        wine.chmod(0o755)
        self.command("run", self.program("behaviour"), "return", "7", status=7, WINE=wine)
        self.assertEqual((self.folder / "starts").read_text(), "started\n")

    def leave_services_of_a_killed_server(self):
        program = shutil.copy(shutil.which("cat"), self.folder / "services.exe")
        left = subprocess.Popen([program], stdin=subprocess.PIPE, cwd=self.system32.parent)
        self.addCleanup(left.communicate)

    def test_a_pipe_does_not_wait_for_wines_services(self):
        prefix = {"WINEPREFIX": self.prefix}
        self.leave_services_of_a_killed_server()
        self.addCleanup(harness.wine_tool, "wine", "wineboot", **prefix)
        harness.wine_tool("wineserver", "-k", **prefix)
        harness.wine_tool("wineserver", "-w", **prefix)
        harness.wine_tool("wineserver", "-p", **prefix)
        self.command("run", self.program("behaviour"), "return", "7", status=7)
