/*
 * msmpi.dll: one-sided communication.
 */

#include "mpi_test.h"

static MPI_Win failed_win;

static void note_window(MPI_Win *win, int *error, ...)
{
    failed_win = *win;
}

static void test_errors(MPI_Win win)
{
    MPI_Errhandler handler = 0;

    succeed(MPI_Win_create_errhandler((void *)note_window, &handler) || MPI_Win_set_errhandler(win, handler));
    succeed(MPI_Errhandler_free(&handler));
    /* Open MPI's number for an assertion, and not Microsoft's. */
    expect(MPI_Win_fence(2, win), MPI_ERR_ASSERT);
    expect(failed_win, win);
}

void test_windows(void)
{
    int32_t cells[3] = {-1, 100, 12345}, before = 0;
    MPI_Datatype one_long = 0;
    int *flavor, flag;
    MPI_Win win = 0;

    succeed(MPI_Type_contiguous(1, MPI_LONG, &one_long) || MPI_Type_commit(&one_long));
    succeed(MPI_Win_create(cells, sizeof(cells), sizeof(*cells), MPI_INFO_NULL, WORLD, &win));
    succeed(MPI_Win_get_attr(win, MPI_WIN_CREATE_FLAVOR, &flavor, &flag) || *flavor != MPI_WIN_FLAVOR_CREATE);
    succeed(MPI_Win_fence(MPI_MODE_NOPRECEDE, win));
    succeed(MPI_Put(&rank, 1, MPI_LONG, right, 0, 1, MPI_LONG, win));
    succeed(MPI_Put(&rank, 1, MPI_LONG, MPI_PROC_NULL, 2, 1, MPI_LONG, win));
    succeed(MPI_Accumulate(&ranks, 1, MPI_LONG, right, 1, 1, one_long, MPI_SUM, win));
    succeed(MPI_Win_fence(MPI_MODE_NOSUCCEED, win));
    ok(cells[0] == left && cells[1] == 100 + ranks && cells[2] == 12345, "%d, %d, %d", cells[0], cells[1], cells[2]);

    succeed(MPI_Barrier(WORLD) || MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win));
    succeed(MPI_Fetch_and_op(&rank, &before, MPI_LONG, right, 2, MPI_REPLACE, win) || MPI_Win_unlock(right, win));
    expect(before, 12345);
    test_errors(win);
    succeed(MPI_Win_free(&win) || MPI_Type_free(&one_long));
    ok(win == MPI_WIN_NULL && cells[2] == left, "the last cell has %d", cells[2]);
}
