"""Database instances, alone or in a cluster."""

from rig.front import backend
from rig.front.call import Call
from rig.front.hooks import instead
from rig.front.rds import groups, store

LARGE_GP3 = 400
FILTERS = {"dbi-resource-id": "DbiResourceId", "db-instance-id": "DBInstanceIdentifier"}
OF_THE_CLUSTER = ("Port", "DBSubnetGroupName", "BackupRetentionPeriod", "PreferredBackupWindow")


def defaults(call: Call, engine: str) -> dict:
    postgres, own_key = "postgres" in engine, f"arn:aws:kms:{call.region}:{call.account}:key/rds"
    version, port = ("5.0.0", 27017) if engine == "docdb" else ("16.4", 5432) if postgres else ("8.0.39", 3306)
    return {
        "EngineVersion": version,
        "Port": port,
        "BackupRetentionPeriod": 1,
        "PreferredBackupWindow": "03:10-03:40",
        "PreferredMaintenanceWindow": "sun:05:00-sun:05:30",
        "AutoMinorVersionUpgrade": True,
        "NetworkType": "IPV4",
        "DBSubnetGroupName": "default",
        "EngineLifecycleSupport": "open-source-rds-extended-support",
        "DatabaseInsightsMode": "standard",
        "MonitoringInterval": 0,
        **dict.fromkeys(("StorageEncrypted", "DeletionProtection", "CopyTagsToSnapshot", "MultiAZ"), False),
        **dict.fromkeys(("IAMDatabaseAuthenticationEnabled", "PerformanceInsightsEnabled"), False),
        "KmsKeyId": own_key if call.params.get("StorageEncrypted") else None,
    }


def _check_storage(values: dict, given: dict) -> None:
    speeds = given.keys() & {"Iops", "StorageThroughput"}
    small = values["StorageType"] == "gp3" and values["AllocatedStorage"] < LARGE_GP3
    if speeds and (small or values["StorageType"] == "gp2"):
        raise store.combination("You can't specify IOPS or storage throughput for this storage type and size.")
    if "StorageThroughput" in given and values["StorageType"] != "gp3":
        raise store.combination("You can specify storage throughput only for the storage type gp3.")
    changed = speeds or given.keys() & {"AllocatedStorage", "StorageType"}
    if values["StorageType"] == "io1" and changed and not given.keys() >= {"Iops", "AllocatedStorage"}:
        raise store.combination("You must specify both the storage size and iops for the storage type io1.")
    if given.get("MaxAllocatedStorage", values["AllocatedStorage"]) < values["AllocatedStorage"]:
        raise store.combination("Max storage size must be greater than storage size.")


def _subnets(call: Call, name: str) -> dict:
    group = backend.state(call).subnet_groups.get(name)
    return {"DBSubnetGroupName": name, "SubnetGroupStatus": "Complete", "VpcId": group and group.vpc_id}


def show(call: Call, found: store.Database) -> dict:
    values = found.values
    engine, major, size = values["Engine"], store.major(values), values["AllocatedStorage"]
    endpoint = {"Address": f"{found.name}.c0.{call.region}.rds.amazonaws.com", "Port": values["Port"]}
    parameters = values.get("DBParameterGroupName", f"default.{engine}{major}")
    options = values.get("OptionGroupName", f"default:{engine}-{major.replace('.', '-')}")
    replicas = [
        other.name
        for other in store.every(call, "db")
        if other.values.get("ReadReplicaSourceDBInstanceIdentifier") == found.name
    ]
    own = {
        "Endpoint": None if found.status == "creating" else endpoint | {"HostedZoneId": "Z2R2ITUGPM61AM"},
        "DBSubnetGroup": _subnets(call, values["DBSubnetGroupName"]),
        "DBParameterGroups": [{"DBParameterGroupName": parameters, "ParameterApplyStatus": found.parameters}],
        "OptionGroupMemberships": [{"OptionGroupName": options, "Status": "in-sync"}],
        "ReadReplicaDBInstanceIdentifiers": replicas,
        "PromotionTier": values.get("PromotionTier") if "DBClusterIdentifier" in values else None,
        "Iops": None if values["StorageType"] == "gp2" else values.get("Iops"),
        "MaxAllocatedStorage": values["MaxAllocatedStorage"] if values.get("MaxAllocatedStorage", 0) > size else None,
    }
    if values["StorageType"] == "gp3":
        own["Iops"] = values.get("Iops", 3000 if size < LARGE_GP3 else 12000)
        own["StorageThroughput"] = values.get("StorageThroughput", 125 if size < LARGE_GP3 else 500)
    return store.view(call, found, own)


