"""Every argument and result crosses intact, as a recording native library sees it."""

import random
import struct
from dataclasses import replace

from specgen.model import POINTER, Verdict
from support.calls import call_line, size_and_alignment
from support.harness import APIS, CUFFT_DLLS, Case, as_int, for_each, text

# Addresses that are not mapped; the recorder knows the range.
WILD = 0x1A << 40
# Their wrappers pass these arguments on as they are.
PASSED_ON = {
    "cufftDestroy",
    "cudaFree",
    "cuMemFree_v2",
    "cudaLaunchKernel",
    "cudaLaunchKernelExC",
    "cudaLaunchCooperativeKernel",
    "cudaGraphAddKernelNode",
    *(function.name for function in APIS["cufftw"].functions if "wisdom" not in function.name),
}
HOSTS = [(library.soname, api.name) for api in APIS.values() for library in api.libraries]


def make_argument(api, param, release, generator):
    """Return the word for the program "call", and the bytes that the native library must get."""
    type_ = api.resolve(param)
    size = size_and_alignment(api, type_, release)[0]
    if size not in (1, 2, 4, 8):
        data = generator.randbytes(size)
        return "@" + data.hex(), data.hex()
    # Win64 leaves garbage above a small argument. The last term keeps a float from being a signalling NaN.
    bits = WILD | generator.getrandbits(40) if type_ == POINTER else generator.getrandbits(64) | 1 << 32 | 1 | 1 << 22
    return hex(bits), struct.pack("<Q", bits)[:size].hex()


def native_name(api, function, host):
    """The name under which the host has the function, if it does."""
    names = [function, *api.synonyms(function)]
    return next((name.name for name in names if name.releases.overlaps(host.releases)), None)


class Forwarding(Case):
    def check_host(self, soname, api_name, dlls, **settings):
        api, generator = APIS[api_name], random.Random(soname)
        host = next(library for library in api.libraries if library.soname == soname)
        lines, expected = [], []
        # The first output is then the table of functions.
        opening = [f"{dlls[0].name} {api.properties['table']} out:4096"] if api.listed else []
        for dll in dlls:
            for function in [*api.exports(dll.releases), *api.listed]:
                is_forwarded = (
                    function.verdict in (Verdict.FORWARD, Verdict.EMULATE) or function.origin.name in PASSED_ON
                )
                is_forwarded |= function.has_generated_wrapper and bool(api.dropped_values(function))
                if not is_forwarded or not (name := native_name(api, function, host)):
                    continue
                arguments = [make_argument(api, param, dll.releases.last, generator) for param in function.params]
                if "stage" in function.does:  # we read a copy's description, as the native library would
                    arguments[0] = ("0", "00" * 8) if function.params[0].direction == "in" else arguments[0]
                words = [word for word, _ in arguments]
                called = replace(function, name=f"*0:{function.slot}") if function.slot else function
                lines.append(call_line(api, dll, called, words))
                expected.append([soname, name, *(data for _, data in arguments), "->"])

        output = self.call(*opening, *lines, **self.fake_machine(soname, "libcuda.so.1"), **settings)
        recorded = [row for row in self.recorded() if row[0] == soname]
        self.assertEqual(len(recorded), len(lines), output)
        for line, wanted, got, row in zip(lines, expected, recorded, output.rows[len(opening) :], strict=True):
            self.assertEqual(got[: len(wanted)], wanted, line)
            got = [word for word in got if not word.startswith("text:")]
            returned = row[1] if row[1:] else struct.pack("<Q", int(row[0], 16)).hex()
            self.assertTrue(returned.startswith("".join(got[len(wanted) :])), f"{line}: {got} came back as {returned}")
        self.assertEqual(output.log("err"), [])
        return output, len(opening) + len(lines)

    @for_each(HOSTS)
    def test_every_name_on(self, soname, api_name):
        self.check_host(soname, api_name, APIS[api_name].dlls)

    @for_each(HOSTS)
    def test_traced_on(self, soname, api_name):
        """Each pointer is wild and each count absurd, and the trace must bear that."""
        dll = max(APIS[api_name].dlls, key=lambda dll: dll.releases.last)
        output, count = self.check_host(soname, api_name, [dll], WINECUFFT_TRACE=1)
        ends = [line for line in output.log("trace") if not line.endswith(" ...") and " uses " not in line]
        self.assertEqual(len(ends), count)


