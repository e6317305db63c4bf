"""What ECS's kinds do beyond the common life."""

import json

import pytest

from life.shorthand import actions, change, delete, make, poll, shown, start, until
from life.simulation import condition, unsettled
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


def test_a_daemon_is_never_sent_a_minimum_that_leaves_no_room(subject):
    it = subject("ecs/ecs_service")
    make(it, schedulingStrategy="DAEMON", deploymentMinimumHealthyPercent=100)
    assert actions(change(it, deploymentMinimumHealthyPercent=50)) == ["UpdateService"]
    assert change(it, deploymentMinimumHealthyPercent=None) == []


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


def containers(**web) -> str:
    return json.dumps([{"name": "web", "image": "nginx:1.27"} | web])


def active(aws) -> list[str]:
    return [arn.rpartition("/")[2] for arn in aws.client("ecs").list_task_definitions()["taskDefinitionArns"]]


def test_containers_compare_by_meaning_with_the_defaults_filled_in(subject):
    it = subject("ecs/task_definition")
    variables = [{"name": "A", "value": "1"}, {"name": "B", "value": ""}]
    terse = {"environment": variables, "portMappings": [{"containerPort": 80}], "healthCheck": {"command": ["CMD"]}}
    terse["restartPolicy"] = {"enabled": True}
    make(it, containerDefinitions=containers(**terse), cpu="0.25 vCPU", memory="1GB")
    assert (shown(it)["cpu"], shown(it)["memory"]) == ("256", "1024")
    spelled_out = {
        "Environment": variables[::-1],
        "portMappings": [{"containerPort": 80, "hostPort": 80, "protocol": "tcp"}],
        "healthCheck": {"command": ["CMD"], "interval": 30, "retries": 3, "timeout": 5},
        "restartPolicy": {"enabled": True, "restartAttemptPeriod": 300},
    }
    rest = {"essential": True, "cpu": 0, "secrets": [], "dockerLabels": {}, "command": None}
    assert change(it, containerDefinitions=containers(**spelled_out, **rest), cpu="256") == []


@pytest.mark.parametrize(
    "edit",
    [
        {"environment": []},
        {"environment": [{"name": "A", "value": ""}]},
        {"command": ["b", "a"]},
        {"portMappings": [{"containerPort": 80, "protocol": "udp"}]},
        {"essential": False},
    ],
)
def test_another_meaning_is_a_new_revision_and_the_old_one_goes_after(aws, subject, edit):
    it = subject("ecs/task_definition")
    web = {"environment": [{"name": "A", "value": "1"}], "command": ["a", "b"], "portMappings": [{"containerPort": 80}]}
    make(it, containerDefinitions=containers(**web))
    writes = change(it, containerDefinitions=containers(**web | edit))
    assert actions(writes + poll(it)) == ["RegisterTaskDefinition", "DeregisterTaskDefinition"]
    assert (active(aws), shown(it)["revision"], shown(it)["id"]) == (["web:2"], 2, "web")


def test_a_field_that_is_removed_makes_a_revision_without_it(subject):
    it = subject("ecs/task_definition")
    make(it, taskRoleArn="arn:aws:iam::123456789012:role/web")
    register = change(it, taskRoleArn=None)[0]
    assert (register.action, "taskRoleArn" in register.params) == ("RegisterTaskDefinition", False)


def test_a_misspelt_member_is_refused_and_no_message_quotes_the_containers(aws, subject):
    it = subject("ecs/task_definition")
    make(it)
    aws.forget_calls()
    it.patch({"containerDefinitions": containers(enviroment=[])})
    until(it, "Synced", "enviroment")
    it.kube.patch(it.obj, {"metadata": {"annotations": {"trimtab/replace": "never"}}})
    it.patch({"containerDefinitions": containers(environment=[{"name": "KEY", "value": "hunter2"}])})
    assert "hunter2" not in condition(until(it, "Synced", "containerDefinitions differs"), "Synced")["message"]
    assert aws.writes() == []


