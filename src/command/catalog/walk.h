/*
 * Goes through a program's folder and its subfolders, but not through links to folders.
 */

#pragma once

#include "command/base/memory.h"

/* The path that the visitor gets does not last. Returns what could not be read, each as "PATH (cause)". */
struct strings walk_files(const char *folder, void (*visit)(const char *path, void *context), void *context);
