"""Each recorded resource is imported, fits its CRD, and plans no change."""

import json
import os
import re
from collections import Counter, defaultdict

import pytest
import yaml

from recordings import archives, departures
from recordings.replay import Replay
from recordings.resources import batches, resources
from recordings.services import DEPARTURES, SOURCES
from rig.kube import ApiError
from rig.managed import external_name

pytestmark = pytest.mark.skipif(
    not any(map(os.environ.get, archives.VARIABLES)), reason=f"neither {' nor '.join(archives.VARIABLES)} is set"
)


def judge(trimtab, batch):
    """What went wrong, by resource."""
    kinds, kube = trimtab.flags["kinds"], trimtab.cluster.kube
    problems = defaultdict(list)

    def owner(text):
        # "cluster:group", "group|filter", or "table_destination"
        words = [text, *re.split("[:|]", text)[::-1], text.partition("_")[0]]
        return next((resource for word in words for resource in batch if word in resource.names), None)

    done = trimtab.rehearse(
        "import", "--region", archives.REGION, "--manage", *(f"--kind={k}" for k in kinds.split(","))
    )
    assert done.returncode in (0, 1), done.stderr
    assert "cannot list" not in done.stderr, done.stderr
    for name, problem in re.findall(r"left out (.+?): (.*)", done.stderr):
        problems[owner(name)].append(f"import: {problem}")
    manifests = list(yaml.load_all(done.stdout, yaml.CSafeLoader))
    owners = {(obj["kind"], obj["metadata"]["name"]): owner(external_name(obj)) for obj in manifests}
    for resource in set(batch) - set(owners.values()) - set(problems):
        problems[resource].append("import: it was not printed")

    fitting = []
    for obj in manifests:
        try:
            kube.request("POST", kube.resource(obj).path(), obj, dryRun="All", fieldValidation="Strict")
            fitting.append(obj)
        except ApiError as error:
            problems[owners[obj["kind"], obj["metadata"]["name"]]].append(f"CRD: {error.message}")
    if not fitting:
        return problems

    file = trimtab.folder / "imported.json"
    file.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": fitting}))
    done = trimtab.rehearse("plan", "--skip-default-tags", "--kinds", kinds, "-f", file, "-o", "json")
    assert done.stdout, done.stderr
    reports = json.loads(done.stdout)["objects"]
    assert len(reports) == len(fitting)
    for report in reports:
        if report["action"] != "none":
            detail = report.get("problem") or report.get("waiting") or json.dumps(report.get("changes"))
            problems[owners[report["kind"].partition(".")[0], report["name"]]].append(f"{report['action']}: {detail}")
    return problems


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.title)
def test_what_aws_was_seen_to_say_is_imported_and_plans_no_change(source, aws, new_trimtab, record_property):
    if not (states := resources(source)):
        pytest.skip("the recordings hold none")
    trimtab = new_trimtab(kinds=",".join(f"{kind}.aws.upbound.io" for kind in source.kinds.split()))
    trimtab.install_crds()
    trimtab.configure()
    counts = Counter(resources=len({resource.names[0] for resource in states}), states=len(states))
    counts.update(resource.recording.archive for resource in states)
    unexplained = []
    for batch in batches(states):
        with aws.inject(Replay(source, batch)) as replay:
            problems = judge(trimtab, batch)
        counts.update(replay.further)
        counts["passed"] += len(set(batch) - set(problems))
        for resource, texts in problems.items():
            causes = {text: resource and departures.cause(DEPARTURES, source.title, resource, text) for text in texts}
            where = f"{resource.recording.name} {resource.names[0]}" if resource else "a part of some resource"
            unexplained += [f"{where}: {text}" for text, cause in causes.items() if not cause]
            counts[max(causes.values()) if all(causes.values()) else "failed"] += 1
    record_property("recordings", {"kind": source.title, **counts})
    assert aws.writes() == []
    assert not unexplained, "\n".join(unexplained)
