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
DEFINES = ["__CUDA_API_VERSION_INTERNAL", "CUDA_ENABLE_DEPRECATED", "CUFFT_ENABLE_EXPERIMENTAL_API", "CUBLASAPI="]

# The headers declare these, and NVIDIA's Windows DLLs do not export them.
NOT_ON_WINDOWS = re.compile(r"curandGenerateBinomial|cusolverDnLogger|cublasLtDisableCpu")

# The headers of these need other packages.
PACKAGED_APART = re.compile(r"(cu|cuda)((Graphics)?GL|Profiler)")


class Toolkit:
    def __init__(self, include: Path, compiler: str = "c++") -> None:
        self.include = include
        self.command = [compiler, "-x", "c++", "-w", f"-I{include}", *(f"-D{name}" for name in DEFINES), "-"]
        self.release = int(self.run("#include <cuda.h>\nCUDA_VERSION", "-E", "-P").stdout.split()[-1])

    def run(self, text: str, *options: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*self.command, *options], input=text, capture_output=True, text=True, check=False)

    def drift(self, api: Api) -> Iterator[str]:
        """Say what differs, a line each."""
        has_own_versions = "versions" in api.properties
        unseen = {entry.name: entry for entry in api.functions if has_own_versions or self.release in entry.releases}
        known = {function.name for function in api.functions}
        # One at a time, since some forbid each other.
        headers = [name for name in api.headers if (self.include / name).exists()]
        if not headers:
            yield f"{api.name}: the toolkit has none of its headers"
        for header in headers:
            prelude = "".join(f"#define {option.removeprefix('-D')}\n" for option in api.defines)
            prelude += f"#include <stddef.h>\n#include <stdint.h>\n#include <{header}>\n"
            code = self.run(prelude, "-E").stdout
            words = set(re.findall(r"\w+", code))
            macros = set(re.findall(r"#define (\w+)", self.run(prelude, "-E", "-dM").stdout))
            if not (declared := declared_functions(code, header)):
                yield f"{header}: no function was found in it"
            missing = sorted(name for name in declared - known if not NOT_ON_WINDOWS.match(name))
            yield from (f"{name}: in the headers, but not in the spec" for name in missing)

            checks = [check for name in words & unseen.keys() for check in check_function(unseen.pop(name))]
            checks += check_types(api, words | macros, self.release)
            text = "".join(f'#line 1 "{subject}"\n{check}\n' for subject, check in checks)
            errors = re.findall(
                r"^([^:\n]+):\d+:\d+: error: (.*)", self.run(prelude + text, "-fsyntax-only").stderr, re.M
            )
            yield from (f"{subject}: {error}" for subject, error in errors)

        for name, function in () if has_own_versions else unseen.items():
            if is_comparable(function) and not function.twin_of and not PACKAGED_APART.match(name):
                yield f"{name}: in the spec, but not in the headers"


def declared_functions(code: str, header: str) -> set[str]:
    names: set[str] = set()
    for path, part in re.findall(r'^# \d+ "([^"]*)".*\n((?:(?!# \d).*\n)*)', code, re.MULTILINE):
        if Path(path).name == header:
            declarations = re.sub(r"^\s*(#|static|typedef).*", "", part, flags=re.MULTILINE)
            names.update(re.findall(r"[\w)*]\s+\*?(\w+) *\((?!\*)", declarations))
    return names - {"__attribute__", "sizeof"}


def is_comparable(function: Function) -> bool:
    return function.is_declared and function.verdict is not Verdict.UNSUPPORTED


# The checks below are pairs: a subject, and C++ that compiles only if the spec is right about it.


def check_function(function: Function) -> Iterator[tuple[str, str]]:
    if is_comparable(function):
        pointer = signature(function.returns, f"(*spec_{function.ident})", function.params)
        yield function.name, f"#undef {function.name}\n{pointer} = {function.name};"


def check_struct(struct: Struct, release: int) -> Iterator[tuple[str, str]]:
    ours, members = f"spec_{struct.name}", struct.fields_in(release)
    yield struct.name, f"{struct.keyword} {ours} {{ {' '.join(map(field_line, members))} }};"
    yield f"the size of {struct.name}", f"static_assert(sizeof({ours}) == sizeof({struct.name}));"
    for name in (member.name for member in members if not member.name.startswith("reserved")):
        yield f"{struct.name}.{name}", f"static_assert(offsetof({ours}, {name}) == offsetof({struct.name}, {name}));"


def check_types(api: Api, names: set[str], release: int) -> Iterator[tuple[str, str]]:
    for type_ in api.types.values():
        if isinstance(type_, Constants):
            for name in type_.values.keys() & names:
                yield name, f"static_assert((int){name} == (int){type_.values[name]});"
        elif isinstance(type_, Struct) and type_.name in names:
            yield from check_struct(type_, release)
