"""What Systems Manager's kinds do beyond the common life, in virtual time."""

import json

import pytest

from life.shorthand import actions, change, delete, make, poll, published, publishing, set_secret, shown, start, until
from life.simulation import condition, unsettled
from rig import policy

PARAMETER, TASK = "ssm/parameter", "ssm/maintenance_window_task"
SECRET = "correct-horse-battery"
SOURCE = {"namespace": "crossplane-system", "name": "input", "key": "value"}
PLAIN = {"type": "String", "valueSecretRef": None, "insecureValue": "blue"}
FUNCTION = {"taskType": "LAMBDA", "taskArn": "arn:aws:lambda:us-east-1:123456789012:function:tidy"}
RUNBOOK = "schemaVersion: '2.2'\nmainSteps:\n- {action: 'aws:runShellScript', name: a, inputs: {runCommand: [ls]}}\n"


def value(aws) -> str:
    return aws.client("ssm").get_parameter(Name="example", WithDecryption=True)["Parameter"]["Value"]


def overwrite(aws, text: str, type: str = "SecureString") -> None:
    aws.client("ssm").put_parameter(Name="example", Value=text, Type=type, Overwrite=True)


@pytest.mark.parametrize("type", ["SecureString", "String"])
def test_a_value_from_a_secret_is_never_read_and_reaches_only_the_connection_secret(aws, subject, type):
    it = subject(PARAMETER)
    assert publishing(it, type=type) == {"attribute.value": SECRET}
    it.patch({"description": "Changed"})
    it.world.wait(it.obj, unsettled)
    assert value(aws) == SECRET
    assert not aws.calls("GetParameter*")
    assert SECRET not in json.dumps([it.get(), it.world.history()])


def test_a_refusal_that_quotes_the_value_does_not_show_it(aws, subject):
    it = subject(PARAMETER)
    refusal = {"__type": "ParameterPatternMismatchException", "message": f"Value {SECRET} does not match"}
    aws.canned("PutParameter", json.dumps(refusal).encode(), 400, times=None)
    start(it)
    assert SECRET not in json.dumps(until(it, "Synced", "does not match"))


@pytest.mark.parametrize(
    ("kinds", "given"), [("all", False), ("ssm", False), ("autoscaling,ec2", False), ("Parameter.ssm", True)]
)
def test_an_observer_reads_values_only_if_their_kind_is_named(kinds, given):
    reads = {action for action in policy.allowed(kinds, read_only=True) if action.startswith("ssm:GetParameter")}
    assert reads == ({"ssm:GetParameters"} if given else set())


def test_somebody_elses_value_is_put_right_without_being_read(aws, subject):
    it = subject(PARAMETER)
    make(it)
    overwrite(aws, "theirs")
    assert actions(poll(it)) == ["PutParameter"]
    assert (value(aws), poll(it)) == (SECRET, [])


def test_a_write_only_value_is_sent_again_only_with_a_new_number(aws, subject):
    it = subject(PARAMETER)
    make(it, valueSecretRef=None, valueWoSecretRef=SOURCE, valueWoVersion=1)
    assert actions(aws.writes()) == ["PutParameter"]
    set_secret(it, "next")
    overwrite(aws, "theirs")
    assert poll(it) == []
    change(it, valueWoVersion=2)
    assert (value(aws), shown(it)["hasValueWo"]) == ("next", True)


def test_a_first_value_is_not_put_back_for_the_sake_of_another_field(aws, subject):
    it = subject(PARAMETER)
    make(it, initial={"valueSecretRef": SOURCE}, valueSecretRef=None)
    overwrite(aws, "rotated")
    assert poll(it) == []
    it.patch({"description": "Changed"})
    until(it, "Synced", "only together with its value")
    assert value(aws) == "rotated"


def test_a_plain_value_is_compared_and_can_give_way_to_a_secret(aws, subject):
    it = subject(PARAMETER)
    make(it, **PLAIN)
    overwrite(aws, "green", "String")
    assert actions(poll(it)) == ["PutParameter"]
    assert shown(it)["insecureValue"] == "blue"
    change(it, type="SecureString", insecureValue=None, valueSecretRef=SOURCE)
    assert (value(aws), shown(it)["insecureValue"]) == (SECRET, "")


