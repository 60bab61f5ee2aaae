/*
 * The discrete Fourier transform by its definition, in double precision.
 */

#pragma once

#include <complex.h>

/* In place, on a dense array of n[0] x n[1] x n[2]; sign is the exponent's. */
void reference_dft(double complex *data, const int n[3], int sign);

/* Makes the array the spectrum of a real signal, by averaging each value with the conjugate of its mirror image. */
void make_hermitian(double complex *data, const int n[3]);
