/*
 * The pretended decoder's sources. On a thread of its own, one hands out a file's lines: the first as sound, and the
 * others as pictures.
 */

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "nvcuvid.h"
#include "receipt.h"

struct source
{
    CUVIDSOURCEPARAMS params;
    FILE *file;
    pthread_t thread;
    _Atomic cudaVideoState state;
};

static void *hand_out(void *argument)
{
    struct source *source = argument;
    char line[64];
    int goes_on = 1;

    for (long long count = 0; goes_on && fgets(line, sizeof(line), source->file); count++)
    {
        native_CUVIDSOURCEDATAPACKET packet = {CUVID_PKT_TIMESTAMP, strlen(line), (unsigned char *)line, count << 32};
        PFNVIDSOURCECALLBACK handler = count ? source->params.pfnVideoDataHandler : source->params.pfnAudioDataHandler;

        goes_on = !handler || handler(source->params.pUserData, (void *)&packet);
    }
    source->state = cudaVideoState_Stopped;
    return NULL;
}

CUresult cuvidCreateVideoSource(CUvideosource *pObj, const char *pszFileName, CUVIDSOURCEPARAMS *pParams)
{
    FILE *file = fopen(pszFileName, "r");
    struct source *source;

    if (!file) return CUDA_ERROR_FILE_NOT_FOUND;
    *pObj = source = calloc(1, sizeof(*source));
    *source = (struct source){*pParams, file};
    return CUDA_SUCCESS;
}

CUresult cuvidSetVideoSourceState(CUvideosource obj, cudaVideoState state)
{
    struct source *source = obj;

    if (state != cudaVideoState_Started || source->thread) return CUDA_ERROR_NOT_SUPPORTED;
    source->state = state;
    return pthread_create(&source->thread, NULL, hand_out, source) ? CUDA_ERROR_UNKNOWN : CUDA_SUCCESS;
}

cudaVideoState cuvidGetVideoSourceState(CUvideosource obj)
{
    return ((struct source *)obj)->state;
}

CUresult cuvidDestroyVideoSource(CUvideosource obj)
{
    struct source *source = obj;

    if (source->thread) pthread_join(source->thread, NULL);
    fclose(source->file);
    free(source);
    return CUDA_SUCCESS;
}
