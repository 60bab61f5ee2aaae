"""The runtime's generations: their structs, their error numbers, and the calls whose form has changed."""

import struct

from support.calls import numbers
from support.harness import CPU, Case, Sanitized, as_int, for_each, ints, text
from support.two_gpus import two_gpus

NO_DEVICE = 100
OLD_DLLS = [f"cudart64_{name}" for name in (65, 70, 75, 80, 90, 91, 92, 100)]


class Generations(Case):
    def on_host(self, major, *lines, **settings):
        return self.call(*lines, **self.fake_machine(f"libcudart.so.{major}", "libcuda.so.1"), **settings)

    @for_each(
        [
            ("cudart64_65 cudaGetDeviceProperties", 632, 356),
            ("cudart64_80 cudaGetDeviceProperties", 648, 356),
            ("cudart64_90 cudaGetDeviceProperties", 672, 356),
            ("cudart64_92 cudaGetDeviceProperties", 680, 356),
            ("cudart64_102 cudaGetDeviceProperties", 712, 388),
            ("cudart64_110 cudaGetDeviceProperties", 728, 388),
            ("cudart64_12 cudaGetDeviceProperties", 728, 388),
            ("cudart64_12 cudaGetDeviceProperties_v2", 1032, 388),
            ("cudart64_13 cudaGetDeviceProperties", 1008, 384),
        ]
    )
    def test_properties(self, function, size, processors_at):
        data = self.on_host(13, f"{function} out:1100 0", RECORDER_RESULT=0).outputs[0]
        self.assertEqual(len(data.rstrip(b"\xab")), size)
        self.assertEqual(as_int(data[processors_at : processors_at + 4]), 16)

    @for_each(
        [
            ("cudaFuncGetAttributes", {65: 48, 80: 48, 101: 56, 110: 56, 12: 144, 13: 144}),
            ("cudaGetTextureObjectTextureDesc", {65: 48, 80: 64, 101: 64, 110: 68, 12: 72, 13: 72}),
            ("cudaGetTextureObjectResourceDesc", {65: 64, 12: 64, 13: 144}),
            ("cudaGetSurfaceObjectResourceDesc", {110: 64, 13: 144}),
            ("cudaGetTextureObjectResourceViewDesc", {65: 48, 12: 48, 13: 112}),
        ]
    )
    def test_struct_sizes_of(self, function, sizes):
        output = self.on_host(13, *(f"cudart64_{name} {function} out:200 0" for name in sizes), RECORDER_RESULT=0)
        self.assertEqual([len(data.rstrip(b"\xab")) for data in output.outputs], list(sizes.values()))

    @for_each(
        [
            ("cudart64_80", "iiQQi4x", lambda address: (2, 0, address, address, 1)),
            ("cudart64_102", "iii4xQQi4x", lambda address: (2, 3, 0, address, address, 1)),
            ("cudart64_12", "iiQQ", lambda address: (3, 0, address, address)),
            ("cudart64_13", "iiQQ32x", lambda address: (3, 0, address, address)),
        ]
    )
    def test_pointer_attributes(self, dll, layout, fields):
        lines = [f"{dll} cudaMallocManaged out:8 64 1", f"{dll} cudaPointerGetAttributes out:100 $0"]
        address, data = self.call(*lines, **CPU).outputs
        self.assertEqual(data, struct.pack("<" + layout, *fields(as_int(address))).ljust(100, b"\xab"))

    def test_ordinary_memory_is_an_error_before_11(self):
        lines = (f"cudart64_{name} cudaPointerGetAttributes out:100 16" for name in (100, 102, 110))
        self.assertEqual(self.call(*lines, **CPU).results, [11, 1, 0])

    @for_each(
        [
            (600, 34),
            (1, 11),
            (100, 38),
            (700, 77),
            (719, 4),
            (4, 29),
            (2, 2),
            (9, 9),
            (35, 35),
            (901, 901),
            (34, 35),
            (222, 30),
            (999, 30),
        ]
    )
    def test_error_number(self, new, old):
        dlls = [*OLD_DLLS, "cudart64_101"]
        output = self.on_host(13, *(f"{dll} cudaStreamQuery 0" for dll in dlls), RECORDER_RESULT=new)
        self.assertEqual(output.results, [old] * len(OLD_DLLS) + [new])

    def test_old_numbers_in_last_error_and_names(self):
        output = self.call(
            "cudart64_80 cudaFree 1", "cudart64_80 cudaGetLastError", "cudart64_80 cudaGetErrorName= 34", **CPU
        )
        self.assertEqual([row[0][-2:].lstrip("0") for row in output.rows[:2]], ["b", "b"])
        self.assertEqual(output.rows[2], ["cudaErrorNotReady"])

    @for_each(
        [
            ("12 cudaThreadExit", 13, "cudaDeviceReset", []),
            ("12 cudaThreadSynchronize", 13, "cudaDeviceSynchronize", []),
            ("12 cudaThreadSetLimit 1 2", 13, "cudaDeviceSetLimit", [1, 2]),
            ("12 cudaThreadGetLimit 1 2", 13, "cudaDeviceGetLimit", [1, 2]),
            ("12 cudaThreadSetCacheConfig 1", 13, "cudaDeviceSetCacheConfig", [1]),
            ("12 cudaThreadGetCacheConfig 1", 13, "cudaDeviceGetCacheConfig", [1]),
            ("12 cudaMemAdvise 1 2 3 4", 13, "cudaMemAdvise", [1, 2, 3, 4 << 32 | 1]),
            ("12 cudaMemPrefetchAsync_ptsz 1 2 -1 4", 13, "cudaMemPrefetchAsync_ptsz", [1, 2, 2, 0, 4]),
            ("12 cudaGraphAddDependencies 1 2 3 4", 13, "cudaGraphAddDependencies", [1, 2, 3, 0, 4]),
            ("12 cudaGraphRemoveDependencies 1 2 3 4", 13, "cudaGraphRemoveDependencies", [1, 2, 3, 0, 4]),
            ("12 cudaGraphGetEdges 1 2 3 4", 13, "cudaGraphGetEdges", [1, 2, 3, 0, 4]),
            ("12 cudaGraphNodeGetDependencies 1 2 3", 13, "cudaGraphNodeGetDependencies", [1, 2, 0, 3]),
            ("12 cudaGraphNodeGetDependentNodes 1 2 3", 13, "cudaGraphNodeGetDependentNodes", [1, 2, 0, 3]),
            ("12 cudaGraphAddNode 1 2 3 4 0", 13, "cudaGraphAddNode", [1, 2, 3, 0, 4, 0]),
            ("13 cudaGraphAddNode 1 2 3 4 5 0", 12, "cudaGraphAddNode_v2", [1, 2, 3, 4, 5, 0]),
            ("12 cudaStreamGetCaptureInfo 1 2 3", 13, "cudaStreamGetCaptureInfo", [1, 2, 3, 0, 0, 0, 0]),
            ("12 cudaStreamGetCaptureInfo_v2 1 2 3 4 5 6", 13, "cudaStreamGetCaptureInfo", [1, 2, 3, 4, 5, 0, 6]),
            (
                "12 cudaStreamUpdateCaptureDependencies 1 2 3 4",
                13,
                "cudaStreamUpdateCaptureDependencies",
                [1, 2, 0, 3, 4],
            ),
            ("12 cudaMemcpyBatchAsync 1 2 3 4 5 6 7 out:8 9", 13, "cudaMemcpyBatchAsync", [1, 2, 3, 4, 5, 6, 7, 9]),
            ("12 cudaMemcpy3DBatchAsync 1 2 out:8 4 5", 13, "cudaMemcpy3DBatchAsync", [1, 2, 4, 5]),
            ("110 cudaGraphInstantiate 1 2 out:8 out:4 4", 12, "cudaGraphInstantiate", [1, 2, 0]),
            ("100 cudaStreamBeginCapture_ptsz 1", 12, "cudaStreamBeginCapture_ptsz", [1, 2]),
        ]
    )
    def test_changed_form(self, call, host, name, arguments):
        self.on_host(host, f"cudart64_{call}")
        self.assertEqual([(row[1], numbers(row)) for row in self.recorded()], [(name, arguments)])

    @for_each([("cudart64_80", 1), ("cudart64_100", 1), ("cudart64_101", 0)])
    def test_registration_is_ended_for(self, dll, ends):
        self.on_host(
            13,
            f"{dll} __cudaRegisterFatBinary 1",
            f"{dll} __cudaRegisterVar 1 2 3 0 5 0xdead00000004 7 8",
            f"{dll} cudaGetSymbolSize 0 2",
            f"{dll} cudaGetSymbolSize 0 2",
        )
        rows = self.recorded()
        self.assertEqual(
            [row[1].split("cuda")[1] for row in rows],
            ["RegisterFatBinary", "RegisterVar", *["RegisterFatBinaryEnd"] * ends, "GetSymbolSize", "GetSymbolSize"],
        )
        self.assertEqual(numbers(rows[1]), [1, 2, 3, 0, 5, 4, 7, 8])

    @for_each([("one runtime", [13]), ("two runtimes", [12, 13])])
    def test_main_can_still_hide_the_gpu_with(self, _, majors):
        output = self.call(
            "cudart64_110 __cudaRegisterFatBinary 1",
            "cudart64_110 cudaRuntimeGetVersion out:4",
            f"kernel32 SetEnvironmentVariableA {text('CUDA_VISIBLE_DEVICES')} {text('-1')}",
            "cudart64_110 cudaFree 0",
            "nvcuda cuInit 0",
            **self.fake_machine(*(f"libcudart.so.{major}" for major in majors), "libcuda.so.1"),
        )
        self.assertEqual(output.results[-1], NO_DEVICE)

    def test_old_launch_becomes_the_drivers(self):
        lines = [
            f"cudaConfigureCall {ints(1, 2, 3)} {ints(4, 5, 6)} 7 8",
            f"cudaSetupArgument {ints(9)} 4 8",
            "cudaLaunch 10",
        ]
        self.on_host(13, *(f"cudart64_80 {line}" for line in lines), RECORDER_RESULT=0)
        names = ["__cudaPushCallConfiguration", "__cudaPopCallConfiguration", "cudaGetFuncBySymbol", "cuLaunchKernel"]
        self.assertEqual([row[1] for row in self.recorded()], names)

    @for_each([12, 13])
    def test_versions_on(self, major):
        output = self.on_host(major, *(f"cudart64_{name} cudaRuntimeGetVersion out:4" for name in (75, 110, 12, 13)))
        self.assertEqual(
            [as_int(value) for value in output.outputs],
            [7050, 11080] + ([12007, 13050] if major == 12 else [12090, 13007]),
        )

    def test_a_program_with_kernels_starts_on_the_cpu_backend(self):
        output = self.call(
            "cudart64_12 __cudaRegisterFatBinary 1",
            "cudart64_12 __cudaRegisterFunction 0",
            "cudart64_12 cudaFree 0",
            **CPU,
        )
        self.assertEqual((output.results[2], output.log("err")), (0, []))


class WiderOnLinux(Sanitized, Case):
    def test_pointer_attributes(self):
        output = self.call("cudart64_13 cudaPointerGetAttributes out:60 16", **two_gpus(self))
        self.assertEqual(output.outputs, [bytes(4) + b"\1" + bytes(51) + b"\xab" * 4])
