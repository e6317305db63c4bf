"""`crossplane render | trimtab plan -f -`. tests/unit/test_composites.c has the cases of matching."""

import json
import subprocess

import pytest
import yaml

from e2e.composites import RESOURCE_NAME, SIBLING, composed, render, serve_kinds
from e2e.shorthand import dressed, rule, vpc, within
from rig import wait_for
from rig.managed import annotations, ec2_object, external_name
from rig.product import SANITIZER_REPORT
from rig.provider_config import credentials_secret, provider_config

GROUP = "composites.test"


@pytest.fixture
def plan(cluster, aws, unstarted_trimtab):
    def run(documents, *flags, user="trimtab"):
        cluster.audit.forget()
        aws.forget_calls()
        argv = [unstarted_trimtab.bin / "trimtab", "plan", "--kubeconfig", cluster.kubeconfig(user), "-f", "-", *flags]
        text = yaml.safe_dump_all(documents, explicit_start=True)
        done = subprocess.run(
            argv, input=text, env=unstarted_trimtab.env, capture_output=True, text=True, timeout=60, check=False
        )
        assert not SANITIZER_REPORT.search(done.stderr), done.stderr
        assert (aws.writes(), cluster.audit.writes(leases=True)) == ([], [])
        assert done.stdout, done.stderr
        return done

    return run


def composite(kind, name, **metadata):
    return {"apiVersion": f"{GROUP}/v1", "kind": kind, "metadata": {"name": name, **metadata}}


def actions(done):
    return {report["name"]: report["action"] for report in json.loads(done.stdout)["objects"]}


def subnet(number, **fields):
    return ec2_object("Subnet", "", cidrBlock=f"10.0.{number}.0/24", vpcIdSelector=SIBLING, **fields)


def test_the_daemon_does_what_was_planned_for_a_changed_composite(plan, kube, aws, trimtab, wait_quiet):
    shop, other = composite("XNetwork", "shop", uid="aaaaa"), composite("XOffice", "shop", uid="bbbbb")
    before = {
        "vpc": vpc(),
        "a": subnet(1),
        "kept": dressed(subnet(2), deletionPolicy="Orphan"),
        "group": ec2_object("SecurityGroup", "", description="Web", vpcIdSelector=SIBLING),
        "rule": rule(securityGroupIdSelector=SIBLING),
        "table": ec2_object("RouteTable", "", vpcIdSelector=SIBLING),
        "link": ec2_object(
            "RouteTableAssociation", "", routeTableIdSelector=SIBLING, subnetIdRef={"name": "shop-a-aaaaa"}
        ),
    }
    live = kube.wait_ready(kube.apply(composed(shop, before) + composed(other, {"vpc": vpc(), "extra": subnet(9)})))
    wait_quiet()
    trimtab.stop()
    same = plan(render(composite("XNetwork", "shop"), before))
    assert (same.returncode, same.stdout, same.stderr) == (0, "No changes: 7 unchanged.\n", "")
    alone = plan(render(composite("XNetwork", "shop"), {}), "-o", "json")
    assert (alone.returncode, actions(alone)) == (1, {"shop": "unevaluated"})

    after = {
        "vpc": before["vpc"],
        "a": subnet(1, mapPublicIpOnLaunch=True),
        "b": subnet(3),
        "group": before["group"],
        "rule": ec2_object("SecurityGroupIngressRule", "", **before["rule"]["spec"]["forProvider"]),
    }
    del after["rule"]["spec"]["forProvider"]["cidrIpv4"]
    after["rule"]["spec"]["forProvider"]["cidrIpv6"] = "2001:db8::/32"
    asides = [{"apiVersion": "render.crossplane.io/v1beta1", "kind": "Context", "fields": {"wrapped": vpc()}}]
    documents = render(composite("XNetwork", "shop"), after) + asides
    done = plan(documents, "-o", "json")
    found = {report["composed"]["as"]: report for report in json.loads(done.stdout)["objects"]}
    assert {name: report["action"] for name, report in found.items()} == {
        **{"vpc": "none", "group": "none", "a": "update", "b": "create", "rule": "replace"},
        **{"table": "delete", "link": "delete", "kept": "release"},
    }
    assert done.returncode == 2
    assert {"field": "vpcId", "to": external_name(live[0])} in found["b"]["changes"]
    text = plan(documents, "-o", "markdown").stdout
    assert '+ create Subnet/shop-(new:b), "b" of XNetwork/shop\n' in text
    assert f'- delete RouteTable/shop-table-aaaaa ({external_name(live[5])}), no longer rendered as "table"' in text
    assert "--observed-resources" in text

    earlier = len(trimtab.history())
    dropped = [obj for obj in live[:7] if annotations(obj)[RESOURCE_NAME] not in after]
    kube.delete(dropped)
    kube.apply(composed(shop, after))
    trimtab.start()
    kube.wait_gone(dropped)
    foreseen = {f"shop-{name}-aaaaa": report["call"] for name, report in found.items() if "call" in report}
    assert len(foreseen) == 5

    def first_calls():
        return {entry["name"]: entry["action"] for entry in reversed(trimtab.history()[earlier:])}

    wait_for(lambda: set(first_calls()) >= set(foreseen))
    wait_quiet()
    assert first_calls() == foreseen


