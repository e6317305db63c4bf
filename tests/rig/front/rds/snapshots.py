"""Manual snapshots, which are moto's, and backups that are replicated from another region."""

import dataclasses

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import before, instead
from rig.front.rds import store


@before("rds", "CreateDBSnapshot", "CreateDBClusterSnapshot")
def lend_database(call: Call) -> None:
    """The databases are kept here, so moto gets a stand-in to take its snapshot of."""
    type = "cluster" if "Cluster" in call.action else "db"
    found, noun, state = store.get(call, type), store.NOUNS[type], backend.state(call)
    if found.status != "available":
        raise store.busy(found)
    if found.name not in (state.clusters if type == "cluster" else state.databases):
        params = {name: found.values[name] for name in (f"{noun}Identifier", "Engine", "MasterUsername")}
        params |= {"MasterUserPassword": "stand-in"} | ({} if type == "cluster" else {"DBInstanceClass": "db.t3.micro"})
        if params["Engine"] == "docdb":  # which moto refuses at a create
            params["Engine"] = "neptune"
        operation = call.operation.service_model.operation_model(f"Create{noun}")
        create = dataclasses.replace(call, action=operation.name, operation=operation, params=params)
        backend.parse(create, backend.forward(create, changed=True))
        if found.values["Engine"] == "docdb":
            state.clusters[found.name].engine = "docdb"


def _replicas(call: Call) -> dict[str, dict]:
    """By the source's ARN."""
    return call.front.memory["rds"].setdefault(("replicas", store.place(call)), {})


@instead("rds", "StartDBInstanceAutomatedBackupsReplication")
def start_replication(call: Call) -> dict:
    arn = call.params["SourceDBInstanceArn"]
    source = store.get(dataclasses.replace(call, region=arn.split(":")[3]), "db", arn)
    if source.place == store.place(call) or not source.values["BackupRetentionPeriod"]:
        raise store.combination("The source must be in another region, and keep automated backups.")
    if _replicas(call).get(arn, {}).get("Status", "retained") != "retained":
        raise store.busy(source, "Its automated backups are already replicating to this region.")
    _replicas(call)[arn] = {
        "DBInstanceArn": arn,
        "DBInstanceAutomatedBackupsArn": f"{store.place(call)}auto-backup:{store.new_id('ab').lower()}",
        "BackupRetentionPeriod": call.params.get("BackupRetentionPeriod", 7),
        "KmsKeyId": call.params.get("KmsKeyId"),
        "Status": "pending",
    }
    return {"DBInstanceAutomatedBackup": dict(_replicas(call)[arn])}


@instead("rds", "StopDBInstanceAutomatedBackupsReplication")
def stop_replication(call: Call) -> None:
    found = _replicas(call).get(call.params["SourceDBInstanceArn"], {})
    if found.get("Status", "retained") == "retained":
        raise AwsError("InvalidDBInstanceState", "The instance is not replicating to the current region.")
    found["Status"] = "retained"


@instead("rds", "DescribeDBInstanceAutomatedBackups")
def describe_replicas(call: Call) -> dict:
    arn = call.params.get("DBInstanceAutomatedBackupsArn")
    found = [each for each in _replicas(call).values() if arn in (None, each["DBInstanceAutomatedBackupsArn"])]
    if arn and not found:
        raise AwsError("DBInstanceAutomatedBackupNotFound", f"{arn} was not found.", 404)
    items = [dict(each) for each in found]
    for each in found:
        each["Status"] = each["Status"].replace("pending", "replicating")
    return {"DBInstanceAutomatedBackups": items}
