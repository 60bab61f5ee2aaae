"""Print the result of a workload's first step, and "steady". Then print the median time of a further step, in
nanoseconds, for each size that the workload has, as JSON. Each size is timed for at least that many seconds, or
not at all if that is 0.

Usage: time_steps.py WORKLOAD SECONDS
"""

import importlib
import os
import sys
import time
from collections.abc import Callable

LEAST_STEPS = 7


def step_times(step: Callable[[], float]) -> list[int]:
    times: list[int] = []
    while len(times) < LEAST_STEPS or sum(times) < float(sys.argv[2]) * 1e9:
        start = time.perf_counter_ns()
        step()
        times.append(time.perf_counter_ns() - start)
    return times


def main() -> None:
    if sys.platform == "win32":
        os.add_dll_directory(os.environ["CUDA_PATH"] + "/bin/x86_64")  # for NVRTC
    workload = importlib.import_module(sys.argv[1])
    print(f"{workload.step():.9g}", flush=True)

    import json  # noqa: PLC0415 - these are no part of the workload's start
    import statistics  # noqa: PLC0415

    workload.step()
    print("steady", flush=True)
    sizes = getattr(workload, "sizes", lambda: [("", workload.step)])
    timed = sizes() if float(sys.argv[2]) else []
    print(json.dumps({size: statistics.median(step_times(step)) for size, step in timed}), flush=True)


if __name__ == "__main__":
    main()
