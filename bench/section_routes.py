"""Exact and fast routes on sparse worlds, with and without places: processor time, with no block at hand."""
import json
from statistics import mean
from typing import Iterator

from measure import run_once
from report import time_text
from suite import Bench, Report, flags_for

KINDS: dict[str, list[str]] = {"no places": [], "places": ["--preset", "realms", "--resources"]}
SEEDS = range(1, 4)
SIDE, LARGEST_SIDE = 65536, 1 << 20
NO_ROUTE = 0
# By the steps between the ends: the pairs in each world, and the searches of each.
TRIPS = {500: (4, ["exact", "fast"]), 2000: (2, ["exact", "fast"]), NO_ROUTE: (2, ["fast"])}
LARGEST_TRIPS = {20000: (2, ["fast"]), NO_ROUTE: (2, ["fast"])}


def travel(bench: Bench, side: int, seed: int, trips: dict[int, tuple[int, list[str]]]) -> Iterator[Report]:
    def ask(kind: str, *words: object) -> str:
        return run_once([str(bench.build / "hexworld-routes"), f"{kind}/map.hexw", *map(str, words)],
                        bench.folder).output

    for kind, flags in KINDS.items():
        bench.hexworld(*flags, *flags_for((side, side)), "--seed", str(seed), "--sparse", "--backend", "cpu",
                       "--out", kind, repeats=1, warm_up=False)
    for steps, (pairs, searches) in trips.items():
        for pair in range(pairs):
            ends = ask("no places", "pair", 100 * seed + pair, steps).split()
            yield {"side": side, "steps": steps,
                   **{kind: {search: json.loads(ask(kind, search, *ends)) for search in searches} for kind in KINDS}}


def run(bench: Bench) -> Report:
    trips = [trip for seed in SEEDS for trip in travel(bench, SIDE, seed, TRIPS)]
    return {"trips": [*trips, *travel(bench, LARGEST_SIDE, SEEDS[0], LARGEST_TRIPS)]}


def rows(part: Report) -> Iterator[list[str]]:
    def seconds(steps: int, kind: str, search: str, side: int = SIDE) -> float:
        return float(mean(trip[kind][search]["seconds"] for trip in part["trips"]
                          if (trip["side"], trip["steps"]) == (side, steps)))

    short, long = seconds(500, "no places", "exact"), seconds(2000, "no places", "exact")
    yield ["An exact path of 500 hexes", f"{time_text(short)}; with places "
           f"{seconds(500, 'places', 'exact') / short:.2f} times that"]
    yield ["An exact path of 2,000 hexes, no places", time_text(long)]
    for kind in KINDS:
        for name, steps in ("A fast path of 2,000 hexes", 2000), ("No route to another landmass", NO_ROUTE):
            fast = seconds(steps, kind, "fast")
            yield [f"{name}, {kind}", f"{time_text(fast)}, 1/{long / fast:.0f} of that exact path"]
        found = [trip[kind] for trip in part["trips"]]
        excess = [each["fast"]["cost"] / each["exact"]["cost"] - 1 for each in found if "exact" in each]
        yield [f"What {len(excess)} fast paths cost over the cheapest, {kind}",
               f"{mean(excess):.1%} on average, and at most {max(excess):.1%}"]
        yield [f"At 1,048,576 a side, {kind}", f"{time_text(seconds(20000, kind, 'fast', LARGEST_SIDE))} for 20,000 "
               f"hexes; {time_text(seconds(NO_ROUTE, kind, 'fast', LARGEST_SIDE))} for no route"]
        yield [f"The longest slice, {kind}", time_text(max(each["fast"]["slice"] for each in found))]
