/*
 * NVIDIA's wheels of its Linux libraries.
 */

#include "wheels.h"

#include <string.h>

#include "command/command.h"
#include "native/gpu_support.h"

/* clang-format off */
const struct wheel wheels[] = {
    {13050, "nvidia-cuda-runtime", "13.5.76", 3, 1, "libcudart.so.13", ""},
    {13050, "nvidia-nvjitlink", "13.5.79", 47, 117, "libnvJitLink.so.13", ""},
    {13050, "nvidia-cuda-nvrtc", "13.5.79", 59, 148, "libnvrtc-builtins.so.13.5 libnvrtc.so.13", ""},
    {13050, "nvidia-cufft", "12.5.0.65", 166, 239, "libcufft.so.12 libcufftw.so.12", "libnvJitLink"},
    {13050, "nvidia-curand", "10.4.5.76", 77, 105, "libcurand.so.10", "libcudart"},
    {13050, "nvidia-cublas", "13.11.0.59", 401, 564, "libcublasLt.so.13 libcublas.so.13", "libnvrtc-builtins"},
    {13050, "nvidia-cusparse", "12.9.8.2", 118, 136, "libcusparse.so.12", "libnvJitLink"},
    {13050, "nvidia-cusolver", "12.4.2.4", 256, 182, "libcusolver.so.12", "libcublasLt libcusparse"},

    {13000, "nvidia-cuda-runtime", "13.0.96", 2, 1, "libcudart.so.13", ""},
    {13000, "nvidia-nvjitlink", "13.0.88", 41, 99, "libnvJitLink.so.13", ""},
    {13000, "nvidia-cufft", "12.0.0.61", 214, 288, "libcufft.so.12 libcufftw.so.12", "libnvJitLink"},
    {13000, "nvidia-curand", "10.4.0.35", 60, 133, "libcurand.so.10", ""},
    {13000, "nvidia-cublas", "13.1.0.3", 423, 596, "libcublasLt.so.13 libcublas.so.13", ""},
    {13000, "nvidia-cusparse", "12.6.3.3", 146, 163, "libcusparse.so.12", "libnvJitLink"},
    {13000, "nvidia-cusolver", "12.0.4.66", 201, 141, "libcusolver.so.12", "libcublasLt libcusparse"},

    {12090, "nvidia-cuda-runtime-cu12", "12.9.79", 3, 1, "libcudart.so.12", ""},
    {12090, "nvidia-nvjitlink-cu12", "12.9.86", 40, 96, "libnvJitLink.so.12", ""},
    {12090, "nvidia-cufft-cu12", "11.4.1.4", 201, 294, "libcufft.so.11 libcufftw.so.11", "libnvJitLink"},
    {12090, "nvidia-curand-cu12", "10.3.10.19", 68, 167, "libcurand.so.10", ""},
    {12090, "nvidia-cublas-cu12", "12.9.1.4", 581, 854, "libcublasLt.so.12 libcublas.so.12", ""},
    {12090, "nvidia-cusparse-cu12", "12.5.10.65", 366, 487, "libcusparse.so.12", "libnvJitLink"},
    {12090, "nvidia-cusolver-cu12", "11.7.5.82", 338, 302, "libcusolver.so.11", "libcublasLt libcusparse"},

    {11080, "nvidia-cufft-cu11", "10.9.0.58", 168, 281, "libcufft.so.10 libcufftw.so.10", ""},
    {11080, "nvidia-curand-cu11", "10.3.0.86", 58, 101, "libcurand.so.10", ""},
    {11080, "nvidia-cublas-cu11", "11.11.3.6", 418, 669, "libcublasLt.so.11 libcublas.so.11", ""},
    {11080, "nvidia-cusparse-cu11", "11.7.5.86", 204, 280, "libcusparse.so.11", ""},
    {11080, "nvidia-cusolver-cu11", "11.4.1.48", 128, 304, "libcusolver.so.11", "libcublasLt"},
    {0},
};
/* clang-format on */

bool wheel_serves(const struct wheel *wheel, const struct catalog_api *api)
{
    return strstr(wheel->files, print("lib%s.so", api->name));
}

bool wheel_needs(const struct wheel *wheel, const struct wheel *other)
{
    return wheel->release == other->release &&
           memmem(wheel->needs, strlen(wheel->needs), other->files, strcspn(other->files, "."));
}

/* A library runs on any driver of its major release. Where there are two sets of one, we keep to the driver's own. */
static bool suits(const struct wheel *wheel, int driver, int capability)
{
    bool is_oldest_of_major = true;

    for (const struct wheel *other = wheel; other->package; other++)
        if (other->release < wheel->release && RELEASE_MAJOR(other->release) == RELEASE_MAJOR(wheel->release))
            is_oldest_of_major = false;
    if (driver < (is_oldest_of_major ? RELEASE(RELEASE_MAJOR(wheel->release), 0) : wheel->release)) return false;
    return !capability ||
           (capability >= oldest_capability(wheel->release) && wheel->release >= first_release_for(capability));
}

/* The program's own generation has all that the program calls. */
const struct wheel *choose_wheel(const struct catalog_api *api, struct releases program, int driver, int capability)
{
    const struct wheel *newest = NULL;

    for (const struct wheel *wheel = wheels; wheel->package; wheel++)
    {
        if (!wheel_serves(wheel, api) || !suits(wheel, driver, capability)) continue;
        if (releases_include(program, wheel->release)) return wheel;
        newest = newest ?: wheel;
    }
    return newest;
}
