/* Checks statuses. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

hw_error test_error;

void expect_status(hw_status found, hw_status wanted, const char *words, const char *file, int line)
{
    if (found != wanted || (found != HW_OK && strstr(test_error.message, words) == NULL)) {
        print_error("wanted '%s' with \"%s\", got '%s': %s\n", hw_status_name(wanted), words,
                    hw_status_name(found), found == HW_OK ? "" : test_error.message);
        _fail(file, line);
        abort();
    }
}
