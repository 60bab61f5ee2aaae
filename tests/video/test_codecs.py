"""nvcuvid.dll and nvEncodeAPI64.dll, on a driver that pretends to decode and encode."""

import struct

from support.folders import write
from support.harness import APIS, CPU, Case, Sanitized, for_each, ints
from support.video import pretender

STATUS = APIS["nvenc"].types["NVENCSTATUS"].values
SLOTS = {function.name: function.slot for function in APIS["nvenc"].listed}
TABLE_SIZE = 2552
NEWEST, OLDEST = 0x7102000D, 0x70020008
DIRECT3D = 0
UNTOUCHED = 0xABABABABABABABAB


def create_instance(version=NEWEST):
    """A line for the program "call"."""
    return f"nvEncodeAPI64 NvEncodeAPICreateInstance out:{TABLE_SIZE}:{version:#x}"


def through_table(name, *arguments):
    return " ".join(["nvEncodeAPI64", f"*0:{SLOTS.get(name, name)}", *map(str, arguments)])


class Decoding(Case):
    wide_name = "видео.txt"

    def decode(self, **settings):
        for name in ("clip.txt", self.wide_name):
            write(self.folder / "videos" / name, b"sound\none\ntwo\nstop\nnever\n")
        narrow, wide = self.path("clip.txt"), self.path(self.wide_name).encode("utf-16-be").hex()
        return self.passes("decoding", narrow, wide, cwd=self.folder, **pretender(self), **settings)

    def path(self, name):
        return f"VIDEOS\\{name}"

    def test_the_parser_gets_each_callbacks_result(self):
        self.assertEqual(self.decode().log("err"), [])
        answers = [struct.unpack("<i", bytes.fromhex(row[1]))[0] for row in self.recorded() if row[0] == "answered"]
        self.assertEqual(answers[:8], [0x401, 20, 3, 1, 1, 3, 1, 0])

    def test_trace(self):
        trace = "\n".join(self.decode(WINECUFFT_TRACE=1).log("trace"))
        self.assertIn(
            "cuvidCreateDecoder(*pdci={ulWidth=320, CodecType=cudaVideoCodec_AV1, "
            "ChromaFormat=cudaVideoChromaFormat_Monochrome, ulCreationFlags=cudaVideoCreate_PreferCUVID, "
            "display_area={left=1, top=2, right=3, bottom=4}, ",
            trace,
        )
        self.assertIn("*pPacket={flags=CUVID_PKT_TIMESTAMP, payload_size=3, payload=0x", trace)

    def test_each_long_is_widened(self):
        """The fields are those of NVIDIA's header, whatever the spec says."""
        fields = "LLLiiLLLLLLhhhhiiLLLQhhhhLLLLL"
        values = [(0x80000000 if code == "L" else 0x7000) + index for index, code in enumerate(fields)]
        windows = struct.pack("@" + fields.replace("L", "I") + "0Q", *values)
        lines = f"nvcuvid cuvidCreateDecoder out:8 @{windows.hex()}", "nvcuvid cuvidDestroyDecoder $0"
        self.call(*lines, **pretender(self))
        self.assertEqual(struct.unpack("@" + fields, bytes.fromhex(self.recorded()[0][1])), tuple(values))


class SanitizedDecoding(Sanitized, Decoding):
    wide_name = "wide.txt"

    def path(self, name):
        return f"videos/{name}"


class Encoding(Case):
    def test_the_driver_gets_the_same_in_both_modes(self):
        receipts = []
        for mode in ("sync", "async"):
            self.assertEqual(self.passes("encoding", mode, **pretender(self)).log("err"), [])
            receipts.append(self.recorded())
        self.assertGreater(len(receipts[0]), 300)
        self.assertTrue(receipts[0] == receipts[1])

    def test_events(self):
        self.assert_one_error(self.passes("encoding", "events", **pretender(self)), "cannot become synchronous")

    def test_trace(self):
        trace = "\n".join(self.passes("encoding", "async", WINECUFFT_TRACE=1, **pretender(self)).log("trace"))
        self.assertIn(
            "*params={version=0x7100000d, encodeGUID=NV_ENC_CODEC_HEVC_GUID, "
            "presetGUID=00001234-0005-0006-0708-090a0b0c0d0e, encodeWidth=640, enableEncodeAsync=1, "
            "*encodeConfig={frameIntervalP=2, rcParams={rateControlMode=NV_ENC_PARAMS_RC_CONSTQP, "
            "bits=enableLookahead, lookaheadDepth=3}}, tuningInfo=NV_ENC_TUNING_INFO_UNDEFINED}) -> NV_ENC_SUCCESS",
            trace,
        )
        self.assertRegex(trace, r"NvEncEncodePicture\(.*inputTimeStamp=101, .* -> NV_ENC_ERR_NEED_MORE_INPUT")


