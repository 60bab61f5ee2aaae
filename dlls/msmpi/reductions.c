/*
 * The program's reductions. Open MPI calls them inside a call of the program's, so on a thread that may run Windows
 * code. It passes no data, so each function of the program's needs one of ours.
 */

#include "core/log.h"
#include "native.h"

/* clang-format off */
#define EIGHT(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7)
#define EACH_SLOT(X) EIGHT(X, 00) EIGHT(X, 01) EIGHT(X, 02) EIGHT(X, 03) EIGHT(X, 04) EIGHT(X, 05) EIGHT(X, 06) \
                     EIGHT(X, 07) EIGHT(X, 010) EIGHT(X, 011) EIGHT(X, 012) EIGHT(X, 013) EIGHT(X, 014) EIGHT(X, 015) \
                     EIGHT(X, 016) EIGHT(X, 017)
/* clang-format on */
#define SLOTS 128

/* A function keeps its slot: a reduction that is under way outlives MPI_Op_free. */
static void *_Atomic functions[SLOTS];

static __attribute__((noinline)) void reduce(void *input, void *output, int *count, MPI_Datatype *type, int slot)
{
    void(WIN64_ABI * function)(void *, void *, int *, WIN_MPI_Datatype *) = functions[slot];

    function(input, output, count, &(WIN_MPI_Datatype){distinct_datatype_out(*type)});
}

#define DEFINE_SLOT(slot)                                                                                              \
    static void reduce_##slot(void *input, void *output, int *count, MPI_Datatype *type)                               \
    {                                                                                                                  \
        reduce(input, output, count, type, slot);                                                                      \
    }
EACH_SLOT(DEFINE_SLOT)

static MPI_User_function *const slots[SLOTS] = {
#define LIST_SLOT(slot) reduce_##slot,
    EACH_SLOT(LIST_SLOT)};

static MPI_User_function *slot_for(void *function)
{
    for (int i = 0; i < SLOTS; i++)
    {
        void *holder = NULL;

        if (atomic_compare_exchange_strong(&functions[i], &holder, function) || holder == function) return slots[i];
    }
    ERR_ONCE("a program can have %d different functions as reductions, and this one has more", SLOTS);
    return NULL;
}

WIN_MPI_Result wrap_MPI_Op_create(WIN_MPI_User_function user_fn, int commute, WIN_MPI_Op *op)
{
    MPI_User_function *slot;
    MPI_Op created;
    int result;

    if (!is_running) return refuse_idle("MPI_Op_create");
    if (!user_fn || !op) return raise_error(MPI_ERR_ARG);
    if (!(slot = slot_for(user_fn))) return raise_error(MPI_ERR_OTHER);
    if (!(result = native.call_MPI_Op_create(slot, commute, &created))) *op = op_out(created);
    return result_out(result);
}
