# Microsoft MPI's C interface, on Open MPI. docs/spec.md gives the syntax.

title Microsoft MPI
role host
optional mpi
header msmpi/mpi.h
remedy install Open MPI 4 or 5
status MPI_Result
unsupported MPI_ERR_UNSUPPORTED_OPERATION
unavailable MPI_ERR_OTHER
bridge mpi.h
profiling P

library libmpi.so.40

dll msmpi 10.1.12498

# Start-up, the environment and timers

@ stdcall -blocks MPI_Init(const int *argc, char ***argv) wrap
@ stdcall -blocks MPI_Init_thread(const int *argc, char ***argv, int required:threading,
    out int *provided:threading) wrap
@ stdcall MPI_Initialized(out int *flag) wrap
@ stdcall -blocks MPI_Finalize() wrap
@ stdcall MPI_Finalized(out int *flag) wrap
@ stdcall -blocks MPI_Abort(MPI_Comm comm, int errorcode) wrap
@ stdcall MPI_Query_thread(out int *provided:threading)
@ stdcall MPI_Is_thread_main(out int *flag)
@ stdcall MPI_Get_version(out int *version, out int *subversion) wrap
@ stdcall MPI_Get_library_version(char *version, out int *resultlen) wrap
@ stdcall MPI_Get_processor_name(char *name, out int *resultlen) wrap
@ stdcall double MPI_Wtime()
@ stdcall double MPI_Wtick()
@ stdcall MPI_Alloc_mem(MPI_Aint size, MPI_Info info, void *baseptr)
@ stdcall MPI_Free_mem(void *base)
@ stdcall MPI_Pcontrol(int level) wrap

# Hints

@ stdcall MPI_Info_create(out MPI_Info *info)
@ stdcall MPI_Info_dup(MPI_Info info, out MPI_Info *newinfo) wrap
@ stdcall MPI_Info_set(MPI_Info info, text const char *key, text const char *value) wrap
@ stdcall MPI_Info_delete(MPI_Info info, text const char *key) wrap
@ stdcall MPI_Info_get(MPI_Info info, text const char *key, int valuelen, char *value, out int *flag) wrap
@ stdcall MPI_Info_get_valuelen(MPI_Info info, text const char *key, out int *valuelen, out int *flag) wrap
@ stdcall MPI_Info_get_nkeys(MPI_Info info, out int *nkeys) wrap
@ stdcall MPI_Info_get_nthkey(MPI_Info info, int n, char *key) wrap
@ stdcall MPI_Info_free(inout MPI_Info *info) wrap

# Errors

@ stdcall MPI_Error_class(int errorcode:error, out int *errorclass:error) wrap
@ stdcall MPI_Error_string(int errorcode:error, char *string, out int *resultlen) wrap
@ stdcall MPI_Add_error_class(out int *errorclass) wrap
@ stdcall MPI_Add_error_code(int errorclass:error, out int *errorcode) wrap
@ stdcall MPI_Add_error_string(int errorcode:error, text const char *string) wrap
@ stdcall MPI_Comm_create_errhandler(MPI_Comm_errhandler_function function, out MPI_Errhandler *errhandler) wrap
@ stdcall MPI_Comm_set_errhandler(MPI_Comm comm, MPI_Errhandler errhandler)
@ stdcall MPI_Comm_get_errhandler(MPI_Comm comm, out MPI_Errhandler *errhandler)
@ stdcall MPI_Comm_call_errhandler(MPI_Comm comm, int errorcode:error)
@ stdcall MPI_Win_create_errhandler(MPI_Win_errhandler_function function, out MPI_Errhandler *errhandler) wrap
@ stdcall MPI_Win_set_errhandler(MPI_Win win, MPI_Errhandler errhandler)
@ stdcall MPI_Win_get_errhandler(MPI_Win win, out MPI_Errhandler *errhandler)
@ stdcall MPI_Win_call_errhandler(MPI_Win win, int errorcode:error)
@ stdcall MPI_File_create_errhandler(MPI_File_errhandler_function function, out MPI_Errhandler *errhandler) wrap
@ stdcall MPI_File_set_errhandler(MPI_File fh, MPI_Errhandler errhandler)
@ stdcall MPI_File_get_errhandler(MPI_File fh, out MPI_Errhandler *errhandler)
@ stdcall MPI_File_call_errhandler(MPI_File fh, int errorcode:error) wrap
@ stdcall MPI_Errhandler_free(inout MPI_Errhandler *errhandler)

# Point to point

@ stdcall -blocks MPI_Send(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag,
    MPI_Comm comm)
@ stdcall -blocks MPI_Ssend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag,
    MPI_Comm comm)
@ stdcall -blocks MPI_Rsend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag,
    MPI_Comm comm)
@ stdcall MPI_Bsend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm)
@ stdcall MPI_Buffer_attach(void *buffer, int size) wrap
@ stdcall -blocks MPI_Buffer_detach(void *buffer_addr, out int *size) wrap
@ stdcall -blocks MPI_Recv(void *buf, int count, MPI_Datatype datatype, int source:rank, int tag:tag, MPI_Comm comm,
    out MPI_Status *status)
