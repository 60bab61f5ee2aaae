nvcuda_EXTRAS = $(call sources,src/staging) $(call sources,src/graphics) $(call sources,src/api/watch)

$(nvcuda_DLLS:%=lib/%.dll): $(patsubst %,obj/%.o,$(call sources,src/win/graphics))

# This makes room for the version that win/version.c writes there.
obj/nvcuda.res: WRC += -DDLL_BUILD_TEXT='".00000"'
