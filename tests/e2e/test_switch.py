"""`trimtab switch` against packages that are made by hand. test_switch_crossplane.py has the real Crossplane."""

import copy
import json
import stat
import subprocess

import pytest
import yaml

import rig
from e2e import switching
from e2e.shorthand import managed
from e2e.switching import OURS, PROVIDER, QUEUE, QUEUES, REVISION, SNS, SUBSCRIPTION, TOPIC, TOPICS
from rig import wait_for
from rig.cleanup import CRD
from rig.cluster import NAMESPACE
from rig.front import REGION
from rig.managed import edit
from rig.product import default_bin, definitions

KINDS = [TOPIC, SUBSCRIPTION, QUEUE]
WIDGET = "Widget.sns.aws.upbound.io"
PACKAGED = {"apiVersion": "pkg.crossplane.io/v1"}


def open_crd(kind, version):
    kind, _, group = kind.partition(".")
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    names = {"kind": kind, "plural": f"{kind.lower()}s", "categories": ["crossplane"]}
    versions = [{"name": version, "served": True, "storage": True, "schema": schema}]
    spec = {"group": group, "scope": "Cluster", "names": names, "versions": versions}
    metadata = {"name": f"{names['plural']}.{group}"}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": metadata,
        "spec": spec,
    }


def upstreams_crds():
    """trimtab's own, less its mark. Of a later release, which has one more field and one more kind."""
    crds = copy.deepcopy(definitions(default_bin(), ",".join(KINDS)))
    for crd in crds:
        crd["spec"]["names"]["categories"] = crd["spec"]["names"]["categories"][:3]
        spec = crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"].get("spec", {})
        if fields := spec.get("properties", {}).get("forProvider"):
            fields["properties"]["colour"] = {"type": "string"}
    return [*crds, open_crd(WIDGET, "v1beta1")]


class PackageManager:
    """What Crossplane 1.20 does for the package of sns."""

    def __init__(self, kube):
        self.kube, crds = kube, upstreams_crds()
        kube.wait_established(
            kube.apply([*crds, open_crd(PROVIDER, "v1"), open_crd(REVISION, "v1")], manager="crossplane")
        )
        self.crds = [crd for crd in crds if crd["spec"]["group"].startswith("sns.")]
        self.name = f"{SNS}-1"
        provider = {"kind": "Provider", "metadata": {"name": SNS}, "spec": {"package": "example.test/sns:v1"}}
        kube.apply(PACKAGED | provider | {"status": {"currentRevision": self.name}})
        labels = {"pkg.crossplane.io/package": SNS, "pkg.crossplane.io/provider-family": "provider-family-aws"}
        refs = [{"kind": crd["kind"], "name": crd["metadata"]["name"]} for crd in self.crds]
        revision = {"kind": "ProviderRevision", "metadata": {"name": self.name, "labels": labels}}
        kube.apply(PACKAGED | revision | {"spec": {"desiredState": "Active"}, "status": {"objectRefs": refs}})

    def tick(self):
        for obj in (self.kube.get(PROVIDER, SNS), self.kube.get(REVISION, self.name)):
            paused = "crossplane.io/paused" in obj["metadata"].get("annotations", {})
            conditions = [{"type": "Synced", "reason": "ReconcilePaused"}] if paused else []
            if obj["status"].get("conditions") != conditions:
                if obj["kind"] == "ProviderRevision" and not paused:
                    self._establish(obj)
                self.kube.patch(obj, {"status": {"conditions": conditions}})

    def _establish(self, revision):
        owner = PACKAGED | {"kind": revision["kind"], "name": self.name, "uid": revision["metadata"]["uid"]}
        for crd in self.crds:
            version = self.kube.get(crd)["metadata"]["resourceVersion"]
            metadata = {"resourceVersion": version, "ownerReferences": [owner | {"controller": True}]}
            self.kube.replace(crd | {"metadata": crd["metadata"] | metadata}, manager="crossplane")
        labels = {"pkg.crossplane.io/revision": self.name}
        template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "runtime", "image": "none"}]}}
        spec = {"replicas": 1, "selector": {"matchLabels": labels}, "template": template}
        metadata = {"name": self.name, "namespace": NAMESPACE}
        self.kube.apply({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})


