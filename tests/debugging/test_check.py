"""The checker."""

import re

from support.causes import LAYOUT_RULES, OUTER_RULES
from support.checker import RACES, RULES, assert_fires, assert_race_is_found, findings, on_queues
from support.data_check import DATA_RULES
from support.harness import CPU, SOURCE, Case, Sanitized, for_each


class Checker(Case):
    @for_each(RACES)
    def test_race(self, rule, message, corrections):
        assert_race_is_found(self, rule, message, corrections, **on_queues(self))

    def test_stream_of_another_thread_on_the_cpu_backend(self):
        assert_race_is_found(self, *RACES[0], **CPU)

    def test_race_after_a_thousand_runs_on_one_stream(self):
        (line,) = findings(self.passes("races", "busy_plan", "late", WINECUFFT_CHECK=1, **on_queues(self)))
        self.assertRegex(line, r"^\[busy-plan\] .* \(transform 1003\)$")

    def test_planning_anew_is_silent(self):
        self.assertEqual(self.passes("misuse", "planned_anew", WINECUFFT_CHECK=1, **CPU).stderr, "")

    @for_each(RULES)
    def test_fires(self, rule, function, message):
        output = assert_fires(self, rule, function, message, **CPU)
        self.assertEqual(output.stdout, self.passes("misuse", rule.replace("-", "_"), **CPU).stdout)

    @for_each(["demo", "threads", "driver", ("numerics", "cufft64_80", 200, "modes")])
    def test_is_silent_on(self, program, *arguments):
        output = self.launch(program, *arguments, cwd=self.folder, WINECUFFT_CHECK=1, **CPU)
        self.assertEqual((output.status, output.stderr), (0, ""))

    def test_numerics_results_are_unchanged(self):
        checked = self.passes("numerics", "cufft64", 400, WINECUFFT_CHECK=1, **CPU)
        self.assertEqual((checked.stdout, checked.stderr), (self.passes("numerics", "cufft64", 400, **CPU).stdout, ""))

    def test_repeats_are_capped(self):
        lines = findings(self.passes("misuse", *["overlap"] * 30, "unaligned", WINECUFFT_CHECK=1, **CPU))
        self.assertEqual([line.split()[0] for line in lines], ["[overlap]"] * 10 + ["[unaligned]", "[overlap]"])
        self.assertIn("no more of these", lines[9])
        self.assertEqual(lines[-1], "[overlap] fired 30 times in all; the first 10 were shown")

    def test_stale_handle_where_the_native_one_is_issued_again(self):
        """The recorder leaves the handle's bytes alone, so each plan gets the same one."""
        create, settings = "cufft64 cufftCreate out:4", self.fake_machine("libcufft.so.12")
        lines = [create, "cufft64 cufftDestroy $0", create, "cufft64 cufftDestroy $0", "cufft64 cufftDestroy $1"]
        output = self.call(*lines, WINECUFFT_CHECK=1, WINECUFFT_TRACE=1, RECORDER_RESULT=0, **settings)
        self.assertEqual(output.results, [0, 0, 0, 1, 0])
        self.assertEqual([row[2] for row in self.recorded() if row[1] == "cufftDestroy"], ["abababab"] * 2)
        self.assertIn("cufftDestroy(plan=2) -> CUFFT_SUCCESS", output.log("trace"))


class SanitizedChecker(Sanitized, Checker):
    pass


class Rules(Case):
    def test_each_has_a_test_and_is_explained(self):
        names = re.findall(r'\[RULE_\w+\] = "(.*)"', (SOURCE / "src/api/watch/findings.c").read_text())
        self.assertCountEqual(names, [*(rule[0] for rule in RULES + RACES), *LAYOUT_RULES, *OUTER_RULES, *DATA_RULES])
        manual = "".join((SOURCE / "docs" / name).read_text() for name in ("debugging.md", "data.md"))
        self.assertEqual([name for name in names if f"| `{name}` |" not in manual], [])

    def test_calls_at_awkward_moments(self):
        self.assertEqual(self.passes("lifetime", "attach", WINECUFFT_CHECK=1, **CPU).stderr, "")
        self.passes("lifetime", "exit", WINECUFFT_CHECK=1, WINECUFFT_TIMELINE=self.folder / "t", **CPU)
