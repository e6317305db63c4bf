"""The alerts and the dashboard, in a Prometheus that scrapes the pods as the ServiceMonitor asks."""

import json
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from cluster import release
from cluster.node import listens
from cluster.sandbox import SCRATCH
from rig import chart, wait_for
from rig.cluster import NAMESPACE
from rig.managed import ec2_object, external_name
from rig.process import PROMETHEUS, ROOT

PORT = 9090


def ask(path, **query):
    with urlopen(f"http://127.0.0.1:{PORT}/api/v1/{path}?{urlencode(query)}", timeout=30) as reply:
        return json.load(reply)["data"]


def series(query):
    return ask("query", query=query.replace("$__rate_interval", "5m"))["result"]


def alerts():
    return {alert["labels"]["alertname"]: alert for alert in ask("alerts")["alerts"]}


@pytest.fixture(scope="module", autouse=True)
def prometheus(cluster, aws):
    release.install(cluster, aws, kinds=["VPC.ec2.aws.upbound.io"], poll="2s", standby=True)
    cluster.wait_rollout("trimtab")
    rendered = chart.render(metrics={"serviceMonitor": {"enabled": True}})
    [[endpoint]] = [obj["spec"]["endpoints"] for obj in rendered if obj["kind"] == "ServiceMonitor"]
    [behind] = cluster.kube.list("EndpointSlice", NAMESPACE, labels="kubernetes.io/service-name=trimtab")
    [port] = [each["port"] for each in behind["ports"] if each["name"] == endpoint["port"]]
    # The Prometheus operator would find these targets, and give them these labels.
    targets = [
        {
            "targets": [f"{each['addresses'][0]}:{port}"],
            "labels": {"namespace": NAMESPACE, "service": "trimtab", "pod": each["targetRef"]["name"]},
        }
        for each in behind["endpoints"]
    ]
    job = {"job_name": "trimtab", "honor_labels": endpoint.get("honorLabels", False), "static_configs": targets}
    config = {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(ROOT / "deploy/alerts.yaml")],
        "scrape_configs": [job],
    }
    flags = [f"--web.listen-address=127.0.0.1:{PORT}", f"--storage.tsdb.path={SCRATCH / 'prometheus'}"]
    server = cluster.serve(PROMETHEUS / "prometheus", f"--config.file={cluster.write('scrape.json', config)}", *flags)
    server.wait_until(lambda: listens(PORT) and "Server is ready" in server.log.read_text(), "it was ready")


def test_a_leader_and_its_standby_raise_no_alert():
    wait_for(lambda: sorted(each["value"][1] for each in series("trimtab_leader")) == ["0", "1"], 90)
    wait_for(lambda: not alerts(), what=lambda: f"an end to {alerts()}")
    [group] = ask("rules")["groups"]
    assert {rule["health"] for rule in group["rules"]} == {"ok"}


def test_trouble_raises_alerts_and_fills_every_panel(kube, aws):
    made = kube.wait_ready(kube.apply(ec2_object("VPC", "good", cidrBlock="10.0.0.0/16", enableDnsHostnames=True)))
    aws.client("ec2").modify_vpc_attribute(VpcId=external_name(made), EnableDnsHostnames={"Value": False})
    aws.wait_calls("ModifyVpcAttribute", 2)
    bad = kube.apply(ec2_object("VPC", "bad", cidrBlock="ten"))
    unsynced = wait_for(lambda: alerts().get("TrimtabObjectsNotSynced"), 60)
    assert unsynced["state"] == "pending"
    assert "ec2.aws.upbound.io/v1beta1, Kind=VPC" in unsynced["annotations"]["summary"]
    with aws.throttle("Describe*", times=None):
        throttled = wait_for(lambda: alerts().get("TrimtabThrottled"), 120)
    assert throttled["annotations"]["summary"].endswith("calls to ec2.")

    panels = json.loads((ROOT / "deploy/dashboard.json").read_text())["panels"]
    queries = [target["expr"] for panel in panels for target in panel["targets"]]
    wait_for(lambda: all(map(series, queries)), what=lambda: str([each for each in queries if not series(each)]))
    assert series(queries[0])[0]["value"][1] == "2", "the standby's objects are not counted again"

    kube.delete(bad)
    wait_for(lambda: "TrimtabObjectsNotSynced" not in alerts(), 120)
