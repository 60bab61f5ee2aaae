"""What is measured."""

from __future__ import annotations

import math
import os
import re
import statistics
import unittest
from collections.abc import Iterator

from fast import cufftw, helper, staging
from programs import imports, programs
from redirection import redirection
from support import harness
from support.harness import APIS, CPU
from timing import Case, Stage, Times, added, duration, print_table, ratio, summary

TYPES = APIS["cufft"].types["cufftType"].values
BOTH = {"Linux": {}, "Wine": {}}
CALLS = ["cufftGetSize", "cufftSetWorkArea", "cufftExecC2C", "cudaGetDevice"]
LOADED = ["cufft64_11", "cudart64_12", "cublas64_13", "cublasLt64_13", "cusolver64_12", "cusparse64_11"]
FFTW_FLAGS = {"measure": 0, "estimate": 1 << 6}
BYTES_PER_FFTW_THREAD = 256 << 10


def shape(kind: str, *sizes: int, batch: int = 1) -> tuple[str, str]:
    """Its label, and its numbers."""
    label = f"{kind} {' x '.join(map(str, sizes))}{f', batch {batch}' * (batch > 1)}"
    return label, " ".join(map(str, [TYPES[f"CUFFT_{kind}"], batch, *(*sizes, 0, 0)[:3]]))


def for_both(label: str, line: str, processors: int = 2) -> Case:
    return Case(label, dict.fromkeys(BOTH, line), processors)


def print_ratios(figures: dict[str, Times]) -> None:
    ratios = [ratio(times) for times in figures.values()]
    rows = [[label, summary(t["Linux"]), summary(t["Wine"]), f"{ratio(t):.3f}"] for label, t in figures.items()]
    print_table(["", "Linux", "Wine", "Ratio"], rows)
    print(f"\nGeometric mean {statistics.geometric_mean(ratios):.3f}, greatest {max(ratios):.3f}")


def print_added(figures: dict[str, Times], kinds: list[str]) -> None:
    """The first kind is the one that the others add to."""
    plain, *others = kinds
    rows = [[label, summary(t[plain]), *(added(t, kind, plain) for kind in others)] for label, t in figures.items()]
    print_table(["", *kinds], rows)


def calls(stage: Stage) -> None:
    """time added to a call with every layer off"""
    cases = [Case("cufftGetVersion", {"Linux": "version", "Wine": "version", "Linux, bare": "version 1"})]
    cases.append(for_both("cusparseGetProperty", "sparse"))
    cases += [for_both(CALLS[index], f"call {index}") for index in (0, 3) if stage.has_gpu]
    figures = stage.compare("calls", BOTH, cases)
    rows = [[label, summary(t["Linux"]), summary(t["Wine"]), added(t)] for label, t in figures.items()]
    print_table(["", "Linux", "Wine", "Added"], rows)
    print(f"\nA bare Win64 forwarder in the Linux build adds {added(figures['cufftGetVersion'], 'Linux, bare')}")


def transforms(stage: Stage) -> None:
    """one transform in a loop of them, out of place"""
    single = [shape("C2C", 1 << power) for power in range(10, 25, 2)]
    single += [shape("Z2Z", 1 << 10), shape("Z2Z", 1 << 24), shape("R2C", 1 << 20), shape("Z2D", 1 << 20)]
    single += [shape("C2C", 1024, batch=1024), shape("D2Z", 256, batch=4096), shape("C2R", 4096, batch=256)]
    single += [shape("C2C", 512, 512), shape("R2C", 4096, 4096), shape("Z2Z", 1000, 1000)]
    single += [shape("Z2Z", 64, 64, 64), shape("Z2Z", 129, 129, 129), shape("D2Z", 256, 256, 256)]
    single += [shape("C2C", 3**11), shape("C2C", 1009, batch=64), shape("Z2Z", 1000003), shape("C2C", 16)]
    cases = [for_both(label, f"fft {numbers} 1") for label, numbers in single]
    for label, numbers in (shape("C2C", 1024), shape("Z2Z", 64, 64, 64), shape("R2C", 1 << 22)):
        cases.append(for_both(f"{label}, 8 threads", f"fft {numbers} 8", processors=10))
    print_ratios(stage.compare("transforms", BOTH, cases))


def copies(stage: Stage) -> None:
    """copies between host and device, and launches of an empty kernel"""
    cases = [
        for_both(f"{label} {memory}, to the {target}", f"copy {size} {is_pinned} {is_to_host}")
        for label, size in (("64 KiB", 64 << 10), ("64 MiB", 64 << 20))
        for is_pinned, memory in enumerate(("pageable", "pinned"))
        for is_to_host, target in enumerate(("device", "host"))
    ]
    cases += [for_both("cudaLaunchKernel", "launch 0"), for_both("cuLaunchKernel", "launch 1")]
    print_ratios(stage.compare("copies", BOTH, cases))


