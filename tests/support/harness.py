"""Runs the test programs: under Wine, in a prefix of the build folder, or on the sanitized twins of the DLLs."""

import contextlib
import ctypes
import fcntl
import functools
import os
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

from specgen.model import POINTER, Verdict
from specgen.parser import read_apis

SOURCE = Path(__file__).resolve().parents[2]
APIS = {api.name: api for api in read_apis(SOURCE / "spec")}
MPI = APIS.pop("msmpi")  # it has no recording library, and tests of its own
CHANNELS = [*APIS, MPI.name]
TIMEOUT = 300
MPI_TIMEOUT = 60
LOOPBACK = SOURCE / "tests/loopback"
STARTER = "c:/windows/system32/wine-cufft-run.exe"
ADDR_NO_RANDOMIZE = 0x40000
CPU = {"WINECUFFT_BACKEND": "cpu"}

# Open MPI 4 and 5, on shared memory and loopback alone.
ON_THIS_HOST = {
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_osc": "sm",
    "OMPI_MCA_ess_singleton_isolated": 1,
    "UCX_TLS": "self,sm",
    "UCX_NET_DEVICES": "lo",
    "UCX_LOG_LEVEL": "fatal",
    "OMPI_ALLOW_RUN_AS_ROOT": 1,
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": 1,
}

build = Path()
prefixes = Path()
cuda_include = None
at_the_end = contextlib.ExitStack()


@functools.cache
def path_with_wineserver():
    """Newer Debians keep it off the PATH, beside the Wine that their script starts."""
    path, wine = os.environ["PATH"], Path(shutil.which("wine") or "wine").resolve().parent
    server = shutil.which("wineserver", path=f"{wine}:{wine.parent}/lib/wine")
    return path if shutil.which("wineserver") or not server else f"{path}:{Path(server).parent}"


def environment(settings):
    """The user's own settings stay out, but for where their libraries are."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("WINECUFFT_") or name == "WINECUFFT_LIBRARY_PATH"
    }
    wine = {
        "WINEPREFIX": prefixes / "installed",
        "WINEDEBUG": ",".join(["-all", *(f"err+{name}" for name in CHANNELS)]),
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
        "LC_ALL": "C.UTF-8",
        "PATH": path_with_wineserver(),
        "DISPLAY": None,
        "WAYLAND_DISPLAY": None,
    }
    return {name: str(value) for name, value in (kept | wine | settings).items() if value is not None}


def wine_tool(*command, check=True, **settings):
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(command, env=environment(settings), check=check, timeout=TIMEOUT, **quiet)


def stop_wine(prefix):
    if prefix.exists():
        wine_tool("wineserver", "-k", check=False, WINEPREFIX=prefix)
        wine_tool("wineserver", "-w", WINEPREFIX=prefix)


def remove_prefix(prefix):
    stop_wine(prefix)
    shutil.rmtree(prefix, ignore_errors=True)


def template_prefix():
    """Wine writes most of a gigabyte into a new prefix, so all jobs copy one, which lasts until Wine changes."""
    template, stamp = build / "prefixes/template", build / "prefixes/template.stamp"
    program = Path(shutil.which("wine") or "wine").resolve()
    wine = f"{program} {program.stat().st_mtime} {execute(['wine', '--version'], {}).stdout}"
    stamp.parent.mkdir(exist_ok=True)
    with stamp.open("a+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if stamp.read_text() != wine or not template.exists():
            file.truncate(0)
            remove_prefix(template)
            wine_tool("wine", "wineboot", WINEPREFIX=template)
            stop_wine(template)
            file.write(wine)
    return template


def link_or_copy(source, target):
    """Nothing writes into Wine's own modules."""
    if Path(source).suffix in (".dll", ".exe"):
        with contextlib.suppress(OSError):
            return os.link(source, target)
    return shutil.copy2(source, target)


def start_prefix(name):
    """A fresh one. Wine keeps running in it until the tests end."""
    prefix = {"WINEPREFIX": prefixes / name}
    remove_prefix(prefixes / name)
    # In that file, Debian's Wine notes where the prefix's server is.
    server = shutil.ignore_patterns("wineserver")
    shutil.copytree(template_prefix(), prefixes / name, symlinks=True, ignore=server, copy_function=link_or_copy)
    wine_tool("wineserver", "-p", **prefix)
    at_the_end.callback(wine_tool, "wineserver", "-k", check=False, **prefix)
    wine_tool("wine", "wineboot", **prefix)
    return prefixes / name


@functools.cache
def bare_prefix():
    return start_prefix("bare")


