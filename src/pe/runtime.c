/*
 * Finds NVIDIA's CUDA runtime in an image that has linked it statically.
 *
 * Every public function that has to do with the driver first calls one function, for the runtime's state. Most also
 * tell profilers their own name, and hand them the address of a second function, which gives out the runtime's tables.
 * One such function leads to these two; the callers of the first are then all that we have to account for.
 */

#include "runtime.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "code.h"
#include "core/description.h"
#include "imports.h"
#include "digests.h"

#define OLDEST_RELEASE RELEASE(10, 1)
#define MAX_NAME_LENGTH 80

/* Each is several times what a real runtime has. They keep a hostile image from taking long. */
#define MAX_DISTANCE (2u << 20)
#define MAX_FUNCTION_SIZE 4096
#define MAX_CANDIDATES 4096
#define MAX_CALLS (1u << 20)
#define MAX_CALL_DEPTH 32

enum mark
{
    USES_STATE = 1,
    IS_PUBLIC = 2,
    IS_INTERNAL = 4, /* the runtime calls it */
};

struct call_site
{
    uint32_t caller; /* PE_NO_FUNCTION for one that only jumps, which the table does not list */
    uint32_t callee;
};

struct scan
{
    struct pe_code code;
    struct pe_span section;
    uint32_t get_state, get_tables;
    struct call_site *calls; /* of the functions that lie near get_state */
    size_t call_count;
    uint8_t *marks; /* by function */
    struct linked_runtime *runtime;
};

/* This is what a module without a runtime costs. The runtime's own start-up uses these, so no linker drops them. */
static bool has_runtime_imports(const struct pe_image *image)
{
    static const char *const names[] = {"HeapCreate", "SwitchToThread", "TryEnterCriticalSection", "HeapDestroy"};

    for (size_t i = 0; i < ARRAY_SIZE(names); i++)
        if (!pe_find_import(image, "kernel32", names[i]) && !pe_find_import(image, "api-ms-win-core", names[i]))
            return false;
    return true;
}

static const char *function_name_at(const struct pe_image *image, uint64_t rva)
{
    const uint8_t *start = pe_at(image, rva, strlen("__cuda"));
    const char *name, *c;

    if (!start || (memcmp(start, "cuda", 4) != 0 && memcmp(start, "__cuda", 6) != 0)) return NULL;
    if (!(name = pe_string(image, rva, MAX_NAME_LENGTH))) return NULL;
    for (c = name; isalnum((unsigned char)*c) || *c == '_';)
        c++;
    return *c ? NULL : name;
}

static struct pe_span short_body(const struct scan *scan, uint32_t function)
{
    struct pe_span body = pe_function_body(&scan->code, function);

    return body.size <= MAX_FUNCTION_SIZE ? body : (struct pe_span){0};
}

struct references
{
    unsigned int name_count;
    const char *name;
    uint32_t function; /* the last whose address is taken */
};

static struct references references_of(const struct scan *scan, struct pe_span body)
{
    struct references found = {.function = PE_NO_FUNCTION};

    for (uint32_t offset = 0; offset < body.size; offset++)
    {
        uint64_t target;
        uint32_t function;
        const char *name;

        if (!pe_is_lea(body, offset)) continue;
        target = pe_target(body, offset, LEA_SIZE);
        if ((name = function_name_at(scan->code.image, target)) && name != found.name)
        {
            found.name = name;
            found.name_count++;
        }
        if ((function = pe_function_starting(&scan->code, pe_behind_thunk(&scan->code, target))) != PE_NO_FUNCTION)
            found.function = function;
    }
    return found;
}

static uint64_t follow_pointer(const struct pe_image *image, uint64_t rva)
{
    const uint8_t *pointer = pe_at(image, rva, sizeof(uint64_t));

    return pointer ? pe_read(pointer, sizeof(uint64_t)) - image->base : UINT64_MAX;
}

/* get_tables searches two pairs of an identifier and a table. One table's first function stores the release. */
static int read_release(const struct scan *scan, uint32_t get_tables)
{
    static const uint8_t store_constant[] = {0xc7, 0x01}; /* mov dword [rcx], ... */
    const size_t store_offset = 11, pair_size = 2 * sizeof(uint64_t);
    const struct pe_image *image = scan->code.image;
    struct pe_span body = short_body(scan, get_tables);
    uint32_t offset = 0;

    while (offset < body.size && !pe_is_lea(body, offset))
        offset++;
    for (size_t pair = 0; pair < 2 && offset < body.size; pair++)
    {
        uint64_t table = follow_pointer(image, pe_target(body, offset, LEA_SIZE) + pair * pair_size + sizeof(uint64_t));
        uint64_t function = pe_behind_thunk(&scan->code, follow_pointer(image, table + sizeof(uint64_t)));
        const uint8_t *store = pe_at(image, function + store_offset, sizeof(store_constant) + sizeof(uint32_t));
        uint64_t release = store ? pe_read(store + sizeof(store_constant), sizeof(uint32_t)) : 0;

        if (release >= RELEASE(3, 0) && release < RELEASE_NEWEST && !memcmp(store, store_constant, 2))
            return (int)release;
    }
    return 0;
}

