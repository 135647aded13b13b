/* Cairo 1.16 names a stamp in a page's /XObject dictionary once for each use, and a key may be there only
 * once. This copies its PDF with spaces for the repeats, which keeps every offset true. */
#pragma once

#include "os/out_file.h"

/* It starts as all zeros. Its user frees `named`. */
typedef struct pdf_filter {
    size_t matched; /* Of the words that open the dictionary; all of them while inside it. */
    char entry[64];
    size_t entry_length;
    unsigned long *named;
    size_t named_count, named_capacity;
} pdf_filter;

/* False without memory. */
bool pdf_filter_write(pdf_filter *filter, out_file *file, const unsigned char *bytes, size_t size);
