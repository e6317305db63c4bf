"""What reservations, snapshots, images, fleets and Spot requests do beyond the common life, in virtual time."""

from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

import pytest

from life.shorthand import change, delete, make, until
from life.simulation import SETTINGS, condition, unsettled
from life.subject import Subject
from rig.front.ec2 import spot, volume
from rig.managed import EXTERNAL_NAME, annotations

PROFILE = "arn:aws:iam::123456789012:instance-profile/b"
ORG = "arn:aws:organizations::123456789012:organization/o-a1b2c3d4e5"
UNIT = "arn:aws:organizations::123456789012:ou/o-a1b2c3d4e5/ou-ab12-cd34ef56"


def actions(calls: list) -> list[str]:
    return [call.action for call in calls]


def annotate(it: Subject, values: dict) -> None:
    it.kube.patch(it.obj, {"metadata": {"annotations": values}})


def poll(it: Subject, times: int = 2) -> dict:
    for _ in range(times):
        it.world.stepper.wait_until(it.world.stepper.now() + SETTINGS["poll"])
        it.world.wait(it.obj, lambda _: [])
    return it.get()


def refused(it: Subject, words: str, **fields) -> None:
    it.spec |= fields
    it.create()
    until(it, "Synced", words)
    assert it.aws.writes() == []


def kept(it: Subject, id: str) -> dict:
    """The front's own item, for a test to change."""
    return next(items[id] for items in it.aws.memory["ledger"].values() if id in items)


def order(it: Subject) -> None:
    """Follows the advice in Synced."""
    message = condition(until(it, "Synced", "does not buy it unasked"), "Synced")["message"]
    annotate(it, {"trimtab/replace": message.rpartition("trimtab/replace: ")[2]})


# ---- Purchases ----


@pytest.mark.parametrize("state", ["expired", "payment-failed"])
def test_a_block_that_has_ended_is_bought_again_once_for_each_order(aws, subject, state):
    it = subject("ec2/capacity_block_reservation")
    make(it)
    for bought in (1, 2):
        kept(it, it.name())["State"] = state
        assert condition(poll(it), "Ready")["reason"] == "Unavailable"
        assert len(aws.writes("PurchaseCapacityBlock")) == bought
        order(it)
        it.world.wait(it.obj, unsettled)
    assert len(aws.writes("PurchaseCapacityBlock")) == 3


def test_a_lost_binding_buys_no_second_block(aws, subject):
    it = subject("ec2/capacity_block_reservation")
    make(it)
    kept(it, it.name())["State"] = "expired"
    annotate(it, {"trimtab/binding": None})
    it.world.lose_state()
    assert "does not buy it unasked" in condition(poll(it, 3), "Synced")["message"]
    assert len(aws.writes("PurchaseCapacityBlock")) == 1


def test_a_purchase_whose_reply_is_lost_is_found(aws, subject):
    it = subject("ec2/capacity_block_reservation")
    with aws.lose_reply("PurchaseCapacityBlock"):
        make(it)
    assert len(aws.writes("PurchaseCapacityBlock")) == 1


def test_a_purchase_of_unknown_outcome_is_repeated_only_on_order(aws, subject):
    it = subject("ec2/capacity_block_reservation")
    with aws.drop_request("PurchaseCapacityBlock", times=2):
        it.create()
        for sent in (1, 2):
            assert "may have gone through" in condition(poll(it, 4), "Synced")["message"]
            assert len(aws.writes("PurchaseCapacityBlock")) == sent
            order(it)
    it.world.wait(it.obj, unsettled)
    assert len(aws.writes("PurchaseCapacityBlock", executed=True)) == 1


def test_a_purchase_that_was_refused_is_tried_again(aws, subject):
    it = subject("ec2/capacity_block_reservation")
    with aws.fail("PurchaseCapacityBlock", "InsufficientInstanceCapacity", 400):
        make(it)
    assert len(aws.writes("PurchaseCapacityBlock")) == 2


