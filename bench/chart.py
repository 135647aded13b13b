"""Draws the scale section as an SVG, with both axes logarithmic."""
import math
from typing import Iterator
from xml.sax.saxutils import escape

from report import MEGA
from suite import Report

WIDTH, HEIGHT = 820, 420
LEFT, RIGHT, TOP, BOTTOM = 70, 590, 50, 360
COLOURS = {"cpu": ["#2b75b3", "#123f66", "#5fa8dc", "#0b2a45"], "hardware": ["#d1600f", "#a3202b"],
           "software": ["#8a8a8a", "#555555"]}


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def rule(x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<path d="M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" stroke="#e2e2e2"/>'


def parts_of(lines: list[Report], processor: str) -> Iterator[str]:
    sides = sorted({side for line in lines for side, _ in line["rates"]})
    powers = [math.log10(rate) for line in lines for _, rate in line["rates"]]
    low, high = math.floor(min(powers)), math.floor(max(powers)) + 1

    def x_of(side: float) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(side / sides[0]) / math.log(sides[-1] / sides[0])

    def y_of(rate: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (math.log10(rate) - low) / (high - low)

    yield text(10, 24, f"Million cells a second, whole process, on {processor}", 'font-weight="bold"')
    yield text((LEFT + RIGHT) / 2, HEIGHT - 14, "Cells a side", 'text-anchor="middle"')
    for side in sides:
        yield rule(x_of(side), TOP, x_of(side), BOTTOM)
        yield text(x_of(side), BOTTOM + 20, f"{side:,}", 'text-anchor="middle"')
    for rate in [step * 10 ** power for power in range(low, high) for step in (1, 3)] + [10 ** high]:
        yield rule(LEFT, y_of(rate), RIGHT, y_of(rate))
        yield text(LEFT - 8, y_of(rate) + 5, f"{rate / MEGA:g}", 'text-anchor="end"')

    ranked = sorted(lines, key=lambda line: -float(line["rates"][-1][1]))
    for place, line in enumerate(ranked):
        colours = COLOURS[line["kind"]]
        colour = colours[[other for other in lines if other["kind"] == line["kind"]].index(line) % len(colours)]
        points = " ".join(f"{x_of(side):.1f},{y_of(rate):.1f}" for side, rate in line["rates"])
        yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
        wins = line.get("wins_from_side")
        yield text(RIGHT + 16, TOP + 10 + 22 * place, line["name"], f'fill="{colour}" font-weight="bold"')
        if wins:
            x, y = x_of(wins), y_of(dict(line["rates"])[wins])
            yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="5" fill="{colour}"/>'
            yield text(x, y - 12, f"wins from {wins:,}", f'fill="{colour}" text-anchor="middle"')


def draw(part: Report, processor: str) -> str:
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
                      'font-family="sans-serif" font-size="14"><rect width="100%" height="100%" fill="white"/>',
                      *parts_of(part["lines"], processor), "</svg>\n"])
