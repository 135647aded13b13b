"""Draws snow-capped peaks, split by a ridge into a lit and a shaded face."""

from canvas import Canvas, shade
from palette import ROCK, SCREE, SNOW
from scatter import chance
from slab import slab, stand


def _peak(cx: int, top: int, foot: int) -> Canvas:
    peak: Canvas = {}
    for y in range(top, foot + 1):
        d = y - top
        half = round(d * 0.62)
        ridge = cx + (0, 0, 0, 1, 1, 0, -1, -1, 0, 1)[d % 10]
        for x in range(cx - half - 1, cx + half + 2):
            lit = x <= ridge
            streak = chance(cx, round((x - cx) * 7 / (d + 2))) < 0.4
            if abs(x - cx) > half or d == 0:
                peak[x, y] = ROCK[0]
            elif y < 8 + 3 * chance(x, cx):
                peak[x, y] = SNOW[5 if lit else 1]
            else:
                peak[x, y] = shade(ROCK, (5 if lit else 2) - streak - (lit and d > 13))
    return peak


def mountains() -> list[Canvas]:
    tiles = []
    for peaks in (
        ((12, 0, 22), (18, 14, 25)),
        ((15, 1, 20), (8, 8, 24)),
        ((10, 0, 20), (17, 7, 24)),
        ((13, 1, 22), (7, 14, 24)),
    ):
        tile = slab(SCREE)
        for peak in peaks:
            stand(tile, _peak(*peak))
        tiles.append(tile)
    return tiles
