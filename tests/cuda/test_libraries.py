"""cuBLAS, cuBLASLt, cuSOLVER and cuSPARSE where the program's release differs from the host's."""

import struct

from support.harness import APIS, CPU, Case, as_int, for_each

NEWEST = ["libcuda.so.1", "libcublas.so.13", "libcublasLt.so.13", "libcusolver.so.12", "libcusparse.so.12"]
R_32F, R_64F, R_16F, R_8I, C_32F, C_64F, R_32I = 0, 1, 2, 3, 4, 5, 10


class Libraries(Case):
    def on_host(self, *lines, host=NEWEST, **settings):
        output = self.call(*lines, **self.fake_machine(*host), **{"RECORDER_RESULT": 0} | settings)
        rows = [row for row in self.recorded() if row[0] != "libcuda.so.1"]
        return output, [(row[1], *(as_int(bytes.fromhex(word)) for word in row[2 : row.index("->")])) for row in rows]

    @for_each([(R_32F, 68), (C_32F, 68), (R_64F, 70), (C_64F, 70), (R_16F, 64), (R_32I, 72), (R_8I, -1)])
    def test_old_compute_type(self, old, new):
        _, calls = self.on_host(
            f"cublas64_80 cublasGemmEx {' '.join(['7'] * 17)} {old} 9",
            f"cublas64_10 cublasGemmBatchedEx {' '.join(['7'] * 18)} {old} 9",
            f"cublas64_92 cublasGemmStridedBatchedEx {' '.join(['7'] * 21)} {old} 9",
            f"cublasLt64_10 cublasLtMatmulDescCreate 7 {old}",
            f"cublasLt64_10 cublasLtMatmulAlgoInit 7 {old} 7 7 7 7 7 7 7",
            f"cublas64_11 cublasGemmEx {' '.join(['7'] * 17)} {old} 9",
        )
        self.assertEqual([call[-2:] for call in calls[:3]], [(new, 9)] * 3)
        self.assertEqual([calls[3], calls[4][2], calls[5][-2]], [("cublasLtMatmulDescCreate", 7, new, old), new, old])

    def test_a_dropped_value_is_refused_or_replaced(self):
        epilogue_mask, second_algorithm = 11, 2
        lines = [f"cublasLt64_11 cublasLtMatmulPreferenceSetAttribute 1 {epilogue_mask} 2 4"] * 2
        lines.append(f"cusparse64_11 cusparseCsr2cscEx2 {' '.join(['1'] * 13)} {second_algorithm} 0")
        output, calls = self.on_host(*lines)
        self.assertEqual((output.results, [call[-2] for call in calls]), ([15, 15, 0], [1]))
        self.assert_one_error(output, "CUBLASLT_MATMUL_PREF_EPILOGUE_MASK", "install a libcublasLt.so.11")

        output, calls = self.on_host(*lines, host=["libcublasLt.so.11", "libcusparse.so.11"])
        self.assertEqual((output.results, output.log("err")), ([0, 0, 0], []))
        self.assertEqual([calls[0][2], calls[2][-2]], [epilogue_mask, second_algorithm])

    @for_each(
        [
            ("cusparse64_11 cusparseSaxpyi", 10, "does not have this function; install a libcusparse.so.11"),
            ("cusparse64_90 cusparseCreateHybMat", 10, "which NVIDIA dropped after CUDA 10.2"),
            ("cusolver64_11 cusolverDnPotrf", 9, "install a libcusolver.so.11"),
            ("cusolver64_10 cusolverDnIRSXgesv", 9, "differs between CUDA 10.2 and 11.0"),
        ]
    )
    def test_refusal_of(self, line, status, reason):
        output, calls = self.on_host(line)
        self.assertEqual((output.results, calls), ([status], []))
        self.assert_one_error(output, reason)

    def test_a_dropped_solver_becomes_its_successor(self):
        output, calls = self.on_host("cusparse64_80 cusparseDgtsv 1 4 2 10 11 12 13 5")
        names = [call[0].removeprefix("cusparse") for call in calls]
        self.assertEqual(names, ["Dgtsv2_bufferSizeExt", "GetStream", "Dgtsv2"])
        self.assertEqual((output.results, calls[2][1:]), ([0], (1, 4, 2, 10, 11, 12, 13, 5, 0)))

    def test_versions_of_other_generations(self):
        expected = {
            "cublas64_80 cublasGetVersion_v2 1": 8000,
            "cublas64_10 cublasGetVersion_v2 1": 10202,
            "cublas64_11 cublasGetVersion_v2 1": 111103,
            "cusparse64_92 cusparseGetVersion 1": 9020,
            "cusparse64_10 cusparseGetVersion 1": 10301,
            "cusolver64_11 cusolverGetVersion": 11705,
            "cusolver64_10 cusolverGetProperty 1": 6,
        }
        output, calls = self.on_host(*(f"{line} out:4" for line in expected), "cublasLt64_12 cublasLtGetVersion")
        self.assertEqual(dict(zip(expected, map(as_int, output.outputs), strict=True)), expected)
        self.assertEqual((output.results[-1], calls), (120902, []))

    def test_a_status_has_a_name_with_no_library(self):
        output = self.call("cusparse64_12 cusparseGetErrorString= 1", "cublasLt64_13 cublasLtGetStatusName= 7", **CPU)
        self.assertEqual(output.stdout.split(), ["CUSPARSE_STATUS_NOT_INITIALIZED", "CUBLAS_STATUS_INVALID_VALUE"])

    def test_the_logger_is_read_back_as_the_program_gave_it(self):
        lines = [
            f"cublas64_12 {line}"
            for value in (4711, 0)
            for line in (f"cublasSetLoggerCallback {value}", "cublasGetLoggerCallback out:8")
        ]
        self.assertEqual(self.on_host(*lines, RECORDER_FIRES=0)[0].outputs, [struct.pack("<Q", 4711), bytes(8)])

    def test_each_release_from_8_0_has_a_name(self):
        for name in ("cublas", "cusolver", "cusparse"):
            for release in (8000, 9000, 9010, 9020, 10000, 10010, 10020, 11000, 11010, 11080, 12000, 12090, 13000):
                self.assertEqual(sum(release in dll.releases for dll in APIS[name].dlls), 1, (name, release))
