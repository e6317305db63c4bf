"""What a table's items, replicas, tags and streams do beyond the common life, in virtual time."""

import json

import pytest

from life.shorthand import change, delete, make, until
from life.simulation import condition, unsettled
from life.values import merged
from rig import policy
from rig.front.dynamodb_parts import failing_streams, imports

KEY = {"id": {"S": "one"}, "at": {"S": "2026"}}


def item(**attributes: dict) -> str:
    return json.dumps(KEY | attributes)


def items(aws, table: str = "orders") -> list[dict]:
    return aws.client("dynamodb").scan(TableName=table)["Items"]


def plain_table(aws, name: str, type: str = "S", region: str = "us-east-1") -> None:
    aws.client("dynamodb", region).create_table(
        TableName=name,
        BillingMode="PAY_PER_REQUEST",
        KeySchema=[{"AttributeName": "id", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "id", "AttributeType": type}],
    )


def refused(it, words: str, **fields) -> None:
    it.spec = {name: value for name, value in (it.spec | fields).items() if value is not None}
    it.create()
    until(it, "Synced", words)
    assert it.aws.writes() == []
    assert delete(it) == []


def test_numbers_and_sets_compare_by_meaning(subject):
    def numbers(*texts: str) -> str:
        return item(n={"L": [{"M": {"n": {"N": text}}} for text in texts]}, set={"NS": texts[:2]})

    it, long = subject("dynamodb/table_item"), "1234567890" * 3
    make(it, item=numbers("1200", "0.05", "0", "-1.5", long + "1"))
    assert change(it, item=numbers("1.2E3", "5e-2", "-0.0", "-01.50", long + "1.0")) == []
    assert len(change(it, item=numbers("1200", "0.05", "0", "-1.5", long + "2"))) == 1
    assert len(change(it, item=numbers("120", "0.05", "0", "-1.5", long + "2"))) == 1
    assert len(change(it, item=item(set={"SS": ["a", "b"]}))) == 1
    assert change(it, item=item(set={"SS": ["b", "a"]})) == []


def test_another_key_moves_an_item_only_on_an_order(aws, subject):
    it = subject("dynamodb/table_item")
    make(it, item=item())
    aws.forget_calls()
    it.patch({"item": item(id={"S": "two"})})
    until(it, "Synced", "trimtab/replace: orders,one,2026")
    assert aws.writes() == []
    it.kube.patch(it.obj, {"metadata": {"annotations": {"trimtab/replace": "orders,one,2026"}}})
    it.world.wait(it.obj, lambda obj: unsettled(obj) or ["the old one is there"] * (len(items(aws)) - 1))
    assert (it.name(), items(aws)) == ("orders,two,2026", [KEY | {"id": {"S": "two"}}])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"item": "[]"}, "must be a JSON object"),
        ({"item": item(total={"Number": "1"})}, '"total" needs its value under one type'),
        ({"item": '{"id": {"S": "one"}}'}, 'for its rangeKey "at"'),
        ({"item": item(id={"S": "https://me:secret@example.com"})}, "URL with a password"),
        ({"item": item(x={"S": "y"}), "hashKey": "x"}, 'the table has the hashKey "id" and the rangeKey "at"'),
        ({"rangeKey": None}, 'the table has the hashKey "id" and the rangeKey "at"'),
        ({"tableName": "absent"}, "there is no table absent"),
        ({}, "orders,one,2026 already exists and is not this object's"),
    ],
)
def test_a_bad_item_overwrites_nothing(aws, subject, fields, words):
    it = subject("dynamodb/table_item")
    aws.client("dynamodb").put_item(TableName="orders", Item=KEY)
    refused(it, words, **fields)


@pytest.mark.parametrize(("type", "value"), [("S", "a,b"), ("N", "12"), ("B", "AAEC")])
def test_an_item_is_found_by_its_name_whatever_its_key(aws, subject, type, value):
    it = subject("dynamodb/table_item")
    plain_table(aws, "plain", type)
    make(it, tableName="plain", rangeKey=None, item=json.dumps({"id": {type: value}}))
    assert it.name() == f"plain,{value}"
    assert it.look(it.name(), {"region": "us-east-1"})["hashKeyValue"] == value
    delete(it)
    assert items(aws, "plain") == []


