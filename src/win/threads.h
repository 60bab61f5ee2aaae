/*
 * Our own threads.
 */

#pragma once

/* For DllMain, as a thread ends. */
void note_thread_end(void);
