"""The generator's reading of spec/, and spec/ beside a toolkit's headers."""

import shutil

from specgen.parser import SpecError, read_api
from specgen.toolkit import Toolkit
from support import harness
from support.harness import APIS, SOURCE, Case, for_each

TYPES = "callback void hook(double x)\nstruct sized\n    long n\nstruct hooked\n    hook function\n"


class Spec(Case):
    def changed_cufft(self, *changes):
        shutil.copytree(SOURCE / "spec", self.folder / "spec")
        for name, old, new in changes:
            path = self.folder / "spec" / name
            self.assertIn(old, path.read_text())
            path.write_text(path.read_text().replace(old, new, 1))
        return read_api(self.folder / "spec/cufft.spec")

    def toolkit(self):
        if not harness.cuda_include:
            self.skipTest("configure found no CUDA Toolkit")
        return Toolkit(harness.cuda_include)

    @for_each([name for name, api in APIS.items() if "toolkit" in api.properties])
    def test_agrees_with_the_toolkit(self, name):
        toolkit, api = self.toolkit(), APIS[name]
        if api.properties.get("versions") and not (toolkit.include / api.headers[0]).exists():
            self.skipTest(f"the toolkit is installed without {api.headers[0]}")
        self.assertEqual(list(toolkit.drift(api)), [])

    def test_the_manual_lists_the_exports_as_they_are(self):
        written = (harness.build / "gen/exports.md").read_text()
        self.assertEqual((SOURCE / "docs/exports.md").read_text(), written, 'run "make docs"')

    def test_drift_is_found_both_ways(self):
        api = self.changed_cufft(
            ("cufft.spec", "cufftSetWorkArea(", "cufftSetPlayArea("),
            ("cufft.spec", "int autoAllocate", "long long autoAllocate"),
            ("types/cufft.spec", "CUFFT_Z2D = 0x6c", "CUFFT_Z2D = 0x6d"),
            ("types/cufft.spec", "int GPUs[64]", "int GPUs[62]"),
        )
        subjects = {line.split(":")[0] for line in self.toolkit().drift(api)}
        functions = {"cufftSetWorkArea", "cufftSetPlayArea", "cufftSetAutoAllocation"}
        self.assertLessEqual(functions | {"CUFFT_Z2D", "cudaXtDesc.data", "the size of cudaXtDesc"}, subjects)

    @for_each(
        [
            ("unknown type", "f(matrix m)", "unknown type 'matrix'"),
            ("unknown option", "-fast f()", "unknown option -fast"),
            ("unknown length", "f(int n[rank])", "no parameter 'rank'"),
            ("long", "f(long n)", "differs between Windows and Linux"),
            ("unsigned long", "f(unsigned long *n)", "differs between Windows and Linux"),
            ("long in a struct", "f(in sized *s)", "needs -as=native or a wrapper"),
            ("copied output", "f(-as=native out sized *s)", "must be an 'in' pointer"),
            ("callback in a struct", "f(-as=native in hooked *h)", "would hand a Windows function to native code"),
            ("slot", "-slot=1 f()", "no 'table' line"),
            ("twice", "cufftCreate()", "declared twice"),
            ("callback", "f(hook h)", "would hand a Windows function to native code"),
            ("syntax", "f(int a", "cannot read"),
        ]
    )
    def test_mistake(self, _, entry, message):
        with self.assertRaisesRegex(SpecError, rf"cufft\.spec:\d+: .*{message}"):
            self.changed_cufft(
                ("cufft.spec", "# Undocumented, with", f"@ stdcall {entry}\n#"),
                ("types/cufft.spec", "# cufftXt", TYPES + "#"),
            )

    @for_each(
        [
            ("union", "union either\n    long n"),
            ("pointer", "struct outer\n    long *n"),
            ("nesting", "struct outer\n    sized inner"),
            ("typedef", "typedef sized other"),
        ]
    )
    def test_a_long_that_would_not_be_converted_in_a(self, _, declaration):
        with self.assertRaisesRegex(SpecError, r"types/cufft\.spec:\d+: .* long"):
            self.changed_cufft(("types/cufft.spec", "# cufftXt", f"{TYPES}{declaration}\n#"))