/* A program's own code may hold such a name too, but it does not lead to the release. */
static bool try_as_public(struct scan *scan, uint32_t function)
{
    struct pe_span body = short_body(scan, function);

    if (!body.size) return false;
    scan->get_tables = references_of(scan, body).function;
    if (!(scan->runtime->release = read_release(scan, scan->get_tables))) return false;
    scan->get_state = pe_first_callee(&scan->code, function);
    return scan->get_state != PE_NO_FUNCTION && pe_first_callee(&scan->code, scan->get_tables) == scan->get_state;
}

/* The offset of the next such byte, from this offset on; or the span's size. */
static uint32_t next_byte(struct pe_span span, uint32_t offset, uint8_t byte)
{
    const uint8_t *found = offset < span.size ? memchr(span.bytes + offset, byte, span.size - offset) : NULL;

    return found ? found - span.bytes : span.size;
}

static bool find_any_public(struct scan *scan)
{
    const uint8_t into_rax = 0x05; /* the third byte of that lea, and the rarest */
    const struct pe_image *image = scan->code.image;
    int candidates = 0;

    for (unsigned int i = 0; i < image->section_count; i++)
    {
        struct pe_span span = scan->section = image->sections[i].span;

        if (!image->sections[i].is_code) continue;
        for (uint32_t at = 2; (at = next_byte(span, at, into_rax)) < span.size; at++)
        {
            if (!pe_is_lea(span, at - 2) || !function_name_at(image, pe_target(span, at - 2, LEA_SIZE))) continue;
            if (try_as_public(scan, pe_function_around(&scan->code, (uint64_t)span.rva + at))) return true;
            if (++candidates == MAX_CANDIDATES) return false;
        }
    }
    return false;
}

static bool is_near(uint64_t rva, uint32_t centre)
{
    return rva - centre + MAX_DISTANCE < 2ull * MAX_DISTANCE;
}

static void collect_calls(struct scan *scan, struct pe_span span, uint8_t opcode)
{
    uint32_t centre = pe_function_body(&scan->code, scan->get_state).rva;

    for (uint32_t at = 0; span.size - (at = next_byte(span, at, opcode)) >= BRANCH_SIZE; at++)
    {
        uint64_t target = pe_behind_thunk(&scan->code, pe_target(span, at, BRANCH_SIZE));
        struct call_site call;

        if (!is_near(target, centre) || pe_is_thunk(&scan->code, span.rva + at) || scan->call_count == MAX_CALLS)
            continue;
        if ((call.callee = pe_function_entered(&scan->code, target)) == PE_NO_FUNCTION) continue;
        call.caller = pe_function_around(&scan->code, (uint64_t)span.rva + at);
        if (call.caller == call.callee) continue;
        scan->calls[scan->call_count++] = call;
        if (call.callee == scan->get_state && call.caller != PE_NO_FUNCTION) scan->marks[call.caller] |= USES_STATE;
    }
}

/* Only the first is kept. */
static void doubt_function(struct scan *scan, uint32_t function, const char *why)
{
    if (scan->runtime->doubt.length) return;
    text_printf(&scan->runtime->doubt, "its function at offset %#x %s", pe_function_body(&scan->code, function).rva,
                why);
}

static const char *identify(struct scan *scan, uint32_t function)
{
    struct pe_span body = short_body(scan, function);
    struct references found = references_of(scan, body);

    if (found.function == scan->get_tables)
    {
        if (found.name_count != 1) doubt_function(scan, function, "does not give one name");
        return found.name;
    }
    /* It has a name, for another kind of report. */
    if (found.name_count == 1 && !strcmp(found.name, "__cudaInitModule")) return found.name;
    return name_by_digest(body, short_body(scan, pe_last_callee(&scan->code, function)));
}

static void add_public(struct scan *scan, uint32_t function, const char *name)
{
    struct linked_runtime *runtime = scan->runtime;
    struct pe_span body = pe_function_body(&scan->code, function);

    for (size_t i = 0; i < runtime->count; i++)
        if (!strcmp(runtime->functions[i].name, name)) doubt_function(scan, function, "has the name of another");
    if (body.size < RUNTIME_JUMP_SIZE) doubt_function(scan, function, "is too short");
    runtime->functions[runtime->count++] = (struct public_function){name, body.rva};
    scan->marks[function] |= IS_PUBLIC;
}

