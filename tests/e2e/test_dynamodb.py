"""Tables: indexes that take time, replicas, and the guard of a delete."""

import pytest

from e2e.kinds.dynamodb_table import KIND, attributes
from e2e.shorthand import actions, at_provider, complaint, managed, ready
from rig import wait_for
from rig.front import REGION
from rig.front.dynamodb import filling
from rig.managed import edit

pytestmark = pytest.mark.kinds(KIND)


def table(**fields):
    usual = {"region": REGION, "billingMode": "PAY_PER_REQUEST", "hashKey": "id", "attribute": attributes("id")}
    return managed(KIND, "carts", **usual | fields)


def index(key):
    return {"name": f"by-{key}", "hashKey": key, "projectionType": "ALL"}


def test_indexes_are_added_one_by_one_and_none_goes_for_one_that_cannot_be_made(kube, aws, trimtab):
    def names():
        described = aws.client("dynamodb").describe_table(TableName="carts")["Table"]
        return [item["IndexName"] for item in described.get("GlobalSecondaryIndexes", [])]

    obj = ready(kube, table())
    filling(aws).add("by-a")
    kube.patch(obj, edit(attribute=attributes("id", "a", "b"), globalSecondaryIndex=[index("a"), index("b")]))
    kube.wait_condition(obj, "Ready", "True", message="the index by-a is CREATING")
    trimtab.restart()
    filling(aws).clear()
    wait_for(lambda: names() == ["by-a", "by-b"])
    kube.patch(obj, edit(globalSecondaryIndex=[index("c")]))
    complaint(kube, obj, "the key c, which attribute does not list")
    assert [call.error for call in aws.writes("UpdateTable")] == [None, None]


def test_a_protected_table_keeps_its_replica_too(kube, aws, trimtab, wait_quiet):
    here, there = aws.client("dynamodb"), aws.client("dynamodb", "eu-west-1")
    replica = {"regionName": "eu-west-1", "pointInTimeRecovery": True, "propagateTags": True}
    stream = {"streamEnabled": True, "streamViewType": "NEW_AND_OLD_IMAGES"}
    obj = ready(kube, table(replica=[replica], deletionProtectionEnabled=True, tags={"team": "shop"}, **stream))
    wait_quiet()
    [shown] = at_provider(kube.get(obj))["replica"]
    assert shown["pointInTimeRecovery"]
    assert {"Key": "team", "Value": "shop"} in there.list_tags_of_resource(ResourceArn=shown["arn"])["Tags"]

    aws.forget_calls()
    kube.delete(obj)
    complaint(kube, obj, "deletion protection")
    assert aws.writes() == []
    here.update_table(TableName="carts", DeletionProtectionEnabled=False)
    kube.wait_gone(obj)
    assert actions(aws) == ["UpdateTable", "DeleteTable"]
    assert here.list_tables()["TableNames"] == there.list_tables()["TableNames"] == []


def test_a_table_is_restored_from_a_backup(kube, aws, trimtab):
    db = aws.client("dynamodb")
    keys = {
        "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
        "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
    }
    db.create_table(TableName="old", BillingMode="PAY_PER_REQUEST", **keys)
    db.put_item(TableName="old", Item={"id": {"S": "first"}})
    backup = db.create_backup(TableName="old", BackupName="saved")["BackupDetails"]["BackupArn"]
    ready(kube, table(restoreBackupArn=backup))
    assert db.scan(TableName="carts")["Items"] == [{"id": {"S": "first"}}]
