"""What Cloud Map's kinds do beyond the common life, in virtual time."""

import json

import pytest

from life.shorthand import actions, change, delete, make, shown, start, until
from rig.front import ACCOUNT, OTHER_ACCOUNT


def test_a_namespace_goes_by_its_own_id_and_not_by_its_operations(aws, subject):
    make(it := subject("servicediscovery/private_dns_namespace"))
    [namespace] = aws.client("servicediscovery").list_namespaces()["Namespaces"]
    assert it.name() == shown(it)["id"] == namespace["Id"]


def test_a_failed_operation_gives_its_reason(aws, subject):
    it = subject("servicediscovery/http_namespace")
    aws.canned("CreateHttpNamespace", json.dumps({"OperationId": "a" * 32 + "-b"}).encode(), 200, times=None)
    operation = {"Type": "CREATE_NAMESPACE", "Status": "FAIL", "ErrorMessage": "Too many zones"}
    aws.canned("GetOperation", json.dumps({"Operation": operation}).encode(), 200, times=None)
    start(it)
    until(it, "Synced", "Too many zones")


def test_a_namespace_of_another_type_is_not_imported(aws, subject):
    it, client = subject("servicediscovery/http_namespace"), aws.client("servicediscovery")
    client.create_public_dns_namespace(Name="example.com")
    start(it, client.list_namespaces()["Namespaces"][0]["Id"])
    until(it, "Synced", "does not exist")
    assert it.world.listed(it.kind, "us-east-1") == []


@pytest.mark.parametrize("owner", [ACCOUNT, OTHER_ACCOUNT])
@pytest.mark.parametrize(("example", "type"), [("http_namespace", "HTTP"), ("public_dns_namespace", "DNS_PUBLIC")])
def test_a_namespace_that_another_account_shares_is_no_namesake(aws, subject, example, type, owner):
    it = subject(f"servicediscovery/{example}")
    client = aws.client("servicediscovery")
    (client.create_http_namespace if type == "HTTP" else client.create_public_dns_namespace)(Name=it.spec["name"])
    [made] = client.list_namespaces()["Namespaces"]
    aws.memory["servicediscovery"][made["Id"]] = owner
    assert it.world.listed(it.kind, "us-east-1") == [made["Id"]] * (owner == ACCOUNT)
    start(it)
    # The front has both in one account, so a create that is tried is refused.
    until(it, "Synced", made["Id"] if owner == ACCOUNT else "NamespaceAlreadyExists")


def test_an_update_of_a_service_keeps_its_records_and_health_check(subject):
    make(it := subject("servicediscovery/servicediscovery_service"), healthCheckConfig={"type": "TCP"})
    [call] = change(it, description="Other")
    assert call.params["Service"].keys() == {"Description", "DnsConfig", "HealthCheckConfig"}


def test_another_type_of_record_needs_a_new_service(aws, subject):
    make(it := subject("servicediscovery/servicediscovery_service"))
    aws.forget_calls()
    it.patch({"dnsConfig": {"dnsRecords": [{"type": "SRV", "ttl": 10}]}})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


def test_an_empty_custom_check_is_sent(aws, subject):
    make(it := subject("servicediscovery/servicediscovery_service"), healthCheckCustomConfig={})
    assert [call.params["HealthCheckCustomConfig"] for call in aws.writes()] == [{}]
    it.world.assert_quiet(it.obj)
    it.patch({"healthCheckCustomConfig": None})
    until(it, "Synced", "healthCheckCustomConfig")


def test_instances_are_deregistered_only_on_request(aws, subject):
    make(it := subject("servicediscovery/servicediscovery_service"))
    for name in "ab":
        aws.client("servicediscovery").register_instance(ServiceId=it.name(), InstanceId=name, Attributes={"a": "b"})
    it.kube.delete(it.obj)
    until(it, "Synced", "registered instances")
    assert aws.writes("DeregisterInstance") == []
    it.patch({"forceDestroy": True})
    assert actions(delete(it)) == ["DeregisterInstance", "DeregisterInstance", "DeleteService"]
