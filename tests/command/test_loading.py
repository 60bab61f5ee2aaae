"""Which DLL a program gets: in a prefix of its own, as install, run and uninstall leave it."""

import shutil
import subprocess

from support import harness
from support.folders import snapshot, write
from support.harness import for_each
from support.own_prefix import WAYS, OwnPrefix


class Loading(OwnPrefix):
    has_few_dlls = True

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
            shutil.copytree(self.release / part, download / part, symlinks=True)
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
