/* The words of names, the key and the legend. The parameter `words` names a file that replaces any of them.
 */
#ifndef HEXWORLD_WORDS_H
#define HEXWORLD_WORDS_H

#include <hexworld/config.h>

/* The built-in file, to start from. It is static. */
HW_API const char *hw_built_in_words(void);

/* Reads that file, if the config names one, and fails as using it would. */
HW_API hw_status hw_config_check_words(const hw_config *config, hw_error *error);

#endif
