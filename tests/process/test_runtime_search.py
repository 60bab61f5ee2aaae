"""The search for a static runtime, under the sanitizers, against answer keys: NVIDIA's exports and linkers' symbols."""

from support import harness
from support.downloads import STATIC, downloaded, exports_of, linked, nvidia_dll, symbols_of, with_unknown_function
from support.folders import make_pe, write
from support.harness import for_each
from support.runtime_search import REGISTRATION, Search

DLLS_WITH_A_RUNTIME = ["11.7", "11.8", "12.0", "12.3", "12.6", "12.8", "12.9"]

# These need no driver, or only call another public function; the last three are not for programs.
LEFT_ALONE = {
    "__cudaPushCallConfiguration",
    "__cudaPopCallConfiguration",
    "__cudaLaunchKernel",
    "__cudaLaunchKernel_ptsz",
}
LEFT_ALONE |= {"cudaGetExportTable", "__cudaGetExportTableInternal", "__cudaGetProcAddress"}


class AnswerKeys(Search):
    def assert_matches(self, path, release, key):
        # Up to 12.9, it only hands its argument back.
        left_alone = LEFT_ALONE | ({"__cudaGetKernel"} if release < "13" else set())
        wanted = {name: rva for name, rva in key.items() if name not in left_alone}
        self.assertLessEqual(REGISTRATION, wanted.keys())
        self.assertEqual(self.assert_found(path, release), wanted)

    @for_each(DLLS_WITH_A_RUNTIME)
    def test_nvidias_dll(self, release):
        self.assert_matches(nvidia_dll(release), release, exports_of(nvidia_dll(release)))

    @for_each(STATIC)
    def test_linked_with(self, library):
        for name in ("alone.exe", "with_cufft.exe", "plugin.dll", "launch.exe"):
            self.assert_matches(linked(library, name), library[:4], symbols_of(linked(library, name)))

    def test_cupy(self):
        for path in ("cupy/cuda/thrust", "cupy_backends/cuda/api/runtime"):
            found = self.assert_found(downloaded("cpu-packages") / f"{path}.cp311-win_amd64.pyd", "13.0")
            self.assertEqual(len(found), 441)

    @for_each(["__cudaRegisterFatBinary", "__cudaRegisterFunction", "__cudaRegisterVar", "__cudaUnregisterFatBinary"])
    def test_doubts_an_unknown_form_of(self, name):
        original = linked("12.9-cudart_static", "alone.exe")
        heading = self.search(write(self.folder / "a.exe", with_unknown_function(original, name))).stdout.split("\n")[0]
        self.assertIn(f"function at offset {symbols_of(original)[name]:#x} is of a form that we do not know", heading)

    def test_finds_none_where_there_is_none(self):
        named = write(self.folder / "a.dll", make_pe(strings=b"cudaMalloc\0cuGetExportTable\0nvcuda.dll"))
        others = [nvidia_dll("13.5"), linked("12.9-cudart", "alone.exe"), linked("13.5-cudart_static", "alone.exe")]
        for path in [named, harness.build / "lib/cudart64_12.dll", *others, *downloaded("python").glob("[!a]*.dll")]:
            self.assertEqual(self.search(path).stdout, "none\n", path)


class Damage(Search):
    @for_each([("12.9-cudart_static", "alone.exe"), ("13.0-cudart_static", "with_cufft.exe")])
    def test_is_survived_in(self, library, name):
        verdicts = self.search(linked(library, name), 1, 1500).rows[0]
        self.assertGreater(min(map(int, verdicts)), 100, "the damage should lead to each verdict")
