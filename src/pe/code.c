/*
 * An image's functions, as its unwind table (.pdata) bounds them.
 */

#include "code.h"

#define UNWIND_HEADER_SIZE 4
#define UNWIND_IS_CHAINED 0x20
#define MAX_PARTS 64
#define MAX_ADAPTER_SIZE 32
#define OPCODE_RETURN 0xc3
#define OPCODE_PADDING 0xcc

struct entry
{
    uint32_t start, end, unwind;
};

static struct entry entry_at(const uint8_t *bytes, uint32_t index)
{
    struct entry entry;

    memcpy(&entry, bytes + index * sizeof(entry), sizeof(entry));
    return entry;
}

static uint32_t count_starting_by(const struct pe_code *code, uint64_t rva)
{
    uint32_t low = 0, high = code->count;

    while (low < high)
    {
        uint32_t middle = low + (high - low) / 2;

        if (entry_at(code->entries, middle).start <= rva)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool pe_open_code(struct pe_code *code, const struct pe_image *image)
{
    uint32_t blanks;

    *code = (struct pe_code){image, pe_at(image, image->functions, image->functions_size),
                             image->functions_size / sizeof(struct entry)};
    /* An incremental linker leaves blank entries in front. */
    if (!code->entries || (blanks = count_starting_by(code, 0)) == code->count) return false;
    code->first_rva = entry_at(code->entries, blanks).start;
    return true;
}

/* A function may be in parts, each of which names the one that it continues. */
uint32_t pe_function_around(const struct pe_code *code, uint64_t rva)
{
    for (int part = 0; part < MAX_PARTS; part++)
    {
        uint32_t count = count_starting_by(code, rva);
        struct entry entry = count ? entry_at(code->entries, count - 1) : (struct entry){0};
        const uint8_t *unwind = pe_at(code->image, entry.unwind, UNWIND_HEADER_SIZE), *parent;
        size_t codes_size;

        if (rva >= entry.end || !unwind) break;
        if (!(unwind[0] & UNWIND_IS_CHAINED)) return count - 1;
        codes_size = (unwind[2] + 1u) / 2 * sizeof(uint32_t);
        if (!(parent = pe_at(code->image, entry.unwind + codes_size + UNWIND_HEADER_SIZE, sizeof(entry)))) break;
        rva = entry_at(parent, 0).start;
    }
    return PE_NO_FUNCTION;
}

uint32_t pe_function_starting(const struct pe_code *code, uint64_t rva)
{
    uint32_t function = pe_function_around(code, rva);

    return function != PE_NO_FUNCTION && entry_at(code->entries, function).start == rva ? function : PE_NO_FUNCTION;
}

struct pe_span pe_function_body(const struct pe_code *code, uint32_t function)
{
    struct entry whole;
    struct pe_span span;

    if (function == PE_NO_FUNCTION) return (struct pe_span){0};
    whole = entry_at(code->entries, function);
    for (uint32_t next = function + 1; next < code->count && next < function + MAX_PARTS; next++)
    {
        if (pe_function_around(code, whole.end) != function) break;
        whole.end = entry_at(code->entries, next).end;
    }
    span = pe_from(code->image, whole.start);
    if (whole.end <= whole.start || whole.end - whole.start > span.size) return (struct pe_span){0};
    span.size = whole.end - whole.start;
    return span;
}

bool pe_is_thunk(const struct pe_code *code, uint64_t rva)
{
    const uint8_t *bytes = rva < code->first_rva ? pe_at(code->image, rva, BRANCH_SIZE) : NULL;

    return bytes && bytes[0] == OPCODE_JUMP;
}

uint64_t pe_behind_thunk(const struct pe_code *code, uint64_t rva)
{
    return pe_is_thunk(code, rva) ? pe_target(pe_from(code->image, rva), 0, BRANCH_SIZE) : rva;
}

uint32_t pe_function_entered(const struct pe_code *code, uint64_t rva)
{
    uint32_t function = pe_function_around(code, rva);
    struct pe_span span;

    if (function != PE_NO_FUNCTION) return entry_at(code->entries, function).start == rva ? function : PE_NO_FUNCTION;
    span = pe_from(code->image, rva);
    for (uint32_t offset = 0; offset < MAX_ADAPTER_SIZE && offset + BRANCH_SIZE <= span.size; offset++)
    {
        if (span.bytes[offset] == OPCODE_RETURN || span.bytes[offset] == OPCODE_PADDING) break;
        if (span.bytes[offset] != OPCODE_JUMP) continue;
        function = pe_function_starting(code, pe_behind_thunk(code, pe_target(span, offset, BRANCH_SIZE)));
        if (function != PE_NO_FUNCTION) break;
    }
    return function;
}

static uint32_t callee_at(const struct pe_code *code, struct pe_span body, uint32_t offset)
{
    if (body.size - offset < BRANCH_SIZE || body.bytes[offset] != OPCODE_CALL) return PE_NO_FUNCTION;
    return pe_function_starting(code, pe_behind_thunk(code, pe_target(body, offset, BRANCH_SIZE)));
}

uint32_t pe_first_callee(const struct pe_code *code, uint32_t function)
{
    struct pe_span body = pe_function_body(code, function);
    const uint8_t *unwind = body.size ? pe_at(code->image, entry_at(code->entries, function).unwind, 2) : NULL;
    uint32_t callee = PE_NO_FUNCTION;

    for (uint32_t offset = unwind ? unwind[1] : 0; offset < body.size && callee == PE_NO_FUNCTION; offset++)
        callee = callee_at(code, body, offset);
    return callee;
}

uint32_t pe_last_callee(const struct pe_code *code, uint32_t function)
{
    struct pe_span body = pe_function_body(code, function);
    uint32_t callee = PE_NO_FUNCTION;

    for (uint32_t offset = body.size; offset-- && callee == PE_NO_FUNCTION;)
        callee = callee_at(code, body, offset);
    return callee;
}
