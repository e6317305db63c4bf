"""What Lambda's kinds other than Function do beyond the common life."""

import hashlib
import json

import pytest

from life.shorthand import actions, change, delete, make, poll, shown, start, until
from life.simulation import condition, unsettled
from rig.front import functions
from rig.managed import annotations

FUNCTION = "arn:aws:lambda:us-east-1:123456789012:function:function"


def statements(aws, **qualifier) -> dict:
    policy = aws.client("lambda").get_policy(FunctionName="function", **qualifier)["Policy"]
    return {each["Sid"]: each for each in json.loads(policy)["Statement"]}


def versions(aws) -> list[int]:
    listed = aws.client("lambda").list_layer_versions(LayerName="tools")["LayerVersions"]
    return sorted(each["Version"] for each in listed)


def events(calls: list) -> list:
    return [json.loads(call.params["Payload"]) for call in calls]


def test_a_permission_compares_as_lambda_spells_it_and_spares_other_statements(aws, subject):
    it = subject("lambda/permission")
    aws.client("lambda").add_permission(FunctionName="function", StatementId="theirs", Action="lambda:*", Principal="*")
    conditions = {"principalOrgId": "o-0123456789", "functionUrlAuthType": "AWS_IAM", "invokedViaFunctionUrl": True}
    make(it, principal="210987654321", eventSourceToken="skill", **conditions)
    assert shown(it).items() >= conditions.items()
    assert change(it, functionName=FUNCTION, principal="arn:aws:iam::210987654321:root") == []
    assert actions(change(it, principalOrgId=None)) == ["RemovePermission", "AddPermission"]
    delete(it)
    assert list(statements(aws)) == ["theirs"]


def test_a_permission_without_an_id_gets_one_and_keeps_it(aws, subject):
    it = subject("lambda/permission")
    make(it, statementId=None, statementIdPrefix="events-")
    name = it.name()
    assert name.startswith("events-")
    change(it, sourceAccount="123456789012")
    assert (list(statements(aws)), poll(it)) == ([name], [])


def test_a_permission_refers_to_an_alias_by_its_name(aws, subject):
    alias = subject("lambda/alias")
    make(alias)
    fields = {"region": "us-east-1", "functionName": "function", "qualifierRef": {"name": "example"}}
    fields |= {"statementId": "all", "action": "lambda:InvokeFunction", "principal": "*"}
    obj = alias.obj | {"apiVersion": "lambda.aws.upbound.io/v1beta1", "kind": "Permission"}
    alias.world.provide(obj | {"spec": {"forProvider": fields}})
    assert statements(aws, Qualifier="example")["all"]["Resource"] == f"{FUNCTION}:example"


def test_a_policy_that_cannot_be_read_proves_no_absence(aws, subject):
    it = subject("lambda/permission")
    make(it)
    aws.forget_calls()
    with aws.canned("GetPolicy", b'{"Policy": "{"}', 200, times=None):
        until(it, "Synced", "describes nothing")
    assert aws.writes() == []


def test_an_alias_moves_with_its_weights_against_the_revision_that_was_read(subject):
    it = subject("lambda/alias")
    make(it, routingConfig={"additionalVersionWeights": {"2": 0.5}})
    [update] = change(it, functionVersion="2", routingConfig=None)
    assert update.params.pop("RevisionId")
    rest = {"FunctionVersion": "2", "RoutingConfig": {"AdditionalVersionWeights": {}}}
    assert update.params == {"FunctionName": "function", "Name": "example"} | rest


@pytest.mark.parametrize("authorization", ["NONE", "AWS_IAM"])
def test_only_a_url_that_is_made_without_authorization_is_opened_and_only_once(aws, subject, authorization):
    it = subject("lambda/function_url")
    make(it, authorizationType=authorization)
    opened = ["FunctionURLAllowPublicAccess", "FunctionURLAllowInvokeAction"] if authorization == "NONE" else []
    assert list(statements(aws)) == opened
    assert shown(it)["functionUrl"].startswith(f"https://{shown(it)['urlId']}.")
    for name in opened:
        aws.client("lambda").remove_permission(FunctionName="function", StatementId=name)
    change(it, authorizationType="NONE", invokeMode="RESPONSE_STREAM")
    assert statements(aws) == {}


