"""What RDS's snapshots, global clusters, option groups and proxies do beyond the common life, in virtual time."""

import base64
import json

import pytest

from life.shorthand import change, delete, make, until
from life.simulation import condition, unsettled
from rig.front.rds import store

AUDIT = "MARIADB_AUDIT_PLUGIN"
CLUSTER = {"Engine": "aurora-postgresql", "MasterUsername": "app", "MasterUserPassword": "first-Pa55word"}


def cluster(aws, name: str, **params) -> str:
    arn = aws.client("rds").create_db_cluster(DBClusterIdentifier=name, **CLUSTER, **params)["DBCluster"][
        "DBClusterArn"
    ]
    aws.client("rds").describe_db_clusters()
    return arn


def database(aws) -> store.Database:
    return store.databases(aws)[0]


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        ("db_snapshot_copy", {"targetDbSnapshotIdentifier": "Archive"}, "must be in lower case"),
        ("db_snapshot_copy", {"destinationRegion": "eu-west-1"}, "set region to eu-west-1"),
        ("cluster_snapshot", {"dbClusterSnapshotIdentifier": "Nightly"}, "must be in lower case"),
        ("cluster_activity_stream", {"resourceArn": "arn:aws:rds:us-east-1:123456789012:db:a"}, "ARN of a cluster"),
        ("proxy_target", {"dbInstanceIdentifier": "Orders"}, "must be in lower case"),
        ("global_cluster", {"engine": ""}, "set engine or sourceDbClusterIdentifier"),
    ],
)
def test_a_spec_that_would_mislead_is_refused_before_any_write(aws, subject, example, fields, words):
    it = subject(f"rds/{example}")
    it.spec |= fields
    it.create()
    until(it, "Synced", words)
    assert aws.writes() == []


def test_a_signed_url_is_sent_and_kept_nowhere(aws, subject):
    it = subject("rds/db_snapshot_copy")
    made = make(it, presignedUrl="https://rds.example/?X-Amz-Signature=abc123", destinationRegion="us-east-1")
    assert aws.writes()[0].params["PreSignedUrl"].endswith("abc123")
    assert "abc123" not in json.dumps([made["status"], made["metadata"]["annotations"]])


def test_a_snapshot_is_withdrawn_before_it_is_shared_anew(subject):
    it = subject("rds/snapshot")
    make(it, sharedAccounts=["all"])
    calls = change(it, sharedAccounts=["111111111111"])
    assert [(c.params.get("ValuesToRemove"), c.params.get("ValuesToAdd")) for c in calls] == [
        (["all"], None),
        (None, ["111111111111"]),
    ]


def test_a_global_cluster_takes_its_engine_from_its_source(aws, subject):
    it, arn = subject("rds/global_cluster"), cluster(aws, "orders", DatabaseName="shop")
    made = make(it, sourceDbClusterIdentifier=arn)
    assert made["status"]["atProvider"]["globalClusterMembers"] == [{"dbClusterArn": arn, "isWriter": True}]
    assert [call.action for call in aws.writes()] == ["CreateGlobalCluster"]


def test_members_leave_a_global_cluster_only_by_force_and_the_writer_last(aws, subject):
    it = subject("rds/global_cluster")
    make(it, deletionProtection=True, forceDestroy=True)
    writer, reader = (cluster(aws, name, GlobalClusterIdentifier="example") for name in ("east", "west"))
    aws.forget_calls()
    it.world.stepper.forget_reads()
    it.kube.delete(it.obj)
    until(it, "Synced", "deletion protection is on")
    it.patch({"forceDestroy": False})
    aws.client("rds").modify_global_cluster(GlobalClusterIdentifier="example", DeletionProtection=False)
    until(it, "Synced", "is not empty")
    assert aws.writes("RemoveFromGlobalCluster") == []
    it.patch({"forceDestroy": True})
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert [call.params["DbClusterIdentifier"] for call in aws.writes("RemoveFromGlobalCluster")] == [reader, writer]
    assert [found.status for found in store.databases(aws)] == ["available", "available"]


def test_a_subscription_never_hears_of_every_source_while_it_changes_them(subject):
    it = subject("rds/event_subscription")
    make(it, sourceType="db-instance", sourceIds=["orders"])
    assert [call.action[:3] for call in change(it, sourceIds=["sales"])] == ["Add", "Rem"]


def test_only_a_stopped_instance_is_started_and_a_delete_leaves_it(aws, subject):
    it = subject("rds/instance_state")
    database(aws).status = "storage-optimization"
    make(it, state="available")
    database(aws).status = "incompatible-network"
    assert condition(until(it, "Synced", "only a stopped instance can be started"), "Ready")["status"] == "False"
    assert aws.writes() == []
    database(aws).status = "available"
    assert [call.action for call in change(it, state="stopped")] == ["StopDBInstance"]
    assert (delete(it), database(aws).status) == ([], "stopped")


