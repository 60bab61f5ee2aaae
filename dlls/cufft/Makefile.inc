cufft_EXTRAS = $(call sources,src/fft) $(filter-out %/calls %/kernels,$(call sources,src/api/watch))
