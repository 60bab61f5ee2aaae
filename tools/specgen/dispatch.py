"""The tables of SysV functions that the exports call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from . import cpu
from .ctext import arguments, deeds, prototype, return_keyword, returns_value, source, wrapped
from .model import Api, Callback, Function, Verdict
from .wrappers import wrapper


def refusal(api: Api, function: Function) -> Iterator[str]:
    yield from (prototype(function, f"refuse_{function.ident}", "static "), "{")
    yield f"    {'return ' if api.returns_status(function) else ''}api_refuse(FN_{function.ident});"
    if returns_value(function) and not api.returns_status(function):
        yield f"    return ({function.returns.ctype}){{0}};"
    yield from ("}", "")


def adapter(function: Function) -> Iterator[str]:
    natives = "listed" if function.slot else "per_thread_backend" if function.twin_of else "backend"
    if function.verdict is Verdict.FORWARD and "stage" not in function.does:
        start, values = f"{'listed' if function.slot else 'backend'}.{function.ident}(", arguments(function)
    else:
        kind = "stage" if "stage" in function.does else function.verdict.value
        start, values = f"{kind}_{function.origin.ident}(", [f"&{natives}", *arguments(function)]
    yield from (prototype(function, f"adapt_{function.ident}", "static "), "{")
    yield from (f"    use_{param.uses}({param.name});" for param in function.params if param.uses)
    if "allocate" in function.does:
        yield from (wrapped(f"    {function.returns.declare('returned')} = {start}", values, ");"), "")
        yield "    if (!returned || !api_makes_room(returned)) return returned;"
    yield from (wrapped(f"    {return_keyword(function)}{start}", values, ");"), "}", "")


def is_adapted(function: Function) -> bool:
    if function.verdict is Verdict.FORWARD and not function.slot:
        return bool({"allocate", "stage"} & set(function.does)) or any(param.uses for param in function.params)
    return function.verdict is not Verdict.UNSUPPORTED


def table(name: str, entries: Iterable[tuple[Function, str]]) -> list[str]:
    lines = [f"    .{function.ident} = {target}," for function, target in entries] or ["    {NULL},"]
    return [f"static const union functions {name} = {{", *lines, "};", ""]


def way_to_interceptor(api: Api, function: Function) -> Iterator[str]:
    """The call's addresses lead into the typed arguments, so it goes on with what the interceptor makes of them."""
    members = {param.name: member.name for param in function.params if (member := api.member_for(param))}
    addresses = (f"&typed.{members[name]}" if name in members else f"&{name}" for name in arguments(function))
    yield from (prototype(function, f"intercept_{function.ident}", "static "), "{")
    yield f"    if (!api_intercepts({deeds(function)}))"
    yield from (wrapped(f"        return behind.{function.ident}(", arguments(function), ");"), "")
    yield "    struct arguments typed = no_arguments;"
    yield from (wrapped("    void *const call_arguments[] = {", addresses, "};"), "    struct call call;", "")
    yield from (f"    typed.{to} = {name};" for name, to in members.items())
    yield from (f"    call.function = &this_api.functions[FN_{function.ident}];", "    call.args = call_arguments;")
    yield from ("    return intercept(&call, &typed);", "}")


def interception(api: Api, functions: list[Function]) -> Iterator[str]:
    """Each function's way to the interceptor, and the way on from there."""
    yield from ("union functions behind;", "")
    yield from (
        "/* Copying this is faster than the way in which GCC would clear a struct of its size. */",
        "struct arguments no_arguments;",
        "",
    )
    for function in functions:
        yield from way_to_interceptor(api, function)
        yield from ("", f"static int invoke_{function.ident}(void *const *args)", "{")
        values = (f"*({param.declare('*')})args[{index}]" for index, param in enumerate(function.params))
        yield from (wrapped(f"    return behind.{function.ident}(", values, ");"), "}", "")
    yield from table("interceptors", ((function, f"intercept_{function.ident}") for function in functions))
    yield "static int (*const invokers[FUNCTION_COUNT])(void *const *args) = {"
    yield from (*(f"    [FN_{function.ident}] = invoke_{function.ident}," for function in functions), "};", "")


def dispatch_tables(api: Api) -> str:
    adapted = [] if api.is_bridged else [function for function in api.functions if is_adapted(function)]
    on_cpu = [function for function in api.functions if api.has_cpu_entry(function)]
    lines = [
        f'#include "{name}.h"' for name in ("api/observe", "api/unix_path", "win/callbacks", f"{api.name}_functions")
    ]
    lines += ['#include "native/cpu_driver.h"'] * bool(api.driver)
    lines += ["", "/* For an API with no C of its own. */", "__attribute__((weak)) const struct hooks this_hooks;"]
    lines += ["", "union functions dispatch;", *["union functions listed;"] * bool(api.listed)]
    lines += ["static union functions backend;", "static union functions per_thread_backend;", ""]
    relays = sorted({type_.relay for type_ in api.types.values() if isinstance(type_, Callback)})
    lines += [*(f"relay relay_{name};" for name in relays), ""]
    for function in api.functions:
        lines += refusal(api, function)
    for function in adapted:
        if function.has_generated_wrapper and function.origin is function:
            lines += wrapper(api, function)
        lines += adapter(function)
    intercepted = [function for function in api.functions if api.is_intercepted(function)]
    lines += interception(api, intercepted) if intercepted else []
    lines += table("refusals", ((function, f"refuse_{function.ident}") for function in api.functions))
    lines += table("adapters", ((function, f"adapt_{function.ident}") for function in adapted))
    lines += (line for function in on_cpu for line in cpu.definition(api, function))
    lines += table("cpu", ((function, cpu.entry_name(function)) for function in on_cpu))
    lines.append("const struct tables this_tables = {")
    names = ("refusals", "adapters", "cpu", "backend", "per_thread_backend", "dispatch")
    lines += [f"    .{name} = {name}.entries," for name in names + ("interceptors", "behind") * bool(intercepted)]
    lines += [*["    .invokers = invokers,"] * bool(intercepted), "};"]
    return source(f"spec/{api.name}.spec", lines)
