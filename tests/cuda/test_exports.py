"""What the DLLs export, beside NVIDIA's own."""

import functools
import re
import runpy

from support import downloads, harness
from support.harness import APIS, CUFFT_DLLS, SOURCE, Case, for_each

DLLS = {dll.name: (api, dll) for api in APIS.values() for dll in api.dlls}
NVIDIA = {path.stem: path for path in sorted((SOURCE / "tests/data").glob("*.exports"))}
RUNTIMES, LIBRARIES = map(runpy.run_path(SOURCE / "tests/real/fetch").get, ("RUNTIMES", "LIBRARIES"))
WITH_INNER_EXPORTS = {"cublasLt", "cusolver", "cusparse"}  # we leave out those that no header declares
ONLY_IN_STATIC_LIBRARIES = {"cudaDeviceGetNvSciSyncAttributes"}
NEWER_THAN_THE_LIST = {"cuvidDecodePictureAsync", "cuvidRegisterDecodeSurfaces"}


@functools.cache
def loaded():
    rows = harness.run_in_wine("exports", *(f"{name}.dll" for name in DLLS)).rows
    return {name.removesuffix(".dll"): (version, set(exports)) for name, version, *exports in rows}


class Exports(Case):
    @for_each(NVIDIA)
    def test_same_as_nvidia(self, name):
        theirs = {line for line in NVIDIA[name].read_text().splitlines() if not line.startswith("#")}
        ours = loaded()[name][1]
        self.assertEqual(theirs - ours, set())
        # The others are of the generation's earlier releases, of which no DLL is at hand.
        api, dll = DLLS[name]
        earlier = {function.name for function in api.functions if function.releases.last < dll.releases.last}
        earlier |= {variable for variable, releases in api.data.items() if releases.last < dll.releases.last}
        self.assertEqual(ours - theirs - earlier - ONLY_IN_STATIC_LIBRARIES - NEWER_THAN_THE_LIST, set())

    @for_each([*(f"runtimes/{release}" for release in RUNTIMES), *(f"libraries/{release}" for release in LIBRARIES)])
    def test_has_all_of_nvidias(self, folder):
        """These expectations come from the DLLs themselves, and not from spec/."""
        paths = [path for path in downloads.downloaded(folder).glob("*.dll") if path.stem in DLLS]
        self.assertTrue(paths)
        for path in paths:
            self.assertGreater(len(theirs := downloads.export_names(path)), 20)
            if DLLS[path.stem][0].name in WITH_INNER_EXPORTS:
                headers = "".join(header.read_text(errors="replace") for header in path.parent.glob("*.h"))
                theirs &= set(re.findall(r"\w+", headers))
                self.assertGreater(len(theirs), 40)
            self.assertEqual(theirs - loaded()[path.stem][1], set(), path.name)

    def test_every_api_is_compared_with_nvidia(self):
        """No wheel has the driver or its encoder."""
        self.assertEqual({DLLS[name][0].name for name in NVIDIA}, APIS.keys() - {"nvcuda", "nvenc"})

    def test_as_the_spec_says(self):
        for name, (api, dll) in DLLS.items():
            data = {export for export, releases in api.data.items() if releases.overlaps(dll.releases)}
            exports = {function.name for function in api.exports(dll.releases)} | data
            self.assertEqual(loaded()[name], (".".join(map(str, dll.version)), exports), name)

    def test_cufft64_has_every_generation(self):
        self.assertEqual(loaded()["cufft64"][1], set().union(*(loaded()[name][1] for name in CUFFT_DLLS)))

    def test_release_4_has_its_14(self):
        self.assertEqual(len(loaded()["cufft64_40_17"][1]), 14)