@pytest.mark.parametrize("name", ["capacity_reservation", "capacity_block_reservation"])
def test_a_reservation_that_another_account_shares_is_not_listed(subject, name):
    it = subject(f"ec2/{name}")
    make(it)
    kept(it, it.name())["OwnerId"] = "111122223333"
    it.world.stepper.forget_reads()
    assert it.world.listed(it.kind, "us-east-1") == []


def test_an_end_date_and_its_type_go_together(subject):
    it = subject("ec2/capacity_reservation")
    refused(it, "endDate needs the endDateType limited", endDate="2099-01-31T12:00:00Z")
    change(it, endDate=None)
    it.patch({"endDateType": "limited"})
    until(it, "Synced", "needs an endDate")


# ---- Hosts and settings ----


def test_a_refusal_inside_a_reply_is_reported(aws, subject):
    it = subject("ec2/host")
    make(it)
    error = "<error><code>Client.InvalidHost.Occupied</code><message>It has instances</message></error>"
    body = f"<ReleaseHostsResponse><unsuccessful><item>{error}</item></unsuccessful></ReleaseHostsResponse>"
    with aws.canned("ReleaseHosts", body.encode(), 200, times=None):
        it.kube.delete(it.obj)
        until(it, "Synced", "ReleaseHosts: Client.InvalidHost.Occupied: It has instances")


@pytest.mark.parametrize("name", ["ebs_encryption_by_default", "serial_console_access"])
def test_a_switch_with_no_value_is_turned_on_and_kept_on(aws, subject, name):
    it = subject(f"ec2/{name}")
    assert make(it, enabled=None)["status"]["atProvider"]["enabled"] is True
    poll(it)
    getattr(aws.client("ec2"), f"disable_{name}")()
    assert poll(it, 3)["status"]["atProvider"]["enabled"] is True


def test_a_switch_is_taken_over_under_the_id_that_upstream_made_up(aws, subject):
    aws.client("ec2").enable_ebs_encryption_by_default()
    it = subject("ec2/ebs_encryption_by_default")
    make(it, "terraform-20240101000000000000000001")
    assert aws.writes() == []
    assert actions(delete(it)) == ["DisableEbsEncryptionByDefault"]


def test_two_default_keys_make_one_claim(aws, subject):
    it = subject("ec2/ebs_default_kms_key")
    make(it)
    assert actions(change(it, keyArn=it.known["second"]["arn"])) == ["ModifyEbsDefaultKmsKeyId"]
    assert it.name() == it.known["second"]["arn"]
    assert '"canonical":"us-east-1"' in annotations(poll(it))["trimtab/binding"]


def test_a_zone_group_that_is_open_to_all_takes_no_opt_in(aws, subject):
    it = subject("ec2/availability_zone_group")
    it.create("us-east-1")
    until(it, "Synced", "takes no opt-in")
    assert aws.writes() == []


def test_a_data_feed_is_replaced_unasked(subject):
    it = subject("ec2/spot_datafeed_subscription")
    make(it)
    assert actions(change(it, prefix="hourly")) == ["DeleteSpotDatafeedSubscription", "CreateSpotDatafeedSubscription"]


def test_a_state_moves_to_another_instance_and_leaves_the_first(subject):
    it = subject("ec2/instance_state")
    make(it)
    [call] = change(it, instanceId=it.known["other"]["id"])
    assert (call.action, call.params["InstanceIds"]) == ("StopInstances", [it.name()])
    assert it.name() == it.known["other"]["id"]


def test_a_tag_cannot_claim_a_resource(subject):
    refused(subject("ec2/tag"), "marks which object", key="trimtab-uid")


# ---- Snapshots and images ----


