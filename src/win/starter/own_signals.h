/*
 * For a process that stands for its child, with all signals blocked, and is to stop and end as the child does.
 */

#pragma once

/* Lets this one signal have its effect on us. */
void take_signal(int number);

/* Ends us by the signal, if that is how the child has ended. The status is waitpid's. */
void share_fatal_signal(int status);
