/*
 * What the writer and the readers of a timeline agree on.
 */

#pragma once

/* The name of the event with which each DLL begins. */
#define TIMELINE_MARK "wine-cufft"
#define TIMELINE_VERSION 1

/* The name of the event that names the program. */
#define TIMELINE_PROGRAM "process_name"

/* The notes. */
#define TIMELINE_SETUP "setup"
#define TIMELINE_LIBRARY "library"
#define TIMELINE_DEVICE "device"
#define TIMELINE_UNCHECKED "unchecked"
#define TIMELINE_PLANNED "planned"
#define TIMELINE_FINDING "finding"
#define TIMELINE_TOTAL "total"
#define TIMELINE_SAVED "saved"
#define TIMELINE_PAGEABLE "pageable"
#define TIMELINE_RANK "rank"
#define TIMELINE_RANK_END "rank_end"

/* In the folder that such a note names: the transform's number, and "input" or "output". */
#define SAVED_FILE_NAME "transform-%llu-%s.npy"
