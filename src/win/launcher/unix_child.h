/*
 * Lets the launcher stand for the program on the Unix side: for its interrupts, and for its death by a signal.
 */

#pragma once

/* These go around CreateProcess. */
void unix_child_expect(void);
void unix_child_adopt(void);

/* Waits for the program. If a signal ended it, the same signal ends us. */
void unix_child_wait(void);
