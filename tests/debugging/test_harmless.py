"""The observers neither harm the program nor mislead its user."""

import json
import re
import shutil

from support import harness
from support.harness import CPU, Case, for_each, messages
from support.plans import WithSlowPlanner
from support.timelines import Recording, command, load

PLAN = "cufft64 cufftPlan1d out:4 64 0x29 1"


class Exit(Case):
    def hungry_machine(self):
        settings = self.fake_machine()
        shutil.copy(harness.build / "native/hungry.so", self.folder / "root/system/libcufft.so.12")
        return settings

    @for_each([("plainly", {}), ("observed", {"WINECUFFT_TRACE": 1, "WINECUFFT_TIMELINE": "/dev/null"})])
    def test_status_survives_threads_that_die_in_malloc(self, _, settings):
        settings = settings | self.hungry_machine() | {"MALLOC_ARENA_MAX": 1}
        self.assertEqual([self.launch("habits", "exit_in_calls", **settings).status for _ in range(12)], [42] * 12)

    @for_each([("loaded", "cufft64 &cufftGetVersion", "1"), ("called", "cufft64 cufftGetVersion out:4", "2")])
    def test_handlers_run_against_a_countdown_only_once_a_dll_is_called(self, _, line, threads):
        (self.folder / "recorded").touch()
        settings = self.hungry_machine()
        settings["LD_PRELOAD"] = f"{settings['LD_PRELOAD']} {harness.build}/native/hungry.so"
        self.call(line, **settings)
        states = re.findall(r"Name:\tcall.exe.*?Threads:\t(\d+)", (self.folder / "recorded").read_text(), re.DOTALL)
        self.assertEqual(set(states), {threads})

    def test_a_plugin_that_destroys_its_plan_when_detached_leaks_none(self):
        output = self.passes("habits", "tidy_plugin", WINECUFFT_CHECK=1, **CPU)
        self.assertEqual((output.stdout.splitlines()[-1], output.stderr), ("cufftDestroy gave 0", ""))


