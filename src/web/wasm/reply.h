/* How the module's calls answer JavaScript, which then needs to know the layout of no struct.
 *
 * A call returns an hw_status, and leaves a reply: texts that each end with a NUL. After a failure the reply
 * is the message. It lasts until the next call. */
#pragma once

#include <hexworld/status.h>

/* What JavaScript calls `name` is js_name in C, apart from the names of the library. */
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) js_##name
#define IMPORT(name) __attribute__((import_module("hexworld"), import_name(#name))) name
#else
#define EXPORT(name) js_##name
#define IMPORT(name) name
#endif

/* Starts a call, and returns the error for it to fill. */
hw_error *reply_start(void);

void reply_text(const char *text);
void reply_integer(int64_t number);
void reply_real(double number);
void reply_pointer(const void *pointer);

hw_status reply_end(hw_status status);

const char *EXPORT(reply_bytes)(void);
size_t EXPORT(reply_size)(void);
