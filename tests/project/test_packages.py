"""Each way of shipping, unpacked outside the build, installs itself in a prefix and runs the demo."""

import os
import platform
import re
import shutil
import subprocess
import sys
import zipfile

from support import harness
from support.folders import write
from support.own_prefix import FEW_DLLS, OwnPrefix


def few_dlls(folder):
    """A makefile with which every source is compiled. The other names would only link the same objects again."""
    lists = {api.name: [dll.name for dll in api.dlls if dll.name in FEW_DLLS] for api in harness.APIS.values()}
    few = "".join(f"override {api}_DLLS = {' '.join(names)}\n" for api, names in lists.items())
    return write(folder / "few.mk", few.encode())


class Packages(OwnPrefix):
    starts_first = True  # or one job would still be building when the others have finished

    def shell(self, *command, cwd=harness.SOURCE, **settings):
        kept = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
        quick = {"DEB_BUILD_OPTIONS": f"noopt parallel={os.cpu_count()}", "DEB_CFLAGS_APPEND": "-g0"}
        quick["DPKG_DEB_COMPRESSOR_LEVEL"] = "0"
        done = subprocess.run(
            command, cwd=cwd, env=kept | quick | settings, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stdout[-3000:] + done.stderr[-3000:])

    def make(self, *arguments, **settings):
        if not (harness.build / "Makefile").exists():
            self.skipTest("this build was carried here without its Makefile")
        self.shell("make", f"PACKAGES={self.folder}/packages", *arguments, cwd=harness.build, **settings)

    def assert_works(self, root):
        program, demo = root / "bin/wine-cufft", root / "share/wine-cufft/demo.exe"
        self.assertIn("right", self.command("run", demo, program=program).stdout)
        self.assertIn("right", self.command("demo", program=program).stdout)
        self.assertIn("complete", (root / "share/bash-completion/completions/wine-cufft").read_text())
        self.command("install", program=program)
        self.command("doctor", demo, program=program)
        self.assertEqual(harness.execute(["wine", demo], self.settings, cwd=self.folder).status, 0)
        self.assertEqual(len(list(root.glob("share/man/man1/wine-cufft.1*"))), 1)

    def test_make_install_and_uninstall(self):
        self.make("install", f"DESTDIR={self.folder}/a root")
        self.assert_works(next(self.folder.glob("a root/**/bin/wine-cufft")).parent.parent)
        self.make("uninstall", f"DESTDIR={self.folder}/a root")
        self.assertEqual([path for path in self.folder.glob("a root/**/*") if not path.is_dir()], [])

    def test_binary_archive_anywhere(self):
        self.make("bindist")
        self.shell("tar", "-xf", *self.folder.glob("packages/*.tar.gz"), "--strip-components=1", "-C", self.app)
        self.assert_works(self.app)
        self.assertIn("Permission is hereby", (self.app / "share/doc/wine-cufft/COPYING.cJSON").read_text())
        self.assertIn("Permission is hereby", (self.app / "share/doc/wine-cufft/COPYING.LibYAML").read_text())

    def test_wheel(self):
        self.make("wheel", MAKEFILES=few_dlls(self.folder))
        (wheel,) = self.folder.glob("packages/*.whl")
        self.assertEqual([name for name in zipfile.ZipFile(wheel).namelist() if "/served/" in name], [])
        self.shell(
            sys.executable, "-m", "pip", "install", "--no-index", "--ignore-installed", "--prefix", self.app, wheel
        )
        self.settings["XDG_CACHE_HOME"] = self.folder / "cache"
        self.assert_works(next(self.app.glob("**/bin/wine-cufft")).parent.parent)

    def test_nothing_needs_a_glibc_after_2_28(self):
        if platform.libc_ver()[1] >= "2.38":
            self.skipTest("the headers of glibc 2.38 and later ask for new functions")
        files = [harness.build / "bin/wine-cufft", *harness.build.glob("lib/*.*")]
        symbols = subprocess.check_output(["objdump", "-pT", *files], text=True)
        for library in ("libdl.so.2", "libpthread.so.0"):
            self.assertEqual(len(re.findall(f"NEEDED +{library}", symbols)), len(files))
        too_new = set(re.findall(r"(?m)GLIBC_2\.(?:29|[3-9]\d)\b\S* +(\w+)$", symbols))
        self.assertEqual(too_new, set(), "add these to src/glibc/older_functions.c")

    def test_the_arch_package_has_this_version(self):
        version = self.command("version").stdout.split()[1]
        self.assertIn(f"\npkgver={version}\n", (harness.SOURCE / "packaging/arch/PKGBUILD").read_text())

    def test_debian_package_from_the_source_archive(self):
        if (
            not shutil.which("dh")
            or subprocess.run(
                ["dpkg-checkbuilddeps", harness.SOURCE / "packaging/debian/control"], check=False
            ).returncode
        ):
            self.skipTest("it needs debhelper, and Debian's own Wine")
        self.make("deb", MAKEFILES=few_dlls(self.folder))
        self.shell("dpkg-deb", "-x", *self.folder.glob("packages/wine-cufft_*.deb"), self.folder / "root")
        self.assert_works(self.folder / "root/usr")