def test_a_plain_spec_shows_nothing_of_a_secure_parameter(aws, subject):
    it = subject(PARAMETER)
    overwrite(aws, "theirs")
    it.spec = {"region": "us-east-1", "insecureValue": "x"}
    it.create("example", managementPolicies=["Observe"])
    it.world.wait(it.obj, unsettled)
    assert (shown(it)["insecureValue"], aws.calls("GetParameter*")) == ("", [])


def test_overwrite_takes_nobodys_parameter_over(aws, subject):
    it = subject(PARAMETER)
    overwrite(aws, "theirs")
    start(it, overwrite=True)
    until(it, "Synced", "already exists")
    assert aws.writes() == []


def test_a_tier_that_aws_picks_is_no_drift_and_the_way_down_needs_a_new_parameter(aws, subject):
    it = subject(PARAMETER)
    make(it, tier="Advanced")
    assert change(it, tier="Intelligent-Tiering") == []
    it.patch({"tier": "Standard"})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        (PARAMETER, PLAIN | {"type": "SecureString"}, "takes its value from a Secret"),
        (PARAMETER, {"valueSecretRef": None, "valueWoSecretRef": SOURCE}, "needs valueWoVersion"),
        ("ssm/document", {"permissions": {"accounts": "all"}}, "has two keys"),
        ("ssm/default_patch_baseline", {"operatingSystem": "WINDOWS"}, "no baseline for WINDOWS"),
    ],
)
def test_a_spec_that_would_be_misread_writes_nothing(aws, subject, example, fields, words):
    it = subject(example)
    start(it, **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


def test_an_activations_code_goes_only_to_its_secret_and_its_tags_stay(aws, subject):
    it = subject("ssm/activation")
    publishing(it)
    code = aws.writes()[0].result["ActivationCode"]
    assert published(it) == {"activation_id": it.name(), "activation_code": code}
    assert code not in json.dumps(it.get())
    it.patch({"tags": {"team": "web"}})
    until(it, "Synced", "tags cannot be changed")


def test_an_association_keeps_what_its_spec_cannot_say(aws, subject):
    it = subject("ssm/association")
    make(it, parameters=None)
    theirs = {
        "Parameters": {"commands": ["a", "b"]},
        "Duration": 2,
        "Targets": [{"Key": "tag:Stage", "Values": ["test"]}],
    }
    aws.client("ssm").update_association(AssociationId=it.name(), **theirs)
    [call] = change(it, maxErrors="3")
    assert call.params.items() >= theirs.items()


def test_a_new_association_can_wait_for_its_first_run(aws, subject):
    it = subject("ssm/association")
    start(it, waitForSuccessTimeoutSeconds=3600)
    it.world.wait(it.obj, lambda _: [] if aws.skew > 60 else ["it has hardly waited"])
    assert condition(it.get(), "Ready")["reason"] == "Creating"
    [association] = aws.memory["ssm"]["123456789012", "us-east-1", "Association"].values()
    association["Overview"] = {"Status": "Success"}
    it.world.wait(it.obj, unsettled)
    assert aws.skew < 3600


def test_a_new_version_becomes_the_default_even_if_its_reply_is_lost(aws, subject):
    it = subject("ssm/document")
    make(it)
    with aws.lose_reply("UpdateDocument"):
        writes = change(it, content=RUNBOOK, documentFormat="YAML")
    assert actions(writes) == ["UpdateDocument", "UpdateDocumentDefaultVersion"]
    aws.client("ssm").update_document_default_version(Name="example", DocumentVersion="1")
    assert actions(poll(it)) == ["UpdateDocumentDefaultVersion"]


def test_a_document_is_shared_twenty_accounts_at_a_time_and_unshared_before_it_goes(aws, subject):
    it = subject("ssm/document")
    make(it, permissions={"type": "Share", "account_ids": ", ".join(f"{n:012}" for n in range(25, 0, -1))})
    assert [len(call.params["AccountIdsToAdd"]) for call in aws.writes("Modify*")] == [20, 5]
    assert actions(delete(it)) == ["ModifyDocumentPermission", "ModifyDocumentPermission", "DeleteDocument"]


def test_a_tasks_secret_input_survives_updates_and_shows_nowhere(aws, subject):
    it = subject(TASK)
    it.kube.apply(
        {
            "apiVersion": "v1",
            "kind": "Secret",
            "metadata": {"namespace": "crossplane-system", "name": "input"},
            "stringData": {"value": SECRET},
        }
    )
    make(it, **FUNCTION, taskInvocationParameters={"lambdaParameters": {"payloadSecretRef": SOURCE}})
    [call] = change(it, targets=None, priority=3)
    assert call.params["TaskInvocationParameters"] == {"Lambda": {"Payload": SECRET.encode()}}
    assert not {"MaxErrors", "MaxConcurrency"} & call.params.keys()
    assert SECRET not in json.dumps(it.get())


def edit_task(it, **members) -> None:
    names = {"WindowId": it.spec["windowId"], "WindowTaskId": it.name()}
    it.aws.client("ssm").update_maintenance_window_task(**names, **members)


def test_an_older_task_keeps_its_parameters_and_its_log(subject):
    it = subject(TASK)
    make(it)
    older = {
        "TaskParameters": {"Operation": {"Values": ["Scan"]}},
        "LoggingInfo": {"S3BucketName": "logs", "S3Region": "us-east-1"},
    }
    edit_task(it, **older)
    [call] = change(it, priority=3)
    assert call.params.items() >= older.items()


@pytest.mark.parametrize("invocation", [None, {"lambdaParameters": {"qualifier": "live"}}])
def test_an_input_that_only_aws_has_holds_an_update_back(aws, subject, invocation):
    it = subject(TASK)
    make(it, **FUNCTION, targets=None, taskInvocationParameters=invocation)
    edit_task(it, TaskInvocationParameters={"Lambda": {"Payload": b"{}", "Qualifier": "live"}})
    aws.forget_calls()
    it.world.stepper.forget_reads()
    it.patch({"priority": 3})
    until(it, "Synced", "would drop the task's input")
    assert aws.writes() == []


@pytest.mark.parametrize("default", [False, True])
def test_only_the_default_baseline_puts_awss_own_back_as_it_goes(aws, subject, default):
    it, ssm = subject("ssm/patch_baseline"), aws.client("ssm")
    make(it, operatingSystem=None)
    other = ssm.create_patch_baseline(Name="other")["BaselineId"]
    ssm.register_default_patch_baseline(BaselineId=it.name() if default else other)
    it.world.stepper.forget_reads()
    delete(it)
    now = ssm.get_patch_baseline(BaselineId=ssm.get_default_patch_baseline()["BaselineId"])
    assert now["Name"] == ("AWS-DefaultPatchBaseline" if default else "other")


def test_a_default_baseline_is_known_by_its_arn_too(aws, subject):
    it = subject("ssm/patch_baseline")
    make(it)
    default = json.dumps({"BaselineId": shown(it)["arn"]}).encode()
    aws.canned("GetDefaultPatchBaseline", default, 200, times=None, when=lambda _: not aws.writes())
    assert actions(delete(it)) == ["RegisterDefaultPatchBaseline", "DeletePatchBaseline"]


def test_a_parameter_shows_its_arn(subject):
    it = subject(PARAMETER)
    make(it, "/shop/db/password")
    assert shown(it)["arn"] == "arn:aws:ssm:us-east-1:123456789012:parameter/shop/db/password"


def test_a_setting_may_be_named_by_its_path(subject):
    it, path = subject("ssm/service_setting"), "/ssm/parameter-store/high-throughput-enabled"
    make(it, settingId=path, settingValue="true")
    assert it.name() == f"arn:aws:ssm:us-east-1:123456789012:servicesetting{path}"
    assert poll(it) == []
    assert actions(delete(it)) == ["ResetServiceSetting"]
