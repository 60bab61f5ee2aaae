/*
 * An API as data. tools/make_dlls fills these structures in from spec/.
 */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

/* A toolkit release, numbered as CUDA does. */
#define RELEASE(major, minor) ((major)*1000 + (minor)*10)
#define RELEASE_MAJOR(release) ((release) / 1000)
#define RELEASE_MINOR(release) ((release) % 1000 / 10)
#define RELEASE_NEWEST 99999

struct releases
{
    int first, last;
};

static inline bool releases_overlap(struct releases a, struct releases b)
{
    return a.first <= b.last && b.first <= a.last;
}

static inline bool releases_include(struct releases releases, int release)
{
    return releases.first <= release && release <= releases.last;
}

enum type_kind
{
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_HEX,
    TYPE_FLOAT,
    TYPE_POINTER,
    TYPE_STRING,    /* a pointer to text */
    TYPE_CHARACTER, /* an element of an array that holds text */
    TYPE_ENUM,
    TYPE_FLAGS,
    TYPE_GUID,
    TYPE_STRUCT, /* or a union */
};

struct constant
{
    const char *name;
    int value;
};

struct guid
{
    uint32_t first;
    uint16_t second, third;
    uint8_t rest[8];
};

struct named_guid
{
    const char *name;
    struct guid value;
};

struct field
{
    const char *name;
    const struct type *type;
    unsigned int length; /* 0 unless it is an array */
    struct releases releases;
    int attribute;             /* the device attribute that supplies it, or 0 */
    const struct type *target; /* of a pointer that the trace follows */
};

struct type
{
    enum type_kind kind;
    unsigned int size;  /* 0 for a struct, whose size depends on the release */
    unsigned int count; /* of constants, fields or GUIDs */
    bool is_union;
    bool is_sparse; /* most of its fields are usually zero */
    const struct constant *constants;
    const struct field *fields;
    const struct named_guid *guids;
};

/* clang-format off */
#define CONSTANT(name) {#name, (int)(name)}
#define NAMED_TYPE(kind, list) {kind, sizeof(int), ARRAY_SIZE(list), .constants = (list)}
#define STRUCT_TYPE(list, ...) {TYPE_STRUCT, 0, ARRAY_SIZE(list), .fields = (list), __VA_ARGS__}
#define GUID_TYPE(list) {TYPE_GUID, sizeof(struct guid), ARRAY_SIZE(list), .guids = (list)}
/* clang-format on */

extern const struct type type_signed8, type_signed16, type_signed32, type_signed64;
extern const struct type type_unsigned8, type_unsigned16, type_unsigned32, type_unsigned64;
extern const struct type type_hex8, type_hex16, type_hex32, type_hex64;
extern const struct type type_float32, type_float64, type_pointer, type_string, type_character;

enum passing
{
    PASS_VALUE = 0,
    PASS_IN = 1,
    PASS_OUT = 2,
    PASS_INOUT = PASS_IN | PASS_OUT,
};

struct param
{
    const char *name;
    const struct type *type; /* of the value, or of what an in or out parameter points to */
    enum passing passing;
    unsigned short length;            /* of an array of fixed size */
    unsigned short max_length;        /* the greatest that length_param may validly hold, or 0 */
    const struct param *length_param; /* of any other array */
    unsigned char meaning;            /* a member of its API's enum argument */
};

enum verdict
{
    VERDICT_FORWARD,
    VERDICT_WRAP,
    VERDICT_EMULATE,
    VERDICT_UNSUPPORTED,
};