@pytest.fixture
def cluster(tmp_path_factory):
    with rig.Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def pods(cluster, kube, aws):
    manager, pods = PackageManager(kube), switching.Pods(kube, aws)
    with switching.controllers(cluster), switching.repeating(manager.tick), switching.repeating(pods.tick):
        wait_for(pods.alive)
        yield pods


@pytest.fixture
def group(new_trimtab, pods):
    group = new_trimtab(kinds=",".join(KINDS))
    group.configure()
    return group


def versions(kube):
    kinds = (CRD, PROVIDER, REVISION, TOPIC, SUBSCRIPTION, QUEUE)
    return {obj["metadata"]["uid"]: obj["metadata"]["resourceVersion"] for kind in kinds for obj in kube.list(kind)}


def test_a_service_is_reviewed_switched_and_given_back(cluster, kube, aws, pods, group, tmp_path):
    switch = switching.Command(group, tmp_path)
    _, topic, _ = switching.leave_objects(kube, aws, pods)
    widget = kube.apply(managed(WIDGET, "odd"))
    kube.patch(topic, edit(colour="red"))
    before = versions(kube)

    refused = switch("--apply", "sns")
    assert (refused.returncode, "nothing was changed" in refused.stderr) == (1, True)
    assert "No trimtab is there to take over" in refused.stdout
    assert f"{WIDGET} is in use, and trimtab does not serve it" in refused.stdout
    assert "Topic/events: spec.forProvider.colour is unknown to trimtab" in refused.stdout
    assert "there are: sns" in switch("--apply", "ec2").stderr
    assert (versions(kube), list(tmp_path.iterdir())) == (before, [])

    kube.delete(widget)
    kube.patch(topic, edit(colour=None))
    switching.start_beside(group, KINDS)
    wait_for(lambda: switch.review()["rights"]["trimtab"] == [])
    before = versions(kube)
    report = switch()
    assert report.returncode == 2, report.stdout + report.stderr
    assert 'displayName: "upstream\'s" -> "Events"' in report.stdout
    assert "+ create TopicSubscription/feed" in report.stdout
    assert "sns can be switched" in report.stdout
    assert (versions(kube), aws.writes()) == (before, [])

    identities, pods.held = switching.identities(kube), True
    stuck = switch("--apply", "sns", "--timeout", "1s")
    assert (stuck.returncode, "timed out: Waiting for the end of every pod" in stuck.stderr) == (1, True), stuck.stderr
    [saved] = tmp_path.glob("*.yaml")
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert [obj["metadata"]["name"] for obj in yaml.safe_load_all(saved.read_text())] == ["events", "feed"]

    pods.held = False
    assert switch.limp("--apply", "sns") == 2
    switching.assert_taken_over(kube, aws, pods)
    assert switch.review()["state"] == "trimtab"
    assert not switching.categories_of(kube, QUEUES) & OURS
    assert "finalizers" not in kube.get("ProviderConfig", "default")["metadata"], "that is the family provider's"

    assert switch.limp("--back", "sns") == 6
    assert not switching.categories_of(kube, TOPICS) & OURS
    assert not kube.get(PROVIDER, SNS)["metadata"].get("annotations")
    assert switch("--back", "sns").returncode == 0
    assert switching.identities(kube) == identities


