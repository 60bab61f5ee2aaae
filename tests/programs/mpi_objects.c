/*
 * msmpi.dll: attributes, names, info objects and generalized requests.
 */

#include <string.h>

#include "mpi_test.h"

#define CANARY 0x5a

static struct
{
    int copied_from, deleted_from, deletions, result;
} seen;

static int copy_next(int object, int keyval, void *state, void *value, void *copy, int *flag)
{
    ok(state == &seen, "the state is %p", state);
    seen.copied_from = object;
    *(char **)copy = (char *)value + 1;
    *flag = true;
    return seen.result;
}

static int count_deletion(int object, int keyval, void *value, void *state)
{
    seen.deleted_from = object;
    seen.deletions++;
    return MPI_SUCCESS;
}

static void test_communicators_attributes(void)
{
    int key, plain_key, flag = 0, *last_code;
    MPI_Comm first, second, freed;
    char values[2], *value = NULL;

    succeed(MPI_Comm_create_keyval(copy_next, count_deletion, &key, &seen));
    succeed(MPI_Keyval_create(MPIR_Dup_fn, NULL, &plain_key, NULL));
    succeed(MPI_Comm_dup(WORLD, &first));
    succeed(MPI_Comm_set_attr(first, key, values) || MPI_Attr_put(first, plain_key, values));
    succeed(MPI_Comm_dup(first, &second) || MPI_Comm_get_attr(second, key, &value, &flag));
    ok(flag && value == values + 1 && seen.copied_from == first, "the copy came from %#x", seen.copied_from);
    succeed(MPI_Comm_get_attr(second, plain_key, &value, &flag) || !flag || value != values);

    /* An attribute outlives its key. */
    succeed(MPI_Comm_free_keyval(&key) || MPI_Keyval_free(&plain_key));
    expect(key, MPI_KEYVAL_INVALID);
    freed = second;
    succeed(MPI_Comm_free(&first) || MPI_Comm_free(&second));
    ok(seen.deletions == 2 && seen.deleted_from == freed, "%d deletions, from %#x", seen.deletions, seen.deleted_from);
    expect(MPI_Comm_get_attr(WORLD, MPI_KEYVAL_INVALID, &value, &flag), MPI_ERR_KEYVAL);
    succeed(MPI_Add_error_class(&key) || MPI_Comm_get_attr(WORLD, MPI_LASTUSEDCODE, &last_code, &flag) ||
            *last_code != key);
}

static void test_datatypes_attributes(void)
{
    char values[2], *value = NULL;
    MPI_Datatype copy;
    int key, flag = 0;

    succeed(MPI_Type_create_keyval(copy_next, count_deletion, &key, &seen) || MPI_Type_set_attr(MPI_LONG, key, values));
    succeed(MPI_Type_get_attr(MPI_INT32_T, key, &value, &flag) || flag);
    succeed(MPI_Type_dup(MPI_LONG, &copy) || MPI_Type_get_attr(copy, key, &value, &flag) || MPI_Type_free(&copy));
    ok(flag && seen.copied_from == MPI_LONG, "the copy came from %#x", seen.copied_from);
    seen.result = MPI_ERR_QUOTA;
    expect(MPI_Type_dup(MPI_LONG, &copy), MPI_ERR_QUOTA);
    succeed(MPI_Type_delete_attr(MPI_LONG, key) || MPI_Type_free_keyval(&key));
    expect(seen.deleted_from, MPI_LONG);
}

/* It is overwritten by the next. */
static const char *text_of_length(size_t length)
{
    static char text[MPI_MAX_INFO_VAL + 2];

    memset(text, 'x', length);
    text[length] = 0;
    return text;
}

static void test_names(void)
{
    char name[MPI_MAX_OBJECT_NAME + 1];
    MPI_Datatype copy;
    int length;

    succeed(MPI_Type_get_name(MPI_LONG, name, &length) || strcmp(name, "MPI_LONG") != 0);
    succeed(MPI_Comm_get_name(MPI_COMM_SELF, name, &length) || strcmp(name, "MPI_COMM_SELF") != 0);
    succeed(MPI_Type_dup(MPI_INT, &copy) || MPI_Type_get_name(copy, name, &length) || length);
    name[MPI_MAX_OBJECT_NAME] = CANARY;
    succeed(MPI_Type_set_name(copy, "first") || MPI_Type_set_name(copy, text_of_length(500)));
    succeed(MPI_Type_get_name(copy, name, &length) || MPI_Type_free(&copy));
    ok(length == MPI_MAX_OBJECT_NAME - 1 && name[MPI_MAX_OBJECT_NAME] == CANARY, "the name has %d bytes", length);
}

