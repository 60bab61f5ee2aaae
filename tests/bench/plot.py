"""Draws Wine's time over Linux's, for the transforms and for the plan cache, as SVG."""

from __future__ import annotations

import statistics
from collections.abc import Iterator

from timing import Times, duration, ratio, ratios

ROW, LEFT, WIDTH = 17, 330, 420
GREY, BLUE = "#8a8f98", "#1f6feb"


def text(x: float, y: float, words: str, anchor: str = "start", weight: str = "normal") -> str:
    return f'<text x="{x:.0f}" y="{y + 4:.0f}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>'


def line(x1: float, y1: float, x2: float, y2: float, colour: str, width: int = 1) -> str:
    return f'<path d="M{x1:.1f} {y1:.0f}L{x2:.1f} {y2:.0f}" stroke="{colour}" stroke-width="{width}"/>'


def ratio_rows(figures: dict[str, Times], top: int) -> Iterator[str]:
    def x(value: float) -> float:
        return LEFT + WIDTH * (min(max(value, 0.9), 1.1) - 0.9) / 0.2

    bottom = top + ROW * (len(figures) + 1)
    yield text(10, top, "Time under Wine over time on Linux: median and quartiles", weight="bold")
    for tick in (0.9, 0.95, 1, 1.05, 1.1):
        yield line(x(tick), top + ROW / 2, x(tick), bottom, GREY if tick == 1 else "#e3e5e8")
        yield text(x(tick), bottom + 10, f"{tick:.2f}", "middle")
    for row, (label, times) in enumerate(figures.items(), 1):
        y, each = top + ROW * row + 4, ratios(times, "Wine", "Linux")
        low, _, high = statistics.quantiles(each * 2, method="inclusive")
        yield from (text(LEFT - 10, y, label, "end"), line(x(low), y, x(high), y, BLUE, 2))
        yield f'<circle cx="{x(ratio(times)):.1f}" cy="{y}" r="4" fill="{BLUE}"/>'


def cycles(figures: dict[str, Times], top: int) -> Iterator[str]:
    longest = max(statistics.median(times["Linux"]) for times in figures.values())
    yield text(10, top, "Plan, execute and destroy: Linux, and Wine with the plan cache", weight="bold")
    for row, (label, times) in enumerate(figures.items()):
        y = top + ROW * (2 * row + 1.4)
        yield text(LEFT - 10, y + 6, label, "end")
        for offset, name, colour in ((0, "Linux", GREY), (13, "Wine", BLUE)):
            time = statistics.median(times[name])
            end = LEFT + (WIDTH - 70) * time / longest
            yield line(LEFT, y + offset, end, y + offset, colour, 11)
            yield text(end + 6, y + offset, f"{name} {duration(time)}")


def draw(figures: dict[str, dict[str, Times]]) -> str | None:
    if not {"transforms", "cache"} <= figures.keys():
        return None
    middle = ROW * (len(figures["transforms"]) + 5)
    size = f'width="{LEFT + WIDTH + 30}" height="{middle + ROW * (2 * len(figures["cache"]) + 2)}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11">',
            f'<rect {size} fill="white"/>',
            *ratio_rows(figures["transforms"], ROW),
            *cycles(figures["cache"], middle),
            "</svg>\n",
        ]
    )