def test_a_move_between_tiers_is_asked_for_once(aws, subject):
    it = subject("ec2/ebs_snapshot")
    make(it)
    volume.states(aws)["tiering"] = "in-progress"
    it.patch({"storageTier": "archive"})
    assert condition(poll(it, 3), "Ready")["status"] == "True"
    assert len(aws.writes("ModifySnapshotTier")) == 1


def test_a_restore_must_say_how_long_it_lasts(aws, subject):
    it = subject("ec2/ebs_snapshot")
    make(it, storageTier="archive")
    it.patch({"storageTier": "standard"})
    until(it, "Synced", "set permanentRestore or temporaryRestoreDays")
    assert aws.writes("RestoreSnapshotTier") == []


def test_a_snapshot_that_an_image_is_letting_go_of_is_soon_deleted(aws, subject):
    it = subject("ec2/ebs_snapshot")
    make(it)
    began = it.world.stepper.now()
    with aws.fail("DeleteSnapshot", "InvalidSnapshot.InUse", 400, times=8):
        delete(it)
    assert it.world.stepper.now() - began < 100_000


def test_a_copy_is_signed_for_the_region_of_its_source(aws, subject):
    it = subject("ec2/ebs_snapshot_copy")
    make(it, region="eu-west-1")
    [call] = aws.writes("CopySnapshot")
    query = {name: values[0] for name, values in parse_qs(urlsplit(call.params["PresignedUrl"]).query).items()}
    assert (call.region, query["Action"], query["DestinationRegion"]) == ("eu-west-1", "CopySnapshot", "eu-west-1")
    assert query["SourceSnapshotId"] == it.known["backup"]["id"]
    assert "/us-east-1/ec2/" in query["X-Amz-Credential"]
    assert "X-Amz" not in repr(it.get())


def snapshots(aws) -> list[str]:
    return [each["SnapshotId"] for each in aws.client("ec2").describe_snapshots(OwnerIds=["self"])["Snapshots"]]


def test_an_import_moves_from_its_task_to_its_snapshot_though_a_reply_is_lost(aws, subject):
    it, before = subject("ec2/ebs_snapshot_import"), snapshots(aws)
    with aws.lose_reply("CreateTags"):
        make(it)
    assert snapshots(aws) == [*before, it.name()]
    assert len(aws.writes("ImportSnapshot")) == 1


def test_an_import_that_is_running_is_cancelled(aws, subject):
    volume.states(aws)["import"] = "active"
    it = subject("ec2/ebs_snapshot_import")
    it.create()
    until(it, "Ready", "pending")
    assert actions(delete(it)) == ["CancelImportTask"]


def test_an_import_that_is_done_as_its_object_goes_leaves_no_snapshot(aws, subject):
    it, before = subject("ec2/ebs_snapshot_import"), snapshots(aws)
    it.world.kill_during("CreateTags", it.create, it.obj)
    assert it.name().startswith("import-snap-")
    delete(it)
    assert snapshots(aws) == before


def test_an_import_that_fails_says_why(aws, subject):
    volume.states(aws)["import"] = "deleted"
    it = subject("ec2/ebs_snapshot_import")
    it.create()
    until(it, "Synced", "Disk validation failed")


def test_a_snapshot_is_not_shared_with_its_owner(subject):
    refused(subject("ec2/snapshot_create_volume_permission"), "the snapshot's owner", accountId="123456789012")


def test_an_image_leaves_its_snapshot(aws, subject):
    it = subject("ec2/ami")
    status = make(it, deprecationTime="2099-01-31T12:00:40Z")["status"]["atProvider"]
    assert (status["rootSnapshotId"], status["deprecationTime"]) == (
        it.known["backup"]["id"],
        "2099-01-31T12:01:00Z",
    )
    delete(it)
    assert it.known["backup"]["id"] in snapshots(aws)