def test_skip_destroy_leaves_every_revision(aws, subject):
    it = subject("ecs/task_definition")
    make(it, skipDestroy=True)
    change(it, cpu="512")
    delete(it)
    assert active(aws) == ["web:1", "web:2"]


def test_a_service_follows_its_definition_and_names_its_cluster(aws, subject):
    definition, cluster = subject("ecs/task_definition"), subject("ecs/cluster")
    make(definition)
    world = definition.world
    world.provide(cluster.manifest())
    fields = {"region": "us-east-1", "clusterRef": {"name": "example"}, "taskDefinitionRef": {"name": "example"}}
    service = cluster.manifest() | {"kind": "Service", "spec": {"forProvider": fields}}
    world.kube.create(service)
    assert world.wait(service, unsettled)["spec"]["forProvider"]["cluster"] == "example"
    change(definition, cpu="512")
    world.rest(service)
    assert [call.params["taskDefinition"] for call in aws.writes("UpdateService")] == [shown(definition)["arn"]]


@pytest.mark.parametrize(("tracks", "writes", "revision"), [(True, [], 2), (False, ["RegisterTaskDefinition"], 3)])
def test_track_latest_shows_a_pipelines_revision_and_never_takes_it(aws, subject, tracks, writes, revision):
    it = subject("ecs/task_definition")
    make(it, trackLatest=tracks)
    aws.client("ecs").register_task_definition(family="web", containerDefinitions=[{"name": "web", "image": "new"}])
    aws.client("ecs").deregister_task_definition(taskDefinition="web:1")
    assert actions(poll(it) + poll(it)) == writes
    assert shown(it)["revision"] == revision
    delete(it)
    assert active(aws) == ["web:2"]


@pytest.mark.parametrize("tracks", [False, True])
def test_a_refused_read_of_a_definition_proves_no_absence(aws, subject, tracks):
    it = subject("ecs/task_definition")
    make(it, trackLatest=tracks)
    name = "web" if tracks else it.name()
    aws.forget_calls()
    it.world.stepper.forget_reads()
    refusal = {"message": "No rights.", "times": None, "when": lambda call: call.params["taskDefinition"] == name}
    with aws.fail("DescribeTaskDefinition", "ClientException", **refusal):
        until(it, "Synced", "No rights.")
    assert aws.writes() == []


def test_a_revision_that_ecs_has_forgotten_is_registered_again(aws, subject):
    it = subject("ecs/task_definition")
    make(it)
    arn = it.name()
    aws.client("ecs").deregister_task_definition(taskDefinition=arn)
    with aws.fail("DescribeTaskDefinition", "ClientException", times=None, when=lambda c: arn in c.params.values()):
        assert actions(poll(it) + poll(it)) == ["RegisterTaskDefinition"]


def test_a_manifest_that_keeps_naming_the_family_changes_nothing(aws, subject):
    it = subject("ecs/task_definition")
    make(it, "web", trackLatest=True)
    aws.client("ecs").register_task_definition(family="web", containerDefinitions=[{"name": "web", "image": "new"}])
    aws.client("ecs").deregister_task_definition(taskDefinition="web:1")
    for _ in range(3):
        it.kube.patch(it.obj, {"metadata": {"annotations": {"crossplane.io/external-name": "web"}}})
        assert poll(it) == []
    for cpu, revision in (("512", "web:3"), ("256", "web:4")):
        change(it, cpu=cpu)
        poll(it)
        assert (active(aws), poll(it)) == (["web:2", revision], [])
    delete(it)
    assert active(aws) == ["web:2"]


def test_a_definition_is_taken_over_from_upstream_by_the_arn_in_its_status(aws, subject):
    it = subject("ecs/task_definition")
    make(it)
    arn = it.name()
    it.orphan()
    aws.client("ecs").register_task_definition(family="web", containerDefinitions=[{"name": "web", "image": "new"}])
    it.create("web")
    synced = [
        {
            "type": "Synced",
            "status": "True",
            "reason": "ReconcileSuccess",
            "observedGeneration": 1,
            "lastTransitionTime": "2026-01-01T00:00:00Z",
        }
    ]
    it.kube.plant(it.get() | {"status": {"atProvider": {"id": "web", "arn": arn}, "conditions": synced}})
    assert (poll(it), it.name()) == ([], arn)