/* What a function does, as its entry in the spec says. */
enum deed
{
    DOES_CREATE = 1 << 0,   /* a plan's handle */
    DOES_PLAN = 1 << 1,     /* gives a plan its shape */
    DOES_ESTIMATE = 1 << 2, /* the work area of a shape */
    DOES_EXECUTE = 1 << 3,
    DOES_DESTROY = 1 << 4,
    DOES_QUERY = 1 << 5,     /* only reads a plan */
    DOES_SET = 1 << 6,       /* one of a plan's settings */
    DOES_CALLBACK = 1 << 7,  /* sets or clears a plan's device callback */
    DOES_OPAQUE = 1 << 8,    /* with another deed: its arguments are not those that the deed usually has */
    DOES_VERSION = 1 << 9,   /* tells the library's version */
    DOES_REGISTER = 1 << 10, /* device code, perhaps before main */
    DOES_COPY = 1 << 11,
    DOES_UPLOAD = 1 << 12, /* these three give a copy's direction, where no argument does */
    DOES_DOWNLOAD = 1 << 13,
    DOES_LOCAL = 1 << 14,
    DOES_NAME = 1 << 15,     /* tells a status's name, or its text */
    DOES_STAGE = 1 << 16,    /* a copy that may be staged */
    DOES_ALLOCATE = 1 << 17, /* device memory; if there is none, it does nothing */
    DOES_LAUNCH = 1 << 18,   /* a kernel, or a graph */
    DOES_FILL = 1 << 19,     /* device memory, with one value */
    DOES_FIND = 1 << 20,     /* gives a kernel a handle, from its name or from another handle */
    DOES_UNLOAD = 1 << 21,   /* kernels, whose handles may then be issued again */
    DOES_HOLD = 1 << 22,     /* gives the address of new device memory */
    DOES_FREE = 1 << 23,     /* takes such an address back */
    DOES_WAIT = 1 << 24,     /* for all the work of its stream, or else of the context */
};

/* Is it one of these deeds, in the usual form? */
static inline bool does_plainly(unsigned int does, unsigned int deeds)
{
    return does & deeds && !(does & DOES_OPAQUE);
}

struct function
{
    const char *name;
    struct releases releases;
    enum verdict verdict;
    bool blocks;
    unsigned char param_count;
    unsigned short loader_id; /* by which CUDA 13's loader asks for it, or 0 */
    unsigned short slot;      /* its place in the API's table of functions; 0 if it is exported */
    unsigned int does;
    int transform_type; /* the only cufftType that it executes, or 0 */
    const struct param *params;
    const struct type *returns;     /* NULL for the API's status, and for void */
    const char *reason;             /* why it is unsupported */
    const struct function *synonym; /* the next in a ring of names that one function has had */
    const struct function *twin_of; /* for a _ptsz or _ptds form, the plain one */
};

#define PARAMS(list) .params = (list), .param_count = ARRAY_SIZE(list)

/* One binary-compatible series of a native library. */
struct generation
{
    const char *soname;
    struct releases releases;
};

enum role
{
    ROLE_TOOLKIT,
    ROLE_CENTRAL, /* of the toolkit too; doctor and fetch always want it */
    ROLE_DRIVER,  /* it comes with the driver, whose Windows copy cannot work under Wine */
    ROLE_HOST,    /* it has nothing to do with the GPU */
};

struct api
{
    const char *channel;
    const char *title;
    const char *remedy;   /* what a user does to get the native library */
    const char *probe;    /* int probe(int *version), which a toolkit stub fails */
    const char *versions; /* whose numbers its releases are, if not CUDA's */
    enum role role;
    bool is_on_cpu; /* the cpu backend serves some of it */
    const struct type *status;
    int pending;          /* a status that is no failure */
    int unsupported;      /* the status of a function that cannot be served */
    int unavailable;      /* the status of every function when there is no backend */
    int exiting;          /* the status of a call that the exit keeps from being served, if not that one */
    int invalid;          /* the status for a bad argument */
    int exhausted;        /* the status for lack of memory */
    const int *explained; /* those that an unsuitable driver or GPU may cause, ending with 0; or NULL */
    const struct function *functions;
    unsigned int function_count;
    atomic_bool *refused;                 /* by function: has its refusal been logged? */
    const struct generation *generations; /* newest first */
    unsigned int generation_count;
};

struct version
{
    int major, minor, patch;
};

struct dll
{
    const char *name;
    struct releases releases;
    struct version version; /* the last of its generation */
    int number;             /* that version, as the library tells it in one number */
    bool is_generic;        /* it stands for no one generation */
};

/* Each DLL serves one API under one name. */
extern const struct api this_api;
extern const struct dll this_dll;

/* The name of a value of an enum, or NULL. */
const char *constant_name(const struct type *type, int value);

/* Walks the fields that a struct has in a release, at their Win64 offsets. */
struct field_cursor
{
    const struct type *type;
    int release;
    const struct field *field;
    size_t offset, end;
};

struct field_cursor fields_of(const struct type *type, int release);
bool next_field(struct field_cursor *cursor);
size_t type_size(const struct type *type, int release);

/* The offset of a field that the struct has in that release, or -1. */
ptrdiff_t field_offset(const struct type *type, int release, const char *name);

/* Copies the fields that both releases have, and zeroes the rest of the target. */
void convert_struct(const struct type *type, void *to, int to_release, const void *from, int from_release);
