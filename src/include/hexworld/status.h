/* How every call reports failure, and the library's version.
 *
 * The library never prints, exits or aborts. A call that can fail returns an hw_status and takes an
 * hw_error last, which may be NULL. On failure its `out` pointers are NULL and nothing needs freeing. */
#ifndef HEXWORLD_STATUS_H
#define HEXWORLD_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define HW_VISIBLE __attribute__((visibility("default")))
#else
#define HW_VISIBLE
#endif

#ifdef __cplusplus
#define HW_API extern "C" HW_VISIBLE
#else
#define HW_API HW_VISIBLE
#endif

/* Marks a call that hexworld::core lacks, so that a program which uses it must link the whole library. */
#define HW_NOT_IN_CORE

#define HW_VERSION_MAJOR 2
#define HW_VERSION_MINOR 0
#define HW_VERSION_PATCH 0

typedef enum hw_status {
    HW_OK = 0,
    HW_ERROR_ARGUMENT = 1,  /* A value, or a combination of values, makes no sense. */
    HW_ERROR_INPUT = 2,     /* A file to read is missing, damaged or not of its format. */
    HW_ERROR_LIMIT = 3,     /* Refused before any work: past a limit or available memory. */
    HW_ERROR_MEMORY = 4,    /* An allocation failed midway. */
    HW_ERROR_WRITE = 5,     /* A file could not be written. */
    HW_ERROR_GPU = 6,       /* OpenGL is unavailable, or failed midway. */
    HW_ERROR_CANCELLED = 7, /* hw_engine_cancel was called. */
    HW_ERROR_NOT_FOUND = 8  /* The question is sound but has no answer, such as a path to an island. */
} hw_status;

#define HW_MESSAGE_SIZE 1024

typedef struct hw_error {
    hw_status status;
    char message[HW_MESSAGE_SIZE]; /* One line: the cause, the place and the fix. */
} hw_error;

/* The version of the library in use, as "major.minor.patch". The string is static. */
HW_API const char *hw_version(void);

/* A few static words for a status. */
HW_API const char *hw_status_name(hw_status status);

#endif
