fresh_memory_DLLS = cudart64_13

tests: windows/fresh_memory.exe