def test_a_new_composite_is_all_creates_and_aws_is_asked_about_no_made_up_name(plan, aws):
    def managed(service, kind, **fields):
        return {"apiVersion": f"{service}.aws.upbound.io/v1beta1", "kind": kind, "spec": {"forProvider": fields}}

    place = {"namespace": "default", "name": "code"}
    settings = {"bucketSelector": SIBLING, "versioningConfiguration": [{"status": "Enabled"}]}
    resources = {
        "vpc": vpc(),
        "a": subnet(1),
        "data": managed("s3", "Bucket", region="us-east-1"),
        "versions": managed("s3", "BucketVersioning", region="us-east-1", **settings),
        "edge": managed("cloudfront", "Function", runtime="cloudfront-js-2.0", codeSecretRef=place | {"key": "js"}),
        "~code": {"apiVersion": "v1", "kind": "Secret", "stringData": {"js": "function handler() {}"}},
    }
    documents = [d for name in ("one", "two") for d in render(composite("XNetwork", name), resources)]
    documents[-1]["metadata"] |= place
    done = plan([credentials_secret(aws.key), provider_config(aws.url), *documents], "-o", "json")
    changes = {report["name"]: report.get("changes") for report in json.loads(done.stdout)["objects"]}
    assert (done.returncode, list(actions(done).values())) == (2, ["create"] * 10), done.stdout
    for name in ("one", "two"):
        assert {"field": "vpcId", "to": f"(known after VPC/{name}-(new:vpc) is created)"} in changes[f"{name}-(new:a)"]
        unknown = f"(known after Bucket/{name}-(new:data) is created)"
        assert {"field": "bucket", "to": unknown} in changes[f"{name}-(new:versions)"]
    assert {call.action for call in aws.calls()} == {"GetCallerIdentity"}


def test_a_nested_composite_that_is_dropped_takes_its_resources_along(plan, kube, unstarted_trimtab):
    serve_kinds(kube, GROUP, "Namespaced", App=["composite"], Part=["composite"])
    unstarted_trimtab.flags["kinds"] = "VPC.ec2.aws.m.upbound.io"
    unstarted_trimtab.install_crds()
    unstarted_trimtab.configure()
    net, inner = within("", vpc()), {}
    for namespace in ("default", "crossplane-system"):
        app = composite("App", "shop", namespace=namespace, uid=namespace)
        part = kube.apply(composed(app, {"part": composite("Part", "")}))[0]
        inner[namespace] = kube.apply(composed(part, {"inner": net}))[0]["metadata"]["name"]
    documents = render(composite("App", "shop"), {"vpc": net})

    found = actions(plan(documents, "-o", "json", user="admin"))
    assert found == {
        "crossplane-system/shop-(new:vpc)": "create",
        f"crossplane-system/{inner['crossplane-system']}": "release",
    }
    denied = plan(documents)
    assert denied.returncode == 1
    assert f"nested in it that it no longer renders: cannot list Part.{GROUP}" in denied.stdout
