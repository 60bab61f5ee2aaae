/*
 * Video sources, which read a file on a thread of the driver's and hand its packets to the program.
 */

#include <stdlib.h>

#include "nvcuvid_functions.h"
#include "wide_path.h"
#include "win/callbacks.h"

relay relay_packet;

uintptr_t relay_packet(uintptr_t data, uintptr_t native_packet, uintptr_t c, uintptr_t d, uintptr_t e, void *function)
{
    CUVIDSOURCEDATAPACKET packet;

    if (!native_packet) return relay_call(data, 0, c, d, e, function);
    packet = CUVIDSOURCEDATAPACKET_from_native((const void *)native_packet);
    return relay_call(data, (uintptr_t)&packet, c, d, e, function);
}

CUresult wrap_cuvidCreateVideoSourceW(const union functions *native, CUvideosource *pObj,
                                      const unsigned short *pwszFileName, CUVIDSOURCEPARAMS *pParams)
{
    CUVIDSOURCEPARAMS params;
    CUresult status;
    char *path;

    if (!api_has(FN_cuvidCreateVideoSource)) return api_refuse(FN_cuvidCreateVideoSourceW);
    if (!pwszFileName || !pParams) return CUDA_ERROR_INVALID_VALUE;
    params = *pParams;
    if (!callback_replace(&params.pfnVideoDataHandler, relay_packet) ||
        !callback_replace(&params.pfnAudioDataHandler, relay_packet))
        return CUDA_ERROR_OUT_OF_MEMORY;
    if (!(path = unix_path_of_wide(pwszFileName))) return CUDA_ERROR_FILE_NOT_FOUND;
    status = native->cuvidCreateVideoSource(pObj, path, &params);
    free(path);
    return status;
}
