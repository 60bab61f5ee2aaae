/*
 * Parallel I/O: the names of files, and their views.
 */

#include <stdio.h>
#include <stdlib.h>

#include "core/log.h"
#include "file_name.h"
#include "native.h"

/* Nothing can be found or created there. */
#define NO_SUCH_FILE "/proc/self/none/none"

_Static_assert(MPI_MAX_DATAREP_STRING <= WIN_MPI_MAX_DATAREP_STRING, "the name of a representation must fit");

/* The types as the program has named them, since Open MPI cannot tell MPI_LONG from MPI_INT32_T. */
struct view
{
    struct object object;
    WIN_MPI_Datatype etype, filetype;
};

/* By the files' handles. */
static struct handle_table views = HANDLE_TABLE_INITIALIZER;

/* A name without a Unix form is left to Open MPI to refuse, as the other ranks may be waiting in the same call. */
const char *store_file_name(char buffer[PATH_MAX], const char *name)
{
    char *path = name ? unix_file_name(name) : NULL, *slash = path ? strrchr(path, '/') : NULL, *folder = NULL;

    /* Wine's path leads through a link such as "c:", and Open MPI takes a colon to end the name of a file system. */
    if (slash)
    {
        *slash = 0;
        folder = realpath(*path ? path : "/", NULL);
    }
    if (!folder || snprintf(buffer, PATH_MAX, "%s/%s", folder, slash + 1) >= PATH_MAX)
        snprintf(buffer, PATH_MAX, NO_SUCH_FILE);
    free(folder);
    free(path);
    return buffer;
}

WIN_MPI_Result wrap_MPI_File_open(WIN_MPI_Comm comm, const char *filename, int amode, WIN_MPI_Info info,
                                  WIN_MPI_File *fh)
{
    MPI_File opened;
    int result;

    if (!is_running) return refuse_idle("MPI_File_open");
    if (!is_info(info)) return raise_on_file(WIN_MPI_FILE_NULL, MPI_ERR_INFO);
    if (!filename || !fh) return raise_on_file(WIN_MPI_FILE_NULL, MPI_ERR_ARG);
    /* Open MPI would pass over a mode that it does not know, such as MSMPI_MODE_HIDDEN. */
    if (access_mode_out(access_mode_in(amode)) != amode) return raise_on_file(WIN_MPI_FILE_NULL, MPI_ERR_AMODE);
    result =
        native.call_MPI_File_open(comm_in(comm), AS_FILE_NAME(filename), access_mode_in(amode), info_in(info), &opened);
    *fh = result ? WIN_MPI_FILE_NULL : file_out(opened);
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_File_close(WIN_MPI_File *fh)
{
    MPI_File closed;
    int result;

    if (!is_running) return refuse_idle("MPI_File_close");
    if (!fh) return raise_on_file(WIN_MPI_FILE_NULL, MPI_ERR_ARG);
    object_release(table_take(&views, *fh));
    closed = file_in(*fh);
    if (!(result = native.call_MPI_File_close(&closed))) *fh = WIN_MPI_FILE_NULL;
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_File_set_view(WIN_MPI_File fh, WIN_MPI_Offset disp, WIN_MPI_Datatype etype,
                                      WIN_MPI_Datatype filetype, const char *datarep, WIN_MPI_Info info)
{
    struct view *view;
    int result;

    if (!is_running) return refuse_idle("MPI_File_set_view");
    if (!is_info(info)) return raise_on_file(fh, MPI_ERR_INFO);
    if (!datarep) return raise_on_file(fh, MPI_ERR_UNSUPPORTED_DATAREP);
    result = native.call_MPI_File_set_view(file_in(fh), disp, datatype_in(etype), datatype_in(filetype), datarep,
                                           info_in(info));
    if (result) return result_out(result);
    if (!(view = object_new(sizeof(*view), fh, NULL))) return raise_on_file(fh, MPI_ERR_NO_MEM);
    view->etype = etype;
    view->filetype = filetype;
    return replace_record(&views, &view->object) ? WIN_MPI_SUCCESS : raise_on_file(fh, MPI_ERR_NO_MEM);
}

static WIN_MPI_Datatype as_named(MPI_Datatype returned, WIN_MPI_Datatype named)
{
    return is_predefined(&datatype_kind, named) && datatype_in(named) == returned ? named : datatype_out(returned);
}

WIN_MPI_Result wrap_MPI_File_get_view(WIN_MPI_File fh, WIN_MPI_Offset *disp, WIN_MPI_Datatype *etype,
                                      WIN_MPI_Datatype *filetype, char *datarep)
{
    MPI_Datatype native_etype, native_filetype;
    struct view *view;
    int result;

    if (!is_running) return refuse_idle("MPI_File_get_view");
    if (!etype || !filetype) return raise_on_file(fh, MPI_ERR_ARG);
    if ((result = native.call_MPI_File_get_view(file_in(fh), disp, &native_etype, &native_filetype, datarep)))
        return result_out(result);
    view = table_get(&views, fh);
    *etype = as_named(native_etype, view ? view->etype : WIN_MPI_BYTE);
    *filetype = as_named(native_filetype, view ? view->filetype : WIN_MPI_BYTE);
    object_release(view);
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Fint wrap_MPI_File_c2f(WIN_MPI_File fh)
{
    return (WIN_MPI_Fint)fh;
}

WIN_MPI_File wrap_MPI_File_f2c(WIN_MPI_Fint fh)
{
    return fh;
}

WIN_MPI_Result wrap_MPI_Register_datarep(const char *datarep, void *read_fn, void *write_fn, void *extent_fn,
                                         void *extra_state)
{
    if (!is_running) return refuse_idle("MPI_Register_datarep");
    ERR_ONCE("MPI_Register_datarep: not supported: neither Open MPI nor Microsoft's converts data with a program's "
             "functions");
    return raise_on_file(WIN_MPI_FILE_NULL, MPI_ERR_UNSUPPORTED_OPERATION);
}
