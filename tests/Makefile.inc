# The examples, the tests and the benchmarks. Each program is built up to four ways:
#
#   windows/           for Wine, on our DLLs
#   sanitize/          for Linux, on twins of our DLLs, under ASan and UBSan
#   sanitize_threads/  the same under TSan
#   linux/             for Linux, on NVIDIA's libraries, to compare with
#
# real/ holds what tests/real/fetch downloads, and programs that are linked with NVIDIA's Windows libraries.
# A folder of tests may add to the lists below, in a Makefile.inc of its own.

.PHONY: demo examples tests real linked check check-gpu check-real bench

MINGW = $(or $(MINGW_CC),$(error Windows programs need mingw-w64; install it, and run configure again))
# A sanitizer's report needs only the line numbers, and the rest of the debugging information takes long to make.
SANITIZE = -fsanitize=address,undefined -fno-sanitize-recover=all -g1
PROGRAM_CFLAGS = -std=gnu11 $(WARNINGS) -O2 -g -Igen/include
# windows.h brings in all of x86's intrinsics, which take longer than the rest of a program. These guards keep them out.
WINDOWS_CFLAGS = $(PROGRAM_CFLAGS) -D__USE_MINGW_ANSI_STDIO -D_X86INTRIN_H_INCLUDED -D__X86INTRIN_H
PROGRAM_HEADERS = gen/lists.mk $(wildcard $(srcdir)/tests/*/*.h $(srcdir)/examples/*.h)

COMPARED = bench demo numerics results runtime driver xt fftw siblings
EXAMPLES = demo imaging binding tasks householder $(if $(MPICC),distributed) $(if $(OPENCL_INCLUDE),opencl)
SANITIZED = sequence misuse races bad_data wasteful demo numerics results runtime driver fftw call threads legacy replan runtime_12 graphs resources random_copies large_fftw
THREAD_TWINS = $(addprefix sanitize_threads/,cudart64_13.so nvcuda.so)
TWINS = cufft64 cufft64_10 cufft64_12 cufft64_80 cufftw64 cudart64_12 cudart64_13 nvcuda
LAUNCHERS = $(cudart_DLLS:cudart64_%=launch_%)
SAMPLERS = $(filter-out %_12 %_13,$(cudart_DLLS:cudart64_%=textures_%))
DEVICE_CODE = $(if $(NVCC),$(addprefix windows/,kernels.fatbin kernels.ptx twiddle.ptx load_callback.fatbin))
RECORDED = $(filter-out msmpi,$(APIS))
RECORDERS = $(foreach api,$(RECORDED),$($(api)_LIBRARIES:%=native/%))

# What a program is made of, where that is not just its own file, on cufft64.dll, cudart64_13.dll and nvcuda.dll.
$(foreach example,$(EXAMPLES),$(eval $(example)_SOURCES = examples/$(example).c))
householder_DLLS = cublas64_13 cudart64_13
opencl_DLLS = opencl cufft64 cudart64_13
opencl_FLAGS = -Iobj/opencl
soak_SOURCES = $(call test_sources,soak problem reference)
bench_SOURCES = tests/bench/bench.c tests/bench/transforms.c tests/programs/test.c
bench_DLLS = cufft64_12 cudart64_13 nvcuda cusparse64_12
numerics_SOURCES = $(call test_sources,numerics problem reference)
bad_data_SOURCES = $(call test_sources,bad_data problem reference)
xt_SOURCES = $(call test_sources,xt reference)
runtime_12_SOURCES = $(call test_sources,runtime)
runtime_12_DLLS = cudart64_12
runtime_12_FLAGS = -DCUDA_RELEASE=12090
legacy_DLLS = cufft64_80 cudart64_13
arguments_FLAGS = -municode
vendor_SOURCES = tests/programs/vendor.c
$(foreach way,import delay by_hand,$(eval loading_$(way)_SOURCES = $$(call test_sources,loading)))
loading_import_DLLS = cufft64_11 cudart64_13
loading_delay_DLLS = cufft64_11.delayed cudart64_13
loading_delay_FLAGS = -DDELAYED
loading_by_hand_FLAGS = -DBY_HAND
searching_SOURCES = tests/programs/searching.c
waiting_SOURCES = tests/programs/waiting.c
capturing_SOURCES = tests/programs/capturing.c
$(foreach program,behaviour behaviour_gui,$(eval $(program)_SOURCES = tests/programs/behaviour.c))
behaviour_gui_FLAGS = -mwindows
cached_DLLS = cufft64 cudart64_13 nvml
kept_memory_DLLS = cufft64 cufftw64 cudart64_13 nvcuda
exports_FLAGS = -lversion
fftw_SOURCES = $(call test_sources,fftw problem reference)
$(foreach program,fftw large_fftw,$(eval $(program)_DLLS = cufftw64))
siblings_DLLS = cudart64_13 curand64_10 cublas64_13
textures_static_SOURCES = $(textures_110_SOURCES)
textures_static_DLLS = runtime
textures_static_FLAGS = $(textures_110_FLAGS)
replan_DLLS = cudart64_13
$(foreach program,random_copies copy_hazards,$(eval $(program)_DLLS = cudart64_13 nvcuda))
habits_DLLS = cudart64_13
old_algebra_DLLS = cudart64_102 cublas64_10 cublasLt64_10 cusolver64_10 cusparse64_10
old_algebra_FLAGS = -DCUDA_RELEASE=10020
define for_runtime
$(1)_$(2)_SOURCES = $$(call test_sources,$(1) $(3))
$(1)_$(2)_DLLS = cudart64_$(2)
$(1)_$(2)_FLAGS = -DCUDA_RELEASE=$(cudart64_$(2)_RELEASE)
endef
$(foreach suffix,$(cudart_DLLS:cudart64_%=%),$(eval $(call for_runtime,launch,$(suffix))) \
                                             $(eval $(call for_runtime,textures,$(suffix),texture_kernels)))

test_sources = $(patsubst %,tests/programs/%.c,$(1) test)
sources_of = $(addprefix $(srcdir)/,$(or $($(1)_SOURCES),$(call test_sources,$(1))))
dlls_of = $(or $($(1)_DLLS),cufft64 cudart64_13 nvcuda)

include $(wildcard $(srcdir)/tests/*/Makefile.inc)

