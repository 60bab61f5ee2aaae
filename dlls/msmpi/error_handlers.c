/*
 * The program's error handlers, and calling a handler for an error of our own.
 */

#include "core/log.h"
#include "native.h"

struct handler
{
    struct object object;
    void(WIN64_ABI *function)(void *handle, int *error, ...);
};

/* By their handles. */
static struct handle_table handlers = HANDLE_TABLE_INITIALIZER;

/* Takes over the reference to the handler. */
static void call_programs(MPI_Errhandler errhandler, void *handle, int native_error)
{
    struct handler *handler = table_get(&handlers, errhandler_out(errhandler));
    __typeof__(handler->function) function = handler ? handler->function : NULL;

    /* The function may never return. */
    object_release(handler);
    native.call_MPI_Errhandler_free(&errhandler);
    if (function) function(handle, &(int){result_out(native_error)}, NULL);
}

/* Open MPI does not say which handler it is calling, so we ask the object. */
#define DEFINE_HANDLER(type, name)                                                                                     \
    static void handle_##name##_error(type *object, int *error, ...) /* NOLINT(bugprone-macro-parentheses) */          \
    {                                                                                                                  \
        MPI_Errhandler errhandler;                                                                                     \
                                                                                                                       \
        if (!native.call_##type##_get_errhandler(*object, &errhandler))                                                \
            call_programs(errhandler, &(WIN_##type){name##_out(*object)}, *error);                                     \
    }                                                                                                                  \
    WIN_MPI_Result wrap_##type##_create_errhandler(WIN_##type##_errhandler_function function,                          \
                                                   WIN_MPI_Errhandler *errhandler)                                     \
    {                                                                                                                  \
        MPI_Errhandler created;                                                                                        \
                                                                                                                       \
        if (!is_running) return refuse_idle(#type "_create_errhandler");                                               \
        if (!function || !errhandler) return raise_error(MPI_ERR_ARG);                                                 \
        return result_out(native.call_##type##_create_errhandler(handle_##name##_error, &created))                     \
                   ?: keep_handler(created, function, errhandler);                                                     \
    }

static WIN_MPI_Result keep_handler(MPI_Errhandler created, void *function, WIN_MPI_Errhandler *errhandler)
{
    struct handler *handler = object_new(sizeof(*handler), errhandler_out(created), NULL);

    if (handler) handler->function = function;
    if (!handler || !replace_record(&handlers, &handler->object))
    {
        native.call_MPI_Errhandler_free(&created);
        return raise_error(MPI_ERR_NO_MEM);
    }
    *errhandler = errhandler_out(created);
    return WIN_MPI_SUCCESS;
}

DEFINE_HANDLER(MPI_Comm, comm)
DEFINE_HANDLER(MPI_Win, win)
DEFINE_HANDLER(MPI_File, file)

WIN_MPI_Result raise_on_comm(WIN_MPI_Comm comm, int native_error)
{
    if (!is_running) return result_out(native_error);
    if (comm == WIN_MPI_COMM_NULL || !is_comm(comm)) comm = WIN_MPI_COMM_WORLD;
    native.call_MPI_Comm_call_errhandler(comm_in(comm), native_error);
    return result_out(native_error);
}

WIN_MPI_Result raise_on_win(WIN_MPI_Win win, int native_error)
{
    if (!is_running || win == WIN_MPI_WIN_NULL || !is_win(win)) return raise_error(native_error);
    native.call_MPI_Win_call_errhandler(win_in(win), native_error);
    return result_out(native_error);
}

/* MPI_FILE_NULL has a handler too, which Open MPI has no function to call. */
static void call_default_file_handler(int native_error)
{
    MPI_Errhandler errhandler;

    if (native.call_MPI_File_get_errhandler(file_in(WIN_MPI_FILE_NULL), &errhandler)) return;
    if (errhandler_out(errhandler) == WIN_MPI_ERRORS_ARE_FATAL)
    {
        ERR("%s on a file, under MPI_ERRORS_ARE_FATAL", api_status_name(result_out(native_error)));
        wrap_MPI_Abort(WIN_MPI_COMM_WORLD, result_out(native_error) ?: WIN_MPI_ERR_OTHER);
    }
    call_programs(errhandler, &(WIN_MPI_File){WIN_MPI_FILE_NULL}, native_error);
}

WIN_MPI_Result raise_on_file(WIN_MPI_File file, int native_error)
{
    if (file == WIN_MPI_FILE_NULL || !is_file(file))
        call_default_file_handler(native_error);
    else
        native.call_MPI_File_call_errhandler(file_in(file), native_error);
    return result_out(native_error);
}

WIN_MPI_Result wrap_MPI_File_call_errhandler(WIN_MPI_File fh, int errorcode)
{
    if (!is_running) return refuse_idle("MPI_File_call_errhandler");
    if (!is_file(fh)) return raise_on_file(fh, MPI_ERR_FILE);
    raise_on_file(fh, error_in(errorcode));
    return WIN_MPI_SUCCESS;
}

static _Thread_local int callback_error;

int keep_callback_error(WIN_MPI_Result error)
{
    if (error) callback_error = error_in(error);
    return error_in(error);
}

int restore_callback_error(int result)
{
    int error = callback_error;

    if (!error) return result;
    callback_error = MPI_SUCCESS;
    if (!result) raise_error(error);
    return result == MPI_ERR_IN_STATUS ? result : error;
}
