"""A Python that runs one of the workloads, and answers as time_steps.py describes."""

from __future__ import annotations

import contextlib
import os
import select
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sampling import find_process, sample
from support import harness
from timing import Settings

TIMER = Path(__file__).resolve().parent / "workloads/time_steps.py"
COMPILED_ONCE: Settings = {"PYTHONHOME": None, "PYTHONDONTWRITEBYTECODE": None}


@dataclass
class PythonPlayer:
    process: subprocess.Popen[bytes]
    program_name: str
    mark: str  # an argument that no other process has
    lines: list[str] = field(default_factory=list)  # since its latest answer

    def tell(self, request: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"{request}\n".encode())

    def has_answered(self, patience: float | None = 0) -> bool:
        """Wine and the workload may write lines of their own."""
        assert self.process.stdout
        while not (self.lines and self.lines[-1].startswith("= ")):
            if not select.select([self.process.stdout], [], [], patience)[0]:
                return False
            self.lines.append(self.process.stdout.readline().decode(errors="replace"))
            if not self.lines[-1]:
                raise SystemExit(f"{self.process.args!s} failed:\n{''.join(self.lines)}")
        return True

    def answer(self) -> str:
        self.has_answered(patience=None)
        answer, self.lines = self.lines[-1], []
        return answer.removeprefix("= ")

    def ask(self, request: str) -> str:
        self.tell(request)
        return self.answer()

    def profile(self) -> Counter[str]:
        """Where its time goes until its next answer."""
        pid = None
        while not pid and not self.has_answered():
            pid = find_process(self.program_name, self.mark)
        samples = sample(pid, self.has_answered) if pid else Counter()
        self.answer()
        return samples


@contextlib.contextmanager
def python_player(command: list[object], settings: Settings, workload: str) -> Iterator[PythonPlayer]:
    mark = os.urandom(8).hex()
    with subprocess.Popen(
        list(map(str, [*command, TIMER, workload, mark])),
        bufsize=0,
        env=harness.environment(settings | COMPILED_ONCE),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        yield PythonPlayer(process, Path(str(command[-1])).name, mark)
        last_words = process.communicate()[0].decode(errors="replace")
    if process.returncode:
        raise SystemExit(f"{workload} ended with status {process.returncode} under {command[0]}:\n{last_words}")
