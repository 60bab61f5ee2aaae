# The first of these need a display.

DESKTOP = adapters direct3d opengl ocean frames

ocean_SOURCES = examples/ocean.c
frames_SOURCES = tests/bench/frames.c tests/programs/test.c
$(foreach program,$(DESKTOP),$(eval $(program)_FLAGS = -ld3d11 -ld3d10 -ld3d9 -ldxgi -ld3dcompiler -lopengl32 -lgdi32))

tests: $(DESKTOP:%=windows/%.exe)
examples: windows/ocean.exe

inspecting_SOURCES = tests/programs/inspecting.c
inspecting_FLAGS = -lversion

tests: windows/inspecting.exe windows/reserving.exe native/two_gpus.so native/kernel_module.so

$(addprefix sanitize/,cudart64_12.so cudart64_13.so nvcuda.so): obj/sanitize/tests/native/no_graphics.o
$(THREAD_TWINS): obj/sanitize_threads/tests/native/no_graphics.o
