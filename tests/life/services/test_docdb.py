"""What DocumentDB's kinds do beyond the common life, and how they and RDS's keep off each other's resources."""

import pytest

from life.shorthand import actions, change, delete, make, poll, publishing, shown, start, until
from life.simulation import condition
from rig.front import REGION
from rig.front.rds import store

ENGINES = {"docdb": "docdb", "rds": "aurora-postgresql"}
OTHER = {"docdb": "rds", "rds": "docdb"}
FAMILIES = {"docdb": "docdb5.0", "rds": "aurora-postgresql16"}
PASSWORD = "first-Pa55word"


def cluster(aws, package: str, name: str, **params) -> str:
    rds = aws.client("rds")
    made = rds.create_db_cluster(
        DBClusterIdentifier=name, Engine=ENGINES[package], MasterUsername="app", MasterUserPassword=PASSWORD, **params
    )
    rds.describe_db_clusters()
    return made["DBCluster"]["DBClusterArn"]


def one_of_each(aws, package: str, name: str) -> None:
    rds, engine = aws.client("rds"), ENGINES[package]
    cluster(aws, package, name)
    rds.create_db_instance(
        DBInstanceIdentifier=name, DBClusterIdentifier=name, Engine=engine, DBInstanceClass="db.r6g.large"
    )
    rds.create_db_cluster_snapshot(DBClusterSnapshotIdentifier=name, DBClusterIdentifier=name)
    rds.create_global_cluster(GlobalClusterIdentifier=name, Engine=engine)
    rds.create_db_cluster_parameter_group(
        DBClusterParameterGroupName=name, DBParameterGroupFamily=FAMILIES[package], Description="Theirs"
    )


def test_each_package_imports_only_its_own(aws, subject):
    stepper = subject("docdb/global_cluster").world.stepper
    for package in ENGINES:
        one_of_each(aws, package, f"of-{package}")
    for kind in ("Cluster", "ClusterInstance", "ClusterSnapshot", "GlobalCluster", "ClusterParameterGroup"):
        for package in ENGINES:
            found = stepper.candidates(f"{kind}.{package}.aws.upbound.io", REGION)
            assert [each["name"] for each in found] == [f"of-{package}"], kind


def test_a_subnet_group_is_imported_only_if_documentdb_uses_it(aws, subject):
    it = subject("docdb/subnet_group")
    make(it)
    cluster(aws, "rds", "aurora", DBSubnetGroupName="example")
    cluster(aws, "docdb", "plain")
    assert it.world.stepper.candidates(it.kind, REGION) == []
    cluster(aws, "docdb", "documents", DBSubnetGroupName="example")
    it.world.stepper.forget_reads()
    assert [each["name"] for each in it.world.stepper.candidates(it.kind, REGION)] == ["example"]


@pytest.mark.parametrize("package", ENGINES)
@pytest.mark.parametrize("example", ["cluster", "cluster_instance", "cluster_snapshot", "global_cluster"])
def test_the_other_packages_resource_is_not_found_even_with_consent(aws, subject, package, example):
    it = subject(f"{package}/{example}")
    one_of_each(aws, OTHER[package], "theirs")
    it.create("theirs", forProvider={"region": REGION}, managementPolicies=["Observe", "Delete"])
    it.kube.patch(it.obj, {"metadata": {"annotations": {"trimtab/adopt": "theirs"}}})
    until(it, "Synced", "does not exist")
    assert delete(it) == []


@pytest.mark.parametrize(
    ("example", "engine", "noun", "fields"),
    [
        ("cluster", "docdb", "DBCluster", {"backupRetentionPeriod": 9}),
        ("cluster", "neptune", "DBCluster", {"backupRetentionPeriod": 9}),
        ("cluster_instance", "docdb", "DBInstance", {"promotionTier": 9}),
        ("classic_rds_instance", "neptune", "DBInstance", {"backupRetentionPeriod": 9}),
    ],
)
def test_an_rds_object_that_is_bound_to_another_engine_keeps_its_database(aws, subject, example, engine, noun, fields):
    """An earlier release made those, so here the engine changes under a binding."""
    it = subject(f"rds/{example}")
    make(it)
    store.databases(aws)[-1].values["Engine"] = engine
    assert actions(change(it, engine=engine, **fields)) == [f"Modify{noun}"]
    assert actions(delete(it)) == [f"Delete{noun}"]


