"""wine-cufft install, uninstall, status and config, on made-up prefixes. None of this may start Wine."""

import itertools
import json
import os
import shutil
import subprocess
import time

from support import harness
from support.folders import (
    OTHER_DRIVER,
    PLACEHOLDER,
    USER_REG,
    VENDOR,
    make_pe,
    make_prefix,
    make_release,
    our_dll,
    snapshot,
    write,
)
from support.harness import Case, for_each

KEPT = ".before-wine-cufft"

DRIVER = make_pe(strings=b"cuInit")


class Made(Case):
    wrapper = ()

    def setUp(self):
        super().setUp()
        self.program = make_release(self.folder / "release")
        write(self.folder / "path/wine", b'#!/bin/sh\ntouch "$0 was started"\nexit 1\n').chmod(0o755)
        self.addCleanup(lambda: self.assertFalse((self.folder / "path/wine was started").exists()))
        self.home = self.folder / "home of Zoë"
        self.prefix, self.app = self.home / ".wine", self.home / 'Jeux/l\'été "1"'
        self.populate()

    def populate(self):
        shutil.rmtree(self.home, ignore_errors=True)
        self.system32 = make_prefix(self.prefix)
        (self.system32 / "nvcuda.dll").symlink_to(write(self.home / "Proton/nvcuda.dll", PLACEHOLDER))
        write(self.app / "CUFFT64_11.DLL").chmod(0o444)
        write(self.app / "plugins/x64/cufft64.dll", VENDOR + b" other")
        write(self.app / "msmpi.dll")
        self.before = snapshot(self.home)

    def run_command(self, *arguments, **settings):
        usual = {"HOME": self.home, "WINEPREFIX": None, "PATH": f"{self.folder}/path:{os.environ['PATH']}"}
        usual |= {"XDG_DATA_HOME": None, "WINECUFFT_LIBRARY_PATH": None, "ASAN_OPTIONS": "verify_asan_link_order=0"}
        return harness.execute([*self.wrapper, self.program, *arguments], usual | settings, cwd=self.home)

    def command(self, *arguments, status=0, **settings):
        output = self.run_command(*arguments, **settings)
        self.assertEqual(output.status, status, output)
        return output.stdout + output.stderr

    def assert_installed(self, edition=1):
        for path in (self.system32 / "nvcuda.dll", self.system32 / "cufft64.dll", self.app / "CUFFT64_11.DLL"):
            self.assertEqual(path.read_bytes(), our_dll(path.name.lower(), edition))
        self.command("status")

    def assert_undone(self, *options):
        self.command("uninstall", *options)
        self.assertEqual(snapshot(self.home), self.before)


