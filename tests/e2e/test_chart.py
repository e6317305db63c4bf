"""What the chart renders, as Helm and the API server judge it. tests/cluster runs the pods."""

import base64
import json
import subprocess

import pytest
from cryptography import x509

from e2e.shorthand import ready, vpc
from rig import ApiError, chart, wait_for
from rig.cluster import MANIFESTS, NAMESPACE
from rig.process import clean_environment
from rig.product import STAGES, default_bin, definitions

EVERYTHING = {"standby": True, "executors": {"enabled": True}, "rbac": {"secretNamespaces": ["default"]}}
PERSISTENT = {"journal": {"persistence": {"enabled": True}}, "kinds": ["iam"], "labelSelector": 'a in (b),"c: d'}
ALLOWANCES = {
    "tenants": {"endpoints": ["https://a.test", "https://*.b.test"], "identityNamespaces": ["red", "blue"]},
    "takeCRDs": True,
    "reclaim": True,
}


def output(program, *args):
    return subprocess.run([default_bin() / program, *args], env=clean_environment(), capture_output=True, text=True)


def pods(objects):
    templates = [obj["spec"]["template"] for obj in objects if obj["kind"] in ("Deployment", "Job")]
    return {template["metadata"]["labels"]["app.kubernetes.io/component"]: template for template in templates}


def granted(objects, verb, *, to_crossplane=False):
    roles = [obj for obj in objects if obj["kind"] == "ClusterRole" and ("labels" in obj["metadata"]) == to_crossplane]
    rules = [rule for role in roles for rule in role["rules"] if verb in rule["verbs"]]
    return {f"{name}.{rule['apiGroups'][0]}" for rule in rules for name in rule["resources"] if "/" not in name}


def test_the_generated_files_are_current():
    assert (chart.CHART / "types.json").read_text() == output("trimtab", "kinds", "-o", "json").stdout, "`make docs`"
    assert MANIFESTS.read_text() == chart.helm("template", "trimtab", chart.CHART, "-n", NAMESPACE), "`make docs`"
    version = output("trimtab", "--version").stdout.split()[1]
    assert {c["image"] for c in pods(chart.render())["group"]["spec"]["containers"]} == {f"trimtab:{version}"}
    assert "0 chart(s) failed" in chart.helm("lint", "--strict", chart.CHART, values=EVERYTHING)


@pytest.mark.parametrize("values", [{}, EVERYTHING, PERSISTENT], ids=["default", "everything", "persistent"])
def test_the_api_server_accepts_it_under_the_restricted_level(cluster, kube, values):
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "strict", "labels": labels}})
    objects = chart.render(namespace="strict", **values)
    cluster.grant(objects)

    def try_out(obj):
        headers = {"Content-Type": "application/apply-patch+yaml"}
        path = kube.resource(obj).path(obj["metadata"].get("namespace"), obj["metadata"]["name"])
        return kube.request("PATCH", path, obj, headers, fieldManager="tests", dryRun="All", fieldValidation="Strict")

    for obj in objects:
        try_out(obj)
    for template in pods(objects).values():
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p", "namespace": "strict"}}
        try_out(pod | {"spec": template["spec"]})
        with pytest.raises(ApiError, match="violates PodSecurity"):
            try_out(pod | {"spec": template["spec"] | {"securityContext": {}}})


def test_conversion_is_reachable_before_a_pod_is_ready():
    objects = chart.render(**EVERYTHING)
    [service] = [obj["spec"] for obj in objects if obj["kind"] == "Service"]
    assert service["publishNotReadyAddresses"] is True
    policy = next(obj["spec"] for obj in objects if obj["kind"] == "NetworkPolicy")
    open_ports = [port["port"] for rule in policy["ingress"] if "from" not in rule for port in rule["ports"]]
    assert next(port["port"] for port in service["ports"] if port["name"] == "webhook") in open_ports


