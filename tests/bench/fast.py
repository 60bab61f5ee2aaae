"""What --fast gains, on all processors and on two."""

from __future__ import annotations

import itertools
import os

from support.harness import APIS
from timing import Case, Stage, Times, print_table, ratio_with_spread, summary

CONTENDERS = {"Linux": {}, "Wine": {}, "Fast": {"WINECUFFT_FAST": 1}}
LIMIT = "Linux, pinned"
SMALLEST_STEADY_SIDE = 128
Z2Z = APIS["cufft"].types["cufftType"].values["CUFFT_Z2Z"]


def row_of(times: Times) -> list[str]:
    pairs = ("Wine", "Linux"), ("Fast", "Linux"), ("Fast", LIMIT)
    return [*map(summary, times.values()), *(ratio_with_spread(times, *pair) for pair in pairs)]


def compare_with_limit(stage: Stage, suite: str, lines: dict[str, str], turns: dict[str, int] | None = None) -> None:
    """In each line, {} stands for whether the memory is pinned. A case that is not in turns takes one a round."""
    for count in sorted({2, len(os.sched_getaffinity(0))}, reverse=True):
        cases = [
            Case(
                label,
                dict.fromkeys(CONTENDERS, line.format(0)) | {LIMIT: line.format(1)},
                count,
                (turns or {}).get(label, 1),
            )
            for label, line in lines.items()
        ]
        figures = stage.compare(f"{suite} on {count}", CONTENDERS, cases, processors=count)
        rows = [
            [label, *row_of(times), "same" if len(stage.hashes[label]) == 1 else "DIFFERENT"]
            for label, times in figures.items()
        ]
        headings = [
            "Linux",
            "Wine",
            "With --fast",
            "Pinned, on Linux",
            "Wine over Linux",
            "--fast over Linux",
            "--fast over pinned",
        ]
        print_table([f"On {count} processors", *headings, "Bits"], rows)
        print()


def helper(stage: Stage) -> None:
    """a helper that allocates, copies in, plans, transforms in place, copies back and frees"""
    lines, turns = {}, {}
    for is_new, n in itertools.product((0, 1), (24, 32, 48, 64, 128, 256)):
        label = f"Z2Z {n}³, into new memory" if is_new else f"Z2Z {n}³, {n**3 / 65536:.3g} MiB"
        lines[label] = f"helper {Z2Z} 1 {n} {n} {n} {{}} {is_new}"
        # A small transform is mostly the processor's work, whose speed on a shared host changes by the second.
        turns[label] = 4 if n < SMALLEST_STEADY_SIDE else 1
    compare_with_limit(stage, "helper", lines, turns)


def cufftw(stage: Stage) -> None:
    """a transform of host arrays by cuFFTW, with its plan kept or made anew"""
    lines = {f"Z2Z {n}³, {n**3 >> 16} MiB": f"cufftw {Z2Z} 1 {n} {n} {n} {{}} 0" for n in (64, 128, 256)}
    lines |= {f"Z2Z {n}³, with a new plan": f"cufftw {Z2Z} 1 {n} {n} {n} {{}} 1" for n in (32, 64, 128)}
    compare_with_limit(stage, "cufftw", lines)


def staging(stage: Stage) -> None:
    """one copy between pageable memory and the device"""
    lines = {
        f"{size} MiB, to the {target}": f"copy {size << 20} {{}} {is_to_host}"
        for size in (1, 2, 4, 16, 64, 256)
        for is_to_host, target in enumerate(("device", "host"))
    }
    lines |= {f"{size} MiB, to an array": f"array {size} {{}}" for size in (4, 64)}
    compare_with_limit(stage, "staging", lines)
