"""The checker."""

import re

import harness
import test_data
from harness import CPU, SOURCE, Case, Sanitized, for_each

# Each rule, the function that it is reported at, and what its message must hold.
RULES = [
    ("bad-size", "cufftPlan3d", "size 3 of 3 is 0"),
    ("small-embed", "cufftPlanMany", r"inembed\[1\] is 4, and must hold 8"),
    ("unknown-handle", "cufftSetStream", "plan 4711 was never created"),
    ("stale-handle", "cufftExecC2C", r"plan \d+ was destroyed"),
    ("shared-plan", "cufftExecC2C", r"thread \w+ is inside a call on plan \d+"),
    ("leaked-plan", "cufftCreate", r"plan \d+, made here, is alive at exit; it was never planned"),
    ("wrong-type", "cufftExecZ2Z", r"plan \d+ is for CUFFT_C2C"),
    ("wrong-context", "cufftExecC2C", r"plan \d+ was made in context 0x\w+, and the current one is 0x\w+"),
    ("device-reset", "cufftExecC2C", r"plan \d+ was made before its device was reset"),
    ("null-pointer", "cufftExecC2C", "odata is NULL"),
    ("unaligned", "cufftExecC2C", r"idata is 0x\w+4; .* to 8 bytes"),
    ("unreachable", "cufftExecC2C", r"idata is 0x\w+, which the GPU cannot reach: it is ordinary host memory"),
    ("short-buffer", "cufftExecC2C", r"odata \(0x\w+\) has 504 bytes left in its allocation, and the plan needs 512"),
    ("no-padding", "cufftExecR2C", "idata has 256 bytes, and in place the plan needs 264"),
    ("overlap", "cufftExecC2C", r"the 512 bytes of input at 0x\w+ and the 512 of output"),
    ("no-work-area", "cufftExecC2C", r"plan \d+ needs a work area of \d+ bytes and has none"),
    ("short-work-area", "cufftExecC2C", r"the work area at 0x\w+ has 128 bytes of device memory"),
    ("planned-twice", "cufftMakePlan1d", r"plan \d+ has its shape from cufftPlan1d already.* since CUDA 11.1"),
    ("legacy-callback", "cufftXtSetCallback", r"plan \d+ will run without this callback: only NVIDIA's static"),
]
# The same for races.c, and the ways in which it is corrected.
ORDERS = ["event", "waiting", "default_stream", "apart"]
RACES = [
    ("foreign-stream", r"plan 1 runs on stream 0x\w+, which thread \w+ has set", ["locked", "handed_over"]),
    ("busy-plan", r"plan 1 was free to start on stream 0x\w+ \d+ us before its transform 3 ended", ORDERS),
    ("busy-work-area", r"plan 2 was free to start on stream 0x\w+ \d+ us before transform 3, of plan 1", ORDERS),
]


def findings(output):
    return [line for line in output.log("err") if line.startswith("[")]


def assert_fires(case, rule, function, message, **settings):
    # NVIDIA's library now and then crashes on a plan from before a reset, once the checker has spoken.
    run = case.launch if rule == "device-reset" and not settings else case.passes
    output = run("misuse", rule.replace("-", "_"), WINECUFFT_CHECK=1, WINEDEBUG="-all", **settings)
    case.assertTrue(findings(output), output)
    finding = rf"{function} from misuse(\.exe)?\+0x[0-9a-f]{{4,5}}: {message}"
    for line in findings(output):
        case.assertRegex(line, rf"^\[{rule}\] ({finding}|fired \d+ times in all)")
    return output


def assert_race_is_found(case, rule, message, corrections, **settings):
    name, checked = rule.replace("-", "_"), settings | {"WINECUFFT_CHECK": 1}
    (line,) = case.passes("races", name, **checked).log("err")
    case.assertRegex(line, rf"^\[{rule}\] cufftExecC2C from races(\.exe)?\+0x\w+: {message}.* \(transform \d\)$")
    for correction in corrections:
        case.assertEqual(case.passes("races", name, correction, **checked).stderr, "", correction)


class Checker(Case):
    def on_queues(self):
        """The cpu backend finishes each transform at once, so nothing could race there."""
        settings = self.fake_machine()
        for soname in ("libcuda.so.1", "libcufft.so.12"):
            (self.folder / "root/system" / soname).symlink_to(harness.build / "native/queues.so")
        return settings

    @for_each(RACES)
    def test_race(self, rule, message, corrections):
        assert_race_is_found(self, rule, message, corrections, **self.on_queues())

    def test_stream_of_another_thread_on_the_cpu_backend(self):
        assert_race_is_found(self, *RACES[0], **CPU)

    def test_race_after_a_thousand_runs_on_one_stream(self):
        (line,) = findings(self.passes("races", "busy_plan", "late", WINECUFFT_CHECK=1, **self.on_queues()))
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
        names = re.findall(r'\[RULE_\w+\] = "(.*)"', (SOURCE / "dlls/cufft/check/findings.c").read_text())
        self.assertEqual(names, [rule[0] for rule in RULES + RACES] + list(test_data.RULES))
        manual = "".join((SOURCE / "docs" / name).read_text() for name in ("debugging.md", "data.md"))
        self.assertEqual([name for name in names if f"| `{name}` |" not in manual], [])

    def test_calls_at_awkward_moments(self):
        self.assertEqual(self.passes("lifetime", "attach", WINECUFFT_CHECK=1, **CPU).stderr, "")
        self.passes("lifetime", "exit", WINECUFFT_CHECK=1, WINECUFFT_TIMELINE=self.folder / "t", **CPU)
