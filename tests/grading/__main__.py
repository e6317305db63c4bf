"""Runs the tests that grades rest on, and writes kinds/grades.yaml."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from fnmatch import fnmatchcase
from xml.etree import ElementTree

from grading import results
from grading.results import FAILED, NOT_RUN, PASSED, Result
from life.example import examples
from rig.front.backend import EMULATORS
from rig.process import ROOT

LIFE = "tests/life/test_life.py::test_life[{}]"
TRIAL = "tests/grading/trials.py::test_trial[{}-{}]"
ORACLE = "tests/oracle/test_opentofu.py"
DIRECTIONS = (
    ORACLE + "::test_what_terraform_made_is_taken_over_with_no_write[{}]",
    ORACLE + "::test_what_trimtab_made_imports_with_an_empty_plan[{}]",
)


def pytest(*args: str) -> subprocess.CompletedProcess:
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", *args], cwd=ROOT, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(f"pytest could not run:\n{done.stdout}{done.stderr}")
    return done


def run(tests: list[str], jobs: int) -> dict[str, str]:
    """By test: PASSED, NOT_RUN, the step of a life that failed, or FAILED."""
    if not tests:
        return {}
    print(f"Running {len(tests)} tests", file=sys.stderr)
    with tempfile.NamedTemporaryFile() as report:
        pytest(f"--numprocesses={jobs}", f"--junitxml={report.name}", *tests)
        cases = list(ElementTree.parse(report.name).iter("testcase"))
    found: dict[str, str] = {}
    for case in cases:  # a test that fails, and whose teardown fails too, is there twice
        if found.get(case.get("name"), PASSED) == PASSED:
            found[case.get("name")] = outcome(case)
    return {test: found[test.rpartition("::")[2]] for test in tests}


def outcome(case: ElementTree.Element) -> str:
    if problems := case.findall("failure") + case.findall("error"):
        step = re.search(r"in the step '([\w-]+)'", "".join(problem.text or "" for problem in problems))
        return step[1] if step else FAILED
    return NOT_RUN if case.findall("skipped") else PASSED


def lives(kinds: list[str], jobs: int) -> dict[str, Result]:
    trials = {kind: {name: TRIAL.format(kind, name) for name in EMULATORS} for kind in kinds}
    seen = run([test for kind in kinds for test in (LIFE.format(kind), *trials[kind].values())], jobs)
    return {
        kind: Result(seen[LIFE.format(kind)], {name: seen[test] for name, test in trials[kind].items()}, NOT_RUN)
        for kind in kinds
    }


def terraform(kinds: list[str], jobs: int) -> dict[str, str]:
    known = pytest("--collect-only", ORACLE).stdout.splitlines()
    kinds = [kind for kind in kinds if all(test.format(kind) in known for test in DIRECTIONS)]
    found = run([test.format(kind) for kind in kinds for test in DIRECTIONS], jobs)
    both = {kind: {found[test.format(kind)] for test in DIRECTIONS} for kind in kinds}
    return {
        k: FAILED if seen - {PASSED, NOT_RUN} else NOT_RUN if NOT_RUN in seen else PASSED for k, seen in both.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m grading", description=__doc__)
    parser.add_argument("kinds", nargs="*", default=["*"], help="such as 'Role.iam.*'; the others keep their results")
    parser.add_argument("--jobs", type=int, default=0, help="pytest's workers")
    parser.add_argument("--only", choices=["lives", "terraform"], help="run one half; after lives alone, B is the best")
    options = parser.parse_args()
    for pattern in options.kinds:
        if not any(fnmatchcase(kind, pattern) for kind in examples()):
            parser.error(f"no kind with an example matches {pattern}")
    kinds = [kind for kind in examples() if any(fnmatchcase(kind, pattern) for pattern in options.kinds)]

    found = {kind: result for kind, result in results.results().items() if kind in examples()}
    if options.only != "terraform":
        found |= lives(kinds, options.jobs)
        results.write(found)
    if options.only != "lives":
        eligible = [kind for kind in kinds if kind in found and found[kind].grade]
        found |= {
            kind: replace(found[kind], terraform=seen) for kind, seen in terraform(eligible, options.jobs).items()
        }
        results.write(found)
    counts = Counter(result.grade or "ungraded" for result in found.values())
    print(", ".join(f"{count} {grade}" for grade, count in sorted(counts.items())))


if __name__ == "__main__":
    main()
