"""Which of Wine's adapters a CUDA device is."""

from support import harness
from support.harness import Case, as_int, for_each
from support.two_gpus import two_gpus

MODEL = r"HKEY_LOCAL_MACHINE\System\CurrentControlSet\Enum\PCI\VEN_0000&DEV_0000&SUBSYS_00000000&REV_!!"
UUID, LUID = "{233A9EF3-AFC4-4ABD-B564-C32F21F1535C}", "{60B193CB-5276-4D0F-96FC-F173ABAD3EC6}"
FIRST, SECOND, FOREIGN, UNKNOWN = 0x11, 0x12, 0x77, 0


class Luids(Case):
    def list_adapters(self, uuids):
        """Each has 1000 plus its number as its LUID. Their key comes before any of Wine's own."""
        lines = ["REGEDIT4"]
        for number, byte in enumerate(uuids):
            for name, value in (UUID, bytes([byte] * 16)), (LUID, (1000 + number).to_bytes(8, "little")):
                lines += [rf"[{MODEL}\{number:08}\Properties\{name}\0002]", f"@=hex(ffff0008):{value.hex(',')}"]
        (self.folder / "adapters.reg").write_text("\n".join([*lines, ""]))
        self.addCleanup(harness.wine_tool, "wine", "reg", "delete", MODEL, "/f")
        harness.wine_tool("wine", "reg", "import", self.folder / "adapters.reg")

    @for_each(
        [
            ("by uuid", [FOREIGN, SECOND, UNKNOWN, FIRST], [1003, 1001]),
            ("the first for one that Wine cannot tell", [FOREIGN, UNKNOWN], [1001, None]),
        ]
    )
    def test_matching(self, _, uuids, expected):
        self.list_adapters(uuids)
        lines = (f"nvcuda cuDeviceGetLuid out:8 out:4 {device}" for device in (0, 1))
        output = self.call(*lines, **two_gpus(self))
        luids = [
            None if result else as_int(luid) for result, luid in zip(output.results, output.outputs[::2], strict=True)
        ]
        self.assertEqual(luids, expected)
        self.assertEqual(
            ["no graphics adapter for device 1" in line for line in output.log("err")], [True] * luids.count(None)
        )
