cufft_EXTRAS = $(call sources,src/fft) $(call sources,src/api/watch)
