# cuFFTW, cuFFT behind FFTW's interface. docs/spec.md gives the syntax.

title cuFFTW
header cufftw.h
toolkit cufftw.h

library -since=10.1 -until=11.8 libcufftw.so.10
library -since=12.0 -until=12.9 libcufftw.so.11
library -since=13.0 libcufftw.so.12

dll cufftw64 12.5.0
dll -since=5.5 -until=5.5 cufftw64_55 5.5.0
dll -since=6.0 -until=6.0 cufftw64_60 6.0.0
dll -since=6.5 -until=6.5 cufftw64_65 6.5.0
dll -since=7.0 -until=7.0 cufftw64_70 7.0.0
dll -since=7.5 -until=7.5 cufftw64_75 7.5.0
dll -since=8.0 -until=8.0 cufftw64_80 8.0.0
dll -since=9.0 -until=9.0 cufftw64_90 9.0.0
dll -since=9.1 -until=9.1 cufftw64_91 9.1.0
dll -since=9.2 -until=9.2 cufftw64_92 9.2.0
dll -since=10.0 -until=10.0 cufftw64_100 10.0.0
dll -since=10.1 -until=11.8 cufftw64_10 10.9.0
dll -since=12.0 -until=12.9 cufftw64_11 11.4.1
dll -since=13.0 cufftw64_12 12.5.0

@ extern -since=8.0 -until=12.1 NvOptimusEnablementCuda

# Double precision

