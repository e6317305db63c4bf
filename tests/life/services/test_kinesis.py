"""What Kinesis's streams do beyond the common life, in virtual time."""

import pytest

from life.shorthand import actions, change, delete, make, shown, start, until

ON_DEMAND = {"streamMode": "ON_DEMAND"}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"shardCount": None}, "needs a shardCount"),
        ({"streamModeDetails": ON_DEMAND}, "takes no shardCount"),
        ({"encryptionType": "KMS"}, "needs a kmsKeyId"),
        ({"encryptionType": "NONE", "kmsKeyId": "alias/aws/kinesis"}, "needs the encryptionType KMS"),
    ],
)
def test_a_stream_that_contradicts_itself_is_not_made(aws, subject, fields, words):
    start(it := subject("kinesis/stream"), **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


def test_a_key_alone_encrypts(subject):
    make(it := subject("kinesis/stream"), kmsKeyId="alias/aws/kinesis")
    assert shown(it)["encryptionType"] == "KMS"


def test_all_metrics_are_no_drift(subject):
    make(it := subject("kinesis/stream"), shardLevelMetrics=["ALL"])
    assert len(shown(it)["shardLevelMetrics"]) == 7
    it.world.assert_quiet(it.obj)


def test_a_stream_gets_its_mode_before_its_shards(subject):
    make(it := subject("kinesis/stream"), shardCount=None, streamModeDetails=ON_DEMAND)
    assert not shown(it).get("shardCount")
    writes = change(it, streamModeDetails={"streamMode": "PROVISIONED"}, shardCount=6)
    assert actions(writes) == ["UpdateStreamMode", "UpdateShardCount"]


def test_a_scalers_shards_stay_if_the_spec_has_only_a_first_count(aws, subject):
    make(it := subject("kinesis/stream"), initial={"shardCount": 1}, shardCount=None)
    aws.client("kinesis").update_shard_count(StreamName="example", TargetShardCount=2, ScalingType="UNIFORM_SCALING")
    assert actions(change(it, retentionPeriod=72)) == ["IncreaseStreamRetentionPeriod"]
    assert shown(it)["shardCount"] == 2


def test_consumers_go_with_their_stream_only_on_request(aws, subject):
    make(it := subject("kinesis/stream"))
    aws.client("kinesis").register_stream_consumer(StreamARN=shown(it)["arn"], ConsumerName="theirs")
    it.kube.delete(it.obj)
    until(it, "Synced", "registered consumers")
    it.patch({"enforceConsumerDeletion": True})
    assert [call.params["EnforceConsumerDeletion"] for call in delete(it)] == [True]
