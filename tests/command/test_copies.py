"""install puts nvml.dll also where NVIDIA's older drivers had it."""

from support import harness
from support.folders import OTHER_DRIVER, VENDOR, write
from support.own_prefix import OwnPrefix


class Copies(OwnPrefix):
    has_few_dlls = True

    def setUp(self):
        super().setUp()
        self.maker = self.prefix / "drive_c/Program Files/NVIDIA Corporation"
        self.copy = self.maker / "NVSMI/nvml.dll"

    def test_from_install_to_uninstall(self):
        self.command("install")
        self.assertIn(f"Copy       {self.copy}", self.command("status").stdout)
        line = "nvml nvmlInit_v2\n"
        (self.system32 / "nvml.dll").unlink()
        settings = self.settings | {"WINEPATH": r"C:\Program Files\NVIDIA Corporation\NVSMI"}
        self.assertEqual(harness.execute(["wine", self.program("call")], settings, line).results, [0])
        self.copy.unlink()
        self.assertIn(f"Missing    {self.copy}", self.command("status", status=3).stdout)
        self.command("install")
        self.command("status")
        self.command("uninstall")
        self.assertEqual((self.maker.exists(), self.maker.parent.exists()), (False, True))

    def test_nvidias_own_is_kept_in_any_letter_case(self):
        original = write(self.maker / "nvsmi/NVML.DLL")
        self.command("install")
        self.assertEqual(original.read_bytes(), (self.release / "lib/nvml.dll").read_bytes())
        self.command("uninstall")
        self.assertEqual(original.read_bytes(), VENDOR)
        original.unlink()
        original.parent.rmdir()
        self.maker.rmdir()

    def test_there_is_none_beside_another_projects(self):
        self.addCleanup(write(self.system32 / "nvml.dll", OTHER_DRIVER + b" \0nvmlInit_v2\0").unlink)
        self.command("install")
        self.assertFalse(self.maker.exists())
