"""What run and doctor do for Windows Python. A script stands for Wine, and shows what it would get."""

import json

from support import harness
from support.folders import make_pe, make_prefix, write, write_script
from support.harness import CPU, Case, for_each

AIDS = "_wmi.pyd=d;msvcp140=n,b;ucrtbase=n,b"
WINE = """[ "$1" != --version ] || exec echo wine-$VERSION.0
[ $# = 1 ] || echo "$WINEDLLOVERRIDES"; [ $# = 1 ] || echo "$KMP_AFFINITY"
"""


class Python(Case):
    def setUp(self):
        super().setUp()
        self.home, self.prefix = self.folder / "Py thon", self.folder / "prefix"
        make_prefix(self.prefix)
        (self.prefix / "dosdevices").mkdir()
        (self.prefix / "dosdevices/z:").symlink_to("/")
        for name in ("python.exe", "python312.dll", "ucrtbase.dll", "DLLs/_wmi.pyd", "Scripts/pip.exe", "other.exe"):
            write(self.home / name, make_pe())
        self.settings = {"WINE": write_script(self.folder / "wine", WINE), "WINEPREFIX": self.prefix, "VERSION": 8}
        self.settings |= {"WINEDLLOVERRIDES": "mine=d", "KMP_AFFINITY": None, **CPU}

    def command(self, *arguments, **settings):
        return harness.execute([harness.build / "bin/wine-cufft", *arguments], self.settings | settings)

    def aids(self, *arguments, **settings):
        """The overrides that stand before the user's, and OpenMP's setting."""
        overrides, affinity = self.command("run", *arguments, **settings).stdout.splitlines()
        return overrides.partition("mine=d")[0].rstrip(";"), affinity

    @for_each(["python.exe", "Scripts/pip.exe"])
    def test_it_is_aided_through(self, name):
        self.assertEqual(self.aids(self.home / name), (AIDS, "disabled"))

    def test_through_a_virtual_environment(self):
        home = f"Z:{self.home}".replace("/", "\\")
        write(self.folder / "venv/pyvenv.cfg", f"version = 3.12\r\nhome = {home}\r\n".encode())
        self.assertEqual(self.aids(write(self.folder / "venv/Scripts/python.exe", make_pe())), (AIDS, "disabled"))

    def test_through_mpiexec(self):
        line = [write(self.folder / "mpiexec.exe", make_pe()), "-n", 2, self.home / "python.exe"]
        self.assertEqual(self.aids(*line), (AIDS, "disabled"))

    def test_no_other_program_is(self):
        self.assertEqual(self.aids(self.home / "other.exe"), ("", ""))

    def test_only_what_is_needed_and_can_work(self):
        (self.home / "ucrtbase.dll").unlink()
        self.assertEqual(self.aids(self.home / "python.exe", VERSION=10), ("", "disabled"))

    def test_the_users_choices_win(self):
        with (self.prefix / "user.reg").open("a") as registry:
            registry.write(
                '\n[Software\\\\Wine\\\\AppDefaults\\\\python.exe\\\\DllOverrides] 1\n"*ucrtbase"="builtin"\n'
            )
        self.assertEqual(self.aids(self.home / "python.exe", KMP_AFFINITY="none"), ("_wmi.pyd=d;msvcp140=n,b", "none"))

    def findings(self, *options):
        report = json.loads(self.command("doctor", "--json", *options, self.home / "python.exe").stdout)
        return [finding for finding in report["findings"] if finding["subject"] == "Python"]

    def test_lib_beside_lib(self):
        write(self.home / "Lib/os.py", b"")
        write(self.home / "lib/python3/site-packages/pip.py", b"")
        self.assertEqual(self.findings("--run"), [])
        (self.home / "python312.dll").rename(self.home / "python310.dll")
        ((remedy,),) = (finding["commands"] for finding in self.findings("--run"))
        self.assertIn(remedy, self.command("run", self.home / "python.exe").stderr)
        harness.execute(["bash", "-c", remedy], {})
        self.assertEqual(self.findings("--run"), [])

    def test_numpy_2(self):
        write(self.home / "Lib/site-packages/numpy/_core/_multiarray_umath.cp312-win_amd64.pyd", make_pe())
        self.assertEqual(self.findings("--run"), [])
        self.assertRegex(self.findings()[0]["commands"][0], "wine-cufft run .*python.exe")
        (self.home / "ucrtbase.dll").unlink()
        self.assertEqual([finding["level"] for finding in self.findings("--run")], ["problem"])
