/*
 * Open MPI, and the translation to and from it. Here MPI_ names are Open MPI's, and WIN_MPI_ names Microsoft's.
 */

#pragma once

#include "api/api.h"
#include "msmpi_bridge.h"

/* Open MPI's predefined handles are its variables, and we do not link with it. These are slow: use them at set-up. */
#undef OMPI_PREDEFINED_GLOBAL
#define OMPI_PREDEFINED_GLOBAL(type, variable) ((type)native_symbol(#variable))
void *native_symbol(const char *name);

/* clang-format off */
#define NATIVE_FUNCTIONS(X) \
    BRIDGED_FUNCTIONS(X) \
    X(MPI_Init_thread) X(MPI_Finalize) X(MPI_Abort) X(MPI_Get_processor_name) X(MPI_Get_library_version) \
    X(MPI_Error_string) X(MPI_Comm_create_errhandler) X(MPI_Op_create) X(MPI_Buffer_attach) X(MPI_Buffer_detach) \
    X(MPI_Startall) X(MPI_Waitall) X(MPI_Waitany) X(MPI_Waitsome) X(MPI_Testall) X(MPI_Testany) X(MPI_Testsome) \
    X(MPI_Alltoallw) X(MPI_Ialltoallw) X(MPI_Comm_get_attr) X(MPI_Group_translate_ranks) \
    X(MPI_Type_create_struct) X(MPI_Type_create_darray) \
    X(MPI_Comm_c2f) X(MPI_Comm_f2c) X(MPI_Group_c2f) X(MPI_Group_f2c) X(MPI_Type_c2f) X(MPI_Type_f2c) \
    X(MPI_Op_c2f) X(MPI_Op_f2c) X(MPI_Request_c2f) X(MPI_Request_f2c) X(MPI_Info_c2f) X(MPI_Info_f2c) \
    X(MPI_Errhandler_c2f) X(MPI_Errhandler_f2c)
/* clang-format on */

struct native
{
#define DECLARE(name) __typeof__(name) *call_##name;
    NATIVE_FUNCTIONS(DECLARE)
#undef DECLARE
};

extern struct native native;
extern const entry_point bridge_entries[];

/* main.c. Outside MPI_Init and MPI_Finalize, Open MPI would end the program at nearly any call. */
extern atomic_bool is_running;
WIN_MPI_Result refuse_idle(const char *function);

/* Calls MPI_COMM_WORLD's error handler, as the native library would for this error of its own. */
WIN_MPI_Result raise_error(int native_error);

/* handles.c. A handle that names nothing becomes the null one, which Open MPI then refuses. */
void handles_load(void);
void handles_start(void);

#define DECLARE_HANDLE(type, name)                                                                                     \
    type name##_in(WIN_##type handle);                                                                                 \
    WIN_##type name##_out(type handle);                                                                                \
    bool is_##name(WIN_##type handle);
DECLARE_HANDLE(MPI_Comm, comm)
DECLARE_HANDLE(MPI_Group, group)
DECLARE_HANDLE(MPI_Datatype, datatype)
DECLARE_HANDLE(MPI_Op, op)
DECLARE_HANDLE(MPI_Request, request)
DECLARE_HANDLE(MPI_Info, info)
DECLARE_HANDLE(MPI_Errhandler, errhandler)

MPI_Datatype datatype_for_op(WIN_MPI_Datatype datatype, WIN_MPI_Op op);

/* requests.c. The first returns what to hand to Open MPI. Neither touches MPI_ERROR. */
MPI_Status *status_in(MPI_Status *storage, const WIN_MPI_Status *status);
void status_out(WIN_MPI_Status *status, const MPI_Status *native_status);

static inline void *buffer_in(const void *buffer)
{
    return buffer == WIN_MPI_IN_PLACE ? MPI_IN_PLACE : (void *)buffer;
}

/* These cross untranslated. */
_Static_assert(WIN_MPI_UNDEFINED == MPI_UNDEFINED && WIN_MPI_MAX_OBJECT_NAME >= MPI_MAX_OBJECT_NAME, "");
