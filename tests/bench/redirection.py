"""What it costs to serve real programs."""

from __future__ import annotations

import shutil
import time
import unittest

from support import harness
from support.downloads import downloaded, linked
from support.harness import CPU
from timing import Stage, Times, added, print_table, summary

MODULES = {
    "No runtime: python311.dll": ("python", "python311.dll"),
    "No runtime: NVRTC": ("gpu-packages", "nvidia/cu13/bin/x86_64/nvrtc64_130_0.dll"),
    "A runtime: CuPy's Thrust module": ("cpu-packages", "cupy/cuda/thrust.cp311-win_amd64.pyd"),
    "A runtime: warp.dll": ("old/11.5", "warp.dll"),
    "A runtime: xgboost.dll": ("old/11.0", "xgboost.dll"),
}


def host(stage: Stage, mode: str, paths: list[object], labels: list[str]) -> Times:
    command = ["wine", harness.build / "windows/hosting.exe", mode, *(f"Z:{path}" for path in paths)]
    settings = CPU | {"WINEPATH": f"Z:{downloaded('python')}"}  # for Microsoft's C++ library
    rounds = [harness.execute(command, settings).stdout.split() for _ in range(stage.rounds)]
    return {label: [float(times[index]) for times in rounds] for index, label in enumerate(labels)}


def time_calls(stage: Stage) -> None:
    libraries = {"Imported": "12.9-cudart", "Redirected": "12.9-cudart_static", "Through the loader": "13.5-cudart"}
    paths = [
        shutil.copy(linked(library, "plugin.dll"), stage.folder / f"{library}.dll") for library in libraries.values()
    ]
    times = host(stage, "time-calls", paths, list(libraries))
    rows = [[name, summary(values), added(times, name, "Imported")] for name, values in times.items()]
    print_table(["cudaPeekAtLastError", "A call", "Added"], rows)


def time_watching(stage: Stage) -> None:
    paths = {label: downloaded(folder) / name for label, (folder, name) in MODULES.items()}
    times = host(stage, "time-watching", list(paths.values()), list(paths))
    rows = [[label, f"{path.stat().st_size / 1e6:.0f} MB", summary(times[label])] for label, path in paths.items()]
    print_table(["Module", "Size", "Time"], rows)


def time_starting(stage: Stage) -> None:
    commands = {"wine": ["wine"], "wine-cufft run": [harness.build / "bin/wine-cufft", "run"]}
    times: Times = {name: [] for name in commands}
    for _ in range(5 * stage.rounds):
        for name, command in commands.items():
            start = time.perf_counter_ns()
            harness.execute([*command, harness.build / "windows/arguments.exe", 0], {})
            times[name].append(time.perf_counter_ns() - start)
    rows = [[name, summary(values), added(times, name, "wine")] for name, values in times.items()]
    print_table(["", "Start to end", "Added"], rows)


def redirection(stage: Stage) -> None:
    """a call of a static runtime, the look at each module that loads, and a start through the starter"""
    for part in (time_calls, time_watching, time_starting):
        try:
            part(stage)
        except unittest.SkipTest as reason:
            print(f"Skipped: {reason}")
        print()
