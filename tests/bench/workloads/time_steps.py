"""Run a workload's first step, and then time further ones on request. Each answer is a line that begins with "= ".

The first answer is the step's result. To an empty line, the answer is the workload's sizes, as JSON. To the line "INDEX
SECONDS", it is the median time in nanoseconds of a step of that size, over at least that long.

Usage: time_steps.py WORKLOAD
"""

import importlib
import os
import sys
import time
from collections.abc import Callable


def step_times(step: Callable[[], float], seconds: float) -> list[int]:
    times: list[int] = []
    step()
    while sum(times) < seconds * 1e9:
        start = time.perf_counter_ns()
        step()
        times.append(time.perf_counter_ns() - start)
    return times


def main() -> None:
    if sys.platform == "win32":
        os.add_dll_directory(os.environ["CUDA_PATH"] + "/bin/x86_64")  # for NVRTC
    workload = importlib.import_module(sys.argv[1])
    print(f"= {workload.step():.9g}", flush=True)
    if not sys.stdin.readline():
        return

    import json  # noqa: PLC0415 - these are no part of the workload's start
    import statistics  # noqa: PLC0415

    sizes, steps = zip(*getattr(workload, "sizes", lambda: [("", workload.step)])(), strict=True)
    print("=", json.dumps(sizes), flush=True)
    for index, seconds in map(str.split, sys.stdin):
        print("=", statistics.median(step_times(steps[int(index)], float(seconds))), flush=True)


if __name__ == "__main__":
    main()
