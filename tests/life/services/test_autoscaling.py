"""What EC2 Auto Scaling's kinds do beyond the common life, in virtual time."""

import base64
import hashlib

import pytest

from life.shorthand import actions, change, delete, make, poll, shown, start, until
from life.simulation import condition, unsettled

GROUP = "autoscaling/autoscaling_group"
NAMED = {"AutoScalingGroupName": "example"}
REFRESH = {"strategy": "Rolling", "preferences": {"minHealthyPercentage": 50, "instanceWarmup": "30"}}
SMALL = {"launchConfiguration": None, "launchTemplate": {"name": "small"}}
TOPIC = "arn:aws:sns:us-east-1:123456789012:events"
LAUNCH, TERMINATE = "autoscaling:EC2_INSTANCE_LAUNCH", "autoscaling:EC2_INSTANCE_TERMINATE"


def described(aws) -> dict:
    return aws.client("autoscaling").describe_auto_scaling_groups(AutoScalingGroupNames=["example"])[
        "AutoScalingGroups"
    ][0]


def tag(key: str, value: str = "x") -> dict:
    return {"key": key, "value": value, "propagateAtLaunch": False}


def add_tag(aws, group: str, key: str) -> None:
    own = {"ResourceId": group, "ResourceType": "auto-scaling-group", "PropagateAtLaunch": False}
    aws.client("autoscaling").create_or_update_tags(Tags=[own | {"Key": key, "Value": "theirs"}])


def change_and_rest(it, **fields) -> list:
    """A refresh follows once the change is Synced."""
    change(it, **fields)
    it.world.rest(it.obj)
    return it.aws.writes()


@pytest.mark.parametrize("initial", [None, {"desiredCapacity": 1}])
def test_a_capacity_that_the_spec_does_not_hold_is_the_scalers(aws, subject, initial):
    it = subject(GROUP)
    make(it, initial=initial, minSize=1)
    aws.client("autoscaling").set_desired_capacity(**NAMED, DesiredCapacity=2)
    assert poll(it) == []
    assert "desiredCapacity" not in it.get()["spec"]["forProvider"]
    assert [call.params for call in change(it, maxSize=5)] == [NAMED | {"MaxSize": 5}]
    assert shown(it)["desiredCapacity"] == 2


def test_a_new_group_waits_for_its_targets_and_leaves_the_scaler_alone_meanwhile(aws, subject):
    it = subject(GROUP)
    vpc = it.known["subnet"]["vpcId"]
    [targets] = aws.client("elbv2").create_target_group(Name="web", Protocol="HTTP", Port=80, VpcId=vpc)["TargetGroups"]
    it.spec |= {"minElbCapacity": 1, "trafficSource": [{"identifier": targets["TargetGroupArn"], "type": "elbv2"}]}
    it.create(initProvider={"desiredCapacity": 1})
    it.world.wait(it.obj, lambda _: [] if len(aws.calls("DescribeTargetHealth")) > 1 else ["it does not look"])
    assert condition(it.get(), "Ready")["reason"] == "Creating"
    aws.client("autoscaling").set_desired_capacity(**NAMED, DesiredCapacity=2)
    it.world.wait(it.obj, unsettled)
    assert actions(aws.writes()) == ["CreateAutoScalingGroup"]
    assert aws.skew > 590


@pytest.mark.parametrize("ignored", [False, True])
def test_a_launch_that_fails_is_reported_unless_that_is_unwanted(aws, subject, ignored):
    it = subject(GROUP)
    reply = "<{0}Response><{0}Result><{1}><member>{2}</member></{1}></{0}Result></{0}Response>"
    failure = "<StatusCode>Failed</StatusCode><StatusMessage>No capacity</StatusMessage>"
    empty = "<AutoScalingGroupName>example</AutoScalingGroupName><DesiredCapacity>1</DesiredCapacity>"
    start(it, minSize=None, maxSize=None, tag=None, ignoreFailedScalingActivities=ignored)
    it.kube.patch(it.obj, {"spec": {"initProvider": {"minSize": 1, "maxSize": 1}}})
    empty += "<MinSize>1</MinSize><MaxSize>1</MaxSize><LaunchConfigurationName>machine</LaunchConfigurationName>"
    empty += "<AvailabilityZones><member>us-east-1a</member></AvailabilityZones>"
    empty += f"<Tags><member><Key>trimtab-uid</Key><Value>{it.get()['metadata']['uid']}</Value></member></Tags>"
    groups = reply.format("DescribeAutoScalingGroups", "AutoScalingGroups", empty)
    aws.canned("DescribeAutoScalingGroups", groups.encode(), 200, times=None, when=lambda _: bool(aws.writes()))
    activities = reply.format("DescribeScalingActivities", "Activities", failure)
    asked = aws.canned("DescribeScalingActivities", activities.encode(), 200, times=None)
    it.world.wait(it.obj, lambda _: [] if asked.hits and it.get().get("status") else ["it does not look"])
    assert condition(it.get(), "Ready")["status"] == "False"
    assert ("No capacity" in condition(it.get(), "Synced").get("message", "")) != ignored


