"""The five programs' flags, what `trimtab` prints, and the planner's HTTP endpoints."""

import re
import subprocess
import sys

import pytest
import yaml

from rig import ApiError
from rig.process import ROOT, Port, clean_environment
from rig.product import STAGES, default_bin

DAEMONS = ["trimtab run", *(f"trimtab-{stage}" for stage in STAGES)]


def run(command, *args, stdout=subprocess.PIPE):
    program, *words = command.split()
    argv = [default_bin() / program, *words, *args]
    return subprocess.run(argv, env=clean_environment(), stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=60)


@pytest.mark.parametrize(
    "command", ["trimtab", "trimtab crds", "trimtab keys", "trimtab kinds", "trimtab policy", *DAEMONS]
)
def test_help(command):
    done = run(command, "--help")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(f"Usage: {command}")


@pytest.mark.parametrize("command", ["trimtab", *DAEMONS])
def test_version(command):
    version = re.search(r"^VERSION := (\S+)", (ROOT / "Makefile").read_text(), re.MULTILINE)[1]
    done = run(command, "--version")
    assert (done.returncode, done.stdout) == (0, f"{command} {version}\n")


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("trimtab", "Usage: trimtab COMMAND"),
        ("trimtab walk", '"walk" is not a command'),
        ("trimtab --debug run", "flags go after the command"),
        ("trimtab crds VPC", 'unexpected argument "VPC"'),
        ("trimtab run --executors 65", "--executors takes a whole number from 0 to 64"),
        ("trimtab run --state-dir x --executors 0", "--executors 0 needs --executor-bind-address"),
        ("trimtab run --planner-address x:1", "--planner-address is not a flag"),
        ("trimtab-executor --state-dir x --peer-keys x", "need --planner-address"),
        ("trimtab keys", "give one NAME"),
        ("trimtab run --poll soon", "--poll"),
        ("trimtab run --state-dir", "--state-dir needs a value"),
        ("trimtab-resolver --poll 1s", "--poll is not a flag"),
        *((f"{daemon} --colour", "--colour is not a flag") for daemon in DAEMONS),
        *((daemon, "--state-dir is required") for daemon in DAEMONS),
    ],
)
def test_a_bad_command_line_is_explained(command, complaint):
    done = run(command)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


@pytest.mark.parametrize("command", ["trimtab crds", "trimtab kinds", "trimtab --version"])
def test_output_that_cannot_be_written_is_an_error(command):
    with open("/dev/full", "w") as full:
        done = run(command, stdout=full)
    assert done.returncode == 1
    assert "cannot write to standard output: No space left on device" in done.stderr


def test_the_kind_reference_is_current():
    assert (ROOT / "docs" / "kinds.md").read_text() == run("trimtab kinds --index").stdout, "run `make docs`"
    whole = run("trimtab kinds").stdout
    for service in sorted(path.stem for path in (ROOT / "api/upstream").iterdir()):
        page = (ROOT / f"docs/kinds/{service}.md").read_text()
        assert page == run(f"trimtab kinds --service {service}").stdout, "run `make docs`"
        assert page[page.index("\n## ") :] in whole


def test_the_list_of_packages_is_current():
    argv = [sys.executable, ROOT / "scripts/packages.py", default_bin().parent / "kindc"]
    assert (ROOT / "docs/packages.md").read_text() == subprocess.check_output(argv, text=True), "run `make docs`"


@pytest.fixture
def crds(new_trimtab):
    group = new_trimtab()
    group.install_crds()
    return group.crds()


@pytest.mark.parametrize("kinds", [pytest.param("all", marks=pytest.mark.full), "eks,aws.crossplane.io"])
def test_the_api_server_accepts_every_crd(kube, kinds):
    definitions = list(yaml.load_all(run(f"trimtab crds --kinds {kinds}").stdout, yaml.CSafeLoader))
    assert {crd["spec"]["scope"] for crd in definitions} == {"Cluster", "Namespaced"}
    headers = {"Content-Type": "application/apply-patch+yaml"}
    for crd in definitions:
        path = kube.resource(crd).path(name=crd["metadata"]["name"])
        kube.request("PATCH", path, without_client(crd), headers, fieldManager="tests", force="true", dryRun="All")


def without_client(crd):
    """An installed CRD may name a URL, which excludes the Service."""
    if webhook := crd["spec"].get("conversion", {}).get("webhook"):
        assert webhook["clientConfig"]["service"]["path"] == "/convert"
        webhook["clientConfig"] = {"url": "https://127.0.0.1:1/convert"}
    return crd