class Install(Made):
    def test_and_undo(self):
        self.assertIn("is not installed", self.command("status", status=3))
        self.command("install", "--app", self.app)
        self.assert_installed()
        self.assertEqual((self.app / "plugins/x64/cufft64.dll").read_bytes(), our_dll("cufft64.dll"))
        self.assertEqual((self.home / "Proton/nvcuda.dll").read_bytes(), PLACEHOLDER)
        self.assertIn(f"Replaced   {self.app}/CUFFT64_11.DLL", self.command("status"))
        self.assert_undone("--app", self.app)
        self.assertIn("Nothing is installed", self.command("uninstall"))

    def test_again_changes_nothing(self):
        self.command("install", "--app", self.app)
        once = snapshot(self.home)
        self.command("install", "--app", self.app / "CUFFT64_11.DLL")
        self.assertEqual(snapshot(self.home), once)

    def test_upgrade_reaches_the_programs(self):
        self.command("install", "--app", self.app)
        self.program = make_release(self.folder / "newer", 2)
        self.assertIn("other ones", self.command("status"))
        self.command("install")
        self.assert_installed(2)
        self.assert_undone()

    def test_only_overrides_in_the_way_are_changed(self):
        self.command("install")
        expected = USER_REG.replace('11"=""', '11"="builtin,native"').replace('"builtin"', '"builtin,native"')
        self.assertEqual((self.prefix / "user.reg").read_text(), expected)
        (self.prefix / "user.reg").write_text(expected.replace('"nvcuda"="builtin,native"', '"nvcuda"="native"'))
        self.command("uninstall")
        self.assertEqual((self.prefix / "user.reg").read_text(), USER_REG.replace('"builtin"', '"native"'))

    @for_each(
        [
            ("winelib", OTHER_DRIVER, True),
            ("windows", DRIVER, True),
            ("cut short", DRIVER[:-1], False),
            ("no driver", VENDOR, False),
            ("working builtin", DRIVER[:60] + b"\x60\0\0\0" + PLACEHOLDER[64:96] + DRIVER[64:480] + DRIVER[512:], True),
            ("empty builtin", PLACEHOLDER, False),
            ("fake module", PLACEHOLDER.replace(b"builtin", b"placeholder"), False),
        ]
    )
    def test_nvcuda_that_is(self, _, data, stays):
        write(self.home / "Proton/nvcuda.dll", data)
        self.before = snapshot(self.home)
        self.assertEqual("another project's" in self.command("install"), stays)
        self.assertEqual((self.system32 / "nvcuda.dll").read_bytes(), data if stays else our_dll("nvcuda.dll"))
        self.assert_undone()

    def test_fake_module_of_a_working_driver_stays(self):
        write(self.home / "Proton/nvcuda.dll", PLACEHOLDER.replace(b"builtin", b"placeholder"))
        write(self.home / "x86_64-unix/nvcuda.dll.so", OTHER_DRIVER)
        self.assertIn("another project's", self.command("install"))

    def test_links_are_replaced_and_never_followed(self):
        (self.home / "Proton/nvcuda.dll").unlink()
        shared = write(self.home / "shared/cufft64.dll")
        (self.app / "cufft64.dll").symlink_to(shared)
        (self.app / "linked").symlink_to(shared.parent)
        os.link(shared, self.system32 / "CuFFT64.dll")
        self.before = snapshot(self.home)
        self.command("install", "--app", self.app)
        self.assertEqual(snapshot(shared.parent), {"cufft64.dll": self.before["shared/cufft64.dll"]})
        self.assertEqual((self.system32 / "CuFFT64.dll").read_bytes(), our_dll("cufft64.dll"))
        self.assertFalse((self.system32 / "cufft64.dll").exists())
        self.assert_undone()

    @for_each([("rewritten", b"MZ newer"), ("patched", our_dll("cufft64_11.dll") + b"patch")])
    def test_uninstall_keeps_a_file_that_was(self, _, data):
        self.command("install", "--app", self.app)
        updated = write(self.app / "CUFFT64_11.DLL", data)
        self.assertIn(f"Changed    {updated}", self.command("status", status=3))
        self.assertIn("updated since", self.command("uninstall"))
        self.assertEqual(updated.read_bytes(), data)
        self.assertEqual((self.app / f"CUFFT64_11.DLL{KEPT}").read_bytes(), VENDOR)

    def test_an_update_becomes_the_original(self):
        self.command("install", "--app", self.app)
        updated = write(self.app / "CUFFT64_11.DLL", b"MZ newer")
        self.command("install")
        self.assert_installed()
        self.command("uninstall")
        self.assertEqual(updated.read_bytes(), b"MZ newer")
        self.assertEqual((self.app / f"CUFFT64_11.DLL{KEPT}.1").read_bytes(), VENDOR)

    @for_each(["install", "status"])
    def test_a_repaired_file_leaves_no_clutter_after(self, command):
        self.command("install", "--app", self.app)
        write(self.app / "plugins/x64/cufft64.dll", VENDOR + b" other")
        self.run_command(command)
        self.assert_undone()

    def test_a_dropped_dll_is_not_brought_back(self):
        self.command("install", "--app", self.app)
        (self.app / "CUFFT64_11.DLL").unlink()
        for _ in range(2):
            self.command("install")
        self.assertFalse((self.app / "CUFFT64_11.DLL").exists())

    def test_a_program_that_ships_our_dll_keeps_it(self):
        write(self.app / "cufft64.dll", our_dll("cufft64.dll"))
        write(self.app / "old/cufft64.dll", our_dll("cufft64.dll", 0))
        self.before = snapshot(self.home)
        self.command("install", "--app", self.app)
        self.assert_undone()

    def test_the_prefix_stays_for_another_program(self):
        other = write(self.home / "other/cufft64.dll").parent
        self.before = snapshot(self.home)
        self.command("install", "--app", self.app, "--app", other)
        self.assertIn("still needs", self.command("uninstall", "--app", other))
        self.assert_installed()
        self.assertEqual((other / "cufft64.dll").read_bytes(), VENDOR)
        self.assert_undone("--app", self.app)

    def test_two_prefixes_share_a_program(self):
        make_prefix(self.home / "second")
        self.before = snapshot(self.home)
        self.command("install", "--app", self.app)
        self.program = make_release(self.folder / "newer", 2)
        self.command("install", "--app", self.app, "--prefix", "second")
        self.command("uninstall")
        self.assert_undone("--prefix", "second")

    def test_a_folder_that_holds_the_prefix(self):
        self.command("install", "--app", self.home)
        self.assert_installed()
        self.assert_undone()

    def test_a_copied_prefix_stands_alone(self):
        self.command("install")
        shutil.copytree(self.prefix, self.home / "copy", symlinks=True)
        self.command("uninstall", "--prefix", "copy")
        self.command("status")
        self.assertFalse((self.home / "copy/drive_c/windows/system32/cufft64.dll").exists())

    def test_a_moved_program_without_its_prefix(self):
        before = snapshot(self.app)
        self.command("install", "--app", self.app)
        shutil.rmtree(self.prefix)
        self.command("uninstall", "--app", moved := self.app.rename(self.home / "moved"))
        self.assertEqual(snapshot(moved), before)

    def test_format_1_is_read(self):
        """The files are what the release that wrote this record left."""
        self.command("install", "--app", inside := write(self.prefix / "drive_c/Été/cufft64.dll").parent)
        shutil.copy(harness.SOURCE / "tests/data/install-1.json", self.prefix / "wine-cufft.json")
        self.assertIn("0.2.0, 3 DLLs", self.command("status"))
        self.command("uninstall")
        self.assertEqual(inside.joinpath("cufft64.dll").read_bytes(), VENDOR)
        shutil.rmtree(inside)
        self.assertEqual(snapshot(self.home), self.before)

    @for_each([("later", {"format": 2}, "format 2"), ("odd", {"files": [1]}, "damaged"), ("torn", None, "damaged")])
    def test_nothing_is_touched_with_a_record_that_is(self, _, change, message):
        self.command("install", "--app", self.app)
        record = self.prefix / "wine-cufft.json"
        record.write_text(json.dumps(json.loads(record.read_text()) | change) if change else record.read_text()[:99])
        damaged = snapshot(self.home)
        for command in ("install", "uninstall", "status"):
            self.assertIn(message, self.command(command, status=1))
        self.assertEqual(snapshot(self.home), damaged)