def loading(stage: Stage) -> None:
    """LoadLibrary of a DLL that is never called"""
    times: Times = {name: [] for name in LOADED}
    opened = set()
    for _ in range(stage.rounds):
        with stage.player("Wine", {}) as player:
            for index, name in enumerate(times):
                times[name].append(player.ask(f"load {index}"))
            opened |= set(re.findall(r"/(lib(?:cu|fftw)[^/\n]*)$", player.read_proc("maps"), re.MULTILINE))
    print_table(["", "Wine"], [[name, summary(values)] for name, values in times.items()])
    print(f"\nNative libraries opened: {', '.join(sorted(opened)) or 'none'}")


def observers(stage: Stage) -> None:
    """time added to a call under Wine; on a GPU, the timeline also times cufftExecC2C there"""
    kinds = {
        "Plain": {},
        "Checker": {"WINECUFFT_CHECK": 1},
        "Timeline": {"WINECUFFT_TIMELINE": stage.folder / "timeline"},
        "Trace to a file": {"WINECUFFT_TRACE": 1, "WINECUFFT_LOG": stage.folder / "trace"},
    }
    contenders = {name: settings | ({} if stage.has_gpu else CPU) for name, settings in kinds.items()}
    cases = [Case(CALLS[index], dict.fromkeys(kinds, f"call {index}")) for index in range(3)]
    print_added(stage.compare("observers", contenders, cases), [*kinds])


def launches(stage: Stage) -> None:
    """time added to the launch of an empty kernel under Wine; the timeline's target is 5 us"""
    kinds = {
        "Plain": {},
        "Checker": {"WINECUFFT_CHECK": 1},
        "Timeline": {"WINECUFFT_TIMELINE": stage.folder / "kernels"},
    }
    names = ["cudaLaunchKernel", "cuLaunchKernel"]
    cases = [Case(name, dict.fromkeys(kinds, f"launch {index}")) for index, name in enumerate(names)]
    print_added(stage.compare("launches", kinds, cases), [*kinds])


def data(stage: Stage) -> None:
    """one transform in a loop of them under Wine, with and without the data check"""
    kinds = {"Plain": {}, "Checked": {"WINECUFFT_CHECK_DATA": 1, "WINECUFFT_LOG": stage.folder / "findings"}}
    shapes = [shape(kind, 256, 256, 256) for kind in ("C2C", "Z2Z", "R2C", "C2R", "Z2D")] + [shape("C2C", 1024)]
    cases = [Case(label, dict.fromkeys(kinds, f"fft {numbers} 1")) for label, numbers in shapes]
    rows = [
        [label, summary(t["Plain"]), summary(t["Checked"]), f"{ratio(t, 'Checked', 'Plain'):.2f}"]
        for label, t in stage.compare("data", kinds, cases).items()
    ]
    print_table(["", *kinds, "Ratio"], rows)


