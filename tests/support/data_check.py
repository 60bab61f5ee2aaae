"""Tests of the data check and of saving, which run on the cpu backend and on a GPU."""

import json
import re

from support.downloads import import_numpy
from support.harness import CPU, for_each
from support.timelines import command

# Each rule, and what it says of its case in bad_data.c.
DATA_RULES = {
    "received-non-finite": r"cufftExecR2C .*: idata\[3, 17\] is NaN before the transform",
    "made-non-finite": r"cufftExecC2C .*: odata\[2, 0\] is (infinite|NaN), though the input .* at most 1e\+37",
    "not-hermitian": r"cufftExecC2R .*: idata\[5, 0\] must be the conjugate of idata\[43, 0\], and is off by 2,",
    "overwritten-input": r"cufftExecZ2D .*: the input at 0x\w+ still holds what transform [135] wrote over it",
}


class DataCheck:
    backend = CPU

    def check(self, *arguments):
        """The results must be those of a run without the check."""
        output = self.passes("bad_data", *arguments, WINECUFFT_CHECK_DATA=1, WINEDEBUG="-all", **self.backend)
        self.assertEqual(output.stdout, self.passes("bad_data", *arguments, **self.backend).stdout)
        return output

    def assert_finds(self, case, rule, message):
        lines = self.check(case).log("err")
        self.assertTrue(lines)
        for line in lines:
            self.assertRegex(line, rf"^\[{rule}\] {message}.* \(transform \d\)$")
        self.assertEqual(self.passes("bad_data", case, "corrected", WINECUFFT_CHECK_DATA=1, **self.backend).stderr, "")

    @for_each(list(DATA_RULES))
    def test_finds(self, rule):
        self.assert_finds(rule.replace("-", "_"), rule, DATA_RULES[rule])

    def test_looks_in_the_order_of_the_stream(self):
        self.assert_finds("late_input", "received-non-finite", r"cufftExecC2C .*: idata\[0\] is NaN")

    def test_names_the_element_in_any_layout_and_sees_no_gap(self):
        output = self.check("random_layouts")
        found = [re.sub(r"^\[received-non-finite\] .*?: (.*) before the .*", r"\1", line) for line in output.log("err")]
        self.assertEqual((len(found), found), (10, re.findall(r"spoiled: (.*)", output.stdout)))

    def test_leaves_a_captured_transform_alone(self):
        output = self.passes("wasteful", "capture", WINECUFFT_CHECK_DATA=1, WINECUFFT_SAVE="1-", **self.saving())
        self.assertEqual(sum("nor that of any other that a graph captures" in line for line in output.log("err")), 1)

    def saving(self):
        return self.backend | {"WINECUFFT_SAVE_FOLDER": self.folder, "WINECUFFT_TIMELINE": self.folder / "run.json"}

    def saved(self):
        return {path.stem.removeprefix("transform-"): path for path in self.folder.glob("cufft-data-*/*.npy")}

    def test_numpy_gets_the_saved_output_from_the_saved_input(self):
        numpy = import_numpy()
        output = self.passes("numerics", "cufft64", 60, WINECUFFT_SAVE="1-", WINECUFFT_CHECK_DATA=1, **self.saving())
        self.assert_one_error(output, "saving data in")
        problems = re.findall(r"type \w+, (\d+) x (\d+)x(\d+)x(\d+)", output.stdout)
        rows = json.loads(command("report", "--json", self.folder / "run.json", binary="bin/wine-cufft").stdout)[
            "saved"
        ]
        self.assertEqual((len(problems), len(rows)), (60, 120))
        for number, row in enumerate(rows, 1):
            batch, *sizes = map(int, problems[(number - 1) // 2])
            given, got = (numpy.load(self.saved()[f"{number}-{side}"]) for side in ("input", "output"))
            n = sizes[-(given.ndim - (batch > 1)) :]
            whole, how = (got if numpy.isrealobj(got) else given), {"s": n, "axes": range(-len(n), 0)}
            self.assertEqual(list(whole.shape), [batch] * (batch > 1) + n, row)
            if numpy.isrealobj(given):
                candidates = [numpy.fft.rfftn(given, **how)]
            elif numpy.isrealobj(got):
                candidates = [numpy.fft.irfftn(given, norm="forward", **how)]
            else:
                candidates = [numpy.fft.fftn(given, **how), numpy.fft.ifftn(given, norm="forward", **how)]
            self.assertEqual(got.shape, candidates[0].shape)
            self.assertLessEqual(min(abs(got - c).max() for c in candidates), 1e-5 * abs(got).max(), row)

    def test_saves_the_first_flagged_transform_as_it_received_its_input(self):
        numpy = import_numpy()
        self.passes(
            "bad_data", "overwritten_input", "late_input", "corrected", WINECUFFT_SAVE="flagged", **self.saving()
        )
        self.assertEqual(self.saved(), {})
        self.passes("bad_data", "made_non_finite", "not_hermitian", WINECUFFT_SAVE="flagged", **self.saving())
        self.assertEqual(sorted(self.saved()), ["1-input", "1-output"])
        given, got = (numpy.load(self.saved()[name]) for name in ("1-input", "1-output"))
        self.assertEqual((given.shape, given[2, 5], given[1, 5]), ((4, 64), numpy.float32(1e37), 0))
        self.assertFalse(numpy.isfinite(got[2, 0]))
