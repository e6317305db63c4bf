"""What API Gateway's kinds do beyond the common life."""

import json

import pytest

from life.shorthand import actions, change, delete, make, outcomes, poll, publishing, shown, start, until
from life.simulation import condition, unsettled
from rig import policy
from rig.front import ACCOUNT
from rig.managed import annotations

REST_API = "RestAPI.apigateway.aws.upbound.io"


def document(*paths: str, padding: int = 0) -> str:
    info = {"title": "from the document", "version": "1", "description": "x" * padding}
    return json.dumps({"openapi": "3.0.1", "info": info, "paths": {path: {} for path in paths}})


def paths_of(aws, life) -> list[str]:
    return sorted(each["path"] for each in aws.client("apigateway").get_resources(restApiId=life.name())["items"])


def test_a_long_body_that_is_added_later_is_sent_once_and_not_kept_in_the_binding(aws, made):
    life = made(REST_API, body=None)
    life.patch({"body": document("/cats", padding=20_000)})
    life.converge()
    assert (outcomes(aws), paths_of(aws, life)) == ([("PutRestApi", None), ("UpdateRestApi", None)], ["/", "/cats"])
    assert len(annotations(life.get())["trimtab/binding"]) < 2000
    life.world.assert_quiet(life.obj)


def test_an_imported_api_gets_its_body_only_when_that_changes(aws, made):
    life = made(REST_API)
    name = life.name()
    assert paths_of(aws, life) == ["/", "/pets"]
    life.orphan()
    life.create(name)
    life.converge()
    assert aws.writes() == []
    life.patch({"body": document("/dogs")})
    life.converge()
    assert paths_of(aws, life) == ["/", "/dogs"]


def operations(call) -> list[tuple]:
    return [
        tuple(each[part] for part in ("op", "path", "value") if part in each) for each in call.params["patchOperations"]
    ]


def allowing(resource: str) -> str:
    statement = {"Effect": "Allow", "Principal": "*", "Action": "execute-api:Invoke", "Resource": [resource]}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


def guard(aws, it) -> None:
    operation = {"op": "replace", "path": "/policy", "value": allowing("execute-api:/live/*")}
    aws.client("apigateway").update_rest_api(restApiId=it.name(), patchOperations=[operation])


@pytest.mark.parametrize(
    "body",
    [
        document("/cats"),
        "info: {title: pets}\npaths: {/cats: {}}",
        "\ufeff%YAML 1.1\n--- # {pets}\n\n  info:\n    title: pets\n  paths: {/cats: {}}\n...\n",
    ],
    ids=["json", "yaml", "indented"],
)
def test_a_new_body_keeps_the_apis_policy_in_the_same_call(aws, subject, body):
    it = subject("apigateway/rest_api")
    make(it)
    guard(aws, it)
    writes = change(it, body=body)
    assert (paths_of(aws, it), "/live/*" in shown(it)["policy"], poll(it)) == (["/", "/cats"], True, [])
    assert not any(each[1] == "/policy" for call in writes[1:] for each in operations(call))


def test_a_body_with_a_policy_of_its_own_is_sent_as_it_is(aws, subject):
    it = subject("apigateway/rest_api")
    make(it)
    guard(aws, it)
    body = json.dumps(json.loads(document()) | {"x-amazon-apigateway-policy": json.loads(allowing("*"))})
    assert change(it, body=body)[0].params["body"] in (body, body.encode())


# ---- Deployments ----


def deployments(aws, it) -> dict[str, str | None]:
    listed = aws.client("apigateway").get_deployments(restApiId=it.known["api"]["id"])["items"]
    return {each["id"]: each.get("description") for each in listed}


