"""wine-cufft run and its starter: every way of loading is served, and the program behaves as under plain Wine."""

import json
import os
import pty
import shutil
import signal
import subprocess
import time
from pathlib import Path

from support import harness
from support.downloads import nvidia_dll
from support.folders import PLACEHOLDER, snapshot, write
from support.harness import CPU, for_each
from support.own_prefix import OwnPrefix, small_release

SEARCHES = ["system32", "default-dirs", "set-default", "path"]


def placeholder():
    """A real DLL with Wine's mark and without the driver's functions, as Proton has."""
    vendor = (harness.build / "windows/vendor.dll").read_bytes()
    return vendor[:64] + PLACEHOLDER[64:96] + vendor[96:].replace(b"cuInit", b"cuNone")


class Run(OwnPrefix):
    def test_arguments_and_status_pass_through(self):
        arguments = ["42", "two words", "", 'a"b\\', "é", "--trace", "--help"]
        output = self.command("run", self.program("arguments"), *arguments, status=42)
        self.assertEqual(output.stdout.splitlines(), arguments)

    def test_options(self):
        options = ["--trace", "--check", "--backend", "cpu", "--timeline", "t.json", "--log=t.log"]
        self.command("run", *options, self.program("loading_import"), WINECUFFT_BACKEND=None)
        self.assertIn("cufftPlan1d(nx=64", (self.folder / "t.log").read_text())
        self.assertIn("err:cufft:", (self.folder / "t.log").read_text())
        self.assertTrue(json.loads(self.command("report", "--json", "t.json").stdout))

    def test_its_own_failures(self):
        self.assertIn("cuda or cpu", self.command("run", "--backend", "gpu", "a.exe", status=125).stderr)
        self.assertIn("no program", self.command("run", "./none.exe", status=127).stderr)
        self.assertIn("no wine", self.command("run", "a.exe", status=125, PATH="/none").stderr)

    def test_a_name_without_a_folder(self):
        self.assertIn("no program dmeo.exe", self.command("run", "dmeo.exe", status=127).stderr)
        self.program("arguments")
        write(self.app / "script.bat", b"@exit /b 6\r\n")
        self.command("run", "arguments", "5", status=5, WINEPATH=f"Z:{self.app}")
        self.command("run", "script", status=6, WINEPATH=f"Z:{self.app}")
        self.command("run", "cmd", "/c", "exit", "7", status=7)

    @for_each([("another project's", True), ("a placeholder", False)])
    def test_nvcuda_that_is(self, _, stays):
        vendor = (harness.build / "windows/vendor.dll").read_bytes()
        driver = write(self.system32 / "nvcuda.dll", vendor if stays else placeholder())
        self.addCleanup(driver.unlink)
        command = [harness.build / "bin/wine-cufft", "run", self.program("call")]
        output = harness.execute(command, self.settings, "nvcuda cufftDestroy\n" if stays else "nvcuda cuInit 0\n")
        self.assertEqual(output.results, [99 if stays else 0], output)

    def test_one_folder_serves_all_but_mpi(self):
        listed = self.command("run", "cmd", "/c", "echo %WINE_CUFFT_SERVED_FOLDERS%").stdout.strip().split(":")
        self.assertEqual({folder.rpartition("/")[2] for folder in listed} - {"msmpi"}, {"usual"})

    def test_nvidias_own_driver_gives_way(self):
        """Like its runtime, which stands in for it here, it names NVIDIA as its maker."""
        driver = write(self.app / "nvcuda.dll", nvidia_dll("12.9").read_bytes().replace(b"cudaFree\0", b"cuInit\0\0\0"))
        line = [self.program("call")], self.settings, "nvcuda cuDeviceGetCount out:4\nnvcuda cuInit 0\n"
        self.assertEqual(harness.execute([harness.build / "bin/wine-cufft", "run", *line[0]], *line[1:]).results[1], 0)
        self.command("install", "--app", self.app)
        self.assertTrue(driver.with_name("nvcuda.dll.before-wine-cufft").exists())
        self.assertEqual(harness.execute(["wine", *line[0]], *line[1:]).results[1], 0)

    @for_each(["--timeline", "--log"])
    def test_a_program_is_not_taken_for_the_file_of(self, option):
        demo = Path(self.program("demo"))
        victims = [demo, write(self.app / "tool", b"#!/bin/sh\n"), write(self.app / "input.dat", b"\1\0\2")]
        before = snapshot(self.app)
        for victim in victims:
            self.assertIn("name a new file", self.command("run", option, victim, demo, status=125).stderr)
            setting = {f"WINECUFFT_{option[2:].upper()}": victim}
            self.assert_one_error(self.call("cufft64 cufftGetVersion out:4", **setting, **CPU), "name a new file")
        self.assertEqual(snapshot(self.app), before)

    def test_a_timeline_is_not_added_to_other_text(self):
        notes = write(self.folder / "input.json", b"[1, 2]")
        self.assertIn("other than a timeline", self.command("run", "--timeline", notes, "a.exe", status=125).stderr)

    @for_each(["--time t.json", "--check-d", "--back=cpu", "--stage"])
    def test_no_option_is_guessed_from(self, words):
        error = self.command("run", *words.split(), "a.exe", status=125).stderr
        self.assertIn(f"has no option '{words.split()[0]}'", error)

    def test_an_option_is_no_value(self):
        self.assertIn("lacks its value", self.command("run", "--log", "--trace", "a.exe", status=125).stderr)

    def test_long_paths(self):
        self.app = self.folder.joinpath(*["a long name " * 16 + "of a folder"] * 12)
        self.app.mkdir(parents=True)
        outputs = ["--log", self.app / "log", "--timeline", self.app / "t.json", "--save-folder", self.app / "saved"]
        self.command("run", "--trace", "--save", "1", *outputs, self.program("loading_import"))
        self.assertIn("cufftExecC2C", (self.app / "log").read_text())
        (saved,) = (self.app / "saved").rglob("*input*.npy")
        self.assertIn(str(saved.parent.parent), (self.app / "t.json").read_text())
        self.assertTrue(json.loads(self.command("report", "--json", self.app / "t.json").stdout))

    def test_config_reaches_a_running_wine(self):
        self.addCleanup(self.command, "config", "--unset", "BACKEND", "LOG")
        self.command("config", "BACKEND=cpu", 'LOG=é "😀".log', "TRACE=", WINECUFFT_BACKEND=None)
        self.assertEqual(self.command("config", "LOG").stdout, f'{self.folder}/é "😀".log\n')
        output = self.command("run", "--trace", self.program("loading_import"), WINECUFFT_BACKEND=None)
        self.assertEqual(output.stdout, "ours ")
        self.assertIn("cufftExecC2C", (self.folder / 'é "😀".log').read_text())

    def test_config_will_not_race_a_launcher(self):
        self.addCleanup(write(self.prefix / "bottle.yml").unlink)
        self.assertIn("Bottles is running", self.command("config", "TRACE=1", status=1).stderr)


