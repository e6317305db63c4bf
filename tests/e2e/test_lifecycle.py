"""One life, which every managed kind leads. kinds/__init__.py says how a kind joins."""

import dataclasses
import json

import pytest
import yaml
from botocore.exceptions import ClientError

from e2e import kinds
from e2e.shorthand import differences
from rig import backup, policy, quiet, wait_for
from rig.front.control import REGION
from rig.inventory import untorn
from rig.kube import describe
from rig.managed import EXTERNAL_NAME, edit, external_name
from rig.provider_config import provider_config

MODULES = kinds.modules()
NAME = "subject"
SUBSCRIPTION = "TopicSubscription.sns.aws.upbound.io"
CLASSIC = "aws.crossplane.io/v1beta1"
# Two of these can exist side by side, so a second object rightly makes its own.
NAMELESS = {
    *("VPC", "Subnet", "InternetGateway", "RouteTable", "EIP", "NATGateway", "NetworkInterface", "EBSVolume"),
    *("VPCEndpoint", "ManagedPrefixList", "Instance.ec2.aws.upbound.io", "Key", "Zone", "AccessKey", "SecretVersion"),
}
# A parent's setting needs no proof.
SETTINGS = (
    *("BucketA", "BucketL", "BucketO", "BucketP", "BucketS", "BucketV"),
    *("QueuePolicy", "SecretPolicy", "Default", "MainRouteTable"),
)
OWN_TAGS = ("crossplane-", "trimtab-")


def managed_crds(trimtab):
    specs = [crd["spec"] for crd in trimtab.crds() if crd["spec"]["scope"] == "Cluster"]
    return {f"{s['names']['kind']}.{s['group']}": s for s in specs if "managed" in s["names"].get("categories", [])}


def merged(base, patch):
    """JSON merge patch."""
    if not isinstance(base, dict) or not isinstance(patch, dict):
        return patch
    return base | {name: merged(base.get(name), value) for name, value in patch.items()}


def meaning(value):
    """A status leaves empty lists out, and has documents as AWS spells them."""
    if isinstance(value, str) and value.startswith("{"):
        return json.loads(value)
    return None if value == [] else value


