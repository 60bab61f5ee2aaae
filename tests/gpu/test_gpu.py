"""The same programs on a GPU, and beside their Linux builds."""

from support import harness
from support.checker import findings
from support.folders import snapshot
from support.harness import APIS, CUFFT_DLLS, Case, NeedsGpu, for_each, numerics_options
from support.own_prefix import OwnPrefix
from support.plans import REPLANNING, assert_invisible
from support.workloads import Workloads


class Gpu(NeedsGpu, Workloads, Case):
    def require(self, *sonames):
        for soname in sonames:
            if not harness.native_libraries().get(soname.split(".")[0], "").endswith(soname):
                self.skipTest(f"it needs {soname}")

    def run_on_linux(self, program, *arguments):
        harness.link_native_libraries(self.folder)
        command = [harness.build / "linux" / program, *arguments]
        output = harness.execute(command, {"LD_LIBRARY_PATH": self.folder}, cwd=self.folder)
        self.assertEqual(output.status, 0, output)
        return output

    def assert_same_as_on_linux(self, program, *arguments):
        self.assertEqual(
            self.passes(program, *arguments, cwd=self.folder).stdout, self.run_on_linux(program, *arguments).stdout
        )

    def test_demo_equals_linux(self):
        output = self.launch("demo", cwd=self.folder)
        self.assertEqual(output.status, 0, output)
        self.require("libcudart.so.13")
        self.assertEqual(output.stdout, self.run_on_linux("demo", self.folder / "linux.bmp").stdout)
        self.assertEqual((self.folder / "demo.bmp").read_bytes(), (self.folder / "linux.bmp").read_bytes())

    def test_numerics_equal_linux(self):
        self.assert_same_as_on_linux("numerics", "cufft64", 600)

    @for_each(
        [
            ("results", "libcufft.so.12"),
            ("runtime", "libcudart.so.13"),
            "driver",
            "xt",
            "fftw",
            ("siblings", "libcurand.so.10", "libcublas.so.13"),
        ]
    )
    def test_equals_linux(self, program, *sonames):
        self.require(*sonames)
        self.assert_same_as_on_linux(program)

    @for_each(CUFFT_DLLS)
    def test_numerics(self, name):
        self.passes("numerics", name, 300 if name == "cufft64_80" else 40, *numerics_options(CUFFT_DLLS[name]))

    @for_each(
        ["runtime_12", "threads", "graphs", "resources", ("legacy", "gpu"), ("callbacks", "graphs", "whole", "gpu")]
    )
    def test_program(self, program, *arguments):
        self.passes(program, *arguments)

    @for_each(["attach", "reload", "state"])
    def test_lifetime(self, moment):
        self.assertNotIn("refused", self.passes("lifetime", moment).stdout)

    def device_code(self):
        if not (harness.build / "windows/kernels.fatbin").exists():
            self.skipTest("configure found no nvcc")
        return "Z:" + str(harness.build / "windows").replace("/", "\\")

    @for_each([dll.name.removeprefix("cudart64_") for dll in APIS["cudart"].dlls])
    def test_launch(self, suffix):
        self.passes(f"launch_{suffix}", self.device_code() + "\\kernels.fatbin")

    @for_each(["80", "110", "13"])
    def test_main_can_hide_the_gpu_from(self, suffix):
        self.passes(f"launch_{suffix}", "hidden", self.device_code() + "\\kernels.fatbin")

    @for_each([dll.name.removeprefix("cudart64_") for dll in APIS["cudart"].dlls if dll.releases.last < 12000])
    def test_texture_references(self, suffix):
        self.assertEqual(self.passes(f"textures_{suffix}").log("err"), [])

    def test_old_algebra(self):
        self.assert_one_error(self.passes("old_algebra"), "CUSPARSE_MATRIX_TYPE_GENERAL")

    @for_each(REPLANNING)
    def test_planning_again(self, _, name, settings):
        errors = self.passes("replan", name, **settings).log("err")
        self.assertEqual([line for line in errors if not line.startswith("[bad-size]")], [])

    def test_tasks(self):
        self.example("tasks", 1, self.device_code() + "\\twiddle.ptx")

    def test_householder(self):
        self.example("householder", 1)

    def test_modules_and_jit_callback(self):
        self.passes("modules", self.device_code())

    def test_checker_allows_a_jit_callback(self):
        self.assertEqual(findings(self.passes("modules", self.device_code(), WINECUFFT_CHECK=1)), [])

    @for_each([(1, 256), (2, 24)])
    def test_random_calls_do_not_see_the_cache_with_seed(self, seed, size):
        assert_invisible(self, seed, size)

    def test_cache_waits_and_keeps_to_its_memory(self):
        self.passes("cached", WINECUFFT_PLAN_CACHE=256)

    @for_each(["results", "xt", ("legacy", "gpu"), ("numerics", "cufft64_80", 100, "modes", "keeps-input")])
    def test_cache_is_unseen_by(self, program, *arguments):
        cached = self.passes(program, *arguments, WINECUFFT_PLAN_CACHE=256)
        self.assertEqual(cached.stdout, self.passes(program, *arguments).stdout)


class Command(NeedsGpu, OwnPrefix):
    def test_a_bundled_program_from_install_to_uninstall(self):
        self.settings["WINECUFFT_BACKEND"] = None
        demo = self.program("demo")
        self.bundle("CUFFT64.DLL")
        before = snapshot(self.app)
        self.assertIn("right", self.command("run", demo).stdout)
        self.command("install", "--app", self.app)
        self.assertIn("supports this GPU", self.command("doctor", demo).stdout)
        self.assertIn("right", self.command("run", "--check", demo).stdout)
        self.assertEqual(harness.execute(["wine", demo], self.settings, cwd=self.folder).status, 0)
        self.command("uninstall", "--app", self.app)
        self.assertEqual(snapshot(self.app), before)
