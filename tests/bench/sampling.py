"""Finds the files whose code a process's main thread spends its time in, by stopping it again and again."""

from __future__ import annotations

import bisect
import ctypes
import os
import time
from collections import Counter
from pathlib import Path

GETREGS, CONT, DETACH, SEIZE, INTERRUPT = 12, 7, 17, 0x4206, 0x4207
WAIT_FOR_ANY_THREAD = 0x40000000
REGISTER_COUNT, SYSTEM_CALL, INSTRUCTION = 27, 15, 16  # in struct user_regs_struct
PAUSE_SECONDS = 0.0005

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


def sample(pid: int, seconds: float) -> Counter[str]:
    """Samples for each file. Those in a system call have " (kernel)" behind it. Empty if we may not trace it."""
    files, counts = mapped_files(pid), Counter[str]()
    registers = (ctypes.c_long * REGISTER_COUNT)()
    end = time.monotonic() + seconds
    libc.ptrace(SEIZE, pid, None, None)
    while stop(pid):
        libc.ptrace(GETREGS, pid, None, registers)
        is_last = time.monotonic() > end
        libc.ptrace(DETACH if is_last else CONT, pid, None, None)
        path = files[bisect.bisect(files, (registers[INSTRUCTION], "")) - 1][1]
        counts[path + " (kernel)" * (registers[SYSTEM_CALL] >= 0)] += 1
        if is_last:
            break
        time.sleep(PAUSE_SECONDS)
    return counts


def find_process(program_name: str, word: str) -> int:
    """Wine's processes are not their starter's children."""
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            program, *arguments = path.read_text(encoding="utf-8", errors="replace").split("\0")
        except OSError:
            continue
        if program.endswith(program_name) and word in arguments:
            return int(path.parent.name)
    raise ProcessLookupError(program_name)
