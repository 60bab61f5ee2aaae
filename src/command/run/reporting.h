/*
 * wine-cufft run --report.
 */

#pragma once

/* Turns the checks on, and returns in a child, which is to become the program. The parent waits, writes the page, and
 * ends as the child did. */
void run_under_report(const char *page, const char *program);
