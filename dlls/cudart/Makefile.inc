cudart_EXTRAS = $(call sources,src/staging) $(call sources,src/graphics)

$(cudart_DLLS:%=lib/%.dll): $(patsubst %,obj/%.o,$(call sources,src/win/graphics))
