"""Programs that are linked with NVIDIA's own libraries, static ones and CUDA 13's loader, on the cpu backend."""

import json
import re
import shutil
import struct
from pathlib import Path

from specgen.model import release_number
from support import harness
from support.downloads import (
    LIBRARIES,
    LOADERS,
    STATIC,
    binutils,
    exports_of,
    file_offset,
    image_base,
    linked,
    nvidia_dll,
    with_unknown_function,
)
from support.folders import make_fat_binary, write
from support.harness import CPU, Case, for_each
from support.own_prefix import Examining, OwnPrefix

NOT_SUPPORTED = 801


def redirections(output):
    return re.findall(r":trace:cudart:(\S+) has its own CUDA (\S+) runtime, which is redirected", output.stderr)


class Run(OwnPrefix):
    @for_each(LIBRARIES)
    def test_in_a_program_or_its_import(self, library):
        for name in ("alone.exe", "with_cufft.exe", "importer.exe"):
            output = self.command("run", "--trace", linked(library, name))
            self.assertEqual((output.stdout, output.log("err")), ("0\n", []), name)
            calls = [line.split("(")[0] for line in output.log("trace") if line.startswith("__cuda")]
            registered = ["RegisterFatBinary", "RegisterFunction", "RegisterVar", "RegisterFatBinaryEnd"]
            self.assertEqual(calls[-5:], [f"__cuda{call}" for call in [*registered, "UnregisterFatBinary"]])

    @for_each(LIBRARIES)
    def test_the_version_and_the_entry_points_are_those_of(self, library):
        release = release_number(library.split("-")[0])
        output = self.command("run", linked(library, "alone.exe"), "release")
        self.assertEqual(output.stdout.split(), [str(release), "first" if release < 13010 else "second"])

    def test_several_runtimes_loaded_later_and_again(self):
        dlls = [shutil.copy(linked(library, "plugin.dll"), self.app / f"{library}.dll") for library in LIBRARIES]
        output = self.command("run", "--trace", self.program("hosting"), "unload", *dlls)
        self.assertEqual((output.stdout, output.log("err")), ("0\n" * 2 * len(dlls), []))
        self.assertEqual(redirections(output), 2 * [(f"{library}.dll", library[:4]) for library in STATIC])

    @for_each(["12.9-cudart_static", "13.5-cudart_static"])
    def test_the_checker_and_the_timeline_see(self, library):
        output = self.command("run", "--check", "--timeline=t.json", linked(library, "with_cufft.exe"), "misuse")
        self.assert_one_error(output, "[unknown-handle] cufftDestroy from with_cufft.exe+")
        report = json.dumps(json.loads(self.command("report", "--json", "t.json").stdout))
        self.assertIn("cudaMemcpy", report)
        self.assertIn("cufftExecC2C", report)

    def test_the_setting_turns_it_off(self):
        output = self.command("run", "--trace", "--redirect=0", linked("12.9-cudart_static", "alone.exe"))
        self.assertEqual((output.stdout, redirections(output)), (f"{NOT_SUPPORTED}\n", []))
        self.assert_one_error(output, "alone.exe has its own CUDA 12.9 runtime", "WINECUFFT_REDIRECT is 0; unset it")

    def test_a_wrong_setting_is_named_and_leaves_it_on(self):
        output = self.command("run", linked("12.9-cudart_static", "alone.exe"), WINECUFFT_REDIRECT="no")
        self.assertEqual(output.stdout, "0\n")
        complaint = 'WINECUFFT_REDIRECT is "no", which is not accepted; set it to 1 or 0'
        self.assertEqual(set(output.log("err")), {complaint})

    def test_an_unknown_function_leaves_all_as_it_was(self):
        program = write(self.app / "odd.exe", with_unknown_function(linked("12.9-cudart_static", "alone.exe")))
        output = self.command("run", "--trace", program)
        self.assertEqual(output.stdout, f"{NOT_SUPPORTED}\n")
        self.assert_one_error(output, "odd.exe has its own CUDA 12.9", "a form that we do not know", "nvidia-libs")
        self.assertNotIn(":trace:cudart:", output.stderr)

    def test_another_projects_driver_keeps_the_runtime(self):
        self.addCleanup(write(self.system32 / "nvcuda.dll", (harness.build / "windows/vendor.dll").read_bytes()).unlink)
        output = self.command("run", "--trace", linked("12.9-cudart_static", "alone.exe"))
        self.assertNotIn(":cudart:", output.stderr)
        self.assertNotEqual(output.stdout, "0\n")