class Harmless(Made):
    def test_two_prefixes_at_once(self):
        make_prefix(self.home / "second")
        self.before = snapshot(self.home)
        slow = {
            "LD_PRELOAD": harness.build / "native/faults.so",
            "FAULT": "slow",
            "HOME": self.home,
            "WINEPREFIX": None,
        }
        slow["ASAN_OPTIONS"] = "verify_asan_link_order=0"
        # Whichever step the first is held at, for as long as the second takes.
        for step in range(3, 9):
            for prefix in ("second", ".wine"):
                self.command("install", "--prefix", prefix)
            command = [self.program, "install", "--app", self.app]
            with subprocess.Popen(
                command, env=harness.environment(slow | {"FAULT_AT": step}), stdout=subprocess.DEVNULL
            ):
                time.sleep(0.3)
                self.command("install", "--prefix", "second", "--app", self.app)
            self.command("uninstall")
            self.assert_undone("--prefix", "second")

    def test_removing_a_program_leaves_the_prefixs_install(self):
        self.command("install")
        installed = snapshot(self.prefix)
        self.assertIn("Nothing is installed in", self.command("uninstall", "--app", self.app))
        self.command("install", "--app", self.app)
        self.assertIn("keeps the DLLs", self.command("uninstall", "--app", self.app))
        self.assertEqual(snapshot(self.prefix), installed)
        self.assert_undone()

    def test_a_program_that_bundles_nothing_yet(self):
        (plain := self.home / "plain").mkdir()
        self.command("install", "--app", plain, "--app", self.app)
        self.assertIn("still needs", self.command("uninstall", "--app", self.app))
        self.assertIn(f"New        {write(plain / 'x/cufft64.dll')}", self.command("status", status=3))
        self.command("install")
        self.assertEqual((plain / "x/cufft64.dll").read_bytes(), our_dll("cufft64.dll"))

    def test_an_update_that_drops_and_moves_dlls(self):
        self.command("install", "--app", self.app)
        (self.app / "CUFFT64_11.DLL").unlink()
        (self.app / "plugins").rename(self.app / "addons")
        self.assertIn(f"Dropped    {self.app}/CUFFT64_11.DLL", self.command("status", status=3))
        self.assertIn("no longer has CUFFT64_11.DLL", self.command("uninstall"))
        expected = {f"CUFFT64_11.DLL{KEPT}": VENDOR, "addons/x64/cufft64.dll": VENDOR + b" other", "msmpi.dll": VENDOR}
        self.assertEqual({name: data for name, (data, _) in snapshot(self.app).items()}, expected)

    @for_each([("folder", "plugins"), ("program", "."), ("file", "plugins/x64/cufft64.dll")])
    def test_an_unreadable(self, _, name):
        # Root reads everything, unless it gives that up.
        self.wrapper = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
        if self.wrapper and subprocess.run([*self.wrapper, "true"], capture_output=True, check=False).returncode:
            self.skipTest("root cannot give up its rights here")
        mode = (path := self.app / name).stat().st_mode
        self.command("install", "--app", self.app)
        path.chmod(0)
        self.command("status", status=3)
        self.assertNotEqual(self.run_command("install").status, 0)
        self.assertIn("Permission denied", self.command("uninstall", status=1))
        path.chmod(mode)
        self.assert_undone()

    def test_attributes_are_kept(self):
        registry = self.prefix / "user.reg"
        registry.chmod(0o666)
        if os.geteuid() == 0:
            os.chown(registry, 1234, 1235)
        try:
            os.setxattr(registry, "user.DOSATTRIB", b"0x20")
        except OSError:
            self.skipTest("this file system has no extended attributes")
        before = registry.stat()
        self.command("config", "TRACE=1")
        after = registry.stat()
        self.assertEqual((after.st_mode, after.st_uid, after.st_gid), (before.st_mode, before.st_uid, before.st_gid))
        self.assertEqual(os.getxattr(registry, "user.DOSATTRIB"), b"0x20")

    def test_a_32_bit_dll_stays(self):
        old = write(self.app / "x86/msmpi.dll", data := make_pe(machine=0x14C))
        self.command("install", "--mpi", "--app", self.app)
        self.assertEqual((old.read_bytes(), (self.app / "msmpi.dll").read_bytes()), (data, our_dll("msmpi.dll")))
        self.command("status")
        write(self.app / f"msmpi.dll{KEPT}", data)  # as release 0.2.0 left it
        self.command("install")
        self.assertEqual((self.app / "msmpi.dll").read_bytes(), data)

    def test_a_noexec_mount(self):
        mount = {"LD_PRELOAD": harness.build / "native/faults.so", "NOEXEC": self.app}
        self.assertIn("noexec", self.command("install", "--app", self.app, status=1, **mount))
        self.assertEqual(snapshot(self.home), self.before)

    @for_each([("no text", "caf\udce9 \udcf4\udc90\udc80\udc80"), ("controls", 'a\n\t"\\; %p $x')])
    def test_the_record_of_a_name_with(self, _, name):
        app = write(self.home / name / "cufft64.dll").parent
        self.before = snapshot(self.home)
        self.command("install", "--app", app)
        self.assertEqual(len(json.loads((self.prefix / "wine-cufft.json").read_text(encoding="utf-8"))["apps"]), 1)
        self.command("status")
        self.assert_undone()

    @for_each(
        [("quotes", ' "~/.wine/drive_c/My App" '), ("windows", r"C:\MY APP\\"), ("line end", ".wine/drive_c/My App\r")]
    )
    def test_a_folder_typed_with(self, _, typed):
        (self.prefix / "dosdevices").mkdir()
        (self.prefix / "dosdevices/c:").symlink_to("../drive_c")
        dll = write(self.prefix / "drive_c/My App/cufft64.dll")
        self.command("install", "--app", typed)
        self.assertEqual(dll.read_bytes(), our_dll("cufft64.dll"))


