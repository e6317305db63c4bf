"""HTTP and WebSocket APIs, whose updates merge and some of whose parts cannot be told apart."""

import pytest

from life.shorthand import actions, change, make, poll, shown
from life.simulation import unsettled
from rig.managed import external_name

FUNCTION = {"authorizerType": "REQUEST", "jwtConfiguration": None, "authorizerUri": "arn:aws:apigateway:check"}


def http_api(it) -> str:
    return it.aws.client("apigatewayv2").create_api(Name="web", ProtocolType="HTTP")["ApiId"]


@pytest.mark.parametrize(
    ("noun", "twin"),
    [
        ("Integration", {"IntegrationType": "HTTP_PROXY", "IntegrationUri": "https://example.com/shop"}),
        ("Deployment", {}),
    ],
)
def test_a_lost_create_is_told_from_a_strangers_lookalike(subject, noun, twin):
    it = subject(f"apigatewayv2/{noun.lower()}")
    client, api = it.aws.client("apigatewayv2"), it.spec["apiId"]
    stranger = getattr(client, f"create_{noun.lower()}")(ApiId=api, **twin)[f"{noun}Id"]
    with it.aws.lose_reply(f"Create{noun}"):
        ours = external_name(make(it))
    items = getattr(client, f"get_{noun.lower()}s")(ApiId=api)["Items"]
    assert {item[f"{noun}Id"]: item.get("Description") for item in items} == {stranger: None, ours: None}


def test_a_routes_reference_gives_a_target_and_not_an_id(subject):
    it = subject("apigatewayv2/route")
    assert it.spec["target"] == f"integrations/{it.known['integration']['id']}"


def test_a_route_gets_its_target_and_its_authorizer_in_one_call(subject):
    it = subject("apigatewayv2/route")
    target = it.spec["target"]
    make(it, target=None)
    [call] = change(it, target=target, authorizationType="JWT", authorizerId=it.known["authorizer"]["id"])
    assert call.params.keys() >= {"Target", "AuthorizationType", "AuthorizerId"}


def test_a_route_on_a_later_page_is_not_taken_for_gone(subject):
    it = subject("apigatewayv2/route")
    for path in "abc":
        it.aws.client("apigatewayv2").create_route(ApiId=it.spec["apiId"], RouteKey=f"GET /{path}")
    it.aws.page_size = 2
    make(it)
    assert (actions(it.aws.writes()), poll(it)) == (["CreateRoute"], [])


def test_removing_a_throttle_never_sets_it_to_zero(subject):
    it = subject("apigatewayv2/stage")
    limits = {"throttlingRateLimit": 5, "throttlingBurstLimit": 9}
    make(
        it,
        defaultRouteSettings=limits | {"detailedMetricsEnabled": True},
        routeSettings=[{"routeKey": "send"} | limits],
    )
    change(it, defaultRouteSettings=None, routeSettings=[{"routeKey": "send", "detailedMetricsEnabled": True}])
    stage = it.aws.client("apigatewayv2").get_stage(ApiId=it.spec["apiId"], StageName="example")
    assert stage["DefaultRouteSettings"]["ThrottlingRateLimit"] == 5
    assert stage["RouteSettings"] == {"send": {"DetailedMetricsEnabled": True}}


def test_an_http_apis_default_stage_has_no_path_and_no_execution_log(subject):
    it = subject("apigatewayv2/stage")
    api, group = http_api(it), "arn:aws:logs:us-east-1:123456789012:log-group:api:*"
    log, quiet = (
        {"destinationArn": group, "format": "$context.requestId"},
        {"dataTraceEnabled": False, "loggingLevel": "OFF"},
    )
    make(it, "$default", apiId=api, defaultRouteSettings=quiet, accessLogSettings=log)
    assert shown(it)["invokeUrl"] == f"https://{api}.execute-api.us-east-1.amazonaws.com/"
    assert actions(change(it, defaultRouteSettings={"throttlingRateLimit": 5}, tags={"a": "b"})) == [
        "UpdateStage",
        "TagResource",
    ]


def test_a_stage_that_deploys_by_itself_is_not_pulled_back(subject):
    it = subject("apigatewayv2/stage")
    make(it, deploymentId=it.known["deployment"]["id"])
    assert ["DeploymentId" in call.params for call in it.aws.writes()] == [False]


def test_a_stage_moves_to_another_api(subject):
    it = subject("apigatewayv2/stage")
    old, new = it.spec["apiId"], http_api(it)
    make(it)
    change(it, apiId=new)
    it.world.rest(it.obj)
    it.world.wait(it.obj, unsettled)
    assert [len(it.aws.client("apigatewayv2").get_stages(ApiId=api)["Items"]) for api in (old, new)] == [0, 1]


@pytest.mark.parametrize(("sources", "ttl"), [(["$request.header.Token"], 300), (None, None)])
def test_a_functions_answers_are_remembered_only_with_identity_sources(subject, sources, ttl):
    it = subject("apigatewayv2/authorizer")
    make(it, identitySources=sources, **FUNCTION)
    assert [call.params.get("AuthorizerResultTtlInSeconds") for call in it.aws.writes()] == [ttl]


def test_a_new_certificate_leaves_the_rest_of_a_domain_name_as_it_is(subject):
    it = subject("apigatewayv2/domain_name")
    make(it, initial={"domainNameConfiguration": {"ipAddressType": "dualstack"}})
    change(it, domainNameConfiguration={"certificateArn": "arn:aws:acm:us-east-1:123456789012:certificate/new"})
    assert shown(it)["domainNameConfiguration"]["ipAddressType"] == "dualstack"


def test_each_update_of_a_services_action_has_its_parameters_and_no_empty_one(subject):
    it = subject("apigatewayv2/integration")
    action = {"integrationType": "AWS_PROXY", "integrationSubtype": "SQS-SendMessage"}
    needed = {"QueueUrl": "$request.header.queue", "MessageBody": "$request.body"}
    make(it, integrationMethod=None, integrationUri=None, requestParameters=needed | {"DelaySeconds": "5"}, **action)
    assert not shown(it).get("description")
    [call] = change(it, timeoutMilliseconds=5000)
    assert call.params["RequestParameters"] == needed | {"DelaySeconds": "5"}
    [call] = change(it, requestParameters={"DelaySeconds": None})
    assert call.params["RequestParameters"] == needed


def test_a_route_gets_another_authorizer_together_with_its_type(subject):
    it = subject("apigatewayv2/route")
    other = it.aws.client("apigatewayv2").create_authorizer(
        ApiId=it.spec["apiId"], Name="staff", AuthorizerType="JWT", IdentitySource=["$request.header.Token"]
    )["AuthorizerId"]
    make(it, authorizationType="JWT", authorizerId=it.known["authorizer"]["id"])
    [call] = change(it, authorizerId=other)
    assert (call.params["AuthorizerId"], call.params["AuthorizationType"]) == (other, "JWT")
