"""Usage: layers.py ROOT OUT

Checks the layout that docs/architecture.md describes, in the sources under ROOT and their build in OUT, which is spelt
as it was for make. It prints each fault and exits with 1 if there is any:

- a folder uses one that it may not;
- files, or folders, use each other in a circle;
- a program that knows no kind links a table or hook of one.

A file uses another if it includes it, or if its object needs a symbol that the other's defines. So a header that
several files share hides nothing. x.c and x.h count as one file.
"""

import re
import subprocess
import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from posixpath import dirname

UTIL, IPC, SCHEMA, ENGINE, JOURNAL = (f"common/{name}" for name in ("util", "ipc", "schema", "engine", "journal"))
# What each part may use besides itself. Each folder in kinds/ is a part of its own.
MAY_USE: dict[str, set[str]] = {
    UTIL: set(),
    IPC: {UTIL},
    JOURNAL: {UTIL},
    SCHEMA: {UTIL},
    ENGINE: {SCHEMA, UTIL},
    "kinds": {ENGINE, SCHEMA, UTIL},
    "kindc": {UTIL},
    "watcher": {IPC, SCHEMA, UTIL},
    "resolver": {IPC, SCHEMA, UTIL},
    "executor": {IPC, UTIL},
    "planner": {IPC, JOURNAL, ENGINE, SCHEMA, UTIL},
    "cli": {IPC, JOURNAL, ENGINE, SCHEMA, UTIL},
}
# `trimtab import` must take a SecurityGroupRule apart into AWS's rules exactly as that kind does.
EXCEPTIONS = {("cli/import/managers", "kinds/ec2/permits")}
# DocumentDB's API is RDS's, so its service.yaml borrows from that.
BORROWS = {"kinds/docdb": "kinds/rds"}
# The step is a function of its input, so it uses no other folder of the planner, and neither messages nor the disk.
PURE, IMPURE = "planner/step", ("planner/", f"{IPC}/", f"{JOURNAL}/store")
# So are the parts of planner/changes that read an event and find what it names.
PURE_FILES = {f"planner/changes/{name}" for name in ("event", "name_index", "names", "recent", "words")}
KNOW_NO_KIND = ("watcher", "resolver", "executor")

type Graph = dict[str, dict[str, str]]  # from, to, and the evidence


def part_of(file: str) -> str:
    words = file.split("/")
    return "/".join(words[:2]) if words[0] in ("common", "kinds") else words[0]


def symbols(paths: Iterable[Path]) -> Iterator[tuple[Path, str, bool]]:
    """Each global symbol of each object or program, and whether it is defined there."""
    command = ["nm", "--print-file-name", "--portability", "--extern-only", *map(str, paths)]
    for line in subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines():
        path, _, rest = line.rpartition(": ")
        name, sort = rest.split()[:2]
        yield Path(path), name, sort not in "Uwv"


def read_uses(root: Path, out: Path) -> tuple[Graph, dict[str, set[str]]]:
    """Who uses whom, and the files that define each symbol."""
    graph: Graph = defaultdict(dict)
    objects: dict[Path, str] = {}
    for top in sorted({part.split("/")[0] for part in MAY_USE}):
        for path in sorted((root / top).rglob("*.[ch]")):
            file = path.relative_to(root).with_suffix("").as_posix()
            if path.suffix == ".c":
                objects[out / "obj" / f"{file}.o"] = file
            for header in re.findall(r'^\s*#\s*include\s*"([^"]+)\.h"', path.read_text(), re.MULTILINE):
                beside = (path.parent / f"{header}.h").resolve()
                used = beside.relative_to(root.resolve()).with_suffix("").as_posix() if beside.exists() else header
                graph[file].setdefault(used, f"includes {header}.h")
    table = list(symbols(objects))
    definers: dict[str, set[str]] = defaultdict(set)
    for path, name, defined in table:
        if defined:
            definers[name].add(objects[path])
    for path, name, defined in table:
        file = objects[path]
        found = set() if defined else definers.get(name, set())
        # Two programs may each have a function of this name.
        own = {each for each in found if part_of(each) == part_of(file)}
        for used in own or {each for each in found if each.startswith("common/")} or found:
            graph[file].setdefault(used, f"needs {name}")
    return {file: {used: why for used, why in uses.items() if used != file} for file, uses in graph.items()}, definers


def is_allowed(file: str, used: str) -> bool:
    part = part_of(file)
    if dirname(file) == PURE and dirname(used) != PURE and used.startswith(IMPURE):
        return False
    if file in PURE_FILES and used not in PURE_FILES and dirname(used) != PURE and used.startswith(IMPURE):
        return False
    allowed = MAY_USE.get("kinds" if part.startswith("kinds/") else part, set())
    return part_of(used) in allowed | {part, BORROWS.get(part)} or (file, used) in EXCEPTIONS


def forbidden_uses(graph: Graph) -> Iterator[str]:
    for file, uses in graph.items():
        for used, why in uses.items():
            if not is_allowed(file, used):
                yield f"{dirname(file)} may not use {dirname(used)}, but {file} {why}"


def by_folder(graph: Graph) -> Graph:
    folders: Graph = defaultdict(dict)
    for file, uses in graph.items():
        for used, why in uses.items():
            if dirname(file) != dirname(used):
                folders[dirname(file)].setdefault(dirname(used), f"has {file}, which {why}")
    return folders


def shortest_circle(graph: Graph, start: str) -> list[str]:
    paths, reached = deque([[start]]), set[str]()
    while paths:
        path = paths.popleft()
        for used in graph.get(path[-1], {}):
            if used == start:
                return path
            if used not in reached:
                reached.add(used)
                paths.append([*path, used])
    return []


def circles(graph: Graph, sort: str) -> Iterator[str]:
    named: set[str] = set()
    for start in sorted(graph):
        if start not in named and (circle := shortest_circle(graph, start)):
            named.update(circle)
            steps = zip(circle, [*circle[1:], start], strict=True)
            yield f"a circle of {sort}: " + "; ".join(f"{one} {graph[one][other]}" for one, other in steps)


def linked_kinds(out: Path, definers: dict[str, set[str]]) -> Iterator[str]:
    tables = out / "obj" / out / "gen/kinds.o"
    of_kinds = {name for _, name, defined in symbols([tables]) if defined}
    of_kinds |= {name for name, files in definers.items() if all(f.startswith((ENGINE, "kinds/")) for f in files)}
    for stage in KNOW_NO_KIND:
        linked = {name for _, name, defined in symbols([out / "bin" / f"trimtab-{stage}"]) if defined}
        if "main" not in linked:
            yield f"trimtab-{stage} is stripped, so what it links cannot be checked"
        if found := sorted(linked & of_kinds):
            yield f"trimtab-{stage} links tables or hooks of kinds: {', '.join(found[:5])}"


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    root, out = Path(sys.argv[1]), Path(sys.argv[2])
    try:
        graph, definers = read_uses(root, out)
        faults = [
            *forbidden_uses(graph),
            *circles(graph, "files"),
            *circles(by_folder(graph), "folders"),
            *linked_kinds(out, definers),
        ]
    except subprocess.CalledProcessError:
        faults = [f"{out} lacks an object or a program: build it first"]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