@pytest.mark.parametrize("edit", [{"s3Key": "tools-2.zip"}, {"sourceCodeHash": "2"}, {"s3ObjectVersion": "v2"}])
@pytest.mark.parametrize("imported", [False, True])
def test_another_archive_is_a_new_version_of_a_layer(aws, subject, edit, imported):
    it = subject("lambda/layer_version")
    make(it)
    if imported:
        name = it.name()
        it.orphan()
        make(it, name)
    assert versions(aws) == [1]
    assert actions(change(it, **edit) + poll(it)) == ["PublishLayerVersion", "DeleteLayerVersion"]
    assert (versions(aws), shown(it)["version"]) == ([2], "2")


def test_deleting_a_layer_that_another_account_shares_spares_our_namesake(aws, subject):
    it = subject("lambda/layer_version")
    aws.client("lambda").publish_layer_version(LayerName="tools", Content={"S3Bucket": "ours", "S3Key": "a.zip"})
    arn = "arn:aws:lambda:us-east-1:210987654321:layer:tools:1"
    shared = {"LayerVersionArn": arn, "Version": 1, "CompatibleRuntimes": ["python3.12"]}
    with aws.canned("GetLayerVersionByArn", json.dumps(shared), times=None):
        make(it, arn)
        assert (delete(it), versions(aws)) == ([], [1])


def test_a_function_follows_its_layer(aws, subject):
    it = subject("lambda/layer_version")
    make(it, skipDestroy=True)
    fields = {
        "region": "us-east-1",
        "role": "arn:aws:iam::123456789012:role/code",
        "s3Bucket": "code",
        "s3Key": "a.zip",
    }
    fields |= {"runtime": "python3.12", "handler": "a.b", "layersRefs": [{"name": "example"}]}
    function = it.obj | {"apiVersion": "lambda.aws.upbound.io/v1beta2", "kind": "Function"}
    it.kube.create(function | {"spec": {"forProvider": fields}})
    it.world.wait(function, unsettled)
    change(it, s3Key="tools-2.zip")
    it.world.rest(function)
    assert [call.params["Layers"] for call in aws.writes("UpdateFunctionConfiguration")] == [[it.name()]]
    delete(it)
    assert versions(aws) == [1, 2]


def test_a_lost_publish_takes_neither_an_earlier_version_nor_an_unlike_one(aws, subject):
    it = subject("lambda/layer_version")
    theirs = {"LayerName": "tools", "Content": {"S3Bucket": "theirs", "S3Key": "a.zip"}}
    aws.client("lambda").publish_layer_version(**theirs, CompatibleRuntimes=["python3.12"])
    with aws.drop_request("PublishLayerVersion") as dropped:
        start(it)
        it.world.wait(it.obj, lambda _: [] if dropped.hits else ["no create is sent"])
    aws.client("lambda").publish_layer_version(**theirs, CompatibleRuntimes=["python3.12"], Description="Theirs.")
    it.world.wait(it.obj, unsettled)
    assert shown(it)["version"] == "3"


def test_a_layers_permission_is_its_own_statement_among_others(aws, subject):
    it = subject("lambda/layer_version_permission")
    version = {"LayerName": "tools", "VersionNumber": 1}
    aws.client("lambda").add_layer_version_permission(
        **version, StatementId="theirs", Action="lambda:GetLayerVersion", Principal="*"
    )
    make(it)
    assert (it.name(), shown(it)["principal"]) == ("tools,1", "210987654321")
    assert [call.params["StatementId"] for call in delete(it)] == ["partner"]


def test_a_count_of_instances_that_is_only_initial_is_no_drift(aws, subject):
    it = subject("lambda/provisioned_concurrency_config")
    make(it, initial={"provisionedConcurrentExecutions": 2}, provisionedConcurrentExecutions=None, skipDestroy=True)
    aws.client("lambda").put_provisioned_concurrency_config(
        FunctionName="function", Qualifier="live", ProvisionedConcurrentExecutions=9
    )
    assert (poll(it), shown(it)["provisionedConcurrentExecutions"], delete(it)) == ([], 9, [])