class Files(Recording):
    def under_size_limit(self, *program, redirection="", **settings):
        line = ["sh", "-c", f'ulimit -f 64; exec wine "$@" {redirection}', "sh"]
        output = harness.execute(
            [*line, harness.build / f"windows/{program[0]}.exe", *program[1:]], CPU | settings, cwd=self.folder
        )
        self.assertEqual(output.status, 0, output)
        return output

    def test_size_limit_ends_the_log_alone(self):
        output = self.under_size_limit("threads", WINECUFFT_TRACE=1, WINECUFFT_LOG="log", WINEDEBUG="-all")
        self.assertIn("cannot write to WINECUFFT_LOG (File too large)", output.log("err")[0])

    def test_size_limit_ends_a_redirected_trace_alone(self):
        self.under_size_limit("threads", redirection="2>trace", WINECUFFT_TRACE=1)
        self.assertEqual((self.folder / "trace").stat().st_size, 64 * 512)

    def test_size_limit_leaves_no_half_array(self):
        output = self.under_size_limit("bad_data", "overwritten_input", WINECUFFT_SAVE="1-")
        self.assertIn("transform-1-input.npy cannot be written (File too large)", output.log("err")[-1])
        self.assertEqual(list(self.folder.glob("*/*.npy")), [])

    def test_a_timeline_that_was_cut_short_blames_the_program_for_nothing(self):
        self.under_size_limit("threads", WINECUFFT_TIMELINE=self.path)
        report = json.loads(command("report", "--json", self.path).stdout)
        self.assertEqual(
            (report["unfinished_calls"], report["leaked_plans"], bool(report["cut_short"])), ([], [], True)
        )
        self.assertIn("cut short", command("report", self.path).stdout)

    def test_errors_outlive_a_full_log(self):
        errors = self.passes(
            "misuse", "overlap", WINECUFFT_CHECK=1, WINECUFFT_LOG="/dev/full", WINEDEBUG="-all", **CPU
        ).log("err")
        self.assertEqual(len(errors), 2, errors)
        self.assertIn("cannot write to WINECUFFT_LOG (No space left on device)", errors[0])
        self.assertIn("[overlap]", errors[1])

    @for_each(["BACKEND", "PLAN_CACHE", "CPU_PLANNER", "SAVE_LIMIT", "CHECK_DATA"])
    def test_a_quiet_wine_does_not_hide_a_wrong(self, name):
        output = self.call(PLAN, WINEDEBUG="-all", **CPU | {f"WINECUFFT_{name}": "maybe"})
        self.assertIn(f"WINECUFFT_{name}", output.log("err")[0])

    def test_relative_names_start_where_the_program_did(self):
        (self.folder / "data").mkdir()
        names = {"WINECUFFT_TIMELINE": "run.json", "WINECUFFT_LOG": "log", "WINECUFFT_SAVE_FOLDER": "saved"}
        self.passes("habits", "change_folder", cwd=self.folder, WINECUFFT_SAVE=1, **names, **CPU)
        self.assertEqual(list((self.folder / "data").iterdir()), [])
        self.assertLess({"cudaFree", "cufftExecC2C"}, {event["name"] for event in load(self.folder / "run.json")})
        self.assertEqual(len(list(self.folder.glob("saved/*/*.npy"))), 2)

    @for_each(["C", "C.UTF-8"])
    def test_paths_beyond_ascii_in_locale(self, locale):
        names = {"WINECUFFT_LOG": self.folder / "記録.log", "WINECUFFT_SAVE_FOLDER": self.folder / "données"}
        self.record("bad_data", "not_hermitian", WINECUFFT_SAVE=1, LC_ALL=locale, **names)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {self.path.name, "記録.log", "données"})
        self.assertIn(f"{self.folder}/données/cufft-data-", messages((self.folder / "記録.log").read_text(), "err")[0])
        self.assertIn("données", json.loads(command("report", "--json", self.path).stdout)["saved"][0]["folder"])

    def test_a_program_keeps_its_name_beyond_ascii(self):
        program = shutil.copy(harness.build / "windows/misuse.exe", self.folder / "Größe 計算.exe")
        output = harness.execute(
            ["wine", program, "overlap"], CPU | {"WINECUFFT_CHECK": 1, "WINECUFFT_TIMELINE": self.path}
        )
        self.assert_one_error(output, "from Größe 計算.exe+0x")
        self.assertEqual({e["args"]["name"] for e in load(self.path) if e["name"] == "process_name"}, {program.name})


class Reports(Recording, WithSlowPlanner):
    def report(self):
        return json.loads(command("report", "--json", self.path).stdout)

    def test_nested_calls_have_returned(self):
        calls = [(e["ph"], e["name"]) for e in load(self.record("habits", "nest")) if e["ph"] in "BE"]
        self.assertEqual(calls[:2], [("B", "cudaLaunchHostFunc"), ("B", "cudaStreamSynchronize")])
        self.assertEqual(self.report()["unfinished_calls"], [])

    def test_two_copies_of_a_dll_keep_their_plans_apart(self):
        for name in "ab":
            (self.folder / name).mkdir()
            shutil.copy(harness.build / "lib/cufft64_12.dll", self.folder / name)
        self.record("habits", "two_copies", cwd=self.folder)
        runs = {row["plan"]: row["executions"] for row in self.report()["plans"]}
        self.assertEqual((runs, self.report()["leaked_plans"]), ({"CUFFT_C2C 64": 3, "CUFFT_C2C 32": 1}, []))

    def test_the_planning_of_fftw_is_no_time_on_the_gpu(self):
        """FFTW plans at the first transform, when it is known whether that is in place."""
        lines = ["cudart64_13 cudaMalloc out:8 512", PLAN, "cufft64 cufftExecC2C $1 $0 $0 1", "cufft64 cufftDestroy $1"]
        self.call(*lines, WINECUFFT_TIMELINE=self.path, **self.slow_planner(300))
        (row,) = self.report()["plans"]
        self.assertGreater(row["call_ms"] + row["planning_ms"] - row["gpu_ms"], 299)
