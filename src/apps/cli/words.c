/* `hexworld words`: the built-in file of words. */
#include <stdio.h>

#include "commands.h"

hw_status command_words(job *work, char **arguments, hw_error *error)
{
    const syntax form = {.usage = "words",
                         .about =
                             "Prints the words of names, the key and the legend, as a file to change and\n"
                             "give to --words."};
    CHECK(job_parse(work, &form, arguments, error));
    printf("%s", hw_built_in_words());
    return HW_OK;
}
