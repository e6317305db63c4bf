"""Every served version of a kind, through the API server and the conversion webhook."""

import contextlib
import itertools
import json
import random
import shutil
import ssl
from http.client import HTTPSConnection

import pytest

from e2e.shorthand import at_provider, make_vpc, managed, ready
from rig import ApiError, converter, pki, wait_for
from rig.front.control import REGION
from rig.managed import ec2_object, edit, external_name
from rig.process import Port
from rig.product import definitions

pytestmark = pytest.mark.kinds("LBTargetGroup.elbv2.aws.upbound.io")
OLD, NEW = "v1beta1", "v1beta2"
# Their oldest status derives some fields from others, so an invented one cannot come back as it was.
RESPELT = (
    "Attachment.autoscaling.aws.upbound.io",
    "AutoscalingGroup.autoscaling.aws.upbound.io",
    "ReplicationGroup.elasticache.aws.upbound.io",
    "Instance.rds.aws.upbound.io",
)


def at(version, obj):
    return obj | {"apiVersion": f"{obj['apiVersion'].partition('/')[0]}/{version}"}


def target_group(aws, **fields):
    usual = {"region": REGION, "name": "web", "port": 80, "protocol": "HTTP", "vpcId": make_vpc(aws)}
    return managed("LBTargetGroup.elbv2.aws.upbound.io", "web", **usual | fields)


def invent(schema, source, one_item):
    """A random value that the schema allows. `one_item` is the newer version's schema at the same place."""
    if one_item is None or (schema["type"] == "array" and one_item["type"] not in ("array", "object")):
        one_item = schema  # only the older version has this field
    if schema["type"] == "array":
        most, inner = (1, one_item) if one_item["type"] == "object" else (3, one_item["items"])
        return [invent(schema["items"], source, inner) for _ in range(source.randint(0, most))]
    if schema["type"] == "object":
        known = schema.get("properties", {})
        newer = one_item.get("properties", {})
        value = {n: invent(s, source, newer.get(n)) for n, s in known.items() if source.random() < 0.6}
        return value | ({"fromALaterRelease": [{"kept": 1}]} if source.random() < 0.2 else {})
    choices = {"string": ["", "a.b", 'é\n"\0'], "boolean": [True, False], "number": [0, -1, 0.1, 2**53]}
    return source.choice(choices.get(schema["type"], [0, 7]))


def fits(value, schema):
    if isinstance(value, list):
        return schema["type"] == "array" and all(fits(item, schema["items"]) for item in value)
    if isinstance(value, dict):
        known = schema.get("properties", {})
        return schema["type"] == "object" and all(fits(value[name], known[name]) for name in value if name in known)
    return schema["type"] not in ("array", "object")


