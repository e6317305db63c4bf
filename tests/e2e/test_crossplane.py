"""trimtab under a real Crossplane, 1.20 and 2. tests/rig/crossplane.py says how the builds are found."""

import contextlib
import json
import subprocess

import pytest
import yaml

import rig
from e2e.composites import RESOURCE_NAME
from e2e.shorthand import configure_classic, vpc, within
from rig import composed, load_manifests, wait_for
from rig.cleanup import CRD
from rig.crossplane import BUILDS, FUNCTION, Crossplane, each_build, needs_function, running_function
from rig.inventory import inventory
from rig.managed import EXAMPLES, annotations, ec2_object
from rig.process import ROOT, clean_environment

CLI = next((path for build in BUILDS if (path := build.source / "crank").exists()), None)
STACK_KINDS = (
    "VPC,Subnet,InternetGateway,DefaultRouteTable,SecurityGroup,SecurityGroupIngressRule,Instance.ec2,LB.elbv2"
)
pytestmark = pytest.mark.kinds(STACK_KINDS, "LBTargetGroup")


@pytest.fixture
def cluster(tmp_path):
    """One of its own, since Crossplane's objects outlast the usual cleaning."""
    with rig.Cluster(tmp_path / "c") as cluster:
        yield cluster


@pytest.fixture
def crossplane(cluster, build, trimtab):
    """Its only rights to trimtab's kinds are the chart's. Its breaker is set as docs/crossplane.md advises."""
    with Crossplane(cluster, build, *(["--circuit-breaker-burst=5000"] if build.major == 2 else [])) as crossplane:
        crossplane.serve_function()
        yield crossplane


def planned(trimtab, composite, composition, folder):
    """`crossplane render | trimtab plan -f -`: the actions, by the resources' names in the Composition."""
    with running_function(folder, "--insecure") as target:
        notes = {"render.crossplane.io/runtime": "Development"}
        notes["render.crossplane.io/runtime-development-target"] = target
        function = {"apiVersion": "pkg.crossplane.io/v1", "kind": "Function", "spec": {"package": "unused"}}
        files = {"xr": composite, "composition": composition}
        files["functions"] = function | {"metadata": {"name": FUNCTION, "annotations": notes}}
        for name, document in files.items():
            (folder / name).write_text(yaml.safe_dump(document))
        argv = [CLI, "render", *files]
        rendered = subprocess.run(argv, cwd=folder, env=clean_environment(), stdout=subprocess.PIPE, check=True).stdout
    argv = [trimtab.bin / "trimtab", "plan", "--kubeconfig", trimtab.flags["kubeconfig"], "-f", "-", "-o", "json"]
    done = subprocess.run(argv, env=trimtab.env, input=rendered, capture_output=True, timeout=120, check=False)
    assert done.returncode in (0, 2), done.stderr + done.stdout
    reports = [report for report in json.loads(done.stdout)["objects"] if report["action"] != "none"]
    return {report["composed"]["as"]: (report["action"], report["call"]) for report in reports}


def changed(composition):
    """A new subnet, a rule less, a rule with another port, and a setting of the VPC."""
    composition = json.loads(json.dumps(composition))
    step = composition["spec"]["pipeline"][0]["input"]
    bases = {resource["name"]: resource["base"] for resource in step["resources"]}
    bases["subnet-d"] = json.loads(json.dumps(bases["subnet-a"]).replace("10.64.0.0", "10.64.3.0"))
    del bases["securitygroupingressrule-tunnel"]
    bases["securitygroupingressrule-https"]["spec"]["forProvider"] |= {"fromPort": 8443, "toPort": 8443}
    bases["vpc"]["spec"]["forProvider"]["enableDnsHostnames"] = True
    step["resources"] = [{"name": name, "base": base} for name, base in bases.items()]
    return composition


