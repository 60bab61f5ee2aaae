"""Each command that wine-cufft doctor offers is pasted into a shell, and has to mend what it was offered for."""

import json
import shutil

from support import harness
from support.downloads import linked
from support.folders import PLACEHOLDER, make_pe, make_prefix, make_wheel, serve_fftw, serve_wheels, write
from support.harness import for_each
from support.own_prefix import OwnPrefix

OVERRIDES = r"HKCU\Software\Wine\DllOverrides"


class Remedies(OwnPrefix):
    has_few_dlls = True

    def setUp(self):
        super().setUp()
        self.app = self.app / "l'été; $HOME `x` \udcff"
        self.app.mkdir()

    def findings(self, arguments, first="true"):
        """After a command, in the shell that ran it."""
        script = f'{{ {first}; }} >&2 || exit; "$0" doctor --json "$@"'
        command = ["bash", "-c", script, self.release / "bin/wine-cufft", *arguments]
        output = harness.execute(command, self.settings, cwd=self.folder)
        self.assertIn(output.status, (0, 3), output)
        return [finding for finding in json.loads(output.stdout)["findings"] if finding["level"] == "problem"]

    def offered(self, subject, *arguments):
        found = self.findings(arguments)
        commands = [finding["commands"] for finding in found if finding["subject"] == subject]
        self.assertTrue(commands and commands[0], found)
        return commands[0]

    def assert_mended(self, subject, *arguments):
        left = self.findings(arguments, self.offered(subject, *arguments)[0])
        self.assertNotIn(subject, [finding["subject"] for finding in left], left)

    def paste(self, command):
        output = harness.execute(["bash", "-c", command], self.settings | {"WINEPREFIX": "/none"}, cwd=self.folder)
        self.assertEqual(output.status, 0, output)
        return output.stdout

    def register(self, key, name, value):
        harness.execute(["wine", "reg", "add", key, "/v", name, "/d", value, "/f"], self.settings)
        self.addCleanup(harness.execute, ["wine", "reg", "delete", key, "/v", name, "/f"], self.settings)

    def test_a_bundled_dll(self):
        self.app = self.app.parent / "l'été; $HOME `x`"
        self.bundle("cufft64.dll")
        install, run = self.offered("cufft64.dll", demo := self.program("demo"))
        self.assertIn("right", self.paste(run))
        self.paste(install)
        self.assertEqual(self.findings([demo]), [])
        self.assertIn("right", harness.execute(["wine", demo], self.settings, cwd=self.folder).stdout)

    def test_a_library_of_nvidias_that_we_do_not_serve(self):
        self.settings |= serve_wheels(self.folder / "wheels")
        make_wheel(self.folder / "wheels", "nvidia-cudnn-cu12", "9.1", {"cudnn64_9.dll": make_pe()})
        program = write(self.app / "a.exe", make_pe({"cudnn64_9.dll": ["cudnnCreate"]}))
        self.assert_mended("cudnn64_9.dll", "--run", program)

    def test_a_python_environment(self):
        write(self.app / "Lib/site-packages/cupy/fft.pyd", make_pe({"cufft64_11.dll": ["cufftPlan1d"]}))
        self.bundle("Lib/site-packages/nvidia/cufft/bin/cufft64_11.dll")
        self.command("install")
        self.assert_mended("Bundled DLLs", write(self.app / "Scripts/python.exe", make_pe()))
        self.assertEqual(self.findings([self.app]), [])

    def test_a_missing_prefix(self):
        self.settings["WINEPREFIX"] = self.folder / "new prefix"
        self.addCleanup(harness.execute, ["wineserver", "-k"], self.settings)
        self.assertEqual(self.findings([], self.offered("Prefix")[0]), [])

    @for_each([("guessed", "cufft64_13.dll", "cufft64_12"), ("changed", "cufft64_11-0a1b.dll", "cufft64_11")])
    def test_a_name_that_was(self, _, name, meant):
        self.app = self.app.parent
        program = write(self.app / "a.exe", make_pe({name: ["cufftGetVersion"]}))
        self.assertIn(meant, self.offered(name, program)[0])
        self.assert_mended(name, program)
        output = harness.execute(["wine", self.program("call")], self.settings, f"{name[:-4]} cufftGetVersion out:4\n")
        self.assertEqual(output.results, [0], output)

    def test_a_static_runtime_that_starts_early(self):
        self.command("install")
        self.paste(self.offered("Static runtime", linked("13.0-cudart_static", "alone.exe"))[0])

    def test_redirection_turned_off(self):
        self.command("install")
        self.settings["WINECUFFT_REDIRECT"] = 0
        self.assert_mended("Static runtime", linked("12.9-cudart_static", "with_cufft.exe"))

    @for_each(["shell", "prefix", "windows"])
    def test_a_wrong_setting_in_the(self, place):
        if place == "shell":
            self.settings["WINECUFFT_CHECK"] = "yes"
        else:
            self.register(
                r"HKCU\Software\Wine\cuFFT" if place == "prefix" else r"HKCU\Environment", "WINECUFFT_CHECK", "y"
            )
        self.assert_mended("Setting")

    @for_each(["shell", "prefix", "program"])
    def test_an_override_of_the(self, place):
        self.command("install")
        if place == "shell":
            self.settings["WINEDLLOVERRIDES"] = "mscoree,NVCUDA.dll,mshtml=;winemenubuilder.exe=d"
        else:
            self.register(
                OVERRIDES if place == "prefix" else OVERRIDES.replace("Dll", "AppDefaults\\a.exe\\Dll"), "nvcuda", ""
            )
        self.assert_mended("nvcuda.dll", write(self.app / "a.exe", make_pe()))

    def test_a_placeholder(self):
        write(make_prefix(self.folder / "compatdata/1/pfx") / "nvcuda.dll", PLACEHOLDER)
        self.assert_mended("DLLs", "--prefix", "compatdata/1")

    def test_no_driver(self):
        self.command("install")
        self.settings |= self.fake_machine() | {"WINECUFFT_BACKEND": "cuda"}
        self.settings["WINECUFFT_LIBRARY_PATH"] = harness.fftw_folder()
        self.assertEqual(self.findings([], self.offered("Driver")[0]), [])

    def test_neither_a_driver_nor_fftw(self):
        self.settings |= self.fake_machine() | serve_fftw(self.folder) | {"WINECUFFT_BACKEND": "cuda"}
        self.assertEqual(self.findings(["--run"], self.offered("Driver", "--run")[0]), [])

    def test_a_package_that_puts_a_name_together(self):
        self.settings |= serve_wheels(self.folder / "wheels")
        make_wheel(self.folder / "wheels", "nvidia-nvjitlink", "13.9", {"nvJitLink_130_0.dll": make_pe()})
        self.app = self.app.parent
        write(self.app / "Lib/site-packages/cupy_cuda13x-14.2.0.dist-info/METADATA", b"")
        write(self.app / "python312.dll", make_pe())
        report = self.command("doctor", "--run", "--json", write(self.app / "python.exe", make_pe())).stdout
        (finding,) = (each for each in json.loads(report)["findings"] if each["subject"] == "nvJitLink_130_0.dll")
        self.paste(finding["commands"][0])
        self.assertTrue((self.app / "nvJitLink_130_0.dll").exists())

    @for_each(["missing", "system", "chosen", "fetched", "flatpak"])
    def test_a_library_that_is(self, place):
        self.settings |= self.fake_machine("libcuda.so.1") | serve_wheels(self.folder / "wheels")
        self.settings |= {"WINECUFFT_BACKEND": None, "RECORDER_GPU": 120}
        if place in ("system", "chosen"):
            folder = self.install(place, "libcufft.so.10")
            self.settings["WINECUFFT_LIBRARY_PATH"] = folder if place == "chosen" else None
        if place == "fetched":
            folder = self.settings["XDG_DATA_HOME"] / "wine-cufft/libraries/cuda-11.8"
            shutil.copytree(self.install("elsewhere", "libcufft.so.10"), folder)
        if place == "flatpak":
            self.install("system", "libcufft.so.12")
            make_prefix(bottle := self.folder / ".var/app/bottles/solver")
            self.settings["WINEPREFIX"] = write(bottle / "bottle.yml", b"").parent
        self.assert_mended("cuFFT", write(self.app / "a.exe", make_pe({"cufft64_10.dll": ["cufftPlan1d"]})))
