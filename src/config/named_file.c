/* Reads and spells the paths of the files that parameters name. */
#include "config/named_file.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "config/names.h"

#define URL_START "file:"
#define HEX_DIGITS "0123456789abcdefABCDEF"

static bool is_url(const char *text)
{
    return strncmp(text, URL_START, strlen(URL_START)) == 0;
}

static bool is_absolute(const char *path)
{
#ifdef _WIN32
    if (path[0] == '\\' || (path[0] != '\0' && path[1] == ':')) {
        return true;
    }
#endif
    return path[0] == '/';
}

/* False if it is too long. */
static bool decode_path(const char *text, char path[PATH_MAX])
{
    const bool is_encoded = is_url(text);
    if (is_encoded) {
        text += strlen(URL_START);
        text += strncmp(text, "///", 3) == 0 ? 2 : 0;
    }

    size_t length = 0;
    for (; *text != '\0' && length < PATH_MAX - 1; text++) {
        char letter = *text;
        if (is_encoded && letter == '%' && strspn(text + 1, HEX_DIGITS) >= 2) {
            letter = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        path[length++] = letter;
    }
    path[length] = '\0';
    return *text == '\0';
}

/* The absolute path, free of links, of the folder that holds `path`. False if there is none. */
static bool real_folder_of(const char *path, char folder[PATH_MAX])
{
    const char *slash = strrchr(path, '/');
    char typed[PATH_MAX];
    (void)snprintf(typed, sizeof typed, "%.*s.", slash != NULL ? (int)(slash + 1 - path) : 0, path);
    return realpath(typed, folder) != NULL;
}

static bool join(const char *folder, const char *name, char path[PATH_MAX])
{
    return snprintf(path, PATH_MAX, "%s/%s", strcmp(folder, "/") == 0 ? "" : folder, name) < PATH_MAX;
}

/* Takes `../` off the start of `name`, and as many folders off the end of `folder`, which has no links. */
static const char *climb(char *folder, const char *name)
{
    for (; strncmp(name, "../", 3) == 0 && *folder != '\0'; name += 3) {
        *strrchr(folder, '/') = '\0';
    }
    return name;
}

/* A file that came through a pipe has no folder of its own. */
static bool locate_beside(const char *named_in, const char *name, char path[PATH_MAX])
{
    char folder[PATH_MAX];
    char real[PATH_MAX];
    return named_in != NULL && realpath(named_in, real) != NULL && real_folder_of(real, folder) &&
           join(folder, climb(folder, name), path);
}

hw_status named_file_parse(const char *text, const char *named_in, named_file *file, int64_t *value,
                           hw_error *error)
{
    named_file found = {.hash = file->hash};
    const bool is_none = text[0] == '\0' || name_equals(text, "none");
    if (is_none || strcmp(text, FILE_IN_MEMORY_TEXT) == 0) {
        *value = is_none ? FILE_NONE : FILE_IN_MEMORY;
        *file = found;
        return HW_OK;
    }

    char name[PATH_MAX];
    char folder[PATH_MAX];
    bool fits = decode_path(text, name);
    found.is_relative = !is_absolute(name);
    if (!found.is_relative) {
        memcpy(found.path, name, strlen(name) + 1);
    } else if (!locate_beside(named_in, name, found.path)) {
        if (realpath(".", folder) == NULL) {
            return FAIL(error, HW_ERROR_INPUT, "cannot find the current folder: %s", strerror(errno));
        }
        fits = fits && join(folder, name, found.path);
        found.typed_from = (int)(strlen(found.path) - strlen(name));
    }
    if (!fits) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a path may have %d bytes with its folders, and '%.80s...' has more", PATH_MAX - 1, text);
    }
    *value = FILE_AT_PATH;
    *file = found;
    return HW_OK;
}

const char *named_file_typed(const named_file *file, int64_t value)
{
    return value == FILE_NONE        ? "none"
           : value == FILE_IN_MEMORY ? FILE_IN_MEMORY_TEXT
                                     : file->path + file->typed_from;
}

