/*
 * Text for a bug report, which should not tell who wrote it.
 */

#pragma once

/* With "~" for the home folder, and "USER" for the user's name. */
const char *without_user(const char *text);
