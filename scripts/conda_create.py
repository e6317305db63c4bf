"""Creates a conda-forge environment with py-rattler, for machines that have no conda of any kind."""

import argparse
import asyncio
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def create(prefix: Path, specs: list[str]) -> None:
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, show_progress=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="the folder to create")
    parser.add_argument("specs", nargs="+", metavar="NAME=VERSION")
    args = parser.parse_args()
    asyncio.run(create(args.prefix, args.specs))


if __name__ == "__main__":
    main()
