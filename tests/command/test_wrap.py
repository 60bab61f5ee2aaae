"""wine-cufft wrap, in front of a script that does to a prefix what Proton's and GE-Proton's do."""

from support import harness
from support.downloads import linked
from support.folders import PLACEHOLDER, write
from support.harness import APIS, MPI, for_each
from support.own_prefix import WAYS, OwnPrefix

PROTON = b"""#!/bin/sh
[ "$1" = waitforexitandrun ] || exit 9
shift
export WINEPREFIX="$STEAM_COMPAT_DATA_PATH/pfx" WINEDLLPATH=/nowhere WINEDLLOVERRIDES="$WINEDLLOVERRIDES;nvcuda=b"
cp --remove-destination "${0%/*}/nvcuda.dll" "$WINEPREFIX/drive_c/windows/system32"
exec wine "$@"
"""


class Wrap(OwnPrefix):
    has_few_dlls = True

    def setUp(self):
        super().setUp()
        self.proton = write(self.folder / "GE-Proton 11/proton", PROTON)
        self.proton.chmod(0o755)
        write(self.proton.with_name("nvcuda.dll"), PLACEHOLDER)
        self.addCleanup((self.system32 / "nvcuda.dll").unlink, missing_ok=True)
        game = write(self.folder / "compatdata/440/version", b"GE-Proton11-3\n").parent
        (game / "pfx").symlink_to(self.prefix)
        self.settings |= {"STEAM_COMPAT_DATA_PATH": game, "XDG_DATA_HOME": self.folder / "data"}

    def through_steam(self, *command_line, options=()):
        return self.command("wrap", *options, "env", "--", self.proton, "waitforexitandrun", *command_line)

    @for_each(WAYS)
    def test_past_a_vendor_dll_by(self, way):
        self.assertEqual(set(self.through_steam(*self.command_line(way, has_vendor=True)).stdout.split()), {"ours"})

    def test_a_static_runtime_at_every_start(self):
        for _ in range(2):
            output = self.through_steam(linked("13.0-cudart_static", "alone.exe"), options=["--trace"])
            self.assertIn("cudaMalloc(", output.stderr)

    def test_as_a_command_prefix(self):
        self.assertIn("right", self.command("wrap", "wine", self.program("demo")).stdout)

    def test_the_container_is_told_what_to_show(self):
        write(self.proton, b'#!/bin/sh\nprintf "%s\\n" "$PRESSURE_VESSEL_FILESYSTEMS_RO" "$@"\n')
        home = self.folder / "data/wine-cufft"
        expected = [str(home), "waitforexitandrun", f"{home}/dlls/wine-cufft-run.exe", "a b.exe", "wine", "--trace"]
        self.assertEqual(self.through_steam(*expected[3:]).stdout.splitlines(), expected)
        (home / "dlls/cufft64.dll").write_bytes(b"of an earlier release")
        self.through_steam("a.exe")
        self.assertEqual((home / "dlls/cufft64.dll").read_bytes(), (harness.build / "lib/cufft64.dll").read_bytes())

    @for_each([("a verb", ["waitforexitandrun"]), ("no verb", [])])
    def test_umu_with(self, _, verbs):
        umu = write(self.folder / "umu-run", b'#!/bin/sh\nprintf "%s\\n" "$@"\n')
        umu.chmod(0o755)
        starter = f"{self.folder}/data/wine-cufft/dlls/wine-cufft-run.exe"
        self.assertEqual(self.command("wrap", umu, *verbs, "a.exe").stdout.splitlines(), [*verbs, starter, "a.exe"])

    def test_every_bundled_dll_loads_in_a_process_that_we_cannot_enter(self):
        """As behind a 32-bit starter on Proton 9, which replaces WINEDLLPATH."""
        write(self.proton, b'#!/bin/sh\nshift 2\nWINEDLLPATH=/nowhere exec wine "$@"\n')
        names = [dll.name for api in (*APIS.values(), MPI) for dll in api.dlls if dll.name != "nvcuda"]
        for name in names:
            self.bundle(f"{name}.dll")
        command = [harness.build / "bin/wine-cufft", "wrap", "--mpi", self.proton, "run", self.program("call")]
        output = harness.execute(command, self.settings, "".join(f"{name} cufftDestroy\n" for name in names))
        self.assertEqual(output.results, [99] * len(names), output)

    def test_a_command_that_starts_no_windows_program(self):
        self.assertIn("%command%", self.command("wrap", "true", "a.exe", status=125).stderr)