static void test_long_error_text(void)
{
    char text[MPI_MAX_ERROR_STRING];
    int code = 0, length = 0;

    succeed(MPI_Add_error_code(MPI_ERR_IO, &code) || MPI_Add_error_string(code, text_of_length(sizeof(text) - 1)));
    succeed(MPI_Error_string(code, text, &length));
    expect(length, sizeof(text) - 1);
    expect(MPI_Add_error_string(code, text_of_length(sizeof(text))), MPI_ERR_ARG);
    expect(MPI_Add_error_string(MPI_ERR_IO, "other"), MPI_ERR_ARG);
}

static void test_info(void)
{
    char value[5] = {[4] = CANARY}, key[MPI_MAX_INFO_KEY];
    MPI_Info info = 0, copy = 0;
    int number = 0, flag = 0;

    succeed(MPI_Info_create(&info) || MPI_Info_set(info, "first", "1") || MPI_Info_set(info, "empty", ""));
    succeed(MPI_Info_set(info, text_of_length(MPI_MAX_INFO_KEY), "long"));
    succeed(MPI_Info_set(info, "first", text_of_length(MPI_MAX_INFO_VAL)));
    expect(MPI_Info_set(info, "first", text_of_length(MPI_MAX_INFO_VAL + 1)), MPI_ERR_INFO_VALUE);
    expect(MPI_Info_set(info, text_of_length(MPI_MAX_INFO_KEY + 1), "1"), MPI_ERR_INFO_KEY);
    succeed(MPI_Info_dup(info, &copy) || MPI_Info_free(&info));
    expect(MPI_Info_get_nkeys(info, &number), MPI_ERR_INFO);

    succeed(MPI_Info_get_valuelen(copy, "first", &number, &flag));
    expect(number, MPI_MAX_INFO_VAL);
    succeed(MPI_Info_get(copy, text_of_length(MPI_MAX_INFO_KEY), 3, value, &flag));
    ok(flag && !strcmp(value, "lon") && value[4] == CANARY, "the value is %.4s", value);
    succeed(MPI_Info_delete(copy, "first") || MPI_Info_get_nthkey(copy, 0, key) || strcmp(key, "empty") != 0);
    expect(MPI_Info_delete(copy, "first"), MPI_ERR_INFO_NOKEY);
    expect(MPI_Info_get_nthkey(copy, 2, key), MPI_ERR_ARG);
    succeed(MPI_Info_get_nkeys(copy, &number) || MPI_Info_free(&copy));
    expect(number, 2);
}

static int describe_operation(void *state, MPI_Status *status)
{
    status->MPI_SOURCE = MPI_PROC_NULL;
    return MPI_Status_set_elements(status, MPI_LONG, 3) ?: MPI_Status_set_cancelled(status, true);
}

static int return_state(void *state)
{
    return *(int *)state;
}

static int cancel_operation(void *state, int is_complete)
{
    return is_complete ? MPI_ERR_PENDING : MPI_SUCCESS;
}

static void test_generalized_request(int result_of_freeing)
{
    MPI_Status status = {0};
    MPI_Request request;
    int count, flag;

    succeed(MPI_Grequest_start(describe_operation, return_state, cancel_operation, &result_of_freeing, &request));
    succeed(MPI_Cancel(&request) || MPI_Test(&request, &flag, &status) || flag || MPI_Grequest_complete(request));
    expect(MPI_Cancel(&request), MPI_ERR_PENDING);
    expect(MPI_Wait(&request, &status), result_of_freeing);
    succeed(MPI_Get_count(&status, MPI_BYTE, &count));
    succeed(MPI_Test_cancelled(&status, &flag));
    ok(count == 12 && flag && status.MPI_SOURCE == MPI_PROC_NULL, "%d bytes from %d", count, status.MPI_SOURCE);
}

void test_objects(void)
{
    test_communicators_attributes();
    test_datatypes_attributes();
    test_names();
    test_long_error_text();
    test_info();
    test_generalized_request(MPI_ERR_REQUEST);
    test_generalized_request(MPI_SUCCESS);
}
