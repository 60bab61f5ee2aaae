import common

enum cusparseStatus_t
    CUSPARSE_STATUS_SUCCESS = 0
    CUSPARSE_STATUS_NOT_INITIALIZED = 1
    CUSPARSE_STATUS_ALLOC_FAILED = 2
    CUSPARSE_STATUS_INVALID_VALUE = 3
    CUSPARSE_STATUS_ARCH_MISMATCH = 4
    CUSPARSE_STATUS_MAPPING_ERROR = 5
    CUSPARSE_STATUS_EXECUTION_FAILED = 6
    CUSPARSE_STATUS_INTERNAL_ERROR = 7
    CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
    CUSPARSE_STATUS_ZERO_PIVOT = 9
    CUSPARSE_STATUS_NOT_SUPPORTED = 10
    CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11

opaque cusparseContext
typedef cusparseContext *cusparseHandle_t

enum cusparsePointerMode_t
    CUSPARSE_POINTER_MODE_HOST = 0
    CUSPARSE_POINTER_MODE_DEVICE = 1

opaque cusparseMatDescr
typedef cusparseMatDescr *cusparseMatDescr_t

enum cusparseMatrixType_t
    CUSPARSE_MATRIX_TYPE_GENERAL = 0
    CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1
    CUSPARSE_MATRIX_TYPE_HERMITIAN = 2
    CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3

enum cusparseFillMode_t
    CUSPARSE_FILL_MODE_LOWER = 0
    CUSPARSE_FILL_MODE_UPPER = 1

enum cusparseDiagType_t
    CUSPARSE_DIAG_TYPE_NON_UNIT = 0
    CUSPARSE_DIAG_TYPE_UNIT = 1

enum cusparseIndexBase_t
    CUSPARSE_INDEX_BASE_ZERO = 0
    CUSPARSE_INDEX_BASE_ONE = 1

opaque csric02Info
typedef csric02Info *csric02Info_t
opaque bsric02Info
typedef bsric02Info *bsric02Info_t
opaque csrilu02Info
typedef csrilu02Info *csrilu02Info_t
opaque bsrilu02Info
typedef bsrilu02Info *bsrilu02Info_t
opaque bsrsv2Info
typedef bsrsv2Info *bsrsv2Info_t
opaque bsrsm2Info
typedef bsrsm2Info *bsrsm2Info_t
opaque csru2csrInfo
typedef csru2csrInfo *csru2csrInfo_t
opaque cusparseColorInfo
typedef cusparseColorInfo *cusparseColorInfo_t
opaque pruneInfo
typedef pruneInfo *pruneInfo_t

enum cusparseOperation_t
    CUSPARSE_OPERATION_NON_TRANSPOSE = 0
    CUSPARSE_OPERATION_TRANSPOSE = 1
    CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2

enum cusparseDirection_t
    CUSPARSE_DIRECTION_ROW = 0
    CUSPARSE_DIRECTION_COLUMN = 1

enum cusparseSolvePolicy_t
    CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0
    CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1

enum cusparseAction_t
    CUSPARSE_ACTION_SYMBOLIC = 0
    CUSPARSE_ACTION_NUMERIC = 1

enum cusparseCsr2CscAlg_t
    CUSPARSE_CSR2CSC_ALG1 = 1
    CUSPARSE_CSR2CSC_ALG_DEFAULT = 1
    -until=11.8 -then=CUSPARSE_CSR2CSC_ALG1 CUSPARSE_CSR2CSC_ALG2 = 2

opaque cusparseSpVecDescr
typedef cusparseSpVecDescr *cusparseSpVecDescr_t

enum cusparseIndexType_t
    CUSPARSE_INDEX_16U = 1
    CUSPARSE_INDEX_32I = 2
    CUSPARSE_INDEX_64I = 3

typedef const cusparseSpVecDescr *cusparseConstSpVecDescr_t
opaque cusparseDnVecDescr
typedef cusparseDnVecDescr *cusparseDnVecDescr_t
typedef const cusparseDnVecDescr *cusparseConstDnVecDescr_t
opaque cusparseSpMatDescr
typedef const cusparseSpMatDescr *cusparseConstSpMatDescr_t

enum cusparseFormat_t
    CUSPARSE_FORMAT_CSR = 1
    CUSPARSE_FORMAT_CSC = 2
    CUSPARSE_FORMAT_COO = 3
    -until=11.8 CUSPARSE_FORMAT_COO_AOS = 4
    CUSPARSE_FORMAT_BLOCKED_ELL = 5
    CUSPARSE_FORMAT_BSR = 6
    CUSPARSE_FORMAT_SLICED_ELLPACK = 7

typedef cusparseSpMatDescr *cusparseSpMatDescr_t

enum cusparseSpMatAttribute_t
    CUSPARSE_SPMAT_FILL_MODE = 0
    CUSPARSE_SPMAT_DIAG_TYPE = 1
    CUSPARSE_SPMAT_STORAGE = 2
    CUSPARSE_SPMAT_SYMMETRY_TYPE = 3

enum cusparseOrder_t
    CUSPARSE_ORDER_COL = 1
    CUSPARSE_ORDER_ROW = 2

