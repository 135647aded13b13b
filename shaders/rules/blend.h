/* Source-over for RGBA that is not premultiplied. A pixel is a word with red in its low byte. */
#pragma once

RULE uint blend_over(uint above, uint below)
{
    uint above_weight = (above >> 24) * 255u;
    uint below_weight = (below >> 24) * (255u - (above >> 24));
    uint weight = above_weight + below_weight;
    if (above_weight == 0u || below_weight == 0u) {
        return above_weight == 0u ? below : above;
    }

    uint blended = ((weight + 127u) / 255u) << 24;
    for (uint shift = 0u; shift < 24u; shift += 8u) {
        uint sum = ((above >> shift) & 255u) * above_weight + ((below >> shift) & 255u) * below_weight;
        blended |= ((sum + weight / 2u) / weight) << shift;
    }
    return blended;
}
