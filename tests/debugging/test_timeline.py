"""The timeline, and the commands that read it."""

import json
import os
import random
from concurrent.futures import ThreadPoolExecutor

from support import harness
from support.harness import CPU, Sanitized, for_each, ints, text
from support.timelines import VERSION_1, Recording, Reproducing, check_wasteful_report, command, load


class Timeline(Recording):
    def test_calls_of_all_dlls_with_their_arguments(self):
        events = load(self.record("wasteful"))
        self.assertEqual({event["cat"] for event in events}, {"cufft64.dll", "cudart64_13.dll", "nvcuda.dll"})
        planning = [(event["ph"], event["args"]) for event in events if event["name"] == "cufftPlan2d"]
        inputs = {"nx": 256, "ny": 256, "type": "CUFFT_C2C"}
        self.assertEqual(planning[:2], [("B", inputs), ("E", {"*plan": 1, "return": "CUFFT_SUCCESS"})])
        names = {event["args"]["name"] for event in events if event["name"] == "process_name"}
        self.assertEqual({name.removesuffix(".exe") for name in names}, {"wasteful"})

    def test_each_transform_has_its_span_on_its_stream(self):
        events = load(self.record("wasteful", WINECUFFT_CHECK=1))
        spans = [event for event in events if event["args"].get("gpu")]
        calls = [event for event in events if event["name"].startswith("cufftExec") and event["ph"] == "B"]
        self.assertEqual([span["args"]["plan"] for span in spans], [call["args"]["plan"] for call in calls])
        tracks = {event["tid"] for event in events if event["name"] == "thread_name"}
        self.assertEqual((len(tracks), {span["tid"] for span in spans}), (2, tracks))

    def test_inputs_are_those_from_before_the_call(self):
        line = f"nvcuda cuThreadExchangeStreamCaptureMode {ints(2)}"
        self.call(line, WINECUFFT_TIMELINE=self.path, **self.fake_machine("libcuda.so.1"))
        events = [event["args"] for event in load(self.path) if event["name"] == line.split()[1]]
        before, after = "CU_STREAM_CAPTURE_MODE_RELAXED", "CU_STREAM_CAPTURE_MODE_GLOBAL"
        self.assertEqual(events, [{"mode": before, "*mode": after, "return": "CUDA_SUCCESS"}])

    def test_several_processes_and_threads_at_once(self):
        with ThreadPoolExecutor() as pool:
            list(pool.map(self.record, ["threads"] * 3))
        ends = [event for event in load(self.path) if event["name"] == "cufftExecC2C" and event["ph"] == "E"]
        self.assertEqual((len(ends), len({(event["pid"], event["tid"]) for event in ends})), (3 * 16 * 20, 3 * 16))

    @for_each([("quotes", '"},\\\n\x01é'), ("too long", "\x01" * 500)])
    def test_strings_stay_json(self, _, string):
        line = f"cufft64 cufftXtSetJITCallback 1 {text(string)} 0 0 0 0"
        self.call(line, "cudart64_13 cudaGetDeviceProperties out:1008 0", WINECUFFT_TIMELINE=self.path, **CPU)
        begin = next(event for event in load(self.path) if event["ph"] == "B")
        self.assertEqual(
            begin["args"].get("symbol_name"), string.encode().decode("latin-1") if len(string) < 99 else None
        )

    @for_each([("full disk", "/dev/full", "No space left"), ("missing folder", "/missing/t.json", "cannot be opened")])
    def test_costs_only_the_timeline(self, _, path, cause):
        output = self.call("cufft64 cufftPlan1d out:4 8 0x29 1", WINEDEBUG="-all", WINECUFFT_TIMELINE=path, **CPU)
        self.assertEqual(output.results, [0])
        self.assertRegex(output.log("err")[0], f"WINECUFFT_TIMELINE.*{cause}")


class SanitizedTimeline(Sanitized, Timeline):
    pass


