"""State machines: definitions, versions and logs."""

import json

import pytest

from life.shorthand import change, make, poll, shown, start, until

OTHER = '{"StartAt": "Done", "States": {"Done": {"Type": "Succeed"}}}'


def test_a_definition_is_compared_by_meaning(subject):
    it = subject("sfn/state_machine")
    make(it, publish=True)
    assert change(it, definition=json.dumps(dict(reversed(json.loads(it.spec["definition"]).items())), indent=4)) == []


def test_each_change_publishes_one_version_while_publish_is_on(subject):
    it = subject("sfn/state_machine")
    make(it)
    assert not shown(it).get("stateMachineVersionArn")
    for fields, version in (({"publish": True}, 1), ({"definition": OTHER}, 2), ({"publish": False}, 2)):
        change(it, **fields)
        assert (shown(it)["stateMachineVersionArn"], poll(it)) == (f"{shown(it)['arn']}:{version}", [])


def test_going_back_to_the_key_of_aws_leaves_the_reuse_period_out(subject):
    it = subject("sfn/state_machine")
    key = "arn:aws:kms:us-east-1:123456789012:key/11111111-1111-1111-1111-111111111111"
    make(it, encryptionConfiguration={"type": "CUSTOMER_MANAGED_KMS_KEY", "kmsKeyId": key})
    [call] = change(it, encryptionConfiguration={"type": "AWS_OWNED_KEY", "kmsKeyId": None})
    assert call.params["encryptionConfiguration"] == {"type": "AWS_OWNED_KEY"}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"loggingConfiguration": {"logDestination": "arn:aws:logs:us-east-1:1:log-group:a"}}, "at its end"),
        ({"encryptionConfiguration": {"type": "AWS_OWNED_KEY", "kmsKeyId": "alias/a"}}, "CUSTOMER_MANAGED_KMS_KEY"),
        ({"definition": "StartAt: Done"}, "definition"),
    ],
)
def test_a_muddled_spec_is_refused_before_any_call(subject, fields, words):
    it = subject("sfn/state_machine")
    start(it, **fields)
    until(it, "Synced", words)
    assert it.aws.writes() == []
