/*
 * Microsoft's handles are ints, and Open MPI's are pointers. The predefined ones are paired here. For the others, Open
 * MPI keeps a number for Fortran; our handle is that, added to a base that tells the kind.
 */

#include "native.h"

#define MAX_PAIRS 64
#define KIND_SPAN 8000000

struct pair
{
    int handle;
    void *native;
    void *stand_in; /* for a datatype whose native one an earlier pair has too: a copy that is only this one's */
};

struct kind
{
    int base;
    MPI_Fint (*to_number)(void *native);
    void *(*from_number)(MPI_Fint number);
    size_t count;
    struct pair pairs[MAX_PAIRS]; /* the null handle is the first */
};

static struct kind comms, groups, datatypes, ops, requests, infos, errhandlers;

static bool is_created(const struct kind *kind, int handle)
{
    return handle >= kind->base && handle < kind->base + KIND_SPAN;
}

static const struct pair *find_pair(const struct kind *kind, int handle)
{
    for (const struct pair *pair = kind->pairs; pair < kind->pairs + kind->count; pair++)
        if (pair->handle == handle) return pair;
    return NULL;
}

static void *find_native(const struct kind *kind, int handle)
{
    const struct pair *pair;

    if (is_created(kind, handle)) return kind->from_number(handle - kind->base);
    return (pair = find_pair(kind, handle)) ? pair->native : NULL;
}

static int find_handle(const struct kind *kind, void *object)
{
    for (const struct pair *pair = kind->pairs; pair < kind->pairs + kind->count; pair++)
        if (pair->native == object || pair->stand_in == object) return pair->handle;
    return kind->base + kind->to_number(object);
}

