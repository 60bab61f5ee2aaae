"""What of a declaration a binary depends on, and the parts of that which cannot simply be forwarded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from .model import Callback, Constants, Function, Opaque, Struct, Type, Typedef, Variable

Types = Mapping[str, Type]

FILE_NAME = re.compile(r"file|path", re.IGNORECASE)
NOT_ALIKE = {"long", "unsigned long", "long double", "wchar_t"}  # on Windows and on Linux


def chain(variable: Variable, types: Types) -> list[Variable]:
    """The variable, and the targets of the typedefs that its type leads through."""
    type_ = types.get(variable.base)
    if isinstance(type_, Typedef) and type_.name != "FILE":
        return [variable, *chain(type_.target, types)]
    return [variable]


def base_type(variable: Variable, types: Types) -> Type | None:
    return types.get(chain(variable, types)[-1].base)


def depth(variable: Variable, types: Types) -> int:
    return sum(link.depth for link in chain(variable, types))


def variable_form(variable: Variable, types: Types) -> str:
    """Without const, typedefs, and the names of structs, none of which a binary shows."""
    stars, type_ = "*" * depth(variable, types), base_type(variable, types)
    if isinstance(type_, Struct) and not stars:
        return str(layout(type_, types))
    return (
        "struct" if isinstance(type_, Struct | Opaque) else chain(variable, types)[-1].base.removesuffix("_t")
    ) + stars


def function_form(function: Function, types: Types) -> tuple[str, ...]:
    return tuple(variable_form(variable, types) for variable in (function.returns, *function.params))


def layout(struct: Struct, types: Types) -> tuple[object, ...]:
    return tuple((variable_form(member, types), member.length) for member in struct.fields)


def is_file_name(param: Variable) -> bool:
    return param.ctype == "const char *" and bool(FILE_NAME.search(param.name))


def obstacles(variable: Variable, windows: Types, linux: Types, within: tuple[str, ...] = ()) -> Iterator[str]:
    """Why Linux code cannot take this as a Windows program gives it."""
    base, type_ = chain(variable, windows)[-1].base, base_type(variable, windows)
    if base == "...":
        yield "it takes a varying number of arguments"
    elif base == "FILE":
        yield "the FILE of a Windows C library means nothing to a Linux one"
    elif base in NOT_ALIKE:
        yield f"{'an' if base.startswith('u') else 'a'} {base} has another size on Linux"
    elif variable.name.endswith(":bits"):
        yield "bit-fields lie otherwise on Linux"
    elif isinstance(type_, Callback):
        yield "Linux code cannot call a function of the program's"
    elif isinstance(type_, Struct) and base not in within:
        other = linux.get(base)
        if not isinstance(other, Struct) or layout(other, linux) != layout(type_, windows):
            yield f"{base} has another layout on Linux"
        # A long's low half lies at the same place on both.
        has_room_for_long = type_.is_union and any(member.ctype == "unsigned long long" for member in type_.fields)
        for member in (member for member in type_.fields if not (has_room_for_long and member.ctype in NOT_ALIKE)):
            yield from (f"in {base}, {reason}" for reason in obstacles(member, windows, linux, (*within, base)))


def is_result(param: Variable, types: Types) -> bool:
    """Is it surely a pointer to one value on the host? The trace must not follow one that may lie on the device."""
    if param.depth != 1 or param.ctype.startswith("const "):
        return False
    target = Variable(param.name, param.base)
    is_size = bool(re.search(r"size|lwork|version|^value$", param.name, re.IGNORECASE)) and param.base in (
        "int",
        "size_t",
    )
    return is_size or bool(depth(target, types)) or isinstance(base_type(target, types), Constants)