def test_a_comma_in_a_key_leads_to_no_other_item(aws, subject):
    it, theirs = subject("dynamodb/table_item"), {"id": {"S": "a"}, "at": {"S": "b,c"}}
    aws.client("dynamodb").put_item(TableName="orders", Item=theirs)
    make(it, item=item(id={"S": "a,b"}, at={"S": "c"}))
    delete(it)
    assert items(aws) == [theirs]


@pytest.mark.parametrize(
    ("kinds", "given"),
    [
        (None, False),
        ("all", False),
        ("dynamodb", False),
        ("TableReplica.dynamodb", False),
        ("dynamodb,TableItem.dynamodb", True),
        ("TableItem.dynamodb.aws.m.upbound.io", True),
    ],
)
def test_an_observer_reads_items_only_if_their_kind_is_named(kinds, given):
    data = {f"dynamodb:{action}" for action in ("GetItem", "BatchGetItem", "Scan", "Query")}
    assert data & policy.allowed(kinds, read_only=True) == ({"dynamodb:GetItem"} if given else set())
    assert [action for part in policy.document(kinds)["Statement"] for action in part["Action"]].count(
        "dynamodb:GetItem"
    ) == 1


@pytest.mark.parametrize("name", ["orders|id|one|2026", "orders|id||one||at||2026|", "orders|id|a,b|2026"])
def test_an_item_with_an_older_id_of_upstreams_is_taken_over(aws, subject, name):
    it, key = subject("dynamodb/table_item"), KEY | {"id": {"S": "a,b" if "," in name else "one"}}
    aws.client("dynamodb").put_item(TableName="orders", Item=key)
    it.spec["item"] = json.dumps(key)
    obj = it.manifest(name)
    obj["metadata"]["annotations"]["crossplane.io/external-create-succeeded"] = "2026-01-01T00:00:00Z"
    it.kube.create(obj)
    it.world.wait(it.obj, unsettled)
    assert aws.writes() == []
    delete(it)
    assert items(aws) == []


def test_a_table_with_a_replicas_name_is_no_replica(aws, subject):
    it = subject("dynamodb/table_replica")
    plain_table(aws, "orders", region="eu-west-1")
    aws.client("dynamodb").update_table(TableName="orders", ReplicaUpdates=[{"Create": {"RegionName": "us-west-2"}}])
    assert it.look("orders:us-east-1") is None
    assert it.look("orders:us-east-1", {"region": "us-west-2"})["arn"].startswith("arn:aws:dynamodb:us-west-2:")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"region": "us-east-1"}, "region must differ from the table's"),
        ({"globalTableArn": "arn:aws:dynamodb:us-east-1:210987654321:table/orders"}, "must be a table of the account"),
        ({"globalTableArn": "orders"}, "globalTableArn must be a table's ARN"),
    ],
)
def test_a_replica_of_the_wrong_table_is_refused(subject, fields, words):
    refused(subject("dynamodb/table_replica"), words, **fields)


def test_a_replica_is_made_through_its_table_and_keeps_its_protection(aws, subject):
    it, key = subject("dynamodb/table_replica"), "arn:aws:kms:eu-west-1:123456789012:key/0c5f1e6a"
    make(it, deletionProtectionEnabled=True, kmsKeyArn=key, tableClassOverride="STANDARD_INFREQUENT_ACCESS")
    first, *rest = aws.writes()
    replica = {"RegionName": "eu-west-1", "KMSMasterKeyId": key, "TableClassOverride": "STANDARD_INFREQUENT_ACCESS"}
    assert (first.region, first.params["ReplicaUpdates"]) == ("us-east-1", [{"Create": replica}])
    assert {call.region for call in rest} == {"eu-west-1"}
    aws.forget_calls()
    it.kube.delete(it.obj)
    until(it, "Synced", "the replica has deletion protection")
    assert aws.writes() == []


def test_no_tag_touches_trimtabs_own(aws, subject):
    it = subject("dynamodb/tag")
    refused(it, "the tag trimtab-uid is trimtab's own", key="trimtab-uid")
    arn = it.spec["resourceArn"]
    aws.client("dynamodb").tag_resource(ResourceArn=arn, Tags=[{"Key": "trimtab-uid", "Value": "web"}])
    it.world.stepper.forget_reads()
    it.create(f"{arn},trimtab-uid")
    until(it, "Synced", "trimtab's own")
    assert delete(it) == []