class PlainWine(OwnPrefix):
    has_few_dlls = True

    def wine(self, *command):
        return harness.execute(["wine", *command], self.settings)

    @for_each(["12.9-cudart_static", "13.0-cudart_static"])
    def test_an_importer_of_ours_needs_only_install(self, library):
        self.command("install")
        self.assertEqual(self.wine(linked(library, "with_cufft.exe")).stdout, "0\n")
        dlls = linked(library, "with_cufft.dll"), linked(library, "plugin.dll")
        self.assertEqual(self.wine(self.program("hosting"), *dlls).stdout, "0\n0\n")

    @for_each(LOADERS)
    def test_the_loader_needs_only_install(self, library):
        self.command("install")
        self.assertEqual(self.wine(linked(library, "alone.exe")).stdout, "0\n")

    @for_each([("alone.exe", "alone.exe"), ("importer.exe", "plugin.dll")])
    def test_the_remedy_for_a_late_start_works_in(self, name, module):
        self.command("install")
        output = self.wine(program := linked("12.9-cudart_static", name))
        self.assertEqual(output.stdout, f"{NOT_SUPPORTED}\n")
        self.assert_one_error(output, f"{module} has its own CUDA 12.9 runtime", "ran before any of our DLLs")
        starter = re.search(r"'wine (\S+) PROGRAM'", output.stderr)[1]
        for start in ([starter], [starter.replace("/", "\\")], ["cmd", "/c", starter.split("/")[-1]]):
            output = self.wine(*start, program)
            self.assertEqual((output.stdout, output.log("err")), ("0\n", []))

    @for_each([("12.9-cudart_static", "cudart64_12.dll"), ("13.5-cudart_static", "cudart64_13.dll")])
    def test_the_remedy_for_a_missing_dll_works_with(self, library, dll):
        self.command("install")
        (self.system32 / dll).unlink()
        self.assert_one_error(self.wine(linked(library, "with_cufft.exe")), dll, "is not there", "wine-cufft install")
        self.command("install")
        self.assertEqual(self.wine(linked(library, "with_cufft.exe")).stdout, "0\n")

    def test_uninstall_takes_the_starter_away(self):
        self.command("install")
        self.assertEqual(len(list(self.system32.glob("wine-cufft*"))), 2)
        self.command("uninstall")
        self.assertEqual(list(self.system32.glob("wine-cufft*")), [])


class EveryFunction(Case):
    """NVIDIA's DLLs, under another name, are a static runtime or the loader with each function exported."""

    @for_each(["11.7", "11.8", "12.0", "12.9", "13.0", "13.2", "13.5"])
    def test_reaches_its_namesake_from(self, release):
        dll = shutil.copy(nvidia_dll(release), self.folder / "nvidia.dll")
        kept_back = "__cuda.*|cudaGetExportTable" if release < "13" else "__cudaGetProcAddress"
        names = [name for name in exports_of(dll) if not re.fullmatch(kept_back, name)]
        lines = ["nvcuda &cuInit", "nvidia cudaFree 0", *(f"nvidia {name}" + " out:2048" * 7 for name in names)]
        # With no backend, no function looks at its arguments.
        output = self.call(*lines, cwd=self.folder, WINECUFFT_TRACE=1, WINECUFFT_BACKEND="none")
        traced = re.findall(r":trace:cudart:(\w+)\(.*(?<!\.\.\.)$", output.stderr, re.MULTILINE)
        self.assertGreater(len(names), 400)
        self.assertEqual(traced[-len(names) :], names)


