"""What Lambda's kinds do beyond the common life."""

import base64
import hashlib
import json

import pytest

from life.shorthand import actions, change, delete, make, poll, shown, until
from life.simulation import condition
from rig.front import functions

NOT_ASSUMABLE = "The role defined for the function cannot be assumed by Lambda."


def sha(*place: str) -> str:
    return base64.b64encode(hashlib.sha256(functions.archive(*place)).digest()).decode()


def test_a_function_waits_briefly_for_its_role(aws, subject):
    it = subject("lambda/function")
    began = it.world.stepper.now()
    with aws.fail("CreateFunction", "InvalidParameterValueException", 400, message=NOT_ASSUMABLE, times=8):
        make(it)
    assert len(aws.writes("CreateFunction")) == 9
    assert it.world.stepper.now() - began < 100_000, "the usual back-off takes over four minutes"


def test_nothing_is_sent_until_the_last_update_ends_and_its_failure_is_told(aws, subject):
    it = subject("lambda/function")
    make(it)
    functions.control(aws).update(slow=True, failure="The subnet is out of addresses.")
    aws.forget_calls()
    it.patch({"timeout": 9, "memorySize": 512, "s3Key": "hello-2.zip", "sourceCodeHash": "2"})
    assert condition(until(it, "Ready", "AWS is updating"), "Ready")["status"] == "True"
    assert [call.params for call in aws.writes()] == [{"FunctionName": "example", "Timeout": 9, "MemorySize": 512}]
    functions.control(aws)["slow"] = False
    until(it, "Synced", "The subnet is out of addresses.")
    assert [call.action for call in aws.writes()] == ["UpdateFunctionConfiguration", "UpdateFunctionCode"]
    functions.control(aws).clear()
    assert len(change(it, timeout=10)) == 1


def test_code_that_a_pipeline_deploys_is_drift_only_against_a_digest(aws, subject):
    it = subject("lambda/function")
    make(it, publish=True)
    aws.client("lambda").update_function_code(FunctionName="example", S3Bucket="ci", S3Key="new.zip")
    aws.forget_calls()
    for _ in range(2):
        it.world.rest(it.obj)
    assert (aws.writes(), it.get()["status"]["atProvider"]["codeSha256"]) == ([], sha("ci", "new.zip"))
    writes = change(it, codeSha256=sha("releases", "hello-1.zip"))
    assert [call.action for call in writes] == ["UpdateFunctionCode", "PublishVersion"]


def test_an_image_that_only_starts_a_function_is_no_drift(aws, subject):
    it = subject("lambda/function")
    archive = dict.fromkeys(["s3Bucket", "s3Key", "runtime", "handler"])
    make(it, initial={"imageUri": "registry/hello:1"}, packageType="Image", **archive)
    aws.client("lambda").update_function_code(FunctionName="example", ImageUri="registry/hello:2")
    assert [call.params for call in change(it, timeout=9)] == [{"FunctionName": "example", "Timeout": 9}]
    assert "imageUri" not in it.get()["spec"]["forProvider"]
    it.patch({"architectures": ["arm64"]})
    until(it, "Synced", "Lambda changes architectures only with the code")


def test_an_import_deploys_nothing_until_the_archive_changes(aws, subject):
    it = subject("lambda/function")
    code = {"S3Bucket": "ci", "S3Key": "old.zip"}
    aws.client("lambda").create_function(
        FunctionName="example", Role=it.spec["role"], Runtime="python3.12", Handler="hello.handle", Code=code
    )
    make(it, "example")
    assert [call.action for call in aws.writes()] == ["TagResource"]
    assert [call.params["S3Key"] for call in change(it, s3Key="hello-2.zip")] == ["hello-2.zip"]


def test_one_version_is_published_for_a_change_though_its_reply_is_lost(aws, subject):
    it = subject("lambda/function")
    assert make(it, publish=True)["status"]["atProvider"]["version"] == "1"
    with aws.lose_reply("UpdateFunctionConfiguration"):
        change(it, timeout=9)
    assert it.get()["status"]["atProvider"]["qualifiedArn"].endswith(":function:example:2")
    actions = [call.action for call in change(it, timeout=10, s3Key="hello-2.zip")]
    assert actions == ["UpdateFunctionConfiguration", "UpdateFunctionCode", "PublishVersion"]
    assert [call.action for call in change(it, reservedConcurrentExecutions=1)] == ["PutFunctionConcurrency"]


def test_no_message_quotes_the_environment(aws, subject):
    it, value = subject("lambda/function"), "hush-hush-value"
    it.spec["environment"] = {"variables": {"TOKEN": value}}
    it.create()
    with aws.fail("CreateFunction", "InvalidParameterValueException", 400, message=f"Measured: TOKEN={value}"):
        report = it.world._decide(it.obj)["report"]
        refused = until(it, "Synced", "TOKEN=[secret]")
    assert "(hidden)" in json.dumps(report["changes"])
    assert value not in json.dumps([report, refused["status"]])


def test_a_function_gives_up_its_groups_before_it_goes_or_is_kept(aws, subject):
    it = subject("lambda/function")
    network = {"subnetIds": [it.known["subnet"]["id"]], "securityGroupIds": [it.known["group"]["id"]]}
    make(it, vpcConfig=network, skipDestroy=True)
    assert delete(it) == []
    make(it, "example", skipDestroy=None, replaceSecurityGroupsOnDestroy=True, replacementSecurityGroupIds=["sg-1"])
    moved, deleted = delete(it)
    assert (moved.params["VpcConfig"]["SecurityGroupIds"], deleted.action) == (["sg-1"], "DeleteFunction")
    assert moved.params["VpcConfig"]["SubnetIds"] == network["subnetIds"]


@pytest.mark.parametrize("part", ["tags", "environment"])
def test_what_lambda_cannot_show_is_not_taken_for_empty(aws, subject, part):
    it = subject("lambda/function")
    make(it, environment={"variables": {"MODE": "fast"}})
    before = shown(it)
    functions.control(aws)["unreadable"] = part
    aws.forget_calls()
    it.world.stepper.forget_reads()
    until(it, "Synced", f"AWS cannot show {part}: AccessDeniedException: Not allowed")
    assert (aws.writes(), shown(it)) == ([], before)
    functions.control(aws)["unreadable"] = None
    assert poll(it) == []


def test_variables_that_cannot_be_read_hold_back_neither_a_spec_without_them_nor_a_delete(aws, subject):
    it = subject("lambda/function")
    functions.control(aws)["unreadable"] = "environment"
    make(it, environment=None)
    assert [call.params for call in change(it, timeout=9)] == [{"FunctionName": "example", "Timeout": 9}]
    it.patch({"environment": {"variables": {"MODE": "fast"}}})
    until(it, "Synced", "AWS cannot show environment")
    assert actions(delete(it)) == ["DeleteFunction"]
