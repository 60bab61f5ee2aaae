"""Tests of the wine-cufft command in a real prefix."""

import functools
import re
import shutil

from support import harness
from support.folders import write
from support.harness import APIS, CPU, MPI, Case

WAYS = ["import", "delay", "name", "path"]
FEW_DLLS = {api.dlls[-1].name for api in (*APIS.values(), MPI)}
FEW_DLLS |= {"cufft64", "cufft64_80", "cufft64_10", "cufft64_11", "cudart64_110", "cudart64_12"}


@functools.cache
def small_release():
    """The build's bin and lib with only FEW_DLLS, since install, wrap and doctor read or write each DLL there is."""
    others = {dll.name for api in APIS.values() for dll in api.dlls} - FEW_DLLS
    left_out = shutil.ignore_patterns(*(f"{name}.dll*" for name in others))
    shutil.rmtree(release := harness.prefixes / "release", ignore_errors=True)
    for part in ("bin", "lib"):
        shutil.copytree(harness.build / part, release / part, symlinks=True, ignore=left_out)
    return release


class OwnPrefix(Case):
    """The prefix has none of our DLLs when a test begins."""

    has_few_dlls = False

    def setUp(self):
        super().setUp()
        self.release = small_release() if self.has_few_dlls else harness.build
        self.prefix = harness.bare_prefix()
        self.system32 = self.prefix / "drive_c/windows/system32"
        self.settings = {"WINEPREFIX": self.prefix, **CPU}
        self.app = self.folder / "Program Files/café"
        self.app.mkdir(parents=True)
        self.addCleanup(self.command, "uninstall")

    def command(self, *arguments, status=0, program=None, stdin="", **settings):
        command = [program or self.release / "bin/wine-cufft", *arguments]
        output = harness.execute(command, self.settings | settings, stdin, self.folder)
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


class Examining(OwnPrefix):
    has_few_dlls = True

    def doctor(self, *arguments, status=3, **settings):
        """The findings, each on one line."""
        self.report = re.sub(r"\n {9,}", "; ", self.command("doctor", *arguments, status=status, **settings).stdout)

    def examine(self, data, status=3):
        self.command("install")
        self.doctor(write(self.app / "app.exe", data), status=status)

    def assert_found(self, kind, subject, *parts):
        lines = re.findall(rf"(?mi)^{kind} +{re.escape(subject)}: (.*)$", self.report)
        self.assertTrue(any(all(str(part) in line for part in parts) for line in lines), self.report)
