"""The volumes that "run" remembers for a program's files are exactly those that Wine tells."""

import os

from support import harness
from support.folders import write
from support.own_prefix import OwnPrefix


class Volumes(OwnPrefix):
    def add_drive(self, letter, folder, serial):
        write(folder / ".windows-serial", serial.encode())
        (link := self.prefix / f"dosdevices/{letter}:").symlink_to(folder)
        self.addCleanup(link.unlink)

    def test_with_drives_and_mounts_below_drives(self):
        """/proc and /dev are mounts below Z:."""
        outer, inner = self.folder / "outer", self.folder / "outer/inner"
        files = [write(folder / name, b"") for folder in (self.folder, outer, inner, inner / "sub") for name in "ab"]
        self.add_drive("p", outer, "1111")
        self.add_drive("q", inner, "2222")
        os.link(files[0], inner / "hard")
        (self.folder / "soft").symlink_to(inner / "a")
        files += [inner / "hard", self.folder / "soft", self.folder, outer, inner, write(inner / ("n" * 240), b"")]
        files += ["/", "/proc", "/proc/version", "/dev", "/dev/null", "C:\\", "C:\\windows\\win.ini", "Q:\\a", "NUL"]
        files += [write(outer / ".hidden", b"123"), self.folder / "odd/a"]
        (self.folder / "odd").symlink_to(write(inner / "back\\slash/a", b"").parent)
        files[1].chmod(0o444)
        line = [self.program("identities"), 3, *files, "\\\\.\\pipe\\identities"]
        told = harness.execute(["wine", *line], self.settings).stdout
        self.assertEqual(self.command("run", *line).stdout, told)
        self.assertGreater(len({row.split()[1] for row in told.splitlines()}), 2, told)

    def test_wine_is_seldom_asked(self):
        files = [write(self.folder / f"{number}/a", b"") for number in range(100)]
        output = self.command("run", self.program("identities"), 2, *files, WINEDEBUG="-all,+file")
        self.assertEqual(len(output.stdout.splitlines()), 200)
        self.assertIn(output.stderr.count(":find_dos_device"), range(1, 50))
