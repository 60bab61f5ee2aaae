/*
 * Error codes. Each of Open MPI's is only a class. Those that the program adds are ours alone, since they must lie
 * above Microsoft's last and may have longer texts; Open MPI passes them on unread.
 */

#include <stdio.h>

#include "native.h"

struct added_error
{
    struct object object;
    int error_class; /* 0 for a class */
    char text[WIN_MPI_MAX_ERROR_STRING];
};

/* By their distance from the last predefined code. */
static struct handle_table added_errors = HANDLE_TABLE_INITIALIZER;

static struct added_error *get_added(int code)
{
    return code > WIN_MPI_ERR_LASTCODE ? table_get(&added_errors, code - WIN_MPI_ERR_LASTCODE) : NULL;
}

WIN_MPI_Result failure_out(int native_error)
{
    int code = error_out(native_error);
    /* Open MPI has classes that Microsoft lacks. */
    bool is_shared = constant_name(this_api.status, code) && error_in(code) == native_error;

    return is_shared || code > WIN_MPI_ERR_LASTCODE ? code : WIN_MPI_ERR_OTHER;
}

int last_error_code(void)
{
    return WIN_MPI_ERR_LASTCODE + added_errors.last_issued;
}

static int class_of(int code)
{
    struct added_error *added = get_added(code);
    int error_class = added ? added->error_class ?: code : WIN_MPI_ERR_UNKNOWN;

    object_release(added);
    return constant_name(this_api.status, code) ? code : error_class;
}

WIN_MPI_Result wrap_MPI_Error_class(int errorcode, int *errorclass)
{
    if (!errorclass) return raise_error(MPI_ERR_ARG);
    *errorclass = class_of(errorcode);
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Error_string(int errorcode, char *string, int *resultlen)
{
    struct added_error *added = get_added(errorcode);
    char text[WIN_MPI_MAX_ERROR_STRING];

    _Static_assert(sizeof(text) > MPI_MAX_ERROR_STRING, "Open MPI's text must fit");
    snprintf(text, sizeof(text), "%s", added ? added->text : api_status_name(errorcode));
    object_release(added);
    if (is_running && constant_name(this_api.status, errorcode))
        native.call_MPI_Error_string(error_in(errorcode), text, &(int){0});
    return store_text(string, sizeof(text), resultlen, text);
}

static WIN_MPI_Result add_error(int error_class, int *code)
{
    struct added_error *added;
    int number;

    if (!code) return raise_error(MPI_ERR_ARG);
    if (!(added = object_new(sizeof(*added), 0, NULL))) return raise_error(MPI_ERR_NO_MEM);
    added->error_class = error_class;
    if (!(number = table_issue(&added_errors, added))) return raise_error(MPI_ERR_NO_MEM);
    *code = WIN_MPI_ERR_LASTCODE + number;
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Add_error_class(int *errorclass)
{
    return is_running ? add_error(0, errorclass) : refuse_idle("MPI_Add_error_class");
}

WIN_MPI_Result wrap_MPI_Add_error_code(int errorclass, int *errorcode)
{
    if (!is_running) return refuse_idle("MPI_Add_error_code");
    if (!errorclass || class_of(errorclass) != errorclass) return raise_error(MPI_ERR_ARG);
    return add_error(errorclass, errorcode);
}

WIN_MPI_Result wrap_MPI_Add_error_string(int errorcode, const char *string)
{
    struct added_error *added;

    if (!is_running) return refuse_idle("MPI_Add_error_string");
    if (!string || strlen(string) >= sizeof(added->text) || !(added = get_added(errorcode)))
        return raise_error(MPI_ERR_ARG);
    snprintf(added->text, sizeof(added->text), "%s", string);
    object_release(added);
    return WIN_MPI_SUCCESS;
}