class Prefixes(Made):
    @for_each(
        [
            ("compatdata", "steam library/compatdata/440/pfx", "steam library/compatdata/440/", "Proton"),
            ("pfx", "compatdata/440/pfx", "compatdata/440/pfx", "Proton"),
            ("number", ".steam/steam/steamapps/compatdata/440/pfx", "440", "Proton"),
            ("bottle", "bottles/Café", "~/bottles/Café/drive_c", "Bottles"),
            ("bottle name", ".var/app/com.usebottles.bottles/data/bottles/bottles/Café", "Café", "Bottles"),
            ("lutris", "Games/solver", "Games/solver", "Lutris"),
        ]
    )
    def test_launcher(self, _, path, given, launcher):
        system32 = make_prefix(self.home / path)
        write(self.home / path / {"Bottles": "bottle.yml", "Lutris": "lutris.json"}.get(launcher, "../tracked_files"))
        self.before = snapshot(self.home)
        self.command("install", f"--prefix={given}")
        self.assertTrue((system32 / "cufft64.dll").exists())
        self.assertIn(f"({launcher})", self.command("status", "--prefix", given))
        self.assertIn("another Wine would update it", self.command("run", "--prefix", given, "a.exe", status=125))
        self.assert_undone("--prefix", given)

    def test_a_plain_prefix_named_pfx(self):
        make_prefix(self.home / "wine/pfx")
        for given in ("wine/pfx", "wine"):
            self.assertIn("wine/pfx (Wine)", self.command("status", "--prefix", given, status=3))

    @for_each(["usual", "placeholder", "custom"])
    def test_a_bottle_by_its_name_in_a_place_that_is(self, place):
        """The YAML is as Bottles writes it: escaped, and folded."""
        data, elsewhere = self.home / ".local/share/bottles", self.home / "a disk"
        bottle = (data / "bottles" if place == "usual" else elsewhere) / "My-Café"
        make_prefix(bottle)
        write(bottle / "bottle.yml", b'Arch: win64\nName: "My Caf\\xE9"\nParameters:\n  Name: other\n')
        if place == "placeholder":
            folded = json.dumps(str(bottle)).replace("a disk", "a\\\n  \\ disk")
            write(data / "bottles/My-Café/placeholder.yml", f"Path: {folded}\n".encode())
        if place == "custom":
            write(data / "data.yml", f"custom_bottles_path: {elsewhere}\n".encode())
        for given in ("My Café", "My-Café"):
            self.assertIn(f"{bottle} (Bottles)", self.command("status", "--prefix", given, status=3))

    def test_wineprefix_comes_before_home(self):
        system32 = make_prefix(self.home / "other")
        self.command("install", WINEPREFIX=self.home / "other")
        self.assertEqual([(folder / "cufft64.dll").exists() for folder in (system32, self.system32)], [True, False])

    def test_refusals(self):
        write(make_prefix(self.home / "old").parents[2] / "system.reg", b"WINE REGISTRY Version 2\n\n#arch=win32\n")
        (self.home / "compatdata/7").mkdir(parents=True)
        self.before = snapshot(self.home)
        self.assertIn("32-bit", self.command("install", "--prefix", "old", status=1))
        self.assertIn("is no Wine prefix", self.command("install", "--prefix", "typo", status=1))
        self.assertIn("from Proton once", self.command("install", WINEPREFIX=self.home / "compatdata/7", status=1))
        self.assertIn("no folder", self.command("install", "--app", "typo", status=1))
        for wrong in (
            ["install", "folder"],
            ["install", "--prefix"],
            ["status", "--prefix="],
            ["uninstall", "-x"],
            ["uninstall", "--mpi"],
            ["status", "--mpi"],
            ["status", "--app", "."],
            ["install", "--app", r"%APPDATA%\x"],
            ["x"],
        ):
            self.assertIn("--help", self.command(*wrong, status=2))
        self.assertEqual(snapshot(self.home), self.before)


