"""Whole real programs: each Windows wheel under "run", beside the Linux wheel of the same version."""

from __future__ import annotations

import contextlib
import json
import math
import os
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from python_player import COMPILED_ONCE, python_player
from support import harness
from support.downloads import downloaded
from timing import Settings, Stage, Times, duration, print_table, ratio_with_spread, summary

Way = tuple[str, list[object], Settings]  # a contender's name, and how it starts Python

TURN_SECONDS = 0.04
TURNS_IN_ROUND = 2
SAMPLING_SECONDS = 0.8
FILES_SHOWN = 12
PROFILED = ("Linux", "Wine")


@dataclass
class Workload:
    """The names of its downloads. The last of its Windows packages hold NVRTC."""

    python: str = "python"
    windows: tuple[str, ...] = ("cpu-packages", "gpu-packages")
    linux: str = "linux-packages"
    # If they are not the host's: the cuFFT and the runtime's release of its Linux wheel. Our DLLs get the same.
    libraries: tuple[str, str] | None = None


WORKLOADS = {
    "cupy_round_trip": Workload(),
    "cupy_diffusion": Workload(),
    "nvmath_spectra": Workload("python-3.12", ("new-packages",), "linux-new-packages"),
    "astra_slice": Workload(libraries=("nvidia/cufft/lib/libcufft.so.11", "linux-packages")),
    "mumaxplus_film": Workload(libraries=("mumaxplus.libs/libcufft-*", "linux-runtime")),
}


def libraries_for(stage: Stage, name: str) -> Path:
    if not (libraries := WORKLOADS[name].libraries):
        return stage.folder
    cufft, runtime = libraries
    (folder := stage.folder / name).mkdir()
    (folder / "libcufft.so.11").symlink_to(next(downloaded("linux-packages").glob(cufft)))
    (folder / "libcudart.so.12").symlink_to(downloaded(runtime) / "nvidia/cuda_runtime/lib/libcudart.so.12")
    return folder


def contenders(stage: Stage, name: str) -> Iterator[Way]:
    workload, libraries = WORKLOADS[name], libraries_for(stage, name)
    linux, windows = downloaded(workload.linux), [downloaded(packages) for packages in workload.windows]
    path = f"{libraries}:{linux}/nvidia/cu13/lib:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")
    settings = {"PYTHONPATH": linux, "LD_LIBRARY_PATH": path, "CUPY_CACHE_DIR": stage.folder / "linux-kernels"}
    settings["CUDA_PATH"] = linux / "nvidia/cu13"  # where CuPy looks for NVRTC and the headers
    yield "Linux", [downloaded(f"linux-{workload.python}") / "bin/python"], settings

    toolkit = f"Z:{windows[-1]}/nvidia/cu13"
    settings = {"PYTHONPATH": ";".join(f"Z:{folder}" for folder in windows), "CUDA_PATH": toolkit, "CUDA_HOME": None}
    settings |= {"WINEPATH": f"{toolkit}/bin/x86_64", "CUPY_CACHE_DIR": f"Z:{stage.folder}/windows-kernels"}
    settings |= {"WINEPREFIX": harness.bare_prefix()}
    if workload.libraries:
        settings["WINECUFFT_LIBRARY_PATH"] = libraries
    python = downloaded(workload.python) / "python.exe"
    for contender, options in ("Wine", []), ("Fast", ["--fast"]):
        yield contender, [harness.build / "bin/wine-cufft", "run", *options, python], settings


def describe_profile(label: str, samples: Counter[str], times: list[float]) -> str:
    def share(weight: int) -> str:
        return duration(statistics.median(times) * weight / samples.total())

    if not samples:
        return f"{label}: tracing it needs root"
    ours = sum(weight for path, weight in samples.items() if path.startswith(str(harness.build / "lib")))
    largest = [f"{Path(path).name} {share(weight)}" for path, weight in samples.most_common(FILES_SHOWN)]
    return f"{label}: our DLLs {share(ours)}; {'; '.join(largest)}"


