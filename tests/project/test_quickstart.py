"""tools/quickstart, on a made-up project that configures in a moment. No package is installed."""

import os
import shutil

from support import harness
from support.folders import write
from support.harness import SOURCE, Case

CONFIGURE = b"""AC_INIT([made-up], [1])
AC_CHECK_PROGS([OPTIONAL], [made-up-tool], [none])
AC_ARG_VAR([CHOICE], [what a user gave to configure])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
"""
MAKEFILE = b"""check: tests
tests: config.status
\techo @OPTIONAL@ @CHOICE@ >>tests
Makefile: config.status
\t./config.status $@
"""


class Quickstart(Case):
    def setUp(self):
        if not (shutil.which("autoreconf") and shutil.which("make")):
            self.skipTest("it needs autoconf and make")
        super().setUp()
        write(self.folder / "configure.ac", CONFIGURE)
        write(self.folder / "Makefile.in", MAKEFILE)
        write(self.folder / "tests/real/fetch", b"")
        write(self.folder / "tools/quickstart", (SOURCE / "tools/quickstart").read_bytes())
        for name in ("apt-get", "sudo"):
            self.add_tool(name)

    def add_tool(self, name):
        write(self.folder / "path" / name, b"#!/bin/sh\n").chmod(0o755)

    def shell(self, line):
        settings = {"PATH": f"{self.folder}/path:{os.environ['PATH']}", "MAKEFLAGS": None, "MAKELEVEL": None}
        output = harness.execute(["sh", "-c", line], settings, cwd=self.folder)
        self.assertEqual(output.status, 0, output)

    def builds_after_check(self):
        self.shell("sh tools/quickstart check")
        return (self.folder / "build/tests").read_text().splitlines()

    def test_it_builds_again_only_for_a_tool_that_came_later(self):
        self.assertEqual(self.builds_after_check(), ["none"])
        self.assertEqual(self.builds_after_check(), ["none"])
        self.add_tool("made-up-tool")
        self.assertEqual(self.builds_after_check(), ["none", "made-up-tool"])

    def test_it_keeps_what_configure_was_told(self):
        self.shell("autoreconf && mkdir build && cd build && ../configure CHOICE=mine")
        self.add_tool("made-up-tool")
        self.assertEqual(self.builds_after_check(), ["made-up-tool mine"])
