/*
 * The driver's calls that take the name of a file.
 */

#include <string.h>

#include "nvcuda_functions.h"
#include "path.h"

CUresult wrap_cuModuleLoad(const union functions *native, CUmodule *module, const char *fname)
{
    return native->cuModuleLoad(module, UNIX_PATH(fname));
}

CUresult wrap_cuLinkAddFile(const union functions *native, CUlinkState state, CUjitInputType type, const char *path,
                            unsigned int numOptions, CUjit_option *options, void **optionValues)
{
    return native->cuLinkAddFile(state, type, UNIX_PATH(path), numOptions, options, optionValues);
}

CUresult wrap_cuLinkAddFile_v2(const union functions *native, CUlinkState state, CUjitInputType type, const char *path,
                               unsigned int numOptions, CUjit_option *options, void **optionValues)
{
    return native->cuLinkAddFile_v2(state, type, UNIX_PATH(path), numOptions, options, optionValues);
}

CUresult wrap_cuLibraryLoadFromFile(const union functions *native, CUlibrary *library, const char *fileName,
                                    CUjit_option *jitOptions, void **jitOptionsValues, unsigned int numJitOptions,
                                    CUlibraryOption *libraryOptions, void **libraryOptionValues,
                                    unsigned int numLibraryOptions)
{
    return native->cuLibraryLoadFromFile(library, UNIX_PATH(fileName), jitOptions, jitOptionsValues, numJitOptions,
                                         libraryOptions, libraryOptionValues, numLibraryOptions);
}

CUresult wrap_cuGraphDebugDotPrint(const union functions *native, CUgraph hGraph, const char *path, unsigned int flags)
{
    return native->cuGraphDebugDotPrint(hGraph, UNIX_PATH(path), flags);
}

CUresult wrap_cuLogsDumpToFile(const union functions *native, CUlogIterator *iterator, const char *pathToFile,
                               unsigned int flags)
{
    return native->cuLogsDumpToFile(iterator, UNIX_PATH(pathToFile), flags);
}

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