class Webhook:
    def __init__(self, trimtab, folder, port):
        self.folder, self.port, self.authority = folder, port, pki.Authority(folder)
        self.authority.server("tls")
        self.trimtab = trimtab.start(certs_dir=folder, webhook_port=port.number)

    def connect(self):
        tls = ssl.create_default_context(cafile=self.authority.certificate)
        return HTTPSConnection(self.port.address, context=tls, timeout=30)

    def post(self, body):
        with contextlib.closing(self.connect()) as connection:
            connection.request("POST", "/convert", body, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            return reply.status, reply.read()

    def review(self, objects, version):
        request = {"uid": "1", "desiredAPIVersion": at(version, objects[0])["apiVersion"], "objects": objects}
        return json.loads(self.post(json.dumps({"request": request}))[1])["response"]

    def convert(self, objects, version):
        response = self.review(objects, version)
        assert "convertedObjects" in response, (objects[0]["kind"], response["result"])
        return response["convertedObjects"]


@pytest.fixture
def webhook(unstarted_trimtab, tmp_path):
    with contextlib.closing(Port()) as port:
        yield Webhook(unstarted_trimtab, tmp_path, port)


def test_round_trips_lose_nothing(webhook):
    every = definitions(webhook.trimtab.bin, "all")
    crds = [crd["spec"] for crd in every if "webhook" in crd["spec"].get("conversion", {})]
    assert len(crds) >= 6
    for spec in crds:
        schemas = {version["name"]: version["schema"]["openAPIV3Schema"] for version in spec["versions"]}
        *older, newest = sorted(schemas)
        for home, away in [pair for old in older for pair in [(old, newest), (newest, old)]]:
            source = random.Random(f"{spec['names']['kind']} {home}")
            head = {"apiVersion": f"{spec['group']}/{home}", "kind": spec["names"]["kind"], "metadata": {"name": "a"}}
            objects = [invent(schemas[home], source, schemas[newest]) | head for _ in range(150)]
            if home == OLD and f"{spec['names']['kind']}.{spec['group']}" in RESPELT:
                objects = [obj | {"status": {}} for obj in objects]
            converted = webhook.convert(objects, away)
            assert all(fits(obj, schemas[away]) for obj in converted)
            assert [at(home, obj) for obj in converted] != objects
            assert webhook.convert(converted, home) == objects


def test_what_cannot_be_converted_is_refused_with_the_reason(webhook, aws):
    twice = target_group(aws, stickiness=[{"type": "lb_cookie"}, {"type": "app_cookie"}])
    assert "spec.forProvider.stickiness takes one item" in webhook.review([twice], NEW)["result"]["message"]
    assert "cannot convert" in webhook.review([twice], "v9")["result"]["message"]
    assert webhook.post("{")[0] == 400


def test_a_request_over_a_limit_is_refused_by_name(webhook):
    mib = 1024 * 1024
    assert webhook.post(b" " * (32 * mib + 1)) == (
        413,
        b"the request is over the limit of 32 MiB: send fewer objects at a time",
    )
    with contextlib.closing(webhook.connect()) as slow:
        slow.request("POST", "/convert", b" " * (31 * mib), {"Content-Length": str(32 * mib)})
        status, text = webhook.post(b" " * (31 * mib))
        assert (status, text) == (429, b"the requests under way are at the limit of 48 MiB: try again")
        assert webhook.post("{")[0] == 400
    wait_for(lambda: webhook.post(b" " * (31 * mib))[0] == 400)


def test_a_rotated_certificate_is_served_without_a_restart(webhook, tmp_path):
    (tmp_path / "next").mkdir()
    successor = pki.Authority(tmp_path / "next")
    renewed = successor.server("tls")
    shutil.copy(renewed.key, tmp_path)
    wait_for(lambda: webhook.trimtab.logs("cannot reload the webhook's certificate, so the last one serves"))
    assert webhook.post("{")[0] == 400
    shutil.copy(renewed.certificate, tmp_path)
    wait_for(lambda: webhook.trimtab.logs("reloaded the webhook's certificate"))
    with pytest.raises(ssl.SSLCertVerificationError):
        webhook.post("{")
    webhook.authority = successor
    assert webhook.post("{")[0] == 400


@pytest.fixture
def self_converting(cluster, unstarted_trimtab):
    """It takes the CRDs over from a package manager, whose conversion goes to a Service."""
    converter.install(cluster, unstarted_trimtab.bin, cluster.kube.unserved(unstarted_trimtab.crds()))
    crd = unstarted_trimtab.crds()[-1]
    packaged = {"url": None, **crd["spec"]["conversion"]["webhook"]["clientConfig"]}
    cluster.kube.patch(crd, {"spec": {"conversion": {"webhook": {"clientConfig": packaged}}}}, manager="crossplane")
    yield unstarted_trimtab.start(install_crds=True, take_crds=True)
    converter.install(cluster, unstarted_trimtab.bin, unstarted_trimtab.crds())


def test_one_object_is_read_and_patched_at_both_versions(kube, aws, self_converting, wait_quiet, assert_quiet):
    old = target_group(aws, healthCheck=[{"path": "/up"}], targetFailover=[])
    new = at(NEW, old)
    kube.wait_ready(kube.apply(old))
    assert kube.list(new)[0]["spec"]["forProvider"]["healthCheck"]["path"] == "/up"

    kube.patch(new, edit(stickiness={"type": "lb_cookie", "enabled": True}))
    kube.patch(old, edit(healthCheck=[{"path": "/ready"}]))
    wait_for(lambda: at_provider(kube.get(new))["healthCheck"]["path"] == "/ready")
    wait_for(lambda: at_provider(kube.get(old))["stickiness"][0]["enabled"])
    assert kube.list(old)[0]["spec"]["forProvider"]["targetFailover"] == []
    with pytest.raises(ApiError, match="takes one item"):
        kube.patch(old, edit(healthCheck=[{}, {}]))
    wait_quiet()
    assert_quiet()


@pytest.mark.kinds(
    *(f"{kind}.ec2.aws.upbound.io" for kind in ("LaunchTemplate", "SecurityGroup")),
    "InstanceProfile.iam.aws.upbound.io",
)
def test_references_follow_after_a_failed_conversion_erased_managed_fields(cluster, kube, trimtab, wait_quiet):
    def template(letter):
        """It has a reference at the top, one in a block and one in a list's item."""
        return ec2_object(
            "LaunchTemplate",
            "web",
            vpcSecurityGroupIdRefs=[{"name": letter}],
            iamInstanceProfile=[{"nameRef": {"name": letter}}],
            networkInterfaces=[{"securityGroupRefs": [{"name": letter}]}],
        )

    def resolved():
        spec = kube.get(at(NEW, made))["spec"]["forProvider"]
        return (
            spec["vpcSecurityGroupIds"],
            spec["iamInstanceProfile"]["name"],
            spec["networkInterfaces"][0]["securityGroups"],
        )

    ids = {letter: external_name(ready(kube, ec2_object("SecurityGroup", letter))) for letter in "ab"}
    kube.wait_ready(kube.apply([managed("InstanceProfile.iam.aws.upbound.io", letter) for letter in "ab"]))
    made = ready(kube, template("a"))
    wait_quiet()
    assert resolved() == ([ids["a"]], "a", [ids["a"]])

    crd = next(crd for crd in trimtab.crds() if crd["spec"]["names"]["kind"] == "LaunchTemplate")
    labels = ({"metadata": {"labels": {"try": str(number)}}} for number in itertools.count())
    with contextlib.closing(Port()) as closed:
        away = {"clientConfig": {"url": f"https://{closed.address}/convert"}}
        kube.patch(crd, {"spec": {"conversion": {"webhook": away}}})
        try:
            wait_for(lambda: "managedFields" not in kube.patch(at(NEW, made), next(labels))["metadata"])
        finally:
            converter.install(cluster, trimtab.bin, [crd])

    moves = {
        "vpcSecurityGroupIdRefs/0": "b",
        "iamInstanceProfile/nameRef": "b",
        "networkInterfaces/0/securityGroupRefs/0": "b",
    }
    kube.patch(
        at(NEW, made),
        [{"op": "replace", "path": f"/spec/forProvider/{path}/name", "value": name} for path, name in moves.items()],
    )
    wait_for(lambda: resolved() == ([ids["b"]], "b", [ids["b"]]), what=resolved)
