# Installing, and the three packages, which are written to packages/.

.PHONY: install install-strip uninstall dist bindist deb

PACKAGES = packages
RELEASE_NAME = $(PACKAGE_TARNAME)-$(VERSION)
MANUAL = $(wildcard $(addprefix $(srcdir)/docs/,*.md *.png *.svg))
DISTRIBUTED = COPYING NEWS.md README.md Makefile.in aclocal.m4 configure configure.ac pyproject.toml .clang-format .clang-tidy \
              dlls docs examples packaging spec src tests tools
TAR = tar --owner=0 --group=0 --sort=name --exclude=__pycache__ --exclude='*~'

# "make install STRIP_FLAG=" keeps the debugging information.
STRIP_FLAG = -s

install: all
	install -d '$(DESTDIR)$(bindir)' '$(DESTDIR)$(dlldir)' '$(DESTDIR)$(mandir)/man1' '$(DESTDIR)$(docdir)/docs'
	install $(STRIP_FLAG) bin/wine-cufft '$(DESTDIR)$(bindir)'
	install $(STRIP_FLAG) -m 644 $(DLLS) $(PROGRAMS) '$(DESTDIR)$(dlldir)'
	cp -RP lib/served '$(DESTDIR)$(dlldir)'
	install -m 644 $(srcdir)/docs/wine-cufft.1 '$(DESTDIR)$(mandir)/man1'
	install -m 644 $(srcdir)/README.md $(srcdir)/NEWS.md '$(DESTDIR)$(docdir)'
	install -m 644 $(MANUAL) '$(DESTDIR)$(docdir)/docs'
	$(if $(MINGW_CC),install -D -m 644 windows/demo.exe '$(DESTDIR)$(datadir)/wine-cufft/demo.exe')

install-strip: install

uninstall:
	rm -f '$(DESTDIR)$(bindir)/wine-cufft' '$(DESTDIR)$(mandir)/man1/wine-cufft.1' '$(DESTDIR)$(docdir)/README.md' \
	    '$(DESTDIR)$(docdir)/NEWS.md' '$(DESTDIR)$(datadir)/wine-cufft/demo.exe'
	-cd '$(DESTDIR)$(docdir)/docs' && rm -f $(notdir $(MANUAL))
	-cd '$(DESTDIR)$(dlldir)' && rm -rf $(notdir $(DLLS) $(PROGRAMS)) served
	-rmdir '$(DESTDIR)$(dlldir)' '$(DESTDIR)$(datadir)/wine-cufft' '$(DESTDIR)$(docdir)/docs' '$(DESTDIR)$(docdir)'

dist:
	mkdir -p $(PACKAGES)
	$(TAR) -C $(srcdir) --transform 's,^,$(RELEASE_NAME)/,' -czf $(PACKAGES)/$(RELEASE_NAME).tar.gz $(DISTRIBUTED)

# It brings cJSON, libpng and LibYAML along, so that it needs only glibc, zlib and Wine.
PNG_LICENSE = $(firstword $(wildcard /usr/share/doc/libpng-dev/copyright /usr/share/licenses/libpng/L*))
YAML_LICENSE = $(firstword $(wildcard /usr/share/doc/libyaml-dev/copyright /usr/share/licenses/libyaml/L*))
STAGE = $(PACKAGES)/$(RELEASE_NAME)-x86_64
bindist: all windows/demo.exe
	rm -rf $(STAGE)
	$(MAKE) install DESTDIR=$(abspath $(STAGE)) bindir=/bin libdir=/lib datarootdir=/share datadir=/share mandir=/share/man \
	    docdir=/share/doc/wine-cufft
	$(CC) $(DLL_CFLAGS) -UDLLDIR_FROM_BINDIR -DDLLDIR_FROM_BINDIR='"../lib/wine-cufft"' \
	    -c $(srcdir)/src/command/catalog/own_files.c -o obj/relocatable.o
	$(CC) $(CFLAGS) $(LDFLAGS) -s $(addprefix obj/,$(COMMAND_OBJECTS:src/command/catalog/own_files.o=relocatable.o)) \
	    -Wl,-rpath,'$$ORIGIN/../lib/wine-cufft' -o $(STAGE)/bin/wine-cufft $(COMMAND_LIBS)
	install -m 644 "$$($(CC) -print-file-name=libcjson.so.1)" "$$($(CC) -print-file-name=libyaml-0.so.2)" \
	    "$$($(CC) -print-file-name=libpng16.so.16)" $(STAGE)/lib/wine-cufft
	install -m 644 "$(PNG_LICENSE)" $(STAGE)/share/doc/wine-cufft/COPYING.libpng
	install -m 644 "$(YAML_LICENSE)" $(STAGE)/share/doc/wine-cufft/COPYING.LibYAML
	echo '#include <cjson/cJSON.h>' | $(CC) $(CPPFLAGS) -E -C -P - | sed -n '/Copyright.*cJSON/,/^\*\//p' | sed '$$d' \
	    >$(STAGE)/share/doc/wine-cufft/COPYING.cJSON
	install -m 644 $(srcdir)/COPYING $(STAGE)/share/doc/wine-cufft
	$(TAR) -C $(PACKAGES) -czf $(STAGE).tar.gz $(notdir $(STAGE))
	rm -rf $(STAGE)

# Built afresh from the source archive.
deb: dist
	rm -rf $(PACKAGES)/$(RELEASE_NAME)
	tar -C $(PACKAGES) -xzf $(PACKAGES)/$(RELEASE_NAME).tar.gz
	cp -R $(srcdir)/packaging/debian $(PACKAGES)/$(RELEASE_NAME)
	sed "s/@VERSION@/$(VERSION)/; s/@DATE@/$$(date -R)/" $(srcdir)/packaging/debian/changelog.in \
	    >$(PACKAGES)/$(RELEASE_NAME)/debian/changelog
	cd $(PACKAGES)/$(RELEASE_NAME) && env -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage -b -uc
	rm -rf $(PACKAGES)/$(RELEASE_NAME)
