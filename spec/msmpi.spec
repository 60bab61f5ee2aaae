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
@ stdcall MPI_Info_create(out MPI_Info *info)
@ stdcall MPI_Info_dup(MPI_Info info, out MPI_Info *newinfo)
@ stdcall MPI_Info_set(MPI_Info info, text const char *key, text const char *value)
@ stdcall MPI_Info_delete(MPI_Info info, text const char *key)
@ stdcall MPI_Info_free(inout MPI_Info *info)

# Errors

@ stdcall MPI_Error_class(int errorcode:error, out int *errorclass:error) wrap
@ stdcall MPI_Error_string(int errorcode:error, char *string, out int *resultlen) wrap
@ stdcall MPI_Comm_create_errhandler(MPI_Comm_errhandler_function function, out MPI_Errhandler *errhandler) wrap
@ stdcall MPI_Comm_set_errhandler(MPI_Comm comm, MPI_Errhandler errhandler)
@ stdcall MPI_Comm_get_errhandler(MPI_Comm comm, out MPI_Errhandler *errhandler)
@ stdcall MPI_Comm_call_errhandler(MPI_Comm comm, int errorcode:error)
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
@ stdcall -blocks MPI_Wait(inout MPI_Request *request, out MPI_Status *status)
@ stdcall -blocks MPI_Waitall(int count, inout MPI_Request requests[count], MPI_Status *statuses) wrap
@ stdcall -blocks MPI_Waitany(int count, inout MPI_Request requests[count], out int *index,
    out MPI_Status *status) wrap
@ stdcall -blocks MPI_Waitsome(int incount, inout MPI_Request requests[incount], out int *outcount, int *indices,
    MPI_Status *statuses) wrap
@ stdcall MPI_Test(inout MPI_Request *request, out int *flag, out MPI_Status *status)
@ stdcall MPI_Testall(int count, inout MPI_Request requests[count], out int *flag, MPI_Status *statuses) wrap
@ stdcall MPI_Testany(int count, inout MPI_Request requests[count], out int *index, out int *flag,
    out MPI_Status *status) wrap
@ stdcall MPI_Testsome(int incount, inout MPI_Request requests[incount], out int *outcount, int *indices,
    MPI_Status *statuses) wrap
@ stdcall MPI_Cancel(inout MPI_Request *request)
@ stdcall MPI_Request_free(inout MPI_Request *request)
@ stdcall MPI_Request_get_status(MPI_Request request, out int *flag, out MPI_Status *status)
@ stdcall MPI_Test_cancelled(in const MPI_Status *status, out int *flag)
@ stdcall MPI_Get_count(in const MPI_Status *status, MPI_Datatype datatype, out int *count)
@ stdcall MPI_Get_elements(in const MPI_Status *status, MPI_Datatype datatype, out int *count)
@ stdcall MPI_Get_elements_x(in const MPI_Status *status, MPI_Datatype datatype, out MPI_Count *count)

# Collectives