demo: $(addprefix lib/,cufft64.dll cudart64_13.dll nvcuda.dll) windows/demo.exe
examples: all $(EXAMPLES:%=windows/%.exe) $(DEVICE_CODE)

WINDOWS = $(sort $(COMPARED) $(SANITIZED) $(EXAMPLES) $(WITH_MPI)) $(LAUNCHERS) $(SAMPLERS) textures_static old_algebra lifetime exports callbacks modules arguments cached \
          loading_import loading_delay loading_by_hand soak hosting habits searching waiting copy_hazards \
          behaviour behaviour_gui capturing kept_memory
tests: all $(WINDOWS:%=windows/%.exe) windows/plugin.dll windows/habits.dll windows/vendor.dll $(DEVICE_CODE) $(COMPARED:%=linux/%) $(WITH_MPI:%=linux/%) \
       $(SANITIZED:%=sanitize/%) $(TWINS:%=sanitize/%.so) $(RECORDERS) native/fake_root.so native/faults.so native/slow_fftw.so native/queues.so native/hungry.so \
       native/slow_gpu.so native/processors.so native/nvml.so native/unix_side.so native/locking.so native/replies.so sanitize_threads/random_copies sanitize/wine-cufft sanitize/find_runtime windows/searching.exe.so

check: tests real
	$(PYTHON) -B $(srcdir)/tests/run $(if $(CUDA_INCLUDE),--cuda-include '$(CUDA_INCLUDE)') . $(TESTS)
check-gpu: tests real
	$(PYTHON) -B $(srcdir)/tests/run --gpu . $(TESTS)
check-real: REAL = --all
check-real: tests real
	$(PYTHON) -B $(srcdir)/tests/run . _real test_exports
