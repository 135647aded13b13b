/* Has the compiler check a function's arguments against its format. */
#pragma once

/* To GCC for Windows, plain `printf` is Microsoft's dialect, which has no %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
