/*
 * Pictures of saved signals and spectra: a row as a curve, and a plane as an image. Of an array that has several, it is
 * the one with the first number that is not finite, or else with the largest.
 */

#include "picture.h"

#include <math.h>
#include <png.h>
#include <resolv.h>
#include <stdio.h>
#include <stdlib.h>

#include "command/base/files.h"
#include "fft/npy.h"

#define CURVE_WIDTH 480
#define CURVE_HEIGHT 140
#define IMAGE_SIDE 256
#define DECADES 6 /* of a spectrum's scale */

struct view
{
    const char *elements;
    struct grid grid;
    int rank;
    cudaDataType number_type;
    bool is_complex, is_spectrum, is_half; /* half of a real signal's spectrum */
    uint64_t first, height, width;         /* of the row or the plane that is drawn */
    uint64_t non_finite, telling;          /* how many; and the first of them, or else the largest element */
    double low, high;                      /* of the scale */
};

enum part
{
    REAL,
    IMAGINARY,
    MAGNITUDE,
    LOGARITHM
};

static double part_of(const struct view *view, uint64_t element, enum part part)
{
    size_t size = element_size(view->number_type);
    const char *address = view->elements + element * size * (1 + view->is_complex);
    double real = number_at(address, view->number_type);
    double imaginary = view->is_complex ? number_at(address + size, view->number_type) : 0;

    if (!isfinite(real) || !isfinite(imaginary)) return NAN;
    if (part < MAGNITUDE) return part == REAL ? real : imaginary;
    return part == MAGNITUDE ? hypot(real, imaginary) : log10(hypot(real, imaginary));
}

static void choose_slice(struct view *view)
{
    const uint64_t size = grid_size(&view->grid);
    double largest = 0;

    for (uint64_t element = 0; element < size; element++)
    {
        double magnitude = part_of(view, element, MAGNITUDE);

        if (isnan(magnitude) ? !view->non_finite++ : magnitude > largest && !view->non_finite) view->telling = element;
        largest = fmax(largest, magnitude);
    }
    view->width = view->grid.count[GRID_AXES - 1];
    view->height = view->grid.count[GRID_AXES - 2];
    view->first = view->telling - view->telling % (view->width * view->height);
}

static void choose_scale(struct view *view, enum part first_part, enum part last_part)
{
    view->low = INFINITY;
    view->high = -INFINITY;
    for (uint64_t element = view->first; element < view->first + view->width * view->height; element++)
    {
        for (enum part part = first_part; part <= last_part; part++)
        {
            view->low = fmin(view->low, part_of(view, element, part));
            view->high = fmax(view->high, part_of(view, element, part));
        }
    }
    if (first_part == LOGARITHM) view->low = fmax(view->low, view->high - DECADES);
}

/* From 0 to 1. */
static double on_scale(const struct view *view, double value)
{
    return view->high > view->low ? fmin(1, fmax(0, (value / 2 - view->low / 2) / (view->high / 2 - view->low / 2)))
                                  : 0.5;
}

struct range
{
    double low, high; /* in the wrong order if it has no finite number */
    bool has_non_finite;
};

/* The row and the column that are drawn first, so that frequency 0 comes to the middle. */
static uint64_t top_row(const struct view *view)
{
    return view->is_spectrum ? (view->height + 1) / 2 : 0;
}

static uint64_t left_column(const struct view *view)
{
    return view->is_spectrum && !view->is_half ? (view->width + 1) / 2 : 0;
}

/* A point of a picture stands for all the elements that fall on it, so that no spike is lost. */
static struct range range_at(const struct view *view, enum part part, uint64_t x, uint64_t y, uint64_t width,
                             uint64_t height)
{
    uint64_t down = top_row(view), right = left_column(view);
    struct range range = {INFINITY, -INFINITY};

    for (uint64_t i = y * view->height / height; i < (y + 1) * view->height / height; i++)
    {
        for (uint64_t j = x * view->width / width; j < (x + 1) * view->width / width; j++)
        {
            double value =
                part_of(view, view->first + (i + down) % view->height * view->width + (j + right) % view->width, part);

            range =
                (struct range){fmin(range.low, value), fmax(range.high, value), range.has_non_finite || isnan(value)};
        }
    }
    return range;
}

