"""Unmodified Windows wheels on Windows Python, through "run" on a prefix with nothing installed."""

from support.downloads import downloaded
from support.harness import SOURCE
from support.own_prefix import OwnPrefix

SCRIPTS = SOURCE / "tests/real/scripts"


class OnPython(OwnPrefix):
    interpreter, packages = "python", ["cpu-packages"]

    def setUp(self):
        self.python = downloaded(self.interpreter) / "python.exe"
        path = ";".join(f"Z:{downloaded(name)}" for name in self.packages)
        super().setUp()
        self.settings |= {"PYTHONPATH": path, "PYTHONHOME": None, "CUPY_CACHE_DIR": f"Z:{self.folder}"}
        # CuPy would take a Linux toolkit for its own.
        self.settings |= {"CUDA_PATH": f"Z:{self.app}", "CUDA_HOME": None}
        (self.app / "bin").mkdir()

    def assert_right(self, output):
        self.assertEqual((output.stdout.splitlines()[-1:], output.log("err")), (["right"], []), output)


class OnNewPython(OnPython):
    interpreter, packages = "python-3.12", ["new-packages"]

    def setUp(self):
        super().setUp()
        # These look for NVIDIA's wheels where pip installs, and not on PYTHONPATH.
        (self.folder / "Python312").mkdir()
        (self.folder / "Python312/site-packages").symlink_to(downloaded("new-packages"))
        self.settings |= {"PYTHONUSERBASE": f"Z:{self.folder}", "PYTHONPATH": None, "CUDA_PATH": None}


class OnOldCupy(OnPython):
    packages = ["old-packages", "cpu-packages"]

    def run_old_cupy(self, *arguments):
        """No wheel has the NVRTC of CUDA 10.2, which a user has from its toolkit. That of 11.8 stands in."""
        nvrtc = downloaded("old-packages") / "nvidia/cuda_nvrtc/bin"
        (self.app / "bin/nvrtc64_102_0.dll").symlink_to(nvrtc / "nvrtc64_112_0.dll")
        self.settings["WINEPATH"] = f"Z:{nvrtc}"
        return self.command("run", self.python, SCRIPTS / "old/cupy_cuda102.py", *arguments)