def test_a_documentdb_cluster_that_takes_the_name_of_a_bound_one_is_left_alone(aws, subject):
    it = subject("rds/cluster")
    make(it)
    store.databases(aws).clear()
    cluster(aws, "docdb", it.name())
    aws.forget_calls()
    until(it, "Synced", "nothing shows that it is this object's")
    assert aws.writes() == []
    assert delete(it) == []


@pytest.mark.parametrize("package", ENGINES)
@pytest.mark.parametrize(
    ("example", "fields"),
    [
        ("cluster", {"restoreToPointInTime": {"sourceClusterIdentifier": "theirs", "useLatestRestorableTime": True}}),
        ("cluster_snapshot", {"dbClusterIdentifier": "theirs"}),
        ("global_cluster", {"sourceDbClusterIdentifier": "arn:aws:rds:us-east-1:123456789012:cluster:theirs"}),
    ],
)
def test_nothing_is_made_from_the_other_packages_cluster(aws, subject, package, example, fields):
    it = subject(f"{package}/{example}")
    cluster(aws, OTHER[package], "theirs")
    start(it, **fields)
    until(it, "Synced", "the source is")
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        ("rds/cluster", {"engine": "docdb"}, "has kinds of its own"),
        ("rds/global_cluster", {"engine": "docdb"}, "has kinds of its own"),
        ("rds/cluster_instance", {"engine": "neptune"}, "has kinds of its own"),
        ("rds/instance", {"engine": "neptune"}, "has kinds of its own"),
        ("rds/classic_rds_instance", {"engine": "docdb"}, "has kinds of its own"),
        ("docdb/cluster_parameter_group", {"family": "aurora-mysql8.0"}, "not one of DocumentDB"),
        ("docdb/global_cluster", {"globalClusterIdentifier": "World"}, "lower case"),
        ("docdb/cluster", {"masterPasswordWo": "hunter2-hunter2"}, "masterPasswordWo"),
    ],
)
def test_a_spec_that_would_mislead_is_refused_before_any_write(aws, subject, example, fields, words):
    it = subject(example)
    start(it, **fields)
    refused = until(it, "Synced", words)
    assert aws.writes() == []
    assert "hunter2" not in repr([refused["status"], refused["metadata"].get("annotations")])


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"skipFinalSnapshot": None}, "finalSnapshotIdentifier"), ({"deletionProtection": True}, "deletion protection")],
)
def test_data_is_not_deleted_without_a_decision(aws, subject, fields, words):
    it = subject("docdb/cluster")
    make(it, **fields)
    aws.forget_calls()
    it.kube.delete(it.obj)
    until(it, "Synced", words)
    assert aws.writes() == []


def test_a_cluster_comes_back_from_its_final_snapshot_with_the_specs_password(aws, subject):
    it = subject("docdb/cluster")
    make(it, skipFinalSnapshot=None, finalSnapshotIdentifier="last")
    assert delete(it)[0].params["FinalDBSnapshotIdentifier"] == "last"
    aws.forget_calls()
    make(it, snapshotIdentifier="last", backupRetentionPeriod=5)
    restore, password, rest = aws.writes()
    assert restore.action == "RestoreDBClusterFromSnapshot"
    assert (password.params["MasterUserPassword"], rest.params["BackupRetentionPeriod"]) == (PASSWORD, 5)


def test_a_clone_sends_only_what_documentdb_takes(aws, subject):
    it = subject("docdb/cluster")
    cluster(aws, "docdb", "orders")
    origin = {"sourceClusterIdentifier": "orders", "restoreType": "copy-on-write", "useLatestRestorableTime": True}
    make(it, restoreToPointInTime=origin, backupRetentionPeriod=5, preferredBackupWindow="01:00-01:30")
    model = aws.client("docdb").meta.service_model
    assert actions(aws.writes())[0] == "RestoreDBClusterToPointInTime"
    for call in aws.writes():
        assert call.params.keys() <= model.operation_model(call.action).input_shape.members.keys()