static void print_curves(const struct view *view, enum part first_part, enum part last_part)
{
    uint64_t width = view->width < CURVE_WIDTH ? view->width : CURVE_WIDTH;

    printf("<svg viewBox='-.5 -2 %d %d' preserveAspectRatio=none role=img aria-label=curve>", (int)width,
           CURVE_HEIGHT + 4);
    for (enum part part = first_part; part <= last_part; part++)
    {
        char pen = 'M';

        printf("<path%s d='", part == IMAGINARY ? " class=second" : "");
        for (uint64_t x = 0; x < width; x++)
        {
            struct range range = range_at(view, part, x, 0, width, 1);

            if (range.low <= range.high)
                printf("%c%d %.1fV%.1f", pen, (int)x, CURVE_HEIGHT * (1 - on_scale(view, range.low)),
                       CURVE_HEIGHT * (1 - on_scale(view, range.high)));
            pen = range.low <= range.high ? 'L' : 'M';
        }
        printf("'/>");
    }
    printf("<path class=bad d='");
    for (uint64_t x = 0; x < width; x++)
        if (range_at(view, REAL, x, 0, width, 1).has_non_finite) printf("M%d 0V%d", (int)x, CURVE_HEIGHT);
    printf("'/></svg>\n");
}

/* From dark blue to yellow, which leaves red for what is not finite. */
static const double colours[][3] = {{12, 16, 44}, {36, 82, 150}, {40, 160, 150}, {150, 210, 110}, {253, 245, 170}};

static void paint(unsigned char *pixel, const struct view *view, struct range range)
{
    static const unsigned char red[] = {255, 30, 60};
    double place =
        on_scale(view, fabs(range.low) > fabs(range.high) && !view->is_spectrum ? range.low : range.high) * 3.999;
    int below = (int)place;

    for (int i = 0; i < 3; i++)
        pixel[i] =
            range.has_non_finite
                ? red[i]
                : (unsigned char)(colours[below][i] + (place - below) * (colours[below + 1][i] - colours[below][i]));
}

static void print_colour_bar(const struct view *view, enum part part)
{
    if (view->low > view->high) return;
    printf("<div class=colours style='background:linear-gradient(to top");
    for (size_t i = 0; i < ARRAY_SIZE(colours); i++)
        printf(",rgb(%.0f,%.0f,%.0f)", colours[i][0], colours[i][1], colours[i][2]);
    printf(")'></div><div class=scale>");
    for (int halves = 2; halves >= 0; halves--)
    {
        double value = view->low * (1 - halves / 2.0) + view->high * (halves / 2.0);

        printf("<span>%.3g</span>", !isfinite(view->high) ? 0 : part == LOGARITHM ? pow(10, value) : value);
    }
    printf("</div>");
}

/* Around the element that the caption names, where that is a single point of the screen. */
static void print_ring(const struct view *view)
{
    uint64_t row = (view->telling - view->first) / view->width, column = view->telling % view->width;

    printf("<span class=ring style='left:%.2f%%;top:%.2f%%'></span>",
           100 * ((double)((column + view->width - left_column(view)) % view->width) + 0.5) / (double)view->width,
           100 * ((double)((row + view->height - top_row(view)) % view->height) + 0.5) / (double)view->height);
}

