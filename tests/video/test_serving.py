"""The command and the codecs. The encoder's name has capitals, which programs and other projects spell as they like."""

from support import harness
from support.folders import make_pe, write
from support.harness import for_each
from support.own_prefix import Examining
from support.video import BesideLinux, pretender

ASK_VERSION = "NvEncodeAPIGetMaxSupportedVersion out:4"
CALLS = f"nvEncodeAPI64.dll {ASK_VERSION}\nnvencodeapi64 {ASK_VERSION}\nnvcuvid.dll cuvidGetDecoderCaps out:88\n"
IMPORTS = {"NVENCODEAPI64.dll": ["NvEncodeAPICreateInstance"], "nvcuvid.dll": ["cuvidCreateDecoder"]}


class Serving(Examining, BesideLinux):
    def call_with(self, *command, calls=CALLS, **settings):
        return harness.execute([*command, self.program("call")], self.settings | pretender(self) | settings, calls)

    def run_call(self, calls=CALLS):
        return self.call_with(self.release / "bin/wine-cufft", "run", calls=calls)

    def test_run(self):
        output = self.run_call()
        self.assertEqual((output.results, output.outputs[0].hex()), ([0, 0, 0], "d1000000"), output)

    def test_a_program_gets_the_answers_of_its_linux_build(self):
        answers = self.assert_same_answers(harness.build / "native/video", **pretender(self))
        self.assertEqual(answers.count("and session 0"), 13)

    def test_as_builtins_in_a_process_that_we_cannot_enter(self):
        wine = write(self.folder / "wine", b'#!/bin/sh\nshift\nexec wine "$@"\n')
        wine.chmod(0o755)
        for name in IMPORTS:
            write(self.app / name, (harness.build / "windows/plugin.dll").read_bytes())
        output = self.call_with(self.release / "bin/wine-cufft", "run", WINE=wine)
        self.assertEqual(output.results, [0, 0, 0], output)

    def test_install_and_status(self):
        self.command("install")
        self.assertEqual(self.call_with("wine").results, [0, 0, 0])
        (self.system32 / "nvEncodeAPI64.dll").unlink()
        self.assertIn("nvEncodeAPI64.dll", self.command("status", status=3).stdout)

    @for_each([("nvencodeapi64.dll", "NvEncodeAPICreateInstance"), ("nvcuvid.dll", "cuvidCreateDecoder")])
    def test_another_projects_copy_stays(self, name, export):
        theirs = write(self.system32 / name, (harness.build / "windows/vendor.dll").read_bytes())
        self.addCleanup(theirs.unlink)
        before = theirs.read_bytes()
        self.assertEqual(self.run_call(f"{name} {export}\n").results, [99])
        self.assertIn(f"Left {theirs} in place", self.command("install").stdout)
        self.assertEqual([path.read_bytes() for path in self.system32.iterdir() if path.name.lower() == name], [before])

    def test_a_placeholder_for_wines_own_copy_stays(self):
        placeholder = write(self.system32 / "nvencodeapi64.dll", b"MZ".ljust(64, b"\0") + b"Wine placeholder DLL\0")
        self.addCleanup(placeholder.unlink)
        builtin = write(self.folder / "x86_64-unix/nvencodeapi64.dll.so", b"\x7fELF __wine_spec_nt_header")
        output = self.command("install", WINEDLLPATH=builtin.parent.parent)
        self.assertIn(f"Left {placeholder} in place", output.stdout)

    def test_doctor_names_what_is_missing(self):
        program = write(self.app / "a.exe", make_pe(IMPORTS))
        self.doctor("--run", program, **self.fake_machine("libcuda.so.1", "libcufft.so.12"), WINECUFFT_BACKEND=None)
        self.assert_found("problem", "NVDEC", "is missing", "libnvcuvid")
        self.assert_found("problem", "NVENC", "is missing", "libnvidia-encode")

    def test_doctor_says_that_they_need_a_gpu(self):
        self.doctor("--run", write(self.app / "a.exe", make_pe(IMPORTS)))
        for title in ("NVDEC", "NVENC"):
            self.assert_found("problem", title, "needs a GPU")
