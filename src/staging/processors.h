/*
 * How many threads can run at once.
 */

#pragma once

/* For the calling thread: its affinity counts, and the quota of a container or a service. */
int usable_processors(void);