def test_a_queues_mapping_is_sent_nothing_that_is_for_streams(subject):
    it = subject("lambda/event_source_mapping")
    pattern = {"filter": [{"pattern": '{"a": [1], "b": [2]}'}]}
    make(it, bisectBatchOnFunctionError=False, tumblingWindowInSeconds=0, filterCriteria=pattern)
    assert change(it, functionName="function", filterCriteria={"filter": [{"pattern": '{"b":[2],"a":[1]}'}]}) == []
    assert [call.params.keys() for call in change(it, batchSize=5)] == [{"UUID", "BatchSize"}]


def test_a_mappings_brokers_are_in_any_order(subject):
    it = subject("lambda/event_source_mapping")
    source = {"endpoints": {"KAFKA_BOOTSTRAP_SERVERS": "b:9092, a:9092"}}
    make(it, eventSourceArn=None, selfManagedEventSource=source, topics=["orders"])
    assert shown(it)["selfManagedEventSource"]["endpoints"] == {"KAFKA_BOOTSTRAP_SERVERS": "a:9092,b:9092"}


def test_an_invocation_runs_once_even_if_its_function_is_made_again(aws, subject):
    it = subject("lambda/invocation")
    make(it)
    assert events(aws.writes()) == [{"migrate": 1}]
    assert it.name() == f"function,$LATEST,{hashlib.md5(it.spec['input'].encode()).hexdigest()}"
    assert change(it, input='{ "migrate":1 }') == []
    aws.client("lambda").delete_function(FunctionName="function")
    assert (poll(it), shown(it)["result"], unsettled(it.get())) == ([], '{"migrate": 1}', [])
    assert delete(it) == []


def test_an_invocation_with_crud_tells_the_action_and_the_last_input(aws, subject):
    it = subject("lambda/invocation")
    make(it, lifecycleScope="CRUD", terraformKey="life")
    assert events(aws.writes() + change(it, input='{"migrate": 2}') + change(it, qualifier="$LATEST") + delete(it)) == [
        {"migrate": 1, "life": {"action": "create", "prev_input": None}},
        {"migrate": 2, "life": {"action": "update", "prev_input": {"migrate": 1}}},
        {"migrate": 2, "life": {"action": "delete", "prev_input": {"migrate": 2}}},
    ]


def test_an_invocation_moves_to_another_function(aws, subject):
    it = subject("lambda/invocation")
    make(it, lifecycleScope="CRUD")
    code = {"S3Bucket": "code", "S3Key": "a.zip"}
    aws.client("lambda").create_function(
        FunctionName="other", Role="arn:aws:iam::123456789012:role/code", Code=code, Runtime="python3.12", Handler="a.b"
    )
    calls = change(it, functionName="other")
    assert [call.params["FunctionName"] for call in calls] == ["function", "other"]
    assert [event["tf"]["action"] for event in events(calls)] == ["delete", "create"]
    aws.client("lambda").delete_function(FunctionName="other")
    it.world.stepper.forget_reads()
    assert delete(it) == []


def test_a_function_that_fails_is_reported_and_invoked_again(aws, subject):
    it = subject("lambda/invocation")
    functions.control(aws)["crash"] = "no such table"
    start(it)
    assert condition(until(it, "Synced", "no such table"), "Ready")["status"] == "False"
    functions.control(aws).update(crash=None, result="x" * 300_000)
    obj = it.world.wait(it.obj, unsettled)
    assert shown(it)["result"].startswith("xxx")
    assert len(annotations(obj)["trimtab/binding"]) < 40_000


def test_an_invocation_that_lambda_refuses_is_tried_again(aws, subject):
    it = subject("lambda/invocation")
    aws.fail("Invoke", "ResourceConflictException", 409)
    make(it)
    assert [call.error for call in aws.writes()] == ["ResourceConflictException", None]


