/*
 * Lets the starter stand for the program on the Unix side: for the signals that it is sent, and for how it ends.
 */

#pragma once

/* These go around the creation of its process. */
void unix_child_expect(void);
void unix_child_adopt(void);

/* Passes signals on until the program has ended. If a signal ended it, the same signal ends us. Otherwise this returns
 * its Unix status, which will be ours too, whatever our Windows exit code. */
int unix_child_wait(void);