@pytest.mark.parametrize("imported", [False, True])
def test_only_a_copy_that_the_object_made_takes_its_snapshots_along(aws, subject, imported):
    it = subject("ec2/ami_copy")
    theirs = aws.client("ec2").copy_image(
        Name="server-copy", SourceImageId=it.spec["sourceAmiId"], SourceRegion="us-east-1"
    )
    status = make(it, theirs["ImageId"] if imported else None)["status"]["atProvider"]
    delete(it)
    assert (status["rootSnapshotId"] in snapshots(aws)) == imported


@pytest.mark.parametrize(
    ("field", "value", "word"),
    [("group", "all", "group"), ("organizationArn", ORG, "org"), ("organizationalUnitArn", UNIT, "ou")],
)
def test_each_sort_of_launch_permission_has_the_name_that_upstream_gives_it(aws, subject, field, value, word):
    it = subject("ec2/ami_launch_permission")
    image = it.spec["imageId"]
    aws.client("ec2").modify_image_attribute(ImageId=image, LaunchPermission={"Add": [{"UserId": "444455556666"}]})
    make(it, accountId=None, **{field: value})
    assert it.name() == f"{image}-{word}-{value}"
    assert it.look(it.name(), {"region": "us-east-1"})[field] == value
    delete(it)
    left = aws.client("ec2").describe_image_attribute(ImageId=image, Attribute="launchPermission")
    assert left["LaunchPermissions"] == [{"UserId": "444455556666"}]


# ---- Fleets ----


def test_an_instant_fleet_is_found_again_and_keeps_its_instances_unless_told(aws, subject):
    it = subject("ec2/fleet")
    it.spec |= {"type": "instant", "excessCapacityTerminationPolicy": "termination", "terminateInstances": False}
    it.world.kill_during("CreateFleet", it.create, it.obj)
    it.world.wait(it.obj, unsettled)
    it.kube.delete(it.obj)
    until(it, "Synced", "only with its instances")
    assert actions(aws.writes()) == ["CreateFleet"]


def test_an_instant_fleet_is_deleted_once_though_it_is_still_shown(subject):
    it = subject("ec2/fleet")
    make(it, type="instant")
    assert actions(delete(it)) == ["DeleteFleets"]


def test_a_fleet_with_no_end_shows_none(subject):
    it = subject("ec2/fleet")
    make(it)
    kept(it, it.name())["ValidUntil"] = datetime.fromtimestamp(0, UTC)
    assert not poll(it)["status"]["atProvider"].get("validUntil")


def test_a_price_limit_that_is_removed_is_reported(subject):
    it = subject("ec2/spot_fleet_request")
    make(it, spotPrice="0.1")
    it.patch({"spotPrice": None})
    until(it, "Synced", "spotPrice was removed from the spec")


def test_a_fleet_that_has_served_its_request_is_not_made_again(aws, subject):
    it = subject("ec2/fleet")
    make(it, type="request")
    kept(it, it.name())["FleetState"] = "deleted_running"
    poll(it)
    assert actions(aws.writes()) == ["CreateFleet"]
    assert delete(it) == []


def test_a_fleet_of_one_request_is_replaced_though_its_instances_run_on(aws, subject):
    it = subject("ec2/fleet")
    make(it, type="request", terminateInstances=False)
    annotate(it, {"trimtab/replace": it.name()})
    assert actions(change(it, type="maintain")) == ["DeleteFleets", "CreateFleet"]


def test_only_a_fleet_that_begins_later_is_ready_while_it_is_submitted(aws, subject):
    it = subject("ec2/fleet")
    assert make(it, validFrom="2099-01-31T12:00:00Z")["status"]["atProvider"]["fleetState"] == "submitted"
    delete(it)
    spot.market(aws)["slow"] = True
    del it.spec["validFrom"]
    it.create()
    assert condition(poll(it, 3), "Ready")["reason"] == "Creating"


def test_a_fleet_moves_to_a_template_that_is_given_by_name(subject):
    it = subject("ec2/fleet")
    make(it)
    named = [{"launchTemplateSpecification": {"launchTemplateName": "other", "version": "1"}}]
    [call] = change(it, launchTemplateConfig=named)
    assert call.params["LaunchTemplateConfigs"] == [
        {"LaunchTemplateSpecification": {"LaunchTemplateName": "other", "Version": "1"}}
    ]