def test_a_stream_that_failed_is_reported_and_holds_no_later_object_back(aws, subject):
    it = subject("dynamodb/kinesis_streaming_destination")
    failing_streams(aws).add(it.spec["streamArn"])
    it.create()
    assert condition(until(it, "Ready", "No such stream"), "Ready")["status"] == "False"
    assert delete(it) == []
    failing_streams(aws).clear()
    make(it)


def test_a_global_table_is_not_ended_by_an_empty_list_and_its_own_region_leaves_last(aws, subject):
    it = subject("dynamodb/global_table")
    make(it)
    aws.forget_calls()
    it.patch({"replica": []})
    until(it, "Synced", "replica must list a region")
    assert aws.writes() == []
    left = [call.params["ReplicaUpdates"][0]["Delete"]["RegionName"] for call in delete(it)]
    assert left == ["eu-west-1", "us-east-1"]


PLAIN = dict.fromkeys(["rangeKey", "localSecondaryIndex", "globalSecondaryIndex"]) | {
    "attribute": [{"name": "id", "type": "S"}]
}
FILES = {
    "inputFormat": "CSV",
    "inputFormatOptions": {"csv": {"delimiter": ";", "headerList": ["id", "at"]}},
    "s3BucketSource": {"bucket": "exports", "keyPrefix": "orders/"},
}


def test_a_table_is_imported_once_and_set_up_when_its_files_are_in(aws, subject):
    it = subject("dynamodb/table")
    imports(aws)["ImportStatus"] = "IN_PROGRESS"
    it.spec = merged(it.spec, PLAIN | {"importTable": FILES})
    it.create()
    it.world.wait(it.obj, lambda _: [] if len(aws.calls("DescribeImport")) > 2 else ["nobody asks"])
    [call] = aws.writes()
    assert call.params.pop("TableCreationParameters")["TableName"] == "example"
    assert call.params == {
        "InputFormat": "CSV",
        "InputFormatOptions": {"Csv": {"Delimiter": ";", "HeaderList": ["id", "at"]}},
        "S3BucketSource": {"S3Bucket": "exports", "S3KeyPrefix": "orders/"},
    }
    imports(aws)["ImportStatus"] = "COMPLETED"
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["streamEnabled"]
    it.world.assert_quiet(it.obj)
    assert change(it, importTable=None) == []


def test_an_import_that_skips_items_says_so_and_keeps_its_table(aws, subject):
    it = subject("dynamodb/table")
    imports(aws).update(ImportStatus="FAILED", FailureMessage="Some of the items failed validation checks")
    it.spec = merged(it.spec, PLAIN | {"importTable": FILES})
    it.create()
    until(it, "Synced", "Some of the items failed validation checks")
    it.world.wait(it.obj, unsettled)
    assert (len(aws.writes("ImportTable")), aws.writes("DeleteTable")) == (1, [])
    assert [call.action for call in delete(it)] == ["DeleteTable"]


def test_an_import_whose_reply_is_lost_is_still_the_objects(aws, subject):
    it = subject("dynamodb/table")
    it.spec = merged(it.spec, PLAIN | {"importTable": FILES})
    with aws.lose_reply("ImportTable"):
        make(it)
    assert len(aws.writes("ImportTable", executed=True)) == 1
    assert [call.action for call in delete(it)] == ["DeleteTable"]


def test_an_import_cannot_make_a_local_index(subject):
    refused(subject("dynamodb/table"), "importTable cannot make a localSecondaryIndex", importTable=FILES)


def test_a_witness_comes_and_goes_with_its_replica(aws, subject):
    it, witness = subject("dynamodb/table"), {"RegionName": "us-west-2"}
    make(it)
    strong = [{"regionName": "us-east-2", "consistencyMode": "STRONG"}]
    [call] = change(it, replica=strong, globalTableWitness={"regionName": "us-west-2"})
    assert call.params["GlobalTableWitnessUpdates"] == [{"Create": witness}]
    it.patch({"globalTableWitness": {"regionName": "eu-west-1"}})
    until(it, "Synced", "comes and goes only together with a replica")
    removal, last = delete(it)
    assert (removal.params["GlobalTableWitnessUpdates"], last.action) == ([{"Delete": witness}], "DeleteTable")