def test_only_tags_and_sources_that_the_spec_has_listed_are_removed(aws, subject):
    it = subject(GROUP)
    make(it, tag=[tag("a"), tag("b")], trafficSource=[{"identifier": "ours", "type": "elb"}])
    add_tag(aws, "example", "AmazonECSManaged")
    aws.client("autoscaling").attach_traffic_sources(**NAMED, TrafficSources=[{"Identifier": "theirs"}])
    assert poll(it) == []
    change(it, tag=[tag("b")], trafficSource=[{"identifier": "next", "type": "elb"}])
    change(it, tag=None)
    assert [each["Key"] for each in described(aws)["Tags"]] == ["trimtab-uid", "AmazonECSManaged"]
    assert {each["Identifier"] for each in described(aws)["TrafficSources"]} == {"theirs", "next"}


def test_a_new_template_starts_one_refresh_even_if_its_reply_is_lost(aws, subject):
    it = subject(GROUP)
    make(it, instanceRefresh=REFRESH)
    assert actions(change_and_rest(it, maxSize=4)) == ["UpdateAutoScalingGroup"]
    with aws.lose_reply("StartInstanceRefresh"):
        _, refresh = change_and_rest(it, **SMALL)
    assert refresh.params["Preferences"].items() >= {"MinHealthyPercentage": 50, "InstanceWarmup": 30}.items()
    assert poll(it) == []


def test_a_refresh_under_way_gives_way_to_the_next(subject):
    it = subject(GROUP)
    make(it, instanceRefresh=REFRESH | {"triggers": ["health_check_type"]}, healthCheckType="EC2")
    update, _ = change_and_rest(it, healthCheckType="ELB")
    assert update.params["HealthCheckGracePeriod"] == 300
    change(it, **SMALL, instanceRefresh={"preferences": {"autoRollback": True}})
    it.world.wait(it.obj, lambda _: [] if it.aws.writes("StartInstanceRefresh") else ["none starts"])
    writes = it.aws.writes()
    assert actions(writes) == ["UpdateAutoScalingGroup", "CancelInstanceRefresh", "StartInstanceRefresh"]
    assert writes[2].params["DesiredConfiguration"] == {"LaunchTemplate": {"LaunchTemplateName": "small"}}


def test_neither_drift_nor_another_spelling_nor_a_refused_update_replaces_instances(aws, subject):
    it = subject(GROUP)
    make(it, **SMALL, instanceRefresh=REFRESH)
    aws.client("autoscaling").update_auto_scaling_group(**NAMED, LaunchTemplate={"LaunchTemplateName": "large"})
    assert actions(poll(it)) == ["UpdateAutoScalingGroup"]
    assert change_and_rest(it, launchTemplate={"id": it.known["small"]["LaunchTemplate"]["LaunchTemplateId"]}) == []
    it.patch({"launchTemplate": {"id": None, "name": "missing"}})
    until(it, "Synced", "does not exist")
    assert set(actions(aws.writes())) == {"UpdateAutoScalingGroup"}


def test_a_templates_id_wins_over_a_name_left_beside_it(aws, subject):
    it = subject(GROUP)
    large = it.known["large"]["LaunchTemplate"]["LaunchTemplateId"]
    make(it, launchConfiguration=None, launchTemplate={"id": large, "name": "small"})
    assert described(aws)["LaunchTemplate"]["LaunchTemplateName"] == "large"


def test_a_delete_empties_the_pool_and_the_group_first(subject):
    it = subject(GROUP)
    make(it, minSize=1, protectFromScaleIn=True, warmPool={})
    steps = ["PutWarmPool", "DeleteWarmPool", "UpdateAutoScalingGroup", "SetInstanceProtection"]
    writes = delete(it)
    assert actions(writes) == [*steps, "DeleteAutoScalingGroup"]
    assert not any(call.error or call.params.get("ForceDelete") for call in writes)


def test_a_forced_delete_does_not_wait(subject):
    it = subject(GROUP)
    make(it, minSize=1, forceDelete=True)
    assert [call.params for call in delete(it)] == [NAMED | {"ForceDelete": True}]


