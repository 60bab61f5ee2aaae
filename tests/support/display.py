"""A display of the tests' own, and a prefix that uses it."""

import functools
import os
import shutil
import subprocess
import unittest

from support import harness

ON_NVIDIAS_OPENGL = {"__GLX_VENDOR_LIBRARY_NAME": "nvidia"}


@functools.cache
def display():
    """Xvfb takes the first free number, and listens on no network."""
    if not shutil.which("Xvfb"):
        raise unittest.SkipTest("it needs Xvfb")
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]
    server = subprocess.Popen(command, pass_fds=[writer], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    harness.at_the_end.callback(server.wait)
    harness.at_the_end.callback(server.terminate)
    os.close(writer)
    with open(reader) as numbers:
        return f":{int(numbers.readline())}"


@functools.cache
def desktop_prefix():
    """Wine's desktop keeps the display of the program that started it, so that must be one of these tests."""
    prefix = harness.start_prefix("desktop")
    harness.stop_wine(prefix)
    harness.wine_tool("wineserver", "-p", WINEPREFIX=prefix)
    harness.wine_tool("wine", "wineboot", WINEPREFIX=prefix, DISPLAY=display())
    return prefix


class OnDisplay:
    """Mixed into a Case, this makes its programs go through "run" on that display."""

    backend = harness.CPU

    def setUp(self):
        self.desktop = {"DISPLAY": display(), "WINEPREFIX": desktop_prefix(), **self.backend}
        super().setUp()

    def launch(self, program, *arguments, **settings):
        command = [harness.build / "bin/wine-cufft", "run", harness.build / f"windows/{program}.exe", *arguments]
        return harness.execute(command, self.desktop | settings, cwd=self.folder)


class Direct3dTests(OnDisplay):
    def test_adapters_and_contexts(self):
        self.assertEqual(self.passes("adapters").log("err"), [])

    def test_buffers_and_textures(self):
        errors = self.passes("direct3d").log("err")
        for error, cause in zip(errors, ["DXGI format 24", "no buffer or texture", "slice by slice"], strict=True):
            self.assertIn(cause, error)

    def test_the_ocean(self):
        output = self.launch("ocean", 3, "ocean.bmp", WINECUFFT_CHECK=1)
        self.assertEqual((output.status, output.stdout.split()[-1:], output.log("err")), (0, ["right"], []), output)
        width, height = 960, 400
        lowest_row = (self.folder / "ocean.bmp").read_bytes()[-4 * width * height :][-4 * width :]
        self.assertGreater(len(set(lowest_row[2::4])), 20, "the water is flat")
