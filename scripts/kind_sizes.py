"""Usage: kind_sizes.py KINDC

Prints the lines that each kind takes, and their median by service and in all.
A kind's lines are its description, and an equal share of each
fragment and C file of its service that it uses. A C file with no hook in it counts as used by every kind that has one.
Comments and blank lines count; sentences and examples do not.
"""

import json
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]


def fragments(path: Path) -> set[Path]:
    names = re.findall(r"\w+", " ".join(re.findall(r"\blike: (\[.*?\]|\w+)", path.read_text())))
    found = {each for name in names if (each := path.with_name(f"_{name}.yaml")).exists() and each != path}
    return found.union(*map(fragments, found))


def main() -> None:
    tables = json.loads(subprocess.run([sys.argv[1], ROOT], check=True, stdout=subprocess.PIPE).stdout)
    users: dict[Path, set[str]] = defaultdict(set)
    hooks: dict[str, set[str]] = {}
    for folder in sorted(path.parent for path in ROOT.glob("kinds/*/service.yaml")):
        sources = {path: path.read_text() for path in folder.glob("*.[ch]")}
        coded = set()
        for path in folder.glob("[a-z]*.yaml"):
            if len(path.suffixes) > 1 or path.stem == "service":
                continue
            own = yaml.safe_load(path.read_text())
            kind = f"{own['kind']}.{own.get('group', f'{folder.name}.aws.upbound.io')}"
            hooks[kind] = set(re.findall(rf'"\$hook": "({folder.name}_\w+)"', json.dumps(tables[kind])))
            defining = [
                p for p, text in sources.items() if any(re.search(rf"(?m)^\w.*\b{h}\(", text) for h in hooks[kind])
            ]
            coded |= {kind} if defining else set()
            for used in (path, *fragments(path), *defining):
                users[used].add(kind)
        for path in sources:
            users[path] = users[path] or coded
    sizes: dict[str, float] = defaultdict(float)
    for path, kinds in users.items():
        for kind in kinds:
            sizes[kind] += len(path.read_text().splitlines()) / len(kinds)
    alone = {kind for kind in hooks if any(sum(hook in other for other in hooks.values()) == 1 for hook in hooks[kind])}
    for kind in sorted(sizes, key=sizes.__getitem__):
        print(f"{sizes[kind]:6.0f}  {kind}  {'own C' if kind in alone else 'shared C' if hooks[kind] else 'no C'}")
    for service in sorted({kind.split(".")[1] for kind in sizes}):
        kinds_of = [kind for kind in sizes if kind.split(".")[1] == service]
        median, plain = statistics.median(map(sizes.__getitem__, kinds_of)), sum(not hooks[kind] for kind in kinds_of)
        print(f"{service}: {len(kinds_of)} kinds, median {median:.0f} lines; {plain} with no C")
    print(f"{len(sizes)} kinds, median {statistics.median(sizes.values()):.0f} lines", end="; ")
    print(f"{sum(not each for each in hooks.values())} with no C, {len(hooks) - len(alone)} with none of their own")


if __name__ == "__main__":
    main()
