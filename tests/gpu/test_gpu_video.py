"""The video codecs on a GPU, through a plain "run"."""

import re

from support import harness
from support.harness import for_each
from support.video import CLIP, DIGESTS, PICTURES, BesideLinux, frames, on_gpu

# These standards leave a decoder no freedom, so its frames must be FFmpeg's to the bit.
CODECS = [
    ("h264", "h264_cuvid", "libx264", "yuv420p", "nv12"),
    ("hevc", "hevc_cuvid", "libx265", "yuv420p", "nv12"),
    ("hevc of 10 bits", "hevc_cuvid", "libx265", "yuv420p10le", "p010le"),
    ("vp9", "vp9_cuvid", "libvpx-vp9", "yuv420p", "nv12"),
]


def complaints(output):
    return re.findall(r"^\[h264_nvenc @ \w+\] (.*)", output.stderr, re.MULTILINE)


class Video(harness.NeedsGpu, BesideLinux):
    def setUp(self):
        super().setUp()
        self.settings["WINECUFFT_BACKEND"] = None
        for library in {"libnvcuvid", "libnvidia-encode"} - harness.native_libraries().keys():
            self.skipTest(f"the driver is installed without {library}")

    def assert_same_frames(self, decoder, encoder, pixels, surface):
        clip = self.make_clip(encoder, "-pix_fmt", pixels)
        expected = frames(self.windows_ffmpeg(*clip, "-pix_fmt", surface, *DIGESTS))
        output = self.windows_ffmpeg(*on_gpu(clip, surface, decoder), *DIGESTS)
        self.assertEqual((output.status, output.log("err")), (0, []), output)
        self.assertEqual(len(set(expected)), PICTURES)
        self.assertEqual(frames(output), expected)

    @for_each(CODECS)
    def test_hwaccel(self, _, decoder, *clip):
        self.assert_same_frames(None, *clip)

    @for_each(CODECS)
    def test_parser(self, _, decoder, *clip):
        self.assert_same_frames(decoder, *clip)

    def test_capabilities_locks_tables_and_sessions_are_those_of_linux(self):
        harness.link_native_libraries(self.folder)
        print(self.assert_same_answers(self.folder), flush=True)

    def test_ffmpeg_encodes_or_fails_as_on_linux(self):
        harness.link_native_libraries(self.folder)
        arguments = [*CLIP, "-c:v", "h264_nvenc", *DIGESTS]
        linux, windows = self.linux_ffmpeg(*arguments, LD_LIBRARY_PATH=self.folder), self.windows_ffmpeg(*arguments)
        print(*complaints(linux), sep="\n", flush=True)
        self.assertTrue(frames(linux) or complaints(linux), linux)
        self.assertEqual((windows.status == 0, windows.log("err")), (linux.status == 0, []), windows)
        self.assertEqual((frames(windows), complaints(windows)), (frames(linux), complaints(linux)))
