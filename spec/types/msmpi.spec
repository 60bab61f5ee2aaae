# Microsoft MPI's types and constants, for x64.

typedef int64_t MPI_Aint
typedef int MPI_Fint
typedef long long MPI_Count
typedef long long MPI_Offset

constants error
    MPI_SUCCESS = 0
    MPI_ERR_BUFFER = 1
    MPI_ERR_COUNT = 2
    MPI_ERR_TYPE = 3
    MPI_ERR_TAG = 4
    MPI_ERR_COMM = 5
    MPI_ERR_RANK = 6
    MPI_ERR_ROOT = 7
    MPI_ERR_GROUP = 8
    MPI_ERR_OP = 9
    MPI_ERR_TOPOLOGY = 10
    MPI_ERR_DIMS = 11
    MPI_ERR_ARG = 12
    MPI_ERR_UNKNOWN = 13
    MPI_ERR_TRUNCATE = 14
    MPI_ERR_OTHER = 15
    MPI_ERR_INTERN = 16
    MPI_ERR_IN_STATUS = 17
    MPI_ERR_PENDING = 18
    MPI_ERR_REQUEST = 19
    MPI_ERR_ACCESS = 20
    MPI_ERR_AMODE = 21
    MPI_ERR_BAD_FILE = 22
    MPI_ERR_CONVERSION = 23
    MPI_ERR_DUP_DATAREP = 24
    MPI_ERR_FILE_EXISTS = 25
    MPI_ERR_FILE_IN_USE = 26
    MPI_ERR_FILE = 27
    MPI_ERR_INFO = 28
    MPI_ERR_INFO_KEY = 29
    MPI_ERR_INFO_VALUE = 30
    MPI_ERR_INFO_NOKEY = 31
    MPI_ERR_IO = 32
    MPI_ERR_NAME = 33
    MPI_ERR_NO_MEM = 34
    MPI_ERR_NOT_SAME = 35
    MPI_ERR_NO_SPACE = 36
    MPI_ERR_NO_SUCH_FILE = 37
    MPI_ERR_PORT = 38
    MPI_ERR_QUOTA = 39
    MPI_ERR_READ_ONLY = 40
    MPI_ERR_SERVICE = 41
    MPI_ERR_SPAWN = 42
    MPI_ERR_UNSUPPORTED_DATAREP = 43
    MPI_ERR_UNSUPPORTED_OPERATION = 44
    MPI_ERR_WIN = 45
    MPI_ERR_BASE = 46
    MPI_ERR_LOCKTYPE = 47
    MPI_ERR_KEYVAL = 48
    MPI_ERR_RMA_CONFLICT = 49
    MPI_ERR_RMA_SYNC = 50
    MPI_ERR_SIZE = 51
    MPI_ERR_DISP = 52
    MPI_ERR_ASSERT = 53
typedef int MPI_Result:error

constants comm
    MPI_COMM_NULL = 0x04000000
    MPI_COMM_WORLD = 0x44000000
    MPI_COMM_SELF = 0x44000001
typedef -raises int MPI_Comm:comm

constants group
    MPI_GROUP_NULL = 0x08000000
    MPI_GROUP_EMPTY = 0x48000000
typedef int MPI_Group:group

