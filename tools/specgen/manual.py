"""The page of the manual that says how each DLL serves its exports."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterator

from .ctext import COLUMNS
from .model import Api, Verdict

INTRODUCTION = """\
# Exports

<!-- Written from spec/ by "make docs"; do not edit. -->

A forwarded function goes straight to the host's library. An adapted one passes through code of ours, always or on
some hosts. An unsupported one returns the API's not-supported code, and logs its name once.

| DLL | Forwarded | Adapted | Unsupported |
|---|--:|--:|--:|"""


def count_rows(api: Api) -> Iterator[str]:
    names: dict[tuple[int, int, int], list[str]] = {}
    for dll in api.dlls:
        verdicts = Counter(function.verdict for function in [*api.exports(dll.releases), *api.listed])
        adapted = verdicts[Verdict.WRAP] + verdicts[Verdict.EMULATE]
        names.setdefault((verdicts[Verdict.FORWARD], adapted, verdicts[Verdict.UNSUPPORTED]), []).append(dll.name)
    for counts, dlls in names.items():
        yield f"| {', '.join(f'`{name}`' for name in dlls)} | {' | '.join(map(str, counts))} |"


def unsupported_lists(api: Api) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for function in api.functions:
        if function.reason:
            names.setdefault(function.reason, []).append(f"`{function.name}`")
    if names:
        yield from ("", f"## Unsupported in {api.properties['title']}")
    for reason, functions in names.items():
        yield from ("", textwrap.fill(f"Since {reason}: {', '.join(functions)}.", COLUMNS, break_on_hyphens=False))


def exports_page(apis: list[Api]) -> str:
    rows = [row for api in apis for row in count_rows(api)]
    return "\n".join([INTRODUCTION, *rows, *(line for api in apis for line in unsupported_lists(api)), ""])
