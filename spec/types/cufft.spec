import common

enum cufftResult
    CUFFT_SUCCESS = 0
    CUFFT_INVALID_PLAN = 1
    CUFFT_ALLOC_FAILED = 2
    CUFFT_INVALID_TYPE = 3
    CUFFT_INVALID_VALUE = 4
    CUFFT_INTERNAL_ERROR = 5
    CUFFT_EXEC_FAILED = 6
    CUFFT_SETUP_FAILED = 7
    CUFFT_INVALID_SIZE = 8
    CUFFT_UNALIGNED_DATA = 9
    CUFFT_INCOMPLETE_PARAMETER_LIST = 10
    CUFFT_INVALID_DEVICE = 11
    CUFFT_PARSE_ERROR = 12
    CUFFT_NO_WORKSPACE = 13
    CUFFT_NOT_IMPLEMENTED = 14
    CUFFT_LICENSE_ERROR = 15
    CUFFT_NOT_SUPPORTED = 16
    CUFFT_MISSING_DEPENDENCY = 17
    CUFFT_NVRTC_FAILURE = 18
    CUFFT_NVJITLINK_FAILURE = 19
    CUFFT_NVSHMEM_FAILURE = 20

typedef int cufftHandle
typedef float cufftReal
typedef double cufftDoubleReal
typedef cuComplex cufftComplex
typedef cuDoubleComplex cufftDoubleComplex

constants cufftSpecialHandle
    CUFFT_PLAN_NULL = -1

constants cufftDirection
    CUFFT_FORWARD = -1
    CUFFT_INVERSE = 1

enum cufftType
    CUFFT_C2C = 0x29
    CUFFT_R2C = 0x2a
    CUFFT_C2R = 0x2c
    CUFFT_Z2Z = 0x69
    CUFFT_D2Z = 0x6a
    CUFFT_Z2D = 0x6c

enum cufftCompatibility
    CUFFT_COMPATIBILITY_NATIVE = 0
    CUFFT_COMPATIBILITY_FFTW_PADDING = 1
    CUFFT_COMPATIBILITY_FFTW_ASYMMETRIC = 2
    CUFFT_COMPATIBILITY_FFTW_ALL = 3

enum cufftProperty
    NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1
    NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2
    NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY = 3
    NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA = 4

# cufftXt

struct cudaXtDesc
    int version
    int nGPUs
    int GPUs[64]
    void *data[64]
    size_t size[64]
    void *cudaXtState

enum libFormat
    LIB_FORMAT_CUFFT = 0
    LIB_FORMAT_UNDEFINED = 1

enum cufftXtSubFormat
    CUFFT_XT_FORMAT_INPUT = 0
    CUFFT_XT_FORMAT_OUTPUT = 1
    CUFFT_XT_FORMAT_INPLACE = 2
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3
    CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4
    CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 5
    CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 6

struct cudaLibXtDesc
    int version
    cudaXtDesc *descriptor
    libFormat library
    int subFormat:cufftXtSubFormat
    void *libDescriptor

struct cufftBox3d
    size_t lower[3]
    size_t upper[3]
    size_t strides[3]

enum cufftXtCopyType
    CUFFT_COPY_HOST_TO_DEVICE = 0
    CUFFT_COPY_DEVICE_TO_HOST = 1
    CUFFT_COPY_DEVICE_TO_DEVICE = 2

enum cufftXtQueryType
    CUFFT_QUERY_1D_FACTORS = 0

enum cufftXtWorkAreaPolicy
    CUFFT_WORKAREA_MINIMAL = 0
    CUFFT_WORKAREA_USER = 1
    CUFFT_WORKAREA_PERFORMANCE = 2

enum cufftXtCallbackType
    CUFFT_CB_LD_COMPLEX = 0
    CUFFT_CB_LD_COMPLEX_DOUBLE = 1
    CUFFT_CB_LD_REAL = 2
    CUFFT_CB_LD_REAL_DOUBLE = 3
    CUFFT_CB_ST_COMPLEX = 4
    CUFFT_CB_ST_COMPLEX_DOUBLE = 5
    CUFFT_CB_ST_REAL = 6
    CUFFT_CB_ST_REAL_DOUBLE = 7

# The device API

typedef int cufftDescriptionHandle
typedef int cufftDeviceHandle
typedef int cufftDeviceFunctionHandle

enum cufftDescriptionTrait
    CUFFT_DESC_TRAIT_SIZE = 0
    CUFFT_DESC_TRAIT_DIRECTION = 1
    CUFFT_DESC_TRAIT_PRECISION = 2
    CUFFT_DESC_TRAIT_TYPE = 3
    CUFFT_DESC_TRAIT_SM = 4
    CUFFT_DESC_TRAIT_ELEMENTS_PER_THREAD = 5
    CUFFT_DESC_TRAIT_TRANSPOSITION = 6

enum cufftDeviceFunctionTrait
    CUFFT_DEVICE_FUNC_TRAIT_ELEMENTS_PER_THREAD = 0
    CUFFT_DEVICE_FUNC_TRAIT_STORAGE_SIZE = 1
    CUFFT_DEVICE_FUNC_TRAIT_SHARED_MEMORY_PER_FFT = 2
    CUFFT_DEVICE_FUNC_TRAIT_THREADS_PER_FFT = 3
    CUFFT_DEVICE_FUNC_TRAIT_SUGGESTED_FFTS_PER_BLOCK = 4
    CUFFT_DEVICE_FUNC_TRAIT_TRANSPOSITION = 5

enum cufftDeviceCodeContainer
    CUFFT_DEVICE_LTOIR = 0
    CUFFT_DEVICE_FATBIN = 1
