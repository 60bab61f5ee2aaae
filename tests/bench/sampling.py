"""Finds the files whose code a process's main thread spends its time in, by stopping it again and again."""

from __future__ import annotations

import bisect
import ctypes
import os
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

GETREGS, CONT, DETACH, SEIZE, INTERRUPT = 12, 7, 17, 0x4206, 0x4207
WAIT_FOR_ANY_THREAD = 0x40000000
REGISTER_COUNT, SYSTEM_CALL, INSTRUCTION = 27, 15, 16  # in struct user_regs_struct
PAUSE_SECONDS = 0.0005
# A thread waits for Wine's server in the first four, and NVIDIA's driver works in the last.
SYSTEM_CALLS = dict.fromkeys((0, 1, 7, 20), "read, write, poll") | {16: "ioctl"}

libc = ctypes.CDLL(None)
libc.ptrace.argtypes = [ctypes.c_long] * 2 + [ctypes.c_void_p] * 2


def mapped_files(pid: int) -> list[tuple[int, str]]:
    """Wine reads most sections of a DLL into anonymous memory, behind the headers, which it maps."""
    rows = [line.split(maxsplit=5) for line in Path(f"/proc/{pid}/maps").read_text(encoding="utf-8").splitlines()]
    return [(int(row[0].split("-")[0], 16), row[5]) for row in rows if len(row) > 5]


def stop(pid: int) -> bool:
    """The process's own signals are passed on."""
    while not libc.ptrace(INTERRUPT, pid, None, None):
        status = os.waitpid(pid, WAIT_FOR_ANY_THREAD)[1]
        if not os.WIFSTOPPED(status) or status >> 16:
            return os.WIFSTOPPED(status)
        libc.ptrace(CONT, pid, None, os.WSTOPSIG(status))
    return False


def sample(pid: int, is_over: Callable[[], bool]) -> Counter[str]:
    """Nanoseconds in each file, or in system calls. Empty if we may not trace it."""
    at_address, in_place = Counter[int](), Counter[str]()
    registers = (ctypes.c_long * REGISTER_COUNT)()
    libc.ptrace(SEIZE, pid, None, None)
    resumed = time.perf_counter_ns()
    while stop(pid):
        # A system call may put the stop off for long.
        weight = time.perf_counter_ns() - resumed
        libc.ptrace(GETREGS, pid, None, registers)
        if registers[SYSTEM_CALL] >= 0:
            in_place[SYSTEM_CALLS.get(registers[SYSTEM_CALL], "other system calls")] += weight
        else:
            at_address[registers[INSTRUCTION]] += weight
        if is_over():
            files = mapped_files(pid)
            libc.ptrace(DETACH, pid, None, None)
            for address, total in at_address.items():
                in_place[files[bisect.bisect(files, (address, "")) - 1][1]] += total
            break
        libc.ptrace(CONT, pid, None, None)
        resumed = time.perf_counter_ns()
        time.sleep(PAUSE_SECONDS)
    return in_place


def find_process(program_name: str, word: str) -> int | None:
    """Wine's processes are not their starter's children."""
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            program, *arguments = path.read_text(encoding="utf-8", errors="replace").split("\0")
        except OSError:
            continue
        if program.endswith(program_name) and word in arguments:
            return int(path.parent.name)
    return None