def test_the_password_is_published_and_can_be_handed_to_aws(aws, subject):
    it = subject("docdb/cluster")
    details = publishing(it)
    assert details.keys() == {"endpoint", "arn", "password", "attribute.master_password"}
    assert details["password"] == PASSWORD
    assert PASSWORD not in repr(it.get())
    reference = it.spec["masterPasswordSecretRef"]
    [managed] = change(it, manageMasterUserPassword=True, masterPasswordSecretRef=None)
    assert managed.params["ManageMasterUserPassword"]
    assert shown(it)["masterUserSecret"][0]["secretStatus"] == "active"
    [own] = change(it, manageMasterUserPassword=None, masterPasswordSecretRef=reference)
    assert (own.params["ManageMasterUserPassword"], own.params["MasterUserPassword"]) == (False, PASSWORD)


def test_a_change_waits_for_the_maintenance_window_and_is_sent_once(aws, subject):
    it = subject("docdb/cluster")
    make(it, applyImmediately=None)
    [deferred] = change(it, engineVersion="5.0.0")
    assert deferred.params["ApplyImmediately"] is False
    assert poll(it) == []
    assert shown(it)["engineVersion"] == "4.0.0"


@pytest.mark.parametrize("how", ["remove", "delete"])
def test_a_cluster_leaves_its_global_cluster(aws, subject, how):
    it = subject("docdb/cluster")
    aws.client("rds").create_global_cluster(GlobalClusterIdentifier="world", Engine="docdb")
    make(it, globalClusterIdentifier="world")
    if how == "remove":
        assert actions(change(it, globalClusterIdentifier=None)) == ["RemoveFromGlobalCluster"]
    else:
        assert actions(delete(it)) == ["RemoveFromGlobalCluster", "DeleteDBCluster"]


def test_a_cluster_that_became_a_source_stays_in_its_global_cluster(aws, subject):
    it = subject("docdb/cluster")
    make(it)
    aws.client("rds").create_global_cluster(GlobalClusterIdentifier="world", SourceDBClusterIdentifier=shown(it)["arn"])
    assert poll(it) == []
    assert shown(it)["globalClusterIdentifier"] == "world"


def test_a_global_cluster_parts_with_its_writer_last_and_only_if_unprotected(aws, subject):
    it = subject("docdb/global_cluster")
    writer = cluster(aws, "docdb", "writer")
    make(it, sourceDbClusterIdentifier=writer, engine=None, databaseName=None, deletionProtection=True)
    reader = cluster(aws, "docdb", "reader", GlobalClusterIdentifier="world")
    aws.forget_calls()
    it.kube.delete(it.obj)
    until(it, "Synced", "deletion protection")
    assert aws.writes() == []
    aws.client("rds").modify_global_cluster(GlobalClusterIdentifier="world", DeletionProtection=False)
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert [call.params.get("DbClusterIdentifier") for call in aws.writes()] == [reader, writer, None]
    assert len(store.databases(aws)) == 2


def test_the_choice_of_a_restart_goes_only_with_a_new_authority(subject):
    it = subject("docdb/cluster_instance")
    assert condition(make(it, certificateRotationRestart="false"), "Ready")["status"] == "True"
    assert "CertificateRotationRestart" not in change(it, promotionTier=2)[0].params
    assert change(it, caCertIdentifier="rds-ca-ecc384-g1")[0].params["CertificateRotationRestart"] is False


def test_a_parameter_waits_for_a_reboot_unless_it_says_otherwise(aws, subject):
    make(subject("docdb/cluster_parameter_group"))
    [parameter] = aws.writes("ModifyDBClusterParameterGroup")[0].params["Parameters"]
    assert parameter["ApplyMethod"] == "pending-reboot"