class ReleaseOfTheCaller(Case):
    """All of CUDA 11 has one DLL, but a module that has linked the runtime shows which release it was built for."""

    def module_that_calls(self, name, release):
        """NVIDIA's 11.7 with another number, and with a function that the redirection leaves alone made to call one."""
        path = nvidia_dll("11.7")
        exports, data = (
            exports_of(path),
            bytearray(path.read_bytes().replace(struct.pack("<I", 11070), struct.pack("<I", release))),
        )
        caller = exports["__cudaPopCallConfiguration"]
        start = file_offset(path, caller)
        code = (
            bytes.fromhex("4883ec28 e8") + struct.pack("<i", exports[name] - caller - 9) + bytes.fromhex("4883c428 c3")
        )
        end = data.index(b"\xcc\xcc", start)
        data[start:end] = code.ljust(end - start, b"\xcc")
        write(self.folder / "module.dll", data)

    def run_module(self, arguments, **settings):
        lines = "nvcuda &cuInit", f"module __cudaPopCallConfiguration {arguments}"
        return self.call(*lines, cwd=self.folder, **self.fake_machine("libcuda.so.1", "libcudart.so.13"), **settings)

    @for_each([(11040, 0), (11050, 0), (11060, 1), (11080, 1)])
    def test_graph_memory_attribute_of(self, release, meant):
        self.module_that_calls("cudaDeviceGetGraphMemAttribute", release)
        self.run_module("0 1 0")
        self.assertEqual(self.recorded()[-1][1:4], ["cudaDeviceGetGraphMemAttribute", "00000000", f"0{meant}000000"])

    @for_each([(11050, 68), (11060, 72), (11070, 72), (11080, 68)])
    def test_size_of_a_texture_description_in(self, release, size):
        self.module_that_calls("cudaGetTextureObjectTextureDesc", release)
        written = self.run_module("out:80 1", RECORDER_RESULT=0).outputs[0]
        self.assertEqual(written, bytes(size).ljust(80, b"\xab"))


class ReleaseOfAnImporter(OwnPrefix):
    has_few_dlls = True

    def ask(self, program, *lines):
        """Returns the outputs, and the row of the last call that reached the library."""
        machine = self.fake_machine("libcuda.so.1", "libcudart.so.13") | {"RECORDER_RESULT": 0}
        settings = self.settings | machine | {"WINECUFFT_BACKEND": None}
        calls = "".join(f"cudart64_110 {line}\n" for line in lines)
        output = harness.execute([harness.build / "bin/wine-cufft", "run", program], settings, calls)
        return output.outputs, self.recorded()[-1]

    @for_each(["run", "install"])
    def test_the_bundled_runtime_tells_it_with(self, way):
        program = self.program("call")
        shutil.copy(nvidia_dll("11.7"), self.app)
        if way == "install":
            self.command("install", "--app", self.app)
        outputs, _ = self.ask(program, "cudaRuntimeGetVersion out:4", "cudaGetTextureObjectTextureDesc out:80 1")
        self.assertEqual(outputs, [struct.pack("<I", 11070), bytes(72).ljust(80, b"\xab")])

    @for_each([("compute_52 7.4", 0), ("sm_52 11.5", 0), ("sm_52 11.6", 1), ("compute_52 7.8", 1), ("sm_52", 1)])
    def test_the_device_code_tells_it_with(self, target, meant):
        program, code = self.program("call"), write(self.folder / "code", make_fat_binary(target))
        size = struct.unpack_from("<I", (data := Path(program).read_bytes()), data.index(b"PE\0\0") + 80)[0]
        place = f".nv_fatb={image_base(program) + size}"
        binutils("objcopy", f"--add-section=.nv_fatb={code}", f"--change-section-address={place}", program)
        self.assertEqual(self.ask(program, "cudaDeviceGetGraphMemAttribute 0 1 0")[1][3], f"0{meant}000000")


