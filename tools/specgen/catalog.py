"""Every API, DLL name and wheel in one table, for the wine-cufft command (src/command/catalog/catalog.h)."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import TopologicalSorter

from .ctext import deeds, release_range, source, wrapped
from .model import Api, Shared, Wheel, release_text
from .parser import SpecError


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
    keys = ("title", "probe", "versions", "optional", "yields", "release", "copy")
    texts = {key: api.properties.get(key) for key in keys}
    texts |= {"name": api.name, "remedy": api.remedy, "folder": api.folder}
    items = [f'.{key} = "{text}"' for key, text in texts.items() if text]
    items += [f".role = ROLE_{api.role.upper()}", f".is_on_cpu = {int(any(entry.on_cpu for entry in api.functions))}"]
    for part in ("generation", "export"):
        items += [f".{part}s = {api.name}_{part}s", f".{part}_count = ARRAY_SIZE({api.name}_{part}s)"]
    return wrapped("    {", items, "},")


def needs_of(wheel: Wheel, wheels: list[Wheel]) -> list[Wheel]:
    of_its_set = {other.package: other for other in wheels if other.release == wheel.release}
    if lacking := set(wheel.needs) - of_its_set.keys():
        raise SpecError(f"{wheel.package} needs {min(lacking)}, which has no wheel of {release_text(wheel.release)}")
    return [of_its_set[package] for package in wheel.needs]


def wheel_entries(wheels: list[Wheel]) -> Iterator[str]:
    needs = {wheel: needs_of(wheel, wheels) for wheel in wheels}
    ordered = sorted(TopologicalSorter(needs).static_order(), key=lambda wheel: -wheel.release)
    for wheel in ordered:
        items = [str(wheel.release), f'"{wheel.package}"', f'"{wheel.version}"']
        items += [str(wheel.megabytes), str(wheel.megabytes_on_disk)]
        items.append("(const char *const[]){" + "".join(f'"{file}", ' for file in wheel.files) + "NULL}")
        needed = "".join(f"&catalog_wheels[{ordered.index(other)}], " for other in needs[wheel])
        yield wrapped("    {", [*items, f"(const struct wheel *const[]){{{needed}NULL}}"], "},")


def catalog(apis: list[Api], shared: Shared) -> str:
    lines = ['#include "command/catalog/catalog.h"', "", *(line for api in apis for line in api_lists(api))]
    lines += ["const struct catalog_api catalog_apis[] = {", *map(api_entry, apis), "    {0},", "};", ""]
    wheels = [*(wheel for api in apis for wheel in api.wheels), *shared.wheels]
    lines += ["const struct wheel catalog_wheels[] = {", *wheel_entries(wheels), "    {0},", "};", ""]
    lines.append("const struct other_dll catalog_others[] = {")
    lines += [f'    {{"{it.pattern}", "{it.source}", STANDING_{it.standing.upper()}}},' for it in shared.others]
    lines += ["    {0},", "};", ""]
    lines.append("const struct python_package catalog_packages[] = {")
    lines += [*(f'    {{"{pattern}", "{dll}"}},' for pattern, dll in shared.packages), "    {0},", "};", ""]
    lines.append("const struct catalog_dll catalog_dlls[] = {")
    for index, api in enumerate(apis):
        lines += [
            f'    {{"{dll.name}.dll", {release_range(dll.releases)}, &catalog_apis[{index}], "{dll.builtin}"}},'
            for dll in api.dlls
        ]
    return source("spec/", [*lines, "    {0},", "};"])
