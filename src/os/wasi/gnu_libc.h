/* What the core uses of GNU's C library, and wasi-libc lacks. The build includes this in every source. */
#pragma once

/* There are no files, so it always fails. */
char *realpath(const char *path, char *out);