def test_each_stage_gets_only_what_it_needs():
    mount = {"name": "own", "mountPath": "/own"}
    executor = {"env": [{"name": "AWS_PROFILE", "value": "p"}], "volumeMounts": [mount], "volumes": [{"name": "own"}]}
    found = pods(chart.render(executor=executor, **EVERYTHING))
    containers = {c["name"]: c for c in found["group"]["spec"]["containers"]}
    [containers["remote"]] = found["executors"]["spec"]["containers"]
    assert list(containers) == [*STAGES, "remote"]
    assert {name: {mount["name"] for mount in c["volumeMounts"]} for name, c in containers.items()} == {
        "watcher": {"sockets", "token", "certificate"},
        "resolver": {"sockets"},
        "planner": {"sockets", "journal", "keys"},
        "executor": {"sockets", "own"},
        "remote": {"keys", "own"},
    }
    assert [name for name, c in containers.items() if "AWS_" in json.dumps(c)] == ["executor", "remote"]
    assert found["group"]["metadata"]["annotations"]["eks.amazonaws.com/skip-containers"] == "watcher,resolver,planner"
    assert all(pod["spec"]["automountServiceAccountToken"] is False for pod in found.values())
    assert "planner.key" not in json.dumps(found["executors"])
    assert "executor.key" not in json.dumps(found["group"])


def test_allowances_are_off_until_their_values_are_set():
    def arguments(**values):
        containers = [c for pod in pods(chart.render(**values)).values() for c in pod["spec"]["containers"]]
        return {(container["name"], argument) for container in containers for argument in container["args"]}

    assert arguments(**ALLOWANCES) - arguments() == {
        ("planner", "--tenant-endpoints=https://a.test,https://*.b.test"),
        ("planner", "--tenant-identity-namespaces=red,blue"),
        ("planner", "--reclaim"),
        ("watcher", "--take-crds"),
    }


def test_every_container_understands_its_arguments():
    for pod in pods(chart.render(kinds=["ec2"], labelSelector="a=b", debug=True, **EVERYTHING, **ALLOWANCES)).values():
        for container in pod["spec"]["containers"]:
            done = output(*container["command"], *container["args"], "--version")
            assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "kinds",
    [
        *("iam", "Subnet.ec2,vpcs", "ec2.aws.crossplane.io", "aws.m.upbound.io", "route", "LB.elbv2.aws.upbound.io"),
        *("default", "all", "ec2"),
    ],
)
def test_rights_follow_the_kinds_as_the_flag_does(kinds):
    objects = chart.render(kinds=kinds.split(","))
    crds = {crd["metadata"]["name"] for crd in definitions(default_bin(), kinds)}
    assert granted(objects, "patch") == crds | {"secrets.", "customresourcedefinitions.apiextensions.k8s.io"}
    assert {name for obj in objects for rule in obj.get("rules", []) for name in rule.get("resourceNames", [])} == (
        crds | {"trimtab"}
    )
    assert all(name.startswith("providerconfigusages.") for name in granted(objects, "delete"))
    composable = {name for name in crds if not name.startswith("providerconfigusages.")}
    assert granted(objects, "create", to_crossplane=True) == composable


def test_a_narrow_release_works_and_can_do_no_more(cluster, kube, new_trimtab):
    values = {"kinds": ["VPC.ec2.aws.upbound.io"], "rbac": {"secretNamespaces": [NAMESPACE]}}
    kubeconfig = chart.sign_in(cluster, "trimtab-narrow", **values)
    new_trimtab(kubeconfig=kubeconfig, kinds=values["kinds"][0], lease_name="trimtab-narrow").start()
    ready(kube, vpc("main"))
    assert [request for request in cluster.audit.requests("trimtab-narrow") if request.status == 403] == []

    def may(**what):
        spec = {"user": f"system:serviceaccount:{NAMESPACE}:trimtab-narrow", "resourceAttributes": what}
        path = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
        return kube.request("POST", path, {"spec": spec})["status"]["allowed"]

    assert may(verb="list", resource="secrets", namespace=NAMESPACE)
    assert may(verb="list", resource="vpcipampools", group="ec2.aws.upbound.io")
    assert not may(verb="list", resource="secrets", namespace="kube-system")
    assert not may(verb="delete", resource="vpcs", group="ec2.aws.upbound.io")
    assert not may(verb="list", resource="subnets", group="ec2.aws.upbound.io")
    assert not may(verb="update", resource="leases", group="coordination.k8s.io", namespace=NAMESPACE, name="other")