def test_new_triggers_deploy_anew_and_the_old_deployment_goes_once_its_stage_has_followed(aws, subject):
    it, client = subject("apigateway/deployment"), aws.client("apigateway")
    make(it)
    old, api = it.name(), it.known["api"]["id"]
    values = {"region": "us-east-1", "restApiId": api, "stageName": "live", "deploymentIdRef": {"name": "example"}}
    stage = it.obj | {
        "kind": "Stage",
        "apiVersion": "apigateway.aws.upbound.io/v1beta2",
        "spec": {"forProvider": values},
    }
    it.kube.create(stage)
    it.world.wait(stage, unsettled)
    it.patch({"triggers": {"release": "2"}})
    waiting = until(it, "Synced", "Active stages")
    new = it.name()
    assert (condition(waiting, "Ready")["status"], deployments(aws, it).keys()) == ("True", {old, new})
    it.world.wait(stage, lambda obj: [] if obj["status"]["atProvider"]["deploymentId"] == new else ["it stays"])
    it.world.wait(it.obj, unsettled)
    assert deployments(aws, it) == {new: "The first release"}
    assert client.get_stage(restApiId=api, stageName="live")["deploymentId"] == new


@pytest.mark.parametrize("first", [None, {"release": "1"}])
@pytest.mark.parametrize("imported", [False, True])
def test_triggers_count_from_the_start_of_management(aws, subject, imported, first):
    it = subject("apigateway/deployment")
    made = aws.client("apigateway").create_deployment(restApiId=it.spec["restApiId"])["id"] if imported else None
    make(it, made, triggers=first, description=None)
    old = it.name()
    assert len(aws.writes("CreateDeployment")) == (not imported)
    change(it, triggers={"release": "2"})
    assert it.name() != old
    assert deployments(aws, it) == {it.name(): None}


def test_a_deployment_that_somebody_else_makes_meanwhile_is_not_taken_for_a_lost_one(aws, subject):
    it = subject("apigateway/deployment")
    with aws.drop_request("CreateDeployment") as dropped:
        start(it)
        it.world.wait(it.obj, lambda _: [] if dropped.hits else ["no create is sent"])
    theirs = aws.client("apigateway").create_deployment(restApiId=it.spec["restApiId"], description="The first release")
    it.world.stepper.forget_reads()
    it.world.wait(it.obj, unsettled)
    assert deployments(aws, it).keys() - {it.name()} == {theirs["id"]}


# ---- API keys and usage plans ----


def test_a_keys_value_goes_only_to_its_connection_secret(aws, subject):
    it = subject("apigateway/api_key")
    details = publishing(it)
    key = aws.client("apigateway").get_api_key(apiKey=it.name(), includeValue=True)
    assert (details, key["enabled"]) == ({"attribute.value": key["value"]}, True)
    assert key["value"] not in json.dumps(it.get())


def test_a_given_value_is_sent_and_a_new_one_is_only_reported_and_neither_is_shown(aws, subject):
    it, value = subject("apigateway/api_key"), "a-value-of-twenty-characters"
    place = {"namespace": "crossplane-system", "name": "key"}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": place, "stringData": {"value": value}}
    it.kube.apply(secret)
    assert publishing(it, valueSecretRef=place | {"key": "value"}) == {"attribute.value": value}
    aws.forget_calls()
    it.kube.patch(secret, {"stringData": {"value": f"{value}-2"}})
    assert value not in json.dumps(until(it, "Synced", "trimtab/replace"))
    assert aws.writes() == []


def test_a_key_that_was_switched_off_stays_so_unless_the_spec_says(aws, subject):
    it = subject("apigateway/api_key")
    make(it)
    off = [{"op": "replace", "path": "/enabled", "value": "false"}]
    aws.client("apigateway").update_api_key(apiKey=it.name(), patchOperations=off)
    assert (poll(it), shown(it)["enabled"]) == ([], False)


def test_a_plans_key_does_not_show_its_value(aws, subject):
    it = subject("apigateway/usage_plan_key")
    value = aws.client("apigateway").get_api_key(apiKey=it.spec["keyId"], includeValue=True)["value"]
    assert value not in json.dumps(make(it))


