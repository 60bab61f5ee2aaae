"""The search for a static runtime, under the sanitizers."""

from support import harness
from support.harness import Case

REGISTRATION = {f"__cudaRegister{what}" for what in ("FatBinary", "FatBinaryEnd", "Function", "Var")}


class Search(Case):
    def search(self, path, *arguments):
        output = harness.run_sanitized("find_runtime", path, *arguments)
        self.assertEqual((output.status, output.stderr), (0, ""), output)
        return output

    def assert_found(self, path, release):
        """Returns the functions."""
        (number, dll, *doubt), *functions = self.search(path).rows
        major, minor = map(int, release.split("."))
        suffix = {10: f"10{minor}", 11: "110"}.get(major, major)
        self.assertEqual((int(number), dll, doubt), (major * 1000 + minor * 10, f"cudart64_{suffix}.dll", []))
        return {name: int(rva) for name, rva in functions}
