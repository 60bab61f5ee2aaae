"""Stand-ins for the native libraries, which write down each call (tests/native/recorder.c)."""

from __future__ import annotations

from .ctext import prototype, returns_value, source, wrapped
from .model import Api, Function, Library, Verdict


def listing(api: Api, function: Function) -> list[str]:
    """The body of the function that hands out the others."""
    table = function.params[0].name
    return [*(f"    ((void **){table})[{entry.slot}] = {entry.name};" for entry in api.listed), "    return 0;"]


def recorder(api: Api, library: Library) -> str:
    lines = ['#include "recorder.h"', f'#include "{api.name}_types.h"', ""]
    for function in [*api.listed, *api.exports(library.releases)]:
        if function.verdict is Verdict.UNSUPPORTED:
            continue
        lines += [prototype(function, function.name, "static " * bool(function.slot)), "{"]
        if function.name == api.properties.get("table"):
            lines += [*listing(api, function), "}", ""]
            continue
        items = [f"{'TEXT' if p.is_text and not p.direction else 'BYTES'}({p.name})" for p in function.params]
        lines.append(wrapped("    const struct bytes recorded[] = {", [*items, "{0}"], "};"))
        if api.returns_status(function):
            lines += ["", "    return record_status(__func__, recorded);"]
        elif returns_value(function):
            lines += [f"    {function.returns.declare()};", ""]
            lines += ["    record_value(__func__, recorded, &returned, sizeof(returned));", "    return returned;"]
        else:
            lines += ["", "    record_value(__func__, recorded, NULL, 0);"]
        lines += ["}", ""]
    return source(f"spec/{api.name}.spec", lines)
