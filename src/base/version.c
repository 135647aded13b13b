/* The library's version as text. */
#include <hexworld/status.h>

#define QUOTE(word) #word
#define TEXT(number) QUOTE(number)

const char *hw_version(void)
{
    return TEXT(HW_VERSION_MAJOR) "." TEXT(HW_VERSION_MINOR) "." TEXT(HW_VERSION_PATCH);
}