def test_an_invocations_input_and_result_stay_out_of_its_binding(aws, subject):
    it = subject("lambda/invocation")
    make(it, lifecycleScope="CRUD", input='{"password": "first-Pa55word"}')
    it.world.lose_state()
    assert (poll(it), "first-Pa55word" in shown(it)["result"]) == ([], True)
    [event] = events(change(it, input='{"password": "second-Pa55word"}'))
    assert event["tf"]["prev_input"] == {"password": "first-Pa55word"}
    assert "second-Pa55word" in shown(it)["result"]
    assert "Pa55word" not in json.dumps([annotations(it.get()), it.world._journal])
    functions.control(aws)["crash"] = "third-Pa55word is wrong"
    it.patch({"input": '{"password": "third-Pa55word"}'})
    assert "Pa55word" not in json.dumps(until(it, "Synced", "is wrong")["status"]["conditions"])


def test_an_invocation_that_has_lost_its_status_runs_only_for_another_input(aws, subject):
    it = subject("lambda/invocation")
    make(it, lifecycleScope="CRUD")
    for text, expected in (('{ "migrate":1 }', []), ('{"migrate": 2}', [{"action": "update", "prev_input": None}])):
        it.kube.plant(it.get() | {"status": {}})
        it.world.lose_state()
        assert [event["tf"] for event in events(change(it, input=text))] == expected


@pytest.mark.parametrize("separator", [",", "_"])
def test_an_invocation_is_not_repeated_at_a_takeover(aws, subject, separator):
    it = subject("lambda/invocation")
    name = separator.join(["function", "$LATEST", "0" * 32])
    it.create(name)
    synced = [
        {
            "type": "Synced",
            "status": "True",
            "reason": "ReconcileSuccess",
            "observedGeneration": 1,
            "lastTransitionTime": "2026-01-01T00:00:00Z",
        }
    ]
    it.kube.plant(it.get() | {"status": {"atProvider": {"id": name, "result": "42"}, "conditions": synced}})
    assert (poll(it), shown(it)["result"]) == ([], "42")
    assert events(change(it, triggers={"again": "yes"})) == [{"migrate": 1}]


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        ("invocation", {"input": "{key = 1}"}, "input"),
        ("invocation", {"input": "[]", "lifecycleScope": "CRUD"}, "a JSON object"),
        ("invocation", {"input": json.dumps({"a": "x" * 5000}), "lifecycleScope": "CRUD"}, "4096 bytes"),
        ("layer_version", {"filename": "tools.zip"}, "filename is not supported"),
        ("runtime_management_config", {"runtimeVersionArn": "arn:aws:lambda:us-east-1::runtime:1"}, "Manual"),
    ],
)
def test_a_spec_that_cannot_be_honoured_is_refused(aws, subject, example, fields, words):
    it = subject(f"lambda/{example}")
    start(it, **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


@pytest.mark.parametrize("mishap", ["lost reply", "error of AWS", "crash"])
def test_an_invocation_with_an_unknown_outcome_is_repeated_only_when_asked(aws, subject, mishap):
    it = subject("lambda/invocation")
    if mishap == "crash":
        it.world.kill_during("Invoke", it.create, it.obj)
    else:
        aws.lose_reply("Invoke") if mishap == "lost reply" else aws.fail("Invoke", executed=True)
        start(it)
    for _ in range(2):
        assert condition(until(it, "Synced", "may have run"), "Ready")["status"] == "False"
        it.world.stepper.wait_until(it.world.stepper.now() + 3_600_000)
    assert len(aws.writes("Invoke")) == 1
    assert events(change(it, triggers={"again": "1"})) == [{"migrate": 1}]


def test_a_last_invocation_with_an_unknown_outcome_holds_the_delete(aws, subject):
    it = subject("lambda/invocation")
    make(it, lifecycleScope="CRUD")
    aws.lose_reply("Invoke")
    it.kube.delete(it.obj)
    until(it, "Synced", "may have run")
    it.patch({"lifecycleScope": "CREATE_ONLY"})
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert [event["tf"]["action"] for event in events(aws.writes())] == ["create", "delete"]
