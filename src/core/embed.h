/*
 * Text in another language, kept in a file of its own. The Makefile must name it as a prerequisite.
 */

#pragma once

/* Defines a string with what a file beside the source holds. */
#define EMBED_TEXT(name, file)                                                                                         \
    extern const char name[];                                                                                          \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"" file "\"\n.byte 0\n.popsection")