class Faults(Made):
    def strike(self, fault, step, *arguments):
        """Returns whether the command got to that step."""
        output = self.run_command(*arguments, LD_PRELOAD=harness.build / "native/faults.so", FAULT=fault, FAULT_AT=step)
        self.assertIn(output.status, (0, -9 if fault == "kill" else 1), output)
        now = snapshot(self.home)
        for name, content in self.before.items():
            if name.endswith("user.reg"):
                self.assertIn(b'"Codepages"="1252,437"\n', now[name][0])
            else:
                self.assertIn(content, (now.get(name), now.get(name + KEPT)), f"{name} is lost at step {step}")
        return output.status

    @for_each([(f"{a} {b}", a, b) for a in ("kill", "full") for b in ("first", "upgrade")])
    def test_install(self, _, fault, occasion):
        older = make_release(self.folder / "older", 0)
        for step, is_finished in ((step, flag) for step in itertools.count(1) for flag in (True, False)):
            self.populate()
            if occasion == "upgrade":
                harness.execute([older, "install", "--prefix", self.prefix, "--app", self.app], {})
            if not self.strike(fault, step, "install", "--app", self.app):
                break
            if is_finished:
                self.strike(fault, step // 2 + 1, "install", "--app", self.app)
                self.command("install", "--app", self.app)
                self.assert_installed()
            self.assert_undone()
        self.assertGreater(step, 15)

    def test_all_is_on_the_disk_before_the_record_says_so(self):
        shown = self.command("install", "--app", self.app, LD_PRELOAD=harness.build / "native/faults.so", SHOW_SYNCS=1)
        steps = [line for line in shown.splitlines() if line.startswith(("rename ", "sync "))]
        self.assertEqual(steps[-2:], [f"rename {self.prefix}/wine-cufft.json", f"sync {self.prefix}"])
        for path in (self.system32 / "cufft64.dll", self.system32 / "nvcuda.dll", self.app / "CUFFT64_11.DLL"):
            renamed = steps.index(f"rename {path}")
            self.assertIn(f"sync {path}.wine-cufft-new", steps[:renamed])
            self.assertIn(f"sync {path.parent}", steps[renamed:-2])
        # One behind the original that is set aside, and one for all our DLLs.
        self.assertEqual(steps.count(f"sync {self.system32}"), 2)

    @for_each(["kill", "full"])
    def test_uninstall(self, fault):
        for step in itertools.count(1):
            self.command("install", "--app", self.app)
            was_struck = self.strike(fault, step, "uninstall")
            self.assert_undone()
            if not was_struck:
                break
        self.assertGreater(step, 8)


class Config(Made):
    def test_store_read_and_remove(self):
        self.assertEqual(self.command("config"), "")
        self.command("config", "backend=cpu", "WINECUFFT_TRACE=1", "plan-cache", "64")
        self.assertEqual(self.command("config"), "WINECUFFT_BACKEND=cpu\nWINECUFFT_TRACE=1\nWINECUFFT_PLAN_CACHE=64\n")
        self.command("config", "--unset", "TRACE")
        self.command("config", "PLAN_CACHE=")
        self.command("config", "TRACE", status=3)
        self.assertEqual(self.command("config", "BACKEND"), "cpu\n")
        self.assertTrue((self.prefix / "user.reg").read_text().startswith(USER_REG))

    def test_text_stays_text(self):
        name = 'é "x"\\\n[Software]\n"a"="b" 😀\\'
        self.command("config", f"LOG={name}", r"TIMELINE=C:\t%p.json")
        self.assertEqual(self.command("config", "LOG"), f"{self.home}/{name}\n")
        self.assertEqual(self.command("config", "TIMELINE"), "C:\\t%p.json\n")
        self.assertNotIn("\n[Software]", (self.prefix / "user.reg").read_text())

    def test_names_alone_are_read(self):
        self.command("config", "LOG", "TRACE", status=3)
        self.command("config", "LOG", "TRACE=1", status=2)
        self.assertEqual(snapshot(self.home), self.before)
        self.command("config", "TRACE=1", "CHECK=0", "BACKEND=cpu")
        self.assertEqual(self.command("config", "TRACE", "CHECK"), "WINECUFFT_TRACE=1\nWINECUFFT_CHECK=0\n")

    @for_each(
        [
            ("quotes", 'LOG="C:\\x.log"', "C:\\x.log"),
            ("spaces", "BACKEND= cpu\r", "cpu"),
            ("tilde", "LIBRARY_PATH=~/Proton:~", "HOME/Proton:HOME"),
        ]
    )
    def test_a_value_with(self, _, argument, stored):
        self.command("config", argument)
        self.assertEqual(self.command("config", argument.split("=")[0]), stored.replace("HOME", str(self.home)) + "\n")

    def test_line_ends(self):
        (self.prefix / "user.reg").write_text(USER_REG, newline="\r\n")
        self.command("config", "TRACE=1")
        self.assertEqual(self.command("config", "TRACE"), "1\n")
        (self.prefix / "user.reg").write_text(USER_REG, newline="\r")
        self.assertIn("user.reg is damaged", self.command("config", status=1))

    def test_what_wine_wrote_is_read(self):
        key = '\n[software\\\\wine\\\\cufft] 1\n#time=1\n"Trace"=dword:00000001\n'
        key += '"LOG"=str(2):"/\\x00e9a\\xd83d\\xde00\\t"'
        (self.prefix / "user.reg").write_text(USER_REG + key)
        self.assertEqual(self.command("config"), "WINECUFFT_TRACE=1\nWINECUFFT_LOG=/éa😀\t\n")
        self.command("config", "TRACE=", "CHECK=1")
        self.assertEqual(self.command("config"), "WINECUFFT_LOG=/éa😀\t\nWINECUFFT_CHECK=1\n")

    @for_each(
        [
            ("BACKEND=gpu", "cuda or cpu"),
            ("TRACE=yes", "0 or 1"),
            ("COLOUR=1", "there are BACKEND"),
            ("PLAN_CACHE=1.5", "whole number"),
            ("LOG=none/x", "folder that exists"),
            ("LOG=%TEMP%\\x.log", "Windows variable"),
            ("LIBRARY_PATH=lib", "absolute"),
        ]
    )
    def test_nothing_is_stored_beside(self, argument, advice):
        self.assertIn(advice, self.command("config", "CHECK=1", argument, status=2))
        self.assertEqual(snapshot(self.home), self.before)