@pytest.mark.parametrize("example", ["cluster_role_association", "instance_role_association"])
def test_another_feature_replaces_a_role_association(aws, subject, example):
    it = subject(f"rds/{example}")
    make(it)
    calls = change(it, featureName="s3Export")
    assert [(call.action[:3], call.params["FeatureName"]) for call in calls] == [
        ("Rem", "s3Import"),
        ("Add", "s3Export"),
    ]


def test_a_setting_that_leaves_an_option_goes_back_to_its_default(subject):
    it = subject("rds/option_group")
    make(it)
    events = {"name": "SERVER_AUDIT_EVENTS", "value": "CONNECT,QUERY"}
    [call] = change(it, option=[{"optionName": AUDIT, "optionSettings": [events]}])
    assert call.params["OptionsToInclude"][0]["OptionSettings"] == [
        {"Name": "SERVER_AUDIT_EVENTS", "Value": "CONNECT,QUERY"},
        {"Name": "SERVER_AUDIT_FILE_ROTATIONS", "Value": "9"},
    ]


def test_a_masked_setting_is_no_drift_and_skip_destroy_keeps_the_group(aws, subject):
    it = subject("rds/option_group")
    settings = [{"name": "AGENT_REGISTRATION_PASSWORD", "value": "hunter2hunter2"}]
    made = make(it, option=[{"optionName": "OEM_AGENT", "optionSettings": settings}], skipDestroy=True)
    it.world.assert_quiet(it.obj)
    assert "hunter2" not in json.dumps([made["status"], made["metadata"]["annotations"]])
    assert delete(it) == []


def test_a_proxy_endpoint_never_takes_the_default_one(aws, subject):
    it = subject("rds/proxy_endpoint")
    it.create("default", managementPolicies=["Observe"])
    until(it, "Synced", "does not exist")


def test_a_cluster_is_one_target_whatever_its_instances(aws, subject):
    it = subject("rds/proxy_target")
    cluster(aws, "shop")
    aws.client("rds").create_db_instance(
        DBInstanceIdentifier="one",
        DBClusterIdentifier="shop",
        Engine="aurora-postgresql",
        DBInstanceClass="db.t3.medium",
    )
    make(it, dbInstanceIdentifier=None, dbClusterIdentifier="shop")
    assert [it.name()] == it.world.listed(it.kind, "us-east-1") == ["pool/default/TRACKED_CLUSTER/shop"]
    it.world.wait(it.obj, unsettled)
    assert [call.params["DBClusterIdentifiers"] for call in delete(it)] == [["shop"]]


def test_a_global_cluster_publishes_its_endpoint(subject):
    it = subject("rds/global_cluster")
    it.obj["spec"]["writeConnectionSecretToRef"] = {"namespace": "default", "name": "out"}
    make(it)
    [data] = [secret["data"] for secret in it.kube.secrets() if secret["metadata"]["name"] == "out"]
    assert base64.b64decode(data["endpoint"]) == b"example.global-c0.global.rds.amazonaws.com"


def test_an_import_does_not_take_a_mask_for_a_password(subject):
    it = subject("rds/option_group")
    host = {"name": "OMS_HOST", "value": "oms.example"}
    settings = [host, {"name": "AGENT_REGISTRATION_PASSWORD", "value": "hunter2hunter2"}]
    make(it, option=[{"optionName": "OEM_AGENT", "optionSettings": settings}])
    assert it.look("example")["option"][0]["optionSettings"] == [host]


def test_an_endpoint_that_upstream_renamed_after_its_proxy_is_not_made_twice(aws, subject):
    it = subject("rds/proxy_endpoint")
    aws.client("rds").create_db_proxy_endpoint(
        DBProxyName="pool", DBProxyEndpointName="reads", TargetRole="READ_ONLY", VpcSubnetIds=it.spec["vpcSubnetIds"]
    )
    it.create("pool")
    it.kube.patch(
        it.obj, {"metadata": {"annotations": {"crossplane.io/external-create-succeeded": "2026-01-01T00:00:00Z"}}}
    )
    it.kube.plant(it.get() | {"status": {"atProvider": {"id": "pool/reads"}}})
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["id"] == "pool/reads"
    assert aws.writes("Create*") == []
    assert [call.params["DBProxyEndpointName"] for call in delete(it)] == ["reads"]


@pytest.mark.parametrize(
    ("fields", "name"),
    [({"instanceClass": "db.m6g.large"}, "DBInstanceClass"), ({"backupRetentionPeriod": 0}, "BackupRetentionPeriod")],
)
def test_an_instance_that_asks_for_blue_green_updates_is_never_interrupted(aws, subject, fields, name):
    it = subject("rds/instance")
    make(it, blueGreenUpdate={"enabled": True}, backupRetentionPeriod=1)
    assert len(change(it, backupRetentionPeriod=7, allocatedStorage=40)) == 2
    aws.forget_calls()
    it.patch(fields)
    until(it, "Synced", f"changing {name} can interrupt the database")
    assert aws.writes() == []
    assert [name in call.params for call in change(it, blueGreenUpdate={"enabled": False})] == [True]