/* A browser that shrinks an image drops some of its points, so we only let it enlarge one, by a whole factor. */
static void print_image(const struct view *view, enum part part)
{
    static unsigned char pixels[3 * IMAGE_SIDE * IMAGE_SIDE], file[2 * sizeof(pixels)];
    static char encoded[2 * sizeof(file)];
    png_image image = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_RGB};
    uint64_t shrinking = ((view->width > view->height ? view->width : view->height) + IMAGE_SIDE - 1) / IMAGE_SIDE;
    bool is_narrow = view->width > 4 * view->height || view->height > 4 * view->width;
    png_alloc_size_t size = sizeof(file);
    unsigned int across, down;

    image.width = is_narrow ? (png_uint_32)fmin((double)view->width, IMAGE_SIDE) : view->width / shrinking;
    image.height = is_narrow ? (png_uint_32)fmin((double)view->height, IMAGE_SIDE) : view->height / shrinking;
    for (size_t y = 0; y < image.height; y++)
        for (size_t x = 0; x < image.width; x++)
            paint(&pixels[3 * (y * image.width + x)], view, range_at(view, part, x, y, image.width, image.height));
    if (!png_image_write_to_memory(&image, file, &size, false, pixels, 0, NULL))
        fail("cannot make an image: %s", image.message);
    b64_ntop(file, size, encoded, sizeof(encoded));
    across = IMAGE_SIDE / (is_narrow || image.width > image.height ? image.width : image.height);
    down = is_narrow ? IMAGE_SIDE / image.height : across;
    printf("<div class=image><div class=frame><img alt=image width=%u height=%u src='data:image/png;base64,%s'>",
           across * image.width, down * image.height, encoded);
    if (across == 1 || down == 1) print_ring(view);
    printf("</div>");
    print_colour_bar(view, part);
    printf("</div>\n");
}

static void print_caption(const struct view *view, enum part first_part, enum part last_part)
{
    const uint64_t *count = view->grid.count, plane = view->first / view->width / view->height;
    struct text place = {0};

    if (count[0] > 1) printf(", number %llu of the batch", (unsigned long long)(plane / count[1]));
    if (view->rank == 3) printf(", plane %llu", (unsigned long long)(plane % count[1]));
    if (view->low <= view->high && first_part == LOGARITHM)
        printf(". Magnitude from %.3g to %.3g, logarithmic, with frequency 0 %s", pow(10, view->low),
               pow(10, view->high), view->is_half ? "at the left" : "in the middle");
    else if (view->low <= view->high)
        printf(". %s from %.3g to %.3g",
               last_part == IMAGINARY    ? "<i class=key></i>Real and<i class='key second'></i>imaginary parts"
               : first_part == MAGNITUDE ? "Magnitude"
                                         : "Values",
               view->low, view->high);
    grid_add_index(&place, &view->grid, view->rank, view->telling);
    if (view->non_finite)
        printf(". <strong>Not finite, in red: %llu of the array's elements, the first at [%s]</strong>",
               (unsigned long long)view->non_finite, place.data);
    else
        printf(". The largest element is at [%s]", place.data);
}

void print_picture(const struct saved_tally *entry, int side_index)
{
    const struct shape *shape = entry->shape;
    const struct side *side = side_index ? &shape->output : &shape->input;
    const char *path = entry->saved.files[side_index], *name = side_index ? "Output" : "Input";
    struct view view = {NULL,
                        grid_of(shape, side, false),
                        shape->rank,
                        number_size(side->type) == sizeof(double) ? CUDA_R_64F : CUDA_R_32F,
                        !is_real(side->type),
                        entry->is_inverse != side_index,
                        is_real(shape->input.type) || is_real(shape->output.type)};
    enum part first_part = view.is_spectrum ? LOGARITHM : view.is_complex && view.rank > 1 ? MAGNITUDE : REAL;
    enum part last_part = first_part == REAL && view.is_complex ? IMAGINARY : first_part;
    struct contents file;
    bool is_there = path && map_file(path, &file);

    printf("<figure>");
    if (is_there && (view.elements = npy_elements(file.bytes, file.size, &view.grid, side->type)))
    {
        choose_slice(&view);
        choose_scale(&view, first_part, last_part);
        if (view.rank == 1)
            print_curves(&view, first_part, last_part);
        else
            print_image(&view, first_part);
        printf("<figcaption><b>%s</b>, a %s", name, view.is_spectrum ? "spectrum" : "signal");
        print_caption(&view, first_part, last_part);
    }
    else
        printf("<figcaption><b>%s</b>: %s", name,
               is_there ? "its file does not hold this plan's array" : "there is no file of it");
    printf(".</figcaption></figure>\n");
    if (is_there) unmap_file(&file);
}
