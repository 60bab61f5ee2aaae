/*
 * What the host's driver and first GPU support.
 */

#include "gpu_support.h"

#include "core/low_addresses.h"
#include "library_release.h"

/* From this compute capability on: the first toolkit that knew it, and that toolkit's cuFFT. */
static const struct architecture
{
    int capability, first_release, first_cufft;
} architectures[] = {
    {100, RELEASE(12, 8), 11303},
    {89, RELEASE(11, 8), 10900},
    {86, RELEASE(11, 1), 10300},
    {80, RELEASE(11, 0), 10103},
    {0},
};

int driver_release(void *driver)
{
    int release;

    return driver && !CALL_DRIVER(driver, cuDriverGetVersion, &release) ? release : 0;
}

int device_capability(void *driver, int device)
{
    int major, minor;

    if (!driver || CALL_DRIVER(driver, cuInit, 0) ||
        CALL_DRIVER(driver, cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device) ||
        CALL_DRIVER(driver, cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device))
        return 0;
    return major * 10 + minor;
}

int gpu_capability(void *driver)
{
    return device_capability(driver, 0);
}

int oldest_capability(int release)
{
    return release >= RELEASE(13, 0) ? 75 : release >= RELEASE(12, 0) ? 50 : 0;
}

static const struct architecture *architecture_of(int capability)
{
    const struct architecture *architecture = architectures;

    while (capability < architecture->capability)
        architecture++;
    return architecture;
}

int first_release_for(int capability)
{
    return architecture_of(capability)->first_release;
}

void explain_missing_driver(const struct search *search, struct text *problem)
{
    library_explain(search, DRIVER_SONAME, "install NVIDIA's Linux driver", problem);
    text_add(problem, CPU_ADVICE);
}

void explain_idle_driver(void *driver, struct text *problem)
{
    CUresult result = CALL_DRIVER(driver, cuInit, 0);

    if (result == CUDA_ERROR_OUT_OF_MEMORY && !find_room_for_driver())
        text_add(problem, "the program has reserved nearly all of the first TiB of addresses, and the NVIDIA driver "
                          "needs some of them to start; 'wine-cufft run' and 'wrap' keep room for it, unless the "
                          "program asks for most of them in one piece");
    else if (result)
        text_printf(problem,
                    "the NVIDIA driver %s (cuInit returned %d); check nvidia-smi and CUDA_VISIBLE_DEVICES" CPU_ADVICE,
                    result == CUDA_ERROR_NO_DEVICE ? "finds no GPU" : "does not start", result);
}

/* A library's number moves on within a generation, and only cuFFT's is known here by release. */
static bool explain_predating(void *driver, const struct generation *generation, void *library, struct text *problem)
{
    int (*get_version)(int *) = strstr(generation->soname, "libcufft") ? dlsym(library, "cufftGetVersion") : NULL;
    int capability = gpu_capability(driver), version = 0;
    const struct architecture *architecture = architecture_of(capability);

    if (get_version && !get_version(&version) && version < architecture->first_cufft)
        text_printf(problem, "cuFFT %d.%d.%d", version / 1000, version % 1000 / 100, version % 100);
    else if (generation->releases.last < architecture->first_release)
        text_add(problem, generation->soname);
    else
        return false;
    text_printf(problem, " is older than this GPU, of compute capability %d.%d, which came with CUDA %d.%d",
                capability / 10, capability % 10, RELEASE_MAJOR(architecture->first_release),
                RELEASE_MINOR(architecture->first_release));
    return true;
}

bool explain_unsuitable(void *driver, const struct generation *generation, void *library, struct text *problem)
{
    int release = driver_release(driver), capability = gpu_capability(driver);
    int first = library_first_release(library_path(library), generation);

    /* What is unknown counts as suitable. */
    if (release && release < first)
        text_printf(problem, "%s needs a driver for CUDA %d, and this one runs up to CUDA %d.%d", generation->soname,
                    RELEASE_MAJOR(first), RELEASE_MAJOR(release), RELEASE_MINOR(release));
    else if (capability && capability < oldest_capability(first))
        text_printf(problem, "%s does not support this GPU, of compute capability %d.%d", generation->soname,
                    capability / 10, capability % 10);
    else
        return explain_predating(driver, generation, library, problem);
    return true;
}