def test_a_key_moves_to_another_plan_and_leaves_a_strangers_membership_alone(aws, subject):
    it, client = subject("apigateway/usage_plan_key"), aws.client("apigateway")
    make(it)
    free, taken = (client.create_usage_plan(name=name)["id"] for name in ("free", "taken"))
    client.create_usage_plan_key(usagePlanId=taken, keyId=it.name(), keyType="API_KEY")
    assert actions(change(it, usagePlanId=free)) == ["DeleteUsagePlanKey", "CreateUsagePlanKey"]
    aws.forget_calls()
    it.patch({"usagePlanId": taken})
    until(it, "Synced", "already exists")
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("kinds", "read_only", "reached"),
    [("apigateway", False, True), ("apigateway", True, False), ("APIKey.apigateway", True, True)],
)
def test_a_read_only_policy_reaches_keys_only_if_their_kind_is_named(kinds, read_only, reached):
    parts = policy.document(kinds, read_only=read_only)["Statement"]
    paths = [resource for part in parts if "apigateway:GET" in part["Action"] for resource in part["Resource"]]
    assert any("/apikeys" in path or "/usageplans" in path for path in paths) == reached


def test_limits_of_zero_are_set_and_are_not_the_same_as_none(subject):
    it = subject("apigateway/usage_plan")
    make(it)
    [zero] = change(it, throttleSettings={"burstLimit": 0, "rateLimit": 0})
    assert operations(zero) == [("replace", "/throttle/burstLimit", "0"), ("replace", "/throttle/rateLimit", "0")]
    [none] = change(it, throttleSettings=None)
    assert operations(none) == [("remove", "/throttle")]


def test_only_the_stages_that_differ_are_touched_and_one_given_twice_is_sent_once(subject):
    it = subject("apigateway/usage_plan")
    api = it.known["api"]["id"]
    live, test = ({"apiId": api, "stage": name} for name in ("live", "test"))
    make(it, apiStages=[live, live])
    [added] = change(it, apiStages=[live, test, test])
    assert operations(added) == [("add", "/apiStages", f"{api}:test")]
    assert actions(delete(it)) == ["UpdateUsagePlan", "UpdateUsagePlan", "DeleteUsagePlan"]


# ---- Stages ----


def test_logs_that_aws_refuses_do_not_keep_a_new_deployment_from_being_served(aws, subject):
    it = subject("apigateway/stage")
    make(it)
    aws.client("apigateway").update_account(patchOperations=[{"op": "replace", "path": "/cloudwatchRoleArn"}])
    logs = {"destinationArn": f"arn:aws:logs:us-east-1:{ACCOUNT}:log-group:a", "format": "$context.requestId"}
    it.patch({"accessLogSettings": logs, "deploymentId": it.known["next"]["id"]})
    until(it, "Synced", "role ARN must be set")
    assert shown(it)["deploymentId"] == it.known["next"]["id"]


def test_a_cache_that_is_being_deleted_counts_as_off(aws, subject):
    it = subject("apigateway/stage")
    make(it, cacheClusterEnabled=False, cacheClusterSize="1.6")
    reply = aws.client("apigateway").get_stage(restApiId=it.spec["restApiId"], stageName="live")
    stage = {name: reply[name] for name in ("stageName", "deploymentId", "variables", "tags")}
    cache = {"cacheClusterEnabled": True, "cacheClusterSize": "0.5", "cacheClusterStatus": "DELETE_IN_PROGRESS"}
    with aws.canned("GetStages", json.dumps({"item": [stage | cache]}).encode(), 200, times=None):
        assert (poll(it), shown(it)["cacheClusterSize"], unsettled(it.get())) == ([], "0.5", [])


@pytest.mark.parametrize("path", ["canarySettings", "variables/shop", "pets"])
def test_a_method_path_that_names_no_method_is_refused(aws, subject, path):
    it = subject("apigateway/method_settings")
    start(it, methodPath=path)
    until(it, "Synced", "such as pets/GET")
    assert aws.writes() == []


