"""The unmodified FFmpeg, for Windows and for Linux: a pretended driver must receive the same from both."""

from support import harness
from support.harness import for_each
from support.video import CLIP, DIGESTS, PICTURES, BesideLinux, frames, on_gpu, pretender

# How many of these a run needs depends on the timing of its threads.
POOLED = {"register_input"}


class SameAsOnLinux(BesideLinux):
    def receipts(self):
        rows = self.recorded()
        return [row for row in rows if row[0] not in POOLED], {tuple(row) for row in rows if row[0] in POOLED}

    def compare(self, *arguments):
        """Returns the names of the receipts."""
        arguments, settings = [*arguments, *DIGESTS], pretender(self)
        linux = self.linux_ffmpeg(*arguments, LD_LIBRARY_PATH=harness.build / "native/video", **settings)
        self.assertEqual((linux.status, linux.stderr), (0, ""), linux)
        expected, expected_pooled = self.receipts()
        windows = self.windows_ffmpeg(*arguments, **settings)
        got, pooled = self.receipts()

        self.assertEqual((windows.status, windows.log("err")), (0, []), windows)
        self.assertEqual([row[0] for row in got], [row[0] for row in expected])
        for index, (ours, theirs) in enumerate(zip(got, expected, strict=True)):
            self.assertEqual(ours, theirs, f"receipt {index}")
        self.assertEqual(pooled, expected_pooled)
        self.assertEqual(frames(windows), frames(linux))
        self.assertEqual(len(set(frames(windows))), PICTURES)
        return [row[0] for row in (*got, *pooled)]

    @for_each(
        [
            ("h264", "h264_nvenc -preset p7 -tune ll -rc cbr -b:v 2M -profile:v high -aud 1"),
            ("b_frames", "h264_nvenc -bf 2 -rc-lookahead 6 -spatial-aq 1 -cq 23"),
            ("hevc", "hevc_nvenc -pix_fmt yuv444p -rc constqp -qp 30 -flags +global_header"),
            ("av1", "av1_nvenc -tile-columns 2 -g 5"),
        ]
    )
    def test_encoding(self, _, options):
        self.assertEqual(self.compare(*CLIP, "-c:v", *options.split()).count("encode"), PICTURES)

    def test_encoding_from_device_memory(self):
        self.assertIn("register_input", self.compare(*CLIP, "-vf", "format=nv12,hwupload_cuda", "-c:v", "h264_nvenc"))

    @for_each(
        [
            ("h264", "libx264", "yuv420p", "nv12"),
            ("hevc", "libx265", "yuv420p10le", "p010le"),
            ("vp9", "libvpx-vp9", "yuv420p", "nv12"),
            ("mpeg2", "mpeg2video", "yuv420p", "nv12"),
        ]
    )
    def test_decoding_with_hwaccel(self, _, encoder, pixels, surface):
        """One thread does it all, so that surfaces are reused in one order."""
        names = self.compare("-threads", "1", *on_gpu(self.make_clip(encoder, "-pix_fmt", pixels), surface))
        self.assertEqual(names.count("cuvidMapVideoFrame64"), PICTURES)

    def test_decoding_with_the_parser(self):
        names = self.compare("-resize", "160x120", *on_gpu(self.make_clip("libx264", "-bf", "0"), "nv12", "h264_cuvid"))
        self.assertEqual(names.count("answered"), 1 + 2 * PICTURES)