class Life:
    """One object, what is wanted of it, and the steps of its life. Each step starts and ends converged."""

    def __init__(self, kind, trimtab):
        self.kind, self.trimtab, self.aws, self.kube = kind, trimtab, trimtab.aws, trimtab.cluster.kube
        entry = MODULES[kind].entry(self.aws)
        self.entry = dataclasses.replace(entry, read=untorn(self.aws, entry.read), count=untorn(self.aws, entry.count))
        self.kube.apply(list(self.entry.objects))
        self.others = self.entry.count()
        crd = managed_crds(trimtab)[kind]
        schema = next(v for v in crd["versions"] if v["name"] == "v1beta1")["schema"]["openAPIV3Schema"]["properties"]
        self.fields = schema["spec"]["properties"]["forProvider"]["properties"]
        self.status_fields = schema["status"]["properties"]["atProvider"].get("properties", {})
        self.region = {"region": REGION} if "region" in self.fields else {}
        self.spec = self.entry.spec
        self.tags = {"team": "web", "stage": "test"} if "tags" in self.fields else None
        self.obj = {"apiVersion": f"{crd['group']}/v1beta1", "kind": crd["names"]["kind"], "metadata": {"name": NAME}}
        if crd["group"].endswith(".aws.crossplane.io"):
            self.kube.apply(provider_config(self.aws.url) | {"apiVersion": CLASSIC})

    def create(self):
        self.apply()
        self.converge()
        assert self.executed(self.entry.create) == bool(self.entry.create)
        self.check_status(self.kube.get(self.obj))

    def stay_silent(self):
        quiet.wait_quiet(self.trimtab)
        planned = self.trimtab.rehearse("plan", "--kinds", self.kind)
        assert (planned.returncode, planned.stdout) == (0, "No changes: 1 unchanged.\n"), planned.stderr
        quiet.assert_quiet(self.trimtab, polls=2)

    def change(self):
        for change in self.entry.changes:
            assert differences(change, self.read()), f"{change} changes nothing"
            self.patch(change)
            self.converge()
        if self.tags:
            change = {"team": "data", "stage": None, "empty": ""}
            self.tags = {"team": "data", "empty": ""}
            self.kube.patch(self.obj, edit(tags=change if self.fields["tags"]["type"] == "object" else self.tag_list()))
            self.converge()
        assert self.executed(self.entry.delete) == 0

    def repair_drift(self):
        for drift in self.entry.drifts:
            self.aws.forget_calls()
            drift(self.name())
            self.aws.wait_calls("*", write=True, executed=True)
            self.converge()

    def come_back_from_a_backup(self):
        name, saved = self.name(), backup.manifest(self.kube.get(self.obj))
        self.orphan()
        backup.restore(self.kube, [saved])
        assert external_name(self.converge()) == name
        quiet.wait_quiet(self.trimtab)
        assert self.aws.writes() == []

    def meet_a_namesake(self):
        """To an object of another ProviderConfig the resource is a stranger's. To the same manifest it is its own."""
        if self.obj["kind"] in NAMELESS or self.kind in NAMELESS or self.kind.startswith(SETTINGS):
            return
        name, classic = self.name(), self.kind.endswith(".aws.crossplane.io")
        self.orphan()
        self.kube.apply(provider_config(self.aws.url, "other") | ({"apiVersion": CLASSIC} if classic else {}))
        self.apply(providerConfigRef={"name": "other"})
        refused = self.kube.wait_condition(self.obj, "Synced", "False", message=f"{EXTERNAL_NAME} to {name}")
        assert (external_name(refused), self.kube.condition(refused, "Ready")["status"]) == (None, "False")
        self.delete_object()
        self.apply(None if self.tags and not classic else name)
        assert external_name(self.converge()) == name
        assert self.aws.writes() == []

    def orphan(self):
        self.kube.patch(self.obj, {"spec": {"deletionPolicy": "Orphan"}})
        self.delete_object()

    def orphan_and_import(self):
        name = self.name()
        self.orphan()
        if self.entry.listed and not self.kind.endswith(".aws.crossplane.io"):
            found = self.trimtab.rehearse("import", "--region", REGION, "--kind", self.kind)
            assert found.returncode == 0, found.stderr
            listed = [external_name(obj) for obj in yaml.safe_load_all(found.stdout)]
            assert {name, self.entry.import_name(name)} & set(listed), listed

        identity = self.region | {field: self.spec[field] for field in self.entry.import_fields}
        self.apply(self.entry.import_name(name), forProvider=identity, managementPolicies=["Observe"])
        self.check_status(self.kube.wait_ready(self.obj))
        self.delete_object()

        self.apply(name)
        assert external_name(self.converge()) == name
        quiet.wait_quiet(self.trimtab)
        assert self.aws.writes() == []

    def recreate(self):
        self.entry.remove(self.name())
        self.aws.wait_calls(self.entry.create, executed=True)
        self.converge()
        assert self.executed(self.entry.create) == 1

    def replace(self):
        if not self.entry.replaced:
            return
        old, back = self.name(), {field: self.spec[field] for field in self.entry.immutable}
        for change in (self.entry.immutable, back):
            self.patch(change)
            assert external_name(self.converge()) != old
            assert self.entry.read(old) is None
            old = self.name()
        assert (self.executed(self.entry.create), self.executed(self.entry.delete)) == (2, 2)

    def delete_with_a_change_pending(self):
        if self.entry.immutable:
            [(path, new, old)] = differences(self.entry.immutable, self.spec)
            if self.entry.replaced:
                self.kube.patch(self.obj, {"metadata": {"annotations": {"trimtab/replace": "never"}}})
            self.kube.patch(self.obj, edit(**self.entry.immutable))
            refused = self.kube.wait_condition(self.obj, "Synced", "False", message="trimtab/replace")
            for part in (path.rpartition(".")[2], old, new):
                assert str(part).lower() in self.kube.condition(refused, "Synced")["message"].lower()
            assert self.kube.condition(refused, "Ready")["status"] == "True"
            assert self.aws.writes() == []
        self.delete()
        assert self.entry.create == self.entry.delete or self.aws.calls(self.entry.create) == []

    def lose_the_create_reply(self):
        self.spec = self.entry.spec
        with self.aws.lose_reply(self.entry.create) as lost:
            self.apply()
            assert lost.wait().executed
        self.converge()
        assert self.executed(self.entry.create) == 1 + self.entry.resent

    def delete(self):
        name = self.name()
        self.delete_object()
        assert self.executed(self.entry.delete) == 1
        assert self.entry.read(name) is None
        assert self.entry.count() == self.others

    def release(self):
        name = self.name()
        self.delete_object()
        assert self.aws.writes() == []
        assert differences(self.readable(), self.entry.read(name)) == []

    def apply(self, name=None, **spec):
        wanted = {field: value for field, value in (self.region | self.spec).items() if value is not None}
        if self.tags:
            wanted["tags"] = self.tags if self.fields["tags"]["type"] == "object" else self.tag_list()
        metadata = {"name": NAME, "annotations": {EXTERNAL_NAME: name} if name else {}}
        self.kube.create(self.obj | {"metadata": metadata, "spec": {"forProvider": wanted, **spec}})

    def patch(self, change):
        self.spec = merged(self.spec, change)
        self.kube.patch(self.obj, edit(**change))

    def delete_object(self):
        self.kube.delete(self.obj)
        self.kube.wait_gone(self.obj)

    def tag_list(self):
        return [{"key": key, "value": value} for key, value in self.tags.items()]

    def name(self):
        return external_name(self.kube.get(self.obj))

    def read(self):
        return (name := self.name()) and self.entry.read(name)

    def readable(self):
        return {field: value for field, value in self.spec.items() if field not in self.entry.unread}

    def executed(self, action):
        return len(self.aws.writes(action, executed=True))

    def converge(self):
        """Waits until boto3 finds one resource, as wanted, and the object is Ready. Returns the object."""

        def faults():
            if not (found := self.read()):
                return ["the external name names nothing"]
            wrong = differences(self.readable(), found)
            tags = {key: value for key, value in found.get("tags", {}).items() if not key.startswith(OWN_TAGS)}
            if self.tags and tags != self.tags:
                wrong.append(("tags", self.tags, tags))
            return wrong or ([] if self.entry.count() == self.others + 1 else ["there is more than one resource"])

        wait_for(lambda: not faults(), what=lambda: f"AWS to match: {faults()}\n{describe(self.kube.get(self.obj))}")
        return self.kube.wait_ready(self.obj, timeout=30)

    def check_status(self, obj):
        shown = {field: value for field, value in self.readable().items() if field in self.status_fields}
        wrong = differences(shown, obj["status"]["atProvider"])
        assert [(path, ours, theirs) for path, ours, theirs in wrong if meaning(ours) != meaning(theirs)] == []


