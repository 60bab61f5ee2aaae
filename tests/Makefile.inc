# The demo and the tests. Each program is built up to three ways:
#
#   windows/   for Wine, on our DLLs
#   sanitize/  for Linux, on twins of our DLLs, under ASan and UBSan
#   linux/     for Linux, on NVIDIA's libraries, to compare with

.PHONY: demo tests check check-gpu

SANITIZE = -fsanitize=address,undefined -fno-sanitize-recover=all
PROGRAM_CFLAGS = -std=gnu11 $(WARNINGS) -O2 -g -Igen/include
PROGRAM_HEADERS = gen/lists.mk $(wildcard $(srcdir)/tests/programs/*.h)

COMPARED = demo numerics results runtime driver xt
PORTABLE = $(filter-out xt,$(COMPARED)) call threads legacy runtime_12
TWINS = cufft64 cufft64_12 cufft64_80 cudart64_12 cudart64_13 nvcuda
RECORDERS = $(foreach api,$(APIS),$($(api)_LIBRARIES:%=native/%))

# What a program is made of, where that is not just its own file, on cufft64.dll, cudart64_13.dll and nvcuda.dll.
demo_SOURCES = examples/demo.c
numerics_SOURCES = $(call test_sources,numerics problem reference)
xt_SOURCES = $(call test_sources,xt reference)
runtime_12_SOURCES = $(call test_sources,runtime)
runtime_12_DLLS = cudart64_12
runtime_12_FLAGS = -DCUDA_RELEASE=12090
legacy_DLLS = cufft64_80 cudart64_13
exports_FLAGS = -lversion

test_sources = $(patsubst %,tests/programs/%.c,$(1) test)
sources_of = $(addprefix $(srcdir)/,$(or $($(1)_SOURCES),$(call test_sources,$(1))))
dlls_of = $(or $($(1)_DLLS),cufft64 cudart64_13 nvcuda)

demo: $(addprefix lib/,cufft64.dll cudart64_13.dll nvcuda.dll) windows/demo.exe

tests: all $(patsubst %,windows/%.exe,$(PORTABLE) xt lifetime exports) windows/plugin.dll $(COMPARED:%=linux/%) \
       $(PORTABLE:%=sanitize/%) $(TWINS:%=sanitize/%.so) $(RECORDERS) native/fake_root.so

check: tests
	$(PYTHON) -B $(srcdir)/tests/run $(if $(CUDA_INCLUDE),--cuda-include '$(CUDA_INCLUDE)') . $(TESTS)
check-gpu: tests
	$(PYTHON) -B $(srcdir)/tests/run --gpu . $(TESTS)

native/%: gen/recorders/%.c $(srcdir)/tests/native/recorder.c gen/lists.mk
	$(call say,CC) $(CC) $(LANGUAGE) -I$(srcdir)/tests/native -DSONAME='"$*"' -fPIC -shared -Wl,-soname,$* \
	    $(filter %.c,$^) -o $@
native/fake_root.so: $(srcdir)/tests/native/fake_root.c
	$(call say,CC) $(CC) $(LANGUAGE) -fPIC -shared $< -o $@ -ldl

obj/%.a: gen/names/%.def
	$(call say,DLLTOOL) $(DLLTOOL) --temp-prefix obj/$* -d $< -l $@

obj/sanitize/%.o: $(srcdir)/%.c
	$(call say,CC) $(CC) $(DLL_CFLAGS) -O1 $(SANITIZE) -DPLATFORM_LINUX -c $< -o $@
obj/sanitize/gen/%.o: gen/%.c
	$(call say,CC) $(CC) $(DLL_CFLAGS) -O0 $(SANITIZE) -DPLATFORM_LINUX -c $< -o $@
$(foreach api,$(APIS),$(eval $($(api)_DLLS:%=sanitize/%.so): $(addprefix obj/sanitize/,$(call objects,$(api)))))
$(TWINS:%=sanitize/%.so): sanitize/%.so: gen/names/%.ld obj/sanitize/gen/names/%.o obj/sanitize/src/platform_linux.o
	$(call say,LINK) $(CC) $(SANITIZE) -shared -Wl,-soname,$*.so $^ -o $@ -ldl -lpthread

.SECONDEXPANSION:
import_libraries = $(patsubst %,obj/%.a,$(call dlls_of,$(1)))
twins_of = $(patsubst %,sanitize/%.so,$(call dlls_of,$(1)))

windows/%.exe: $$(call sources_of,$$*) $$(call import_libraries,$$*) $(PROGRAM_HEADERS)
	$(call say,MINGW) $(MINGW_CC) $(PROGRAM_CFLAGS) -D__USE_MINGW_ANSI_STDIO $(filter %.c %.a,$^) $($*_FLAGS) -o $@
windows/%.dll: $$(call sources_of,$$*) $$(call import_libraries,$$*) $(PROGRAM_HEADERS)
	$(call say,MINGW) $(MINGW_CC) $(PROGRAM_CFLAGS) -D__USE_MINGW_ANSI_STDIO -shared $(filter %.c %.a,$^) -o $@

$(PORTABLE:%=sanitize/%): sanitize/%: $$(call sources_of,$$*) $$(call twins_of,$$*) $(PROGRAM_HEADERS)
	$(call say,CC) $(CC) $(PROGRAM_CFLAGS) $(SANITIZE) $(filter %.c %.so,$^) $($*_FLAGS) -o $@ -lm -ldl -lpthread

# The recorders lend their sonames, so linking needs no toolkit.
linux/%: $$(call sources_of,$$*) native/libcufft.so.12 native/libcudart.so.13 native/libcuda.so.1 $(PROGRAM_HEADERS)
	$(call say,CC) $(CC) $(PROGRAM_CFLAGS) $(filter-out %.h %.mk,$^) -o $@ -lm -ldl -lpthread
