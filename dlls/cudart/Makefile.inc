cudart_EXTRAS = $(call sources,src/staging)