@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_1d(int n, fftw_complex *in, fftw_complex *out, int sign:fftw_sign,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_2d(int n0, int n1, fftw_complex *in, fftw_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_3d(int n0, int n1, int n2, fftw_complex *in, fftw_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft(int rank, const int n[rank<=3], fftw_complex *in, fftw_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_many_dft(int rank, const int n[rank<=3], int batch, fftw_complex *in,
    const int inembed[rank<=3], int istride, int idist, fftw_complex *out, const int onembed[rank<=3], int ostride,
    int odist, int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_guru_dft(int rank, const fftw_iodim dims[rank<=3], int batch_rank,
    const fftw_iodim batch_dims[batch_rank], fftw_complex *in, fftw_complex *out, int sign:fftw_sign,
    unsigned int flags:fftw_flags) wrap
@ stdcall -since=10.0 -blocks -cpu fftw_plan fftw_plan_guru64_dft(int rank, const fftw_iodim64 dims[rank<=3],
    int batch_rank, const fftw_iodim64 batch_dims[batch_rank], fftw_complex *in, fftw_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_r2c_1d(int n, double *in, fftw_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_r2c_2d(int n0, int n1, double *in, fftw_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_r2c_3d(int n0, int n1, int n2, double *in, fftw_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_r2c(int rank, const int n[rank<=3], double *in, fftw_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_many_dft_r2c(int rank, const int n[rank<=3], int batch, double *in,
    const int inembed[rank<=3], int istride, int idist, fftw_complex *out, const int onembed[rank<=3], int ostride,
    int odist, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_guru_dft_r2c(int rank, const fftw_iodim dims[rank<=3], int batch_rank,
    const fftw_iodim batch_dims[batch_rank], double *in, fftw_complex *out, unsigned int flags:fftw_flags) wrap
@ stdcall -since=10.0 -blocks -cpu fftw_plan fftw_plan_guru64_dft_r2c(int rank, const fftw_iodim64 dims[rank<=3],
    int batch_rank, const fftw_iodim64 batch_dims[batch_rank], double *in, fftw_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_c2r_1d(int n, fftw_complex *in, double *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_c2r_2d(int n0, int n1, fftw_complex *in, double *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_c2r_3d(int n0, int n1, int n2, fftw_complex *in, double *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_dft_c2r(int rank, const int n[rank<=3], fftw_complex *in, double *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_many_dft_c2r(int rank, const int n[rank<=3], int batch, fftw_complex *in,
    const int inembed[rank<=3], int istride, int idist, double *out, const int onembed[rank<=3], int ostride,
    int odist, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftw_plan fftw_plan_guru_dft_c2r(int rank, const fftw_iodim dims[rank<=3], int batch_rank,
    const fftw_iodim batch_dims[batch_rank], fftw_complex *in, double *out, unsigned int flags:fftw_flags) wrap
@ stdcall -since=10.0 -blocks -cpu fftw_plan fftw_plan_guru64_dft_c2r(int rank, const fftw_iodim64 dims[rank<=3],
    int batch_rank, const fftw_iodim64 batch_dims[batch_rank], fftw_complex *in, double *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu void fftw_execute(fftw_plan plan) wrap
@ stdcall -blocks -cpu void fftw_execute_dft(fftw_plan plan, fftw_complex *idata, fftw_complex *odata) wrap
@ stdcall -blocks -cpu void fftw_execute_dft_r2c(fftw_plan plan, double *idata, fftw_complex *odata) wrap
@ stdcall -blocks -cpu void fftw_execute_dft_c2r(fftw_plan plan, fftw_complex *idata, double *odata) wrap
@ stdcall -blocks -cpu void fftw_destroy_plan(fftw_plan plan) wrap
@ stdcall -cpu void *fftw_malloc(size_t n)
@ stdcall -cpu void fftw_free(void *pointer)
@ stdcall -cpu void fftw_cleanup()
@ stdcall -cpu void fftw_set_timelimit(double seconds)
@ stdcall -cpu double fftw_cost(fftw_plan plan)
@ stdcall -cpu void fftw_flops(fftw_plan plan, out double *add, out double *mul, out double *fma)
@ stdcall -cpu void fftw_print_plan(fftw_plan plan)
@ stdcall -undeclared void fftw_export_wisdom_to_file(void *file) wrap
@ stdcall -undeclared int fftw_import_wisdom_from_file(void *file) wrap

# Single precision

@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_1d(int n, fftwf_complex *in, fftwf_complex *out, int sign:fftw_sign,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_2d(int n0, int n1, fftwf_complex *in, fftwf_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_3d(int n0, int n1, int n2, fftwf_complex *in, fftwf_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft(int rank, const int n[rank<=3], fftwf_complex *in,
    fftwf_complex *out, int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_many_dft(int rank, const int n[rank<=3], int batch, fftwf_complex *in,
    const int inembed[rank<=3], int istride, int idist, fftwf_complex *out, const int onembed[rank<=3], int ostride,
    int odist, int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_guru_dft(int rank, const fftwf_iodim dims[rank<=3], int batch_rank,
    const fftwf_iodim batch_dims[batch_rank], fftwf_complex *in, fftwf_complex *out, int sign:fftw_sign,
    unsigned int flags:fftw_flags) wrap
@ stdcall -since=10.0 -blocks -cpu fftwf_plan fftwf_plan_guru64_dft(int rank, const fftwf_iodim64 dims[rank<=3],
    int batch_rank, const fftwf_iodim64 batch_dims[batch_rank], fftwf_complex *in, fftwf_complex *out,
    int sign:fftw_sign, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_r2c_1d(int n, float *in, fftwf_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_r2c_2d(int n0, int n1, float *in, fftwf_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_r2c_3d(int n0, int n1, int n2, float *in, fftwf_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_r2c(int rank, const int n[rank<=3], float *in, fftwf_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_many_dft_r2c(int rank, const int n[rank<=3], int batch, float *in,
    const int inembed[rank<=3], int istride, int idist, fftwf_complex *out, const int onembed[rank<=3], int ostride,
    int odist, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_guru_dft_r2c(int rank, const fftwf_iodim dims[rank<=3], int batch_rank,
    const fftwf_iodim batch_dims[batch_rank], float *in, fftwf_complex *out, unsigned int flags:fftw_flags) wrap
@ stdcall -since=10.0 -blocks -cpu fftwf_plan fftwf_plan_guru64_dft_r2c(int rank, const fftwf_iodim64 dims[rank<=3],
    int batch_rank, const fftwf_iodim64 batch_dims[batch_rank], float *in, fftwf_complex *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_c2r_1d(int n, fftwf_complex *in, float *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_c2r_2d(int n0, int n1, fftwf_complex *in, float *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_c2r_3d(int n0, int n1, int n2, fftwf_complex *in, float *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_dft_c2r(int rank, const int n[rank<=3], fftwf_complex *in, float *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_many_dft_c2r(int rank, const int n[rank<=3], int batch,
    fftwf_complex *in, const int inembed[rank<=3], int istride, int idist, float *out, const int onembed[rank<=3],
    int ostride, int odist, unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu fftwf_plan fftwf_plan_guru_dft_c2r(int rank, const fftwf_iodim dims[rank<=3], int batch_rank,
    const fftwf_iodim batch_dims[batch_rank], fftwf_complex *in, float *out, unsigned int flags:fftw_flags) wrap
@ stdcall -since=10.0 -blocks -cpu fftwf_plan fftwf_plan_guru64_dft_c2r(int rank, const fftwf_iodim64 dims[rank<=3],
    int batch_rank, const fftwf_iodim64 batch_dims[batch_rank], fftwf_complex *in, float *out,
    unsigned int flags:fftw_flags) wrap
@ stdcall -blocks -cpu void fftwf_execute(fftwf_plan plan) wrap
@ stdcall -blocks -cpu void fftwf_execute_dft(fftwf_plan plan, fftwf_complex *idata, fftwf_complex *odata) wrap
@ stdcall -blocks -cpu void fftwf_execute_dft_r2c(fftwf_plan plan, float *idata, fftwf_complex *odata) wrap
@ stdcall -blocks -cpu void fftwf_execute_dft_c2r(fftwf_plan plan, fftwf_complex *idata, float *odata) wrap
@ stdcall -blocks -cpu void fftwf_destroy_plan(fftwf_plan plan) wrap
@ stdcall -cpu void *fftwf_malloc(size_t n)
@ stdcall -cpu void fftwf_free(void *pointer)
@ stdcall -cpu void fftwf_cleanup()
@ stdcall -cpu void fftwf_set_timelimit(double seconds)
@ stdcall -cpu double fftwf_cost(fftwf_plan plan)
@ stdcall -cpu void fftwf_flops(fftwf_plan plan, out double *add, out double *mul, out double *fma)
@ stdcall -cpu void fftwf_print_plan(fftwf_plan plan)
@ stdcall -undeclared void fftwf_export_wisdom_to_file(void *file) wrap
@ stdcall -undeclared int fftwf_import_wisdom_from_file(void *file) wrap
