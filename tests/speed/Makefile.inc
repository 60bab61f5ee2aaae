$(foreach program,fresh_memory freed_results,$(eval $(program)_DLLS = cudart64_13))
$(foreach program,array_copies freed_memory,$(eval $(program)_DLLS = cudart64_13 nvcuda))

tests: windows/fresh_memory.exe windows/array_copies.exe windows/freed_memory.exe windows/freed_results.exe \
       native/failing_mremap.so
