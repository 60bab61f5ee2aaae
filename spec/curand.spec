# cuRAND's host API. docs/spec.md gives the syntax.

title cuRAND
header curand.h
toolkit curand.h
status curandStatus_t
unsupported CURAND_STATUS_ARCH_MISMATCH
unavailable CURAND_STATUS_INITIALIZATION_FAILED
exhausted CURAND_STATUS_ALLOCATION_FAILED
invalid CURAND_STATUS_OUT_OF_RANGE
explain CURAND_STATUS_INITIALIZATION_FAILED CURAND_STATUS_ALLOCATION_FAILED CURAND_STATUS_LAUNCH_FAILURE
probe curandGetVersion

library -since=10.1 libcurand.so.10

wheel 11.8 nvidia-curand-cu11==10.3.0.86 58 101 libcurand.so.10
wheel 12.9 nvidia-curand-cu12==10.3.10.19 68 167 libcurand.so.10
wheel 13.0 nvidia-curand==10.4.0.35 60 133 libcurand.so.10
wheel -needs=nvidia-cuda-runtime 13.5 nvidia-curand==10.4.5.76 77 105 libcurand.so.10

dll -since=6.5 -until=6.5 curand64_65 6.5.0
dll -since=7.0 -until=7.0 curand64_70 7.0.0
dll -since=7.5 -until=7.5 curand64_75 7.5.0
dll -since=8.0 -until=8.0 curand64_80 8.0.0
dll -since=9.0 -until=9.0 curand64_90 9.0.0
dll -since=9.1 -until=9.1 curand64_91 9.1.0
dll -since=9.2 -until=9.2 curand64_92 9.2.0
dll -since=10.0 -until=10.0 curand64_100 10.0.0
dll -since=10.1 curand64_10 10.4.5

@ extern -since=8.0 -until=12.9 NvOptimusEnablementCuda

# Generators

@ stdcall -blocks -does=allocate curandCreateGenerator(out curandGenerator_t *generator, curandRngType_t rng_type)
@ stdcall -blocks curandCreateGeneratorHost(out curandGenerator_t *generator, curandRngType_t rng_type)
@ stdcall -blocks curandDestroyGenerator(curandGenerator_t generator)
@ stdcall -does=version curandGetVersion(out int *version)
@ stdcall -does=version curandGetProperty(libraryPropertyType type, out int *value)
@ stdcall curandSetStream(curandGenerator_t generator, cudaStream_t stream)
@ stdcall curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed)
@ stdcall curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)
@ stdcall curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t order)
@ stdcall curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned int num_dimensions)

# Numbers

@ stdcall -blocks -does=allocate curandGenerate(curandGenerator_t generator, unsigned int *outputPtr, size_t num)
@ stdcall -blocks -does=allocate curandGenerateLongLong(curandGenerator_t generator, unsigned long long *outputPtr,
    size_t num)
@ stdcall -blocks -does=allocate curandGenerateUniform(curandGenerator_t generator, float *outputPtr, size_t num)
@ stdcall -blocks -does=allocate curandGenerateUniformDouble(curandGenerator_t generator, double *outputPtr, size_t num)
@ stdcall -blocks -does=allocate curandGenerateNormal(curandGenerator_t generator, float *outputPtr, size_t n,
    float mean, float stddev)
@ stdcall -blocks -does=allocate curandGenerateNormalDouble(curandGenerator_t generator, double *outputPtr, size_t n,
    double mean, double stddev)
@ stdcall -blocks -does=allocate curandGenerateLogNormal(curandGenerator_t generator, float *outputPtr, size_t n,
    float mean, float stddev)
@ stdcall -blocks -does=allocate curandGenerateLogNormalDouble(curandGenerator_t generator, double *outputPtr, size_t n,
    double mean, double stddev)
@ stdcall -blocks curandCreatePoissonDistribution(double lambda,
    out curandDiscreteDistribution_t *discrete_distribution)
@ stdcall -blocks curandDestroyDistribution(curandDiscreteDistribution_t discrete_distribution)
@ stdcall -blocks -does=allocate curandGeneratePoisson(curandGenerator_t generator, unsigned int *outputPtr, size_t n,
    double lambda)
@ stdcall -blocks -does=allocate curandGeneratePoissonMethod(curandGenerator_t generator, unsigned int *outputPtr,
    size_t n, double lambda, curandMethod_t method)
@ stdcall -blocks -does=allocate curandGenerateSeeds(curandGenerator_t generator)
@ stdcall curandGetDirectionVectors32(out curandDirectionVectors32_t **vectors, curandDirectionVectorSet_t set)
@ stdcall curandGetScrambleConstants32(out unsigned int **constants)
@ stdcall curandGetDirectionVectors64(out curandDirectionVectors64_t **vectors, curandDirectionVectorSet_t set)
@ stdcall curandGetScrambleConstants64(out unsigned long long **constants)
