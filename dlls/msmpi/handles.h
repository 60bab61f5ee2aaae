/*
 * The translation of handles. One that names nothing becomes the null one, which Open MPI then refuses.
 */

#pragma once

#include "core/description.h"
#include "core/handle_table.h"
#include "msmpi_bridge.h"

#pragma GCC visibility push(hidden)

#define PLACES 256

struct pair
{
    int64_t handle;
    void *native;
};

struct kind
{
    struct pair predefined[PLACES]; /* by place_of */
    struct pair *listed;            /* the same, with the null handle first */
    size_t count;
    int base;
    MPI_Fint (*to_number)(void *native);
    void *(*from_number)(MPI_Fint number);
};

void handles_load(void);
void *find_created(const struct kind *kind, int64_t handle);
int find_handle(const struct kind *kind, void *object);

/* Within a kind, Microsoft's predefined handles differ in their two highest and six lowest bits. */
static inline unsigned int place_of(int64_t handle)
{
    return (uint32_t)handle >> 30 << 6 | (handle & 63);
}

static inline void *find_native(const struct kind *kind, int64_t handle)
{
    const struct pair *pair = &kind->predefined[place_of(handle)];

    return __builtin_expect(pair->handle == handle, true) ? pair->native : find_created(kind, handle);
}

#define DEFINE_HANDLE(type, name)                                                                                      \
    extern struct kind name##_kind;                                                                                    \
    static inline type name##_in(WIN_##type handle)                                                                    \
    {                                                                                                                  \
        return find_native(&name##_kind, handle) ?: name##_kind.listed->native;                                        \
    }                                                                                                                  \
    static inline WIN_##type name##_out(type handle)                                                                   \
    {                                                                                                                  \
        return find_handle(&name##_kind, handle);                                                                      \
    }                                                                                                                  \
    static inline bool is_##name(WIN_##type handle)                                                                    \
    {                                                                                                                  \
        return find_native(&name##_kind, handle);                                                                      \
    }
DEFINE_HANDLE(MPI_Comm, comm)
DEFINE_HANDLE(MPI_Group, group)
DEFINE_HANDLE(MPI_Datatype, datatype)
DEFINE_HANDLE(MPI_Op, op)
DEFINE_HANDLE(MPI_Request, request)
DEFINE_HANDLE(MPI_Info, info)
DEFINE_HANDLE(MPI_Errhandler, errhandler)
DEFINE_HANDLE(MPI_Message, message)
DEFINE_HANDLE(MPI_Win, win)
DEFINE_HANDLE(MPI_File, file)

static inline bool is_predefined(const struct kind *kind, int64_t handle)
{
    return kind->predefined[place_of(handle)].handle == handle;
}

/* Open MPI does not tell when an object ends. So our record of one stays until its number is issued again. */
static inline bool replace_record(struct handle_table *table, struct object *record)
{
    object_release(table_take(table, record->key));
    return table_add(table, record);
}

#pragma GCC visibility pop
