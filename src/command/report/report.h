/*
 * The report on a program that has just run.
 */

#pragma once

#include <stdbool.h>

#define PAGE_START "<!doctype html>"

/* Prints the page, and returns its verdict; or NULL after saying what is wrong with a timeline. The list of those ends
 * with NULL, and may be empty. The status is waitpid's. */
const char *print_page_of_run(const char *program, int status, char **timelines);
