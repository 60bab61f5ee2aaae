/*
 * The kernel of tasks.c.
 */

/* Multiplies a block of columns by exp(-2 pi i row column / points). */
extern "C" __global__ void twiddle(double2 *matrix, int columns, int first_column, int points)
{
    int row = blockIdx.x, column = first_column + threadIdx.x;
    double2 *element = &matrix[row * columns + column], value = *element;
    double sine, cosine;

    sincospi(-2.0 * row * column / points, &sine, &cosine);
    *element = make_double2(value.x * cosine - value.y * sine, value.x * sine + value.y * cosine);
}
