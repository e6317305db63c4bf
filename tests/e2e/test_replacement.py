"""When a changed field that AWS cannot change leads to a new resource, and when it is only reported."""

import pytest

from e2e.shorthand import (
    REPLACE,
    actions,
    annotate,
    complaint,
    dressed,
    ingress_of,
    make_group,
    ready,
    rule,
    vpc,
    vpcs,
    wait_new_id,
)
from rig import wait_for
from rig.inventory import tags_of
from rig.managed import edit, external_name


@pytest.fixture
def groups(aws, trimtab):
    return make_group(aws, "old"), make_group(aws, "new")


def test_a_rule_is_replaced_new_one_first(groups, kube, aws):
    made = ready(kube, rule(securityGroupId=groups[0]))
    aws.forget_calls()
    kube.patch(made, edit(securityGroupId=groups[1]))
    wait_new_id(kube, made, external_name(made))
    assert actions(aws) == ["AuthorizeSecurityGroupIngress", "RevokeSecurityGroupIngress"]


def test_the_old_rule_stays_while_the_new_one_is_refused(groups, kube, aws):
    made = ready(kube, rule(securityGroupId=groups[0]))
    kube.patch(made, edit(securityGroupId="sg-0123456789abcdef0"))
    complaint(kube, made, "InvalidGroup.NotFound")
    kube.patch(made, edit(securityGroupId=groups[0]))
    assert external_name(kube.wait_ready([made])[0]) == external_name(made)
    assert aws.writes("Revoke*") == []


def test_another_sort_of_source_replaces_a_rule(groups, kube, aws):
    made = ready(kube, rule(securityGroupId=groups[0]))
    kube.patch(made, edit(cidrIpv4=None, referencedSecurityGroupId=groups[1]))
    wait_new_id(kube, made, external_name(made))
    assert [item["ReferencedGroupInfo"]["GroupId"] for item in ingress_of(aws, groups[0])] == [groups[1]]


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"notes": {REPLACE: "never"}}, f"remove the annotation {REPLACE}: never"),
        ({"deletionPolicy": "Orphan"}, "no deletionPolicy Orphan"),
        ({"managementPolicies": ["Observe", "Create", "Update"]}, "Create, Update and Delete"),
    ],
    ids=["never", "orphan", "no-delete"],
)
def test_a_forbidden_replacement_names_the_field_both_values_and_the_way_on(setting, advice, groups, kube, aws):
    made = ready(kube, dressed(rule(securityGroupId=groups[0]), **setting))
    aws.forget_calls()
    kube.patch(made, edit(securityGroupId=groups[1]))
    message = complaint(kube, made, "refuse to update the external resource")
    assert all(word in message for word in ("securityGroupId", *groups, advice)), message
    assert actions(aws) == []


def test_a_difference_that_was_there_at_import_is_only_reported(groups, kube, aws):
    permission = {"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443, "IpRanges": [{"CidrIp": "10.0.0.0/8"}]}
    reply = aws.client("ec2").authorize_security_group_ingress(GroupId=groups[0], IpPermissions=[permission])
    old = reply["SecurityGroupRules"][0]["SecurityGroupRuleId"]
    imported = dressed(rule(securityGroupId=groups[1]), external=old)
    kube.apply(imported)
    complaint(kube, imported, f"{REPLACE}: {old}")
    assert actions(aws) == ["CreateTags"]
    kube.patch(imported, annotate({REPLACE: old}))
    wait_new_id(kube, imported, old)
    assert [len(ingress_of(aws, group)) for group in groups] == [0, 1]


def test_a_vpc_is_replaced_only_when_its_id_is_named(kube, aws, trimtab, wait_quiet, assert_quiet):
    made = ready(kube, vpc())
    old = external_name(made)
    aws.forget_calls()
    kube.patch(made, edit(cidrBlock="10.9.0.0/16", tags={"still": "applied"}) | annotate({REPLACE: "true"}))
    message = complaint(kube, made, "cidrBlock")
    assert all(word in message for word in ('"10.0.0.0/16"', '"10.9.0.0/16"', f"{REPLACE}: {old}")), message
    assert tags_of(vpcs(aws)[old])["still"] == "applied"
    assert kube.condition(kube.get(made), "Ready")["status"] == "True"

    kube.patch(made, annotate({REPLACE: old}))
    new = wait_new_id(kube, made, old)
    assert {id: item["CidrBlock"] for id, item in vpcs(aws).items()} == {new: "10.9.0.0/16"}
    assert actions(aws) == ["CreateTags", "DeleteVpc", "CreateVpc"]
    wait_quiet()
    assert_quiet()


def test_nothing_is_deleted_for_a_replacement_that_could_not_be_created(kube, aws, trimtab):
    made = ready(kube, vpc())
    kube.patch(made, edit(cidrBlock="10.9.0.0") | annotate({REPLACE: external_name(made)}))
    complaint(kube, made, "not a CIDR block")
    assert aws.writes("DeleteVpc") == []


def test_an_update_without_effect_is_named_and_backed_off(kube, aws, trimtab):
    made = ready(kube, vpc())
    reply = b"<ModifyVpcAttributeResponse><return>true</return></ModifyVpcAttributeResponse>"
    with aws.canned("ModifyVpcAttribute", reply, 200, times=None):
        kube.patch(made, edit(enableDnsHostnames=True, tags={"goes": "on"}))
        message = complaint(kube, made, "succeeded, and yet")
        assert "enableDnsHostnames is false in AWS and true in the spec" in message
        assert len(aws.writes("ModifyVpcAttribute")) <= 2
        wait_for(lambda: "goes" in tags_of(vpcs(aws)[external_name(made)]))
    kube.wait_ready(made)
