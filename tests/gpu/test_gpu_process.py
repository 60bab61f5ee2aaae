"""On a GPU: the driver and the libraries see the program's environment, and a kernel prints where the program does."""

from support import harness
from support.calls import put
from support.harness import Case, NeedsGpu, for_each, text

NO_DEVICE = 100
GREETING = b"from the kernel\n\0"
PRINTING_KERNEL = f""".version 7.0
.target sm_75
.address_size 64
.extern .func (.param .b32 count) vprintf(.param .b64 format, .param .b64 arguments);
.global .b8 greeting[{len(GREETING)}] = {{{", ".join(map(str, GREETING))}}};
.visible .entry greet() {{
    .reg .b64 address;
    .param .b64 format, arguments;
    .param .b32 count;
    cvta.global.u64 address, greeting;
    st.param.b64 [format], address;
    st.param.b64 [arguments], 0;
    call.uni (count), vprintf, (format, arguments);
    ret;
}}"""


class Process(NeedsGpu, Case):
    @for_each(["cudart64_13 cudaRuntimeGetVersion", "cudart64_110 cudaRuntimeGetVersion", "cufft64 cufftGetVersion"])
    def test_the_program_hides_the_gpu_after(self, query):
        output = self.call(f"{query} out:4", put("CUDA_VISIBLE_DEVICES", "-1"), "cudart64_13 cudaGetDeviceCount out:4")
        self.assertEqual(output.results[::2], [0, NO_DEVICE])

    def test_the_program_shows_a_hidden_gpu(self):
        lines = ["nvcuda cuDriverGetVersion out:4", put("CUDA_VISIBLE_DEVICES", None), "nvcuda cuInit 0"]
        self.assertEqual(self.call(*lines, CUDA_VISIBLE_DEVICES=-1).results[-1], 0)

    def test_cublas_logs_to_the_file_that_the_program_names(self):
        log = self.folder / "cublas.log"
        variables = put("CUBLAS_LOGINFO_DBG", "1"), put("CUBLAS_LOGDEST_DBG", f"Z:{log}")
        self.call("cudart64_13 cudaFree 0", *variables, "cublas64_13 cublasCreate_v2 out:8")
        self.assertIn("cublasCreate", log.read_text())

    def test_a_windows_parent_reads_what_a_kernel_prints(self):
        lines = [
            "cudart64_13 cudaFree 0",
            f"nvcuda cuModuleLoadData out:8 {text(PRINTING_KERNEL)}",
            f"nvcuda cuModuleGetFunction out:8 $0 {text('greet')}",
            "nvcuda cuLaunchKernel $1 1 1 1 3 1 1 0 0 0 0",
            "nvcuda cuCtxSynchronize",
        ]
        output = self.launch("capturing", harness.build / "windows/call.exe", stdin="\n".join([*lines, ""]))
        self.assertEqual(output.stdout.partition("[errors]")[0].count("from the kernel"), 3, output)