class Tables(Case):
    def test_an_unknown_id_fails_only_its_own_call(self):
        data = linked("13.5-cudart_static", "alone.exe").read_bytes()
        ask_for_free = re.compile(rb"\xb9\x16\0\0\0(?=\x48\x89\x05....\xe8)", re.DOTALL)
        changed, count = ask_for_free.subn(b"\xb9" + struct.pack("<I", 4711), data)
        self.assertEqual(count, 1)
        output = harness.execute(["wine", write(self.folder / "newer.exe", changed)], CPU | {"WINECUFFT_TRACE": 1})
        self.assertEqual(output.stdout, f"{NOT_SUPPORTED}\n")
        self.assertEqual(len(re.findall(r"cudaMemcpy\(.*cudaSuccess", output.stderr)), 2)
        self.assert_one_error(output, "CUDA 13.5 that we do not know", "4711", "a later wine-cufft")

    def test_the_loader_says_what_the_machine_lacks(self):
        output = harness.execute(["wine", linked("13.0-cudart", "alone.exe")], self.fake_machine())
        self.assert_one_error(output, "libcudart.so.13", "wine-cufft fetch cudart")

    def test_a_private_table_is_refused_with_the_callers_name(self):
        ask = "nvcuda cuGetExportTable out:8 @" + "11" * 16
        output = self.call(ask, ask, **CPU)
        self.assertEqual((output.results, output.outputs), ([NOT_SUPPORTED] * 2, [bytes(8)] * 2))
        self.assert_one_error(output, "call.exe asks for the driver's private tables")

    def test_nvrtcs_table_is_refused_in_silence(self):
        output = self.call("nvcuda cuGetExportTable out:8 @da9151d33ae6cc41a5c04f26d533e328", **CPU)
        self.assertEqual((output.results, output.log("err")), ([NOT_SUPPORTED], []))


class Doctor(Examining):
    def setUp(self):
        super().setUp()
        self.command("install")

    def test_a_runtime_that_needs_nothing(self):
        self.doctor(linked("12.9-cudart_static", "with_cufft.exe"), status=0)
        self.assert_found("ok", "Static runtime", "with_cufft.exe has that of CUDA 12.9", "redirect to cudart64_12.dll")

    def test_a_runtime_that_needs_the_starter(self):
        self.doctor(linked("13.0-cudart_static", "importer.exe"))
        self.assert_found("problem", "Static runtime", "plugin.dll has that of CUDA 13.0", "wine-cufft run")

    def test_a_runtime_that_is_left(self):
        program = write(self.app / "odd.exe", with_unknown_function(linked("12.9-cudart_static", "with_cufft.exe")))
        self.doctor(program)
        self.assert_found("problem", "Static runtime", "odd.exe", "cannot redirect", "nvidia-libs")
        self.doctor(linked("12.9-cudart_static", "with_cufft.exe"), WINECUFFT_REDIRECT=0)
        self.assert_found("problem", "Static runtime", "WINECUFFT_REDIRECT is 0")
        self.bundle("nvcuda.dll")
        self.doctor(program, status=0)
        self.assert_found("ok", "Static runtime", "odd.exe", "other project's")

    def test_a_runtime_in_a_file_that_imports_the_driver(self):
        data = linked("12.9-cudart_static", "with_cufft.exe").read_bytes()
        self.doctor(write(self.app / "a.exe", data.replace(b"cufft64_11.dll", b"nvcuda.dll\0\0\0\0")))
        self.assert_found("ok", "nvcuda.dll", "a.exe imports it")
        self.assert_found("ok", "Static runtime", "a.exe has that of CUDA 12.9", "redirect")

    def test_the_loader(self):
        (self.system32 / "cudart64_13.dll").unlink()
        self.doctor(linked("13.5-cudart_static", "alone.exe"))
        self.assert_found("problem", "cudart64_13.dll", "alone.exe needs it", "wine-cufft install")