def test_a_spot_fleet_is_sent_only_what_has_changed(subject):
    it = subject("ec2/spot_fleet_request")
    make(it)
    [call] = change(it, targetCapacity=0)
    assert call.params.keys() - {"SpotFleetRequestId"} == {"TargetCapacity"}


@pytest.mark.parametrize("edit", [{"associatePublicIpAddress": False}, {"iamInstanceProfile": "worker"}])
def test_a_change_to_a_launch_specification_is_reported(subject, edit):
    it = subject("ec2/spot_fleet_request")
    launch = it.spec["launchSpecification"][0] | {"associatePublicIpAddress": True}
    make(it, launchSpecification=[launch])
    it.patch({"launchSpecification": [launch | edit]})
    until(it, "Synced", "that field cannot change")


def test_a_fleet_that_could_launch_nothing_says_why(subject):
    it = subject("ec2/fleet")
    make(it, type="instant")
    kept(it, it.name()).update(ActivityStatus="error", Errors=[{"ErrorMessage": "There is no Spot capacity"}])
    until(it, "Synced", "There is no Spot capacity")


@pytest.mark.parametrize(("name", "member"), [("fleet", "FleetState"), ("spot_fleet_request", "SpotFleetRequestState")])
def test_a_fleet_that_has_failed_is_let_go(subject, name, member):
    it = subject(f"ec2/{name}")
    make(it)
    kept(it, it.name())[member] = "failed"
    assert condition(poll(it), "Ready")["reason"] == "Unavailable"
    assert delete(it) == []


def test_a_spot_fleet_that_cannot_be_fulfilled_says_so(aws, subject):
    it = subject("ec2/spot_fleet_request")
    spot.market(aws)["empty"] = True
    it.spec["waitForFulfillment"] = True
    it.create()
    poll(it, 1)
    kept(it, it.name())["ActivityStatus"] = "error"
    until(it, "Synced", "AWS cannot fulfil")


@pytest.mark.parametrize(
    ("given", "sent"), [("#!hi", "IyFoaQ=="), ("IyFoaQ==", "IyFoaQ=="), ("H4sI\nAP8=\n", "H4sIAP8=")]
)
def test_a_spot_fleets_user_data_is_text_or_base64(aws, subject, given, sent):
    it = subject("ec2/spot_fleet_request")
    make(it, launchSpecification=[it.spec["launchSpecification"][0] | {"userData": given}])
    [call] = aws.writes()
    assert call.params["SpotFleetRequestConfig"]["LaunchSpecifications"][0]["UserData"] == sent


def test_a_strategy_has_two_spellings(aws, subject):
    it = subject("ec2/fleet")
    make(it, spotOptions={"allocationStrategy": "lowest-price"})
    assert change(it, spotOptions={"allocationStrategy": "lowestPrice"}) == []


@pytest.mark.parametrize(
    ("name", "fields", "terminated"),
    [
        ("fleet", {"terminateInstances": None}, False),
        ("spot_fleet_request", {}, False),
        ("spot_fleet_request", {"terminateInstancesWithExpiration": True}, True),
        (
            "spot_fleet_request",
            {"terminateInstancesWithExpiration": True, "terminateInstancesOnDelete": "false"},
            False,
        ),
    ],
)
def test_a_fleet_terminates_its_instances_only_if_told(subject, name, fields, terminated):
    it = subject(f"ec2/{name}")
    make(it, **fields)
    assert [call.params["TerminateInstances"] for call in delete(it)] == [terminated]


