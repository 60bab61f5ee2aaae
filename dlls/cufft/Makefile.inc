cufft_EXTRAS = $(call sources,src/fft)
