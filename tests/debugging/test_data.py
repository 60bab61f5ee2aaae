"""The data check, and saving data. test_gpu_debugging.py runs what applies on a GPU too."""

from support.data_check import DataCheck
from support.harness import CPU, Case, Sanitized, for_each, ints
from support.timelines import load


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
