"""Whole real programs: each Windows wheel under "run", beside the Linux wheel of the same version."""

from __future__ import annotations

import json
import math
import os
import select
import signal
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sampling import find_process, sample, sample_for
from support import harness
from support.downloads import downloaded
from timing import Settings, Stage, Times, duration, print_table, ratio, summary

TIMER = Path(__file__).resolve().parent / "workloads/time_steps.py"
TIMING_SECONDS = 0.3
SAMPLING_SECONDS = 0.8
FILES_SHOWN = 12
COMPILED_ONCE: Settings = {"PYTHONHOME": None, "PYTHONDONTWRITEBYTECODE": None}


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


def contenders(stage: Stage, name: str) -> Iterator[tuple[str, list[object], Settings]]:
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


def start_program(command: list[object], settings: Settings, *arguments: object) -> subprocess.Popen[str]:
    return subprocess.Popen(
        list(map(str, [*command, TIMER, *arguments])),
        env=harness.environment(settings | COMPILED_ONCE),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def time_program(
    command: list[object], settings: Settings, workload: str, seconds: float
) -> tuple[float, float, dict[str, float]]:
    """Its result, the time from its start to that, and the time of a step by size."""
    start = time.perf_counter_ns()
    with start_program(command, settings, workload, seconds) as process:
        lines = [(line, time.perf_counter_ns() - start) for line in process.stdout or []]
    if process.returncode:
        raise SystemExit(f"{workload} failed under {command[0]}:\n{''.join(line for line, _ in lines)}")
    (result, start_up), _, (steps, _) = lines[-3:]
    return float(result), start_up, {f"{workload} {size}".strip(): step for size, step in json.loads(steps).items()}


def profile_program(command: list[object], settings: Settings, workload: str) -> tuple[Counter[str], Counter[str]]:
    """Where its start goes, and where a step of its first size goes."""
    mark = f"started-by-{os.getpid()}"
    with start_program(command, settings, workload, TIMING_SECONDS + SAMPLING_SECONDS, mark) as process:
        assert process.stdout
        while not (pid := find_process(Path(str(command[-1])).name, mark)):
            if process.poll() is not None:
                raise SystemExit(f"{workload} ended before it was seen under {command[0]}")
        start = sample(pid, lambda: bool(select.select([process.stdout], [], [], 0)[0]))
        step = sample_for(pid, SAMPLING_SECONDS) if "steady\n" in process.stdout else Counter()
        os.kill(pid, signal.SIGKILL)
    return start, step


def print_times(heading: str, figures: dict[str, Times]) -> None:
    rows = [
        [label, *map(summary, times.values()), *(f"{ratio(times, name):.3f}" for name in ("Wine", "Fast"))]
        for label, times in figures.items()
    ]
    print_table([heading, "Linux", "Wine", "With --fast", "Ratio", "Ratio with --fast"], rows)
    print()


def print_profile(label: str, samples: Counter[str], times: list[float]) -> None:
    def share(weight: int) -> str:
        return duration(statistics.median(times) * weight / samples.total())

    ours = sum(weight for path, weight in samples.items() if path.startswith(str(harness.build / "lib")))
    largest = [f"{Path(path).name} {share(weight)}" for path, weight in samples.most_common(FILES_SHOWN)]
    print(f"{label}:", f"our DLLs {share(ours)}; {'; '.join(largest)}" if samples else "tracing it needs root")


def programs(stage: Stage) -> None:
    """real programs, from their start to their first result, and for each further step"""
    start_ups, steps = stage.figures.setdefault("start-up", {}), stage.figures.setdefault("steady", {})
    profiles = {}
    for workload in WORKLOADS:
        ways = list(contenders(stage, workload))
        # These runs fill the caches of files and of compiled kernels.
        results = [time_program(command, settings, workload, 0)[0] for _, command, settings in ways]
        if results[1] != results[2] or not math.isclose(results[0], results[1], rel_tol=1e-4):
            raise SystemExit(f"{workload} has different results on Linux, under Wine and with --fast: {results}")
        for round_number in range(stage.rounds):
            for name, command, settings in ways[:: -1 if round_number % 2 else 1]:
                _, start_up, step_by_size = time_program(command, settings, workload, TIMING_SECONDS)
                start_ups.setdefault(workload, {}).setdefault(name, []).append(start_up)
                for label, step in step_by_size.items():
                    steps.setdefault(label, {}).setdefault(name, []).append(step)
        for name, command, settings in ways[:2]:
            profiles[workload, name] = profile_program(command, settings, workload)
    print_times("To the first result", start_ups)
    print_times("A further step", steps)
    for (workload, name), (start, step_samples) in profiles.items():
        label = next(label for label in steps if label.startswith(workload))
        print_profile(f"{workload} starting, {name}", start, start_ups[workload][name])
        print_profile(f"{label}, {name}", step_samples, steps[label][name])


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