def test_method_settings_have_no_limits_of_their_own_unless_asked_and_leave_the_others_alone(aws, subject):
    it, client = subject("apigateway/method_settings"), aws.client("apigateway")
    stage = {"restApiId": it.spec["restApiId"], "stageName": "live"}
    client.update_stage(**stage, patchOperations=[{"op": "replace", "path": "/*/*/caching/enabled", "value": "true"}])
    make(it, methodPath="pets/{id}/GET")
    assert (shown(it)["settings"]["throttlingBurstLimit"], shown(it)["settings"]["throttlingRateLimit"]) == (-1, -1)
    delete(it)
    assert list(client.get_stage(**stage)["methodSettings"]) == ["*/*"]


# ---- Methods ----


def test_a_path_may_have_variables(subject):
    it = subject("apigateway/resource")
    make(it, pathPart="{proxy+}")
    assert (shown(it)["path"], poll(it)) == ("/{proxy+}", [])


def test_an_integration_of_another_type_is_deleted_first_and_a_mock_has_no_uri(subject):
    it = subject("apigateway/integration")
    make(it)
    assert actions(change(it, type="MOCK")) == ["DeleteIntegration", "PutIntegration"]
    assert (shown(it)["uri"], poll(it)) == ("", [])


def test_an_integration_is_made_again_for_another_role(subject):
    it = subject("apigateway/integration")
    make(it)
    role = f"arn:aws:iam::{ACCOUNT}:role/invoker"
    assert actions(change(it, credentials=role)) == ["DeleteIntegration", "PutIntegration"]
    assert actions(change(it, credentials=None)) == ["DeleteIntegration", "PutIntegration"]


def test_a_model_that_is_imported_under_anothers_name_leaves_that_other_alone(aws, subject):
    it, client = subject("apigateway/model"), aws.client("apigateway")
    api = {"restApiId": it.spec["restApiId"]}
    ours, theirs = (
        client.create_model(**api, name=name, contentType="application/json", schema="{}") for name in ("Game", "Toy")
    )
    start(it, ours["id"])
    until(it, "Synced", "Game")
    delete(it)
    assert client.get_model(**api, modelName="Toy")["schema"] == theirs["schema"]


def test_an_empty_template_that_aws_reports_as_null_is_no_drift(aws, subject):
    it = subject("apigateway/integration_response")
    make(it, responseTemplates={"application/json": ""})
    reply = {"statusCode": "200", "responseTemplates": {"application/json": None}}
    with aws.canned("GetIntegrationResponse", json.dumps(reply).encode(), 200, times=None):
        assert (poll(it), shown(it)["responseTemplates"]) == ([], {"application/json": ""})


def test_a_user_pool_authorizer_gets_its_role_after_the_create(aws, subject):
    it, role = subject("apigateway/authorizer"), f"arn:aws:iam::{ACCOUNT}:role/invoker"
    pools = [f"arn:aws:cognito-idp:us-east-1:{ACCOUNT}:userpool/us-east-1_a"]
    make(it, type="COGNITO_USER_POOLS", providerArns=pools, authorizerUri=None, authorizerCredentials=role)
    assert (actions(aws.writes()), shown(it)["authorizerCredentials"]) == (
        ["CreateAuthorizer", "UpdateAuthorizer"],
        role,
    )


def test_a_request_authorizer_may_have_no_identity_source(subject):
    it = subject("apigateway/authorizer")
    make(it, type="REQUEST", identitySource="", authorizerResultTtlInSeconds=0)
    assert (shown(it)["identitySource"], shown(it)["authorizerResultTtlInSeconds"]) == ("", 0)


def test_a_response_of_another_type_does_not_inherit_the_status_that_aws_chose(subject):
    it = subject("apigateway/gateway_response")
    make(it, statusCode=None)
    assert it.get()["spec"]["forProvider"]["statusCode"] == "401"
    change(it, responseType="THROTTLED")
    assert shown(it)["statusCode"] == "429"


# ---- Policies and domains ----


def test_the_short_form_of_an_apis_arn_is_no_drift_and_another_apis_arn_is(subject):
    it = subject("apigateway/rest_api_policy")
    make(it, policy=allowing("execute-api:/live/*"))
    assert (f"{ACCOUNT}:{it.name()}/live/*" in shown(it)["policy"], poll(it)) == (True, [])
    theirs = f"{it.known['other']['executionArn']}/live/*"
    assert actions(change(it, policy=allowing(theirs))) == ["UpdateRestApi"]