def time_steps(stage: Stage, workload: str, ways: list[Way]) -> Iterator[str]:
    """The processes take short turns, since the speed of a shared host changes by the second."""
    with contextlib.ExitStack() as stack:
        players, results = {}, []
        for name, command, settings in ways:
            players[name] = stack.enter_context(python_player(command, settings, workload))
            results.append(float(players[name].answer()))
            sizes = json.loads(players[name].ask(""))
        if results[1] != results[2] or not math.isclose(results[0], results[1], rel_tol=1e-4):
            raise SystemExit(f"{workload} has different results on Linux, under Wine and with --fast: {results}")
        for index, size in enumerate(sizes):
            label = f"{workload} {size}".strip()
            times = stage.figures.setdefault("steady", {})[label] = {name: [] for name in players}
            for turn in range(TURNS_IN_ROUND * stage.rounds):
                for name in list(players)[:: (-1) ** turn]:
                    times[name].append(float(players[name].ask(f"{index} {TURN_SECONDS}")))
            for name in PROFILED if index == 0 else ():
                players[name].tell(f"0 {SAMPLING_SECONDS}")
                yield describe_profile(f"{label}, {name}", players[name].profile(), times[name])


def time_starts(stage: Stage, workload: str, ways: list[Way]) -> Iterator[str]:
    times = stage.figures.setdefault("start-up", {})[workload] = {name: [] for name, *_ in ways}
    for turn in range(stage.rounds):
        for name, command, settings in ways[:: (-1) ** turn]:
            start = time.perf_counter_ns()
            with python_player(command, settings, workload) as player:
                player.answer()
                times[name].append(time.perf_counter_ns() - start)
    for name, command, settings in ways:
        with python_player(command, settings, workload) as player:
            yield describe_profile(f"{workload} starting, {name}", player.profile(), times[name])


def print_times(heading: str, figures: dict[str, Times]) -> None:
    linux, *others = next(iter(figures.values()))
    rows = [
        [label, *map(summary, times.values()), *(ratio_with_spread(times, name) for name in others)]
        for label, times in figures.items()
    ]
    print_table([heading, linux, *others, *(f"{name} over {linux}" for name in others)], rows)
    print()


def programs(stage: Stage) -> None:
    """real programs, from their start to their first result, and for each further step"""
    profiles: list[str] = []
    for workload in WORKLOADS:
        ways = list(contenders(stage, workload))
        # The steps come first, since their runs fill the caches of files and of compiled kernels.
        profiles += time_steps(stage, workload, ways)
        profiles += time_starts(stage, workload, [way for way in ways if way[0] in PROFILED])
    print_times("To the first result", stage.figures["start-up"])
    print_times("A further step", stage.figures["steady"])
    print(*profiles, sep="\n")


def imports(stage: Stage) -> None:
    """a Python that imports CuPy and ends, on Linux, under plain Wine and under run"""
    (_, linux, on_linux), (_, run, on_windows), _ = contenders(stage, "cupy_diffusion")
    installed = {"WINEPREFIX": harness.prefixes / "installed"}
    ways = {"Linux": (linux, on_linux), "Wine": (["wine", run[-1]], on_windows | installed), "run": (run, on_windows)}
    times: Times = {name: [] for name in ways}
    for _ in range(stage.rounds + 1):
        for name, (command, settings) in ways.items():
            start = time.perf_counter_ns()
            output = harness.execute([*command, "-c", "import cupy"], settings | COMPILED_ONCE)
            times[name].append(time.perf_counter_ns() - start)
            if output.status:
                raise SystemExit(f"The import failed: {output}")
    times = {name: each[1:] for name, each in times.items()}  # the first has filled the caches
    extra = statistics.median((ours - base) / (plain - base) for base, plain, ours in zip(*times.values(), strict=True))
    print_table([*ways, "Extra time, run over Wine"], [[*map(summary, times.values()), f"{extra:.2f}"]])
