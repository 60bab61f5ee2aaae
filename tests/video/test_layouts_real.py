"""The codecs' specs beside the headers of FFmpeg's nv-codec-headers, as Windows and Linux lay them out."""

import re
import subprocess

from specgen.model import Constants, Struct, release_number
from support import harness
from support.downloads import downloaded
from support.harness import APIS, Case, for_each

THEIRS = ["dynlink_cuda.h", "dynlink_nvcuvid.h", "nvEncodeAPI.h"]
OURS = ["nvcuvid.h", "nvEncodeAPI.h"]
ROOM = 4096  # for each fact
TYPES = APIS["nvcuvid"].type_file.types | APIS["nvenc"].type_file.types


def number(ours, theirs=None):
    return f"int NAME = {ours}", f"int NAME = {theirs or ours}"


def struct_facts(struct, body, release, prefix):
    ours, words = prefix * struct.has_long + struct.name, set(re.findall(r"\w+", body))
    yield number(f"sizeof({ours})", f"sizeof({struct.name})")
    for member in struct.fields_in(release):
        if member.name == "bits":
            for bit in TYPES[member.shown_as].values.keys() & words:
                yield f"{ours} NAME = {{.bits = {bit}}}", f"{struct.name} NAME = {{.{bit} = 1}}"
        elif member.name in words and not member.name.startswith("reserved"):
            yield number(f"offsetof({ours}, {member.name})", f"offsetof({struct.name}, {member.name})")
            yield number(*(f"sizeof((({name} *)0)->{member.name})" for name in (ours, struct.name)))


def facts(code, release, prefix):
    """Pairs of definitions, in our terms and in theirs, whose bytes must be the same."""
    words = set(re.findall(r"\w+", code))
    for name, type_ in TYPES.items():
        if isinstance(type_, Constants) and name in words:
            yield from map(number, type_.values.keys() & words)
        elif isinstance(type_, Struct):
            yield from ((f"{name} NAME = {id_}", f"GUID NAME = {id_}") for id_, _ in type_.guids if id_ in words)
            if found := re.search(rf"\}}\s*{name};", code):
                yield from struct_facts(type_, code[: found.start()].rpartition("typedef")[2], release, prefix)
    for function in APIS["nvenc"].listed:
        if release in function.releases:
            yield number(f"SLOT_{function.name}", f"offsetof(NV_ENCODE_API_FUNCTION_LIST, n{function.name[1:]}) / 8")


class Layouts(Case):
    def tool(self, *command, text=""):
        done = subprocess.run(command, input=text, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr[:3000])
        return done.stdout

    def compile(self, tools, include, headers, lines, *options):
        text = "".join(f"#include <{header}>\n" for header in ["stddef.h", *headers]) + "\n".join(lines)
        return self.tool(f"{tools}gcc", "-w", f"-I{include}", *options, "-x", "c", "-", text=text)

    def values(self, tools, include, headers, definitions, release):
        place = f'const __attribute__((section(".facts"), aligned({ROOM})))'
        lines = [f"{place} {text.replace('NAME', f'fact{index}')};" for index, text in enumerate(definitions)]
        self.compile(tools, include, headers, lines, f"-DCUDA_RELEASE={release}", "-c", "-o", "facts.o")
        self.tool(f"{tools}objcopy", "-O", "binary", "-j", ".facts", "facts.o", "facts")
        data = (self.folder / "facts").read_bytes()
        return [data[start : start + ROOM].rstrip(b"\0") for start in range(0, ROOM * len(lines), ROOM)]

    def compare(self, include, release):
        for tools, prefix in (("x86_64-w64-mingw32-", ""), ("", "native_")):
            code = self.compile("", include, THEIRS, [], "-E", "-P")
            our_terms, their_terms = zip(*facts(code, release, prefix), strict=True)
            ours = self.values(tools, harness.build / "gen/include", OURS, our_terms, release)
            theirs = self.values(tools, include, THEIRS, their_terms, release)
            self.assertGreater(sum(map(bool, theirs)), 450)
            wrong = [fact for fact, got, wanted in zip(our_terms, ours, theirs, strict=True) if got != wanted]
            self.assertEqual(wrong, [])

    @for_each(["9.1", "12.2", "13.0"])
    def test_release(self, release):
        self.compare(downloaded(f"codec-headers/{release}") / "include/ffnvcodec", release_number(release))