#define DEFINE_HANDLE(type, name)                                                                                      \
    type name##_in(WIN_##type handle)                                                                                  \
    {                                                                                                                  \
        return find_native(&name##s, handle) ?: name##s.pairs[0].native;                                               \
    }                                                                                                                  \
    WIN_##type name##_out(type handle)                                                                                 \
    {                                                                                                                  \
        return find_handle(&name##s, handle);                                                                          \
    }                                                                                                                  \
    bool is_##name(WIN_##type handle)                                                                                  \
    {                                                                                                                  \
        return find_native(&name##s, handle);                                                                          \
    }
DEFINE_HANDLE(MPI_Comm, comm)
DEFINE_HANDLE(MPI_Group, group)
DEFINE_HANDLE(MPI_Datatype, datatype)
DEFINE_HANDLE(MPI_Op, op)
DEFINE_HANDLE(MPI_Request, request)
DEFINE_HANDLE(MPI_Info, info)
DEFINE_HANDLE(MPI_Errhandler, errhandler)

/* The program's own function must be told MPI_LONG, and not the type that serves for it. */
MPI_Datatype datatype_for_op(WIN_MPI_Datatype datatype, WIN_MPI_Op op)
{
    const struct pair *pair = is_created(&ops, op) ? find_pair(&datatypes, datatype) : NULL;

    return pair && pair->stand_in ? pair->stand_in : datatype_in(datatype);
}

static void load_kind(struct kind *kind, void *to_number, void *from_number, const struct pair *pairs, size_t count)
{
    /* Bases that are easy to read past in a trace. */
    static int last_base;

    *kind = (struct kind){last_base += 10000000, to_number, from_number, count};
    memcpy(kind->pairs, pairs, count * sizeof(*pairs));
}

#define LOAD(kind, type, ...)                                                                                          \
    load_kind(&(kind), native.call_##type##_c2f, native.call_##type##_f2c, (struct pair[]){__VA_ARGS__},               \
              ARRAY_SIZE(((struct pair[]){__VA_ARGS__})))

/* clang-format off */
#define SAME(name) {WIN_##name, name}

void handles_load(void)
{
    LOAD(comms, MPI_Comm, SAME(MPI_COMM_NULL), SAME(MPI_COMM_WORLD), SAME(MPI_COMM_SELF));
    LOAD(groups, MPI_Group, SAME(MPI_GROUP_NULL), SAME(MPI_GROUP_EMPTY));
    LOAD(requests, MPI_Request, SAME(MPI_REQUEST_NULL));
    LOAD(infos, MPI_Info, SAME(MPI_INFO_NULL));
    LOAD(errhandlers, MPI_Errhandler, SAME(MPI_ERRHANDLER_NULL), SAME(MPI_ERRORS_ARE_FATAL), SAME(MPI_ERRORS_RETURN));
    LOAD(ops, MPI_Op, SAME(MPI_OP_NULL), SAME(MPI_SUM), SAME(MPI_MAX), SAME(MPI_MIN), SAME(MPI_PROD), SAME(MPI_LAND),
         SAME(MPI_BAND), SAME(MPI_LOR), SAME(MPI_BOR), SAME(MPI_LXOR), SAME(MPI_BXOR), SAME(MPI_MINLOC),
         SAME(MPI_MAXLOC), SAME(MPI_REPLACE), SAME(MPI_NO_OP));
    LOAD(datatypes, MPI_Type, SAME(MPI_DATATYPE_NULL), SAME(MPI_DOUBLE), SAME(MPI_INT), SAME(MPI_BYTE),
         SAME(MPI_FLOAT), SAME(MPI_CHAR), SAME(MPI_C_DOUBLE_COMPLEX), SAME(MPI_C_FLOAT_COMPLEX), SAME(MPI_UNSIGNED),
         SAME(MPI_SIGNED_CHAR), SAME(MPI_UNSIGNED_CHAR), SAME(MPI_SHORT), SAME(MPI_UNSIGNED_SHORT),
         SAME(MPI_LONG_LONG_INT), SAME(MPI_UNSIGNED_LONG_LONG), SAME(MPI_C_BOOL), SAME(MPI_PACKED),
         SAME(MPI_INT8_T), SAME(MPI_INT16_T), SAME(MPI_INT32_T), SAME(MPI_INT64_T),
         SAME(MPI_UINT8_T), SAME(MPI_UINT16_T), SAME(MPI_UINT32_T), SAME(MPI_UINT64_T),
         SAME(MPI_AINT), SAME(MPI_OFFSET), SAME(MPI_COUNT),
         SAME(MPI_2INT), SAME(MPI_SHORT_INT), SAME(MPI_FLOAT_INT), SAME(MPI_DOUBLE_INT),
         SAME(MPI_CHARACTER), SAME(MPI_LOGICAL), SAME(MPI_INTEGER), SAME(MPI_REAL), SAME(MPI_DOUBLE_PRECISION),
         SAME(MPI_COMPLEX), SAME(MPI_DOUBLE_COMPLEX), SAME(MPI_2INTEGER), SAME(MPI_2REAL),
         SAME(MPI_2DOUBLE_PRECISION), SAME(MPI_2COMPLEX), SAME(MPI_2DOUBLE_COMPLEX),

         /* On Windows a long has 4 bytes, a long double 8, and a wchar_t 2. */
         {WIN_MPI_LONG, MPI_INT32_T}, {WIN_MPI_UNSIGNED_LONG, MPI_UINT32_T}, {WIN_MPI_LONG_INT, MPI_2INT},
         {WIN_MPI_LONG_DOUBLE, MPI_DOUBLE}, {WIN_MPI_LONG_DOUBLE_INT, MPI_DOUBLE_INT},
         {WIN_MPI_C_LONG_DOUBLE_COMPLEX, MPI_C_DOUBLE_COMPLEX}, {WIN_MPI_WCHAR, MPI_UINT16_T},

         /* Open MPI has these only when it is built with Fortran. */
         {WIN_MPI_C_COMPLEX, MPI_C_FLOAT_COMPLEX}, {WIN_MPI_REAL4, MPI_FLOAT}, {WIN_MPI_REAL8, MPI_DOUBLE},
         {WIN_MPI_COMPLEX8, MPI_C_FLOAT_COMPLEX}, {WIN_MPI_COMPLEX16, MPI_C_DOUBLE_COMPLEX},
         {WIN_MPI_INTEGER1, MPI_INT8_T}, {WIN_MPI_INTEGER2, MPI_INT16_T}, {WIN_MPI_INTEGER4, MPI_INT32_T},
         {WIN_MPI_INTEGER8, MPI_INT64_T});
}
/* clang-format on */

void handles_start(void)
{
    for (struct pair *pair = datatypes.pairs; pair < datatypes.pairs + datatypes.count; pair++)
        if (find_handle(&datatypes, pair->native) != pair->handle)
            native.call_MPI_Type_dup(pair->native, (MPI_Datatype *)&pair->stand_in);
}
