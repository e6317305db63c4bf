"""What ECS's kinds do beyond the common life."""

import pytest

from life.shorthand import change, delete, make
from life.simulation import condition
from rig.front import ecs


@pytest.mark.parametrize("initial", [None, {"desiredCount": 2}])
def test_a_count_that_the_spec_leaves_to_an_autoscaler_is_no_drift(aws, subject, initial):
    it = subject("ecs/ecs_service")
    make(it, initial=initial, desiredCount=None)
    assert aws.writes("CreateService")[0].params["desiredCount"] == (2 if initial else 0)
    aws.client("ecs").update_service(cluster="apps", service="example", desiredCount=7)
    [update] = change(it, propagateTags="SERVICE", enableExecuteCommand=True)
    assert update.params.keys() == {"cluster", "service", "propagateTags", "enableExecuteCommand"}
    assert it.get()["status"]["atProvider"]["desiredCount"] == 7
    assert "desiredCount" not in it.get()["spec"]["forProvider"]


@pytest.mark.parametrize(
    ("fields", "actions"),
    [
        ({}, ["UpdateService", "DeleteService"]),
        ({"forceDelete": True}, ["DeleteService"]),
        ({"schedulingStrategy": "DAEMON"}, ["DeleteService"]),
    ],
)
def test_a_service_is_scaled_down_before_it_is_deleted(subject, fields, actions):
    it = subject("ecs/ecs_service")
    make(it, **fields)
    assert [call.action for call in delete(it)] == actions


def test_names_and_arns_are_alike_and_an_empty_issuer_is_sent(aws, subject):
    it = subject("ecs/ecs_service")
    connect = {"enabled": True, "service": [{"portName": "http", "tls": {"issuerCertAuthority": {}}}]}
    make(it, taskDefinition="web", serviceConnectConfiguration=connect)
    [create] = aws.writes()
    assert create.params["serviceConnectConfiguration"]["services"][0]["tls"] == {"issuerCertificateAuthority": {}}
    assert change(it, cluster=it.known["cluster"]["cluster"]["clusterArn"], taskDefinition="web:2") == []
    assert [call.params["taskDefinition"] for call in change(it, taskDefinition="web:1")] == ["web:1"]


def test_a_service_that_waits_for_its_tasks_can_still_be_corrected(aws, subject):
    it = subject("ecs/ecs_service")
    ecs.control(aws)["running"] = 1
    it.spec["waitForSteadyState"] = True
    it.create()
    waiting = it.world.wait(it.obj, lambda obj: [] if obj.get("status", {}).get("atProvider") else ["unseen"])
    assert condition(waiting, "Ready")["reason"] == "Creating"
    assert [call.params["desiredCount"] for call in change(it, desiredCount=1)] == [1]
