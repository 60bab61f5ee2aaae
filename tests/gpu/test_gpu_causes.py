"""Mistakes that lie outside a cuFFT call, and the names and times of kernels, on a GPU."""

from support import causes, harness
from support.harness import Case, NeedsGpu, for_each
from support.own_prefix import OwnPrefix
from support.timelines import load


class Layouts(NeedsGpu, causes.Layouts, Case):
    pass


class OuterCauses(NeedsGpu, causes.OuterCauses, Case):
    @for_each(["100", "13"])
    def test_registered_kernels_have_names_in(self, release):
        if not (kernels := harness.build / "windows/kernels.fatbin").exists():
            self.skipTest("it needs nvcc")
        path = self.folder / "run.json"
        output = self.passes(f"launch_{release}", kernels, WINECUFFT_TIMELINE=path, WINECUFFT_CHECK=1)
        self.assertEqual(output.log("err"), [])
        timed = {event["name"] for event in load(path) if event["args"].get("work") == "kernel"}
        self.assertTrue({"scale"} <= timed <= {"scale", "sample"}, timed)


class Page(NeedsGpu, OwnPrefix):
    def test_names_the_gpu_and_the_cause(self):
        output = self.command(
            "run", "--report", "page.html", self.program("causes"), "earlier_fault", WINECUFFT_BACKEND=None
        )
        page = (self.folder / "page.html").read_text()
        for part in "<dt>GPU<dd>NVIDIA", "libcufft.so", "earlier-fault", "demo::stray":
            self.assertIn(part, page, output)
