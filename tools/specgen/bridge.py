"""For an API whose native library has other types and constants: the functions that translate each call.

They are compiled with the native header, so the Windows side's names get the prefix WIN_. A value of the constants
called "rank" crosses through rank_in and rank_out. Those of plain integers are written here, those of handles by hand.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from .ctext import prototype, source, wrapped
from .headers import types_header
from .model import Api, Constants, Function, Struct, Typedef, Variable, Verdict

# Types of which a wrong handle would pass for the null one, which is valid.
CHECKED = ("request", "info")


def windows(text: str) -> str:
    return re.sub(r"\bMPI_", "WIN_MPI_", text)


def written(api: Api) -> list[Function]:
    return [entry for entry in api.functions if entry.origin is entry and entry.verdict is not Verdict.UNSUPPORTED]


def bridge_name(function: Function) -> str:
    return f"{'wrap' if function.verdict is Verdict.WRAP else 'bridge'}_{function.origin.ident}"


def group_of(api: Api, param: Variable) -> str | None:
    """What names the translation of a parameter's value or target, if it needs one."""
    if param.base == "void" or param.is_text or (param.depth and not param.direction):
        return None
    type_ = api.resolve(param, dereference=True)
    return "status" if isinstance(type_, Struct) else type_.name if isinstance(type_, Constants) else None


def integer_translations(constants: Constants) -> Iterator[str]:
    for way, template in (("in", "    case WIN_{0}: return {0};"), ("out", "    case {0}: return WIN_{0};")):
        yield from (f"static inline int {constants.name}_{way}(int value)", "{", "    switch (value)", "    {")
        yield from map(template.format, constants.values)
        yield from ("    default: return value;", "    }", "}", "")


def bridge_header(api: Api) -> str:
    lines = [windows(types_header(api.type_file).partition("\n\n")[2]), f"#include <{api.properties['bridge']}>", ""]
    handles = {type_.target.shown_as for type_ in api.types.values() if isinstance(type_, Typedef)} - {"error"}
    for type_ in api.types.values():
        if isinstance(type_, Constants) and type_.keyword == "constants" and type_.name not in handles | {"limits"}:
            lines += integer_translations(type_)
    lines.append("/* X(name) for each native function that a generated translation calls. */")
    names = (f"    X({function.name})" for function in written(api) if function.verdict is Verdict.FORWARD)
    lines += [" \\\n".join(["#define BRIDGED_FUNCTIONS(X)", *names]), ""]
    lines += [f"/* Written by hand, in dlls/{api.name}. */"]
    lines += [windows(prototype(f, bridge_name(f), suffix=";")) for f in written(api) if f.verdict is Verdict.WRAP]
    return source(f"spec/{api.name}.spec", lines)


def argument(function: Function, param: Variable, group: str | None) -> str:
    name = param.name
    if not group:
        return f"buffer_in({name})" if param.base == "void" else f"(void *){name}" if name == "ranges" else name
    if group == "status":
        return f"status_in(&native_{name}, {name})"
    if param.direction:
        return f"{name} ? &native_{name} : NULL"
    if group == "datatype" and any(other.name == "op" for other in function.params):
        return f"datatype_for_op({name}, op)"
    return f"{group}_in({name})"


def write_back(param: Variable, group: str) -> str:
    """A failed call can still fill a status in, and free a request."""
    name = param.name
    if group == "status":
        return f"    status_out({name}, &native_{name});"
    condition = name if param.direction == "inout" else f"!result && {name}"
    if param.direction == "inout":
        condition += f" && native_{name} != given_{name}"
    return f"    if ({condition}) *{name} = {group}_out(native_{name});"


def translation(api: Api, function: Function) -> Iterator[str]:
    groups = {param: group_of(api, param) for param in function.params}
    pointed = {param: group for param, group in groups.items() if group and param.direction}
    arguments = [argument(function, param, group) for param, group in groups.items()]
    yield from (windows(prototype(function, bridge_name(function), "static ")), "{")
    if not api.returns_status(function):
        yield from (wrapped(f"    return native.call_{function.name}(", arguments, ");"), "}", "")
        return
    yield f'    if (!is_running) return refuse_idle("{function.name}");'
    for param, group in groups.items():
        if group in CHECKED and param.direction != "out":
            is_wrong = f"{param.name} && !is_{group}(*{param.name})" if param.depth else f"!is_{group}({param.name})"
            yield f"    if ({is_wrong}) return raise_error(MPI_ERR_{group.upper()});"
    for param, group in pointed.items():
        if param.direction == "inout":
            yield f"    {param.base} given_{param.name} = {param.name} ? {group}_in(*{param.name}) : NULL;"
        yield f"    {param.base} native_{param.name}{f' = given_{param.name}' * (param.direction == 'inout')};"
    yield from (wrapped(f"    int result = native.call_{function.name}(", arguments, ");"), "")
    yield from (write_back(param, group) for param, group in pointed.items() if param.direction != "in")
    yield from ("    return error_out(result);", "}", "")


def bridge(api: Api) -> str:
    lines = [f'#include "../dlls/{api.name}/native.h"', ""]
    for function in written(api):
        if function.verdict is Verdict.FORWARD:
            lines += translation(api, function)
    lines.append("const entry_point bridge_entries[] = {")
    for function in api.functions:
        lines.append("    NULL," if function.reason else f"    (entry_point){bridge_name(function)},")
    return source(f"spec/{api.name}.spec", [*lines, "};"])
