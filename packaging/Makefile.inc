# Installing, and the four packages, which are written to packages/.

.PHONY: install install-strip uninstall dist stage bindist wheel deb

PACKAGES = packages
RELEASE_NAME = $(PACKAGE_TARNAME)-$(VERSION)
MANUAL = $(wildcard $(addprefix $(srcdir)/docs/,*.md *.png *.svg))
DISTRIBUTED = CONTRIBUTING.md COPYING NEWS.md README.md Makefile.in aclocal.m4 configure configure.ac pyproject.toml .clang-format .clang-tidy \
              dlls docs examples packaging spec src tests tools
TAR = tar --owner=0 --group=0 --sort=name --exclude=__pycache__ --exclude='*~'

# "make install STRIP_FLAG=" keeps the debugging information.
STRIP_FLAG = -s

COMPLETIONS = bash:bash-completion/completions/wine-cufft zsh:zsh/site-functions/_wine-cufft \
              fish:fish/vendor_completions.d/wine-cufft.fish

install: all
	install -d '$(DESTDIR)$(bindir)' '$(DESTDIR)$(dlldir)' '$(DESTDIR)$(mandir)/man1' '$(DESTDIR)$(docdir)/docs'
	install $(STRIP_FLAG) bin/wine-cufft '$(DESTDIR)$(bindir)'
	install $(STRIP_FLAG) -m 644 $(DLLS) $(PROGRAMS) '$(DESTDIR)$(dlldir)'
	cp -RP lib/served '$(DESTDIR)$(dlldir)'
	install -m 644 $(srcdir)/docs/wine-cufft.1 '$(DESTDIR)$(mandir)/man1'
	install -m 644 $(srcdir)/README.md $(srcdir)/NEWS.md '$(DESTDIR)$(docdir)'
	install -m 644 $(MANUAL) '$(DESTDIR)$(docdir)/docs'
	$(if $(MINGW_CC),install -D -m 644 windows/demo.exe '$(DESTDIR)$(datadir)/wine-cufft/demo.exe')
	for entry in $(COMPLETIONS); do bin/wine-cufft completion $${entry%:*} | \
	    install -D -m 644 /dev/stdin '$(DESTDIR)$(datadir)'/$${entry#*:} || exit; done

install-strip: install

uninstall:
	rm -f '$(DESTDIR)$(bindir)/wine-cufft' '$(DESTDIR)$(mandir)/man1/wine-cufft.1' '$(DESTDIR)$(docdir)/README.md' \
	    '$(DESTDIR)$(docdir)/NEWS.md' '$(DESTDIR)$(datadir)/wine-cufft/demo.exe'
	for entry in $(COMPLETIONS); do rm -f '$(DESTDIR)$(datadir)'/$${entry#*:}; done
	-cd '$(DESTDIR)$(docdir)/docs' && rm -f $(notdir $(MANUAL))
	-cd '$(DESTDIR)$(dlldir)' && rm -rf $(notdir $(DLLS) $(PROGRAMS)) served
	-rmdir '$(DESTDIR)$(dlldir)' '$(DESTDIR)$(datadir)/wine-cufft' '$(DESTDIR)$(docdir)/docs' '$(DESTDIR)$(docdir)'

dist:
	mkdir -p $(PACKAGES)
	$(TAR) -C $(srcdir) --transform 's,^,$(RELEASE_NAME)/,' -czf $(PACKAGES)/$(RELEASE_NAME).tar.gz $(DISTRIBUTED)

# The tree of the binary archive and the wheel. It brings cJSON, libpng and LibYAML along, so that it needs only glibc,
# zlib and Wine. Linked in, a library gets the older glibc as our own code does; Debian has no such form of cJSON.
file_of = $(filter /%,$(shell $(CC) -print-file-name=$(1)))
brought = $(or $(call file_of,$(1)),$(call file_of,$(2)))
BROUGHT = $(call brought,libcjson.a,libcjson.so.1) $(call brought,libpng16.a,libpng16.so.16) \
          $(call brought,libyaml.a,libyaml-0.so.2)
license_of = $(firstword $(wildcard /usr/share/doc/$(1)-dev/copyright /usr/share/licenses/$(1)/[CL]*))
STAGE = $(PACKAGES)/$(RELEASE_NAME)-x86_64
# The second is where they lie until the wheel is installed, and auditwheel looks there.
RUN_PATH = $$ORIGIN/../lib/wine-cufft:$$ORIGIN/../data/lib/wine-cufft
stage: all
	rm -rf $(STAGE)
	$(MAKE) install DESTDIR=$(abspath $(STAGE)) bindir=/bin libdir=/lib datarootdir=/share datadir=/share mandir=/share/man \
	    docdir=/share/doc/wine-cufft
	$(CC) $(filter-out -MMD -MP -DDLLDIR_FROM% -DDATADIR_FROM%,$(DLL_CFLAGS)) -DDLLDIR_FROM_BINDIR='"../lib/wine-cufft"' \
	    -DDATADIR_FROM_BINDIR='"../share/wine-cufft"' -c $(srcdir)/src/command/catalog/own_files.c -o $(STAGE)/own_files.o
	$(CC) $(CFLAGS) $(LDFLAGS) -s $(filter-out %/own_files.o,$(addprefix obj/,$(COMMAND_OBJECTS))) $(STAGE)/own_files.o \
	    $(COMMAND_START) -Wl,-rpath,'$(RUN_PATH)' -o $(STAGE)/bin/wine-cufft $(BROUGHT) -lz -lresolv $(GLIBC_LIBS)
	rm $(STAGE)/own_files.o
	$(foreach library,$(filter-out %.a,$(BROUGHT)),install -m 644 $(library) $(STAGE)/lib/wine-cufft &&) true
	$(foreach name,libpng libyaml,$(if $(call license_of,$(name)),,$(error The licence of $(name) is not in /usr/share)))
	install -m 644 $(call license_of,libpng) $(STAGE)/share/doc/wine-cufft/COPYING.libpng
	install -m 644 $(call license_of,libyaml) $(STAGE)/share/doc/wine-cufft/COPYING.LibYAML
	echo '#include <cjson/cJSON.h>' | $(CC) $(CPPFLAGS) -E -C -P - | sed -n '/Copyright.*cJSON/,/^\*\//p' | sed '$$d' \
	    >$(STAGE)/share/doc/wine-cufft/COPYING.cJSON
	install -m 644 $(srcdir)/COPYING $(STAGE)/share/doc/wine-cufft

bindist: stage windows/demo.exe
	$(TAR) -C $(PACKAGES) -czf $(STAGE).tar.gz $(notdir $(STAGE))
	$(if $(filter wheel,$(MAKECMDGOALS)),,rm -rf $(STAGE))

wheel: stage $(filter bindist,$(MAKECMDGOALS))
	$(PYTHON) -B $(srcdir)/packaging/make_wheel $(STAGE) $(VERSION) $(PACKAGES)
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
