"""What tests/real/fetch has downloaded, and what was linked with it. A test that lacks it is skipped."""

import importlib.util
import re
import struct
import subprocess
import sys
import unittest

from support import harness

STATIC = ["12.9-cudart_static", "13.0-cudart_static", "13.1-cudart_static", "13.2-cudart_static"]
LOADERS = ["13.0-cudart", "13.5-cudart", "13.5-cudart_static"]
LIBRARIES = ["12.9-cudart", *STATIC, *LOADERS]


def downloaded(name):
    folder = harness.build / "real" / name
    if folder.is_dir():
        return folder
    note = folder.with_name(f"{folder.name}.missing")
    raise unittest.SkipTest(f"{name}: " + (note.read_text() if note.exists() else '"make check-real" downloads it'))


def import_numpy():
    if not importlib.util.find_spec("numpy"):
        sys.path.append(str(downloaded("numpy")))
    return importlib.import_module("numpy")


def nvidia_dll(release):
    return next(downloaded(f"runtimes/{release}").glob("cudart64_*.dll"))


def linked(library, name):
    downloaded(f"runtimes/{library.split('-')[0]}")
    if not (path := harness.build / "real/linked" / library / name).exists():
        raise unittest.SkipTest("linking with NVIDIA's libraries needs clang and lld")
    return path


def binutils(tool, *arguments):
    return subprocess.run([f"x86_64-w64-mingw32-{tool}", *arguments], capture_output=True, text=True, check=True).stdout


def image_base(path):
    with open(path, "rb") as file:
        headers = file.read(1024)
    return struct.unpack_from("<Q", headers, struct.unpack_from("<I", headers, 60)[0] + 48)[0]


def export_names(path):
    table = binutils("objdump", "-p", path).split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
    return set(re.findall(r"\].* (\w+)$", table, re.MULTILINE))


def exports_of(path):
    """The addresses of a DLL's CUDA functions, by name."""
    listing = binutils("objdump", "-p", path)
    addresses = dict(re.findall(r"\[ *(\d+)\] \+base\[ *\d+\] +(\w+) Export RVA", listing))
    names = re.findall(r"\[ *(\d+)\] (?:\+base\[ *\d+\] +\w+ +)?(_*cuda\w+)$", listing, re.MULTILINE)
    return {name: int(addresses[index], 16) for index, name in names}


def symbols_of(path):
    """The same for a program that we have linked, from its symbol table."""
    symbols = re.findall(r"^(\w+) T ((?:__)?cuda[A-Z]\w+)$", binutils("nm", path), re.MULTILINE)
    return {name: int(address, 16) - image_base(path) for address, name in symbols}


def file_offset(path, rva):
    sections = re.findall(r"^ +\d+ \S+ +(\w+) +(\w+) +\w+ +(\w+)", binutils("objdump", "-h", path), re.MULTILINE)
    for size, address, offset in ([int(number, 16) for number in section] for section in sections):
        if 0 <= (inside := image_base(path) + rva - address) < size:
            return offset + inside
    raise LookupError(rva)


def with_unknown_function(path, name="__cudaRegisterFunction"):
    """The file's bytes, with one instruction of that function in another encoding of the same meaning."""
    data, start = bytearray(path.read_bytes()), file_offset(path, symbols_of(path)[name])
    move = data.index(bytes.fromhex("488bc8"), start, start + 200)  # mov rcx, rax
    data[move : move + 3] = bytes.fromhex("4889c1")
    return data