constants datatype
    MPI_DATATYPE_NULL = 0x0c000000
    MPI_CHAR = 0x4c000101
    MPI_UNSIGNED_CHAR = 0x4c000102
    MPI_SHORT = 0x4c000203
    MPI_UNSIGNED_SHORT = 0x4c000204
    MPI_INT = 0x4c000405
    MPI_UNSIGNED = 0x4c000406
    MPI_LONG = 0x4c000407
    MPI_UNSIGNED_LONG = 0x4c000408
    MPI_LONG_LONG_INT = 0x4c000809
    MPI_FLOAT = 0x4c00040a
    MPI_DOUBLE = 0x4c00080b
    MPI_LONG_DOUBLE = 0x4c00080c
    MPI_BYTE = 0x4c00010d
    MPI_WCHAR = 0x4c00020e
    MPI_PACKED = 0x4c00010f
    MPI_LB = 0x4c000010
    MPI_UB = 0x4c000011
    MPI_C_COMPLEX = 0x4c000812
    MPI_C_FLOAT_COMPLEX = 0x4c000813
    MPI_C_DOUBLE_COMPLEX = 0x4c001014
    MPI_C_LONG_DOUBLE_COMPLEX = 0x4c001015
    MPI_2INT = 0x4c000816
    MPI_C_BOOL = 0x4c000117
    MPI_SIGNED_CHAR = 0x4c000118
    MPI_UNSIGNED_LONG_LONG = 0x4c000819
    MPI_CHARACTER = 0x4c00011a
    MPI_INTEGER = 0x4c00041b
    MPI_REAL = 0x4c00041c
    MPI_LOGICAL = 0x4c00041d
    MPI_COMPLEX = 0x4c00081e
    MPI_DOUBLE_PRECISION = 0x4c00081f
    MPI_2INTEGER = 0x4c000820
    MPI_2REAL = 0x4c000821
    MPI_DOUBLE_COMPLEX = 0x4c001022
    MPI_2DOUBLE_PRECISION = 0x4c001023
    MPI_2COMPLEX = 0x4c001024
    MPI_2DOUBLE_COMPLEX = 0x4c002025
    MPI_REAL4 = 0x4c000427
    MPI_COMPLEX8 = 0x4c000828
    MPI_REAL8 = 0x4c000829
    MPI_COMPLEX16 = 0x4c00102a
    MPI_INTEGER1 = 0x4c00012d
    MPI_INTEGER2 = 0x4c00022f
    MPI_INTEGER4 = 0x4c000430
    MPI_INTEGER8 = 0x4c000831
    MPI_INT8_T = 0x4c000133
    MPI_INT16_T = 0x4c000234
    MPI_INT32_T = 0x4c000435
    MPI_INT64_T = 0x4c000836
    MPI_UINT8_T = 0x4c000137
    MPI_UINT16_T = 0x4c000238
    MPI_UINT32_T = 0x4c000439
    MPI_UINT64_T = 0x4c00083a
    MPI_AINT = 0x4c00083b
    MPI_OFFSET = 0x4c00083c
    MPI_COUNT = 0x4c00083d
    MPI_FLOAT_INT = -0x74000000  # 0x8c000000
    MPI_DOUBLE_INT = -0x73ffffff  # 0x8c000001
    MPI_LONG_INT = -0x73fffffe  # 0x8c000002
    MPI_SHORT_INT = -0x73fffffd  # 0x8c000003
    MPI_LONG_DOUBLE_INT = -0x73fffffc  # 0x8c000004
    MPI_LONG_LONG = 0x4c000809
typedef int MPI_Datatype:datatype

constants op
    MPI_OP_NULL = 0x18000000
    MPI_MAX = 0x58000001
    MPI_MIN = 0x58000002
    MPI_SUM = 0x58000003
    MPI_PROD = 0x58000004
    MPI_LAND = 0x58000005
    MPI_BAND = 0x58000006
    MPI_LOR = 0x58000007
    MPI_BOR = 0x58000008
    MPI_LXOR = 0x58000009
    MPI_BXOR = 0x5800000a
    MPI_MINLOC = 0x5800000b
    MPI_MAXLOC = 0x5800000c
    MPI_REPLACE = 0x5800000d
    MPI_NO_OP = 0x5800000e
typedef int MPI_Op:op

constants request
    MPI_REQUEST_NULL = 0x2c000000
typedef -checked int MPI_Request:request

constants info
    MPI_INFO_NULL = 0x1c000000
typedef -checked int MPI_Info:info

constants errhandler
    MPI_ERRHANDLER_NULL = 0x14000000
    MPI_ERRORS_ARE_FATAL = 0x54000000
    MPI_ERRORS_RETURN = 0x54000001
typedef int MPI_Errhandler:errhandler

constants message
    MPI_MESSAGE_NULL = 0x30000000
    MPI_MESSAGE_NO_PROC = 0x70000000
typedef int MPI_Message:message

constants win
    MPI_WIN_NULL = 0x20000000
typedef -raises int MPI_Win:win

# For Microsoft it is a pointer, which no program follows.
constants file
    MPI_FILE_NULL = 0
typedef -checked -raises int64_t MPI_File:file

constants rank
    MPI_PROC_NULL = -1
    MPI_ANY_SOURCE = -2
    MPI_ROOT = -3

constants tag
    MPI_ANY_TAG = -1

constants threading
    MPI_THREAD_SINGLE = 0
    MPI_THREAD_FUNNELED = 1
    MPI_THREAD_SERIALIZED = 2
    MPI_THREAD_MULTIPLE = 3

constants likeness
    MPI_IDENT = 0
    MPI_CONGRUENT = 1
    MPI_SIMILAR = 2
    MPI_UNEQUAL = 3

constants split
    MPI_COMM_TYPE_SHARED = 1
    MPI_UNDEFINED = -32766

constants topology
    MPI_GRAPH = 1
    MPI_CART = 2
    MPI_DIST_GRAPH = 3

constants order
    MPI_ORDER_C = 56
    MPI_ORDER_FORTRAN = 57

constants distribution
    MPI_DISTRIBUTE_BLOCK = 121
    MPI_DISTRIBUTE_CYCLIC = 122
    MPI_DISTRIBUTE_NONE = 123

constants block_size
    MPI_DISTRIBUTE_DFLT_DARG = -49767

