cufftw_EXTRAS = src/fft/fftw src/fft/shape $(call sources,src/staging)