/* False if either folder is missing, or the way is too long. */
static bool relative_path(const char *path, const char *named_in, char out[PATH_MAX])
{
    char from[PATH_MAX + 1];
    char to[PATH_MAX];
    char target[PATH_MAX];
    if (!real_folder_of(named_in, from) || !real_folder_of(path, to) ||
        !join(to, strrchr(path, '/') + 1, target)) {
        return false;
    }
    const size_t from_length = strlen(from);
    memcpy(from + from_length - (from_length == 1), "/", sizeof "/");

    size_t shared = 0;
    for (size_t index = 0; from[index] != '\0' && from[index] == target[index]; index++) {
        shared = from[index] == '/' ? index + 1 : shared;
    }
    int length = 0;
    for (const char *slash = strchr(from + shared, '/'); slash != NULL && length < PATH_MAX;
         slash = strchr(slash + 1, '/')) {
        length += snprintf(out + length, (size_t)(PATH_MAX - length), "../");
    }
    return length < PATH_MAX &&
           length + snprintf(out + length, (size_t)(PATH_MAX - length), "%s", target + shared) < PATH_MAX;
}

/* The bytes of the letter at `text`, or 0 if it might not be read back: config files turn typographic quotes,
 * dashes and spaces into plain ones, and JSON takes only UTF-8. */
static size_t plain_letter_bytes(const unsigned char *text)
{
    if (*text < 0x80) {
        return *text >= ' ' && *text <= '~' && *text != '"' && *text != '\\';
    }
    const bool has_second = (text[1] & 0xc0) == 0x80;
    if (*text >= 0xc3 && *text <= 0xdf) {
        return has_second && memcmp(text, "\u061c", 2) != 0 ? 2 : 0;
    }
    const bool is_script =
        *text == 0xe1 || (*text == 0xe3 && text[1] > 0x80) || (*text >= 0xe4 && *text <= 0xec);
    return is_script && has_second && (text[2] & 0xc0) == 0x80 ? 3 : 0;
}

static bool is_plain(const char *path)
{
    if (path[0] == ' ' || path[strlen(path) - 1] == ' ' || is_url(path) || name_equals(path, "none") ||
        strcmp(path, FILE_IN_MEMORY_TEXT) == 0) {
        return false;
    }
    for (size_t bytes = 1; bytes > 0; path += bytes) {
        bytes = plain_letter_bytes((const unsigned char *)path);
    }
    return *path == '\0';
}

void named_file_spell(const named_file *file, int64_t value, const char *named_in, char text[FILE_TEXT_SIZE])
{
    char relative[PATH_MAX];
    const char *path = value == FILE_AT_PATH ? file->path : named_file_typed(file, value);
    if (value == FILE_AT_PATH && file->is_relative && named_in != NULL &&
        relative_path(path, named_in, relative) && relative[0] != '\0') {
        path = relative;
    }
    if (value != FILE_AT_PATH || is_plain(path)) {
        (void)snprintf(text, FILE_TEXT_SIZE, "%s", path);
        return;
    }

    text += sprintf(text, URL_START "%s", path[0] == '/' ? "//" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at != '\0'; at++) {
        const bool is_kept = *at < 0x80 && (isalnum(*at) || strchr("/._-", *at) != NULL);
        text += is_kept ? sprintf(text, "%c", *at) : sprintf(text, "%%%02X", *at);
    }
}

hw_status named_file_parse_hash(const char *text, uint64_t *hash, hw_error *error)
{
    if (strlen(text) != FILE_HASH_TEXT_SIZE - 1 || strspn(text, HEX_DIGITS) != strlen(text)) {
        return FAIL(error, HW_ERROR_INPUT,
                    "a hash is 16 hexadecimal digits, not '%.80s'; correct or remove it", text);
    }
    *hash = strtoull(text, NULL, 16);
    return HW_OK;
}

void named_file_spell_hash(uint64_t hash, char text[FILE_HASH_TEXT_SIZE])
{
    (void)snprintf(text, FILE_HASH_TEXT_SIZE, "%016" PRIx64, hash);
}

hw_status named_file_check_hash(named_file *file, const char *parameter, uint64_t hash, hw_error *error)
{
    if (file->hash != 0 && file->hash != hash) {
        return FAIL(
            error, HW_ERROR_INPUT,
            "%.600s has changed since these settings were saved: its hash differs. Put the original back, "
            "or give it again as %s to use it as it is now",
            file->path, parameter);
    }
    file->hash = hash;
    return HW_OK;
}
