"""A union, as the compiler and the descriptions lay it out, and as the trace shows it."""

import subprocess
import sys

from support.folders import write
from support.harness import SOURCE, Case

API = "title cuToy\nheader toy.h\nstatus int\nlibrary libtoy.so\ndll toy 1.0.0\n@ stdcall toyRun(in tagged *value)\n"
TYPES = """
union either
    double real
    short parts[5]

struct tagged
    char tag
    either value
    char behind
"""
PROGRAM = r"""
#include <stdio.h>
#include "toy_functions.h"
#include "trace/format.h"

const struct dll this_dll;
bool platform_is_readable(const void *address, size_t size) { return true; }

int main(void)
{
    struct text text = {0};

    format_value(&text, &type_tagged, &(tagged){1, {.real = 2}, 3});
    printf("%zu %zu %s", sizeof(tagged), type_size(&type_tagged, 0), text.data);
}
"""


class Unions(Case):
    def tool(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_members_overlap(self):
        for name, text in (("spec/toy.spec", API), ("spec/types/toy.spec", TYPES), ("main.c", PROGRAM)):
            write(self.folder / name, text.encode())
        self.tool(sys.executable, "-B", SOURCE / "tools/make_dlls", "spec", "gen")
        sources = [SOURCE / f"src/{name}.c" for name in ("core/description", "core/text", "trace/format")]
        self.tool(
            "cc", "-D_GNU_SOURCE", f"-I{SOURCE}/src", "-Igen/include", "main.c", "gen/toy/descriptions.c", *sources
        )
        self.assertEqual(self.tool("./a.out"), "32 32 {tag=1, value={real=2, parts={0, 0, 0, 16384, 0}}, behind=3}")
