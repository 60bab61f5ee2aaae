"""Keeps builds of the benchmark program running, and lets them take turns."""

from __future__ import annotations

import contextlib
import itertools
import os
import statistics
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from support import harness

Settings = dict[str, object]
Times = dict[str, list[float]]  # in nanoseconds, by contender, one for each turn


def last_processors(count: int) -> list[int]:
    """All of them, for 0."""
    return sorted(os.sched_getaffinity(0))[-count:]


@dataclass
class Player:
    process: subprocess.Popen[str]
    last_hash: str = ""

    def ask(self, line: str) -> float:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if len(answer.split()) != 2:
            raise SystemExit(f"The benchmark '{line}' failed: {answer}")
        time, self.last_hash = answer.split()
        return float(time)

    def pin(self, count: int) -> None:
        """Both builds get the same processors, which need not be alike. New threads inherit them."""
        os.sched_setaffinity(self.process.pid, last_processors(count))

    def read_proc(self, name: str) -> str:
        return Path(f"/proc/{self.process.pid}/{name}").read_text(encoding="utf-8")


@dataclass
class Case:
    label: str
    lines: dict[str, str]  # by contender
    processors: int = 2
    turns: int = 1  # in each round


@dataclass
class Stage:
    folder: Path
    rounds: int
    has_gpu: bool
    figures: dict[str, dict[str, Times]] = field(default_factory=dict)
    hashes: dict[str, set[str]] = field(default_factory=dict)

    @contextlib.contextmanager
    def player(self, name: str, settings: Settings, processors: int = 0) -> Iterator[Player]:
        """A contender whose name begins with "Linux" is that build. A count of processors holds for all threads."""
        if name.startswith("Linux"):
            command, settings = [harness.build / "linux/bench"], settings | {"LD_LIBRARY_PATH": self.folder}
        else:
            command = ["wine", harness.build / "windows/bench.exe"]
        command = ["taskset", "-c", ",".join(map(str, last_processors(processors))), *command]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=harness.environment(settings), **pipes) as process:
            player = Player(process)
            # Wine gives new threads the processors that it had at its start, so it must not be pinned before that.
            player.ask("ready")
            yield player

    def compare(
        self, suite: str, contenders: dict[str, Settings], cases: list[Case], processors: int = 0
    ) -> dict[str, Times]:
        """Each round has fresh processes, and another order."""
        figures = self.figures[suite] = {case.label: {name: [] for name in case.lines} for case in cases}
        for round_number in range(self.rounds):
            with contextlib.ExitStack() as stack:
                players = {
                    name: stack.enter_context(self.player(name, set_, processors)) for name, set_ in contenders.items()
                }
                for case in cases:
                    orders = (list(case.lines)[:: (-1) ** (round_number + turn)] for turn in range(case.turns))
                    for name in itertools.chain(*orders):
                        player = players[name.partition(",")[0]]
                        player.pin(case.processors)
                        figures[case.label][name].append(player.ask(case.lines[name]))
                        self.hashes.setdefault(case.label, set()).add(player.last_hash)
        return figures


def duration(nanoseconds: float) -> str:
    scale, unit = next(
        (s, u) for s, u in ((1e9, "s"), (1e6, "ms"), (1e3, "µs"), (1, "ns")) if abs(nanoseconds) >= s or s == 1
    )
    return f"{nanoseconds / scale:.3g} {unit}"


def median_and_spread(values: list[float]) -> tuple[float, float]:
    """The second is half the range between the quartiles."""
    low, median, high = statistics.quantiles(values, method="inclusive") if len(values) > 1 else values * 3
    return median, (high - low) / 2


def summary(times: list[float]) -> str:
    median, spread = median_and_spread(times)
    return f"{duration(median)} ±{spread / median:.1%}"


def ratios(times: Times, ours: str, theirs: str) -> list[float]:
    return [a / b for a, b in zip(times[ours], times[theirs], strict=True)]


def ratio(times: Times, ours: str = "Wine", theirs: str = "Linux") -> float:
    return statistics.median(ratios(times, ours, theirs))


def ratio_with_spread(times: Times, ours: str = "Wine", theirs: str = "Linux") -> str:
    return "{:.2f} ±{:.2f}".format(*median_and_spread(ratios(times, ours, theirs)))


def added(times: Times, ours: str = "Wine", theirs: str = "Linux") -> str:
    return duration(statistics.median(a - b for a, b in zip(times[ours], times[theirs], strict=True)))


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    for row in (headings, ["---", *["--:"] * (len(headings) - 1)], *rows):
        print(f"| {' | '.join(row)} |", flush=True)
