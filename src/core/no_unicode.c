/* Stands in for utf8proc. The core makes up names only in ASCII, so it need fold no more to tell them apart.
 */
#include "places/folding.h"

bool fold_unicode(word text, folding *room, word *out)
{
    (void)text;
    (void)room;
    (void)out;
    return false;
}
