"""The exported Win64 functions, and the observers that they call while the direct way is closed."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import arguments, prototype, return_keyword, returns_value, signature, source, wrapped
from .model import Api, Function, Variable

CALLER = Variable("caller", "const void *")


def observer_signature(function: Function, prefix: str = "", suffix: str = "") -> str:
    return signature(function.returns, f"observe_{function.ident}", (CALLER, *function.params), prefix, suffix)


def giving_up(api: Api, function: Function) -> str:
    if api.returns_status(function):
        return "return call_give_up(&call);"
    if not returns_value(function):
        return "return (void)call_give_up(&call);"
    value = '"the program is exiting"' if function.returns.ctype == "const char *" else "0"
    return f"return call_give_up(&call), ({function.returns.ctype}){{{value}}};"


def observer(api: Api, function: Function) -> Iterator[str]:
    names = arguments(function)
    target = f"dispatch.{function.ident}("
    yield from (observer_signature(function, "OBSERVER "), "{")
    if names:
        yield wrapped("    void *const call_arguments[] = {", (f"&{name}" for name in names), "};")
    yield from ("    struct call call;", "", f"    if (sigsetjmp(call.way_out, false)) {giving_up(api, function)}")
    yield f"    call_begin(&call, FN_{function.ident}, {'call_arguments' if names else 'NULL'}, caller);"
    if api.returns_status(function):
        yield wrapped(f"    return call_end_status(&call, (int){target}", names, "));")
    elif returns_value(function):
        yield wrapped(f"    {function.returns.declare()} = {target}", names, ");")
        yield from ("    call_end_value(&call, &returned);", "    return returned;")
    else:
        yield from (wrapped(f"    {target}", names, ");"), "    call_end_value(&call, NULL);")
    yield from ("}", "")


def export(api: Api, function: Function) -> Iterator[str]:
    names = arguments(function)
    direct = f"{return_keyword(function)}dispatch.{function.ident}("
    observed = f"{return_keyword(function)}observe_{function.ident}(", ["__builtin_return_address(0)", *names]
    yield from (prototype(function, f"wine_{function.ident}", "WIN64_ABI "), "{")
    if function.needs_caller:
        yield from (wrapped(f"    {observed[0]}", observed[1], ");"), "}", "")
        return
    yield from ("    if (!api_is_direct())", wrapped(f"        {observed[0]}", observed[1], ");"))
    if api.returns_status(function):
        yield wrapped(f"    return api_status(FN_{function.ident}, dispatch.{function.ident}(", names, "));")
    elif returns_value(function):
        yield wrapped(f"    {direct}", names, ");")
    else:
        yield from ("    else", wrapped(f"        {direct}", names, ");"))
    yield from ("}", "")


def thunks(api: Api) -> str:
    lines = ['#include "api/observe.h"', f'#include "{api.name}_functions.h"', ""]
    for name in api.data:
        lines += [f"unsigned int wine_{name} = 1;", ""]
    for function in api.functions:
        lines += [observer_signature(function, "OBSERVER ", ";"), "", *export(api, function)]
    lines.append("const entry_point this_exports[FUNCTION_COUNT] = {")
    lines += [*(f"    (entry_point)wine_{function.ident}," for function in api.functions), "};"]
    return source(f"spec/{api.name}.spec", lines)


def observers(api: Api) -> str:
    """A file of their own, since GCC takes four times as long where the calling convention alternates."""
    lines = ['#include "api/observe.h"', f'#include "{api.name}_functions.h"', ""]
    return source(
        f"spec/{api.name}.spec", [*lines, *(line for entry in api.functions for line in observer(api, entry))]
    )
