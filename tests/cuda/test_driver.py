"""What nvcuda.dll does beside forwarding: entry points, file names, and callbacks, which the runtime shares."""

import re
from pathlib import Path

from specgen.model import Callback, Verdict
from support import harness
from support.downloads import downloaded
from support.harness import APIS, CPU, Case, as_int, for_each, text

HOST = ("libcuda.so.1", "libcudart.so.13")
HOLD_CALLBACKS = {
    "cudaHostNodeParams",
    "cudaGraphNodeParams",
    "cudaGraphRecaptureCallbackData",
    "CUDA_HOST_NODE_PARAMS",
    "CUgraphNodeParams",
}


class EntryPoints(Case):
    def address_of(self, name):
        return f"nvcuda &{name}"

    @for_each(
        [
            ("cuMemAlloc_v2", "cuMemAlloc", 12000, 0),
            ("cuMemAlloc", "cuMemAlloc", 3010, 0),
            ("cuCtxCreate_v2", "cuCtxCreate", 11030, 0),
            ("cuCtxCreate_v3", "cuCtxCreate", 12040, 0),
            ("cuCtxCreate_v4", "cuCtxCreate", 13000, 2),
            ("cuMemcpyHtoD_v2", "cuMemcpyHtoD", 12000, 1),
            ("cuMemcpyHtoD_v2_ptds", "cuMemcpyHtoD", 12000, 2),
            ("cuLaunchKernel", "cuLaunchKernel", 6050, 2),
            ("cuGetProcAddress_v2", "cuGetProcAddress", 12000, 0),
        ]
    )
    def test_finds(self, export, name, version, flags):
        output = self.call(
            self.address_of(export),
            f"nvcuda cuGetProcAddress_v2 {text(name)} out:8 {version} {flags} out:4",
            f"nvcuda cuGetProcAddress {text(name)} out:8 {version} {flags}",
            f"cudart64_13 cudaGetDriverEntryPointByVersion {text(name)} out:8 {version} {flags} 0",
            **self.fake_machine(*HOST),
        )
        address = int(output.rows[0][0], 16)
        self.assertEqual([as_int(data) for data in output.outputs], [address, 0, address, address])

    def test_the_runtime_asks_for_its_own_version_and_stream(self):
        output = self.call(
            self.address_of("cuStreamGetCaptureInfo_v2_ptsz"),
            f"cudart64_110 cudaGetDriverEntryPoint_ptsz {text('cuStreamGetCaptureInfo')} out:8 0",
            **self.fake_machine(*HOST),
        )
        self.assertEqual(as_int(output.outputs[0]), int(output.rows[0][0], 16))

    @for_each([("cuNothing", 12000, 1), ("cuMemAlloc_v2", 12000, 1), ("cuCtxGetId", 11080, 2)])
    def test_does_not_find(self, name, version, status):
        output = self.call(
            f"nvcuda cuGetProcAddress_v2 {text(name)} out:8 {version} 0 out:4",
            f"nvcuda cuGetProcAddress {text(name)} out:8 {version} 0",
            **self.fake_machine(*HOST),
        )
        self.assertEqual((output.results, [as_int(data) for data in output.outputs]), ([0, 500], [0, status, 0]))

    def test_every_form_has_the_version_of_the_toolkits_typedef(self):
        headers = "".join(path.read_text() for path in downloaded("runtimes/13.5").glob("*Typedefs.h"))
        theirs = set(re.findall(r"\*PFN_(\w+?)_v(\d{4,5})(_pt..)?\)", headers))
        ours = set()
        for function in APIS["nvcuda"].functions:
            name, suffix = re.fullmatch(r"(\w+?)(?:_v\d+)?(_pt..)?", function.name).groups("")
            ours.add((name, str(function.releases.first), suffix))
        self.assertGreater(len(theirs), 600)
        self.assertEqual(sorted(theirs - ours), [])
        self.assertEqual(sorted(form for form in ours - theirs if form[0] in {name for name, _, _ in theirs}), [])

    def test_private_tables_are_refused(self):
        output = self.call("nvcuda cuGetExportTable out:8 @" + "11" * 16, **self.fake_machine(*HOST))
        self.assertEqual((output.results, output.outputs, self.recorded()), ([801], [bytes(8)], []))
        self.assert_one_error(output, "SveSop/nvcuda")


class FileNames(Case):
    @for_each(
        [
            "nvcuda cuModuleLoad 1 {}",
            "nvcuda cuLinkAddFile_v2 1 1 {} 0 0 0",
            "nvcuda cuLibraryLoadFromFile 1 {} 0 0 0 0 0 0",
            "nvcuda cuGraphDebugDotPrint 1 {} 0",
            "nvcuda cuLogsDumpToFile 0 {} 0",
            "cudart64_13 cudaLibraryLoadFromFile 1 {} 0 0 0 0 0 0",
            "cudart64_13 cudaGraphDebugDotPrint 1 {} 0",
            "cudart64_13 cudaLogsDumpToFile 0 {} 0",
            "cublas64_13 cublasLoggerConfigure 1 0 0 {}",
            "cublasLt64_13 cublasLtLoggerOpenFile {}",
            "cusparse64_12 cusparseLoggerOpenFile {}",
        ]
    )
    def test_become_unix_paths_in(self, line):
        name = "@" + "C:\\WINDOWS\\café 1.ptx\0".encode("cp1252").hex()
        self.call(
            line.format(name), **self.fake_machine(*HOST, "libcublas.so.13", "libcublasLt.so.13", "libcusparse.so.12")
        )
        path = Path(bytes.fromhex(self.recorded()[0][-1].removeprefix("text:")).decode())
        self.assertEqual(path.resolve(), harness.system32().parent.resolve() / "café 1.ptx")


class Callbacks(Case):
    def test_from_native_threads(self):
        self.passes("callbacks", "graphs", RECORDER_FIRES=0, RECORDER_RESULT=0, **self.fake_machine(*HOST))

    def test_on_the_cpu_backend(self):
        self.passes("callbacks", "graphs", "whole", **CPU)

    def test_our_threads_keep_no_process_alive(self):
        self.assertEqual(self.launch("callbacks", "exit-thread", **CPU).status, 5)

    @for_each(["cudart", "nvcuda", "cublas", "cublasLt", "cusparse"])
    def test_no_windows_function_reaches(self, name):
        api, function_pointer = APIS[name], "1122334455667788"
        dll, host = api.dlls[-1], api.libraries[0].soname
        lines = []
        for function in api.exports(dll.releases):
            if any(param.base in HOLD_CALLBACKS for param in function.params):
                self.assertIs(function.verdict, Verdict.WRAP, function.name)
            takes = [isinstance(api.types.get(param.base), Callback) and not param.depth for param in function.params]
            if any(takes):
                words = ["0x8877665544332211" if is_callback else "0" for is_callback in takes]
                lines.append(" ".join([dll.name, function.name, *words]))
        self.call(*lines, **self.fake_machine(host))
        rows = self.recorded()
        self.assertEqual([row[1] for row in rows], [line.split()[1] for line in lines])
        self.assertEqual([row for row in rows if function_pointer in row], [])
