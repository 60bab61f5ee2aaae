"""The data check, and saving data. test_gpu_debugging.py runs what applies on a GPU too."""

import json
import re

from downloads import import_numpy
from harness import CPU, Case, Sanitized, for_each, ints
from test_timeline import command, load

# Each rule, and what it says of its case in bad_data.c.
RULES = {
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

    @for_each(list(RULES))
    def test_finds(self, rule):
        self.assert_finds(rule.replace("-", "_"), rule, RULES[rule])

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


class OnCpu(DataCheck, Case):
    def test_the_plain_checker_looks_at_no_data(self):
        self.assertEqual(self.passes("bad_data", "received_non_finite", WINECUFFT_CHECK=1, **CPU).stderr, "")

    @for_each(["demo", "threads", ("numerics", "cufft64_80", 200, "modes", "keeps-input")])
    def test_is_silent_on(self, program, *arguments):
        output = self.launch(program, *arguments, cwd=self.folder, WINECUFFT_CHECK_DATA=1, **CPU)
        self.assertEqual((output.status, output.stderr), (0, ""))

    def test_bad_pointers_are_neither_scanned_nor_saved(self):
        mistakes = ["null_pointer", "unreachable", "short_buffer", "no_padding", "wrong_type", "unknown_handle"]
        watched = self.passes("misuse", *mistakes, WINECUFFT_CHECK_DATA=1, WINECUFFT_SAVE="1-", **self.saving())
        self.assertEqual(watched.stdout, self.passes("misuse", *mistakes, **CPU).stdout)

    def test_the_first_of_a_spectrum_must_be_real(self):
        spectrum = ints(0x3F800000, 0x40400000, 0, 0, 0, 0)
        lines = ["cudart64_13 cudaMalloc out:8 64", f"cudart64_13 cudaMemcpy $0 {spectrum} 24 1"]
        lines += ["cufft64 cufftPlan1d out:4 4 0x2c 1", "cufft64 cufftExecC2R $1 $0 $0", "cufft64 cufftDestroy $1"]
        output = self.call(*lines, WINECUFFT_CHECK_DATA=1, **CPU)
        self.assert_one_error(output, "idata[0] must be real, and its imaginary part has a size of 3")

    @for_each(
        [
            ("number", "3", [3]),
            ("list", " 1, 4-5 ", [1, 4, 5]),
            ("from", "5-", [5, 6]),
            ("plan", "plan:2", [3, 4]),
            ("flagged too", "FLAGGED,5", [2, 5]),
            ("beyond", "7", []),
        ]
    )
    def test_saves_by(self, _, selection, numbers):
        self.passes("bad_data", "overwritten_input", WINECUFFT_SAVE=selection, WINECUFFT_CHECK=1, **self.saving())
        self.assertEqual(sorted(self.saved()), [f"{n}-{side}" for n in numbers for side in ("input", "output")])

    @for_each(["0", "5-3", "plan:", "1;2", "9" * 30, "all", ",".join(map(str, range(1, 200)))])
    def test_refuses_to_save(self, selection):
        output = self.passes("bad_data", "not_hermitian", WINECUFFT_SAVE=selection, WINEDEBUG="-all", **self.saving())
        self.assertRegex(output.log("err")[0], "^WINECUFFT_SAVE")
        self.assertEqual(self.saved(), {})

    def test_saving_keeps_to_its_limit(self):
        settings = self.saving() | {"WINECUFFT_SAVE": "1-"}
        stop = self.passes("bad_data", "overwritten_input", WINECUFFT_SAVE_LIMIT=3, **settings).log("err")[-1]
        self.assertRegex(stop, "^saving stops at transform 3: it does not fit in 3 MiB; raise WINECUFFT_SAVE_LIMIT")
        self.assertEqual(len(self.saved()), 4)
        self.assertLess(sum(path.stat().st_size for path in self.saved().values()), 3 << 20)
        self.assert_one_error(self.passes("bad_data", "overwritten_input", WINECUFFT_SAVE_LIMIT=12, **settings))
        self.assertEqual(len(list(self.folder.glob("cufft-data-*/*.npy"))), 4 + 12)

    def test_a_folder_that_cannot_be_made_costs_only_the_data(self):
        settings = CPU | {"WINECUFFT_SAVE": "1-", "WINECUFFT_SAVE_FOLDER": "/missing/data"}
        self.assert_one_error(self.passes("bad_data", "overwritten_input", **settings), "nothing is saved", "/missing")

    def test_saves_in_the_current_folder_and_says_so(self):
        output = self.passes("bad_data", "not_hermitian", WINECUFFT_SAVE=1, cwd=self.folder, **CPU)
        self.assertEqual(output.log("err"), [f"saving data in {self.saved()['1-input'].parent}"])

    def test_findings_are_in_the_timeline(self):
        self.passes("bad_data", "not_hermitian", WINECUFFT_SAVE="flagged", **self.saving())
        notes = {event["name"]: event["args"] for event in load(self.folder / "run.json") if event["ph"] == "i"}
        self.assertEqual((notes["finding"]["rule"], notes["finding"]["transform"]), ("not-hermitian", 1))
        self.assertEqual(notes["saved"]["folder"], self.saved()["1-input"].parent.name)


class SanitizedOnCpu(Sanitized, OnCpu):
    pass
