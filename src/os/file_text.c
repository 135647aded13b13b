/* Turns a file's bytes into text, through iconv. */
#include "os/file_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"

text_encoding text_encoding_of(const unsigned char *bytes, size_t size)
{
    static const struct {
        text_encoding encoding;
        const char *mark;
    } forms[] = {{{"UTF-16LE", 2, 0, 2}, "\xff\xfe"},
                 {{"UTF-16BE", 2, 1, 2}, "\xfe\xff"},
                 {{"UTF-8", 1, 0, 3}, "\xef\xbb\xbf"}};
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        const text_encoding form = forms[index].encoding;
        if (size >= form.mark_bytes && memcmp(bytes, forms[index].mark, form.mark_bytes) == 0) {
            return form;
        }
    }
    return (text_encoding){"UTF-8", 1, 0, 0};
}

static hw_status refuse(hw_error *error)
{
    return FAIL(error, HW_ERROR_INPUT, "this is not text in UTF-8 or in marked UTF-16; " SAVE_AS_UTF8);
}

hw_status text_decoder_run(text_decoder *decoder, const unsigned char *bytes, size_t *size, char *to,
                           size_t *length, hw_error *error)
{
    iconv_t opened =
        decoder->converter != NULL ? decoder->converter : iconv_open("UTF-8", decoder->encoding.name);
    if ((intptr_t)opened == -1) {
        return FAIL(error, errno == ENOMEM ? HW_ERROR_MEMORY : HW_ERROR_INPUT,
                    "this system's iconv cannot read %s; " SAVE_AS_UTF8, decoder->encoding.name);
    }
    decoder->converter = opened;

    char *from = (char *)bytes;
    char *end = to;
    size_t room = *size * TEXT_MOST_GROWTH;
    const bool is_read = iconv(opened, &from, size, &end, &room) != SIZE_MAX || errno == EINVAL;
    *length = (size_t)(end - to);
    return is_read ? HW_OK : refuse(error);
}

void text_decoder_close(text_decoder *decoder)
{
    if (decoder->converter != NULL) {
        (void)iconv_close(decoder->converter);
    }
    decoder->converter = NULL;
}

hw_status text_decode(const unsigned char *bytes, size_t size, char **out, hw_error *error)
{
    *out = NULL;
    char *text = array_new(size + 1, TEXT_MOST_GROWTH);
    if (text == NULL) {
        return FAIL_MEMORY(error, "the file's text");
    }

    text_decoder decoder = {.encoding = text_encoding_of(bytes, size)};
    bytes += decoder.encoding.mark_bytes;
    size_t length = size - decoder.encoding.mark_bytes;
    size_t unread = 0;
    hw_status status = HW_OK;
    if (decoder.encoding.unit_bytes == 1) {
        memcpy(text, bytes, length);
    } else {
        unread = length;
        status = text_decoder_run(&decoder, bytes, &unread, text, &length, error);
        text_decoder_close(&decoder);
    }
    if (status != HW_OK || unread > 0 || strlen(text) < length) {
        free(text);
        return status != HW_OK ? status : refuse(error);
    }
    *out = text;
    return HW_OK;
}