def test_a_private_domain_stands_beside_a_public_one_of_its_name_and_is_found_after_a_lost_create(aws, subject):
    it, client = subject("apigateway/domain_name"), aws.client("apigateway")
    client.create_domain_name(domainName="api.example.com")
    with aws.lose_reply("CreateDomainName"):
        make(it, endpointConfiguration={"types": ["PRIVATE"]}, policy=allowing("execute-api:/*"))
    assert it.name() == f"api.example.com/{shown(it)['domainNameId']}"
    assert (len(aws.writes("CreateDomainName")), poll(it)) == (1, [])
    delete(it)
    assert [each.get("domainNameId") for each in client.get_domain_names()["items"]] == [None]


def test_another_endpoint_type_for_a_domain_is_only_reported(aws, subject):
    it = subject("apigateway/domain_name")
    make(it)
    aws.forget_calls()
    it.patch({"endpointConfiguration": {"types": ["EDGE"]}})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


def test_an_empty_truststore_does_not_turn_mutual_tls_off(aws, subject):
    it = subject("apigateway/domain_name")
    make(it, mutualTlsAuthentication={"truststoreUri": "s3://trust/roots.pem", "truststoreVersion": "1"})
    aws.forget_calls()
    it.patch({"mutualTlsAuthentication": {"truststoreUri": ""}})
    until(it, "Synced", "too drastic")
    assert aws.writes() == []
    [off] = change(it, mutualTlsAuthentication=None)
    assert operations(off) == [("replace", "/mutualTlsAuthentication/truststoreUri", "")]


def test_an_uploaded_certificates_key_is_sent_and_not_shown(aws, subject):
    it, place = subject("apigateway/domain_name"), {"namespace": "crossplane-system", "name": "tls"}
    it.kube.apply({"apiVersion": "v1", "kind": "Secret", "metadata": place, "stringData": {"key": "the private key"}})
    upload = {"certificateBody": "a certificate", "certificatePrivateKeySecretRef": place | {"key": "key"}}
    obj = make(it, regionalCertificateArn=None, endpointConfiguration=None, **upload)
    assert [call.params["certificatePrivateKey"] for call in aws.writes()] == ["the private key"]
    assert "the private key" not in json.dumps(obj)


def test_the_root_of_a_private_domain_is_mapped_listed_and_deleted(aws, subject):
    it, client = subject("apigateway/base_path_mapping"), aws.client("apigateway")
    private = {"domainName": "inside.example.com"}
    private["domainNameId"] = client.create_domain_name(**private, endpointConfiguration={"types": ["PRIVATE"]})[
        "domainNameId"
    ]
    make(it, basePath=None, **private)
    assert it.world.listed(it.kind, "us-east-1") == [it.name()] == [f"inside.example.com//{private['domainNameId']}"]
    assert actions(change(it, basePath="pets")) == ["DeleteBasePathMapping", "CreateBasePathMapping"]
    delete(it)
    assert client.get_base_path_mappings(**private)["items"] == []


@pytest.mark.parametrize("path", ["(none)", "v1/pets"])
def test_a_base_path_that_the_external_name_cannot_spell_is_refused(aws, subject, path):
    it = subject("apigateway/base_path_mapping")
    start(it, basePath=path)
    until(it, "Synced", "one part of a path")
    assert aws.writes() == []


def test_a_link_that_has_failed_is_not_ready_and_says_why(aws, subject):
    it = subject("apigateway/vpc_link")
    make(it)
    link = aws.client("apigateway").get_vpc_link(vpcLinkId=it.name())
    reply = {name: link[name] for name in ("id", "name", "targetArns", "tags")}
    failed = reply | {"status": "FAILED", "statusMessage": "NLB is already associated"}
    with aws.canned("GetVpcLink", json.dumps(failed).encode(), 200, times=None):
        it.world.stepper.forget_reads()
        assert condition(until(it, "Ready", "NLB is already associated"), "Ready")["status"] == "False"