@needs_function
@each_build()
def test_the_stack_is_ready_changed_as_planned_and_deleted_whole(
    crossplane, cluster, kube, aws, trimtab, wait_quiet, assert_quiet, tmp_path
):
    _, composition, composite = manifests = load_manifests(EXAMPLES / "composition-stack.yaml")
    crossplane.apply(manifests)
    cluster.start_garbage_collector()

    def parts():
        return [kube.get(part) for part in composed.parts_of(kube.get(composite))]

    kube.wait_ready(composite, timeout=180)
    assert {"Instance", "LB", "DefaultRouteTable"} <= {part["kind"] for part in parts()}
    wait_quiet(3)
    assert_quiet(4)
    if CLI:
        assert planned(trimtab, composite, composition, tmp_path) == {}
        plan = planned(trimtab, composite, changed(composition), tmp_path)
        assert {name: action for name, (action, _) in plan.items()} == {
            "vpc": "update",
            "subnet-d": "create",
            "securitygroupingressrule-https": "update",
            "securitygroupingressrule-tunnel": "delete",
        }
        aws.forget_calls()
        kube.apply(changed(composition))
        wait_for(lambda: len(aws.writes()) >= len(plan), 90)
        wait_quiet(3)
        assert sorted(call.action for call in aws.writes()) == sorted(call for _, call in plan.values())
        assert "subnet-d" in {annotations(part)[RESOURCE_NAME] for part in kube.wait_ready(parts())}
        assert planned(trimtab, composite, changed(composition), tmp_path) == {}
    made = parts()
    kube.delete(composite)
    kube.wait_gone([composite, made], timeout=180)
    assert inventory(aws) == {}
    assert aws.client("elbv2").describe_load_balancers()["LoadBalancers"] == []


@needs_function
@each_build()
@pytest.mark.kinds("ec2.aws.crossplane.io", "VPC")
def test_a_patch_of_all_annotations_creates_one_group(crossplane, cluster, kube, aws, wait_quiet, assert_quiet):
    configure_classic(kube, aws)
    claim = kube.wait_ready(crossplane.apply(EXAMPLES / "composition-annotations.yaml")[-1], timeout=180)
    cluster.start_garbage_collector()
    wait_quiet(3)
    assert_quiet(4)
    assert len(aws.calls("CreateSecurityGroup")) == len(inventory(aws)["SecurityGroup"]) == 1
    kube.delete(claim)
    wait_for(lambda: not kube.list("SecurityGroup.ec2.aws.crossplane.io"), timeout=180)
    assert inventory(aws) == {}


@needs_function
@each_build(2)
def test_a_namespaced_composite_turns_ready_within_the_breakers_default(build, cluster, kube, new_trimtab):
    new_trimtab(kinds=composed.KINDS, poll=None, settle=None).start()
    with Crossplane(cluster, build) as crossplane:
        crossplane.serve_function()
        network = crossplane.apply([*composed.definitions(8), composed.network("shop", 8)])[-1]
        ready = kube.wait_ready(network, timeout=180)
    assert kube.condition(ready, "Responsive")["reason"] == "WatchCircuitClosed"
    histories = composed.history(cluster, composed.parts_of(ready), network["metadata"]["resourceVersion"])
    events = [len(states) for states in histories]
    assert events == [4] * 8, "Crossplane's create, and then the intent, the result and the status"


@each_build(2)
def test_an_activation_policy_decides_which_of_the_packages_kinds_are_served(build, cluster, kube, new_trimtab):
    group = new_trimtab(kinds="VPC,Subnet", install_crds=None)
    vpcs, subnets = "vpcs.ec2.aws.m.upbound.io", "subnets.ec2.aws.m.upbound.io"

    def served():
        return {crd["metadata"]["name"] for crd in kube.list(CRD) if crd["spec"]["group"].startswith("ec2.")}

    def watched():
        watches = [r for r in cluster.audit.requests(account) if (r.verb, r.status) == ("watch", 200)]
        return {f"{r.resource}.{r.uri.split('/')[2]}" for r in watches if r.uri.startswith("/apis/ec2.")}

    with Crossplane(cluster, build, activations=(vpcs,)) as crossplane, contextlib.ExitStack() as stack:
        package = [*load_manifests(ROOT / "deploy/xpkg/crossplane.yaml"), *group.crds()]
        crossplane.install("trimtab", crossplane.registry.add("trimtab/provider:v1.0.0", package))
        account = crossplane.wait_runtime("trimtab")["spec"]["template"]["spec"]["serviceAccountName"]
        wait_for(lambda: kube.get("ServiceAccount", account, "crossplane-system") and served())
        stack.callback(group.stop)
        group.start(kubeconfig=cluster.kubeconfig(auth={"token": cluster.service_account_token(account)}))
        kube.wait_ready(crossplane.apply(within("default", vpc())))
        assert served() == watched() == {vpcs}

        policy = {"apiVersion": "apiextensions.crossplane.io/v1alpha1", "kind": "ManagedResourceActivationPolicy"}
        kube.apply(policy | {"metadata": {"name": "subnets"}, "spec": {"activate": [subnets]}})
        subnet = ec2_object("Subnet", "a", cidrBlock="10.0.1.0/24", vpcIdRef={"name": "net"})
        kube.wait_ready(crossplane.apply(within("default", subnet)))
        assert served() == watched() == {vpcs, subnets}
