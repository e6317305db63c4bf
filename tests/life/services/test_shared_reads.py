"""Kinds whose objects are polled by a list that does not name them, so that siblings share one call."""

import pytest

from life.shorthand import make, poll

# By example: the list, and the parameters that it may have beside a page's size.
LISTS = {
    "apigateway/method": ("GetResources", {"restApiId", "embed"}),
    "apigateway/method_response": ("GetResources", {"restApiId", "embed"}),
    "apigateway/integration": ("GetResources", {"restApiId", "embed"}),
    "apigateway/integration_response": ("GetResources", {"restApiId", "embed"}),
    "cloudfront/realtime_log_config": ("ListRealtimeLogConfigs", set()),
    "docdb/cluster_parameter_group": ("DescribeDBClusterParameterGroups", set()),
    "docdb/event_subscription": ("DescribeEventSubscriptions", set()),
    "docdb/subnet_group": ("DescribeDBSubnetGroups", set()),
    "lambda/alias": ("ListAliases", {"FunctionName"}),
    "lambda/code_signing_config": ("ListCodeSigningConfigs", set()),
    "lambda/function_event_invoke_config": ("ListFunctionEventInvokeConfigs", {"FunctionName"}),
    "lambda/function_url": ("ListFunctionUrlConfigs", {"FunctionName"}),
    "lambda/provisioned_concurrency_config": ("ListProvisionedConcurrencyConfigs", {"FunctionName"}),
    "wafv2/web_acl_logging_configuration": ("ListLoggingConfigurations", {"Scope"}),
}
PAGE = {"limit", "Limit", "MaxItems"}


@pytest.mark.parametrize("example", LISTS)
def test_a_poll_begins_with_the_list(aws, subject, example):
    make(it := subject(example))
    assert poll(it) == []
    assert (aws.calls()[0].action, aws.calls()[0].params.keys() - PAGE) == LISTS[example]


def test_an_aliass_url_is_not_taken_for_its_functions(aws, subject):
    it, client = subject("lambda/function_url"), aws.client("lambda")
    client.create_alias(FunctionName="function", Name="live", FunctionVersion="$LATEST")
    theirs = client.create_function_url_config(FunctionName="function", Qualifier="live", AuthType="AWS_IAM")
    make(it)
    client.delete_function_url_config(FunctionName="function")
    assert [call.action for call in poll(it)][:1] == ["CreateFunctionUrlConfig"]
    assert it.get()["status"]["atProvider"]["functionUrl"] != theirs["FunctionUrl"]
