/*
 * Attributes: the program's functions that copy and delete them, and the predefined ones whose values differ.
 */

#include "native.h"

struct callbacks
{
    int(WIN64_ABI *copy)(int object, int keyval, void *extra_state, void *value, void *copy, int *flag);
    int(WIN64_ABI *delete)(int object, int keyval, void *value, void *extra_state);
    void *extra_state;
};

struct key
{
    struct object object;
    struct callbacks callbacks;
};

/* By their numbers, which are Open MPI's. */
static struct handle_table keys = HANDLE_TABLE_INITIALIZER;

static struct callbacks callbacks_of(int keyval)
{
    struct key *key = table_get(&keys, keyval);
    struct callbacks callbacks = key ? key->callbacks : (struct callbacks){0};

    object_release(key);
    return callbacks;
}

/* The key's state is the function that gives its objects' handles. */
typedef int (*handle_function)(void *object);

static int copy_attribute(void *object, int keyval, handle_function handle_of, void *value, void *copy, int *flag)
{
    struct callbacks own = callbacks_of(keyval);

    *flag = false;
    return own.copy ? keep_callback_error(own.copy(handle_of(object), keyval, own.extra_state, value, copy, flag))
                    : MPI_SUCCESS;
}

static int delete_attribute(void *object, int keyval, void *value, handle_function handle_of)
{
    struct callbacks own = callbacks_of(keyval);

    return own.delete ? error_in(own.delete(handle_of(object), keyval, value, own.extra_state)) : MPI_SUCCESS;
}

/* Open MPI's three families of functions differ only in the type of a pointer. */
static WIN_MPI_Result create_key(void *create_function, int (*free_key)(int *), void *handle_of,
                                 struct callbacks callbacks, int *keyval)
{
    int (*create)(void *copy, void *delete, int *keyval, void *state) = create_function;
    struct key *key;
    int result, created;

    if (!keyval) return raise_error(MPI_ERR_ARG);
    if ((result = create(copy_attribute, delete_attribute, &created, handle_of))) return result_out(result);
    if ((key = object_new(sizeof(*key), created, NULL))) key->callbacks = callbacks;
    if (!key || !replace_record(&keys, &key->object))
    {
        free_key(&created);
        return raise_error(MPI_ERR_NO_MEM);
    }
    *keyval = created;
    return WIN_MPI_SUCCESS;
}

#define DEFINE_KEY_CREATION(family, handle_of)                                                                         \
    WIN_MPI_Result wrap_##family##_create_keyval(WIN_MPI_Copy_function copy_fn, WIN_MPI_Delete_function delete_fn,     \
                                                 int *keyval, void *extra_state)                                       \
    {                                                                                                                  \
        if (!is_running) return refuse_idle(#family "_create_keyval");                                                 \
        return create_key(native.call_##family##_create_keyval, native.call_##family##_free_keyval, handle_of,         \
                          (struct callbacks){(void *)copy_fn, (void *)delete_fn, extra_state}, keyval);                \
    }
DEFINE_KEY_CREATION(MPI_Comm, comm_out)
DEFINE_KEY_CREATION(MPI_Type, distinct_datatype_out)
DEFINE_KEY_CREATION(MPI_Win, win_out)

/* MPI_COMM_DUP_FN and its like. */
WIN_MPI_Result wrap_MPIR_Dup_fn(int object, int keyval, void *extra_state, void *value, void *copy, int *flag)
{
    if (!copy || !flag) return WIN_MPI_ERR_ARG;
    *(void **)copy = value;
    *flag = true;
    return WIN_MPI_SUCCESS;
}

/* A predefined attribute is the address of an int, which must outlast the call. */
static const int *lasting_constant(int value)
{
    static const int constants[] = {-3, -2, -1, 0, 1, 2, 3, 4};

    for (size_t i = 0; i < ARRAY_SIZE(constants); i++)
        if (constants[i] == value) return &constants[i];
    return NULL;
}

static void translate_predefined(int keyval, const int **value)
{
    static atomic_int last_code;

    if (keyval == WIN_MPI_HOST || keyval == WIN_MPI_IO) *value = lasting_constant(rank_out(**value)) ?: *value;
    if (keyval == WIN_MPI_WIN_CREATE_FLAVOR) *value = lasting_constant(flavor_out(**value));
    if (keyval == WIN_MPI_WIN_MODEL) *value = lasting_constant(memory_model_out(**value));
    if (keyval != WIN_MPI_LASTUSEDCODE) return;
    last_code = last_error_code();
    *value = (const int *)&last_code;
}

WIN_MPI_Result wrap_MPI_Comm_get_attr(WIN_MPI_Comm comm, int keyval, void *attribute_val, int *flag)
{
    int result;

    if (!is_running) return refuse_idle("MPI_Comm_get_attr");
    result = native.call_MPI_Comm_get_attr(comm_in(comm), keyval_in(keyval), attribute_val, flag);
    if (!result && *flag) translate_predefined(keyval, attribute_val);
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_Win_get_attr(WIN_MPI_Win win, int keyval, void *attribute_val, int *flag)
{
    int result;

    if (!is_running) return refuse_idle("MPI_Win_get_attr");
    result = native.call_MPI_Win_get_attr(win_in(win), keyval_in(keyval), attribute_val, flag);
    if (!result && *flag) translate_predefined(keyval, attribute_val);
    return result_out(result);
}
