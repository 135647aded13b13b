/* Holds a user's own names. */
#include "places/own_words.h"

#include <stdlib.h>

#include "config/settings.h"

hw_status own_words_load(const hw_config *settings, own_words *out, hw_error *error)
{
    return settings->names == FILE_AT_PATH ? name_file_read(config_file_of(settings, PARAMETER_names)->path,
                                                            hw_config_get_file(settings, "names"), out, error)
                                           : HW_OK;
}

static void free_words(word_list *list)
{
    for (size_t index = 0; index < list->count; index++) {
        free((char *)list->words[index].text);
    }
    free(list->words);
}

void own_words_free(own_words *words)
{
    for (own_list *list = words->cultures; list < words->cultures + words->culture_count; list++) {
        for (size_t index = 0; index < list->count; index++) {
            free((char *)list->names[index].text.text);
        }
        free(list->names);
    }
    free_words(&words->avoided);
    free_words(&words->folds);
}

size_t own_name_cut_from(const own_name *name, size_t at)
{
    while (at < name->text.length && !(name->traits[at] & LETTER_FOLLOWS_CUT)) {
        at++;
    }
    return at;
}