@pytest.mark.full
def test_missing_rights_and_blocked_objects_are_obstacles(cluster, kube, aws, pods, group, tmp_path):
    switch = switching.Command(group, tmp_path)
    switching.leave_objects(kube, aws, pods)
    switching.start_beside(group, KINDS)
    wait_for(lambda: switch.review()["rights"]["trimtab"] == [])

    with aws.fail("GetTopicAttributes", "AuthorizationError", 403, times=None):
        review = switch.review()
    assert [each["name"] for each in review["rights"]["aws"]] == ["events"]
    assert review["obstacles"] == ["Objects that are Synced now would be blocked: 1"]

    role = kube.get("ClusterRole", f"{NAMESPACE}:trimtab")
    kube.replace(role | {"rules": [rule for rule in role["rules"] if "topics/status" not in rule["resources"]]})
    assert "patch topics.sns.aws.upbound.io/status" in switch.review()["rights"]["trimtab"]
    kube.replace(kube.get(role) | {"rules": role["rules"]})

    rbac = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": "looker"}}
    rules = [{"apiGroups": ["pkg.crossplane.io", "apiextensions.k8s.io"], "resources": ["*"], "verbs": ["get", "list"]}]
    binding = {"roleRef": {"kind": "ClusterRole", "name": "looker"}, "subjects": [{"kind": "User", "name": "nobody"}]}
    kube.apply([rbac | {"kind": "ClusterRole", "rules": rules}, rbac | {"kind": "ClusterRoleBinding"} | binding])
    lacking = "\n".join(switch.review(kubeconfig=cluster.kubeconfig("nobody"))["rights"]["user"])
    assert "patch providers.pkg.crossplane.io" in lacking
    assert 'cannot list resource "pods"' in lacking

    kube.patch(PROVIDER, SNS, {"metadata": {"annotations": {"crossplane.io/paused": "true"}}})
    assert switch.review()["obstacles"] == [f"Somebody has paused the Provider {SNS}"]
    kube.patch(PROVIDER, SNS, {"metadata": {"annotations": None}})

    group.stop()
    assert json.loads(switch("--apply", "sns", "-o", "json").stdout)["error"].startswith(
        "nothing was changed: No trimtab"
    )
    group.start(kinds=f"{TOPIC},{QUEUE}", wait=False)
    wait_for(lambda: f"{SUBSCRIPTION} is in use, and is not among" in switch.review()["obstacles"][0])

    # Interrupted before upstream was stopped, it saves again, and is turned round without harm.
    kube.delete(managed(SUBSCRIPTION, "feed", region=REGION))
    assert [switch.killed_at(1, "--apply", "sns") for _ in range(2)] == [None, None]
    assert len(list(tmp_path.glob("trimtab-switch-sns-[12].yaml"))) == 2
    assert switch("--back", "sns").returncode == 0
    assert aws.writes() == []


@pytest.mark.full
def test_upstream_stays_stopped_until_trimtabs_last_call_has_ended(kube, aws, pods, group, tmp_path):
    switch = switching.Command(group, tmp_path)
    switching.leave_objects(kube, aws, pods)
    group.flags["call_timeout"] = "20s"
    switching.start_beside(group, KINDS)
    wait_for(lambda: switch.review()["obstacles"] == [])
    assert switch("--apply", "sns").returncode == 0
    wait_for(lambda: len(kube.list("ProviderConfigUsage")) == 3)
    usages = {usage["resourceRef"]["name"]: usage for usage in kube.list("ProviderConfigUsage")}

    with aws.hold("SetTopicAttributes") as call:
        kube.patch(TOPIC, "events", edit(displayName="Later"))
        call.wait()
        stuck = switch("--back", "sns", "--timeout", "10s")
        assert ("timed out: Waiting for the kinds to be given up" in stuck.stderr, pods.alive()) == (True, [])
        call.release()

    # As upstream and the garbage collector would remove an object. trimtab must not make its usage again.
    kube.delete(usages.pop("feed"))
    assert switch("--back", "sns").returncode == 0
    assert {usage["resourceRef"]["name"]: usage for usage in kube.list("ProviderConfigUsage")} == usages


def test_a_bad_command_line_or_kubeconfig_is_named(tmp_path):
    def complaint(*args):
        done = subprocess.run([default_bin() / "trimtab", *args], env={}, capture_output=True, text=True, check=False)
        assert done.returncode
        return done.stderr

    missing = tmp_path / "missing"
    assert str(missing) in complaint("switch", "--kubeconfig", missing)
    assert "give one service" in complaint("switch", "--kubeconfig", missing, "--apply", "sns", "--back", "sns")
    assert "--beside needs --install-crds" in complaint(
        "run", "--kubeconfig", missing, "--state-dir", tmp_path, "--beside"
    )
