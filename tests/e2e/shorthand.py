"""Short ways to say what the tests of the managed-resource contract need again and again."""

import json
import re

from rig import wait_for
from rig.managed import EXTERNAL_NAME, annotations, ec2_object
from rig.provider_config import provider_config

ADOPT = "trimtab/adopt"
BINDING = "trimtab/binding"
REPLACE = "trimtab/replace"
SAMPLE = re.compile(r'([a-z_]+(?:\{(?:[a-z]+="[^"\\\n]*",?)+\})?) (\d+(?:\.\d+)?)')


def annotate(values):
    """A merge patch of these annotations."""
    return {"metadata": {"annotations": values}}


def dressed(obj, *, external=None, labels=None, notes=None, **spec):
    """The object with an external name, labels, annotations and further members of its spec."""
    obj["metadata"]["annotations"] = ({EXTERNAL_NAME: external} if external else {}) | (notes or {})
    obj["metadata"]["labels"] = labels or {}
    obj["spec"] |= spec
    return obj


def within(namespace, obj, **spec):
    """The object in the namespaced groups, with further members of its spec."""
    moved = obj | {"apiVersion": obj["apiVersion"].replace("aws.upbound", "aws.m.upbound")}
    moved["metadata"] = obj["metadata"] | {"namespace": namespace}
    return moved | ({"spec": obj["spec"] | spec} if spec else {})


def vpc(name="net", **fields):
    return ec2_object("VPC", name, **{"cidrBlock": "10.0.0.0/16"} | fields)


def rule(name="rule", **fields):
    usual = {"ipProtocol": "tcp", "fromPort": 443, "toPort": 443, "cidrIpv4": "10.0.0.0/8"}
    return ec2_object("SecurityGroupIngressRule", name, **usual | fields)


def ready(kube, obj):
    """Applies one object and returns it once it is Ready."""
    kube.apply(obj)
    return kube.wait_ready([obj])[0]


def gone(kube, objects):
    """Deletes them, and waits until they have gone."""
    kube.delete(objects)
    kube.wait_gone(objects)


def reasons(kube, obj):
    return [event["reason"] for event in kube.events(obj)]


def observed_id(kube, obj):
    return kube.get(obj).get("status", {}).get("atProvider", {}).get("id")


def wait_new_id(kube, obj, old):
    wait_for(lambda: observed_id(kube, obj) not in (None, old), what=f"an id other than {old}")
    return observed_id(kube, obj)


def complaint(kube, obj, words):
    """Waits for a Synced=False whose message has these words, and returns the message."""
    kube.wait_condition(obj, "Synced", "False", message=words)
    return kube.condition(kube.get(obj), "Synced")["message"]


def binding(obj):
    return json.loads(annotations(obj)[BINDING])


def make_vpc(aws, cidr="10.0.0.0/16"):
    return aws.client("ec2").create_vpc(CidrBlock=cidr)["Vpc"]["VpcId"]


def make_group(aws, name, vpc_id=None):
    place = {"VpcId": vpc_id} if vpc_id else {}
    return aws.client("ec2").create_security_group(GroupName=name, Description=name, **place)["GroupId"]


def vpcs(aws):
    """The VPCs that AWS has besides the default one, by id."""
    return {item["VpcId"]: item for item in aws.client("ec2").describe_vpcs()["Vpcs"] if not item["IsDefault"]}


def ingress_of(aws, group):
    reply = aws.client("ec2").describe_security_group_rules(Filters=[{"Name": "group-id", "Values": [group]}])
    return [item for item in reply["SecurityGroupRules"] if not item["IsEgress"]]


def actions(aws):
    return [call.action for call in aws.writes()]


def scrape(trimtab):
    """The metrics, by series."""
    lines = trimtab.fetch("metrics", "/metrics")[1].splitlines()
    return {m[1]: float(m[2]) for m in (SAMPLE.fullmatch(line) for line in lines if not line.startswith("#"))}


def at_provider(obj):
    return obj["status"]["atProvider"]


def configure_classic(kube, aws, name="default"):
    kube.apply(provider_config(aws.url, name) | {"apiVersion": "aws.crossplane.io/v1beta1"})


def managed(kind, name, /, **for_provider):
    """An object of a kind that is written Kind.group."""
    kind, _, group = kind.partition(".")
    spec = {"forProvider": for_provider}
    return {"apiVersion": f"{group}/v1beta1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def differences(wanted, found, path=""):
    """(path, wanted, found) wherever `found` lacks what `wanted` has. A wanted None asks for nothing."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        names = [name for name in wanted if name != "index"]  # it only tells the items of a list apart
        return [d for name in names for d in differences(wanted[name], found.get(name), f"{path}.{name}")]
    if isinstance(wanted, list) and isinstance(found, list) and len(wanted) == len(found):
        if not any(isinstance(item, dict) for item in wanted):
            wanted, found = sorted(wanted), sorted(found)
        return [d for pair in zip(wanted, found, strict=True) for d in differences(*pair, path)]
    return [] if wanted in (None, found) else [(path, wanted, found)]
