"""Made-up prefixes, programs and releases, for the tests of the wine-cufft command."""

import os
import re
import shutil
import struct
import unittest
import zipfile
import zlib
from pathlib import Path

from support import harness

USER_REG = """WINE REGISTRY Version 2
;; All keys relative to REGISTRY\\\\User\\\\S-1-5-21-0-0-0-1000

#arch=win64

[Control Panel\\\\Desktop] 1700000000
#time=1da1747c66d0000
"Mask"=hex:00,02,\\
  00,80

[Software\\\\Wine\\\\DllOverrides] 1700000000
#time=1da1747c66d0000
"*CUFFT64_11"=""
"cufft64"="native,builtin"
"d3d11"="native"
"nvcuda"="builtin"

[Software\\\\Wine\\\\Fonts] 1700000000
"Codepages"="1252,437"
"""
VENDOR = b"MZ" + bytes(200) + b"the vendor's"
PLACEHOLDER = b"MZ".ljust(64, b"\0") + b"Wine builtin DLL" + bytes(200)
OTHER_DRIVER = b"\x7fELF __wine_spec_nt_header cuInit"
READABLE = 0x40000000
NAMES = ("cufft64.dll", "cufft64_11.dll", "msmpi.dll", "nvcuda.dll")


def write(path, data=VENDOR):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def make_prefix(path):
    write(path / "user.reg", USER_REG.encode())
    write(path / "system.reg", b"WINE REGISTRY Version 2\n\n#arch=win64\n")
    return write(path / "drive_c/windows/system32/kernel32.dll", PLACEHOLDER).parent


def our_dll(name, edition=1):
    return (
        b"\x7fELF __wine_spec_nt_header " + "wine-cufft\0".encode("utf-16-le") + f"{name} {edition}".encode().ljust(50)
    )


def make_release(path, edition=1):
    """The sanitized command, with small files for DLLs."""
    for name in NAMES:
        write(path / "lib" / name, our_dll(name, edition))
    (path / "bin").mkdir()
    return Path(shutil.copy(harness.build / "sanitize/wine-cufft", path / "bin"))


class Contents(bytes):
    """A failed comparison would take hours to show the difference between two DLLs."""

    def __repr__(self):
        return super().__repr__() if len(self) < 1000 else f"<{len(self)} bytes, CRC {zlib.crc32(self):08x}>"


def snapshot(folder):
    """Of each file: its bytes and mode, or where it links to."""
    return {
        str(path.relative_to(folder)): os.readlink(path)
        if path.is_symlink()
        else (Contents(path.read_bytes()), path.stat().st_mode)
        for path in folder.rglob("*")
        if path.is_symlink() or path.is_file()
    }


def make_pe(imports=None, delayed=None, machine=0x8664, strings=b"", device_code=b""):
    """A PE file. The tables map DLL names to their functions' names or ordinals."""
    section, start = bytearray(strings + b"\0"), 0x1000

    def place(data):
        section.extend(bytes(-len(section) % 8) + data)
        return start + len(section) - len(data)

    def table(dlls, layout, size):
        entries = b""
        for name, functions in (dlls or {}).items():
            thunks = [1 << 63 | f if isinstance(f, int) else place(b"\0\0" + f.encode() + b"\0") for f in functions]
            entries += layout(place(name.encode() + b"\0"), place(struct.pack(f"<{len(thunks) + 1}Q", *thunks, 0)))
        return struct.pack("<II", place(entries + bytes(size)), len(entries) + size)

    directories = [bytes(8)] * 16
    directories[1] = table(imports, lambda name, thunks: struct.pack("<I8xII", thunks, name, thunks), 20)
    directories[13] = table(delayed, lambda name, thunks: struct.pack("<II8xI12x", 1, name, thunks), 32)
    headers = b"MZ".ljust(60, b"\0") + struct.pack("<I4sHH12xHHH106xI", 64, b"PE", machine, 2, 240, 0x22, 0x20B, 16)
    headers += b"".join(directories)
    headers += struct.pack("<8s4I12xI", b".nv_fatb", len(device_code), 1 << 28, len(device_code), 512, READABLE)
    headers += struct.pack("<8s4I12xI", b".rdata", len(section), start, len(section), 512 + len(device_code), READABLE)
    return headers.ljust(512, b"\0") + device_code + section


def make_fat_binary(*targets):
    """Each target is as "sm_90a", "sm_75 11.5" with its release, or "compute_75 8.4" with its PTX version."""
    entries = b""
    for target in targets:
        kind, number, exact, major, minor = re.fullmatch(r"(\w+)_(\d+)(a?) ?(\d*)\.?(\d*)", target).groups()
        header = (2 if kind == "sm" else 1, 64, 64, int(minor or 0), int(major or 0), int(number), bool(exact) << 20)
        entries += struct.pack("<H2xIQ8xHHI8xQ16x20sI40x", *header, b"\x7fELF", int(major + minor or 1))
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries


def add_device_code(library, device_code):
    """The section of a Linux library's comments becomes that of its fat binaries."""
    elf = bytearray(library.read_bytes())
    table, size, count, index_of_names = struct.unpack_from("<Q10xHHH", elf, 40)
    start, length = struct.unpack_from("<QQ", elf, table + size * index_of_names + 24)
    names = elf[start : start + length]
    headers = {struct.unpack_from("<I", elf, at)[0]: at for at in range(table, table + size * count, size)}
    comments = headers[names.index(b".comment")]
    struct.pack_into("<I", elf, comments, length)
    for header, contents in ((comments, device_code), (table + size * index_of_names, names + b".nv_fatbin\0")):
        struct.pack_into("<QQ", elf, header + 24, len(elf), len(contents))
        elf += contents
    return write(library, elf)


def install_curand(case, folder, cuda):
    """Its soname is the same in CUDA 12 and 13. As in NVIDIA's, the first fat binary has no PTX."""
    oldest, ptx = {12: ("sm_50", "compute_120 8.8"), 13: ("sm_75", "compute_120 9.0")}[cuda]
    library = case.install(folder, "libcurand.so.10") / "libcurand.so.10"
    return add_device_code(library, make_fat_binary(oldest) + make_fat_binary(oldest, ptx))


def make_wheel(folder, package, version, files):
    """As NVIDIA lays its own out."""
    name = f"{package.replace('-', '_')}-{version}"
    folder.mkdir(exist_ok=True)
    with zipfile.ZipFile(path := folder / f"{name}-py3-none-any.whl", "w") as wheel:
        for file, data in files.items():
            wheel.writestr(f"nvidia/some/lib/{file}", data)
        wheel.writestr(f"{name}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n")
        wheel.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{name}.dist-info/License.txt", "terms")
        wheel.writestr(f"{name}.dist-info/RECORD", "")
    return path


def serve_wheels(folder):
    """Settings under which pip finds cuFFT and the runtime of 11.8, 12.9 and 13.0, made of recording libraries."""
    for package, version, *names in (
        ("nvidia-cufft", "12.0.0.61", "libcufft.so.12", "libcufftw.so.12"),
        ("nvidia-cufft-cu12", "11.4.1.4", "libcufft.so.11", "libcufftw.so.11"),
        ("nvidia-cufft-cu11", "10.9.0.58", "libcufft.so.10", "libcufftw.so.10"),
        ("nvidia-cuda-runtime-cu11", "11.8.89", "libcudart.so.11.0"),
        ("nvidia-cuda-runtime", "13.0.96", "libcudart.so.13"),
        ("nvidia-cuda-runtime-cu12", "12.9.79", "libcudart.so.12"),
    ):
        make_wheel(folder, package, version, {name: (harness.build / "native" / name).read_bytes() for name in names})
    make_wheel(folder, "nvidia-nvjitlink", "13.0.88", {"libnvJitLink.so.13": b""})
    make_wheel(folder, "nvidia-nvjitlink-cu12", "12.9.86", {"libnvJitLink.so.12": b""})
    for package, version in (("nvidia-cuda-nvrtc", "13.0.88"), ("nvidia-cuda-nvrtc-cu12", "12.9.86")):
        make_wheel(
            folder, package, version, {f"libnvrtc-builtins.so.{version[:4]}": b"", f"libnvrtc.so.{version[:2]}": b""}
        )
    settings = {"PIP_NO_INDEX": 1, "PIP_FIND_LINKS": folder, "FAKE_ROOT_SHOWS": folder.parent}
    return settings | {"XDG_DATA_HOME": folder.parent / "data [of] Zoë"}


def write_script(path, text):
    write(path, f"#!/bin/sh\n{text}\n".encode()).chmod(0o755)
    return path


def serve_fftw(folder):
    """Settings under which apt-get "downloads" a package of this machine's FFTW, and no other FFTW is seen."""
    if not shutil.which("dpkg-deb"):
        raise unittest.SkipTest("it needs dpkg-deb")
    tree = folder / "package"
    control = "Package: fftw\nVersion: 3\nArchitecture: all\nMaintainer: none\nDescription: none\n"
    write(tree / "DEBIAN/control", control.encode())
    write(tree / "usr/share/doc/fftw/copyright", b"terms")
    for library in harness.fftw_folder().glob("libfftw3*.so.3"):
        write(tree / "usr/lib/x86_64-linux-gnu" / library.name, library.read_bytes())
    write_script(folder / "path/apt-get", f'[ "$1" = download ] && dpkg-deb -Znone --build "{tree}" fftw.deb')
    return {"PATH": f"{folder}/path:{os.environ['PATH']}", "FAKE_ROOT_SHOWS": folder, "XDG_DATA_HOME": folder / "{a,b}"}