def _add(call: Call, source: dict, given: dict) -> dict:
    groups.check_named(call)
    if given.get("MultiAZ") and "AvailabilityZone" in given:
        raise store.combination("Requesting a specific availability zone is not valid for Multi-AZ instances.")
    own = {
        "DbiResourceId": store.new_id("db"),
        "AvailabilityZone": f"{call.region}a",
        "StorageType": "gp2",
        "PubliclyAccessible": "DBSubnetGroupName" not in given,
        "CACertificateIdentifier": "rds-ca-rsa2048-g1",
        "BackupTarget": "region",
        "LicenseModel": "general-public-license",
        "InstanceCreateTime": call.front.now(),
    }
    values = defaults(call, (source | given)["Engine"]) | own | source | given
    _check_storage(values, given)
    return {"DBInstance": show(call, store.add(call, "db", values))}


@instead("rds", "CreateDBInstance", "RestoreDBInstanceFromS3")
def create(call: Call) -> dict:
    given = store.settings(call)
    if "DBClusterIdentifier" in given:
        cluster = store.get(call, "cluster").values
        if refused := given.keys() & {
            "MasterUserPassword",
            "BackupRetentionPeriod",
            "PreferredBackupWindow",
            "DeletionProtection",
        }:
            raise store.combination(f"Set {refused.pop()} for the DB cluster.")
        shared = {name: cluster[name] for name in OF_THE_CLUSTER}
        return _add(call, store.inherited(cluster) | shared | {"StorageType": "aurora", "PromotionTier": 1}, given)
    store.demand_credentials(given)
    if "AllocatedStorage" not in given:
        raise store.combination("Invalid storage size for this engine.")
    return _add(call, {}, given)


@instead("rds", "CreateDBInstanceReadReplica")
def replicate(call: Call) -> dict:
    source = store.get(call, "db", call.params["SourceDBInstanceIdentifier"])
    if not source.values["BackupRetentionPeriod"]:
        raise store.busy(source, "Automated backups are not enabled for this database instance.")
    if "DBParameterGroupName" in call.params and not source.values["Engine"].startswith(("oracle", "db2")):
        raise store.combination("A parameter group can't be specified during Read Replica creation for this engine.")
    replica = {"ReadReplicaSourceDBInstanceIdentifier": source.name, "BackupRetentionPeriod": 0}
    return _add(call, store.inherited(source.values) | replica, store.settings(call))


@instead("rds", "RestoreDBInstanceFromDBSnapshot", "RestoreDBInstanceToPointInTime")
def restore(call: Call) -> dict:
    given = store.settings(call)
    if "TargetDBInstanceIdentifier" in given:
        source = store.get(call, "db", given["SourceDBInstanceIdentifier"]).values
        given["DBInstanceIdentifier"] = given["TargetDBInstanceIdentifier"]
    else:
        source = store.from_snapshot(call, given["DBSnapshotIdentifier"])
    if "DBName" in given:
        raise store.combination("DBName must be null when restoring for this engine.")
    return _add(call, store.inherited(source), given)


@instead("rds", "PromoteReadReplica")
def promote(call: Call) -> dict:
    found = store.get(call, "db")
    if not found.values.pop("ReadReplicaSourceDBInstanceIdentifier", None):
        raise store.busy(found, "DB Instance is not a read replica.")
    found.values |= store.settings(call)
    return {"DBInstance": show(call, found)}


@instead("rds", "RebootDBInstance")
def reboot(call: Call) -> dict:
    found = store.get(call, "db")
    if found.status != "available" or found.parameters == "applying":
        raise store.busy(found)
    found.status, found.parameters = "rebooting", "in-sync"
    return {"DBInstance": show(call, found)}


@instead("rds", "ModifyDBInstance")
def modify(call: Call) -> dict:
    found, given = store.get(call, "db"), store.settings(call)
    groups.check_named(call)
    _check_storage(found.values | given, given)
    store.modify(call, found, given)
    return {"DBInstance": show(call, found)}


@instead("rds", "DeleteDBInstance")
def delete(call: Call) -> dict:
    found = store.get(call, "db")
    if name := found.values.get("DBClusterIdentifier"):
        cluster = store.get(call, "cluster", name)
        if "ReplicationSourceIdentifier" in cluster.values and members(call, cluster) == [found]:
            raise store.busy(cluster, "Cannot delete the last instance of the read replica DB cluster.")
    store.delete(call, found, holds_data=not name)
    return {"DBInstance": show(call, found)}


@instead("rds", "DescribeDBInstances")
def describe(call: Call) -> dict:
    return store.describe(call, "db", FILTERS, show)


def members(call: Call, cluster: store.Database) -> list[store.Database]:
    return [found for found in store.every(call, "db") if found.values.get("DBClusterIdentifier") == cluster.name]
