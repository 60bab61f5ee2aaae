/*
 * The names of communicators, datatypes and windows. Microsoft's may be twice as long as Open MPI's, and its defaults
 * differ, so we keep each in an attribute of our own.
 */

#include <stdlib.h>

#include "native.h"

extern const struct type type_comm, type_datatype, type_win;

/* Open MPI's functions for these differ only in the type of a pointer. */
struct family
{
    const struct type *predefined;
    int (*set_attr)(void *object, int keyval, void *value);
    int (*get_attr)(void *object, int keyval, void *value, int *flag);
    int (*set_name)(void *object, const char *name);
    int keyval;
};

static struct family comms, datatypes, wins;

static int leave_uncopied(void *object, int keyval, void *state, void *name, void *copy, int *flag)
{
    *flag = false;
    return MPI_SUCCESS;
}

static int free_name(void *object, int keyval, void *name, void *state)
{
    free(name);
    return MPI_SUCCESS;
}

#define START(kin, type, prefix)                                                                                       \
    ((kin) = (struct family){&(type), (void *)native.call_##prefix##_set_attr,                                         \
                             (void *)native.call_##prefix##_get_attr, (void *)native.call_##prefix##_set_name},        \
     native.call_##prefix##_create_keyval((void *)leave_uncopied, (void *)free_name, &(kin).keyval, NULL))

int names_start(void)
{
    return START(comms, type_comm, MPI_Comm) ?: START(datatypes, type_datatype, MPI_Type) ?: START(wins, type_win, MPI_Win);
}

/* Open MPI gets it too, for its checks and its messages. */
static WIN_MPI_Result set_name(const struct family *kin, void *object, const char *name)
{
    int result = kin->set_name(object, name);
    char *copy;

    if (result) return result_out(result);
    if (!(copy = strndup(name, WIN_MPI_MAX_OBJECT_NAME - 1))) return raise_error(MPI_ERR_NO_MEM);
    if ((result = kin->set_attr(object, kin->keyval, copy))) free(copy);
    return result_out(result);
}

static WIN_MPI_Result get_name(const struct family *kin, int handle, void *object, char *buffer, int *length)
{
    const char *name = NULL;
    int is_set, result = kin->get_attr(object, kin->keyval, &name, &is_set);

    if (result) return result_out(result);
    return store_text(buffer, WIN_MPI_MAX_OBJECT_NAME, length,
                      is_set ? name : constant_name(kin->predefined, handle) ?: "");
}

#define DEFINE_NAMING(prefix, type, object, kin, object_in)                                                            \
    WIN_MPI_Result wrap_##prefix##_set_name(WIN_##type object, const char *name)                                       \
    {                                                                                                                  \
        return is_running ? set_name(&(kin), object_in(object), name) : refuse_idle(#prefix "_set_name");              \
    }                                                                                                                  \
    WIN_MPI_Result wrap_##prefix##_get_name(WIN_##type object, char *name, int *resultlen)                             \
    {                                                                                                                  \
        if (!is_running) return refuse_idle(#prefix "_get_name");                                                      \
        return get_name(&(kin), object, object_in(object), name, resultlen);                                           \
    }
DEFINE_NAMING(MPI_Comm, MPI_Comm, comm, comms, comm_in)
DEFINE_NAMING(MPI_Type, MPI_Datatype, datatype, datatypes, distinct_datatype_in)
DEFINE_NAMING(MPI_Win, MPI_Win, win, wins, win_in)