def test_every_managed_kind_has_an_entry(new_trimtab):
    assert sorted(MODULES) == sorted(managed_crds(new_trimtab(kinds=None)))


@pytest.mark.parametrize("kind", [kind for kind, module in MODULES.items() if not hasattr(module, "TESTED_BY")])
def test_life(kind, aws, unstarted_trimtab):
    life = Life(kind, unstarted_trimtab.start(poll="500ms", kinds=kind))
    ending = (life.recreate, life.replace, life.delete_with_a_change_pending, life.lose_the_create_reply, life.delete)
    for step in (
        life.create,
        life.stay_silent,
        life.change,
        life.repair_drift,
        life.come_back_from_a_backup,
        life.meet_a_namesake,
        life.orphan_and_import,
        *(ending if life.entry.create else [life.release]),
    ):
        aws.forget_calls()
        step()
    assert policy.forbidden(aws.actions, kind) == []


@pytest.mark.kinds(SUBSCRIPTION)
def test_a_read_outlasts_a_replacement_and_hides_no_other_error(aws, trimtab):
    life, sns = Life(SUBSCRIPTION, trimtab), aws.client("sns")
    life.create()

    def read_across(interruption):
        """It comes between the listing, which still has the subscription, and the read of its attributes."""
        event = "before-call.sns.GetSubscriptionAttributes"

        def interrupt(**_):
            sns.meta.events.unregister(event, interrupt)
            interruption()

        sns.meta.events.register(event, interrupt)
        return life.read()

    def replace():
        life.patch(life.entry.immutable)
        aws.wait_calls("Unsubscribe", executed=True)

    assert read_across(replace) is None
    name = external_name(life.converge())
    trimtab.stop()
    with pytest.raises(ClientError, match="NotFound"):
        read_across(lambda: life.entry.remove(name))