def test_a_spot_fleets_root_volume_gets_the_images_device(aws, subject):
    it = subject("ec2/spot_fleet_request")
    disks = {"rootBlockDevice": [{"volumeSize": 30}], "ebsBlockDevice": [{"deviceName": "/dev/sdf", "volumeSize": 5}]}
    launch = it.spec["launchSpecification"][0] | disks | {"iamInstanceProfile": "a", "iamInstanceProfileArn": PROFILE}
    make(it, launchSpecification=[launch], allocationStrategy="diversified", instancePoolsToUseCount=1)
    [sent] = aws.writes("RequestSpotFleet")[0].params["SpotFleetRequestConfig"]["LaunchSpecifications"]
    assert {m["DeviceName"]: m["Ebs"]["VolumeSize"] for m in sent["BlockDeviceMappings"]} == {
        "/dev/sdf": 5,
        "/dev/xvda": 30,
    }
    assert sent["IamInstanceProfile"] == {"Arn": PROFILE}
    it.world.assert_quiet(it.obj)


@pytest.mark.parametrize(
    ("launch", "words"),
    [
        ({"rootBlockDevice": [{"volumeSize": 9}] * 2}, "takes one volume"),
        ({"rootBlockDevice": [{"volumeSize": 9}], "ami": "none"}, "does not show none"),
    ],
)
def test_a_spot_fleets_root_volume_is_checked(subject, launch, words):
    it = subject("ec2/spot_fleet_request")
    refused(it, words, launchSpecification=[it.spec["launchSpecification"][0] | launch])


@pytest.mark.parametrize("name", ["spot_fleet_request", "spot_instance_request"])
def test_fulfilment_is_waited_for(aws, subject, name):
    it = subject(f"ec2/{name}")
    spot.market(aws)["empty"] = True
    it.spec["waitForFulfillment"] = True
    it.create()
    assert condition(poll(it), "Ready")["reason"] == "Creating"
    change(it, waitForFulfillment=False)


# ---- Spot requests ----


def instances(aws) -> dict[str, dict]:
    found = [each for group in aws.client("ec2").describe_instances()["Reservations"] for each in group["Instances"]]
    return {each["InstanceId"]: each for each in found if each["State"]["Name"] != "terminated"}


def test_each_instance_of_a_request_gets_its_settings(aws, subject):
    it = subject("ec2/spot_instance_request")
    first = make(it, metadataOptions={"httpTokens": "required"}, rootBlockDevice={"volumeSize": 10})
    spot.market(aws)["empty"] = True
    aws.client("ec2").terminate_instances(InstanceIds=[first["status"]["atProvider"]["spotInstanceId"]])
    between = poll(it)
    assert (unsettled(between), between["status"]["atProvider"]["spotRequestState"]) == ([], "open")
    spot.market(aws).clear()
    poll(it, 3)
    assert [each["MetadataOptions"]["HttpTokens"] for each in instances(aws).values()] == ["required"]
    assert actions(delete(it)) == ["CancelSpotInstanceRequests", "TerminateInstances"]
    assert instances(aws) == {}


def test_a_cancelled_request_is_not_made_again_beside_its_instance(aws, subject):
    it = subject("ec2/spot_instance_request")
    make(it)
    aws.client("ec2").cancel_spot_instance_requests(SpotInstanceRequestIds=[it.name()])
    poll(it)
    assert len(instances(aws)) == 1
    assert actions(delete(it)) == ["TerminateInstances"]


def test_a_setting_that_only_a_launch_takes_makes_the_request_by_that(aws, subject):
    it = subject("ec2/spot_instance_request")
    refused(it, "set spotType to one-time", cpuOptions={"coreCount": 1, "threadsPerCore": 2})
    it.patch({"spotType": "one-time", "launchGroup": "batch"})
    until(it, "Synced", "together with launchGroup")
    assert actions(change(it, launchGroup=None)) == ["RunInstances"]
    assert annotations(it.get())[EXTERNAL_NAME].startswith("sir-")
    assert [each["CpuOptions"]["ThreadsPerCore"] for each in instances(aws).values()] == [2]