static void list_public(struct scan *scan)
{
    uint32_t centre = pe_function_body(&scan->code, scan->get_state).rva, end = 0;
    int candidates = 0;

    for (uint32_t function = 0; function < scan->code.count; function++)
    {
        struct pe_span body;
        const char *name;

        if (!(scan->marks[function] & USES_STATE)) continue;
        body = pe_function_body(&scan->code, function);
        if (++candidates > MAX_CANDIDATES || body.rva < end || !is_near(body.rva, centre) ||
            !pe_span_holds(scan->section, body.rva) || !pe_span_holds(scan->section, body.rva + body.size - 1))
        {
            doubt_function(scan, function, "lies apart from the others");
            return;
        }
        end = body.rva + body.size;
        if ((name = identify(scan, function))) add_public(scan, function, name);
    }
}

static bool mark_callees(struct scan *scan)
{
    bool has_marked = false;

    for (const struct call_site *call = scan->calls; call < scan->calls + scan->call_count; call++)
    {
        if (call->caller == PE_NO_FUNCTION || !scan->marks[call->caller] || scan->marks[call->callee] & IS_INTERNAL)
            continue;
        scan->marks[call->callee] |= IS_INTERNAL;
        has_marked = true;
    }
    return has_marked;
}

/* The linker keeps a library's code together. So what lies amid the state's users is the runtime's, even where the
 * module uses so little of the runtime that nothing calls it. */
static void mark_uncalled(struct scan *scan)
{
    uint32_t first = PE_NO_FUNCTION, last = 0;

    for (uint32_t function = 0; function < scan->code.count; function++)
    {
        if (!(scan->marks[function] & USES_STATE)) continue;
        if (first == PE_NO_FUNCTION) first = function;
        last = function;
    }
    for (uint32_t function = first; function < last; function++)
        if (!scan->marks[function]) scan->marks[function] = IS_INTERNAL;
}

/* A function that uses the state, and is called, but not by the runtime, is a public one that we have missed. */
static void look_for_missed(struct scan *scan)
{
    mark_uncalled(scan);
    for (int depth = 0; depth < MAX_CALL_DEPTH && mark_callees(scan);)
        depth++;
    for (const struct call_site *call = scan->calls; call < scan->calls + scan->call_count; call++)
        if (scan->marks[call->callee] == USES_STATE && call->callee != scan->get_tables)
            doubt_function(scan, call->callee, "is of a form that we do not know");
}

static void examine(struct scan *scan)
{
    const struct pe_image *image = scan->code.image;

    for (unsigned int i = 0; i < image->section_count; i++)
    {
        if (!image->sections[i].is_code) continue;
        collect_calls(scan, image->sections[i].span, OPCODE_CALL);
        collect_calls(scan, image->sections[i].span, OPCODE_JUMP);
    }
    if (scan->call_count == MAX_CALLS) doubt_function(scan, scan->get_state, "has too many calls around it");
    list_public(scan);
    look_for_missed(scan);
    if (!scan->runtime->count) doubt_function(scan, scan->get_state, "has no public caller");
}

static void name_dll(struct linked_runtime *runtime)
{
    int major = RELEASE_MAJOR(runtime->release), minor = major < 11 ? RELEASE_MINOR(runtime->release) : 0;

    snprintf(runtime->dll, sizeof(runtime->dll), "cudart64_%d.dll", major < 12 ? 10 * major + minor : major);
}

bool pe_find_runtime(const struct pe_image *image, struct linked_runtime *runtime)
{
    struct scan scan = {.runtime = runtime};

    if (!has_runtime_imports(image) || !pe_open_code(&scan.code, image) || !find_any_public(&scan)) return false;

    name_dll(runtime);
    text_clear(&runtime->doubt);
    runtime->count = 0;
    runtime->functions = malloc(MAX_CANDIDATES * sizeof(*runtime->functions));
    scan.calls = malloc(MAX_CALLS * sizeof(*scan.calls));
    scan.marks = calloc(scan.code.count, sizeof(*scan.marks));
    if (runtime->release < OLDEST_RELEASE)
        text_printf(&runtime->doubt, "we know the runtimes from %d.%d on", RELEASE_MAJOR(OLDEST_RELEASE),
                    RELEASE_MINOR(OLDEST_RELEASE));
    else if (!runtime->functions || !scan.calls || !scan.marks)
        text_add(&runtime->doubt, "there is no memory to examine it");
    else
        examine(&scan);
    free(scan.marks);
    free(scan.calls);
    return true;
}
