"""For an API whose native library has other types and constants: the functions that translate each call.

They are compiled with the native header, so the Windows side's names get the prefix WIN_. A value of the constants
called "rank" crosses through rank_in and rank_out. Those of plain values are written here, those of handles by hand.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from .ctext import prototype, source, wrapped
from .headers import types_header
from .model import Api, Constants, Function, Struct, Typedef, Variable, Verdict


def windows(text: str) -> str:
    return re.sub(r"\bMPI_", "WIN_MPI_", text)


def is_by_hand(function: Function) -> bool:
    return function.verdict is Verdict.WRAP and not function.has_generated_wrapper


def originals(api: Api) -> list[Function]:
    return [function for function in api.functions if function.origin is function]


def translated(api: Api) -> list[Function]:
    return [function for function in originals(api) if not function.reason and not is_by_hand(function)]


def bridge_name(function: Function) -> str:
    return f"{'wrap' if is_by_hand(function) else 'bridge'}_{function.origin.ident}"


def group_of(api: Api, param: Variable) -> str | None:
    """What names the translation of a parameter's value or target, if it needs one."""
    if param.depth and not param.direction:
        return param.shown_as or None
    type_ = api.resolve(param, dereference=True)
    return "status" if isinstance(type_, Struct) else type_.name if isinstance(type_, Constants) else None


def kind_of(api: Api, param: Variable) -> Variable:
    """What its typedef stands for, or else itself."""
    type_ = api.types.get(param.base)
    return type_.target if isinstance(type_, Typedef) else param


def integer_translation(constants: Constants, way: str, given: str, result: str) -> Iterator[str]:
    yield from (f"static inline int {constants.name}_{way}(int value)", "{", "    switch (value)", "    {")
    yield from (f"    case {given}{name}: return {result}{name};" for name in constants.values)
    yield from ("    default: return value;", "    }", "}", "")


def flags_translation(constants: Constants, way: str, given: str, result: str) -> Iterator[str]:
    yield from (f"static inline int {constants.name}_{way}(int value)", "{")
    yield wrapped("    const int given[] = {", (given + name for name in constants.values), "};")
    yield wrapped("    const int result[] = {", (result + name for name in constants.values), "};")
    yield from ("", "    return translate_bits(value, given, result, ARRAY_SIZE(given));", "}", "")


def address_translation(constants: Constants) -> Iterator[str]:
    yield from (f"static inline void *{constants.name}_in(const void *address)", "{")
    yield from (f"    if (address == WIN_{name}) return {name};" for name in constants.values)
    yield from ("    return (void *)address;", "}", "")


def translations(constants: Constants) -> Iterator[str]:
    if constants.keyword == "addresses":
        yield from address_translation(constants)
        return
    translation = flags_translation if constants.keyword == "flags" else integer_translation
    yield from translation(constants, "in", "WIN_", "")
    yield from translation(constants, "out", "", "WIN_")


def bridge_header(api: Api) -> str:
    lines = [windows(types_header(api.type_file).partition("\n\n")[2]), f"#include <{api.properties['bridge']}>", ""]
    typedefs = (type_ for type_ in api.types.values() if isinstance(type_, Typedef))
    handles = {type_.target.shown_as for type_ in typedefs if type_.name != api.properties["status"]}
    lines += ["int translate_bits(int value, const int *given, const int *result, size_t count);", ""]
    for type_ in api.types.values():
        if isinstance(type_, Constants) and type_.name not in handles | {"limits"}:
            lines += translations(type_)
    lines.append("/* X(name) for each native function that a generated translation calls. */")
    lines += [" \\\n".join(["#define BRIDGED_FUNCTIONS(X)", *(f"    X({f.name})" for f in translated(api))]), ""]
    lines += [f"/* Written by hand, in dlls/{api.name}. */"]
    lines += [windows(prototype(f, bridge_name(f), suffix=";")) for f in originals(api) if is_by_hand(f)]
    return source(f"spec/{api.name}.spec", lines)


def argument(param: Variable, group: str | None) -> str:
    name = param.name
    if param.crosses_as:
        macro, *others = param.crosses_as.split(":")
        return f"AS_{macro.upper()}({', '.join([name, *others])})"
    if not group:
        return name
    if group == "status":
        return f"status_in(&native_{name}, {name})"
    return f"{name} ? &native_{name} : NULL" if param.direction else f"{group}_in({name})"


def write_back(param: Variable, group: str) -> str:
    """A failed call can still fill a status in, and free a request."""
    name = param.name
    if group == "status":
        return f"    status_out({name}, &native_{name});"
    condition = f"{name} && native_{name} != given_{name}" if param.direction == "inout" else f"!result && {name}"
    return f"    if ({condition}) *{name} = {group}_out(native_{name});"


def raising(api: Api, function: Function, error: str) -> str:
    """The call of the error handler that answers for the function."""
    for param in function.params:
        if not param.depth and kind_of(api, param).raises:
            return f"raise_on_{group_of(api, param)}({param.name}, {error})"
    return f"raise_error({error})"


def checks(api: Api, function: Function) -> Iterator[str]:
    yield f'    if (!is_running) return refuse_idle("{function.name}");'
    for param in function.params:
        if kind_of(api, param).is_checked and param.direction != "out":
            name, group = param.name, group_of(api, param) or ""
            is_wrong = f"{name} && !is_{group}(*{name})" if param.depth else f"!is_{group}({name})"
            yield f"    if ({is_wrong}) return {raising(api, function, f'MPI_ERR_{group.upper()}')};"


def native_variable(param: Variable, group: str) -> Iterator[str]:
    name = param.name
    if group == "status":
        yield f"    {param.base} native_{name};"
    elif param.direction == "inout":
        yield f"    {param.base} given_{name} = {name} ? {group}_in(*{name}) : 0, native_{name} = given_{name};"
    else:
        yield f"    {param.base} native_{name} = 0;"


def translation(api: Api, function: Function) -> Iterator[str]:
    groups = {param: group_of(api, param) for param in function.params}
    pointed = {param: group for param, group in groups.items() if group and param.direction}
    arguments = [argument(param, group) for param, group in groups.items()]
    if not api.returns_status(function):
        yield wrapped(f"    return native.call_{function.name}(", arguments, ");")
        return
    yield from checks(api, function)
    for param, group in pointed.items():
        yield from native_variable(param, group)
    yield from (wrapped(f"    int result = native.call_{function.name}(", arguments, ");"), "")
    yield from (write_back(param, group) for param, group in pointed.items() if param.direction != "in")
    yield from (f"    result = restore_{it.comes_back_as}(result);" for it in function.params if it.comes_back_as)
    yield "    return result_out(result);"


def refusal(api: Api, function: Function) -> Iterator[str]:
    yield f"    api_refuse({api.functions.index(function)});"
    if api.returns_status(function):
        yield f"    return {raising(api, function, api.properties['unsupported'])};"
    else:
        yield "    return 0;"


def bridge(api: Api) -> str:
    lines = [f'#include "../dlls/{api.name}/native.h"', ""]
    for function in originals(api):
        if not is_by_hand(function):
            body = (refusal if function.reason else translation)(api, function)
            lines += [windows(prototype(function, bridge_name(function), "static ")), "{", *body, "}", ""]
    lines.append("const entry_point bridge_entries[] = {")
    lines += [f"    (entry_point){bridge_name(function)}," for function in api.functions]
    return source(f"spec/{api.name}.spec", [*lines, "};"])
