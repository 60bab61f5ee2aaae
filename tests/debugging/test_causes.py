"""Mistakes that lie outside a cuFFT call, and the names and times of kernels."""

from support import causes
from support.checker import on_queues
from support.harness import CPU, Case, Sanitized, for_each, text
from support.timelines import load


class Layouts(Sanitized, causes.Layouts, Case):
    def backend(self):
        return CPU


class OuterCauses(causes.OuterCauses, Case):
    computes = False

    def setUp(self):
        super().setUp()
        self.machine = on_queues(self)

    def backend(self):
        return self.machine

    def test_a_short_kernel_is_timed_only_now_and_then(self):
        self.run_case("kernels", WINECUFFT_TIMELINE=self.folder / "run.json")
        spans = [event for event in load(self.folder / "run.json") if event["name"] == causes.STRAY]
        self.assertLess(len(spans), 400)

    @for_each(
        [
            ("mangled", "_Z5scalePfi", "scale(float*, int)"),
            ("plain", "f", "f"),
            ("damaged", '_Z"\\\né', "_Z?????"),
            ("long", "k" * 5000, "k" * 397 + "..."),
        ]
    )
    def test_registered_name(self, _, registered, shown):
        lines = [
            f"cudart64_13 __cudaRegisterFunction 0 0x5000 0 {text(registered)} 0 0 0 0 0 0",
            "cudart64_13 __cudaGetKernel out:8 0x5000",
            "cudart64_13 cudaLaunchKernelExC 0 0x5000 0",
            "cudart64_13 cudaLaunchKernelExC 0 $0 0",
        ]
        self.call(*lines, WINECUFFT_TIMELINE=self.folder / "run.json", **self.machine)
        ends = [event for event in load(self.folder / "run.json") if event["ph"] == "E"]
        self.assertEqual([event["args"].get("kernel_name") for event in ends], [shown] * 2)


class SanitizedOuterCauses(Sanitized, OuterCauses):
    pass
