"""What a delivery stream does beyond the common life, in virtual time."""

import pytest

from life.shorthand import actions, change, make, poll, set_secret, shown, start, until

SECRET = {"namespace": "crossplane-system", "name": "destination-key", "key": "value"}
FUNCTION = {"parameterName": "LambdaArn", "parameterValue": "arn:aws:lambda:us-east-1:123456789012:function:tidy"}
SOURCE = {
    "kinesisStreamArn": "arn:aws:kinesis:us-east-1:123456789012:stream/a",
    "roleArn": "arn:aws:iam::123456789012:role/a",
}


@pytest.fixture
def it(subject):
    return subject("firehose/delivery_stream")


def processing(*parameters: dict) -> dict:
    processor = {"type": "Lambda", "parameters": [FUNCTION, *parameters]}
    return {"processingConfiguration": {"enabled": True, "processors": [processor]}}


def test_a_functions_defaults_are_no_drift_and_a_removed_parameter_is(it):
    make(it, extendedS3Configuration=it.spec["extendedS3Configuration"] | processing())
    it.world.assert_quiet(it.obj)
    retries = {"parameterName": "NumberOfRetries", "parameterValue": "5"}
    assert actions(change(it, extendedS3Configuration=processing(retries))) == ["UpdateDestination"]
    assert actions(change(it, extendedS3Configuration=processing())) == ["UpdateDestination"]


def test_a_functions_one_buffering_hint_is_sent_with_the_other(it):
    size = {"parameterName": "BufferSizeInMBs", "parameterValue": "2"}
    interval = {"parameterName": "BufferIntervalInSeconds", "parameterValue": "90"}
    make(it, extendedS3Configuration=it.spec["extendedS3Configuration"] | processing(size))
    it.world.assert_quiet(it.obj)
    assert actions(change(it, extendedS3Configuration=processing(interval))) == ["UpdateDestination"]
    it.world.assert_quiet(it.obj)


def test_a_new_stream_is_encrypted_from_the_start(aws, it):
    make(it, serverSideEncryption={"enabled": True})
    assert actions(aws.writes()) == ["CreateDeliveryStream"]
    assert shown(it)["serverSideEncryption"]["enabled"]


def test_a_source_sets_the_type(aws, it):
    make(it, kinesisSourceConfiguration=SOURCE)
    assert [call.params["DeliveryStreamType"] for call in aws.writes()] == ["KinesisStreamAsSource"]
    it.world.assert_quiet(it.obj)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"destination": "splunk"}, "is for the destination extended_s3"),
        ({"extendedS3Configuration": None}, "needs its block"),
        ({"kinesisSourceConfiguration": SOURCE, "serverSideEncryption": {"enabled": True}}, "has no source"),
    ],
)
def test_a_stream_that_contradicts_itself_is_not_made(aws, it, fields, words):
    start(it, **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


def test_a_conversion_is_switched_off_and_on_again(it):
    conversion = {
        "inputFormatConfiguration": {"deserializer": {"openXJsonSerDe": {}}},
        "outputFormatConfiguration": {"serializer": {"parquetSerDe": {}}},
        "schemaConfiguration": {"databaseName": "web", "tableName": "clicks", "roleArn": SOURCE["roleArn"]},
    }
    make(it)
    for block in (conversion, None, conversion):
        [call] = change(it, extendedS3Configuration={"dataFormatConversionConfiguration": block})
        sent = call.params["ExtendedS3DestinationUpdate"]["DataFormatConversionConfiguration"]
        assert sent["Enabled"] == bool(block)
        assert list(sent["OutputFormatConfiguration"]["Serializer"]) == ["ParquetSerDe"]


def test_a_stale_version_means_another_read(aws, it):
    make(it)
    aws.fail("UpdateDestination", "ConcurrentModificationException", 400)
    assert [call.error for call in change(it, extendedS3Configuration={"prefix": "a/"})][1:] == [None]
    assert actions(aws.calls()).count("DescribeDeliveryStream") >= 3


def test_another_sort_of_destination_is_only_reported(aws, it):
    bucket = it.spec["extendedS3Configuration"]
    make(it)
    aws.forget_calls()
    splunk = {"hecEndpoint": "https://example.com", "hecTokenSecretRef": SECRET, "s3Configuration": bucket}
    it.patch({"destination": "splunk", "extendedS3Configuration": None, "splunkConfiguration": splunk})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("destination", "block", "fields"),
    [
        ("splunk", "splunkConfiguration", {"hecEndpoint": "https://example.com", "hecTokenSecretRef": SECRET}),
        ("http_endpoint", "httpEndpointConfiguration", {"url": "https://example.com", "accessKeySecretRef": SECRET}),
    ],
)
def test_a_destinations_key_is_sent_and_shown_nowhere(aws, it, destination, block, fields):
    fields = fields | {"s3Configuration": it.spec["extendedS3Configuration"]}
    make(it, destination=destination, extendedS3Configuration=None, **{block: fields})
    assert "a-key-for-the-destination" in repr(aws.writes()[0].params)
    assert "a-key-for-the-destination" not in repr((it.get(), it.world.history()))
    set_secret(it, "another-key")
    assert ["another-key" in repr(call.params) for call in poll(it)] == [True]
    assert "another-key" not in repr((it.get(), it.world.history()))
    it.world.assert_quiet(it.obj)
