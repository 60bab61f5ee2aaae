"""The checker's rules, which are tested on the cpu backend and on a GPU."""

from support import harness

# Each rule, the function that it is reported at, and what its message must hold.
RULES = [
    ("bad-size", "cufftPlan3d", "size 3 of 3 is 0"),
    ("small-embed", "cufftPlanMany", r"inembed\[1\] is 4, and must hold 8"),
    ("unknown-handle", "cufftSetStream", "plan 4711 was never created"),
    ("stale-handle", "cufftExecC2C", r"plan \d+ was destroyed"),
    ("shared-plan", "cufftExecC2C", r"thread \w+ is inside a call on plan \d+"),
    ("leaked-plan", "cufftCreate", r"plan \d+, made here, is alive at exit; it was never planned"),
    ("wrong-type", "cufftExecZ2Z", r"plan \d+ is for CUFFT_C2C"),
    ("wrong-context", "cufftExecC2C", r"plan \d+ was made in context 0x\w+, and the current one is 0x\w+"),
    ("device-reset", "cufftExecC2C", r"plan \d+ was made before its device was reset"),
    ("null-pointer", "cufftExecC2C", "odata is NULL"),
    ("unaligned", "cufftExecC2C", r"idata is 0x\w+4; .* to 8 bytes"),
    ("unreachable", "cufftExecC2C", r"idata is 0x\w+, which the GPU cannot reach: it is ordinary host memory"),
    ("short-buffer", "cufftExecC2C", r"odata \(0x\w+\) has 504 bytes left in its allocation, and the plan needs 512"),
    ("no-padding", "cufftExecR2C", "idata has 256 bytes, and in place the plan needs 264"),
    ("overlap", "cufftExecC2C", r"the 512 bytes of input at 0x\w+ and the 512 of output"),
    ("no-work-area", "cufftExecC2C", r"plan \d+ needs a work area of \d+ bytes and has none"),
    ("short-work-area", "cufftExecC2C", r"the work area at 0x\w+ has 128 bytes of device memory"),
    ("planned-twice", "cufftMakePlan1d", r"plan \d+ has its shape from cufftPlan1d already.* since CUDA 11.1"),
    ("legacy-callback", "cufftXtSetCallback", r"plan \d+ will run without this callback: only NVIDIA's static"),
]
# The same for races.c, and the ways in which it is corrected.
ORDERS = ["event", "waiting", "default_stream", "apart"]
RACES = [
    ("foreign-stream", r"plan 1 runs on stream 0x\w+, which thread \w+ has set", ["locked", "handed_over"]),
    ("busy-plan", r"plan 1 was free to start on stream 0x\w+ \d+ us before its transform 3 ended", ORDERS),
    ("busy-work-area", r"plan 2 was free to start on stream 0x\w+ \d+ us before transform 3, of plan 1", ORDERS),
]


def findings(output):
    return [line for line in output.log("err") if line.startswith("[")]


def on_queues(case):
    """The cpu backend finishes each transform at once, so nothing could race there."""
    settings = case.fake_machine()
    for soname in ("libcuda.so.1", "libcudart.so.13", "libcufft.so.12"):
        (case.folder / "root/system" / soname).symlink_to(harness.build / "native/queues.so")
    return settings


def assert_fires(case, rule, function, message, **settings):
    # NVIDIA's library now and then crashes on a plan from before a reset, once the checker has spoken.
    run = case.launch if rule == "device-reset" and not settings else case.passes
    output = run("misuse", rule.replace("-", "_"), WINECUFFT_CHECK=1, WINEDEBUG="-all", **settings)
    case.assertTrue(findings(output), output)
    finding = rf"{function} from misuse(\.exe)?\+0x[0-9a-f]{{4,5}}: {message}"
    # On a GPU, the transform may then fault.
    for line in (line for line in findings(output) if not line.startswith("[earlier-fault]")):
        case.assertRegex(line, rf"^\[{rule}\] ({finding}|fired \d+ times in all)")
    return output


def assert_race_is_found(case, rule, message, corrections, **settings):
    name, checked = rule.replace("-", "_"), settings | {"WINECUFFT_CHECK": 1}
    (line,) = case.passes("races", name, **checked).log("err")
    case.assertRegex(line, rf"^\[{rule}\] cufftExecC2C from races(\.exe)?\+0x\w+: {message}.* \(transform \d\)$")
    for correction in corrections:
        case.assertEqual(case.passes("races", name, correction, **checked).stderr, "", correction)
