"""The exported Win64 functions, and the tables of SysV functions that they call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .ctext import arguments, prototype, return_keyword, returns_value, signature, source, wrapped
from .model import Api, Function, Variable, Verdict

CALLER = Variable("caller", "const void *")


def observer(api: Api, function: Function) -> Iterator[str]:
    names = arguments(function)
    target = f"dispatch.{function.ident}("
    yield from (
        signature(function.returns, f"observe_{function.ident}", (CALLER, *function.params), "static NOINLINE "),
        "{",
    )
    if names:
        yield wrapped("    void *const addresses[] = {", (f"&{name}" for name in names), "};")
    yield from ("    struct call call;", "")
    begin = f"call_begin(&call, FN_{function.ident}, {'addresses' if names else 'NULL'}, caller);"
    yield f"    {'int refusal = ' if api.returns_status(function) else ''}{begin}"
    if api.returns_status(function):
        yield wrapped(f"    return call_end_status(&call, refusal ? refusal : (int){target}", names, "));")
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
    lines = ['#include "call.h"', f'#include "{api.name}_functions.h"', ""]
    for name in api.data:
        lines += [f"unsigned int wine_{name} = 1;", ""]
    for function in api.functions:
        lines += [*observer(api, function), *export(api, function)]
    lines.append("const entry_point this_exports[FUNCTION_COUNT] = {")
    lines += [*(f"    (entry_point)wine_{function.ident}," for function in api.functions), "};"]
    return source(f"spec/{api.name}.spec", lines)


def refusal(api: Api, function: Function) -> Iterator[str]:
    yield from (prototype(function, f"refuse_{function.ident}", "static "), "{")
    yield f"    {'return ' if api.returns_status(function) else ''}api_refuse(FN_{function.ident});"
    if returns_value(function) and not api.returns_status(function):
        yield f"    return ({function.returns.ctype}){{0}};"
    yield from ("}", "")


def adapter(function: Function) -> Iterator[str]:
    table = "&per_thread_backend" if function.twin_of else "&backend"
    call = f"    {return_keyword(function)}{function.verdict.value}_{function.origin.ident}("
    yield from (prototype(function, f"adapt_{function.ident}", "static "), "{")
    yield from (wrapped(call, [table, *arguments(function)], ");"), "}", "")


def table(name: str, entries: Iterable[tuple[Function, str]]) -> list[str]:
    lines = [f"    .{function.ident} = {target}," for function, target in entries] or ["    {NULL},"]
    return [f"static const union functions {name} = {{", *lines, "};", ""]


def dispatch_tables(api: Api) -> str:
    adapted = [function for function in api.functions if function.verdict in (Verdict.WRAP, Verdict.EMULATE)]
    adapted = [] if api.is_bridged else adapted
    on_cpu = [function for function in api.functions if function.on_cpu]
    lines = [f'#include "{api.name}_functions.h"', "", "union functions dispatch;"]
    lines += ["static union functions backend;", "static union functions per_thread_backend;", ""]
    for function in api.functions:
        lines += refusal(api, function)
    for function in adapted:
        lines += adapter(function)
    lines += table("refusals", ((function, f"refuse_{function.ident}") for function in api.functions))
    lines += table("adapters", ((function, f"adapt_{function.ident}") for function in adapted))
    lines += table("cpu", ((function, f"cpu_{function.origin.ident}") for function in on_cpu))
    lines.append("const struct tables this_tables = {")
    names = ("refusals", "adapters", "cpu", "backend", "per_thread_backend", "dispatch")
    lines += [*(f"    .{name} = {name}.entries," for name in names), "};"]
    return source(f"spec/{api.name}.spec", lines)
