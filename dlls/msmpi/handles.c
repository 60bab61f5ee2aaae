/*
 * Microsoft's handles are ints, and Open MPI's are pointers. The predefined ones are paired here. For the others, Open
 * MPI keeps a number for Fortran; our handle is that, added to a base that tells the kind.
 */

#include "native.h"

#define KIND_SPAN 8000000
#define MAX_PAIRS 128
#define UNKNOWN_BIT (1 << 30)

struct kind comm_kind, group_kind, datatype_kind, op_kind, request_kind, info_kind, errhandler_kind, message_kind,
    win_kind, file_kind;

void *find_created(const struct kind *kind, int64_t handle)
{
    return handle >= kind->base && handle < kind->base + KIND_SPAN ? kind->from_number((int)handle - kind->base) : NULL;
}

/* A call that finds nothing, such as MPI_Improbe, may leave NULL. */
int find_handle(const struct kind *kind, void *object)
{
    for (const struct pair *pair = kind->listed; pair < kind->listed + kind->count; pair++)
        if (pair->native == object || !object) return (int)pair->handle;
    return kind->base + kind->to_number(object);
}

/* A bit without a name stays one, so that it can be refused. */
int translate_bits(int value, const int *given, const int *result, size_t count)
{
    int bits = 0;

    for (size_t i = 0; i < count; value &= ~given[i++])
        if (value & given[i]) bits |= result[i];
    return value ? bits | UNKNOWN_BIT : bits;
}

static void load_kind(struct kind *kind, void *to_number, void *from_number, const struct pair *pairs, size_t count)
{
    static struct pair all_pairs[MAX_PAIRS], *unused = all_pairs;
    /* Bases that are easy to read past in a trace. */
    static int last_base;

    kind->listed = unused;
    kind->count = count;
    kind->base = last_base += 10000000;
    kind->to_number = to_number;
    kind->from_number = from_number;
    for (size_t i = 0; i < count; i++)
        kind->predefined[place_of(pairs[i].handle)] = *unused++ = pairs[i];
}

#define LOAD(kind, type, ...)                                                                                          \
    load_kind(&(kind), native.call_##type##_c2f, native.call_##type##_f2c, (struct pair[]){__VA_ARGS__},               \
              ARRAY_SIZE(((struct pair[]){__VA_ARGS__})))

/* clang-format off */
#define SAME(name) {WIN_##name, name}

void handles_load(void)
{
    LOAD(comm_kind, MPI_Comm, SAME(MPI_COMM_NULL), SAME(MPI_COMM_WORLD), SAME(MPI_COMM_SELF));
    LOAD(group_kind, MPI_Group, SAME(MPI_GROUP_NULL), SAME(MPI_GROUP_EMPTY));
    LOAD(request_kind, MPI_Request, SAME(MPI_REQUEST_NULL));
    LOAD(info_kind, MPI_Info, SAME(MPI_INFO_NULL));
    LOAD(errhandler_kind, MPI_Errhandler, SAME(MPI_ERRHANDLER_NULL), SAME(MPI_ERRORS_ARE_FATAL),
         SAME(MPI_ERRORS_RETURN));
    LOAD(op_kind, MPI_Op, SAME(MPI_OP_NULL), SAME(MPI_SUM), SAME(MPI_MAX), SAME(MPI_MIN), SAME(MPI_PROD), SAME(MPI_LAND),
         SAME(MPI_BAND), SAME(MPI_LOR), SAME(MPI_BOR), SAME(MPI_LXOR), SAME(MPI_BXOR), SAME(MPI_MINLOC),
         SAME(MPI_MAXLOC), SAME(MPI_REPLACE), SAME(MPI_NO_OP));
    LOAD(datatype_kind, MPI_Type, SAME(MPI_DATATYPE_NULL), SAME(MPI_DOUBLE), SAME(MPI_INT), SAME(MPI_BYTE),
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
         {WIN_MPI_INTEGER8, MPI_INT64_T},

         /* Its header has dropped these, and its library has not. */
         {WIN_MPI_LB, native_symbol("ompi_mpi_lb")}, {WIN_MPI_UB, native_symbol("ompi_mpi_ub")});
    LOAD(message_kind, MPI_Message, SAME(MPI_MESSAGE_NULL), SAME(MPI_MESSAGE_NO_PROC));
    LOAD(win_kind, MPI_Win, SAME(MPI_WIN_NULL));
    LOAD(file_kind, MPI_File, SAME(MPI_FILE_NULL));
}
/* clang-format on */
