/*
 * An image's functions, as its unwind table (.pdata) bounds them, and the addresses that their code names.
 * Instructions are known by their bytes alone, so an address means something only if a known thing lies there.
 */

#pragma once

#include "image.h"

#define PE_NO_FUNCTION UINT32_MAX

#define OPCODE_CALL 0xe8
#define OPCODE_JUMP 0xe9
#define BRANCH_SIZE 5
#define LEA_SIZE 7

/* A function goes by the index of its first entry in the table. */
struct pe_code
{
    const struct pe_image *image;
    const uint8_t *entries;
    uint32_t count;
    uint32_t first_rva;
};

bool pe_open_code(struct pe_code *code, const struct pe_image *image);

uint32_t pe_function_around(const struct pe_code *code, uint64_t rva);
uint32_t pe_function_starting(const struct pe_code *code, uint64_t rva);

/* The same, but it sees through code that only sets an argument and jumps on, which the table does not list. */
uint32_t pe_function_entered(const struct pe_code *code, uint64_t rva);

/* Empty for PE_NO_FUNCTION. */
struct pe_span pe_function_body(const struct pe_code *code, uint32_t function);

/* The first function that it calls behind its prologue, and the last that it calls. */
uint32_t pe_first_callee(const struct pe_code *code, uint32_t function);
uint32_t pe_last_callee(const struct pe_code *code, uint32_t function);

/* An incremental linker sends calls through thunks, each of one jump. They stand before all functions. */
bool pe_is_thunk(const struct pe_code *code, uint64_t rva);
uint64_t pe_behind_thunk(const struct pe_code *code, uint64_t rva);

/* What the instruction at this offset names by its last four bytes. It must lie inside the span. */
static inline uint64_t pe_target(struct pe_span span, uint32_t offset, uint32_t size)
{
    return (uint64_t)span.rva + offset + size + (int32_t)pe_read(span.bytes + offset + size - 4, 4);
}

/* Is there a "lea REGISTER, [rip + distance]" at this offset? */
static inline bool pe_is_lea(struct pe_span span, uint32_t offset)
{
    return span.size - offset >= LEA_SIZE && (span.bytes[offset] & 0xfb) == 0x48 && span.bytes[offset + 1] == 0x8d &&
           (span.bytes[offset + 2] & 0xc7) == 0x05;
}
