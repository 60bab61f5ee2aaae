"""Print the result of a workload's first step, "steady", and the median time of a further step, in nanoseconds.

Usage: time_steps.py WORKLOAD
"""

import importlib
import os
import statistics
import sys
import time

LEAST_STEPS = 7
LEAST_NANOSECONDS = 10**9


def main() -> None:
    if sys.platform == "win32":
        os.add_dll_directory(os.environ["CUDA_PATH"] + "/bin/x86_64")  # for NVRTC
    step = importlib.import_module(sys.argv[1]).step
    print(f"{step():.9g}", flush=True)
    step()
    print("steady", flush=True)
    times: list[int] = []
    while len(times) < LEAST_STEPS or sum(times) < LEAST_NANOSECONDS:
        start = time.perf_counter_ns()
        step()
        times.append(time.perf_counter_ns() - start)
    print(statistics.median(times), flush=True)


if __name__ == "__main__":
    main()
