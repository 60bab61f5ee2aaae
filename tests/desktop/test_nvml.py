"""NVML: what differs on Windows, and the cpu backend."""

import struct

from support.harness import CPU, Case, as_int, for_each, text
from support.two_gpus import two_gpus

UNINITIALIZED, INVALID_ARGUMENT, NOT_SUPPORTED, NOT_FOUND, INSUFFICIENT_SIZE, VERSION_MISMATCH = 1, 2, 3, 6, 7, 25


def string(data):
    return data.split(b"\0")[0].decode()


class OnWindows(Case):
    @for_each([1, 2, 3])
    def test_a_set_has_words_of_32_bits(self, words):
        untouched = self.call("kernel32 SetLastError 0 out:16").outputs[0]
        calls = [f"nvmlDeviceGetCpuAffinity 1 {words} out:16", f"nvmlDeviceGetMemoryAffinity 1 {words} out:16 1"]
        output = self.call(*(f"nvml {call}" for call in calls), **two_gpus(self))
        self.assertEqual(output.outputs, [bytes(range(1, 4 * words + 1)) + untouched[4 * words :]] * 2)

    def test_a_duration_has_32_bits(self):
        output = self.call(
            "nvml nvmlDeviceGetLastBBXFlushTime 1 out:8 out:8", "nvml nvmlDeviceGetName 0 out:8 8", **two_gpus(self)
        )
        self.assertEqual(output.outputs[:2], [struct.pack("<Q", 5), struct.pack("<I", 6) + output.outputs[2][4:]])

    def test_the_driver_model_is_wddm(self):
        calls = ["nvmlDeviceGetDriverModel 1 out:4 out:4", "nvmlDeviceGetDriverModel_v2 1 0 out:4"]
        calls += ["nvmlDeviceGetDriverModel 1 0 0", "nvmlDeviceGetDriverModel 0 0 out:4"]
        output = self.call(*(f"nvml {call}" for call in calls), **two_gpus(self))
        self.assertEqual(output.results, [0, 0, INVALID_ARGUMENT, INVALID_ARGUMENT])
        self.assertEqual(output.outputs[:3], [bytes(4)] * 3)

    def test_a_program_finds_itself_by_its_own_id(self):
        listing = "nvml nvmlDeviceGetComputeRunningProcesses_v3 1 out:4 out:48"
        output = self.call("kernel32 GetCurrentProcessId", listing, **two_gpus(self))
        self.assertEqual(list(struct.iter_unpack("<I4xQ8x", output.outputs[1])), [(1, 100), (output.results[0], 200)])


class OnCpu(Case):
    def ask(self, *calls):
        """Behind the start, with the device as $0."""
        start = ["nvmlInit_v2", "nvmlDeviceGetHandleByIndex_v2 0 out:8"]
        output = self.call(*(call if " cu" in call else f"nvml {call}" for call in [*start, *calls]), **CPU)
        self.assertEqual(output.results[:2], [0, 0])
        return output.results[2:], output.outputs

    def test_it_describes_the_drivers_device(self):
        results, (_, *answers) = self.ask(
            *("nvmlDeviceGetName $0 out:64 64", "nvcuda cuDeviceGetName out:64 64 0"),
            *("nvmlDeviceGetUUID $0 out:41 41", "nvcuda cuDeviceGetUuid out:16 0"),
            *("nvmlDeviceGetMemoryInfo $0 out:24", "nvcuda cuDeviceTotalMem_v2 out:8 0"),
            *("nvmlSystemGetCudaDriverVersion_v2 out:4", "nvcuda cuDriverGetVersion out:4"),
            *("nvmlDeviceGetCount out:4", "nvmlDeviceGetCudaComputeCapability $0 out:4 out:4"),
        )
        name, drivers_name, uuid, drivers_uuid, memory, total, version, drivers_version, *numbers = answers
        self.assertEqual(set(results), {0})
        self.assertEqual((string(name), version), (string(drivers_name), drivers_version))
        self.assertRegex(string(uuid), r"^GPU-\w{8}(-\w{4}){3}-\w{12}$")
        self.assertEqual(string(uuid)[4:].replace("-", ""), drivers_uuid.hex())
        self.assertEqual(struct.unpack("<3Q", memory), (as_int(total), as_int(total), 0))
        self.assertEqual([as_int(number) for number in numbers], [1, 7, 5])

    def test_the_device_is_found_by_what_it_tells(self):
        _, (_, uuid, pci) = self.ask("nvmlDeviceGetUUID $0 out:41 41", "nvmlDeviceGetPciInfo_v3 $0 out:68")
        results, handles = self.ask(
            f"nvmlDeviceGetHandleByUUID {text(string(uuid))} out:8",
            *(f"nvmlDeviceGetHandleByPciBusId_v2 {text(string(name))} out:8" for name in (pci, pci[36:])),
        )
        self.assertEqual((results, len(set(handles))), ([0] * 3, 1))

    def test_the_older_pci_struct_is_shorter(self):
        _, (_, pci, untouched) = self.ask("nvmlDeviceGetPciInfo $0 out:68", "nvmlDeviceGetName 0 out:68 68")
        self.assertEqual((string(pci), pci[36:]), ("0000:00:00.0", untouched[36:]))

    def test_failures(self):
        expected = {
            "nvmlDeviceGetHandleByIndex_v2 1 out:8": INVALID_ARGUMENT,
            f"nvmlDeviceGetHandleByUUID {text('GPU-1')} out:8": NOT_FOUND,
            f"nvmlDeviceGetHandleByPciBusId_v2 {text('0:1:0.0')} out:8": NOT_FOUND,
            "nvmlDeviceGetName $0 out:4 4": INSUFFICIENT_SIZE,
            "nvmlDeviceGetMemoryInfo_v2 $0 @" + "00" * 40: VERSION_MISMATCH,
            "nvmlDeviceGetMemoryInfo_v2 $0 @28000002" + "00" * 36: 0,
            "nvmlDeviceGetFanSpeed $0 out:4": NOT_SUPPORTED,
            "nvmlShutdown": 0,
            "nvmlDeviceGetCount_v2 out:4": UNINITIALIZED,
        }
        self.assertEqual(dict(zip(expected, self.ask(*expected)[0], strict=True)), expected)
