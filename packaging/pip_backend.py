"""Lets pip build from a source folder or a git URL, by running our own build (PEP 517)."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent


class UnsupportedOperation(Exception):
    pass


def run(*command: str | Path, cwd: str | Path) -> None:
    if not shutil.which(command[0]):
        raise SystemExit(f"The build needs {command[0]}; docs/setup.md lists all that it needs.")
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        raise SystemExit(f"{Path(command[0]).name} failed, for the reason above.")


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    if not (SOURCE / "configure").exists():
        run("autoreconf", "--install", cwd=SOURCE)
    with tempfile.TemporaryDirectory() as build:
        run(SOURCE / "configure", "--without-cuda", cwd=build)
        run("make", f"-j{len(os.sched_getaffinity(0))}", "wheel", cwd=build)
        (wheel,) = Path(build).glob("packages/*.whl")
        shutil.move(wheel, Path(wheel_directory) / wheel.name)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise UnsupportedOperation("'make dist' writes the source archive, and pip can install from that")
