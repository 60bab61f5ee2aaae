/*
 * What the writer and the readers of a timeline agree on.
 */

#pragma once

/* The name of the event with which each DLL begins. */
#define TIMELINE_MARK "wine-cufft"
#define TIMELINE_VERSION 1