class Searches(OwnPrefix):
    def assert_ours(self, output, name):
        verdict, path = output.stdout.strip().split(" ", 1)
        self.assertEqual(verdict, "opens", output)
        self.assertEqual(Path(path[2:].replace("\\", "/")).resolve(), harness.build / "lib" / name)

    @for_each(SEARCHES)
    def test_by(self, way):
        before = set(self.system32.rglob("*"))
        for name in ("nvcuda.dll", "cufft64_11.dll"):
            self.assert_ours(self.command("run", self.program("searching"), way, name), name)
        self.assertEqual(set(self.system32.rglob("*")), before)

    @for_each(["placeholder", "empty", "cut short", "text", "dangling link"])
    def test_past_a_file_that_is(self, kind):
        vendor = (harness.build / "windows/vendor.dll").read_bytes()
        contents = {"placeholder": placeholder(), "cut short": vendor[: vendor.index(b"cuInit") + 10]}
        for name in ("nvcuda.dll", "cufft64_11.dll"):
            path = self.system32 / name
            self.addCleanup(path.unlink)
            if kind == "dangling link":
                path.symlink_to("/none")
            else:
                write(path, (contents | {"empty": b"", "text": b"not found\n" * 20})[kind])
        for way in SEARCHES:
            self.assert_ours(self.command("run", self.program("searching"), way, "nvcuda.dll"), "nvcuda.dll")
        self.assertEqual(self.command("run", self.program("loading_import")).stdout, "ours ")

    def test_other_dlls_stay_out_of_a_restricted_search(self):
        self.bundle("other.dll")
        self.assertIn("opens", self.command("run", self.program("searching"), "default-dirs", "other.dll").stdout)
        output = self.command("run", self.program("searching"), "system32", "other.dll", status=1)
        self.assertEqual(output.stdout, "error 126\n")

    def test_in_a_grandchild_without_an_environment(self):
        output = self.command("run", self.program("searching"), "child", "child", "system32", "nvcuda.dll")
        self.assert_ours(output, "nvcuda.dll")

    def test_through_a_batch_file(self):
        self.program("searching")
        script = write(self.app / "start me.bat", b'@"%~dp0searching" system32 %1\r\n@exit /b 7\r\n')
        self.assert_ours(self.command("run", script, "nvcuda.dll", status=7), "nvcuda.dll")

    def test_a_program_on_the_path(self):
        self.program("searching")
        output = self.command("run", "searching", "system32", "nvcuda.dll", WINEPATH=f"Z:{self.app}")
        self.assert_ours(output, "nvcuda.dll")

    def test_in_a_winelib_program(self):
        output = self.command("run", harness.build / "windows/searching.exe.so", "system32", "nvcuda.dll")
        self.assert_ours(output, "nvcuda.dll")

    def test_from_a_folder_with_any_name(self):
        download = self.folder / "d\u00e9j\u00e0 \u4e0b\u8f7d"
        for part in ("bin", "lib"):
            shutil.copytree(small_release() / part, download / part, symlinks=True)
        arguments = ["run", self.program("searching"), "child", "system32", "nvcuda.dll"]
        self.command(*arguments, program=download / "bin/wine-cufft")

    def test_the_file_name_opens_without_a_drive_for_it(self):
        drive, self.app = self.prefix / "dosdevices/z:", self.prefix / "drive_c"
        self.addCleanup(drive.symlink_to, "/")
        drive.unlink()
        self.addCleanup(os.remove, self.program("searching"))
        self.assertRegex(self.command("run", "C:\\searching.exe", "system32", "nvcuda.dll").stdout, r"^opens .*unix")

    def test_the_program_keeps_its_own_imports(self):
        self.assertEqual(self.command("run", self.program("searching"), "imports").stdout, "KERNEL32.dll\n")

    def test_our_own_loading_survives_set_default_dll_directories(self):
        for name in ("cudart64_13.dll", "nvcuda.dll"):
            shutil.copy(harness.build / "lib" / name, self.folder)
        restrict = "kernel32 SetDefaultDllDirectories 0x800"
        lines = ["cudart64_13 &cudaFree", restrict, "cudart64_13 cudaMalloc out:8 64", ""]
        output = harness.execute(["wine", self.program("call")], self.settings, "\n".join(lines), self.folder)
        self.assertEqual(output.results[1:], [1, 0], output)


