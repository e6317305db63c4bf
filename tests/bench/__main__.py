"""Measures trimtab on networks of 20 resources. The API server and the emulated AWS run on the same machine."""

import argparse
import tempfile
from pathlib import Path

from bench import (
    bounds,
    breadth,
    changes,
    choosing,
    compare,
    executors,
    freeze,
    growth,
    limits,
    meter,
    peer,
    reaction,
    soak,
)
from bench.stand import Stand
from rig import Cluster, Front

SCENARIOS = {
    module.__name__.removeprefix("bench."): module
    for module in (compare, growth, reaction, changes, freeze, limits, executors, choosing, bounds, breadth, soak)
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def peer_of(text: str) -> tuple[str, Path, Path]:
    style, *paths = text.split(":")
    if style not in peer.STYLES or len(paths) != 2 or not all(Path(path).exists() for path in paths):
        raise argparse.ArgumentTypeError(f"write one of {', '.join(peer.STYLES)}, then :PROGRAM:FOLDER_OF_CRDS")
    return style, *map(Path, paths)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    add = parser.add_argument
    add("scenarios", nargs="*", metavar="SCENARIO", help=f"of {', '.join(SCENARIOS)} (default: compare)")
    add("--kinds", help="trimtab's --kinds (default: the default set)")
    add("-n", "--networks", type=positive, default=10, help="compare: how many networks (default: %(default)s)")
    add("--baseline", action=argparse.BooleanOptionalAction, default=True, help="compare: also run OpenTofu")
    add("--peer", type=peer_of, action="append", default=[], help="compare: STYLE:PROGRAM:FOLDER_OF_CRDS; repeatable")
    add("--chart", type=Path, help="compare: write the chart to this SVG file")
    add("--sizes", type=positive, nargs="+", default=[200, 2000, 10000], help="growth: numbers of resources")
    add("--background", type=positive, default=2000, help="reaction, changes, freeze: resources (default: %(default)s)")
    add("--limited", type=positive, default=800, help="limits: resources (default: %(default)s)")
    add("--choosers", type=positive, default=500, help="choosing: selectors, and targets (default: %(default)s)")
    add("--secrets", type=positive, default=2000, help="bounds: Secrets in use (default: %(default)s)")
    add("--copies", type=positive, default=12, help="breadth: copies of each kind (default: %(default)s)")
    add("--minutes", type=float, default=30, help="soak: how long (default: %(default)s)")
    add("--pause", type=float, default=5, help="soak: seconds between rounds (default: %(default)s)")
    add("--poll", help=argparse.SUPPRESS)  # a sweep is brought about by a restart
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"there is no scenario {unknown.pop()}")
    return options


def main() -> None:
    options = parse()
    print(f"On {meter.machine()}\n", flush=True)
    for name in options.scenarios or ["compare"]:
        with tempfile.TemporaryDirectory(prefix="tt-bench-") as home, Cluster(Path(home)) as cluster, Front() as aws:
            stand = Stand(cluster, aws, options.kinds)
            stand.install()
            SCENARIOS[name].run(stand, options)


if __name__ == "__main__":
    main()
