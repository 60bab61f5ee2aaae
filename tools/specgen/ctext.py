"""Pieces of C that several outputs share."""

from __future__ import annotations

from collections.abc import Iterable
from uuid import UUID

from .model import NEWEST, Function, Releases, Variable

COLUMNS = 120


def source(origin: str, lines: Iterable[str]) -> str:
    return "\n".join([f"/* Generated from {origin} by tools/make_dlls; do not edit. */", "", *lines]).rstrip() + "\n"


def wrapped(opening: str, items: Iterable[str], closing: str) -> str:
    """A comma-separated list, continued under its first item when it is too long."""
    lines = [opening]
    for index, item in enumerate(items):
        if index and len(lines[-1]) + len(item) + len(closing) + 2 > COLUMNS:
            lines[-1] += ","
            lines.append(" " * len(opening) + item)
        else:
            lines[-1] += (", " if index else "") + item
    return "\n".join(lines) + closing


def signature(returns: Variable, name: str, params: Iterable[Variable], prefix: str = "", suffix: str = "") -> str:
    declarations = [param.declare() for param in params] or ["void"]
    return wrapped(f"{prefix}{returns.declare(name)}(", declarations, ")" + suffix)


def prototype(function: Function, name: str, prefix: str = "", suffix: str = "") -> str:
    return signature(function.returns, name, function.params, prefix, suffix)


def arguments(function: Function) -> list[str]:
    return [param.name for param in function.params]


def returns_value(function: Function) -> bool:
    return function.returns.ctype != "void"


def return_keyword(function: Function) -> str:
    return "return " if returns_value(function) else ""


def release_range(releases: Releases) -> str:
    return f"{{{releases.first}, {'RELEASE_NEWEST' if releases.last == NEWEST else releases.last}}}"


def guid_value(guid: UUID) -> str:
    return f"{{{', '.join(map(hex, guid.fields[:3]))}, {{{', '.join(map(hex, guid.bytes[8:]))}}}}}"


def guarded(releases: Releases, line: str) -> list[str]:
    """A line that only programs built for these releases see."""
    conditions = [f"CUDA_RELEASE >= {releases.first}"] if releases.first else []
    conditions += [f"CUDA_RELEASE <= {releases.last}"] if releases.last != NEWEST else []
    return [f"#if {' && '.join(conditions)}", line, "#endif"] if conditions else [line]


def deeds(function: Function) -> str:
    return " | ".join(f"DOES_{deed.upper()}" for deed in function.does) or "0"
