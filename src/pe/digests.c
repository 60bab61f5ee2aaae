/*
 * Knows the runtime's functions that hold no name, by a digest of their code.
 */

#include "digests.h"

#include "code.h"
#include "core/description.h"

#define FNV_BASIS 0xcbf29ce484222325
#define FNV_PRIME 0x100000001b3
#define OPCODE_MOVE 0x8b /* the byte behind it names registers, whatever it looks like */

static const char either_variable[] = "";

/* With the releases in which each was seen. */
static const struct known_function
{
    uint64_t digest;
    const char *name;
} known_functions[] = {
    {0xc73038332e6ea20e, "__cudaGetKernel"},            /* 13.0 */
    {0x97799f3c76e0173d, "__cudaGetKernel"},            /* 13.1 to 13.2 */
    {0xba22ac64acf44eb4, "__cudaRegisterFatBinary"},    /* 10.1 to 11.2 */
    {0xbdb3169243db7e67, "__cudaRegisterFatBinary"},    /* 11.5 */
    {0xf484af702a666ac9, "__cudaRegisterFatBinary"},    /* 11.7 to 13.2 */
    {0x0a4269ea7dcad345, "__cudaRegisterFatBinaryEnd"}, /* 10.1 to 11.2 */
    {0xeaaccfb1e04304e7, "__cudaRegisterFatBinaryEnd"}, /* 11.5 */
    {0xded366b6e1b07faf, "__cudaRegisterFatBinaryEnd"}, /* 11.7 to 13.2 */
    {0xc11d6f5363ff4221, "__cudaRegisterFunction"},     /* 10.1 to 11.5 */
    {0x017c2200538d41c1, "__cudaRegisterFunction"},     /* 11.7 to 13.2 */
    {0xbbb024759f044d49, "__cudaRegisterHostVar"},      /* 10.1 */
    {0x3ac2870243f5f5cd, "__cudaRegisterHostVar"},      /* 11.7 to 13.2 */
    {0x409ec73c611deaa1, "__cudaRegisterSurface"},      /* 10.1 */
    {0x354e7076bca8eaff, "__cudaRegisterSurface"},      /* 11.7 to 11.8 */
    {0x551475466a8f3b43, "__cudaRegisterTexture"},      /* 10.1 */
    {0x5e5f04db11a22393, "__cudaRegisterTexture"},      /* 11.7 to 11.8 */
    {0xe325075ae7724f05, "__cudaRegisterUnifiedTable"}, /* 12.0 to 13.2 */
    {0xb7e530d7ba4be2a9, either_variable},              /* 10.1 to 11.5 */
    {0x67399343b2a0e903, either_variable},              /* 11.7 to 13.2 */
    {0xa4f7f246ecceab0f, "__cudaUnregisterFatBinary"},  /* 10.1 to 11.5 */
    {0xccaa0023a5a2ef11, "__cudaUnregisterFatBinary"},  /* 11.7 to 13.2 */
};

/* FNV-1a, without the distances that the linker fills in. */
static uint64_t shape_digest(struct pe_span body)
{
    uint64_t digest = FNV_BASIS;
    uint8_t previous = 0;

    for (uint32_t offset = 0; offset < body.size; offset++)
    {
        uint8_t byte = body.bytes[offset];
        bool is_branch = (byte == OPCODE_CALL || byte == OPCODE_JUMP) && previous != OPCODE_MOVE;

        digest = (digest ^ byte) * FNV_PRIME;
        previous = byte;
        if (is_branch)
            offset += BRANCH_SIZE - 1;
        else if (pe_is_lea(body, offset))
            offset += LEA_SIZE - 1;
    }
    return digest;
}

static bool holds(struct pe_span span, const uint8_t *bytes, size_t size)
{
    return span.size && memmem(span.bytes, span.size, bytes, size);
}

/* The two differ only in what they call. That fills a record on its stack: the address goes into the first or the
 * second field, and a flag says which. */
static const char *name_of_variable_form(struct pe_span callee)
{
    static const char *const names[] = {"__cudaRegisterVar", "__cudaRegisterManagedVar"};
    bool fits[2];

    for (uint8_t is_managed = 0; is_managed < 2; is_managed++)
    {
        const uint8_t store_address[] = {0x4c, 0x89, 0x44, 0x24, 0x20 + 8 * is_managed}; /* mov [rsp + N], r8 */
        const uint8_t store_flag[] = {0x66, 0xc7, 0x44, 0x24, 0x52, is_managed, 0};      /* mov word [rsp + 82], N */

        fits[is_managed] =
            holds(callee, store_address, sizeof(store_address)) && holds(callee, store_flag, sizeof(store_flag));
    }
    return fits[0] != fits[1] ? names[fits[1]] : NULL;
}

const char *name_by_digest(struct pe_span body, struct pe_span last_callee)
{
    uint64_t digest = shape_digest(body);

    for (const struct known_function *known = known_functions; known < known_functions + ARRAY_SIZE(known_functions);
         known++)
        if (known->digest == digest)
            return known->name == either_variable ? name_of_variable_form(last_callee) : known->name;
    return NULL;
}
