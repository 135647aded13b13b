/* Takes repeated keys out of Cairo's PDF. */
#include "draw/vector/cairo/pdf_filter.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* No text of a user's has a line break. */
static const char opening[] = "\n   /XObject <<";

/* An entry is such as " /x7 7 0 R". */
static bool blank_if_repeated(pdf_filter *filter)
{
    const unsigned long key = strtoul(filter->entry + strcspn(filter->entry, "0123456789"), NULL, 10);
    for (size_t index = 0; index < filter->named_count; index++) {
        if (filter->named[index] == key) {
            memset(filter->entry, ' ', filter->entry_length);
            return true;
        }
    }
    if (!array_reserve(&filter->named, &filter->named_capacity, filter->named_count + 1, sizeof key)) {
        return false;
    }
    filter->named[filter->named_count++] = key;
    return true;
}

static bool take_in_dictionary(pdf_filter *filter, out_file *file, char letter)
{
    filter->entry[filter->entry_length++] = letter;
    filter->entry[filter->entry_length] = '\0';
    const bool is_end = letter == '>' || filter->entry_length == sizeof filter->entry - 1;
    const bool ok = letter != 'R' || blank_if_repeated(filter);
    if (letter == 'R' || is_end) {
        out_write(file, filter->entry, filter->entry_length);
        filter->entry_length = 0;
    }
    if (is_end) {
        filter->matched = filter->named_count = 0;
    }
    return ok;
}

bool pdf_filter_write(pdf_filter *filter, out_file *file, const unsigned char *bytes, size_t size)
{
    bool ok = true;
    for (size_t next = 0; next < size;) {
        const size_t first = next;
        for (; next < size && filter->matched < sizeof opening - 1; next++) {
            const char letter = (char)bytes[next];
            filter->matched = letter == opening[filter->matched] ? filter->matched + 1 : letter == opening[0];
        }
        out_write(file, bytes + first, next - first);
        if (next < size) {
            ok &= take_in_dictionary(filter, file, (char)bytes[next++]);
        }
    }
    return ok;
}