@ stdcall -blocks MPI_Sendrecv(const void *sendbuf, int sendcount, MPI_Datatype sendtype, int dest:rank,
    int sendtag:tag, void *recvbuf, int recvcount, MPI_Datatype recvtype, int source:rank, int recvtag:tag,
    MPI_Comm comm, out MPI_Status *status)
@ stdcall -blocks MPI_Sendrecv_replace(void *buf, int count, MPI_Datatype datatype, int dest:rank, int sendtag:tag,
    int source:rank, int recvtag:tag, MPI_Comm comm, out MPI_Status *status)
@ stdcall -blocks MPI_Probe(int source:rank, int tag:tag, MPI_Comm comm, out MPI_Status *status)
@ stdcall MPI_Iprobe(int source:rank, int tag:tag, MPI_Comm comm, out int *flag, out MPI_Status *status)
@ stdcall -blocks MPI_Mprobe(int source:rank, int tag:tag, MPI_Comm comm, out MPI_Message *message,
    out MPI_Status *status)
@ stdcall MPI_Improbe(int source:rank, int tag:tag, MPI_Comm comm, out int *flag, out MPI_Message *message,
    out MPI_Status *status)
@ stdcall -blocks MPI_Mrecv(void *buf, int count, MPI_Datatype datatype, inout MPI_Message *message,
    out MPI_Status *status)
