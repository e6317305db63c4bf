"""What EFS's kinds do beyond the common life."""

import json

import pytest

from life.shorthand import actions, change, delete, make, poll, publishing, shown, start, until
from rig.front import REGION

THERE = "us-west-2"


def test_a_file_system_publishes_its_id_and_shows_its_host(subject):
    it = subject("efs/file_system")
    assert publishing(it) == {"id": it.name()}
    assert shown(it)["dnsName"] == f"{it.name()}.efs.us-east-1.amazonaws.com"


def test_a_strangers_creation_token_does_not_give_its_files_away(aws, subject):
    it = subject("efs/file_system")
    theirs = aws.client("efs").create_file_system(CreationToken="shared", Encrypted=True)["FileSystemId"]
    start(it, creationToken="shared")
    until(it, "Synced", f"{theirs} already exists and is not this object's")
    it.delete()
    assert aws.writes() == []


def test_a_throughput_goes_only_with_the_mode_provisioned(subject):
    it = subject("efs/file_system")
    make(it, throughputMode="provisioned", provisionedThroughputInMibps=10)
    [update] = change(it, throughputMode="elastic")
    assert "ProvisionedThroughputInMibps" not in update.params


def test_a_replicas_protection_is_left_to_the_replication(aws, subject):
    it = subject("efs/file_system")
    make(it, protection={"replicationOverwrite": "DISABLED"})
    source = aws.client("efs", THERE).create_file_system()["FileSystemId"]
    aws.client("efs", THERE).create_replication_configuration(
        SourceFileSystemId=source, Destinations=[{"Region": REGION, "FileSystemId": it.name()}]
    )
    assert poll(it) == []
    assert shown(it)["protection"] == {"replicationOverwrite": "REPLICATING"}
    assert change(it, protection={"replicationOverwrite": "REPLICATING"}) == []
    assert it.world.stepper.candidates("ReplicationConfiguration.efs.aws.upbound.io", REGION) == []


def test_what_efs_fills_into_a_policy_is_no_drift_but_another_resource_is(aws, subject):
    it = subject("efs/file_system_policy")
    statement = {"Effect": "Allow", "Principal": "*", "Action": "elasticfilesystem:ClientMount"}
    make(it, policy=json.dumps({"Statement": [statement]}), bypassPolicyLockoutSafetyCheck=True)
    [put] = aws.writes()
    assert put.params["BypassPolicyLockoutSafetyCheck"]
    assert poll(it) == []
    wider = json.dumps({"Statement": [statement | {"Resource": "*"}]})
    aws.client("efs").put_file_system_policy(FileSystemId=it.name(), Policy=wider)
    assert actions(poll(it)) == ["PutFileSystemPolicy"]


def test_root_is_a_user_like_any_other(aws, subject):
    make(subject("efs/access_point"), posixUser={"uid": 0, "gid": 0})
    assert aws.writes()[0].params["PosixUser"] == {"Uid": 0, "Gid": 0}


def test_a_mount_target_shows_its_type_of_address_and_its_names(subject):
    it = subject("efs/mount_target")
    make(it, ipAddressType="IPV4_ONLY")
    files = it.spec["fileSystemId"]
    assert shown(it)["ipAddressType"] == "IPV4_ONLY"
    assert shown(it)["mountTargetDnsName"] == f"us-east-1a.{files}.efs.us-east-1.amazonaws.com"


def test_an_ipv6_address_may_be_spelled_at_length(aws, subject):
    it, ec2 = subject("efs/mount_target"), aws.client("ec2")
    vpc = ec2.create_vpc(CidrBlock="10.9.0.0/16", AmazonProvidedIpv6CidrBlock=True)["Vpc"]
    prefix = vpc["Ipv6CidrBlockAssociationSet"][0]["Ipv6CidrBlock"].partition("/")[0]
    subnet = ec2.create_subnet(VpcId=vpc["VpcId"], CidrBlock="10.9.0.0/24", Ipv6CidrBlock=f"{prefix}/64")["Subnet"]
    address = f"{prefix}00AB"
    make(it, subnetId=subnet["SubnetId"], securityGroups=None, ipAddressType="DUAL_STACK", ipv6Address=address)
    assert (shown(it)["ipAddressType"], shown(it)["ipv6Address"]) == ("DUAL_STACK", f"{prefix}ab")


@pytest.mark.parametrize(("status", "writes"), [("ENABLED", ["PutBackupPolicy"]), ("DISABLED", [])])
def test_deleting_a_backup_policy_only_switches_it_off(subject, status, writes):
    it = subject("efs/backup_policy")
    make(it, backupPolicy={"status": status})
    assert actions(delete(it)) == writes


def test_a_replication_reads_its_replica_and_leaves_it_behind(aws, subject):
    it = subject("efs/replication_configuration")
    make(it, destination={"region": THERE, "availabilityZoneName": f"{THERE}a", "kmsKeyId": "alias/files"})
    replica = shown(it)["destination"]["fileSystemId"]
    aws.forget_calls()
    it.patch({"destination": {"availabilityZoneName": f"{THERE}b"}})
    until(it, "Synced", "destination.availabilityZoneName")
    assert aws.writes() == []
    assert actions(delete(it)) == ["DeleteReplicationConfiguration"]
    assert aws.client("efs", THERE).describe_file_systems(FileSystemId=replica)["FileSystems"]


def test_a_replication_ends_in_the_replicas_region_first_if_that_knows_it(aws, subject):
    it = subject("efs/replication_configuration")
    make(it)
    listed = {"Replications": [{"SourceFileSystemId": it.name(), "Destinations": [{"Status": "ENABLED"}]}]}
    with aws.canned(
        "DescribeReplicationConfigurations",
        json.dumps(listed).encode(),
        200,
        times=None,
        when=lambda call: call.region == THERE and not aws.writes("DeleteReplicationConfiguration"),
    ):
        assert [call.region for call in delete(it)] == [THERE, REGION]