def test_a_cluster_takes_the_default_configuration_when_its_own_is_removed(subject):
    it = subject("ecs/cluster")
    make(it, configuration={"executeCommandConfiguration": {"logging": "NONE", "kmsKeyId": "alias/exec"}})
    [update] = change(it, configuration=None)
    assert update.params["configuration"] == {"executeCommandConfiguration": {"logging": "DEFAULT"}}


@pytest.mark.parametrize(
    ("name", "value", "left"),
    [
        ("containerInsights", "enhanced", ["disabled"]),
        ("fargateTaskRetirementWaitPeriod", "14", ["7"]),
        ("taskLongArnFormat", "enabled", []),
    ],
)
def test_an_accounts_setting_is_put_back_as_upstream_does(subject, name, value, left):
    it = subject("ecs/account_setting_default")
    it.spec["name"] = name
    make(it, value=value)
    assert [call.params["value"] for call in delete(it)] == left


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        ("cluster_capacity_providers", {"clusterName": "arn:aws:ecs:us-east-1:1:cluster/a"}, "not its ARN"),
        ("capacity_provider", {"cluster": "apps"}, "only for a managedInstancesProvider"),
    ],
)
def test_a_cluster_where_none_fits_is_refused(aws, subject, example, fields, words):
    it = subject(f"ecs/{example}")
    start(it, **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


def as_upstream(aws, it) -> str:
    """Reads the object's revision as upstream does with no state of its own, and writes back what upstream would."""
    obj = it.get()
    arn = it.name() if it.name().startswith("arn:") else obj["status"]["atProvider"]["arn"]
    found = aws.client("ecs").describe_task_definition(taskDefinition=arn)["taskDefinition"]
    assert (found["status"], obj["status"]["atProvider"]["id"]) == ("ACTIVE", found["family"])
    it.kube.patch(obj, {"metadata": {"annotations": {"crossplane.io/external-name": found["family"]}}}, "upstream")
    return found["taskDefinitionArn"]


def test_a_definition_goes_to_upstream_and_back_with_its_revision(aws, subject):
    it = subject("ecs/task_definition")
    make(it)
    change(it, cpu="512")
    poll(it)
    own = it.name()
    aws.client("ecs").register_task_definition(family="web", containerDefinitions=[{"name": "web", "image": "new"}])
    assert (as_upstream(aws, it), it.name(), as_upstream(aws, it)) == (own, "web", own)
    it.world.lose_state()
    assert (poll(it), it.name()) == ([], own)


def test_a_definition_that_upstream_has_registered_again_is_followed(aws, subject):
    it = subject("ecs/task_definition")
    make(it)
    first, ecs_client = as_upstream(aws, it), aws.client("ecs")
    [create] = aws.writes("RegisterTaskDefinition")
    ecs_client.deregister_task_definition(taskDefinition=first)
    tags = [tag for tag in create.params["tags"] if tag["key"].startswith("crossplane-")]
    again = ecs_client.register_task_definition(**create.params | {"tags": tags})["taskDefinition"]["taskDefinitionArn"]
    obj = it.get()
    obj["status"]["atProvider"]["arn"] = again
    it.kube.plant(obj)
    it.world.lose_state()
    assert (poll(it), it.name()) == ([], again)


def test_a_definition_from_upstream_that_has_no_status_is_found_by_its_tags(aws, subject):
    it = subject("ecs/task_definition")
    make(it)
    arn, made = it.name(), it.get()["metadata"]["annotations"]["crossplane.io/external-create-succeeded"]
    it.orphan()
    aws.client("ecs").untag_resource(resourceArn=arn, tagKeys=["trimtab-uid"])
    it.create("web")
    it.kube.patch(it.obj, {"metadata": {"annotations": {"crossplane.io/external-create-succeeded": made}}})
    assert (poll(it), it.name()) == ([], arn)
