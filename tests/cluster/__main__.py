"""Runs each file of tests/cluster, or those named, in a cluster of its own. Other arguments go to pytest."""

import argparse
import os
import shutil
import signal
import sys
from pathlib import Path

from cluster import images, sandbox
from cluster.release import PREVIOUS
from rig.process import ROOT

NO_TESTS = 5  # pytest's status


def run(name: str, *args: object) -> int:
    logs = images.BUILT / "logs" / name
    shutil.rmtree(logs, ignore_errors=True)
    logs.mkdir(parents=True)
    return sandbox.run([sys.executable, "-m", *args], env=os.environ | {"CLUSTER_LOGS": str(logs)})


def save(name: str, image: bytes) -> None:
    """Another run may be reading the old one."""
    new = images.BUILT / f"{name}.{os.getpid()}"
    new.write_bytes(image)
    new.replace(images.BUILT / f"{name}.tar")


def main() -> int:
    parser = argparse.ArgumentParser(prog="cluster", description=__doc__, allow_abbrev=False)
    parser.add_argument("--keep", action="store_true", help="run no test, but leave a platform running until Ctrl-C")
    options, rest = parser.parse_known_args()
    if os.geteuid():
        parser.exit(1, "A kubelet needs root.\n")
    if any(ROOT.is_relative_to(folder) for folder in sandbox.PRIVATE):
        parser.exit(1, f"The cluster has its own {', '.join(sandbox.PRIVATE)}, so move this checkout elsewhere.\n")

    images.BUILT.mkdir(parents=True, exist_ok=True)
    programs = Path(os.environ.get("TRIMTAB_BIN", "build/bin"))
    save("current", images.of_tree(ROOT, programs))
    if (previous := images.BUILT / PREVIOUS).exists() and not previous.with_suffix(".tar").exists():
        save(PREVIOUS, images.of_tree(previous, previous / "build/bin"))
    if options.keep:
        return run("keep", "cluster.keep")

    named = [arg for arg in rest if ".py" in arg]
    files = named or sorted(map(str, Path(__file__).parent.glob("test_*.py")))
    others = [arg for arg in rest if arg not in named]
    statuses = {run(Path(file.partition("::")[0]).stem, "pytest", file, *others) for file in files}
    return max(statuses - {NO_TESTS}, key=abs, default=NO_TESTS)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