@contextlib.contextmanager
def installed(build_folder, include_folder, job=0):
    """Install the DLLs in the simplest way, by copying them. Each job has prefixes of its own."""
    global build, prefixes, cuda_include
    build, prefixes, cuda_include = build_folder, build_folder / f"prefixes/{job}", include_folder
    # Debian's Wine has no preloader, and fails to start when Linux puts its heap at an address that Windows fixes.
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
    with at_the_end:
        start_prefix("installed")
        for dll in (build / "lib").glob("*.dll"):
            shutil.copy(dll, system32())
        yield


def system32():
    return prefixes / "installed/drive_c/windows/system32"


@dataclass
class Output:
    status: int
    stdout: str
    stderr: str

    def __str__(self):
        failures = [line for line in self.stdout.splitlines() if "FAILED" in line]
        return "\n".join([f"exit status {self.status}", *failures[:30], self.stdout[-1500:], self.stderr[-4000:]])

    def log(self, log_class):
        return messages(self.stderr, log_class)

    @property
    def results(self):
        """Of the program "call": each call's result, as an int."""
        return [struct.unpack("<i", struct.pack("<Q", int(words[0], 16))[:4])[0] for words in self.rows]

    @property
    def outputs(self):
        """Of the program "call": the outputs of all calls."""
        return [bytes.fromhex(word) for words in self.rows for word in words[1:]]

    @property
    def rows(self):
        return [line.split() for line in self.stdout.splitlines()]


def messages(text, log_class):
    return re.findall(rf"^[0-9a-f]{{4,}}:{log_class}:(?:{'|'.join(CHANNELS)}):(.*)$", text, re.MULTILINE)


def execute(command, settings, stdin="", cwd=None):
    done = subprocess.run(
        [str(word) for word in command],
        input=stdin,
        env=environment(settings),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=TIMEOUT,
        check=False,
    )
    return Output(done.returncode, done.stdout, done.stderr)


def run_in_wine(program, *arguments, stdin="", cwd=None, **settings):
    return execute(["wine", build / "windows" / f"{program}.exe", *arguments], settings, stdin, cwd)


def run_sanitized(program, *arguments, stdin="", cwd=None, **settings):
    # ASan would like to come before a preloaded library.
    twins = {"LD_LIBRARY_PATH": build / "sanitize", "ASAN_OPTIONS": "verify_asan_link_order=0"}
    return execute([build / "sanitize" / program, *arguments], twins | settings, stdin, cwd)


@functools.cache
def mpi_problem():
    if not (build / "lib/msmpi.dll").exists() or not shutil.which("mpirun"):
        return "it needs Open MPI"
    return execute([LOOPBACK, "true"], {}).stderr.strip()


def require_mpi():
    if problem := mpi_problem():
        raise unittest.SkipTest(problem)


def mpirun(ranks, command, settings):
    return execute(
        [LOOPBACK, "mpirun", "--timeout", MPI_TIMEOUT, "--oversubscribe", "-n", ranks, *command],
        ON_THIS_HOST | settings,
    )


def run_ranks(ranks, program, *arguments, **settings):
    """On mpirun's terminal, Wine would draw the output with escape codes."""
    piped = ["bash", "-o", "pipefail", "-c", 'wine "$@" | cat', "wine"]
    return mpirun(ranks, [*piped, build / f"windows/{program}.exe", *arguments], settings)


@functools.cache
def gpu_problem():
    output = run_in_wine("call", stdin="cudart64_13 cudaFree 0\ncufft64 cufftCreate out:4\n")
    return None if output.results == [0, 0] else (output.log("err") or [str(output)])[0].split(";")[0]


def harmless_call(api):
    """A line for the program "call" that makes the API's newest DLL open its library: at best, a query of a version."""

    def risk(function):
        inputs = [param for param in function.params if param.direction != "out"]
        takes_pointer = any(api.resolve(param) == POINTER for param in inputs)
        return takes_pointer, "version" not in function.does, len(inputs), function.blocks

    dll = api.dlls[-1]
    functions = [f for f in api.exports(dll.releases) if f.verdict is Verdict.FORWARD or "version" in f.does]
    function = min(functions, key=risk)
    words = ["out:256" if param.direction in ("out", "inout") else "0" for param in function.params]
    return " ".join([dll.name, function.name, *words])


def find_native_libraries(**settings):
    """The paths of the libraries that our DLLs choose, by name."""
    lines = "".join(f"{harmless_call(api)}\n" for api in APIS.values())
    trace = run_in_wine("call", stdin=lines, WINECUFFT_TRACE=1, **settings).stderr
    return {name: path for path, name in re.findall(r" uses (\S*/(lib[^/\s]+?)\.so\S*)", trace)}


