cudart_EXTRAS = $(call sources,src/staging) $(call sources,src/graphics) $(call sources,src/api/watch)

$(cudart_DLLS:%=lib/%.dll): $(patsubst %,obj/%.o,$(call sources,src/win/graphics))
