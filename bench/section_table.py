"""What a game master and a player of boards wait for."""
from report import time_text
from suite import Bench, Report

JOBS = {
    "A hex crawl: `pdf`, `key` and `vtt`": "--preset hexcrawl --outputs pdf,key,vtt",
    "The same map as a poster, with hexes of an inch": "--preset hexcrawl --outputs pdf --hex-mm 25.4",
    "The default world on one page": "--outputs pdf",
    **{f"The default world with realms, in `{style}`": f"--preset realms --outputs pdf --style {style}"
       for style in ("atlas", "ink", "political", "parchment", "relief")},
    "The same in `parchment` on A0": "--preset realms --outputs pdf --style parchment --paper a0 --hide grid",
    "A classic board": "board",
    "A Seafarers board as a full-size PDF": "board --layout seafarers --outputs pdf --hex-mm 79",
}


def run(bench: Bench) -> Report:
    return {name: bench.hexworld(*arguments.split(), "--backend", "cpu", "--out", "out").seconds
            for name, arguments in JOBS.items()}


def rows(part: Report) -> list[list[str]]:
    return [[name, time_text(seconds)] for name, seconds in part.items()]
