"""The driver that pretends to decode and encode, and FFmpeg."""

from support import harness
from support.downloads import downloaded
from support.own_prefix import OwnPrefix

CLIP = ["-f", "lavfi", "-i", "testsrc2=size=320x240:rate=25:duration=0.8"]
PICTURES = 20
QUIET = ["-nostdin", "-hide_banner", "-loglevel", "error"]
DIGESTS = ["-fps_mode", "passthrough", "-f", "framemd5", "-"]


def pretender(case):
    """Settings under which our DLLs, and Linux programs, get that driver."""
    folder = harness.build / "native/video"
    return {"WINECUFFT_LIBRARY_PATH": folder, "RECORDER_LOG": case.folder / "recorded", "WINECUFFT_BACKEND": None}


def frames(output):
    """What FFmpeg has written with DIGESTS."""
    return [line.split(",")[5].strip() for line in output.stdout.splitlines() if not line.startswith("#")]


def on_gpu(clip, surface, decoder=None):
    """hwdownload takes only the GPU's frames, so FFmpeg cannot turn to its own decoder unseen."""
    options = ["-hwaccel", "cuda", "-hwaccel_output_format", "cuda", *(["-c:v", decoder] if decoder else [])]
    return [*options, *clip, "-vf", f"hwdownload,format={surface}"]


class BesideLinux(OwnPrefix):
    def run_windows(self, *command, **settings):
        return harness.execute(
            [self.release / "bin/wine-cufft", "run", *command], self.settings | settings, cwd=self.folder
        )

    def windows_ffmpeg(self, *arguments, **settings):
        return self.run_windows(next(downloaded("ffmpeg").rglob("ffmpeg-*.exe")), *QUIET, *arguments, **settings)

    def linux_ffmpeg(self, *arguments, **settings):
        """A wheel's files are unpacked without their modes, so the loader is asked to run it."""
        program = next(downloaded("linux-ffmpeg").rglob("ffmpeg-linux-*"))
        return harness.execute(["/lib64/ld-linux-x86-64.so.2", program, *QUIET, *arguments], settings, cwd=self.folder)

    def make_clip(self, encoder, *options):
        output = self.windows_ffmpeg(*CLIP, "-c:v", encoder, *options, "clip.mkv")
        self.assertEqual(output.status, 0, output)
        return ["-i", "clip.mkv"]

    def assert_same_answers(self, libraries, **settings):
        """Of the program "codecs". Its Linux build finds the driver in that folder."""
        linux = harness.execute([harness.build / "linux/codecs"], settings | {"LD_LIBRARY_PATH": libraries})
        windows = self.run_windows(self.program("codecs"), **settings)
        self.assertEqual((linux.status, windows.status, windows.log("err")), (0, 0, []), f"{linux}\n{windows}")
        self.assertEqual(windows.stdout, linux.stdout)
        return windows.stdout
