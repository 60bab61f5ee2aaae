/*
 * Gives the program the console that it would have had in our place.
 */

#pragma once

#include "win/win32.h"

/* For the parameters of the program's process. */
void console_choose(RTL_USER_PROCESS_PARAMETERS *parameters);

/* For that process, before it runs. It does nothing to a console program. */
void console_hand_to_gui_program(HANDLE process);
