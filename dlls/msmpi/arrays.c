/*
 * The other calls that take arrays of handles or of constants.
 */

#include <stdlib.h>

#include "native.h"

/* NULL stays NULL, which Open MPI refuses. The copy has room for count elements. */
static MPI_Datatype *datatypes_in(MPI_Datatype *copy, const WIN_MPI_Datatype *types, int count,
                                  MPI_Datatype (*translate)(WIN_MPI_Datatype))
{
    for (int i = 0; types && i < count; i++)
        copy[i] = translate(types[i]);
    return types ? copy : NULL;
}

static int *integers_in(int *copy, const int *values, int count, int (*translate)(int))
{
    for (int i = 0; values && i < count; i++)
        copy[i] = translate(values[i]);
    return values ? copy : NULL;
}

static void *allocate_array(int count, size_t size)
{
    return calloc(count > 0 ? count : 1, size);
}

WIN_MPI_Result wrap_MPI_Type_create_struct(int count, const int *blocklengths, const WIN_MPI_Aint *displacements,
                                           const WIN_MPI_Datatype *types, WIN_MPI_Datatype *newtype)
{
    MPI_Datatype *copy, created;
    int result;

    if (!is_running) return refuse_idle("MPI_Type_create_struct");
    if (!(copy = allocate_array(count, sizeof(MPI_Datatype)))) return raise_error(MPI_ERR_NO_MEM);
    result = native.call_MPI_Type_create_struct(count, blocklengths, displacements,
                                                datatypes_in(copy, types, count, distinct_datatype_in),
                                                newtype ? &created : NULL);
    if (!result && newtype) *newtype = datatype_out(created);
    free(copy);
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_Type_create_darray(int size, int rank, int ndims, const int *gsizes, const int *distribs,
                                           const int *dargs, const int *psizes, int order, WIN_MPI_Datatype oldtype,
                                           WIN_MPI_Datatype *newtype)
{
    MPI_Datatype created;
    int result, *copies;

    if (!is_running) return refuse_idle("MPI_Type_create_darray");
    if (ndims < 0) return raise_error(MPI_ERR_COUNT);
    if (!(copies = allocate_array(ndims, 2 * sizeof(int)))) return raise_error(MPI_ERR_NO_MEM);
    result = native.call_MPI_Type_create_darray(
        size, rank, ndims, gsizes, integers_in(copies, distribs, ndims, distribution_in),
        integers_in(copies + ndims, dargs, ndims, block_size_in), psizes, order_in(order),
        distinct_datatype_in(oldtype), newtype ? &created : NULL);
    if (!result && newtype) *newtype = datatype_out(created);
    free(copies);
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_Group_translate_ranks(WIN_MPI_Group group1, int n, const int *ranks1, WIN_MPI_Group group2,
                                              int *ranks2)
{
    int result, *copy;

    if (!is_running) return refuse_idle("MPI_Group_translate_ranks");
    if (!(copy = allocate_array(n, sizeof(int)))) return raise_error(MPI_ERR_NO_MEM);
    result = native.call_MPI_Group_translate_ranks(group_in(group1), n, integers_in(copy, ranks1, n, rank_in),
                                                   group_in(group2), ranks2);
    if (!result) integers_in(ranks2, ranks2, n, rank_out);
    free(copy);
    return result_out(result);
}

/* A datatype for each peer, to send and to receive. */
struct exchange
{
    struct object object;
    MPI_Datatype *send, *receive;
    MPI_Datatype storage[];
};

static int open_exchange(struct exchange **opened, const void *sendbuf, const WIN_MPI_Datatype *sendtypes,
                         const WIN_MPI_Datatype *recvtypes, MPI_Comm comm)
{
    int is_inter, peers, result = native.call_MPI_Comm_test_inter(comm, &is_inter);
    struct exchange *exchange;

    if (result || (result = (is_inter ? native.call_MPI_Comm_remote_size : native.call_MPI_Comm_size)(comm, &peers)))
        return result_out(result);
    if (!(*opened = exchange = object_new(sizeof(*exchange) + 2 * sizeof(MPI_Datatype) * peers, 0, NULL)))
        return raise_on_comm(comm_out(comm), MPI_ERR_NO_MEM);
    exchange->receive = datatypes_in(exchange->storage, recvtypes, peers, datatype_in);
    /* In place, the program's other array may be anything. */
    exchange->send = sendbuf == WIN_MPI_IN_PLACE
                         ? exchange->receive
                         : datatypes_in(exchange->storage + peers, sendtypes, peers, datatype_in);
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Alltoallw(const void *sendbuf, const int *sendcounts, const int *sdispls,
                                  const WIN_MPI_Datatype *sendtypes, void *recvbuf, const int *recvcounts,
                                  const int *rdispls, const WIN_MPI_Datatype *recvtypes, WIN_MPI_Comm comm)
{
    struct exchange *types = NULL;
    int result =
        is_running ? open_exchange(&types, sendbuf, sendtypes, recvtypes, comm_in(comm)) : refuse_idle("MPI_Alltoallw");

    if (!types) return result;
    result = native.call_MPI_Alltoallw(buffer_in(sendbuf), sendcounts, sdispls, types->send, buffer_in(recvbuf),
                                       recvcounts, rdispls, types->receive, comm_in(comm));
    object_release(types);
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_Ialltoallw(const void *sendbuf, const int *sendcounts, const int *sdispls,
                                   const WIN_MPI_Datatype *sendtypes, void *recvbuf, const int *recvcounts,
                                   const int *rdispls, const WIN_MPI_Datatype *recvtypes, WIN_MPI_Comm comm,
                                   WIN_MPI_Request *request)
{
    /* Open MPI reads the arrays until the request is freed. */
    static struct handle_table pending = HANDLE_TABLE_INITIALIZER;
    struct exchange *types = NULL;
    int result = is_running ? open_exchange(&types, sendbuf, sendtypes, recvtypes, comm_in(comm))
                            : refuse_idle("MPI_Ialltoallw");
    MPI_Request started;

    if (!types) return result;
    result = !request ? raise_on_comm(comm, MPI_ERR_REQUEST)
                      : result_out(native.call_MPI_Ialltoallw(buffer_in(sendbuf), sendcounts, sdispls, types->send,
                                                              buffer_in(recvbuf), recvcounts, rdispls, types->receive,
                                                              comm_in(comm), &started));
    if (!result && request)
    {
        types->object.key = *request = request_out(started);
        /* If it cannot be listed, it stays for good. */
        types->object.references++;
        if (!replace_record(&pending, &types->object)) return result;
    }
    object_release(types);
    return result;
}