def test_a_protected_group_keeps_its_instances(aws, subject):
    it = subject(GROUP)
    make(it, minSize=1)
    aws.client("autoscaling").update_auto_scaling_group(**NAMED, DeletionProtection="prevent-all-deletion")
    aws.forget_calls()
    it.world.stepper.forget_reads()
    it.kube.delete(it.obj)
    until(it, "Synced", "deletion protection")
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        (GROUP, {"waitForCapacityTimeout": "soon"}, "waitForCapacityTimeout"),
        (GROUP, {"instanceRefresh": {"triggers": ["colour"]}}, "no field of the spec"),
        ("autoscaling/policy", {"stepAdjustment": [{"scalingAdjustment": 1}]}, "needs the policyType StepScaling"),
        ("autoscaling/schedule", {"recurrence": None, "startTime": "2020-01-01T00:00:00Z"}, "startTime has passed"),
        ("autoscaling/launch_configuration", {"userData": "0" * 40}, "looks like the hash"),
        ("autoscaling/launch_configuration", {"ebsBlockDevice": [{"deviceName": "/dev/sda1"}]}, "rootBlockDevice"),
    ],
)
def test_a_spec_that_would_be_misread_makes_nothing(aws, subject, example, fields, words):
    it = subject(example)
    start(it, **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


def test_a_recurring_action_outlives_its_start_and_sets_only_the_sizes_given(aws, subject):
    it = subject("autoscaling/schedule")
    make(it, startTime="2020-01-01T00:00:00Z", minSize=None, maxSize=-1)
    assert not {"StartTime", "MinSize", "MaxSize"} & aws.writes()[0].params.keys()
    assert poll(it) == []


def test_a_part_goes_quietly_once_its_group_has_gone(aws, subject):
    it = subject("autoscaling/lifecycle_hook")
    make(it)
    aws.client("autoscaling").delete_auto_scaling_group(AutoScalingGroupName="web")
    it.world.stepper.forget_reads()
    assert delete(it) == []


def test_user_data_shows_as_its_hash_which_is_no_drift_in_a_spec(aws, subject):
    it = subject("autoscaling/launch_configuration")
    make(it, userData="password=1")
    assert base64.b64decode(aws.writes()[0].params["UserData"]) == b"password=1"
    assert shown(it)["userData"] == hashlib.sha1(b"password=1").hexdigest()
    assert change(it, userData=shown(it)["userData"]) == []


def test_a_classic_load_balancer_is_attached_by_name(aws, subject):
    it = subject("autoscaling/attachment")
    make(it, lbTargetGroupArn=None, elb="old")
    assert (it.name(), actions(aws.writes())) == ("web/old", ["AttachLoadBalancers"])
    assert actions(delete(it)) == ["DetachLoadBalancers"]


def test_a_group_tag_overwrites_nobodys_value(aws, subject):
    it = subject("autoscaling/group_tag")
    add_tag(aws, "web", "owner")
    start(it, tag=tag("owner"))
    until(it, "Synced", "web,owner already exists")
    assert aws.writes() == []


def test_a_notification_leaves_the_topics_other_groups_alone(aws, subject):
    it, client = subject("autoscaling/notification"), aws.client("autoscaling")
    client.put_notification_configuration(AutoScalingGroupName="jobs", TopicARN=TOPIC, NotificationTypes=[LAUNCH])
    make(it)
    aws.forget_calls()
    it.patch({"groupNames": ["web", "jobs"]})
    until(it, "Synced", "jobs already notifies this topic")
    assert aws.writes() == []
    assert [call.params["AutoScalingGroupName"] for call in delete(it)] == ["web"]


def test_a_notification_that_is_half_added_is_deleted_whole(aws, subject):
    it = subject("autoscaling/notification")
    make(it)
    it.patch({"groupNames": ["web", "jobs", "missing"]})
    until(it, "Synced", "missing not found")
    assert {call.params["AutoScalingGroupName"] for call in delete(it)} == {"web", "jobs"}


def test_each_group_of_a_notification_has_every_event(aws, subject):
    it, client = subject("autoscaling/notification"), aws.client("autoscaling")
    make(it, groupNames=["web", "jobs"])
    client.put_notification_configuration(AutoScalingGroupName="jobs", TopicARN=TOPIC, NotificationTypes=[LAUNCH])
    [call] = poll(it)
    assert (call.params["AutoScalingGroupName"], call.params["NotificationTypes"]) == ("jobs", [LAUNCH, TERMINATE])


def test_a_group_that_somebody_makes_under_the_same_name_is_not_the_objects(aws, subject):
    it, client = subject(GROUP), aws.client("autoscaling")
    make(it)
    poll(it)
    client.delete_auto_scaling_group(**NAMED)
    client.create_auto_scaling_group(
        **NAMED, MinSize=1, MaxSize=9, AvailabilityZones=["us-east-1a"], LaunchConfigurationName="machine"
    )
    aws.forget_calls()
    it.world.stepper.forget_reads()
    until(it, "Synced", "example")
    assert (aws.writes(), delete(it)) == ([], [])
    assert described(aws)["MaxSize"] == 9


def test_spot_pools_left_from_another_strategy_are_neither_sent_nor_compared(aws, subject):
    it = subject(GROUP)
    mixed = {
        "launchTemplate": {"launchTemplateSpecification": {"launchTemplateName": "small"}},
        "instancesDistribution": {"spotAllocationStrategy": "lowest-price", "spotInstancePools": 2},
    }
    refresh = {"strategy": "Rolling", "preferences": {"autoRollback": True}}
    make(it, launchConfiguration=None, mixedInstancesPolicy=mixed, instanceRefresh=refresh)
    strategy = {"spotAllocationStrategy": "capacity-optimized"}
    writes = change_and_rest(it, mixedInstancesPolicy={"instancesDistribution": strategy})
    assert actions(writes) == ["UpdateAutoScalingGroup", "StartInstanceRefresh"]
    assert "SpotInstancePools" not in str([call.params for call in writes])


def test_a_volume_goes_with_its_instance_unless_the_spec_says_otherwise(aws, subject):
    it = subject("autoscaling/launch_configuration")
    disks = [{"deviceName": "/dev/sdf", "volumeSize": 9, "deleteOnTermination": False}]
    make(it, rootBlockDevice={"volumeSize": 30}, ebsBlockDevice=disks)
    sent = aws.writes()[0].params["BlockDeviceMappings"]
    assert [each["Ebs"].get("DeleteOnTermination") for each in sent] == [False, True]


def test_a_hooks_metadata_cannot_be_removed_and_holds_nothing_else_back(aws, subject):
    it = subject("autoscaling/lifecycle_hook")
    make(it, notificationMetadata="drain")
    aws.forget_calls()
    it.patch({"notificationMetadata": None, "heartbeatTimeout": 90})
    until(it, "Synced", "cannot remove")
    assert [call.params["HeartbeatTimeout"] for call in aws.writes()] == [90]


def test_a_new_time_zone_does_not_keep_the_next_run_of_the_old_one(aws, subject):
    it = subject("autoscaling/schedule")
    make(it)
    aws.client("autoscaling").put_scheduled_update_group_action(**aws.writes()[0].params, StartTime="2099-01-01")
    assert "StartTime" in change(it, maxSize=7)[0].params
    assert "StartTime" not in change(it, timeZone="Asia/Tokyo")[0].params


def test_a_notification_that_observed_every_group_manages_only_those_that_it_then_names(aws, subject):
    it, client = subject("autoscaling/notification"), aws.client("autoscaling")
    for name in ("web", "jobs"):
        client.put_notification_configuration(AutoScalingGroupName=name, TopicARN=TOPIC, NotificationTypes=[LAUNCH])
    it.spec = {"region": "us-east-1"}
    it.create(TOPIC, managementPolicies=["Observe"])
    it.world.wait(it.obj, unsettled)
    it.kube.patch(it.obj, {"spec": {"managementPolicies": ["*"]}})
    assert change(it, topicArn=TOPIC, groupNames=["web"], notifications=[LAUNCH]) == []
    assert [call.params["AutoScalingGroupName"] for call in delete(it)] == ["web"]


def plain_template(id: str | None = None, name: str | None = None) -> dict:
    return {"launchTemplate": {"id": id} if id else {"name": name}}


def mixed_template(id: str | None = None, name: str | None = None) -> dict:
    named = {"launchTemplateId": id} if id else {"launchTemplateName": name}
    return {"mixedInstancesPolicy": {"launchTemplate": {"launchTemplateSpecification": named}}}


@pytest.mark.parametrize("template", [plain_template, mixed_template])
def test_a_late_initialised_template_id_gives_way_to_the_name(aws, subject, template):
    it = subject(GROUP)
    small = it.known["small"]["LaunchTemplate"]["LaunchTemplateId"]
    make(it, launchConfiguration=None, **template(name="small"))
    it.kube.patch(it.obj, {"spec": {"forProvider": template(id=small)}}, "trimtab")
    [update] = change(it, **template(name="large"))
    assert ("large" in str(update.params), small in str(update.params)) == (True, False)
    assert poll(it) == []


def test_a_late_initialised_template_name_gives_way_to_the_id(aws, subject):
    it = subject(GROUP)
    small, large = (it.known[name]["LaunchTemplate"]["LaunchTemplateId"] for name in ("small", "large"))
    make(it, launchConfiguration=None, **plain_template(id=small))
    it.kube.patch(it.obj, {"spec": {"forProvider": plain_template(name="small")}}, "trimtab")
    [update] = change(it, **plain_template(id=large))
    assert update.params["LaunchTemplate"] == {"LaunchTemplateId": large}
