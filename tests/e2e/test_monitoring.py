"""Metrics, probes, and the alert rules and dashboard that read them."""

import json
import re
import signal

import yaml

from e2e.shorthand import complaint, ready, scrape, vpc
from rig import wait_for
from rig.managed import external_name
from rig.process import ROOT

VPC = '{gvk="ec2.aws.upbound.io/v1beta1, Kind=VPC"}'
MANAGED = "crossplane_managed_resource_"


def test_one_scrape_tells_of_objects_calls_and_intents(kube, aws, trimtab):
    aws.throttle("CreateVpc", times=2)
    made = external_name(ready(kube, vpc(enableDnsHostnames=True)))
    complaint(kube, kube.apply(vpc("bad", cidrBlock="ten")), "cidrBlock")
    aws.client("ec2").modify_vpc_attribute(VpcId=made, EnableDnsHostnames={"Value": False})
    aws.wait_calls("ModifyVpcAttribute", 2)
    with aws.hold("CreateVpc") as hold:
        kube.apply(vpc("slow"))
        hold.wait()
        found = scrape(trimtab)
        hold.release()
    wanted = {"exists": 3, "ready": 1, "synced": 1, "drift_seconds_count": 1}
    wanted |= {"first_time_to_reconcile_seconds_count": 3, "first_time_to_readiness_seconds_count": 1}
    assert {name: found[MANAGED + name + VPC] for name in wanted} == wanted
    assert found["trimtab_open_intents" + VPC] == 1
    assert found['trimtab_throttles_total{service="ec2",operation="CreateVpc"}'] == 2
    assert found['upjet_resource_external_api_calls_total{service="ec2",operation="CreateVpc"}'] == 4
    kube.delete(vpc())
    wait_for(lambda: scrape(trimtab)[f"{MANAGED}deletion_seconds_count{VPC}"] == 1)

    rules = yaml.safe_load((ROOT / "deploy/alerts.yaml").read_text())["groups"][0]["rules"]
    panels = json.loads((ROOT / "deploy/dashboard.json").read_text())["panels"]
    queries = [rule["expr"] for rule in rules] + [target["expr"] for panel in panels for target in panel["targets"]]
    used = set(re.findall(r"\b(?:trimtab|crossplane|upjet)_[a-z_]+", " ".join(queries)))
    assert len(used) > 10
    assert used <= {name.partition("{")[0] for name in found}
    runbook = (ROOT / "docs/operations.md").read_text()
    assert [rule["alert"] for rule in rules if f"`{rule['alert']}`" not in runbook] == []


def test_a_hung_stage_fails_the_probes(trimtab):
    def status(path):
        return trimtab.fetch("health", path)[0]

    wait_for(lambda: status("/readyz") == 200)
    trimtab.kill("resolver", signal.SIGSTOP)
    wait_for(lambda: trimtab.fetch("health", "/readyz") == (503, "no resolver is answering\n"))
    assert scrape(trimtab)['trimtab_stage_up{stage="resolver"}'] == 0
    wait_for(lambda: status("/healthz") == 503, timeout=60)
    assert [status(f"/healthz/{stage}") for stage in ("resolver", "watcher", "planner")] == [503, 200, 200]
    trimtab.kill("resolver", signal.SIGCONT)
    wait_for(lambda: status("/readyz") == status("/healthz") == 200)


def test_the_runbook_has_every_event():
    sources = "".join(path.read_text() for path in (ROOT / "planner").rglob("*.c"))
    reasons = set(
        re.findall(r'"(?:Normal|Warning)",\s+(?:"reason", )?"(\w+)"', sources) + re.findall(r'"(Cannot\w+)"', sources)
    )
    assert len(reasons) > 15
    assert [reason for reason in reasons if f"`{reason}`" not in (ROOT / "docs/operations.md").read_text()] == []
