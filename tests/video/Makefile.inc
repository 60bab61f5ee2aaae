# The video codecs. native/video/ holds a driver that pretends to decode and encode.

COMPARED += codecs
SANITIZED += decoding encoding
TWINS += nvcuvid nvEncodeAPI64
codecs_DLLS = nvcuda nvcuvid nvEncodeAPI64
decoding_DLLS = nvcuvid
encoding_DLLS = nvEncodeAPI64

PRETENDERS = $(addprefix native/video/,libcuda.so.1 libnvcuvid.so.1 libnvidia-encode.so.1)
tests: $(PRETENDERS)

native/video/libcuda.so.1: $(srcdir)/tests/native/video/driver.c gen/recorders/libcuda.so.1.c
native/video/libnvcuvid.so.1: $(addprefix $(srcdir)/tests/native/video/,decoder.c source.c)
native/video/libnvidia-encode.so.1: $(srcdir)/tests/native/video/encoder.c
$(PRETENDERS): $(srcdir)/tests/native/video/receipt.h gen/lists.mk
	$(call say,CC) $(CC) $(LANGUAGE) -I$(srcdir)/tests/native -fPIC -shared -Wl,-Bsymbolic,-soname,$(@F) \
	    $(filter %.c,$^) -o $@ -lpthread

sanitize/nvcuvid.so sanitize/nvEncodeAPI64.so: obj/sanitize/tests/native/video/without_wine.o
