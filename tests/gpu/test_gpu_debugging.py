"""The checker, the data check, saved data, the report and reproducers, on a GPU."""

import json
import shutil
import subprocess

from support import harness
from support.checker import RACES, RULES, assert_fires, assert_race_is_found, findings
from support.data_check import DataCheck
from support.downloads import import_numpy
from support.harness import Case, NeedsGpu, for_each
from support.timelines import check_wasteful_report, command


class Checker(NeedsGpu, Case):
    @for_each(RULES)
    def test_fires(self, rule, function, message):
        assert_fires(self, rule, function, message)

    @for_each(RACES)
    def test_race(self, rule, message, corrections):
        assert_race_is_found(self, rule, message, corrections)

    def test_planning_anew_is_silent(self):
        self.assertEqual(self.passes("misuse", "planned_anew", WINECUFFT_CHECK=1).stderr, "")

    @for_each(["demo", "driver", "xt", "threads", ("numerics", "cufft64", 200)])
    def test_is_silent_on(self, program, *arguments):
        output = self.launch(program, *arguments, cwd=self.folder, WINECUFFT_CHECK_DATA=1)
        self.assertEqual((output.status, findings(output)), (0, []))


class Data(NeedsGpu, DataCheck, Case):
    backend = {}

    def test_half_precision_overflows(self):
        self.assert_finds("half_overflow", "made-non-finite", r"cufftXtExec .*: output\[0\] is .* at most 32;")

    def test_half_precision_is_saved_as_single(self):
        numpy = import_numpy()
        self.passes("bad_data", "half_overflow", "corrected", WINECUFFT_SAVE=1, **self.saving())
        given, got = (numpy.load(self.saved()[name]) for name in ("1-input", "1-output"))
        self.assertEqual((given.dtype, given.shape, set(given), got[0]), (numpy.complex64, (4096,), {1}, 4096))


class Timeline(NeedsGpu, Case):
    def record(self, *program, **settings):
        self.passes(*program, WINECUFFT_TIMELINE=self.folder / "timeline", **settings)

    def read_with(self, *arguments):
        return command(*arguments, self.folder / "timeline", binary="bin/wine-cufft").stdout

    def reproduce(self):
        if not shutil.which("nvcc"):
            self.skipTest("there is no nvcc to build the reproducer")
        (self.folder / "repro.c").write_text(self.read_with("repro"))
        subprocess.run(["nvcc", "-cudart", "shared", "repro.c", "-lcufft", "-o", "repro"], cwd=self.folder, check=True)
        return harness.execute([self.folder / "repro"], {}).stdout

    def test_leaves_a_capture_alone(self):
        self.record("wasteful", "capture", WINECUFFT_CHECK=1)

    def test_report_and_repro(self):
        self.record("wasteful")
        check_wasteful_report(self, json.loads(self.read_with("report", "--json")))
        self.assertIn("363 calls, 0 with another result", self.reproduce())

    def test_linux_gives_the_saved_outputs_bit_for_bit(self):
        self.record(
            "bad_data", "half_overflow", "random_layouts", WINECUFFT_SAVE="1-41", WINECUFFT_SAVE_FOLDER=self.folder
        )
        self.assertEqual(self.reproduce().count("Linux gives the same output\n"), 41)
