"""A namespaced composite of Crossplane 2 for a network of any size, and the watch events that it costs."""

import contextlib
import itertools
import json
from http.client import HTTPSConnection
from ssl import create_default_context
from urllib.parse import urlsplit

from rig.cluster import Cluster
from rig.crossplane import FUNCTION

API_VERSION = "ec2.aws.m.upbound.io/v1beta1"
KINDS = "VPC,InternetGateway,RouteTable,Route,SecurityGroup,Subnet,RouteTableAssociation,SecurityGroupIngressRule"
GROUP = "example.org"
SIBLING = {"matchControllerRef": True}


def _part(name: str, kind: str, **fields: object) -> dict:
    spec = {"forProvider": {"region": "us-east-1", **fields}}
    base = {"apiVersion": API_VERSION, "kind": kind, "metadata": {"labels": {"part": name}}, "spec": spec}
    return {"name": name, "base": base}


def _parts():
    yield _part("vpc", "VPC", cidrBlock="10.0.0.0/16", enableDnsHostnames=True)
    yield _part("gateway", "InternetGateway", vpcIdSelector=SIBLING)
    yield _part("table", "RouteTable", vpcIdSelector=SIBLING)
    yield _part(
        "route", "Route", destinationCidrBlock="0.0.0.0/0", routeTableIdSelector=SIBLING, gatewayIdSelector=SIBLING
    )
    yield _part("group", "SecurityGroup", vpcIdSelector=SIBLING)
    for n in itertools.count():
        subnet, zone = f"subnet-{n}", f"us-east-1{'abc'[n % 3]}"
        yield _part(subnet, "Subnet", cidrBlock=f"10.0.{n}.0/24", availabilityZone=zone, vpcIdSelector=SIBLING)
        chosen = SIBLING | {"matchLabels": {"part": subnet}}
        yield _part(f"link-{n}", "RouteTableAssociation", routeTableIdSelector=SIBLING, subnetIdSelector=chosen)
        ports = {"ipProtocol": "tcp", "fromPort": 443, "toPort": 443, "cidrIpv4": f"10.0.{n}.0/24"}
        yield _part(f"rule-{n}", "SecurityGroupIngressRule", securityGroupIdSelector=SIBLING, **ports)


def definitions(size: int) -> list[dict]:
    """The kind Network, and a Composition of that many resources for it."""
    schema = {"openAPIV3Schema": {"type": "object", "properties": {"spec": {"type": "object"}}}}
    definition = {
        "scope": "Namespaced",
        "group": GROUP,
        "names": {"kind": "Network", "plural": "networks"},
        "versions": [{"name": "v1", "served": True, "referenceable": True, "schema": schema}],
    }
    resources = list(itertools.islice(_parts(), size))
    step = {"apiVersion": "pt.fn.crossplane.io/v1beta1", "kind": "Resources", "resources": resources}
    composition = {
        "compositeTypeRef": {"apiVersion": f"{GROUP}/v1", "kind": "Network"},
        "mode": "Pipeline",
        "pipeline": [{"step": "resources", "functionRef": {"name": FUNCTION}, "input": step}],
    }
    return [
        {
            "apiVersion": "apiextensions.crossplane.io/v2",
            "kind": "CompositeResourceDefinition",
            "metadata": {"name": f"networks.{GROUP}"},
            "spec": definition,
        },
        {
            "apiVersion": "apiextensions.crossplane.io/v1",
            "kind": "Composition",
            "metadata": {"name": f"of-{size}"},
            "spec": composition,
        },
    ]


def network(name: str, size: int) -> dict:
    spec = {"crossplane": {"compositionRef": {"name": f"of-{size}"}}}
    metadata = {"name": name, "namespace": "default"}
    return {"apiVersion": f"{GROUP}/v1", "kind": "Network", "metadata": metadata, "spec": spec}


def parts_of(composite: dict) -> list[dict]:
    """Enough of each composed resource to get it, for either place where a composite lists them."""
    spec, namespace = composite.get("spec", {}), composite["metadata"].get("namespace")
    refs = spec.get("crossplane", spec).get("resourceRefs", [])
    return [ref | {"metadata": {"name": ref["name"], "namespace": namespace}} for ref in refs]


def history(cluster: Cluster, objects: list[dict], since: str) -> list[list[dict]]:
    """Every state that each object has had after that resourceVersion: one for each watch event."""
    tls, states = create_default_context(cafile=cluster.ca.certificate), []
    for obj in objects:
        latest = cluster.kube.get(obj)["metadata"]
        path = cluster.kube.resource(obj).path(latest.get("namespace"))
        path += f"?watch=1&resourceVersion={since}&fieldSelector=metadata.name={latest['name']}"
        with contextlib.closing(HTTPSConnection(urlsplit(cluster.url).netloc, context=tls, timeout=30)) as server:
            server.request("GET", path, headers={"Authorization": f"Bearer {cluster.tokens['admin']}"})
            states.append([])
            for line in server.getresponse():
                states[-1].append(json.loads(line)["object"])
                if states[-1][-1]["metadata"]["resourceVersion"] == latest["resourceVersion"]:
                    break
    return states
