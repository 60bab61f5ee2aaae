"""tools/draft_spec, on made-up toolkits and on a real one."""

import re
import shutil
import subprocess
import sys

from specgen.model import release_text
from specgen.parser import read_api
from specgen.toolkit import Toolkit
from support import harness
from support.folders import write
from support.harness import SOURCE, Case, for_each

HEAD = """title cuToy
header toy.h
toolkit toy.h
remedy install cuToy for Linux
status toyStatus
unsupported TOY_REFUSED
unavailable TOY_REFUSED
invalid TOY_REFUSED
library libtoy.so.2
dll -since=11.0 -until=11.8 toy64_1 1.0.0
dll -since=12.0 toy64_2 2.0.0
"""
BOTH = """
#include <stdio.h>
#include "other.h"
typedef enum { TOY_FINE, TOY_REFUSED = 1 << 3 } toyStatus;
typedef struct toyContext *toyHandle;
typedef struct { long count; } toyCounter;
typedef void (*toyHook)(int);
extern "C" {
toyStatus toyCreate(toyHandle *handle);
toyStatus toyScale(const toyHandle handle, const float *const rows[], int *result, size_t *bufferSize);
toyStatus toyLoad(const char *fileName, const char *label);
toyStatus toySetHook(toyHook hook);
toyStatus toyPrint(FILE *file);
toyStatus toySeek(long offset);
toyStatus toyCount(toyCounter *counter);
toyStatus toyLog(const char *format, ...);
#ifndef _WIN32
toyStatus toyOnlyOnLinux(void);
#endif
static inline int toyInline(void) { return 0; }
}
"""
OLD = """
typedef enum { TOY_SLOW, TOY_FAST, TOY_QUICK = TOY_FAST, TOY_WILD } toyMode;
typedef struct { int a; } toyState;
extern "C" { toyStatus toyRun(toyMode mode, int n); toyStatus toyGone(void); toyStatus toyKeep(toyState *state); }
"""
NEW = """
typedef enum { TOY_SLOW, TOY_QUICK, TOY_CLEVER = 3 } toyMode;
typedef struct { int a, b; } toyState;
extern "C" { toyStatus toyRun(toyMode mode, int64_t n); double toyFresh(void); toyStatus toyKeep(const toyState *s); }
"""


class Drafting(Case):
    def setUp(self):
        super().setUp()
        if not shutil.which("clang"):
            self.skipTest("it needs clang")
        self.spec = write(self.folder / "spec/toy.spec", HEAD.encode())
        write(self.folder / "spec/types/toy.spec", b"")
        for release, text in (("11.0", OLD), ("12.0", NEW)):
            write(self.folder / release / "include/toy.h", (BOTH + text).encode())
            write(self.folder / release / "include/other.h", b'extern "C" int otherFunction(void);')

    def draft(self, *arguments, status=0):
        command = [sys.executable, "-B", SOURCE / "tools/draft_spec", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def test_a_new_library_needs_no_c(self):
        notes = self.draft("--append", self.spec, "12.0=12.0", "11.0=11.0")
        entries = " ".join(self.spec.read_text().removeprefix(HEAD).split()).split("@ stdcall ")[1:]
        self.assertCountEqual(
            [entry.split(" unsupported ")[0].strip() for entry in entries],
            [
                "-blocks toyCreate(out toyHandle *handle)",
                "-blocks toyScale(toyHandle handle, const float *const *rows, int *result, out size_t *bufferSize)",
                "-blocks toyLoad(-as=unix_path text const char *fileName, text const char *label)",
                *(f"toy{name}()" for name in ("SetHook", "Print", "Seek", "Count", "Log")),
                "-until=11.0 -blocks toyRun(toyMode mode, int n)",
                "-since=12.0 -blocks toyRun(toyMode mode, int64_t n)",
                "-until=11.0 -blocks toyGone()",
                "-since=12.0 -blocks double toyFresh()",
                "-blocks toyKeep(const toyState *s)",
            ],
        )
        self.assertEqual(
            notes.splitlines()[1:],
            [
                "# toyLoad: 'fileName' is taken for a file's name",
                "# toySetHook: refused for now, since Linux code cannot call a function of the program's",
                "# toyPrint: refused for now, since the FILE of a Windows C library means nothing to a Linux one",
                "# toySeek: refused for now, since a long has another size on Linux",
                "# toyCount: refused for now, since in toyCounter, a long has another size on Linux",
                "# toyLog: refused for now, since it takes a varying number of arguments",
                "# toyRun: 12.0 gives it another form",
                "# toyMode: TOY_WILD = 2 ends with 11.0",
                "# toyState: 12.0 gives it another layout",
            ],
        )
        api = read_api(self.spec)
        self.assertEqual(api.types["toyStatus"].values, {"TOY_FINE": 0, "TOY_REFUSED": 8})
        self.assertEqual([value.name for _, value in api.dropped_values(api.named["toyRun"][0])], ["TOY_WILD"])

        subprocess.run([sys.executable, "-B", SOURCE / "tools/make_dlls", "spec", "gen"], cwd=self.folder, check=True)
        sources = sorted(self.folder.glob("gen/toy/*.c"))
        check = ["cc", "-fsyntax-only", "-Werror", "-D_GNU_SOURCE", f"-I{SOURCE / 'src'}", "-Igen/include", *sources]
        subprocess.run(check, cwd=self.folder, check=True)

    def test_a_new_release_shows_only_what_changed(self):
        self.draft("--append", self.spec, "11.0=11.0")
        self.assertIn("# 0 new entries, and 0 things to review", self.draft(self.spec, "11.0=11.0"))
        before, report = self.spec.read_text(), self.draft(self.spec, "12.0=12.0")
        self.assertEqual(self.spec.read_text(), before)
        self.assertEqual(
            [line for line in report.splitlines()[1:] if line],
            [
                "@ stdcall -since=12.0 -blocks toyRun(toyMode mode, int64_t n)",
                "@ stdcall -since=12.0 -blocks double toyFresh()",
                "# 2 new entries, and 4 things to review",
                "# toyRun: 12.0 gives it another form; end the spec's entry before that",
                "# toyGone: 12.0 does not have it",
                "# toyMode: add TOY_CLEVER = 3",
                "# toyMode: 12.0 does not have TOY_FAST, TOY_WILD",
            ],
        )

    @for_each([("12=12.0", "is not RELEASE=FOLDER"), ("12.0=nowhere", "declares no function in toy.h")])
    def test_mistake(self, argument, message):
        self.assertIn(message, self.draft(self.spec, argument, status=1))

    def test_the_installed_toolkit_has_nothing_new_for_cusparse(self):
        if not harness.cuda_include:
            self.skipTest("configure found no CUDA Toolkit")
        release = Toolkit(harness.cuda_include).release
        report = self.draft(SOURCE / "spec/cusparse.spec", f"{release_text(release)}={harness.cuda_include.parent}")
        self.assertNotIn("another form", report)
        # The headers still declare some that the DLL has lost, and with no DLL the tool cannot know.
        self.assertLessEqual(set(re.findall(r"(\w+)\(", report)), harness.APIS["cusparse"].named.keys())
