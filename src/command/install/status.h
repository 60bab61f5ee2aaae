/*
 * The state of an installation.
 */

#pragma once

/* Of the loaded record: what install would mend, or NULL. */
const char *installation_problem(void);