opaque cusparseDnMatDescr
typedef cusparseDnMatDescr *cusparseDnMatDescr_t
typedef const cusparseDnMatDescr *cusparseConstDnMatDescr_t

enum cusparseSparseToDenseAlg_t
    CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0

enum cusparseDenseToSparseAlg_t
    CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0

enum cusparseSpMVAlg_t
    CUSPARSE_MV_ALG_DEFAULT = 0
    CUSPARSE_SPMV_ALG_DEFAULT = 0
    CUSPARSE_COOMV_ALG = 1
    CUSPARSE_SPMV_COO_ALG1 = 1
    CUSPARSE_CSRMV_ALG1 = 2
    CUSPARSE_SPMV_CSR_ALG1 = 2
    CUSPARSE_CSRMV_ALG2 = 3
    CUSPARSE_SPMV_CSR_ALG2 = 3
    CUSPARSE_SPMV_COO_ALG2 = 4
    CUSPARSE_SPMV_SELL_ALG1 = 5
    CUSPARSE_SPMV_BSR_ALG1 = 6

opaque cusparseSpSVDescr
typedef cusparseSpSVDescr *cusparseSpSVDescr_t

enum cusparseSpSVAlg_t
    CUSPARSE_SPSV_ALG_DEFAULT = 0
    CUSPARSE_SPSV_ALG1 = 1
    CUSPARSE_SPSV_ALG2 = 2

enum cusparseSpSVUpdate_t
    CUSPARSE_SPSV_UPDATE_GENERAL = 0
    CUSPARSE_SPSV_UPDATE_DIAGONAL = 1

opaque cusparseSpSMDescr
typedef cusparseSpSMDescr *cusparseSpSMDescr_t

enum cusparseSpSMAlg_t
    CUSPARSE_SPSM_ALG_DEFAULT = 0

enum cusparseSpSMUpdate_t
    CUSPARSE_SPSM_UPDATE_GENERAL = 0
    CUSPARSE_SPSM_UPDATE_DIAGONAL = 1

enum cusparseSpMMAlg_t
    CUSPARSE_MM_ALG_DEFAULT = 0
    CUSPARSE_SPMM_ALG_DEFAULT = 0
    CUSPARSE_COOMM_ALG1 = 1
    CUSPARSE_SPMM_COO_ALG1 = 1
    CUSPARSE_COOMM_ALG2 = 2
    CUSPARSE_SPMM_COO_ALG2 = 2
    CUSPARSE_COOMM_ALG3 = 3
    CUSPARSE_SPMM_COO_ALG3 = 3
    CUSPARSE_CSRMM_ALG1 = 4
    CUSPARSE_SPMM_CSR_ALG1 = 4
    CUSPARSE_SPMM_COO_ALG4 = 5
    CUSPARSE_SPMM_CSR_ALG2 = 6
    CUSPARSE_SPMM_CSR_ALG3 = 12
    CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13
    CUSPARSE_SPMM_BSR_ALG1 = 14

opaque cusparseSpGEMMDescr
typedef cusparseSpGEMMDescr *cusparseSpGEMMDescr_t

enum cusparseSpGEMMAlg_t
    CUSPARSE_SPGEMM_DEFAULT = 0
    CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1
    CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2
    CUSPARSE_SPGEMM_ALG1 = 3
    CUSPARSE_SPGEMM_ALG2 = 4
    CUSPARSE_SPGEMM_ALG3 = 5

opaque cusparseSpGEAMDescr
typedef cusparseSpGEAMDescr *cusparseSpGEAMDescr_t

enum cusparseSpGEAMAlg_t
    CUSPARSE_SPGEAM_ALG_DEFAULT = 0
    CUSPARSE_SPGEAM_ALG1 = 1

enum cusparseSDDMMAlg_t
    CUSPARSE_SDDMM_ALG_DEFAULT = 0

opaque cusparseSpMMOpPlan
typedef cusparseSpMMOpPlan *cusparseSpMMOpPlan_t

enum cusparseSpMMOpAlg_t
    CUSPARSE_SPMM_OP_ALG_DEFAULT = 0

enum cusparseColorAlg_t
    CUSPARSE_COLOR_ALG0 = 0
    CUSPARSE_COLOR_ALG1 = 1

opaque csrsv2Info
typedef csrsv2Info *csrsv2Info_t

# Before 11.0 this was 1. Either value only chose among kernels.
enum cusparseAlgMode_t
    CUSPARSE_ALG_MERGE_PATH = 0

opaque csrsm2Info
typedef csrsm2Info *csrsm2Info_t
opaque csrgemm2Info
typedef csrgemm2Info *csrgemm2Info_t
opaque cusparseSolveAnalysisInfo
typedef cusparseSolveAnalysisInfo *cusparseSolveAnalysisInfo_t
opaque cusparseHybMat
typedef cusparseHybMat *cusparseHybMat_t

enum cusparseHybPartition_t
    CUSPARSE_HYB_PARTITION_AUTO = 0
    CUSPARSE_HYB_PARTITION_USER = 1
    CUSPARSE_HYB_PARTITION_MAX = 2

callback void cusparseLoggerCallback_t(int logLevel, const char *functionName, const char *message)
