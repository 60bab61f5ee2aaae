/*
 * Puts our DLL in a file's place, and the file back. Each step is one rename, and the files alone tell how far an
 * earlier try got, so either can be repeated after any interruption.
 */

#pragma once

#include "record.h"

const char *original_of(const char *path);

/* Until the file's folder is synced, a power cut may undo the last step. */
void swap_in(const struct recorded_file *file, const char *source);

enum swapped_out
{
    SWAP_UNTOUCHED,
    SWAP_REMOVED,
    SWAP_RESTORED,
};

enum swapped_out swap_out(const struct recorded_file *file);

/* Of a path that has the name of one of our files. */
bool is_to_be_replaced(const char *path);