class Signals(OwnPrefix):
    def start(self, *arguments, **streams):
        command = [harness.build / "bin/wine-cufft", "run", self.program("waiting"), *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        child = subprocess.Popen(
            command, env=harness.environment(self.settings), start_new_session=True, text=True, **(pipes | streams)
        )
        self.addCleanup(child.communicate, timeout=harness.TIMEOUT)
        self.addCleanup(child.kill)
        self.assertEqual(child.stdout.readline(), "ready\n")
        return child

    def program_pid(self, child):
        children = Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text().split()
        return next(int(pid) for pid in children if Path(f"/proc/{pid}/comm").read_text() == "waiting.exe\n")

    def finish(self, child):
        """After long enough for a second interrupt to arrive."""
        time.sleep(0.5)
        child.stdin.close()
        child.stdin = None
        return child.wait(harness.TIMEOUT)

    def test_streams(self):
        self.assertEqual(self.start().communicate("a line\n"), ("", "a line\n"))

    @for_each([("process", os.kill), ("group", os.killpg)])
    def test_an_interrupt_arrives_once_when_sent_to_the(self, _, send):
        child = self.start()
        for _ in range(2):
            send(child.pid, signal.SIGINT)
            self.assertEqual(child.stdout.readline(), "interrupted\n")
            time.sleep(0.3)
        self.assertEqual(self.finish(child), 2)

    def test_ctrl_c_on_a_terminal(self):
        terminal, device = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, device)
        child = self.start(stderr=device, preexec_fn=lambda: os.close(os.open(os.ttyname(device), os.O_RDWR)))
        os.write(terminal, b"\x03")
        self.assertEqual(child.stdout.readline(), "interrupted\n")
        self.assertEqual(self.finish(child), 1)

    @for_each(["SIGTERM", "SIGKILL"])
    def test_the_program_goes_with_the_command_at(self, name):
        child = self.start()
        child.send_signal(getattr(signal, name))
        self.assertEqual(child.stdout.read(), "")  # it ends only when the program has gone
        self.assertEqual(child.wait(), -getattr(signal, name))

    @for_each(["SIGTERM", "SIGKILL"])
    def test_the_command_dies_as_the_program_did_at(self, name):
        child = self.start()
        os.kill(self.program_pid(child), getattr(signal, name))
        self.assertEqual(child.wait(harness.TIMEOUT), -getattr(signal, name))