class SanitizedEncoding(Sanitized, Encoding):
    pass


class Table(Case):
    def filled_slots(self, table):
        return {slot for slot, (entry,) in enumerate(struct.iter_unpack("<Q", table)) if slot and entry != UNTOUCHED}

    def test_only_what_the_driver_fills_is_written(self):
        output = self.call(*map(create_instance, (OLDEST, NEWEST, 0x7002000E)), **pretender(self))
        old, new, too_new = map(self.filled_slots, output.outputs)
        self.assertEqual(output.results, [0, 0, STATUS["NV_ENC_ERR_INVALID_VERSION"]])
        self.assertEqual((max(old), max(new), too_new), (37, 42, set()))
        self.assertNotIn(SLOTS["NvEncGetEncodeStats"], new)

    def test_a_function_that_we_do_not_know_is_refused(self):
        output = self.call(create_instance(), through_table(44), ENCODER_NEWER=1, **pretender(self))
        self.assertEqual(output.results, [0, STATUS["NV_ENC_ERR_UNIMPLEMENTED"]])
        self.assert_one_error(output, "newer than this DLL")

    def test_two_versions_with_different_functions_are_not_mixed(self):
        output = self.call(create_instance(OLDEST), create_instance(), ENCODER_NEWER=1, **pretender(self))
        self.assertEqual(output.results, [0, STATUS["NV_ENC_ERR_INVALID_VERSION"]])
        self.assert_one_error(output, "another version")


class Refusals(Case):
    @for_each(
        [
            ("NvEncOpenEncodeSession", [1, DIRECT3D, "out:8"], "NV_ENC_ERR_UNSUPPORTED_DEVICE"),
            ("NvEncOpenEncodeSessionEx", [ints(NEWEST, DIRECT3D), "out:8"], "NV_ENC_ERR_UNSUPPORTED_DEVICE"),
            ("NvEncRegisterResource", [1, ints(NEWEST, DIRECT3D)], "NV_ENC_ERR_RESOURCE_REGISTER_FAILED"),
        ]
    )
    def test_direct3d_in(self, name, arguments, status):
        output = self.call(create_instance(), *[through_table(name, *arguments)] * 2, **pretender(self))
        self.assertEqual(output.results, [0, STATUS[status], STATUS[status]])
        self.assert_one_error(output, name, "no Direct3D")
        self.assertFalse(any(b"".join(output.outputs[1:])))
        self.assertEqual([row[0] for row in self.recorded()], ["NvEncodeAPICreateInstance"])

    def both(self, **settings):
        output = self.call("nvcuvid cuvidGetDecoderCaps out:88", create_instance(), **settings)
        self.assertEqual(set(b"".join(output.outputs)[92:]), {0xAB})
        return output

    def test_on_the_cpu_backend(self):
        output = self.both(**CPU)
        self.assertEqual(output.results, [801, STATUS["NV_ENC_ERR_UNIMPLEMENTED"]])
        self.assertEqual([line.split(": ")[1] for line in output.log("err")], ["this needs a GPU"] * 2)

    def test_without_the_libraries(self):
        output = self.both(**self.fake_machine("libcuda.so.1"))
        self.assertEqual(output.results, [100, STATUS["NV_ENC_ERR_NO_ENCODE_DEVICE"]])
        for line, library in zip(output.log("err"), ("libnvcuvid", "libnvidia-encode"), strict=True):
            self.assertRegex(line, rf"{library}\.so\.1.*install the {library} of NVIDIA's Linux driver[^;]*$")

    def test_a_function_that_the_driver_lacks(self):
        output = self.call("nvcuvid cuvidDecodePictureAsync 1 0 0", **pretender(self))
        self.assertEqual(output.results, [801])
        self.assert_one_error(output, "update NVIDIA's Linux driver to one with Video Codec SDK 13.1")
