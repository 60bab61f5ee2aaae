"""Which DLL a program gets: in a prefix of its own, as install, run and uninstall leave it."""

import shutil
import subprocess

import harness
from folders import snapshot, write
from harness import CPU, Case, for_each

WAYS = ["import", "delay", "name", "path"]


class OwnPrefix(Case):
    """The prefix has none of our DLLs when a test begins."""

    def setUp(self):
        super().setUp()
        self.prefix = harness.bare_prefix()
        self.system32 = self.prefix / "drive_c/windows/system32"
        self.settings = {"WINEPREFIX": self.prefix, **CPU}
        self.app = self.folder / "Program Files/café"
        self.app.mkdir(parents=True)
        self.addCleanup(self.command, "uninstall")

    def command(self, *arguments, status=0, program=None, **settings):
        command = [program or harness.build / "bin/wine-cufft", *arguments]
        output = harness.execute(command, self.settings | settings, cwd=self.folder)
        self.assertEqual(output.status, status, output)
        return output

    def program(self, name):
        return shutil.copy(harness.build / f"windows/{name}.exe", self.app)

    def bundle(self, name="CUFFT64_11.dll"):
        return write(self.app / name, (harness.build / "windows/vendor.dll").read_bytes())

    def command_line(self, way, has_vendor=False):
        if has_vendor:
            self.bundle("bin/cufft64_11.dll" if way == "path" else "CUFFT64_11.dll")
        path = self.app / "bin/cufft64_11.dll" if has_vendor else r"C:\windows\system32\cufft64_11.dll"
        return [
            self.program("loading_by_hand" if way in ("name", "path") else f"loading_{way}"),
            path if way == "path" else "cufft64_11",
        ]

    def whose(self, command_line):
        return set(harness.execute(["wine", *command_line], self.settings).stdout.split())


class Loading(OwnPrefix):
    @for_each(WAYS)
    def test_installed_by(self, way):
        self.command("install")
        self.assertEqual(self.whose(self.command_line(way)), {"ours"})

    @for_each(WAYS)
    def test_past_a_vendor_dll_by(self, way):
        command_line = self.command_line(way, has_vendor=True)
        before = snapshot(self.app)
        self.assertEqual(set(self.command("run", *command_line).stdout.split()), {"ours"})
        self.command("install")
        self.assertEqual(self.whose(command_line), {"vendor"})
        self.assertEqual(set(self.command("run", *command_line).stdout.split()), {"ours"})
        self.assertEqual(snapshot(self.app), before)
        self.command("install", "--app", self.app)
        self.assertEqual(self.whose(command_line), {"ours"})
        self.command("uninstall", "--app", self.app)
        self.assertEqual(snapshot(self.app), before)

    @for_each(WAYS[:3])
    def test_run_with_nothing_installed_by(self, way):
        self.assertEqual(set(self.command("run", *self.command_line(way)).stdout.split()), {"ours"})

    def test_a_folders_name_is_no_pattern(self):
        self.folder = self.app / "100%pure %h"
        self.folder.mkdir()
        self.command("run", "--trace", "--log", "%p.log", self.program("demo"))
        self.assertRegex(next(self.folder.glob("*.log")).name, r"^\d+\.log$")

    def test_an_override_in_the_way(self):
        key = ["wine", "reg", "add", r"HKCU\Software\Wine\DllOverrides", "/v", "*cufft64_11", "/f"]
        harness.execute([*key, "/d", ""], self.settings)
        self.addCleanup(harness.execute, [*key[:2], "delete", *key[3:]], self.settings)
        command_line = self.command_line("import", has_vendor=True)
        self.assertEqual(self.command("run", *command_line).stdout, "ours ")
        self.command("install", "--app", self.app)
        self.assertEqual(self.whose(command_line), {"ours"})
        self.assertIn('*cufft64_11 from "builtin,native" to ""', self.command("uninstall").stdout)

    def test_in_a_sandbox_without_the_download(self):
        if (
            not shutil.which("bwrap")
            or subprocess.run(["bwrap", "--dev-bind", "/", "/", "true"], check=False).returncode
        ):
            self.skipTest("bubblewrap is missing, or may not run here")
        download, prefix = self.folder / "download", self.folder / "prefix"
        for part in ("bin", "lib"):
            shutil.copytree(harness.build / part, download / part, symlinks=True)
        settings = {"WINEPREFIX": prefix, "WINECUFFT_BACKEND": None, "WINECUFFT_LIBRARY_PATH": None}
        self.command("install", program=download / "bin/wine-cufft", **settings)
        self.app = prefix / "drive_c/app"
        self.bundle("cufft64.dll")
        demo = self.program("demo")
        self.command("install", "--app", self.app, program=download / "bin/wine-cufft", **settings)
        harness.execute(["wineserver", "-w"], settings)
        fftw = sorted(harness.fftw_folder().glob("libfftw3*.so.3"))
        for library in fftw:
            write(prefix / "libraries" / library.name, library.read_bytes())
        stored = ["BACKEND=cpu", f"LIBRARY_PATH={prefix}/libraries"]
        self.command("config", *stored, program=download / "bin/wine-cufft", **settings)
        shutil.rmtree(download)

        system = [
            word
            for path in ("/usr", "/lib", "/lib64", "/bin", "/etc", "/opt")
            for word in ("--ro-bind-try", path, path)
        ]
        sandbox = ["bwrap", *system, "--dev", "/dev", "--ro-bind", "/proc", "/proc", "--tmpfs", "/tmp"]
        sandbox += [word for library in fftw for word in ("--ro-bind", "/dev/null", library.resolve())]
        sandbox += [
            word
            for library in fftw
            if library.parts[1] == "lib"
            for word in ("--ro-bind", "/dev/null", library.parent / library.resolve().name)
        ]
        sandbox += ["--bind", prefix, prefix, "--chdir", self.app, "--unshare-net"]
        script = (
            'mkdir -m 700 "/tmp/$(cat "$WINEPREFIX/wineserver")"; wine "$0"; status=$?; wineserver -k; exit $status'
        )
        output = harness.execute([*sandbox, "sh", "-c", script, demo], settings)
        self.assertEqual(output.status, 0, output)
        self.assertIn("cpu backend", output.stdout)
