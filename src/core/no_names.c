/* Stands in for the text that Cairo and Pango draw. A painter then warns, and leaves the names out. */
#include "base/error.h"
#include "draw/vector/text_mask.h"

hw_status sheet_check_libraries(hw_error *error)
{
    return FAIL(error, HW_ERROR_LIMIT, "hexworld::core has no fonts; link the whole library");
}

hw_status text_mask_create(const char *text, typeface face, double size_px, bool measure_only, text_mask *out,
                           hw_error *error)
{
    (void)text;
    (void)face;
    (void)size_px;
    (void)measure_only;
    *out = (text_mask){0};
    return sheet_check_libraries(error);
}
