/*
 * Steers Windows Python around the gaps in Wine on which its usual packages die.
 */

#pragma once

/* It does nothing for another program, or for NULL. Whatever the user has chosen stays in force. */
void aid_python(const char *program);