class Report(Recording):
    def report(self, *paths):
        output = command("report", "--json", *paths)
        self.assertEqual((output.status, output.stderr), (0, ""))
        return json.loads(output.stdout)

    def test_of_a_fresh_recording(self):
        check_wasteful_report(self, self.report(self.record("wasteful")))

    def test_of_version_1(self):
        check_wasteful_report(self, self.report(VERSION_1))
        self.assertRegex(command("report", VERSION_1).stdout, r"(?m)^CUFFT_C2C 256 x 256 +25 +[\d.]+ +25 ")

    def test_gigaflops(self):
        spans = [
            event["dur"] for event in load(VERSION_1) if event["args"].get("gpu") and event["name"].endswith("R2C")
        ]
        row = next(row for row in self.report(VERSION_1)["plans"] if row["n"] == [1009])
        self.assertAlmostEqual(row["gflops"], 2.5 * 1009 * 9.978710459 * 8 * 3 / sum(spans) / 1000, places=4)

    def test_files_add_up(self):
        self.assertEqual({row["made"] for row in self.report(VERSION_1, VERSION_1)["plans"]}, {2, 50})

    def test_after_a_crash_and_a_torn_line(self):
        self.launch("call", stdin="cufft64 cufftPlan1d 8 8 0x29 1\n", WINECUFFT_TIMELINE=self.path, **CPU)
        self.path.write_text(self.path.read_text() + '{"ph":"B","na')
        report = self.report(self.record("wasteful"))
        self.assertEqual(
            (report["torn_lines"], report["unfinished_calls"]), (1, [{"function": "cufftPlan1d", "calls": 1}])
        )
        check_wasteful_report(self, report)

    def test_as_windows_saves_it(self):
        self.path.write_text(VERSION_1.read_text().rstrip(",\n") + "\n]\n", encoding="utf-8-sig", newline="\r\n")
        self.assertEqual(self.report(self.path), self.report(VERSION_1))

    @for_each(
        [
            ("empty", b"", "is not a timeline"),
            ("text", b"0024:trace:cufft:cufftCreate() ...\n", "is not a timeline"),
            ("binary", bytes(range(256)) * 100, "is not a timeline"),
            ("foreign", b'[\n{"ph":"X","name":"paint","pid":1},\n', "is not a timeline"),
            ("newer", b'[\n{"ph":"M","name":"wine-cufft","args":{"version":2}},\n', "of version 2"),
        ]
    )
    def test_other_file(self, _, content, message):
        self.path.write_bytes(content)
        for name in ("report", "repro"):
            output = command(name, self.path)
            self.assertEqual((output.status, output.stdout), (1, ""))
            self.assertIn(f"{self.path} {message}".replace(" of version", " is a timeline of version"), output.stderr)

    @for_each(
        [("nothing",), ("report", "report"), ("option", "report", "--xml", "f"), ("pid", "repro", "--pid", "x", "f")]
    )
    def test_wrong_command_line(self, _, *arguments):
        self.assertEqual(command(*arguments).status, 2)

    def test_damaged_values_crash_nothing(self):
        generator = random.Random(4)
        odd = [None, -1, 0, 1e300, 2**62, "x", "0xffffffffffffffff", [], [2**62] * 9, {}, True]
        for _ in range(15):
            events = load(VERSION_1)
            for event in generator.sample(events[1:], 200):
                part = generator.choice([event, event["args"], event["args"]])
                if part and event["name"] != "wine-cufft":
                    part[generator.choice(list(part))] = generator.choice(odd)
            self.path.write_text("[\n" + "".join(json.dumps(event) + ",\n" for event in events))
            self.report(self.path)
            self.assertEqual(command("repro", self.path).status, 0)

    def test_memory_does_not_grow_with_the_file(self):
        lines = VERSION_1.read_text().splitlines(keepends=True)[1:]
        self.path.write_text("[\n" + "".join(lines) * 200)
        limited = ["sh", "-c", 'ulimit -v 30000; exec "$0" report "$1"', harness.build / "bin/wine-cufft", self.path]
        self.assertRegex(harness.execute(limited, {}).stdout, r"(?m)^CUFFT_C2C 256 x 256 +5000 ")


class Repro(Reproducing):
    def test_every_planner_and_layout(self):
        written = command("repro", self.record("numerics", "cufft64", 80))
        self.assertEqual((written.status, written.stderr), (0, ""))
        calls = sum(
            event["cat"] == "cufft64.dll" and event["ph"] in "XB" and "gpu" not in event["args"]
            for event in load(self.path)
        )
        self.assertEqual(
            self.compile_and_run(written.stdout).stdout, f"{calls} calls, 0 with another result than under Wine\n"
        )

    def test_mistakes_are_repeated(self):
        source = command("repro", self.record("misuse", "unaligned", "null_pointer", "stale_handle", "bad_size")).stdout
        output = self.compile_and_run(source)
        self.assertEqual((output.status, output.stdout.count(" here, ")), (0, 4), output)

    def test_a_difference_is_shown(self):
        self.path.write_text(VERSION_1.read_text().replace("CUFFT_INVALID_SIZE", "CUFFT_ALLOC_FAILED"))
        source = command("repro", self.path).stdout
        self.assertIn("for (size_t i = 0; i < 3; i++) REPEAT(cufftExecR2C(plan27, (void *)buffer0,", source)
        output = self.compile_and_run(source)
        self.assertEqual(output.status, 1)
        self.assertIn("cufftPlan1d(&plan26, 0, CUFFT_R2C, 1): 8 here, 2 under Wine", output.stdout)

    def test_text_never_becomes_code(self):
        events, attack = load(VERSION_1), '*/ "); system("EVIL'
        for number, event in enumerate(event for event in events if event["ph"] != "M"):
            keys = list(event["args"])
            if keys:
                event["args"][keys[number % len(keys)]] = [attack] if number % 2 else attack
            if number % 50 == 49:
                event["name"] += attack
        self.path.write_text("[\n" + "".join(json.dumps(event) + ",\n" for event in events))
        source = command("repro", self.path).stdout
        self.assertNotIn("EVIL", source)
        self.assertIn(" calls, ", self.compile_and_run(source).stdout)

    def test_one_process_is_chosen(self):
        self.record("wasteful")
        pids = list(dict.fromkeys(event["pid"] for event in load(self.record("misuse", "overlap"))))
        self.assertIn(f"this is process {pids[0]}", command("repro", self.path).stderr)
        self.assertEqual(command("repro", "--pid", pids[1], self.path).stdout.count("    REPEAT("), 3)
        self.assertEqual(command("repro", "--pid", os.getpid(), self.path).status, 1)
