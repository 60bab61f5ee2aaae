"""Compares an API's description with the headers of a CUDA Toolkit, both ways."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from .ctext import signature
from .headers import field_line
from .model import Api, Constants, Function, Struct, Verdict

# With these, the headers also declare the old and the per-thread form of each function, under its own name.
DEFINES = ["__CUDA_API_VERSION_INTERNAL", "CUDA_ENABLE_DEPRECATED", "CUFFT_ENABLE_EXPERIMENTAL_API"]


class Toolkit:
    def __init__(self, include: Path, compiler: str = "c++") -> None:
        self.include = include
        self.command = [compiler, "-x", "c++", "-w", f"-I{include}", *(f"-D{name}" for name in DEFINES), "-"]
        self.release = int(self.run("#include <cuda.h>\nCUDA_VERSION", "-E", "-P").stdout.split()[-1])

    def run(self, text: str, *options: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*self.command, *options], input=text, capture_output=True, text=True, check=False)

    def drift(self, api: Api) -> Iterator[str]:
        """Say what differs, a line each."""
        headers = [name for name in api.properties["toolkit"].split() if (self.include / name).exists()]
        prelude = "".join(f"#include <{name}>\n" for name in headers)
        text = self.run(prelude, "-E", "-dD").stdout
        words = set(re.findall(r"\w+", text))
        declared = declared_functions(text, headers)

        ours = [function for function in api.functions if self.release in function.releases]
        if api.properties.get("complete") != "no":
            missing = declared - {function.name for function in api.functions}
            yield from (f"{name}: in the headers, but not in the spec" for name in sorted(missing))

        lines = [prelude, "#include <stddef.h>", "#include <type_traits>"]
        for function in ours:
            if function.name in words:
                lines += check_function(function)
            elif function.is_declared and function.verdict is not Verdict.UNSUPPORTED and not function.twin_of:
                yield f"{function.name}: in the spec, but not in the headers"
        for name, type_ in api.types.items():
            if isinstance(type_, Constants):
                lines += (check(f"(int){n} == (int){value}", n) for n, value in type_.values.items() if n in words)
            elif isinstance(type_, Struct) and name in words:
                lines += check_struct(type_, self.release)
        errors = self.run("\n".join(lines), "-fsyntax-only").stderr
        yield from re.findall(r"error: (?:static assertion failed: )?(.*)", errors)


def declared_functions(text: str, headers: list[str]) -> set[str]:
    names: set[str] = set()
    for path, part in re.findall(r'^# \d+ "([^"]*)".*\n((?:(?!# \d).*\n)*)', text, re.MULTILINE):
        if Path(path).name in headers:
            code = re.sub(r"^\s*(#|static|typedef).*", "", part, flags=re.MULTILINE)
            names.update(re.findall(r"[\w)*] +\*?(_*(?:cu|fftw)\w+) *\(", code))
    return names


def check(condition: str, subject: str) -> str:
    return f'static_assert({condition}, "{subject}: differs from the headers");'


def check_function(function: Function) -> list[str]:
    if not function.is_declared or function.verdict is Verdict.UNSUPPORTED:
        return []
    ours = f"spec_{function.ident}"
    declaration = signature(function.returns, ours, function.params, suffix=";")
    same = f"std::is_same<decltype({ours}), decltype({function.name})>::value"
    return [f"#undef {function.name}", declaration, check(same, function.name)]


def check_struct(struct: Struct, release: int) -> list[str]:
    ours, members = f"spec_{struct.name}", struct.fields_in(release)
    lines = [f"struct {ours} {{", *map(field_line, members), "};"]
    lines.append(check(f"sizeof({ours}) == sizeof({struct.name})", f"the size of {struct.name}"))
    for member in members:
        if not member.name.startswith("reserved"):
            same = f"offsetof({ours}, {member.name}) == offsetof({struct.name}, {member.name})"
            lines.append(check(same, f"{struct.name}.{member.name}"))
    return lines