def cpu(stage: Stage) -> None:
    """the cpu backend, and FFTW called directly on Linux with the same threads and flags"""
    processors = min(4, len(os.sched_getaffinity(0)))
    sizes = [("C2C", 1 << 12), ("Z2Z", 1 << 14), ("C2C", 1 << 16), ("C2C", 512, 512), ("Z2Z", 64, 64, 64)]
    for planner, flags in FFTW_FLAGS.items():
        cases = []
        for kind, *sides in sizes:
            label, numbers = shape(kind, *sides)
            size = math.prod(sides) * (16 if kind == "Z2Z" else 8)
            threads = max(1, min(processors, size // BYTES_PER_FFTW_THREAD))
            lines = {"Linux": f"fftw {numbers} {threads} {flags}", "Wine": f"fft {numbers} 1"}
            cases.append(Case(f"{label}, {planner}, {threads} thread{'s' * (threads > 1)}", lines, processors))
        contenders = {"Linux": {}, "Wine": CPU | {"WINECUFFT_CPU_PLANNER": planner}}
        print_ratios(stage.compare(f"cpu {planner}", contenders, cases))
        print()


def memory(stage: Stage) -> None:
    """growth of the resident size over a million cycles of plan, execute and destroy, after 20,000"""
    cache = {"WINECUFFT_PLAN_CACHE": 64}
    kinds = {"cpu backend": CPU, "cpu backend, cache and checker": CPU | cache | {"WINECUFFT_CHECK": 1}}
    rows = []
    for label, settings in (kinds | ({"GPU, cache": cache} if stage.has_gpu else {})).items():
        with stage.player("Wine", settings) as player:
            sizes = []
            for count in (20_000, 1_000_000):
                time = player.ask(f"churn {shape('C2C', 16)[1]} 1 {count}")
                sizes.append(int(player.read_proc("statm").split()[1]) * os.sysconf("SC_PAGE_SIZE"))
            rows.append([label, duration(time), f"{(sizes[1] - sizes[0]) >> 10} KiB"])
    print_table(["", "A cycle", "Growth"], rows)


def planning(stage: Stage) -> None:
    """a cycle of plan, execute and destroy, with no cache"""
    shapes = shape("Z2Z", 64, 64, 64), shape("C2C", 1024, batch=1024), shape("R2C", 1000, 1000)
    print_ratios(stage.compare("planning", BOTH, [for_both(label, f"cycle {numbers} 1") for label, numbers in shapes]))


def cache(stage: Stage) -> None:
    """a cycle of plan, execute and destroy, with WINECUFFT_PLAN_CACHE=256"""
    cases = []
    for label, numbers in (shape("Z2Z", 64, 64, 64), shape("C2C", 1024, batch=1024)):
        for kind, way in enumerate(("cufftPlanMany", "cufftMakePlanMany", "waiting before cufftDestroy"), 1):
            lines = dict.fromkeys(BOTH, f"cycle {numbers} {kind}") | {"Linux, planned once": f"cycle {numbers} 0"}
            cases.append(Case(f"{label}, {way}", lines))
    rows = [
        [
            label,
            *(summary(times[name]) for name in ("Linux", "Linux, planned once", "Wine")),
            added(times, theirs="Linux, planned once"),
            f"{1 / ratio(times):.1f}",
            "same" if len(stage.hashes[label]) == 1 else "DIFFERENT",
        ]
        for label, times in stage.compare("cache", {"Linux": {}, "Wine": {"WINECUFFT_PLAN_CACHE": 256}}, cases).items()
    ]
    print_table(["", "Linux", "Linux, execute and wait", "Wine", "Added to that", "Times faster", "Bits"], rows)


def ranks_in_turn(stage: Stage, program: str, *arguments: int, most: int = 4) -> Iterator[tuple[str, str]]:
    """Each build's name and output, from so many ranks, or as many as there are processors."""
    ranks = min(most, len(os.sched_getaffinity(0)))
    builds = {
        "Linux": ([harness.build / "linux" / program], {"LD_LIBRARY_PATH": stage.folder}),
        "Wine": ([harness.build / "bin/wine-cufft", "run", harness.build / f"windows/{program}.exe"], {}),
    }
    print(f"On {ranks} ranks:\n")
    for round_number in range(stage.rounds):
        for name, (command, settings) in list(builds.items())[:: -1 if round_number % 2 else 1]:
            output = harness.mpirun(ranks, ["--bind-to", "core", *command, *arguments], settings)
            if output.status:
                raise SystemExit(f"{program} failed: {output}")
            yield name, output.stdout


def compare_medians(stage: Stage, program: str, label: str, most: int) -> None:
    times: Times = {name: [] for name in BOTH}
    for name, output in ranks_in_turn(stage, program, most=most):
        times[name].append(float(output))
    print_ratios(stage.figures.setdefault(program, {label: times}))


def latency(stage: Stage) -> None:
    """8 bytes from MPI_Send to MPI_Recv, through shared memory"""
    if len(os.sched_getaffinity(0)) < 2:
        raise unittest.SkipTest("it needs two processors")
    compare_medians(stage, "latency", "One way", most=2)


def alltoall(stage: Stage) -> None:
    """MPI_Alltoall of 1 MiB blocks, through shared memory"""
    compare_medians(stage, "alltoall", "MPI_Alltoall", most=4)


def distributed(stage: Stage) -> None:
    """examples/distributed.c at 256 x 256 x 256, with all ranks on one GPU"""
    figures = stage.figures["distributed"] = {}
    for name, output in ranks_in_turn(stage, "distributed", 256, 256, 256, 11):
        for label, milliseconds in re.findall(r"(.*): error .*\n +([\d.]+) ms", output):
            figures.setdefault(label, {build: [] for build in BOTH})[name].append(float(milliseconds) * 1e6)
    print_ratios(figures)


ANYWHERE = (calls, loading, redirection, observers, cpu, memory, latency, alltoall, imports)
ON_A_GPU = (transforms, copies, launches, data, planning, cache, helper, cufftw, staging, programs, distributed)
# Each, and whether it needs a GPU.
ALL = {suite.__name__: (suite, suite in ON_A_GPU) for suite in ANYWHERE + ON_A_GPU}
WITH_MPI = ("latency", "alltoall", "distributed")
