"""Whole real programs: each Windows wheel under "run", beside the Linux wheel of the same version."""

from __future__ import annotations

import math
import os
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sampling import find_process, sample
from support import harness
from support.downloads import downloaded
from timing import Settings, Stage, Times, duration, print_table, ratio, summary

TIMER = Path(__file__).resolve().parent / "workloads/time_steps.py"
SAMPLING_SECONDS = 0.9  # the steps go on for a second
FILES_SHOWN = 9
# Each, and if they are not the host's, the cuFFT and the runtime's release of its Linux wheel. Our DLLs get the same.
WORKLOADS = {
    "cupy_round_trip": None,
    "cupy_diffusion": None,
    "astra_slice": ("nvidia/cufft/lib/libcufft.so.11", "linux-packages"),
    "mumaxplus_film": ("mumaxplus.libs/libcufft-*", "linux-runtime"),
}


def libraries_for(stage: Stage, workload: str) -> Path:
    if not (libraries := WORKLOADS[workload]):
        return stage.folder
    cufft, runtime = libraries
    (folder := stage.folder / workload).mkdir()
    (folder / "libcufft.so.11").symlink_to(next(downloaded("linux-packages").glob(cufft)))
    (folder / "libcudart.so.12").symlink_to(downloaded(runtime) / "nvidia/cuda_runtime/lib/libcudart.so.12")
    return folder


def contenders(stage: Stage, workload: str) -> Iterator[tuple[str, list[object], Settings]]:
    linux, windows = downloaded("linux-packages"), [downloaded(name) for name in ("cpu-packages", "gpu-packages")]
    libraries = libraries_for(stage, workload)
    path = f"{libraries}:{linux}/nvidia/cu13/lib:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")
    settings = {"PYTHONPATH": linux, "LD_LIBRARY_PATH": path, "CUPY_CACHE_DIR": stage.folder / "linux-kernels"}
    settings["CUDA_PATH"] = linux / "nvidia/cu13"  # where CuPy looks for NVRTC and the headers
    yield "Linux", [downloaded("linux-python") / "bin/python"], settings

    toolkit = f"Z:{windows[1]}/nvidia/cu13"
    settings = {"PYTHONPATH": ";".join(f"Z:{folder}" for folder in windows), "CUDA_PATH": toolkit}
    settings |= {"WINEPATH": f"{toolkit}/bin/x86_64", "CUPY_CACHE_DIR": f"Z:{stage.folder}/windows-kernels"}
    settings |= {"WINEPREFIX": harness.bare_prefix()}
    if WORKLOADS[workload]:
        settings["WINECUFFT_LIBRARY_PATH"] = libraries
    for name, options in ("Wine", []), ("Fast", ["--fast"]):
        yield name, [harness.build / "bin/wine-cufft", "run", *options, downloaded("python") / "python.exe"], settings


def time_program(
    command: list[object], settings: Settings, workload: str, samples: Counter[str] | None = None
) -> tuple[float, float, float]:
    """Its result, the time from its start to that, and the time of a step, which taking samples would spoil."""
    environment = harness.environment(settings | {"PYTHONHOME": None, "PYTHONDONTWRITEBYTECODE": None})
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    start, lines, mark = time.perf_counter_ns(), [], f"started-by-{os.getpid()}"
    with subprocess.Popen([*map(str, command), TIMER, workload, mark], env=environment, **pipes) as process:
        for line in process.stdout or []:
            lines.append((line, time.perf_counter_ns() - start))
            if samples is not None and line.strip() == "steady":
                samples += sample(find_process(Path(str(command[-1])).name, mark), SAMPLING_SECONDS)
    if process.returncode:
        raise SystemExit(f"{workload} failed under {command[0]}:\n{''.join(line for line, _ in lines)}")
    (result, start_up), _, (step, _) = lines[-3:]
    return float(result), start_up, float(step)


def print_times(heading: str, figures: dict[str, Times]) -> None:
    rows = [
        [label, *map(summary, times.values()), *(f"{ratio(times, name):.3f}" for name in ("Wine", "Fast"))]
        for label, times in figures.items()
    ]
    print_table([heading, "Linux", "Wine", "With --fast", "Ratio", "Ratio with --fast"], rows)
    print()


def print_profile(label: str, samples: Counter[str], step: float) -> None:
    def share(count: int) -> str:
        return duration(step * count / samples.total())

    ours = sum(count for path, count in samples.items() if path.startswith(str(harness.build / "lib")))
    largest = [f"{Path(path).name} {share(count)}" for path, count in samples.most_common(FILES_SHOWN)]
    print(f"{label}:", f"our DLLs {share(ours)}; {', '.join(largest)}" if samples else "tracing it needs root")


def programs(stage: Stage) -> None:
    """real programs, from their start to their first result, and for each further step"""
    start_ups, steps = stage.figures.setdefault("start-up", {}), stage.figures.setdefault("steady", {})
    profiles: dict[str, dict[str, Counter[str]]] = {}
    for workload in WORKLOADS:
        ways = list(contenders(stage, workload))
        # These runs fill the caches of files and of compiled kernels.
        samples = profiles[workload] = {name: Counter() for name, *_ in ways}
        results = [time_program(command, settings, workload, samples[name])[0] for name, command, settings in ways]
        if results[1] != results[2] or not math.isclose(results[0], results[1], rel_tol=1e-4):
            raise SystemExit(f"{workload} has different results on Linux, under Wine and with --fast: {results}")
        start_ups[workload], steps[workload] = ({name: [] for name, *_ in ways} for _ in range(2))
        for round_number in range(stage.rounds):
            for name, command, settings in ways[:: -1 if round_number % 2 else 1]:
                _, start_up, step = time_program(command, settings, workload)
                start_ups[workload][name].append(start_up)
                steps[workload][name].append(step)
    print_times("To the first result", start_ups)
    print_times("A further step", steps)
    for workload, samples in profiles.items():
        for name, counts in samples.items():
            print_profile(f"{workload}, {name}", counts, statistics.median(steps[workload][name]))