native_libraries = functools.cache(find_native_libraries)


def link_native_libraries(folder):
    """Give the Linux builds the libraries that our DLLs choose. A recorder fills in for one that is missing."""
    newest = {api.libraries[0].soname: api.libraries[0].soname for api in APIS.values()}
    by_name = {f"{name}64.so": APIS[name].libraries[0].soname for name in ("cufft", "cufftw")}
    for link, soname in (newest | by_name).items():
        (folder / link).symlink_to(native_libraries().get(soname.split(".")[0], build / "native" / soname))


def fftw_folder():
    trace = run_in_wine("call", stdin="cufft64 cufftPlan1d out:4 8 41 1\n", WINECUFFT_TRACE=1, **CPU).stderr
    return Path(re.search(r" uses (\S*/libfftw3\S*)", trace)[1]).parent


def ints(*values):
    return "@" + struct.pack(f"<{len(values)}i", *values).hex()


def longs(*values):
    return "@" + struct.pack(f"<{len(values)}q", *values).hex()


def text(string):
    return "@" + string.encode().hex() + "00"


def as_int(data):
    return int.from_bytes(data, "little", signed=True)


class Case(unittest.TestCase):
    """Runs its programs under Wine; Sanitized, mixed in, makes it run the twins."""

    maxDiff = None
    launch = staticmethod(run_in_wine)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def passes(self, program, *arguments, **settings):
        output = self.launch(program, *arguments, **settings)
        self.assertEqual(output.status, 0, output)
        self.assertRegex(output.stdout, r"(?m)^[1-9]\d* checks, 0 failures$")
        return output

    def call(self, *lines, **settings):
        output = self.launch("call", stdin="".join(line + "\n" for line in lines), **settings)
        self.assertEqual((output.status, len(output.stdout.splitlines())), (0, len(lines)), output)
        return output

    def call_on_threads(self, *lines, **settings):
        output = self.launch("call", "threads", stdin="".join(line + "\n" for line in lines), **settings)
        self.assertEqual(output.status, 0, output)
        return output

    def install(self, folder, *sonames):
        """Put recording libraries in a folder of the machine that fake_machine shows."""
        path = self.folder / "root" / folder
        path.mkdir(parents=True, exist_ok=True)
        for soname in sonames:
            shutil.copy(build / "native" / soname, path)
        if "libcuda.so.1" in sonames and "libnvidia-ml.so.1" not in sonames:
            shutil.copy(build / "native/nvml.so", path / "libnvidia-ml.so.1")
        return path

    def fake_machine(self, *sonames):
        """Settings under which the machine has these libraries on its path, and only what install adds."""
        self.install("system", *sonames)
        return {
            "LD_PRELOAD": build / "native/fake_root.so",
            "FAKE_ROOT": self.folder / "root",
            "RECORDER_LOG": self.folder / "recorded",
            "WINECUFFT_LIBRARY_PATH": None,
            "CUDA_HOME": None,
            "CUDA_VISIBLE_DEVICES": None,
        }

    def recorded(self):
        path = self.folder / "recorded"
        lines = path.read_text().splitlines() if path.exists() else []
        path.unlink(missing_ok=True)
        return [line.split() for line in lines]

    def assert_one_error(self, output, *parts):
        errors = output.log("err")
        self.assertEqual(len(errors), 1, output)
        for part in parts:
            self.assertIn(str(part), errors[0])


class NeedsGpu:
    def setUp(self):
        if problem := gpu_problem():
            self.skipTest(f"no GPU: {problem}")
        super().setUp()


class Sanitized:
    launch = staticmethod(run_sanitized)


class for_each:
    """Makes a test of the method for each value."""

    def __init__(self, values):
        self.values = values

    def __call__(self, method):
        self.method = method
        return self

    def __set_name__(self, owner, name):
        delattr(owner, name)
        for value in self.values:
            suffix = re.sub(r"\W+", "_", str(value[0] if isinstance(value, tuple) else value))
            arguments = value if isinstance(value, tuple) else (value,)
            setattr(owner, f"{name}_{suffix}", lambda case, arguments=arguments: self.method(case, *arguments))


def numerics_options(dll):
    """What the numerics program should expect of a cuFFT DLL."""
    options = ["modes"] if dll.releases.first <= 9000 else []
    return options + (["keeps-input"] if dll.releases.last <= 10000 else [])


CUFFT_DLLS = {dll.name: dll for dll in APIS["cufft"].dlls}