bench: all real windows/hosting.exe windows/arguments.exe windows/call.exe windows/bench.exe linux/bench $(WITH_MPI:%=windows/%.exe) $(WITH_MPI:%=linux/%)
	$(PYTHON) -B $(srcdir)/tests/bench/run --output bench . $(SUITES)

native/%: gen/recorders/%.c $(addprefix $(srcdir)/tests/native/,recorder.c firing.c recorder.h) gen/lists.mk
	$(call say,CC) $(CC) $(LANGUAGE) -I$(srcdir)/tests/native -DSONAME='"$*"' -fPIC -shared -Wl,-soname,$* \
	    $(filter %.c,$^) -o $@
native/slow_gpu.so: $(wildcard $(srcdir)/tests/native/slow_gpu/*) gen/lists.mk
	$(call say,CC) $(CC) $(LANGUAGE) -O1 -g -fPIC -shared -Wl,-Bsymbolic $(filter %.c,$^) -o $@ -lpthread
native/%.so: $(srcdir)/tests/native/%.c
	$(call say,CC) $(CC) $(LANGUAGE) -fPIC -shared $($*_FLAGS) $< -o $@ -ldl

# PTX for the oldest GPU that today's toolkits support runs on all later ones.
windows/kernels.%: $(srcdir)/tests/programs/kernels.cu
	$(call say,NVCC) $(NVCC) -$* -arch=compute_75 $< -o $@
windows/twiddle.ptx: $(srcdir)/examples/twiddle.cu
	$(call say,NVCC) $(NVCC) -ptx -arch=compute_75 $< -o $@
windows/load_callback.fatbin: $(srcdir)/tests/programs/load_callback.cu
	$(call say,NVCC) $(NVCC) -dc -fatbin -gencode arch=compute_75,code=lto_75 $< -o $@

obj/%.a: gen/names/%.def
	$(call say,DLLTOOL) $(DLLTOOL) --temp-prefix obj/$* -d $< -l $@

# mingw-w64 gets the system's OpenCL headers and none beside them, and an import library of what the example calls.
obj/opencl.a: $(srcdir)/examples/opencl.c
	$(call say,DLLTOOL) mkdir -p obj/opencl && ln -sfn $(OPENCL_INCLUDE) obj/opencl/CL \
	    && { echo EXPORTS; grep -o '\<cl[A-Z][A-Za-z]*' $< | sort -u; } >obj/opencl.def \
	    && $(DLLTOOL) --temp-prefix obj/opencl -D opencl.dll -d obj/opencl.def -l $@
# Under this name, NVIDIA's DLL is a module like any other that has linked the runtime statically.
obj/runtime.a: gen/names/cudart64_110.def
	$(call say,DLLTOOL) $(DLLTOOL) --temp-prefix obj/runtime -D runtime.dll -d $< -l $@
obj/%.delayed.a: gen/names/%.def
	$(call say,DLLTOOL) $(DLLTOOL) --temp-prefix obj/$*.delayed -d $< -y $@

obj/sanitize/%.o: $(srcdir)/%.c config.status
	$(call say,CC) $(CC) $(DLL_CFLAGS) -O1 $(SANITIZE) -DPLATFORM_LINUX -c $< -o $@
obj/sanitize/gen/%.o: gen/%.c
	$(call say,CC) $(CC) $(DLL_CFLAGS) -O0 $(SANITIZE) -DPLATFORM_LINUX -c $< -o $@
$(foreach api,$(APIS),$(eval $($(api)_DLLS:%=sanitize/%.so): $(addprefix obj/sanitize/,$(call objects,$(api)))))
$(TWINS:%=sanitize/%.so): sanitize/%.so: gen/names/%.ld obj/sanitize/gen/names/%.o obj/sanitize/src/win/platform_linux.o
	$(call say,LINK) $(CC) $(SANITIZE) -shared -Wl,-soname,$*.so $^ -o $@ -ldl -lpthread

obj/sanitize_threads/%.o: $(srcdir)/%.c config.status
	$(call say,CC) $(CC) $(DLL_CFLAGS) -O1 -g1 -fsanitize=thread -DPLATFORM_LINUX -c $< -o $@
obj/sanitize_threads/gen/%.o: gen/%.c
	$(call say,CC) $(CC) $(DLL_CFLAGS) -O0 -g0 -DPLATFORM_LINUX -c $< -o $@
sanitize_threads/cudart64_13.so: $(addprefix obj/sanitize_threads/,$(call objects,cudart))
sanitize_threads/nvcuda.so: $(addprefix obj/sanitize_threads/,$(call objects,nvcuda))
$(THREAD_TWINS): sanitize_threads/%.so: gen/names/%.ld $(addprefix obj/sanitize_threads/,gen/names/%.o src/win/platform_linux.o)
	$(call say,LINK) $(CC) -fsanitize=thread -shared -Wl,-soname,$*.so $^ -o $@ -ldl -lpthread
sanitize_threads/random_copies: $(call sources_of,random_copies) $(THREAD_TWINS) $(PROGRAM_HEADERS)
	$(call say,CC) $(CC) $(PROGRAM_CFLAGS) -fsanitize=thread $(filter %.c %.so,$^) -o $@ -ldl -lpthread

sanitize/wine-cufft: $(addprefix obj/sanitize/,$(COMMAND_OBJECTS))
	$(call say,LINK) $(CC) $(SANITIZE) $^ -o $@ $(COMMAND_LIBS)

sanitize/find_runtime: $(addprefix $(srcdir)/tests/,native/find_runtime.c programs/test.c) \
                       $(patsubst %,obj/sanitize/%.o,$(call sources,src/pe) src/core/text)
	$(call say,CC) $(CC) $(LANGUAGE) -O1 -g $(SANITIZE) $^ -o $@ -ldl -lpthread

windows/searching.exe.so: $(srcdir)/tests/programs/searching.c
	$(call say,WINEGCC) $(WINEGCC) $< -o obj/$(@F) && mv obj/$(@F) $@

# Reading windows.h takes most of a program's time, so this is compiled once for all.
obj/windows/test.o: $(srcdir)/tests/programs/test.c $(PROGRAM_HEADERS)
	$(call say,MINGW) $(MINGW) $(WINDOWS_CFLAGS) -c $< -o $@
windows_parts = $(patsubst %/tests/programs/test.c,obj/windows/test.o,$(call sources_of,$(1)))

.SECONDEXPANSION:
import_libraries = $(patsubst %,obj/%.a,$(call dlls_of,$(1)))
twins_of = $(patsubst %,sanitize/%.so,$(call dlls_of,$(1)))

windows/%.exe: $$(call windows_parts,$$*) $$(call import_libraries,$$*) $(PROGRAM_HEADERS)
	$(call say,MINGW) $(MINGW) $(WINDOWS_CFLAGS) $(filter %.c %.o %.a,$^) $($*_FLAGS) -o $@
windows/%.dll: $$(call windows_parts,$$*) $$(call import_libraries,$$*) $(PROGRAM_HEADERS)
	$(call say,MINGW) $(MINGW) $(WINDOWS_CFLAGS) -shared $(filter %.c %.o %.a,$^) -o $@

$(SANITIZED:%=sanitize/%): sanitize/%: $$(call sources_of,$$*) $$(call twins_of,$$*) $(PROGRAM_HEADERS)
	$(call say,CC) $(CC) $(PROGRAM_CFLAGS) $(SANITIZE) -rdynamic $(filter %.c %.so,$^) $($*_FLAGS) -o $@ -lm -ldl -lpthread

# The recorders lend their sonames, so linking needs no toolkit.
NEWEST_RECORDERS = $(foreach api,$(RECORDED),native/$(firstword $($(api)_LIBRARIES)))
linux/%: $$(call sources_of,$$*) $(NEWEST_RECORDERS) $(PROGRAM_HEADERS)
	$(call say,CC) $(if $(filter $*,$(WITH_MPI)),$(MPICC),$(CC)) $(PROGRAM_CFLAGS) -Wl,--as-needed $(filter-out %.h %.mk,$^) -o $@ -lm -ldl -lpthread