def test_the_narrowest_release_reads_its_crds_and_keeps_its_digest_key(cluster, kube):
    values = {"kinds": ["VPC.ec2.aws.upbound.io"], "installCRDs": False, "rbac": {"secretNamespaces": ["default"]}}
    cluster.grant(chart.render("trimtab-least", **values))

    def may(**what):
        spec = {"user": f"system:serviceaccount:{NAMESPACE}:trimtab-least", "resourceAttributes": what}
        path = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
        return kube.request("POST", path, {"spec": spec})["status"]["allowed"]

    crds = {"resource": "customresourcedefinitions", "group": "apiextensions.k8s.io"}
    secrets = {"resource": "secrets", "namespace": NAMESPACE}
    wait_for(lambda: may(verb="get", name="vpcs.ec2.aws.upbound.io", **crds) and may(verb="create", **secrets))
    assert not may(verb="patch", name="vpcs.ec2.aws.upbound.io", **crds)
    assert not may(verb="get", name="subnets.ec2.aws.upbound.io", **crds)
    assert all(may(verb=verb, name="trimtab-digest-key", **secrets) for verb in ("list", "watch"))
    assert not may(verb="list", name="other", **secrets)
    assert not may(verb="patch", name="trimtab-digest-key", **secrets)


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"kinds": ["ec3"]}, 'no service, group or kind "ec3"'),
        ({"standby": True, **PERSISTENT}, "two pods cannot share one journal"),
        ({"executors": {"enable": True}}, "enable"),
        ({"takeCRDs": True, "installCRDs": False}, "takeCRDs needs installCRDs"),
        ({"tenants": {"endpoints": ["a.test"]}}, "endpoints"),
        ({"webhook": {"port": 443}}, "1,?024"),
    ],
)
def test_bad_values_are_explained(values, complaint):
    with pytest.raises(chart.HelmError, match=complaint):
        chart.render(**values)


def test_scale_out_selects_its_own_pods_and_holds_no_key():
    objects = chart.render(metrics={"serviceMonitor": {"enabled": True, "labels": {"a": "b"}}}, **EVERYTHING)
    by_name = {(obj["kind"], obj["metadata"]["name"]): obj for obj in objects}
    labels = {name: pod["metadata"]["labels"] for name, pod in pods(objects).items()}
    for name, component in (("trimtab", "group"), ("trimtab-executors", "executors")):
        assert by_name["PodDisruptionBudget", name]["spec"]["selector"]["matchLabels"] == labels[component]
        assert by_name["NetworkPolicy", name]["spec"]["podSelector"]["matchLabels"] == labels[component]
    [rule] = [
        rule for rule in by_name["NetworkPolicy", "trimtab"]["spec"]["ingress"] if {"port": 7400} in rule["ports"]
    ]
    assert rule["from"] == [{"podSelector": {"matchLabels": labels["executors"]}}]
    assert by_name["Deployment", "trimtab"]["spec"]["replicas"] == 2
    assert (
        "Deployment",
        by_name["HorizontalPodAutoscaler", "trimtab-executors"]["spec"]["scaleTargetRef"]["name"],
    ) in by_name
    monitor = by_name["ServiceMonitor", "trimtab"]
    assert monitor["spec"]["selector"]["matchLabels"] == by_name["Service", "trimtab"]["metadata"]["labels"]
    assert monitor["metadata"]["labels"]["a"] == "b"
    assert not {"Secret", "CustomResourceDefinition"} & {obj["kind"] for obj in objects}


def test_the_job_makes_the_secrets_once(cluster, kube):
    [container] = pods(chart.render())["setup"]["spec"]["containers"]

    def run(token):
        return output(
            *container["command"], *container["args"], "--kubeconfig", cluster.kubeconfig(auth={"token": token})
        )

    refused = run(cluster.tokens["nobody"])
    assert (refused.returncode, "cannot create resource" in refused.stderr) == (1, True)
    assert run(cluster.service_account_token("trimtab-setup")).returncode == 0
    secrets = {secret["metadata"]["name"]: secret for secret in kube.list("Secret", NAMESPACE)}
    certificate = x509.load_pem_x509_certificate(base64.b64decode(secrets["trimtab-webhook"]["data"]["tls.crt"]))
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert names.get_values_for_type(x509.DNSName) == [f"trimtab.{NAMESPACE}.svc"]
    assert len(set(secrets["trimtab-keys"]["data"].values())) == 4
    assert run(cluster.service_account_token("trimtab-setup")).returncode == 0
    assert kube.list("Secret", NAMESPACE) == list(secrets.values())
