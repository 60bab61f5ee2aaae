/*
 * Open MPI, and the translation to and from it. Here MPI_ names are Open MPI's, and WIN_MPI_ names Microsoft's.
 */

#pragma once

#include <limits.h>

#include "api/api.h"
#include "core/platform.h"
#include "handles.h"
#include "msmpi_bridge.h"

/* Open MPI's predefined handles are its variables, and we do not link with it. These are slow: use them at set-up. */
#undef OMPI_PREDEFINED_GLOBAL
#define OMPI_PREDEFINED_GLOBAL(type, variable) ((type)native_symbol(#variable))
void *native_symbol(const char *name);

/* clang-format off */
#define NATIVE_FUNCTIONS(X) \
    BRIDGED_FUNCTIONS(X) \
    X(MPI_Init_thread) X(MPI_Finalize) X(MPI_Abort) X(MPI_Get_processor_name) X(MPI_Get_library_version) \
    X(MPI_Error_string) X(MPI_Comm_create_errhandler) X(MPI_Win_create_errhandler) X(MPI_File_create_errhandler) \
    X(MPI_File_call_errhandler) X(MPI_Op_create) X(MPI_Buffer_attach) X(MPI_Buffer_detach) X(MPI_Grequest_start) \
    X(MPI_Startall) X(MPI_Waitall) X(MPI_Waitany) X(MPI_Waitsome) X(MPI_Testall) X(MPI_Testany) X(MPI_Testsome) \
    X(MPI_Alltoallw) X(MPI_Ialltoallw) X(MPI_Group_translate_ranks) X(MPI_Open_port) X(MPI_Lookup_name) \
    X(MPI_Type_create_struct) X(MPI_Type_create_darray) X(MPI_Type_get_contents) \
    X(MPI_Comm_create_keyval) X(MPI_Type_create_keyval) X(MPI_Win_create_keyval) X(MPI_Comm_get_attr) \
    X(MPI_Win_get_attr) X(MPI_Comm_set_name) X(MPI_Type_set_name) X(MPI_Win_set_name) \
    X(MPI_Info_set) X(MPI_Info_delete) X(MPI_Info_get) X(MPI_Info_get_nkeys) X(MPI_Info_get_nthkey) \
    X(MPI_Info_free) X(MPI_File_open) X(MPI_File_close) X(MPI_File_set_view) X(MPI_File_get_view) \
    X(MPI_Comm_c2f) X(MPI_Comm_f2c) X(MPI_Group_c2f) X(MPI_Group_f2c) X(MPI_Type_c2f) X(MPI_Type_f2c) \
    X(MPI_Op_c2f) X(MPI_Op_f2c) X(MPI_Request_c2f) X(MPI_Request_f2c) X(MPI_Info_c2f) X(MPI_Info_f2c) \
    X(MPI_Errhandler_c2f) X(MPI_Errhandler_f2c) X(MPI_Message_c2f) X(MPI_Message_f2c) X(MPI_Win_c2f) X(MPI_Win_f2c) \
    X(MPI_File_c2f) X(MPI_File_f2c)
/* clang-format on */

struct native
{
#define DECLARE(name) __typeof__(name) *call_##name;
    NATIVE_FUNCTIONS(DECLARE)
#undef DECLARE
};

#pragma GCC visibility push(hidden)

extern struct native native;
extern const entry_point bridge_entries[];

/* main.c. Outside MPI_Init and MPI_Finalize, Open MPI would end the program at nearly any call. */
extern atomic_bool is_running;
WIN_MPI_Result refuse_idle(const char *function);
/* Cuts the text to the size of the program's buffer. */
WIN_MPI_Result store_text(char *buffer, int size, int *length, const char *text);

/* defaults.c */
void set_defaults_for_loading(void);
void set_defaults_for_start(int threading);

/* error_codes.c */
WIN_MPI_Result failure_out(int native_error);
int last_error_code(void);

static inline WIN_MPI_Result result_out(int result)
{
    return result ? failure_out(result) : WIN_MPI_SUCCESS;
}

/* error_handlers.c. These call the object's error handler, as Open MPI would for an error of its own. */
WIN_MPI_Result raise_on_comm(WIN_MPI_Comm comm, int native_error);
WIN_MPI_Result raise_on_win(WIN_MPI_Win win, int native_error);
WIN_MPI_Result raise_on_file(WIN_MPI_File file, int native_error);

static inline WIN_MPI_Result raise_error(int native_error)
{
    return raise_on_comm(WIN_MPI_COMM_WORLD, native_error);
}

/* Open MPI drops or replaces the errors of some of the program's functions. The first keeps such an error, and returns
 * it for Open MPI. The second mends the result of the call that has run the function. */
int keep_callback_error(WIN_MPI_Result error);
int restore_callback_error(int result);

/* datatypes.c. One of Open MPI's types may serve for several of Microsoft's, as MPI_INT32_T does for MPI_LONG. Where
 * the program is to get its own back, a derived type stands in. */
int stand_ins_start(void);
MPI_Datatype distinct_datatype_in(WIN_MPI_Datatype datatype);
WIN_MPI_Datatype distinct_datatype_out(MPI_Datatype datatype);

/* names.c */
int names_start(void);

/* statuses.c. Neither touches MPI_ERROR. */
MPI_Status *copy_status_in(MPI_Status *storage, const WIN_MPI_Status *status);
void copy_status_out(WIN_MPI_Status *status, const MPI_Status *native_status);

static inline bool is_ignored(const WIN_MPI_Status *status)
{
    return !status || status == WIN_MPI_STATUS_IGNORE;
}

static inline MPI_Status *status_in(MPI_Status *storage, const WIN_MPI_Status *status)
{
    return is_ignored(status) ? MPI_STATUS_IGNORE : copy_status_in(storage, status);
}

static inline void status_out(WIN_MPI_Status *status, const MPI_Status *native_status)
{
    if (!is_ignored(status)) copy_status_out(status, native_status);
}

/* files.c */
const char *store_file_name(char buffer[PATH_MAX], const char *name);

#pragma GCC visibility pop

/* What the spec asks for with -as. */
#define AS_DISTINCT(datatype) distinct_datatype_in(datatype)
#define AS_OPERAND(datatype, op) (is_predefined(&op_kind, op) ? datatype_in(datatype) : distinct_datatype_in(datatype))
#define AS_TRIPLETS(numbers) ((int(*)[3])(numbers))
#define AS_FILE_NAME(name) store_file_name((char[PATH_MAX]){0}, name)

_Static_assert(WIN_MPI_UNDEFINED == MPI_UNDEFINED && WIN_MPI_DISPLACEMENT_CURRENT == MPI_DISPLACEMENT_CURRENT,
               "these cross untranslated");
