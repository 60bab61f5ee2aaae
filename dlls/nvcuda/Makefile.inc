nvcuda_EXTRAS = $(call sources,src/staging)
