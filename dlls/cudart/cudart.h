/*
 * What the files of the runtime share.
 */

#pragma once

#include "cudart_functions.h"
#include "native/driver_calls.h"
#include "trace/call.h"

/* main.c. In a function with -caller: the release that the calling module was made for, if that is known. */
int caller_release(int otherwise);

/* errors.c */
void remember_error(const struct function *function, int error);
void forget_native_error(void);
int error_for_program(int error);

/* registration.c */
bool may_leave_registrations_open(void);
/* Tells it that this address names a part of that binary. */
void note_symbol(void **handle, const void *address);

/* references.c */
void references_note_kernel(void **binary, const void *kernel);
void references_forget(void **binary);

/* textures.c. Before a launch, the first applies the modes that the program has given its bound textures. */
cudaError_t textures_apply_modes(void);
void textures_forget(void **binary);

/* formats.c */
cudaError_t format_of_channels(const cudaChannelFormatDesc *channels, CUarray_format *format, unsigned int *count);
cudaChannelFormatDesc channels_of_format(CUarray_format format, unsigned int count);