class CufftGenerations(Case):
    def on_host(self, major, *lines, **settings):
        return self.call(*lines, **self.fake_machine(f"libcufft.so.{major}", "libcuda.so.1"), **settings)

    @for_each([10, 11, 12])
    def test_versions_on(self, major):
        last = {"cufft64_10": 10900, "cufft64_11": 11401, "cufft64_12": 12500}
        expected = {"cufft64_30_14": 3000, "cufft64_65": 6050, "cufft64_92": 9020, "cufft64_100": 10000} | last
        expected |= {"cufft64": major * 1000 + 907, f"cufft64_{major}": major * 1000 + 907}
        output = self.on_host(major, *(f"{name} cufftGetVersion out:4" for name in expected))
        self.assertEqual(dict(zip(expected, map(as_int, output.outputs), strict=True)), expected)

    def test_version_parts_of_another_generation(self):
        output = self.on_host(12, *(f"cufft64_11 cufftGetProperty {part} out:4" for part in range(4)))
        self.assertEqual(output.results, [0, 0, 0, 3])
        self.assertEqual([as_int(value) for value in output.outputs[:3]], [11, 4, 1])

    @for_each(range(1, 22))
    def test_result_is_one_that_the_generation_had(self, result):
        def known(dll):
            if dll.is_generic:
                return range(100)
            if dll.releases.first >= 13000:
                return set(range(100)) - {10, 12, 15}
            return range(
                max(
                    count
                    for since, count in {0: 10, 5050: 14, 6050: 16, 8000: 17}.items()
                    if dll.releases.first >= since
                )
            )

        output = self.on_host(12, *(f"{name} cufftSetStream 1 0" for name in CUFFT_DLLS), RECORDER_RESULT=result)
        for dll, got in zip(CUFFT_DLLS.values(), output.results, strict=True):
            self.assertIn(got, {result} if result in known(dll) else set(known(dll)) - {0}, dll.name)

    def test_no_reference_to_the_primary_context_is_kept(self):
        lines = [
            "cufft64_80 cufftPlan1d out:4 8 0x2c 1",
            "cufft64_80 cufftExecC2R $0 8 16",
            "cufft64_80 cufftDestroy $0",
        ]
        self.on_host(12, *lines, RECORDER_RESULT=0)
        calls = [row[1] for row in self.recorded() if "PrimaryCtx" in row[1]]
        self.assertEqual(calls, ["cuDevicePrimaryCtxRetain", "cuDevicePrimaryCtxRelease_v2"])

    def test_null_plan(self):
        output = self.on_host(10, "cufft64_12 cufftDestroy -1", "cufft64 cufftDestroy -1", "cufft64_11 cufftDestroy -1")
        self.assertEqual(output.results, [0, 0, 1])

    def test_jit_callback_without_a_symbol_name(self):
        self.on_host(12, "cufft64_11 cufftXtSetJITCallback 1 2 3 4 5")
        arguments = [int.from_bytes(bytes.fromhex(word), "little") for word in self.recorded()[0][2:8]]
        self.assertEqual(arguments, [1, 0, 2, 3, 4, 5])

    def test_jit_callback_on_a_host_without_them(self):
        output = self.on_host(10, f"cufft64_11 __cufftXtSetJITCallback_12_7 1 {text('load')} 2 3 0 0")
        self.assertEqual(output.results, [16])
        self.assert_one_error(output, "libcufft.so.10 does not have", "install a libcufft.so.12")


class Refusals(Case):
    @for_each(
        [
            ("cudart", 801),
            ("nvcuda", 801),
            ("cublas", 15),
            ("cufft", 16),
            ("cublasLt", 15),
            ("cusparse", 10),
            ("nvcuvid", 801),
        ]
    )
    def test_unsupported_functions_say_so_once_in(self, name, status):
        api = APIS[name]
        dll = max(api.dlls, key=lambda dll: (dll.is_generic, dll.releases.last))
        names = [function.name for function in api.exports(dll.releases) if function.verdict is Verdict.UNSUPPORTED]
        output = self.call(*(f"{dll.name} {name}" for name in names * 2), **self.fake_machine(api.libraries[0].soname))
        self.assertEqual(set(output.results), {status})
        self.assertEqual([line.split(": not supported: ")[0] for line in output.log("err")], names)
        self.assertEqual(self.recorded(), [])

    def test_a_windows_file_never_reaches_cufftw(self):
        lines = (
            f"cufftw64 {p}_{call}_file 1"
            for p in ("fftw", "fftwf")
            for call in ("export_wisdom_to", "import_wisdom_from")
        )
        self.assertEqual(self.call(*lines, **self.fake_machine("libcufftw.so.12")).results[1::2], [1, 1])
        self.assertEqual(self.recorded(), [])
