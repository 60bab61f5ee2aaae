# Programs that are linked with NVIDIA's own Windows libraries: real/linked/RELEASE-LIBRARY/NAME.

# What is there to link with is known only after the download.
real:
	$(PYTHON) -B $(srcdir)/tests/real/fetch $(REAL) real
	$(MAKE) --no-print-directory linked

NVIDIA_LIBRARIES = $(if $(CLANG),$(wildcard real/runtimes/*/cudart_static.lib real/runtimes/1[23].[059]/cudart.lib))
LINKED = $(subst /cudart,-cudart,$(NVIDIA_LIBRARIES:real/runtimes/%.lib=real/linked/%))
linked: $(foreach name,alone.exe with_cufft.exe plugin.dll with_cufft.dll importer.exe launch.exe,$(LINKED:%=%/$(name)))

# GNU ld cannot read Microsoft's objects. Like Microsoft's linker, lld can drop unused functions, or keep them all.
release_of = $(firstword $(subst -, ,$(1)))
link_with_nvidia = $(call say,CLANG) $(CLANG) --target=x86_64-w64-mingw32 $(WINDOWS_CFLAGS) \
    -fuse-ld=lld -L$(dir $(shell $(MINGW) -print-libgcc-file-name)) -Wl,-Xlink=-nodefaultlib \
    -DCUDA_RELEASE=$(subst .,0,$(call release_of,$*))0 $(filter %.c %.o %.a,$^) real/runtimes/$(subst -,/,$*).lib -o $@
GLUE = obj/real/test.o obj/real/microsoft.o $(PROGRAM_HEADERS)
LINKED_SOURCE = $(srcdir)/tests/programs/linked.c

obj/real/%.o: $(srcdir)/tests/programs/%.c $(PROGRAM_HEADERS)
	$(call say,MINGW) $(MINGW) $(WINDOWS_CFLAGS) -c $< -o $@

real/linked/%/alone.exe: $(LINKED_SOURCE) $(GLUE)
	$(link_with_nvidia) -Wl,--gc-sections
real/linked/%/with_cufft.exe: $(LINKED_SOURCE) obj/cufft64_11.a $(GLUE)
	$(link_with_nvidia) -DIMPORTS_CUFFT
real/linked/%/plugin.dll: $(LINKED_SOURCE) $(GLUE)
	$(link_with_nvidia) -shared -Wl,--gc-sections
real/linked/%/with_cufft.dll: $(LINKED_SOURCE) obj/cufft64_11.a $(GLUE)
	$(link_with_nvidia) -shared -DIMPORTS_CUFFT
real/linked/%/launch.exe: $(srcdir)/tests/programs/launch.c $(GLUE)
	$(link_with_nvidia) -Wl,--gc-sections
real/linked/%/importer.exe: $(srcdir)/tests/programs/hosting.c real/linked/%/plugin.dll obj/real/test.o
	$(call say,MINGW) $(MINGW) $(WINDOWS_CFLAGS) -DIMPORTS_PLUGIN $^ -o $@