constants combiner
    MPI_COMBINER_NAMED = 1
    MPI_COMBINER_DUP = 2
    MPI_COMBINER_CONTIGUOUS = 3
    MPI_COMBINER_VECTOR = 4
    MPI_COMBINER_HVECTOR = 6
    MPI_COMBINER_INDEXED = 7
    MPI_COMBINER_HINDEXED = 9
    MPI_COMBINER_INDEXED_BLOCK = 10
    MPI_COMBINER_STRUCT = 12
    MPI_COMBINER_SUBARRAY = 13
    MPI_COMBINER_DARRAY = 14
    MPI_COMBINER_F90_REAL = 15
    MPI_COMBINER_F90_COMPLEX = 16
    MPI_COMBINER_F90_INTEGER = 17
    MPI_COMBINER_RESIZED = 18
    MPI_COMBINER_HINDEXED_BLOCK = 19

constants type_class
    MPI_TYPECLASS_REAL = 1
    MPI_TYPECLASS_INTEGER = 2
    MPI_TYPECLASS_COMPLEX = 3

constants flavor
    MPI_WIN_FLAVOR_CREATE = 1
    MPI_WIN_FLAVOR_ALLOCATE = 2
    MPI_WIN_FLAVOR_DYNAMIC = 3
    MPI_WIN_FLAVOR_SHARED = 4

constants memory_model
    MPI_WIN_SEPARATE = 1
    MPI_WIN_UNIFIED = 2

constants lock_type
    MPI_LOCK_EXCLUSIVE = 234
    MPI_LOCK_SHARED = 235

flags assertion
    MPI_MODE_NOCHECK = 1024
    MPI_MODE_NOSTORE = 2048
    MPI_MODE_NOPUT = 4096
    MPI_MODE_NOPRECEDE = 8192
    MPI_MODE_NOSUCCEED = 16384

flags access_mode
    MPI_MODE_CREATE = 0x1
    MPI_MODE_RDONLY = 0x2
    MPI_MODE_WRONLY = 0x4
    MPI_MODE_RDWR = 0x8
    MPI_MODE_DELETE_ON_CLOSE = 0x10
    MPI_MODE_UNIQUE_OPEN = 0x20
    MPI_MODE_EXCL = 0x40
    MPI_MODE_APPEND = 0x80
    MPI_MODE_SEQUENTIAL = 0x100

constants whence
    MPI_SEEK_SET = 600
    MPI_SEEK_CUR = 602
    MPI_SEEK_END = 604

constants keyval
    MPI_KEYVAL_INVALID = 0x24000000
    MPI_TAG_UB = 0x64400001
    MPI_HOST = 0x64400003
    MPI_IO = 0x64400005
    MPI_WTIME_IS_GLOBAL = 0x64400007
    MPI_UNIVERSE_SIZE = 0x64400009
    MPI_LASTUSEDCODE = 0x6440000b
    MPI_APPNUM = 0x6440000d
    MPI_WIN_BASE = 0x66000001
    MPI_WIN_SIZE = 0x66000003
    MPI_WIN_DISP_UNIT = 0x66000005
    MPI_WIN_CREATE_FLAVOR = 0x66000007
    MPI_WIN_MODEL = 0x66000009

constants limits
    MPI_MAX_LIBRARY_VERSION_STRING = 64
    MPI_MAX_PROCESSOR_NAME = 128
    MPI_MAX_OBJECT_NAME = 128
    MPI_MAX_ERROR_STRING = 512
    MPI_MAX_INFO_KEY = 255
    MPI_MAX_INFO_VAL = 1024
    MPI_MAX_PORT_NAME = 256
    MPI_MAX_DATAREP_STRING = 128
    MPI_BSEND_OVERHEAD = 95
    MPI_ERR_LASTCODE = 0x3fffffff
    MPI_DISPLACEMENT_CURRENT = -54278278

addresses buffer
    MPI_BOTTOM = 0
    MPI_IN_PLACE = -1

addresses weights
    MPI_UNWEIGHTED = 1
    MPI_WEIGHTS_EMPTY = 2

addresses statuses
    MPI_STATUS_IGNORE = 1
    MPI_STATUSES_IGNORE = 1

struct MPI_Status
    unsigned int internal[2]
    int MPI_SOURCE:rank
    int MPI_TAG:tag
    int MPI_ERROR:error

callback void MPI_User_function(void *invec, void *inoutvec, int *len, MPI_Datatype *datatype)
callback void MPI_Comm_errhandler_function(MPI_Comm *comm, int *errorcode)
callback void MPI_Win_errhandler_function(MPI_Win *win, int *errorcode)
callback void MPI_File_errhandler_function(MPI_File *file, int *errorcode)
callback int MPI_Copy_function(int object, int keyval, void *extra_state, void *value, void *copy, int *flag)
callback int MPI_Delete_function(int object, int keyval, void *value, void *extra_state)
callback int MPI_Grequest_query_function(void *extra_state, MPI_Status *status)
callback int MPI_Grequest_free_function(void *extra_state)
callback int MPI_Grequest_cancel_function(void *extra_state, int complete)

opaque MSMPI_Lock_queue
