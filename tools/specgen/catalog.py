"""Every API and DLL name in one table, for the wine-cufft command (src/command/catalog.h)."""

from __future__ import annotations

from collections.abc import Iterator

from .ctext import deeds, release_range, source, wrapped
from .model import Api


def api_lists(api: Api) -> Iterator[str]:
    yield f"static const struct generation {api.name}_generations[] = {{"
    yield from (f'    {{"{library.soname}", {release_range(library.releases)}}},' for library in api.libraries)
    yield from ("};", "", f"static const struct catalog_export {api.name}_exports[] = {{")
    for function in api.functions:
        for name in api.names_of(function):
            items = [f'"{name}"', release_range(function.releases), str(bool(function.reason)).lower()]
            yield wrapped("    {", [*items, deeds(function)], "},")
    yield from (f'    {{"{name}", {release_range(releases)}, false}},' for name, releases in api.data.items())
    yield from ("};", "")


def api_entry(api: Api) -> str:
    items = [f'"{api.name}"', *(f'"{api.properties[key]}"' for key in ("title", "remedy"))]
    items.append(f'"{api.properties["probe"]}"' if "probe" in api.properties else "NULL")
    items.append(str(any(function.on_cpu for function in api.functions)).lower())
    for name in (f"{api.name}_generations", f"{api.name}_exports"):
        items += [name, f"ARRAY_SIZE({name})"]
    return wrapped("    {", items, "},")


def catalog(apis: list[Api]) -> str:
    apis = sorted(apis, key=lambda api: not api.name.startswith("cufft"))
    lines = ['#include "command/catalog.h"', "", *(line for api in apis for line in api_lists(api))]
    lines += ["const struct catalog_api catalog_apis[] = {", *map(api_entry, apis), "    {0},", "};", ""]
    lines.append("const struct catalog_dll catalog_dlls[] = {")
    for index, api in enumerate(apis):
        lines += [
            f'    {{"{dll.name}.dll", {release_range(dll.releases)}, &catalog_apis[{index}]}},' for dll in api.dlls
        ]
    return source("spec/", [*lines, "    {0},", "};"])
