fresh_memory_DLLS = cudart64_13
$(foreach program,array_copies freed_memory,$(eval $(program)_DLLS = cudart64_13 nvcuda))

tests: windows/fresh_memory.exe windows/array_copies.exe windows/freed_memory.exe
