/* What every C test includes: cmocka, and helpers for statuses, scratch folders and failing allocations. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <hexworld/status.h>

/* The error that the two macros below expect a call to fill. */
extern hw_error test_error;

#define assert_ok(call) expect_status((call), HW_OK, "", __FILE__, __LINE__)
#define assert_fails(call, status, words) expect_status((call), (status), (words), __FILE__, __LINE__)
void expect_status(hw_status found, hw_status wanted, const char *words, const char *file, int line);

/* The path of `name` in a folder that is removed when the program ends. The last eight results stay valid. */
const char *scratch_path(const char *name);

void write_bytes(const char *path, const void *bytes, size_t size);

/* The caller frees the result, which ends with a zero byte that `size`, if not NULL, does not count. */
char *read_bytes(const char *path, size_t *size);

/* Calls `attempt` again and again, failing its first allocation, then its second, and so on until it has
 * none left to fail. Each call must succeed or report HW_ERROR_MEMORY; LeakSanitizer finds what it drops. */
void fail_each_allocation(hw_status (*attempt)(void *context), void *context);

/* Within an attempt: lets so many succeed before the one that fails, or all with -1. Returns what was left.
 */
long spare_allocations(long count);
