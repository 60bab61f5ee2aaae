/*
 * Asks NVML about the host's GPUs. Asking the driver would initialize it, and so fix which of them the program sees.
 */

#pragma once

/* As 75 for 7.5, or 0 if that is unknown. */
int oldest_installed_capability(void);
