"""Writes entries in the syntax that parser.py reads."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import COLUMNS
from .model import NEWEST, Callback, Constants, Function, Opaque, Releases, Struct, Type, Variable, release_text


def release_options(releases: Releases) -> str:
    since = f"-since={release_text(releases.first)} " if releases.first else ""
    return since + (f"-until={release_text(releases.last)} " if releases.last != NEWEST else "")


def variable_text(variable: Variable) -> str:
    words = [f"-as={variable.crosses_as}" if variable.crosses_as else "", variable.direction, "text" * variable.is_text]
    return " ".join(filter(None, [*words, variable.declare() + (f"[{variable.length}]" if variable.length else "")]))


def continued(opening: str, items: list[str], closing: str) -> str:
    lines = [opening]
    for index, item in enumerate(items):
        item += closing if index == len(items) - 1 else ","
        if len(lines[-1]) + len(item) + 1 > COLUMNS:
            lines.append(f"    {item}")
        else:
            lines[-1] += " " * bool(index) + item
    return "\n".join(lines) + ("" if items else closing)


def function_text(function: Function, status: str) -> str:
    options = release_options(function.releases) + "-blocks " * function.blocks
    name = function.name if function.returns.ctype == status else function.returns.declare(function.name)
    entry = continued(f"@ stdcall {options}{name}(", [variable_text(param) for param in function.params], ")")
    verdict = f'unsupported "{function.reason}"' if function.reason else ""
    fits = len(entry.rpartition("\n")[2]) + len(verdict) < COLUMNS
    return f"{entry} {verdict}".rstrip() if fits else f"{entry}\n    {verdict}".rstrip()


def type_lines(type_: Type) -> Iterator[str]:
    if isinstance(type_, Constants):
        yield from ("", f"{type_.keyword} {type_.name}")
        yield from (f"    {release_options(member.releases)}{member.name} = {member.value}" for member in type_.members)
        yield ""
    elif isinstance(type_, Struct):
        yield from (
            "",
            f"{type_.keyword} {type_.name}",
            *(f"    {variable_text(member)}" for member in type_.fields),
            "",
        )
    elif isinstance(type_, Opaque):
        yield f"opaque {type_.name}"
    elif isinstance(type_, Callback):
        yield continued(f"callback {type_.returns.declare(type_.name)}(", [*map(variable_text, type_.params)], ")")
    else:
        yield f"typedef {type_.target.declare()}"
