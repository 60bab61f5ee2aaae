"""run --report, and what the report says of a run as a whole."""

import json
import os
import re
import signal
import subprocess
import time

from support import harness
from support.harness import CPU, for_each
from support.own_prefix import OwnPrefix
from support.timelines import VERSION_1, Recording, command, load


class RunWithReport(OwnPrefix):
    def page(self, name="page.html"):
        return re.sub(r"<style>.*</style>|<[^>]*>", " ", (self.folder / name).read_text(), flags=re.DOTALL)

    def test_a_finding_with_its_data_and_then_a_clean_run(self):
        name, program = "a [%p] page.html", self.program("bad_data")
        output = self.command("run", "--report", name, program, "received_non_finite")
        self.assertIn(f"1 finding: received-non-finite. The report is in {self.folder / name}", output.stderr)
        for part in "Program bad_data.exe", "Backend cpu", "libfftw3", time.strftime("Date %Y-"), "Transform 1:":
            self.assertIn(part, " ".join(self.page(name).split()))
        self.assertEqual((self.folder / name).read_text().count("class=colours"), 1, "the output is all NaN")

        self.command("run", "--report", name, program, "received_non_finite", "corrected")
        self.assertRegex(self.page(name), r"found nothing wrong(.|\n)*with 1 transform\. The data check was on for 1 ")
        self.assertNotIn("GPU", self.page(name))

    def test_a_crash(self):
        arguments = [self.release / "bin/wine-cufft", "run", "--report", "page.html", self.program("call")]
        output = harness.execute(arguments, self.settings, "cufft64 cufftPlan1d 8 8 0x29 1\n", self.folder)
        self.assertNotEqual(output.status, 0)
        self.assertIn("cufftPlan1d never returned.", self.page())

    @for_each([("group", os.killpg, signal.SIGHUP), ("process", os.kill, signal.SIGTERM)])
    def test_a_signal_to_the(self, _, send, number):
        arguments = [self.release / "bin/wine-cufft", "run", "--report", "page.html", self.program("call")]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        environment = harness.environment(self.settings)
        with subprocess.Popen(arguments, env=environment, cwd=self.folder, start_new_session=True, **streams) as run:
            run.stdin.write(b"cufft64 cufftPlan1d out:4 0 0x29 1\n")
            run.stdin.flush()
            deadline = time.monotonic() + harness.TIMEOUT
            while not any("bad-size" in path.read_text() for path in self.folder.glob("page-data/*.json")):
                self.assertTrue(run.poll() is None and time.monotonic() < deadline)
                time.sleep(0.02)
            send(run.pid, number)
            self.assertEqual(run.wait(harness.TIMEOUT), -number)
        self.assertRegex(self.page(), rf"1 finding: bad-size(.|\n)*by signal {number}")

    def test_a_child_that_outlasts_the_program(self):
        self.program("misuse")
        (self.app / "both.bat").write_text('@"%~dp0misuse.exe" unaligned\n@start /b "" "%~dp0misuse.exe" overlap\n')
        self.command("run", "--report", "page.html", "--timeline", "own-%p.json", "cmd", "/c", self.app / "both.bat")
        self.assertRegex(self.page(), "2 findings: (unaligned, overlap|overlap, unaligned)")

    def test_a_program_that_calls_nothing_keeps_its_status(self):
        self.command("run", "--report", "page.html", "cmd", "/c", "exit 7", status=7)
        self.assertRegex(self.page(), r"ended with status 7(.|\n)*Nothing was checked")

    def test_replaces_no_other_file(self):
        program = self.program("misuse")
        self.assertIn("which is not a page", self.command("run", "--report", program, program, status=125).stderr)
        self.assertEqual((self.app / "misuse.exe").read_bytes(), (harness.build / "windows/misuse.exe").read_bytes())
        self.assertIn("cannot write", self.command("run", "--report", "no/page.html", program, status=125).stderr)


class Report(Recording):
    def write(self, events):
        self.path.write_text("[\n" + "".join(json.dumps(event) + ",\n" for event in events))
        return self.path

    def test_an_unchecked_run_does_not_pass_for_a_clean_one(self):
        self.assertIn("this run was not checked", command("report", "--html", self.record("threads")).stdout)
        self.assertIn("does not say whether the checker was on", command("report", "--html", VERSION_1).stdout)

    def test_fftw_plans_within_the_first_transform(self):
        self.launch("demo", cwd=self.folder, WINECUFFT_TIMELINE=self.path, **CPU)
        events = load(self.path)
        planned = sum(event["args"]["nanoseconds"] for event in events if event["name"] == "planned") / 1e6
        calls = sum(e["ts"] * {"B": -1, "E": 1}.get(e["ph"], 0) for e in events if e["name"].startswith("cufftExec"))
        plans = json.loads(command("report", "--json", self.path).stdout)["plans"]
        self.assertGreater(planned, 0)
        self.assertAlmostEqual(sum(row["call_ms"] for row in plans), calls / 1000 - planned, delta=0.01)
        self.assertGreater(sum(row["planning_ms"] for row in plans), planned)
        self.assertNotIn("GPU", command("report", self.path).stdout)

    def test_the_programs_text_stays_text(self):
        markup, (mark, *_) = "<script>&\x1b", load(VERSION_1)
        notes = {"setup": {"backend": markup, "check": 1}, "device": {"name": markup}}
        notes |= {"unchecked": {"text": markup}, "library": {"path": markup}}
        events = [mark | {"ph": "i", "name": name, "args": args} for name, args in notes.items()]
        events.append(mark | {"name": "process_name", "args": {"name": markup}})
        events.append(mark | {"ph": "X", "name": markup, "dur": 1, "args": {"gpu": True, "work": markup}})
        page = command("report", "--html", self.write([mark, *events])).stdout
        self.assertEqual((page.count("&#60;script&#62;&#38;?"), "<script" in page), (6, False))

    def test_cut_runs_lose_only_their_own_plans(self):
        mark, events = load(VERSION_1)[0], []
        for pid in range(1, 101):
            events.append(mark | {"pid": pid, "args": {"version": 1, "cut": int(pid > 3)}})
            for plan in 1, 2:
                events.append(mark | {"pid": pid, "ph": "X", "name": "cufftCreate", "args": {"*plan": plan}})
        report = json.loads(command("report", "--json", self.write(events)).stdout)
        self.assertEqual(report["leaked_plans"], [{"plan": "never planned", "count": 6}])
