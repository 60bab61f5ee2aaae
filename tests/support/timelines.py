"""Recording a timeline, and reading it back."""

import json
import shutil
import subprocess

from support import harness
from support.harness import CPU, SOURCE, Case

VERSION_1 = SOURCE / "tests/data/timeline-1.json"


def load(path):
    """As the viewers do, which allow the array to stay open."""
    return json.loads(path.read_text(encoding="utf-8").rstrip(",\n") + "]")


def command(*arguments, binary="sanitize/wine-cufft"):
    return harness.execute([harness.build / binary, *arguments], {})


def check_wasteful_report(case, report):
    plans = {row["plan"]: (row["made"], row["executions"], row["gflops"] > 0) for row in report["plans"]}
    case.assertEqual(
        plans,
        {
            "CUFFT_C2C 256 x 256": (25, 25, True),
            "CUFFT_C2C 256": (1, 256, True),
            "CUFFT_R2C 1009, batch 8": (1, 3, True),
        },
    )
    case.assertEqual(list(report["bytes_copied"].values()), [8 * 256 * 256, 64, 0, 0])
    case.assertEqual(report["failed_calls"], [{"function": "cufftPlan1d", "result": "CUFFT_INVALID_SIZE", "calls": 1}])
    case.assertEqual(report["leaked_plans"], [{"plan": "CUFFT_R2C 1009, batch 8", "count": 1}])
    advice = {piece["id"]: piece["text"] for piece in report["advice"]}
    # Whether --fast would pay depends on the machine's speed.
    case.assertEqual(sum(piece["id"] != "fast" for piece in report["advice"]), 3)
    case.assertIn("256 x 256 was planned 25 times", advice["replanning"])
    case.assertIn("1009 has a prime factor above 127, which is slow; the next fast size is 1024", advice["prime-size"])
    case.assertIn("batch=256", advice["batching"])


class Recording(Case):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "time line é.json"

    def record(self, program, *arguments, **settings):
        self.passes(program, *arguments, WINECUFFT_TIMELINE=self.path, **CPU, **settings)
        return self.path


class Reproducing(Recording):
    def compile_and_run(self, source):
        """On the twins, whose cpu backend refuses a buffer that is too short."""
        if not shutil.which("cc"):
            self.skipTest("there is no C compiler")
        (self.folder / "repro.c").write_text(source)
        (self.folder / "cufftXt.h").write_text("#include <cufft.h>\n")
        twins = [harness.build / "sanitize" / name for name in ("cufft64.so", "cudart64_13.so")]
        flags = ["-Wall", "-Werror", "-fsanitize=address,undefined", "-I.", f"-I{harness.build}/gen/include"]
        subprocess.run(["cc", *flags, "repro.c", *twins, "-o", "repro"], cwd=self.folder, check=True)
        return harness.execute([self.folder / "repro"], CPU | {"LD_LIBRARY_PATH": harness.build / "sanitize"})