def manifest(kind, group="ec2.aws.upbound.io", **spec):
    return {"apiVersion": f"{group}/v1beta1", "kind": kind, "metadata": {"name": "sample"}, "spec": spec}


def test_the_api_server_fills_in_the_defaults(kube, crds):
    stored = kube.apply(manifest("Subnet", forProvider={"region": "us-east-1", "vpcIdRef": {"name": "main"}}))
    assert stored["spec"] == {
        "deletionPolicy": "Delete",
        "forProvider": {"region": "us-east-1", "vpcIdRef": {"name": "main"}},
        "managementPolicies": ["*"],
        "providerConfigRef": {"name": "default"},
    }


def test_every_managed_kind_needs_a_region(kube, crds):
    kinds = [crd["spec"]["names"]["kind"] for crd in crds if crd["spec"]["group"] == "ec2.aws.upbound.io"]
    assert "VPC" in kinds
    for kind in kinds:
        with pytest.raises(ApiError, match=r"spec\.forProvider\.region: Required value"):
            kube.apply(manifest(kind, forProvider={}))


@pytest.mark.parametrize("policies", [["*"], ["Observe", "Create"], ["Observe", "Update"]])
def test_an_object_that_may_write_needs_its_required_fields(kube, crds, policies):
    rule = manifest("SecurityGroupIngressRule", forProvider={"region": "us-east-1"}, managementPolicies=policies)
    with pytest.raises(ApiError, match=r"spec\.forProvider\.ipProtocol is a required parameter"):
        kube.apply(rule)


@pytest.mark.parametrize("spec", [{"managementPolicies": ["Observe"]}, {"initProvider": {"ipProtocol": "tcp"}}])
def test_a_required_field_may_be_left_to_an_import_or_to_init_provider(kube, crds, spec):
    stored = kube.apply(manifest("SecurityGroupIngressRule", forProvider={"region": "us-east-1"}, **spec))
    assert stored["spec"]["forProvider"] == {"region": "us-east-1"}


def delays(**limits):
    return {"credentials": {"source": "None"}, "reconciliationPolicy": {"exponentialFailureRateLimiter": limits}}


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ({}, "spec.credentials: Required value"),
        ({"credentials": {"source": "Vault"}}, 'Unsupported value: "Vault"'),
        ({"credentials": {"source": "Secret", "secretRef": {"name": "a", "key": "b"}}}, "namespace: Required value"),
        (delays(baseDelay="10ms"), "baseDelay cannot be under 1s"),
        (delays(baseDelay="2m"), "baseDelay cannot exceed maxDelay"),
        (delays(baseDelay="3m", maxDelay="2m"), "baseDelay cannot exceed maxDelay"),
    ],
)
def test_a_bad_provider_config_is_refused(kube, crds, spec, complaint):
    with pytest.raises(ApiError, match=re.escape(complaint)):
        kube.apply(manifest("ProviderConfig", "aws.upbound.io", **spec))


def test_a_second_run_on_a_state_folder_is_refused(trimtab):
    before = trimtab.pids()
    done = trimtab.command("run", "--kubeconfig", trimtab.flags["kubeconfig"], "--state-dir", trimtab.state_dir)
    assert done.returncode == 2
    assert f"another trimtab run is using {trimtab.state_dir}" in done.stderr
    assert trimtab.pids() == before


def test_a_kubeconfig_that_is_not_there_ends_the_run(unstarted_trimtab, tmp_path):
    unstarted_trimtab.start(wait=False, kubeconfig=tmp_path / "absent")
    assert unstarted_trimtab.wait_exit() == 2
    assert str(tmp_path / "absent") in unstarted_trimtab.logs("cannot start", stage="watcher")[0]["error"]


def test_a_group_that_cannot_reach_its_cluster_is_alive_but_not_ready(unstarted_trimtab, tmp_path):
    dead_end = Port()
    kubeconfig = tmp_path / "kubeconfig"
    original = unstarted_trimtab.flags["kubeconfig"].read_text()
    kubeconfig.write_text(original.replace(unstarted_trimtab.cluster.url, f"https://{dead_end.address}"))
    trimtab = unstarted_trimtab.start(wait=False, kubeconfig=kubeconfig)
    assert trimtab.fetch("health", "/healthz")[0] == 200
    assert trimtab.fetch("health", "/readyz")[0] == 503
    trimtab.stop()
    dead_end.close()
