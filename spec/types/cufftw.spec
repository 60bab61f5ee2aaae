typedef void *fftw_plan
typedef void *fftwf_plan
opaque fftw_complex
opaque fftwf_complex

constants fftw_sign
    FFTW_FORWARD = -1
    FFTW_BACKWARD = 1

# These are not FFTW's values, nor all single bits.
constants fftw_flags
    FFTW_ESTIMATE = 0x01
    FFTW_MEASURE = 0x02
    FFTW_PATIENT = 0x03
    FFTW_EXHAUSTIVE = 0x04
    FFTW_WISDOM_ONLY = 0x05
    FFTW_DESTROY_INPUT = 0x08
    FFTW_PRESERVE_INPUT = 0x0c
    FFTW_UNALIGNED = 0x10

struct fftw_iodim
    int n
    int is
    int os

struct fftw_iodim64
    int64_t n
    int64_t is
    int64_t os

typedef fftw_iodim fftwf_iodim
typedef fftw_iodim64 fftwf_iodim64