@ stdcall MPI_Imrecv(void *buf, int count, MPI_Datatype datatype, inout MPI_Message *message, out MPI_Request *request)
@ stdcall MPI_Isend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Issend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Irsend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Ibsend(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Irecv(void *buf, int count, MPI_Datatype datatype, int source:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Send_init(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Ssend_init(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Rsend_init(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Bsend_init(const void *buf, int count, MPI_Datatype datatype, int dest:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Recv_init(void *buf, int count, MPI_Datatype datatype, int source:rank, int tag:tag, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Start(inout MPI_Request *request)
@ stdcall MPI_Startall(int count, inout MPI_Request requests[count]) wrap
@ stdcall -blocks MPI_Wait(-back=callback_error inout MPI_Request *request, out MPI_Status *status)
@ stdcall -blocks MPI_Waitall(int count, inout MPI_Request requests[count], MPI_Status *statuses) wrap
@ stdcall -blocks MPI_Waitany(int count, inout MPI_Request requests[count], out int *index,
    out MPI_Status *status) wrap
@ stdcall -blocks MPI_Waitsome(int incount, inout MPI_Request requests[incount], out int *outcount, int *indices,
    MPI_Status *statuses) wrap
@ stdcall MPI_Test(-back=callback_error inout MPI_Request *request, out int *flag, out MPI_Status *status)
@ stdcall MPI_Testall(int count, inout MPI_Request requests[count], out int *flag, MPI_Status *statuses) wrap
@ stdcall MPI_Testany(int count, inout MPI_Request requests[count], out int *index, out int *flag,
    out MPI_Status *status) wrap
@ stdcall MPI_Testsome(int incount, inout MPI_Request requests[incount], out int *outcount, int *indices,
    MPI_Status *statuses) wrap
@ stdcall MPI_Cancel(inout MPI_Request *request)
@ stdcall MPI_Request_free(-back=callback_error inout MPI_Request *request)
@ stdcall MPI_Request_get_status(MPI_Request request, out int *flag, out MPI_Status *status)
@ stdcall MPI_Test_cancelled(in const MPI_Status *status, out int *flag)
@ stdcall MPI_Get_count(in const MPI_Status *status, MPI_Datatype datatype, out int *count)
@ stdcall MPI_Get_elements(in const MPI_Status *status, MPI_Datatype datatype, out int *count)
@ stdcall MPI_Get_elements_x(in const MPI_Status *status, MPI_Datatype datatype, out MPI_Count *count)
@ stdcall MPI_Status_set_elements(inout MPI_Status *status, MPI_Datatype datatype, int count)
@ stdcall MPI_Status_set_elements_x(inout MPI_Status *status, MPI_Datatype datatype, MPI_Count count)
@ stdcall MPI_Status_set_cancelled(inout MPI_Status *status, int flag)
@ stdcall MPI_Status_c2f(in const MPI_Status *c_status, MPI_Fint *f_status) wrap
@ stdcall MPI_Status_f2c(const MPI_Fint *f_status, out MPI_Status *c_status) wrap
@ stdcall MPI_Grequest_start(MPI_Grequest_query_function query_fn, MPI_Grequest_free_function free_fn,
    MPI_Grequest_cancel_function cancel_fn, void *extra_state, out MPI_Request *request) wrap
@ stdcall MPI_Grequest_complete(-back=callback_error MPI_Request request)

# Collectives

@ stdcall -blocks MPI_Barrier(MPI_Comm comm)
@ stdcall -blocks MPI_Bcast(void *buffer:buffer, int count, MPI_Datatype datatype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Gather(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Gatherv(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    const int *recvcounts, const int *displs, MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Scatter(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Scatterv(const void *sendbuf:buffer, const int *sendcounts, const int *displs,
    MPI_Datatype sendtype, void *recvbuf:buffer, int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Allgather(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype,
    void *recvbuf:buffer, int recvcount, MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Allgatherv(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype,
    void *recvbuf:buffer, const int *recvcounts, const int *displs, MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Alltoall(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Alltoallv(const void *sendbuf:buffer, const int *sendcounts, const int *sdispls,
    MPI_Datatype sendtype, void *recvbuf:buffer, const int *recvcounts, const int *rdispls, MPI_Datatype recvtype,
    MPI_Comm comm)
@ stdcall -blocks MPI_Alltoallw(const void *sendbuf:buffer, const int *sendcounts, const int *sdispls,
    const MPI_Datatype *sendtypes, void *recvbuf:buffer, const int *recvcounts, const int *rdispls,
    const MPI_Datatype *recvtypes, MPI_Comm comm) wrap
@ stdcall MPI_Ibarrier(MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ibcast(void *buffer:buffer, int count, MPI_Datatype datatype, int root:rank, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Igather(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Igatherv(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    const int *recvcounts, const int *displs, MPI_Datatype recvtype, int root:rank, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Iscatter(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iscatterv(const void *sendbuf:buffer, const int *sendcounts, const int *displs, MPI_Datatype sendtype,
    void *recvbuf:buffer, int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iallgather(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iallgatherv(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    const int *recvcounts, const int *displs, MPI_Datatype recvtype, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ialltoall(const void *sendbuf:buffer, int sendcount, MPI_Datatype sendtype, void *recvbuf:buffer,
    int recvcount, MPI_Datatype recvtype, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ialltoallv(const void *sendbuf:buffer, const int *sendcounts, const int *sdispls, MPI_Datatype sendtype,
    void *recvbuf:buffer, const int *recvcounts, const int *rdispls, MPI_Datatype recvtype, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Ialltoallw(const void *sendbuf:buffer, const int *sendcounts, const int *sdispls,
    const MPI_Datatype *sendtypes, void *recvbuf:buffer, const int *recvcounts, const int *rdispls,
    const MPI_Datatype *recvtypes, MPI_Comm comm, out MPI_Request *request) wrap

# Reductions

@ stdcall -blocks MPI_Reduce(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Allreduce(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm)
@ stdcall -blocks MPI_Reduce_scatter(const void *sendbuf:buffer, void *recvbuf:buffer, const int *recvcounts,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm)
@ stdcall -blocks MPI_Reduce_scatter_block(const void *sendbuf:buffer, void *recvbuf:buffer, int recvcount,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm)
@ stdcall -blocks MPI_Scan(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm)
@ stdcall -blocks MPI_Exscan(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm)
@ stdcall MPI_Reduce_local(const void *inbuf:buffer, void *inoutbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op)
@ stdcall MPI_Ireduce(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iallreduce(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ireduce_scatter(const void *sendbuf:buffer, void *recvbuf:buffer, const int *recvcounts,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ireduce_scatter_block(const void *sendbuf:buffer, void *recvbuf:buffer, int recvcount,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iscan(const void *sendbuf:buffer, void *recvbuf:buffer, int count, -as=operand:op MPI_Datatype datatype,
    MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iexscan(const void *sendbuf:buffer, void *recvbuf:buffer, int count,
    -as=operand:op MPI_Datatype datatype, MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Op_create(MPI_User_function user_fn, int commute, out MPI_Op *op) wrap
@ stdcall MPI_Op_commutative(MPI_Op op, out int *commute)
@ stdcall MPI_Op_free(inout MPI_Op *op)

# Communicators and groups

@ stdcall MPI_Comm_size(MPI_Comm comm, out int *size)
@ stdcall MPI_Comm_rank(MPI_Comm comm, out int *rank)
@ stdcall MPI_Comm_compare(MPI_Comm comm1, MPI_Comm comm2, out int *likeness:likeness)
@ stdcall -blocks MPI_Comm_dup(-back=callback_error MPI_Comm comm, out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_create(MPI_Comm comm, MPI_Group group, out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_split(MPI_Comm comm, int color, int key, out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_split_type(MPI_Comm comm, int split_type:split, int key, MPI_Info info,
    out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_free(inout MPI_Comm *comm)
@ stdcall MPI_Comm_group(MPI_Comm comm, out MPI_Group *group)
@ stdcall MPI_Comm_test_inter(MPI_Comm comm, out int *flag)
@ stdcall MPI_Comm_remote_size(MPI_Comm comm, out int *size)
@ stdcall MPI_Comm_remote_group(MPI_Comm comm, out MPI_Group *group)
@ stdcall -blocks MPI_Intercomm_create(MPI_Comm local_comm, int local_leader, MPI_Comm peer_comm, int remote_leader,
    int tag:tag, out MPI_Comm *newintercomm)
@ stdcall -blocks MPI_Intercomm_merge(MPI_Comm intercomm, int high, out MPI_Comm *newintracomm)
@ stdcall MPI_Group_size(MPI_Group group, out int *size)
@ stdcall MPI_Group_rank(MPI_Group group, out int *rank)
@ stdcall MPI_Group_translate_ranks(MPI_Group group1, int n, const int ranks1[n], MPI_Group group2, int *ranks2) wrap
@ stdcall MPI_Group_compare(MPI_Group group1, MPI_Group group2, out int *likeness:likeness)
@ stdcall MPI_Group_union(MPI_Group group1, MPI_Group group2, out MPI_Group *newgroup)
@ stdcall MPI_Group_intersection(MPI_Group group1, MPI_Group group2, out MPI_Group *newgroup)
@ stdcall MPI_Group_difference(MPI_Group group1, MPI_Group group2, out MPI_Group *newgroup)
@ stdcall MPI_Group_incl(MPI_Group group, int n, const int ranks[n], out MPI_Group *newgroup)
@ stdcall MPI_Group_excl(MPI_Group group, int n, const int ranks[n], out MPI_Group *newgroup)
@ stdcall MPI_Group_range_incl(MPI_Group group, int n, -as=triplets int *ranges, out MPI_Group *newgroup)
@ stdcall MPI_Group_range_excl(MPI_Group group, int n, -as=triplets int *ranges, out MPI_Group *newgroup)
@ stdcall MPI_Group_free(inout MPI_Group *group)

# Topologies

@ stdcall MPI_Dims_create(int nnodes, int ndims, inout int dims[ndims])
@ stdcall -blocks MPI_Cart_create(MPI_Comm comm_old, int ndims, const int dims[ndims], const int periods[ndims],
    int reorder, out MPI_Comm *comm_cart)
@ stdcall -blocks MPI_Cart_sub(MPI_Comm comm, const int *remain_dims, out MPI_Comm *newcomm)
@ stdcall MPI_Cart_map(MPI_Comm comm, int ndims, const int *dims, const int *periods, out int *newrank)
@ stdcall MPI_Cartdim_get(MPI_Comm comm, out int *ndims)
@ stdcall MPI_Cart_get(MPI_Comm comm, int maxdims, int *dims, int *periods, int *coords)
@ stdcall MPI_Cart_rank(MPI_Comm comm, const int *coords, out int *rank)
@ stdcall MPI_Cart_coords(MPI_Comm comm, int rank, int maxdims, int *coords)
@ stdcall MPI_Cart_shift(MPI_Comm comm, int direction, int disp, out int *rank_source:rank, out int *rank_dest:rank)
@ stdcall MPI_Topo_test(MPI_Comm comm, out int *status:topology)
@ stdcall -blocks MPI_Graph_create(MPI_Comm comm_old, int nnodes, const int index[nnodes], const int *edges,
    int reorder, out MPI_Comm *comm_graph)
@ stdcall MPI_Graph_map(MPI_Comm comm, int nnodes, const int index[nnodes], const int *edges, out int *newrank)
@ stdcall MPI_Graphdims_get(MPI_Comm comm, out int *nnodes, out int *nedges)
@ stdcall MPI_Graph_get(MPI_Comm comm, int maxindex, int maxedges, int *index, int *edges)
@ stdcall MPI_Graph_neighbors_count(MPI_Comm comm, int rank, out int *nneighbors)
@ stdcall MPI_Graph_neighbors(MPI_Comm comm, int rank, int maxneighbors, int *neighbors)
@ stdcall -blocks MPI_Dist_graph_create(MPI_Comm comm_old, int n, const int sources[n], const int degrees[n],
    const int *destinations, const int *weights:weights, MPI_Info info, int reorder, out MPI_Comm *comm_dist_graph)
@ stdcall -blocks MPI_Dist_graph_create_adjacent(MPI_Comm comm_old, int indegree, const int sources[indegree],
    const int *sourceweights:weights, int outdegree, const int destinations[outdegree],
    const int *destweights:weights, MPI_Info info, int reorder, out MPI_Comm *comm_dist_graph)
@ stdcall MPI_Dist_graph_neighbors_count(MPI_Comm comm, out int *indegree, out int *outdegree, out int *weighted)
@ stdcall MPI_Dist_graph_neighbors(MPI_Comm comm, int maxindegree, int *sources, int *sourceweights:weights,
    int maxoutdegree, int *destinations, int *destweights:weights)

# Datatypes

@ stdcall MPI_Type_contiguous(int count, -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_vector(int count, int blocklength, int stride, -as=distinct MPI_Datatype oldtype,
    out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_hvector(int count, int blocklength, MPI_Aint stride, -as=distinct MPI_Datatype oldtype,
    out MPI_Datatype *newtype)
@ stdcall MPI_Type_indexed(int count, const int blocklengths[count], const int displacements[count],
    -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_hindexed(int count, const int blocklengths[count], const MPI_Aint displacements[count],
    -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_indexed_block(int count, int blocklength, const int displacements[count],
    -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_hindexed_block(int count, int blocklength, const MPI_Aint displacements[count],
    -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_struct(int count, const int blocklengths[count], const MPI_Aint displacements[count],
    const MPI_Datatype types[count], out MPI_Datatype *newtype) wrap
@ stdcall MPI_Type_create_subarray(int ndims, const int sizes[ndims], const int subsizes[ndims],
    const int starts[ndims], int order:order, -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_darray(int size, int rank, int ndims, const int gsizes[ndims], const int distribs[ndims],
    const int dargs[ndims], const int psizes[ndims], int order:order, MPI_Datatype oldtype,
    out MPI_Datatype *newtype) wrap
@ stdcall MPI_Type_create_resized(-as=distinct MPI_Datatype oldtype, MPI_Aint lb, MPI_Aint extent,
    out MPI_Datatype *newtype)
@ stdcall MPI_Type_dup(-back=callback_error -as=distinct MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_f90_integer(int r, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_f90_real(int p, int r, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_f90_complex(int p, int r, out MPI_Datatype *newtype)
@ stdcall MPI_Type_match_size(int typeclass:type_class, int size, out MPI_Datatype *datatype) wrap
@ stdcall MPI_Type_commit(inout MPI_Datatype *datatype)
@ stdcall MPI_Type_free(inout MPI_Datatype *datatype)
@ stdcall MPI_Type_size(MPI_Datatype datatype, out int *size)
@ stdcall MPI_Type_size_x(MPI_Datatype datatype, out MPI_Count *size)
@ stdcall MPI_Type_get_extent(MPI_Datatype datatype, out MPI_Aint *lb, out MPI_Aint *extent)
@ stdcall MPI_Type_get_extent_x(MPI_Datatype datatype, out MPI_Count *lb, out MPI_Count *extent)
@ stdcall MPI_Type_get_true_extent(MPI_Datatype datatype, out MPI_Aint *true_lb, out MPI_Aint *true_extent)
@ stdcall MPI_Type_get_true_extent_x(MPI_Datatype datatype, out MPI_Count *true_lb, out MPI_Count *true_extent)
@ stdcall MPI_Type_extent(MPI_Datatype datatype, out MPI_Aint *extent) wrap
@ stdcall MPI_Type_lb(MPI_Datatype datatype, out MPI_Aint *displacement) wrap
@ stdcall MPI_Type_ub(MPI_Datatype datatype, out MPI_Aint *displacement) wrap
@ stdcall MPI_Type_get_envelope(MPI_Datatype datatype, out int *num_integers, out int *num_addresses,
    out int *num_datatypes, out int *combiner:combiner)
@ stdcall MPI_Type_get_contents(MPI_Datatype datatype, int max_integers, int max_addresses, int max_datatypes,
    int *integers, MPI_Aint *addresses, MPI_Datatype *datatypes) wrap
@ stdcall MPI_Get_address(const void *location, out MPI_Aint *address)
@ stdcall MPI_Pack(const void *inbuf, int incount, MPI_Datatype datatype, void *outbuf, int outsize,
    inout int *position, MPI_Comm comm)
@ stdcall MPI_Unpack(const void *inbuf, int insize, inout int *position, void *outbuf, int outcount,
    MPI_Datatype datatype, MPI_Comm comm)
@ stdcall MPI_Pack_size(int incount, MPI_Datatype datatype, MPI_Comm comm, out int *size)
@ stdcall MPI_Pack_external(text const char *datarep, const void *inbuf, int incount, MPI_Datatype datatype,
    void *outbuf, MPI_Aint outsize, inout MPI_Aint *position)
@ stdcall MPI_Unpack_external(text const char *datarep, const void *inbuf, MPI_Aint insize, inout MPI_Aint *position,
    void *outbuf, int outcount, MPI_Datatype datatype)
@ stdcall MPI_Pack_external_size(text const char *datarep, int incount, MPI_Datatype datatype, out MPI_Aint *size)

# Attributes and names

@ stdcall MPI_Comm_create_keyval(MPI_Copy_function copy_fn, MPI_Delete_function delete_fn, out int *keyval,
    void *extra_state) wrap
@ stdcall MPI_Comm_free_keyval(inout int *keyval:keyval)
@ stdcall MPI_Comm_set_attr(MPI_Comm comm, int keyval:keyval, void *attribute_val)
@ stdcall MPI_Comm_get_attr(MPI_Comm comm, int keyval:keyval, void *attribute_val, out int *flag) wrap
@ stdcall MPI_Comm_delete_attr(MPI_Comm comm, int keyval:keyval)
@ stdcall MPI_Comm_set_name(MPI_Comm comm, text const char *name) wrap
@ stdcall MPI_Comm_get_name(MPI_Comm comm, char *name, out int *resultlen) wrap
@ stdcall MPI_Type_create_keyval(MPI_Copy_function copy_fn, MPI_Delete_function delete_fn, out int *keyval,
    void *extra_state) wrap
@ stdcall MPI_Type_free_keyval(inout int *keyval:keyval)
@ stdcall MPI_Type_set_attr(-as=distinct MPI_Datatype datatype, int keyval:keyval, void *attribute_val)
@ stdcall MPI_Type_get_attr(-as=distinct MPI_Datatype datatype, int keyval:keyval, void *attribute_val, out int *flag)
@ stdcall MPI_Type_delete_attr(-as=distinct MPI_Datatype datatype, int keyval:keyval)
@ stdcall MPI_Type_set_name(MPI_Datatype datatype, text const char *name) wrap
@ stdcall MPI_Type_get_name(MPI_Datatype datatype, char *name, out int *resultlen) wrap
@ stdcall MPI_Win_create_keyval(MPI_Copy_function copy_fn, MPI_Delete_function delete_fn, out int *keyval,
    void *extra_state) wrap
@ stdcall MPI_Win_free_keyval(inout int *keyval:keyval)
@ stdcall MPI_Win_set_attr(MPI_Win win, int keyval:keyval, void *attribute_val)
@ stdcall MPI_Win_get_attr(MPI_Win win, int keyval:keyval, void *attribute_val, out int *flag) wrap
@ stdcall MPI_Win_delete_attr(MPI_Win win, int keyval:keyval)
@ stdcall MPI_Win_set_name(MPI_Win win, text const char *name) wrap
@ stdcall MPI_Win_get_name(MPI_Win win, char *name, out int *resultlen) wrap
@ stdcall MPIR_Dup_fn(int object, int keyval, void *extra_state, void *value, void *copy, out int *flag) wrap

# One-sided communication

@ stdcall -blocks MPI_Win_create(void *base, MPI_Aint size, int disp_unit, MPI_Info info, MPI_Comm comm,
    out MPI_Win *win)
@ stdcall -blocks MPI_Win_allocate(MPI_Aint size, int disp_unit, MPI_Info info, MPI_Comm comm, void *baseptr,
    out MPI_Win *win)
@ stdcall -blocks MPI_Win_allocate_shared(MPI_Aint size, int disp_unit, MPI_Info info, MPI_Comm comm, void *baseptr,
    out MPI_Win *win)
@ stdcall -blocks MPI_Win_create_dynamic(MPI_Info info, MPI_Comm comm, out MPI_Win *win)
@ stdcall -blocks MPI_Win_free(inout MPI_Win *win)
@ stdcall MPI_Win_shared_query(MPI_Win win, int rank:rank, out MPI_Aint *size, out int *disp_unit, void *baseptr)
@ stdcall MPI_Win_attach(MPI_Win win, void *base, MPI_Aint size)
@ stdcall MPI_Win_detach(MPI_Win win, void *base)
@ stdcall MPI_Win_get_group(MPI_Win win, out MPI_Group *group)
@ stdcall MPI_Put(const void *origin_addr, int origin_count, MPI_Datatype origin_datatype, int target_rank:rank,
    MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Win win)
@ stdcall MPI_Rput(const void *origin_addr, int origin_count, MPI_Datatype origin_datatype, int target_rank:rank,
    MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Win win, out MPI_Request *request)
@ stdcall MPI_Get(void *origin_addr, int origin_count, MPI_Datatype origin_datatype, int target_rank:rank,
    MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Win win)
@ stdcall MPI_Rget(void *origin_addr, int origin_count, MPI_Datatype origin_datatype, int target_rank:rank,
    MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Win win, out MPI_Request *request)
@ stdcall MPI_Accumulate(const void *origin_addr, int origin_count, MPI_Datatype origin_datatype,
    int target_rank:rank, MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Op op, MPI_Win win)
@ stdcall MPI_Raccumulate(const void *origin_addr, int origin_count, MPI_Datatype origin_datatype,
    int target_rank:rank, MPI_Aint target_disp, int target_count, MPI_Datatype target_datatype, MPI_Op op,
    MPI_Win win, out MPI_Request *request)
@ stdcall MPI_Get_accumulate(const void *origin_addr, int origin_count, MPI_Datatype origin_datatype,
    void *result_addr, int result_count, MPI_Datatype result_datatype, int target_rank:rank, MPI_Aint target_disp,
    int target_count, MPI_Datatype target_datatype, MPI_Op op, MPI_Win win)
@ stdcall MPI_Rget_accumulate(const void *origin_addr, int origin_count, MPI_Datatype origin_datatype,
    void *result_addr, int result_count, MPI_Datatype result_datatype, int target_rank:rank, MPI_Aint target_disp,
    int target_count, MPI_Datatype target_datatype, MPI_Op op, MPI_Win win, out MPI_Request *request)
@ stdcall MPI_Fetch_and_op(const void *origin_addr, void *result_addr, MPI_Datatype datatype, int target_rank:rank,
    MPI_Aint target_disp, MPI_Op op, MPI_Win win)
@ stdcall MPI_Compare_and_swap(const void *origin_addr, const void *compare_addr, void *result_addr,
    MPI_Datatype datatype, int target_rank:rank, MPI_Aint target_disp, MPI_Win win)
@ stdcall -blocks MPI_Win_fence(int assertion:assertion, MPI_Win win)
@ stdcall -blocks MPI_Win_start(MPI_Group group, int assertion:assertion, MPI_Win win)
@ stdcall -blocks MPI_Win_complete(MPI_Win win)
@ stdcall MPI_Win_post(MPI_Group group, int assertion:assertion, MPI_Win win)
@ stdcall -blocks MPI_Win_wait(MPI_Win win)
@ stdcall MPI_Win_test(MPI_Win win, out int *flag)
@ stdcall -blocks MPI_Win_lock(int lock_type:lock_type, int rank:rank, int assertion:assertion, MPI_Win win)
@ stdcall -blocks MPI_Win_lock_all(int assertion:assertion, MPI_Win win)
@ stdcall -blocks MPI_Win_unlock(int rank:rank, MPI_Win win)
@ stdcall -blocks MPI_Win_unlock_all(MPI_Win win)
@ stdcall -blocks MPI_Win_flush(int rank:rank, MPI_Win win)
@ stdcall -blocks MPI_Win_flush_all(MPI_Win win)
@ stdcall -blocks MPI_Win_flush_local(int rank:rank, MPI_Win win)
@ stdcall -blocks MPI_Win_flush_local_all(MPI_Win win)
@ stdcall MPI_Win_sync(MPI_Win win)

# Files

@ stdcall -blocks MPI_File_open(MPI_Comm comm, text const char *filename, int amode:access_mode, MPI_Info info,
    out MPI_File *fh) wrap
@ stdcall -blocks MPI_File_close(inout MPI_File *fh) wrap
@ stdcall MPI_File_delete(-as=file_name text const char *filename, MPI_Info info)
@ stdcall -blocks MPI_File_set_size(MPI_File fh, MPI_Offset size)
@ stdcall -blocks MPI_File_preallocate(MPI_File fh, MPI_Offset size)
@ stdcall MPI_File_get_size(MPI_File fh, out MPI_Offset *size)
@ stdcall MPI_File_get_group(MPI_File fh, out MPI_Group *group)
@ stdcall MPI_File_get_amode(MPI_File fh, out int *amode:access_mode)
@ stdcall -blocks MPI_File_set_info(MPI_File fh, MPI_Info info)
@ stdcall MPI_File_get_info(MPI_File fh, out MPI_Info *info_used)
@ stdcall -blocks MPI_File_set_view(MPI_File fh, MPI_Offset disp, MPI_Datatype etype, MPI_Datatype filetype,
    text const char *datarep, MPI_Info info) wrap
@ stdcall MPI_File_get_view(MPI_File fh, out MPI_Offset *disp, out MPI_Datatype *etype, out MPI_Datatype *filetype,
    char *datarep) wrap
@ stdcall MPI_File_get_type_extent(MPI_File fh, MPI_Datatype datatype, out MPI_Aint *extent)
@ stdcall -blocks MPI_File_set_atomicity(MPI_File fh, int flag)
@ stdcall MPI_File_get_atomicity(MPI_File fh, out int *flag)
@ stdcall -blocks MPI_File_sync(MPI_File fh)
@ stdcall MPI_File_seek(MPI_File fh, MPI_Offset offset, int whence:whence)
@ stdcall -blocks MPI_File_seek_shared(MPI_File fh, MPI_Offset offset, int whence:whence)
@ stdcall MPI_File_get_position(MPI_File fh, out MPI_Offset *offset)
@ stdcall MPI_File_get_position_shared(MPI_File fh, out MPI_Offset *offset)
@ stdcall MPI_File_get_byte_offset(MPI_File fh, MPI_Offset offset, out MPI_Offset *disp)
@ stdcall -blocks MPI_File_read(MPI_File fh, void *buf, int count, MPI_Datatype datatype, out MPI_Status *status)
@ stdcall -blocks MPI_File_read_all(MPI_File fh, void *buf, int count, MPI_Datatype datatype, out MPI_Status *status)
@ stdcall -blocks MPI_File_read_at(MPI_File fh, MPI_Offset offset, void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_read_at_all(MPI_File fh, MPI_Offset offset, void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_read_shared(MPI_File fh, void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_read_ordered(MPI_File fh, void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall MPI_File_iread(MPI_File fh, void *buf, int count, MPI_Datatype datatype, out MPI_Request *request)
@ stdcall MPI_File_iread_at(MPI_File fh, MPI_Offset offset, void *buf, int count, MPI_Datatype datatype,
    out MPI_Request *request)
@ stdcall MPI_File_iread_shared(MPI_File fh, void *buf, int count, MPI_Datatype datatype, out MPI_Request *request)
@ stdcall -blocks MPI_File_read_all_begin(MPI_File fh, void *buf, int count, MPI_Datatype datatype)
@ stdcall -blocks MPI_File_read_all_end(MPI_File fh, void *buf, out MPI_Status *status)
@ stdcall -blocks MPI_File_read_at_all_begin(MPI_File fh, MPI_Offset offset, void *buf, int count,
    MPI_Datatype datatype)
@ stdcall -blocks MPI_File_read_at_all_end(MPI_File fh, void *buf, out MPI_Status *status)
@ stdcall -blocks MPI_File_read_ordered_begin(MPI_File fh, void *buf, int count, MPI_Datatype datatype)
@ stdcall -blocks MPI_File_read_ordered_end(MPI_File fh, void *buf, out MPI_Status *status)
@ stdcall -blocks MPI_File_write(MPI_File fh, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_write_all(MPI_File fh, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_write_at(MPI_File fh, MPI_Offset offset, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_write_at_all(MPI_File fh, MPI_Offset offset, const void *buf, int count,
    MPI_Datatype datatype, out MPI_Status *status)
@ stdcall -blocks MPI_File_write_shared(MPI_File fh, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall -blocks MPI_File_write_ordered(MPI_File fh, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Status *status)
@ stdcall MPI_File_iwrite(MPI_File fh, const void *buf, int count, MPI_Datatype datatype, out MPI_Request *request)
@ stdcall MPI_File_iwrite_at(MPI_File fh, MPI_Offset offset, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Request *request)
@ stdcall MPI_File_iwrite_shared(MPI_File fh, const void *buf, int count, MPI_Datatype datatype,
    out MPI_Request *request)
@ stdcall -blocks MPI_File_write_all_begin(MPI_File fh, const void *buf, int count, MPI_Datatype datatype)
@ stdcall -blocks MPI_File_write_all_end(MPI_File fh, const void *buf, out MPI_Status *status)
@ stdcall -blocks MPI_File_write_at_all_begin(MPI_File fh, MPI_Offset offset, const void *buf, int count,
    MPI_Datatype datatype)
@ stdcall -blocks MPI_File_write_at_all_end(MPI_File fh, const void *buf, out MPI_Status *status)
@ stdcall -blocks MPI_File_write_ordered_begin(MPI_File fh, const void *buf, int count, MPI_Datatype datatype)
@ stdcall -blocks MPI_File_write_ordered_end(MPI_File fh, const void *buf, out MPI_Status *status)
@ stdcall MPI_Fint MPI_File_c2f(MPI_File fh) wrap
@ stdcall MPI_File MPI_File_f2c(MPI_Fint fh) wrap
@ stdcall MPI_Register_datarep(text const char *datarep, void *read_fn, void *write_fn, void *extent_fn,
    void *extra_state) wrap

# Other jobs

@ stdcall MPI_Comm_get_parent(out MPI_Comm *parent)
@ stdcall MPI_Open_port(MPI_Info info, char *port_name) wrap
@ stdcall MPI_Close_port(text const char *port_name)
@ stdcall -blocks MPI_Comm_accept(text const char *port_name, MPI_Info info, int root, MPI_Comm comm,
    out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_connect(text const char *port_name, MPI_Info info, int root, MPI_Comm comm,
    out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_disconnect(inout MPI_Comm *comm)
@ stdcall MPI_Publish_name(text const char *service_name, MPI_Info info, text const char *port_name)
@ stdcall MPI_Unpublish_name(text const char *service_name, MPI_Info info, text const char *port_name)
@ stdcall -blocks MPI_Lookup_name(text const char *service_name, MPI_Info info, char *port_name) wrap
@ stdcall MPI_Comm_spawn(text const char *command, char **argv, int maxprocs, MPI_Info info, int root, MPI_Comm comm,
    MPI_Comm *intercomm, int *errcodes) unsupported "only mpiexec and mpirun can start ranks"
@ stdcall MPI_Comm_spawn_multiple(int count, char **commands, char ***argvs, const int *maxprocs,
    const MPI_Info *infos, int root, MPI_Comm comm, MPI_Comm *intercomm,
    int *errcodes) unsupported "only mpiexec and mpirun can start ranks"
@ stdcall MPI_Comm_join(int fd, MPI_Comm *intercomm) unsupported "Open MPI cannot use a Windows socket"

# Older names

@ stdcall MPI_Address = MPI_Get_address
@ stdcall MPI_Attr_delete = MPI_Comm_delete_attr
@ stdcall MPI_Attr_get = MPI_Comm_get_attr
@ stdcall MPI_Attr_put = MPI_Comm_set_attr
@ stdcall MPI_Errhandler_create = MPI_Comm_create_errhandler
@ stdcall MPI_Errhandler_get = MPI_Comm_get_errhandler
@ stdcall MPI_Errhandler_set = MPI_Comm_set_errhandler
@ stdcall MPI_Keyval_create = MPI_Comm_create_keyval
@ stdcall MPI_Keyval_free = MPI_Comm_free_keyval
@ stdcall MPI_Type_hindexed = MPI_Type_create_hindexed
@ stdcall MPI_Type_hvector = MPI_Type_create_hvector
@ stdcall MPI_Type_struct = MPI_Type_create_struct

# Microsoft's own

@ stdcall int MSMPI_Get_version() wrap
@ stdcall int MSMPI_Get_bsend_overhead() wrap
@ stdcall -blocks void MSMPI_Queuelock_acquire(MSMPI_Lock_queue *queue) wrap
@ stdcall void MSMPI_Queuelock_release(MSMPI_Lock_queue *queue) wrap
@ stdcall -blocks MSMPI_Waitsome_interruptible(int incount, inout MPI_Request requests[incount], out int *outcount,
    int *indices, MPI_Status *statuses) wrap
@ stdcall MSMPI_Request_set_apc() unsupported "Open MPI does not tell when a request completes"
@ stdcall MSMPI_Get_pm_interface() unsupported "Open MPI has a process manager of its own"
@ stdcall MSMPI_pm_query_interface() unsupported "Open MPI has a process manager of its own"
@ stdcall MPIR_Comm_errhandler_set_proxy() unsupported "Microsoft's bindings for other languages are left out"
@ stdcall MPIR_File_errhandler_set_proxy() unsupported "Microsoft's bindings for other languages are left out"
@ stdcall MPIR_Win_errhandler_set_proxy() unsupported "Microsoft's bindings for other languages are left out"
@ stdcall MPIR_Grequest_set_proxy() unsupported "Microsoft's bindings for other languages are left out"
@ stdcall MPIR_Keyval_set_proxy() unsupported "Microsoft's bindings for other languages are left out"
@ stdcall MPIR_Op_set_proxy() unsupported "Microsoft's bindings for other languages are left out"
@ stdcall void *MPIR_Malloc() unsupported "Microsoft's bindings for other languages are left out"
