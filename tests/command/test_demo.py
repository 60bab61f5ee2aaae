"""wine-cufft demo. Each command that it offers is pasted into a shell."""

import re

from support import harness
from support.folders import serve_fftw, serve_wheels, write_script
from support.harness import Case


class Demo(Case):
    def shell(self, line, status, **settings):
        own = {"WINEPREFIX": self.folder / "prefix", "TMPDIR": self.folder}
        output = harness.execute(
            ["bash", "-c", line, harness.build / "bin/wine-cufft"], own | settings, cwd=self.folder
        )
        self.assertEqual(output.status, status, output)
        return output.stdout + output.stderr

    def offered(self, **settings):
        return re.search(r"(?m)^    (.*)$", self.shell('"$0" demo', 3, **settings))[1]

    def test_with_neither_a_gpu_nor_fftw(self):
        settings = self.fake_machine() | serve_fftw(self.folder)
        result = self.shell(self.offered(**settings), 0, **settings)
        self.assertRegex(result, r"(?s)no NVIDIA GPU.*cpu backend.*grey levels: right\.\n")
        left = [path.name for path in self.folder.iterdir() if path.name.startswith(("wine-cufft", "prefix"))]
        self.assertEqual(left, ["wine-cufft-demo.bmp"])

    def test_with_a_gpu_and_no_library(self):
        settings = self.fake_machine("libcuda.so.1") | serve_wheels(self.folder / "wheels")
        settings["WINE"] = write_script(self.folder / "wine", 'echo "on ${WINECUFFT_BACKEND:-the GPU}"')
        self.assertIn("on the GPU", self.shell(self.offered(**settings), 0, **settings))

    def test_a_failure_is_one(self):
        wine = write_script(self.folder / "wine", "echo broken >&2; exit 1")
        self.assertIn("the demo failed: broken", self.shell('"$0" demo --backend cpu', 1, WINE=wine))

    def test_a_gpu_that_was_asked_for_is_not_replaced(self):
        self.assertNotIn("cpu backend", self.shell('"$0" demo --backend cuda', 3, **self.fake_machine()))

    def test_without_wine(self):
        write_script(self.folder / "path/dnf", "")
        self.assertIn("dnf install wine &&", self.shell(f'PATH={self.folder}/path "$0" demo', 3))