@ stdcall -blocks MPI_Barrier(MPI_Comm comm)
@ stdcall -blocks MPI_Bcast(void *buffer, int count, MPI_Datatype datatype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Gather(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Gatherv(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
    const int *recvcounts, const int *displs, MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Scatter(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Scatterv(const void *sendbuf, const int *sendcounts, const int *displs, MPI_Datatype sendtype,
    void *recvbuf, int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Allgather(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
    int recvcount, MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Allgatherv(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
    const int *recvcounts, const int *displs, MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Alltoall(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Alltoallv(const void *sendbuf, const int *sendcounts, const int *sdispls, MPI_Datatype sendtype,
    void *recvbuf, const int *recvcounts, const int *rdispls, MPI_Datatype recvtype, MPI_Comm comm)
@ stdcall -blocks MPI_Alltoallw(const void *sendbuf, const int *sendcounts, const int *sdispls,
    const MPI_Datatype *sendtypes, void *recvbuf, const int *recvcounts, const int *rdispls,
    const MPI_Datatype *recvtypes, MPI_Comm comm) wrap
@ stdcall MPI_Ibarrier(MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ibcast(void *buffer, int count, MPI_Datatype datatype, int root:rank, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Igather(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Igatherv(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, const int *recvcounts,
    const int *displs, MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iscatter(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iscatterv(const void *sendbuf, const int *sendcounts, const int *displs, MPI_Datatype sendtype,
    void *recvbuf, int recvcount, MPI_Datatype recvtype, int root:rank, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iallgather(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iallgatherv(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf,
    const int *recvcounts, const int *displs, MPI_Datatype recvtype, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ialltoall(const void *sendbuf, int sendcount, MPI_Datatype sendtype, void *recvbuf, int recvcount,
    MPI_Datatype recvtype, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ialltoallv(const void *sendbuf, const int *sendcounts, const int *sdispls, MPI_Datatype sendtype,
    void *recvbuf, const int *recvcounts, const int *rdispls, MPI_Datatype recvtype, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Ialltoallw(const void *sendbuf, const int *sendcounts, const int *sdispls,
    const MPI_Datatype *sendtypes, void *recvbuf, const int *recvcounts, const int *rdispls,
    const MPI_Datatype *recvtypes, MPI_Comm comm, out MPI_Request *request) wrap

# Reductions

@ stdcall -blocks MPI_Reduce(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
    int root:rank, MPI_Comm comm)
@ stdcall -blocks MPI_Allreduce(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
    MPI_Comm comm)
@ stdcall -blocks MPI_Reduce_scatter(const void *sendbuf, void *recvbuf, const int *recvcounts, MPI_Datatype datatype,
    MPI_Op op, MPI_Comm comm)
@ stdcall -blocks MPI_Reduce_scatter_block(const void *sendbuf, void *recvbuf, int recvcount, MPI_Datatype datatype,
    MPI_Op op, MPI_Comm comm)
@ stdcall -blocks MPI_Scan(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
    MPI_Comm comm)
@ stdcall -blocks MPI_Exscan(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
    MPI_Comm comm)
@ stdcall MPI_Reduce_local(const void *inbuf, void *inoutbuf, int count, MPI_Datatype datatype, MPI_Op op)
@ stdcall MPI_Ireduce(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op, int root:rank,
    MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iallreduce(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op,
    MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ireduce_scatter(const void *sendbuf, void *recvbuf, const int *recvcounts, MPI_Datatype datatype,
    MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Ireduce_scatter_block(const void *sendbuf, void *recvbuf, int recvcount, MPI_Datatype datatype,
    MPI_Op op, MPI_Comm comm, out MPI_Request *request)
@ stdcall MPI_Iscan(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Iexscan(const void *sendbuf, void *recvbuf, int count, MPI_Datatype datatype, MPI_Op op, MPI_Comm comm,
    out MPI_Request *request)
@ stdcall MPI_Op_create(MPI_User_function user_fn, int commute, out MPI_Op *op) wrap
@ stdcall MPI_Op_commutative(MPI_Op op, out int *commute)
@ stdcall MPI_Op_free(inout MPI_Op *op)

# Communicators and groups

@ stdcall MPI_Comm_size(MPI_Comm comm, out int *size)
@ stdcall MPI_Comm_rank(MPI_Comm comm, out int *rank)
@ stdcall MPI_Comm_compare(MPI_Comm comm1, MPI_Comm comm2, out int *likeness:likeness)
@ stdcall -blocks MPI_Comm_dup(MPI_Comm comm, out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_create(MPI_Comm comm, MPI_Group group, out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_split(MPI_Comm comm, int color, int key, out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_split_type(MPI_Comm comm, int split_type:split, int key, MPI_Info info,
    out MPI_Comm *newcomm)
@ stdcall -blocks MPI_Comm_free(inout MPI_Comm *comm)
@ stdcall MPI_Comm_group(MPI_Comm comm, out MPI_Group *group)
@ stdcall MPI_Comm_set_name(MPI_Comm comm, text const char *comm_name)
@ stdcall MPI_Comm_get_name(MPI_Comm comm, char *comm_name, out int *resultlen)
@ stdcall MPI_Comm_get_attr(MPI_Comm comm, int comm_keyval:attribute, void *attribute_val, out int *flag) wrap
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
@ stdcall MPI_Group_range_incl(MPI_Group group, int n, int *ranges, out MPI_Group *newgroup)
@ stdcall MPI_Group_range_excl(MPI_Group group, int n, int *ranges, out MPI_Group *newgroup)
@ stdcall MPI_Group_free(inout MPI_Group *group)

# Cartesian topologies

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

# Datatypes

@ stdcall MPI_Type_contiguous(int count, MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_vector(int count, int blocklength, int stride, MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_hvector(int count, int blocklength, MPI_Aint stride, MPI_Datatype oldtype,
    out MPI_Datatype *newtype)
@ stdcall MPI_Type_indexed(int count, const int blocklengths[count], const int displacements[count],
    MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_hindexed(int count, const int blocklengths[count], const MPI_Aint displacements[count],
    MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_indexed_block(int count, int blocklength, const int displacements[count],
    MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_hindexed_block(int count, int blocklength, const MPI_Aint displacements[count],
    MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_struct(int count, const int blocklengths[count], const MPI_Aint displacements[count],
    const MPI_Datatype types[count], out MPI_Datatype *newtype) wrap
@ stdcall MPI_Type_create_subarray(int ndims, const int sizes[ndims], const int subsizes[ndims],
    const int starts[ndims], int order:order, MPI_Datatype oldtype, out MPI_Datatype *newtype)
@ stdcall MPI_Type_create_darray(int size, int rank, int ndims, const int gsizes[ndims],
    const int distribs[ndims], const int dargs[ndims], const int psizes[ndims], int order:order,
    MPI_Datatype oldtype, out MPI_Datatype *newtype) wrap
@ stdcall MPI_Type_create_resized(MPI_Datatype oldtype, MPI_Aint lb, MPI_Aint extent, out MPI_Datatype *newtype)
@ stdcall MPI_Type_dup(MPI_Datatype oldtype, out MPI_Datatype *newtype)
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
@ stdcall MPI_Type_set_name(MPI_Datatype datatype, text const char *type_name)
@ stdcall MPI_Get_address(const void *location, out MPI_Aint *address)
@ stdcall MPI_Pack(const void *inbuf, int incount, MPI_Datatype datatype, void *outbuf, int outsize,
    inout int *position, MPI_Comm comm)
@ stdcall MPI_Unpack(const void *inbuf, int insize, inout int *position, void *outbuf, int outcount,
    MPI_Datatype datatype, MPI_Comm comm)
@ stdcall MPI_Pack_size(int incount, MPI_Datatype datatype, MPI_Comm comm, out int *size)

# Older names

@ stdcall MPI_Address = MPI_Get_address
@ stdcall MPI_Attr_get = MPI_Comm_get_attr
@ stdcall MPI_Errhandler_create = MPI_Comm_create_errhandler
@ stdcall MPI_Errhandler_get = MPI_Comm_get_errhandler
@ stdcall MPI_Errhandler_set = MPI_Comm_set_errhandler
@ stdcall MPI_Type_hindexed = MPI_Type_create_hindexed
@ stdcall MPI_Type_hvector = MPI_Type_create_hvector
@ stdcall MPI_Type_struct = MPI_Type_create_struct

# Microsoft's own

@ stdcall int MSMPI_Get_version() wrap
@ stdcall int MSMPI_Get_bsend_overhead() wrap

# The rest

@ stdcall MPIR_File_errhandler_set_proxy() unsupported "parallel I/O is left out"
@ stdcall MPI_File_c2f() unsupported "parallel I/O is left out"
@ stdcall MPI_File_call_errhandler() unsupported "parallel I/O is left out"
@ stdcall MPI_File_close() unsupported "parallel I/O is left out"
@ stdcall MPI_File_create_errhandler() unsupported "parallel I/O is left out"
@ stdcall MPI_File_delete() unsupported "parallel I/O is left out"
@ stdcall void *MPI_File_f2c() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_amode() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_atomicity() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_byte_offset() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_errhandler() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_group() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_info() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_position() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_position_shared() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_size() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_type_extent() unsupported "parallel I/O is left out"
@ stdcall MPI_File_get_view() unsupported "parallel I/O is left out"
@ stdcall MPI_File_iread() unsupported "parallel I/O is left out"
@ stdcall MPI_File_iread_at() unsupported "parallel I/O is left out"
@ stdcall MPI_File_iread_shared() unsupported "parallel I/O is left out"
@ stdcall MPI_File_iwrite() unsupported "parallel I/O is left out"
@ stdcall MPI_File_iwrite_at() unsupported "parallel I/O is left out"
@ stdcall MPI_File_iwrite_shared() unsupported "parallel I/O is left out"
@ stdcall MPI_File_open() unsupported "parallel I/O is left out"
@ stdcall MPI_File_preallocate() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_all() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_all_begin() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_all_end() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_at() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_at_all() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_at_all_begin() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_at_all_end() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_ordered() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_ordered_begin() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_ordered_end() unsupported "parallel I/O is left out"
@ stdcall MPI_File_read_shared() unsupported "parallel I/O is left out"
@ stdcall MPI_File_seek() unsupported "parallel I/O is left out"
@ stdcall MPI_File_seek_shared() unsupported "parallel I/O is left out"
@ stdcall MPI_File_set_atomicity() unsupported "parallel I/O is left out"
@ stdcall MPI_File_set_errhandler() unsupported "parallel I/O is left out"
@ stdcall MPI_File_set_info() unsupported "parallel I/O is left out"
@ stdcall MPI_File_set_size() unsupported "parallel I/O is left out"
@ stdcall MPI_File_set_view() unsupported "parallel I/O is left out"
@ stdcall MPI_File_sync() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_all() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_all_begin() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_all_end() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_at() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_at_all() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_at_all_begin() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_at_all_end() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_ordered() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_ordered_begin() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_ordered_end() unsupported "parallel I/O is left out"
@ stdcall MPI_File_write_shared() unsupported "parallel I/O is left out"
@ stdcall MPI_Register_datarep() unsupported "parallel I/O is left out"
@ stdcall MPIR_Win_errhandler_set_proxy() unsupported "one-sided communication is left out"
@ stdcall MPI_Accumulate() unsupported "one-sided communication is left out"
@ stdcall MPI_Compare_and_swap() unsupported "one-sided communication is left out"
@ stdcall MPI_Fetch_and_op() unsupported "one-sided communication is left out"
@ stdcall MPI_Get() unsupported "one-sided communication is left out"
@ stdcall MPI_Get_accumulate() unsupported "one-sided communication is left out"
@ stdcall MPI_Put() unsupported "one-sided communication is left out"
@ stdcall MPI_Raccumulate() unsupported "one-sided communication is left out"
@ stdcall MPI_Rget() unsupported "one-sided communication is left out"
@ stdcall MPI_Rget_accumulate() unsupported "one-sided communication is left out"
@ stdcall MPI_Rput() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_allocate() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_allocate_shared() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_attach() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_call_errhandler() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_complete() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_create() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_create_dynamic() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_create_errhandler() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_create_keyval() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_delete_attr() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_detach() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_fence() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_flush() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_flush_all() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_flush_local() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_flush_local_all() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_free() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_free_keyval() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_get_attr() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_get_errhandler() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_get_group() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_get_name() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_lock() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_lock_all() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_post() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_set_attr() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_set_errhandler() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_set_name() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_shared_query() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_start() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_sync() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_test() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_unlock() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_unlock_all() unsupported "one-sided communication is left out"
@ stdcall MPI_Win_wait() unsupported "one-sided communication is left out"
@ stdcall MPIR_Dup_fn() unsupported "caching of attributes is left out"
@ stdcall MPIR_Keyval_set_proxy() unsupported "caching of attributes is left out"
@ stdcall MPI_Attr_delete() unsupported "caching of attributes is left out"
@ stdcall MPI_Attr_put() unsupported "caching of attributes is left out"
@ stdcall MPI_Comm_create_keyval() unsupported "caching of attributes is left out"
@ stdcall MPI_Comm_delete_attr() unsupported "caching of attributes is left out"
@ stdcall MPI_Comm_free_keyval() unsupported "caching of attributes is left out"
@ stdcall MPI_Comm_set_attr() unsupported "caching of attributes is left out"
@ stdcall MPI_Keyval_create() unsupported "caching of attributes is left out"
@ stdcall MPI_Keyval_free() unsupported "caching of attributes is left out"
@ stdcall MPI_Type_create_keyval() unsupported "caching of attributes is left out"
@ stdcall MPI_Type_delete_attr() unsupported "caching of attributes is left out"
@ stdcall MPI_Type_free_keyval() unsupported "caching of attributes is left out"
@ stdcall MPI_Type_get_attr() unsupported "caching of attributes is left out"
@ stdcall MPI_Type_set_attr() unsupported "caching of attributes is left out"
@ stdcall MPI_Dist_graph_create() unsupported "the graph topology is left out"
@ stdcall MPI_Dist_graph_create_adjacent() unsupported "the graph topology is left out"
@ stdcall MPI_Dist_graph_neighbors() unsupported "the graph topology is left out"
@ stdcall MPI_Dist_graph_neighbors_count() unsupported "the graph topology is left out"
@ stdcall MPI_Graph_create() unsupported "the graph topology is left out"
@ stdcall MPI_Graph_get() unsupported "the graph topology is left out"
@ stdcall MPI_Graph_map() unsupported "the graph topology is left out"
@ stdcall MPI_Graph_neighbors() unsupported "the graph topology is left out"
@ stdcall MPI_Graph_neighbors_count() unsupported "the graph topology is left out"
@ stdcall MPI_Graphdims_get() unsupported "the graph topology is left out"
@ stdcall MPI_Close_port() unsupported "process management is left out"
@ stdcall MPI_Comm_accept() unsupported "process management is left out"
@ stdcall MPI_Comm_connect() unsupported "process management is left out"
@ stdcall MPI_Comm_disconnect() unsupported "process management is left out"
@ stdcall MPI_Comm_get_parent() unsupported "process management is left out"
@ stdcall MPI_Comm_join() unsupported "process management is left out"
@ stdcall MPI_Comm_spawn() unsupported "process management is left out"
@ stdcall MPI_Comm_spawn_multiple() unsupported "process management is left out"
@ stdcall MPI_Lookup_name() unsupported "process management is left out"
@ stdcall MPI_Open_port() unsupported "process management is left out"
@ stdcall MPI_Publish_name() unsupported "process management is left out"
@ stdcall MPI_Unpublish_name() unsupported "process management is left out"
@ stdcall MPIR_Comm_errhandler_set_proxy() unsupported "few programs call it"
@ stdcall MPIR_Grequest_set_proxy() unsupported "few programs call it"
@ stdcall void *MPIR_Malloc() unsupported "few programs call it"
@ stdcall MPIR_Op_set_proxy() unsupported "few programs call it"
@ stdcall MPI_Add_error_class() unsupported "few programs call it"
@ stdcall MPI_Add_error_code() unsupported "few programs call it"
@ stdcall MPI_Add_error_string() unsupported "few programs call it"
@ stdcall MPI_Grequest_complete() unsupported "few programs call it"
@ stdcall MPI_Grequest_start() unsupported "few programs call it"
@ stdcall MPI_Improbe() unsupported "few programs call it"
@ stdcall MPI_Imrecv() unsupported "few programs call it"
@ stdcall MPI_Info_get() unsupported "few programs call it"
@ stdcall MPI_Info_get_nkeys() unsupported "few programs call it"
@ stdcall MPI_Info_get_nthkey() unsupported "few programs call it"
@ stdcall MPI_Info_get_valuelen() unsupported "few programs call it"
@ stdcall MPI_Mprobe() unsupported "few programs call it"
@ stdcall MPI_Mrecv() unsupported "few programs call it"
@ stdcall MPI_Pack_external() unsupported "few programs call it"
@ stdcall MPI_Pack_external_size() unsupported "few programs call it"
@ stdcall MPI_Pcontrol() unsupported "few programs call it"
@ stdcall MPI_Status_c2f() unsupported "few programs call it"
@ stdcall MPI_Status_f2c() unsupported "few programs call it"
@ stdcall MPI_Status_set_cancelled() unsupported "few programs call it"
@ stdcall MPI_Status_set_elements() unsupported "few programs call it"
@ stdcall MPI_Status_set_elements_x() unsupported "few programs call it"
@ stdcall MPI_Type_create_f90_complex() unsupported "few programs call it"
@ stdcall MPI_Type_create_f90_integer() unsupported "few programs call it"
@ stdcall MPI_Type_create_f90_real() unsupported "few programs call it"
@ stdcall MPI_Type_get_contents() unsupported "few programs call it"
@ stdcall MPI_Type_get_envelope() unsupported "few programs call it"
@ stdcall MPI_Type_get_name() unsupported "few programs call it"
@ stdcall MPI_Type_match_size() unsupported "few programs call it"
@ stdcall MPI_Unpack_external() unsupported "few programs call it"
@ stdcall MSMPI_Get_pm_interface() unsupported "few programs call it"
@ stdcall MSMPI_Queuelock_acquire() unsupported "few programs call it"
@ stdcall MSMPI_Queuelock_release() unsupported "few programs call it"
@ stdcall MSMPI_Request_set_apc() unsupported "few programs call it"
@ stdcall MSMPI_Waitsome_interruptible() unsupported "few programs call it"
@ stdcall MSMPI_pm_query_interface() unsupported "few programs call it"
