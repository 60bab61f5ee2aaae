/*
 * The core dump's attributes, of which one is the name of a file.
 */

#include <string.h>

#include "nvcuda_functions.h"
#include "api/unix_path.h"

static CUresult set_coredump_attribute(CUresult (*set)(CUcoredumpSettings, void *, size_t *),
                                       CUcoredumpSettings attribute, void *value, size_t *size)
{
    char path[PATH_MAX] = "";

    if (attribute != CU_COREDUMP_FILE || !value || !size) return set(attribute, value, size);
    store_unix_path(path, value);
    return set(attribute, path, &(size_t){strlen(path) + 1});
}

CUresult wrap_cuCoredumpSetAttribute(const union functions *native, CUcoredumpSettings attrib, void *value,
                                     size_t *size)
{
    return set_coredump_attribute(native->cuCoredumpSetAttribute, attrib, value, size);
}

CUresult wrap_cuCoredumpSetAttributeGlobal(const union functions *native, CUcoredumpSettings attrib, void *value,
                                           size_t *size)
{
    return set_coredump_attribute(native->cuCoredumpSetAttributeGlobal, attrib, value, size);
}
