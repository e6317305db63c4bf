"""Which AWS resource is an object's: through imports, edits, copies, lost replies and lost state."""

import shutil
import signal

import pytest

from e2e.shorthand import (
    BINDING,
    actions,
    annotate,
    binding,
    complaint,
    dressed,
    make_group,
    make_vpc,
    observed_id,
    ready,
    rule,
    vpc,
    vpcs,
    wait_new_id,
)
from rig import wait_for
from rig.front import OTHER_ACCOUNT
from rig.inventory import inventory, tags_of
from rig.managed import EXTERNAL_NAME, annotations, ec2_object, edit, external_name

NO_SUCH_VPC = "vpc-0123456789abcdef0"
LONG_AGO = "2020-01-01T00:00:00Z"


def lose_journal(trimtab):
    trimtab.stop()
    shutil.rmtree(trimtab.state_dir / "journal")
    trimtab.start()


def test_an_import_never_creates(kube, aws, trimtab):
    absent = dressed(vpc(), external=NO_SUCH_VPC)
    kube.apply(absent)
    assert NO_SUCH_VPC in complaint(kube, absent, "an import never creates")
    kube.delete(absent)
    kube.wait_gone(absent)
    assert actions(aws) == []


def test_an_import_is_never_given_our_tag(kube, aws, trimtab):
    id = make_vpc(aws)
    ready(kube, dressed(vpc(), external=id))
    assert set(tags_of(vpcs(aws)[id])) == {"crossplane-kind", "crossplane-name", "crossplane-providerconfig"}


def test_an_id_that_upstream_made_and_aws_has_lost_is_made_again(kube, aws, trimtab):
    made = ready(
        kube, dressed(vpc(), external=NO_SUCH_VPC, notes={"crossplane.io/external-create-succeeded": LONG_AGO})
    )
    assert list(vpcs(aws)) == [external_name(made)]


def test_a_create_that_upstream_left_open_is_found_by_its_tags(kube, aws, trimtab):
    ids = [make_vpc(aws), make_vpc(aws)]
    tags = {"crossplane-kind": "vpc.ec2.aws.upbound.io", "crossplane-name": "net"}
    aws.client("ec2").create_tags(Resources=ids, Tags=[{"Key": key, "Value": value} for key, value in tags.items()])
    open_create = dressed(vpc(), notes={"crossplane.io/external-create-pending": LONG_AGO})
    kube.apply(open_create)
    assert all(id in complaint(kube, open_create, "cannot determine creation result") for id in ids)
    aws.client("ec2").delete_vpc(VpcId=ids[0])
    assert external_name(kube.wait_ready([open_create])[0]) == ids[1]
    assert aws.writes("CreateVpc") == []


@pytest.mark.parametrize("name", [None, "my-claim", NO_SUCH_VPC], ids=["wiped", "not-an-id", "names-nothing"])
def test_a_spoilt_external_name_is_put_back_once(name, kube, aws, trimtab):
    made = ready(kube, vpc())
    kube.patch(made, annotate({EXTERNAL_NAME: name}))
    wait_for(lambda: external_name(kube.get(made)) == external_name(made))
    kube.patch(made, annotate({EXTERNAL_NAME: name}))
    wait_for(lambda: "ExternalNameOverwritten" in [event["reason"] for event in kube.events(made)])
    assert external_name(kube.get(made)) == name
    kube.delete(made)
    kube.wait_gone(made)
    assert actions(aws) == ["CreateVpc", "DeleteVpc"]


def test_naming_another_resource_rebinds_and_leaves_the_old_one(kube, aws, trimtab):
    made, other = ready(kube, vpc()), make_vpc(aws)
    kube.patch(made, annotate({EXTERNAL_NAME: other}))
    assert wait_new_id(kube, made, external_name(made)) == other
    kube.delete(made)
    kube.wait_gone(made)
    assert list(vpcs(aws)) == [external_name(made)]


def test_either_copy_of_the_binding_restores_the_other(kube, aws, trimtab):
    made = ready(kube, vpc())
    lose_journal(trimtab)
    kube.patch(made, edit(tags={"after": "loss"}))
    wait_for(lambda: "after" in tags_of(vpcs(aws)[external_name(made)]))
    kube.patch(made, [{"op": "remove", "path": "/metadata/annotations"}])
    wait_for(lambda: BINDING in annotations(kube.get(made)))
    assert binding(kube.get(made))["id"] == external_name(kube.get(made)) == external_name(made)
    assert len(vpcs(aws)) == 1


def test_with_both_copies_lost_mid_create_the_tag_still_finds_it(kube, aws, trimtab):
    with aws.hold("CreateVpc", executed=True) as create:
        kube.apply(vpc())
        create.wait()
        trimtab.stop(signal.SIGKILL)
        create.drop()
    shutil.rmtree(trimtab.state_dir / "journal")
    kube.patch(vpc(), [{"op": "remove", "path": "/metadata/annotations"}])
    trimtab.start()
    assert [external_name(kube.wait_ready([vpc()])[0])] == list(vpcs(aws))


def test_a_copy_of_an_object_only_observes(kube, aws, trimtab):
    made = ready(kube, vpc("original"))
    aws.forget_calls()
    copy = dressed(vpc("replica", enableDnsHostnames=True), notes=annotations(made))
    kube.apply(copy)
    complaint(kube, copy, "VPC.ec2.aws.upbound.io/original")
    assert observed_id(kube, copy) == external_name(made)
    kube.delete(copy)
    kube.wait_gone(copy)
    assert actions(aws) == []


def test_a_binding_from_a_later_release_is_not_acted_on(kube, aws, trimtab):
    future = dressed(vpc(), notes={BINDING: '{"v":3}'})
    kube.apply(future)
    complaint(kube, future, "later release")
    assert (actions(aws), annotations(kube.get(future))) == ([], {BINDING: '{"v":3}'})


def test_a_changed_region_is_reported_and_the_delete_goes_to_the_old_one(kube, aws, trimtab):
    made = ready(kube, vpc())
    kube.patch(made, edit(region="eu-west-1"))
    complaint(kube, made, '"us-east-1" in AWS and "eu-west-1" in the spec')
    kube.delete(made)
    kube.wait_gone(made)
    assert [(call.action, call.region) for call in aws.writes()] == [
        ("CreateVpc", "us-east-1"),
        ("DeleteVpc", "us-east-1"),
    ]


def test_another_accounts_credentials_prove_nothing(kube, aws, trimtab):
    made = ready(kube, vpc())
    trimtab.configure(key=aws.add_key(OTHER_ACCOUNT))
    complaint(kube, made, f"now leads to account {OTHER_ACCOUNT}")
    kube.delete(made)
    complaint(kube, made, "deletionPolicy to Orphan")
    trimtab.configure()
    kube.wait_gone(made)
    assert actions(aws) == ["CreateVpc", "DeleteVpc"]


def test_a_denied_read_proves_nothing(kube, aws, trimtab):
    made = ready(kube, vpc())
    with aws.fail("DescribeVpcs", "UnauthorizedOperation", 403, times=None):
        complaint(kube, made, "IAM policy")
        kube.delete(made)
        kube.wait_condition(made, "Ready", "False", reason="Deleting")
        assert actions(aws) == ["CreateVpc"]
    kube.wait_gone(made)


def test_a_name_that_is_taken_says_how_to_import(kube, aws, trimtab):
    existing = make_group(aws, "taken")
    group = ec2_object("SecurityGroup", "group", name="taken")
    kube.apply(group)
    complaint(kube, group, f"set the annotation {EXTERNAL_NAME} to {existing}")
    kube.patch(group, annotate({EXTERNAL_NAME: existing}))
    assert external_name(kube.wait_ready([group])[0]) == existing


def test_a_rule_that_exists_already_says_how_to_import(kube, aws, trimtab):
    group = make_group(aws, "group")
    ready(kube, rule("other", securityGroupId=group, fromPort=80))
    first, second = ready(kube, rule("first", securityGroupId=group)), rule("second", securityGroupId=group)
    kube.apply(second)
    complaint(kube, second, f"set the annotation {EXTERNAL_NAME} to {external_name(first)}")


def test_an_object_deleted_mid_create_takes_its_resource_along(kube, aws, trimtab):
    with aws.hold("CreateVpc", executed=True) as create:
        kube.apply(vpc())
        create.wait()
        kube.delete(vpc())
        create.drop()
    kube.wait_gone(vpc())
    assert (actions(aws), vpcs(aws)) == (["CreateVpc", "DeleteVpc"], {})


@pytest.mark.parametrize("delivered", [True, False], ids=["delivered", "not-delivered"])
def test_a_planner_killed_in_a_create_makes_one_subnet(delivered, kube, aws, trimtab):
    subnet = ec2_object("Subnet", "part", vpcId=make_vpc(aws), cidrBlock="10.0.1.0/24")
    with aws.hold("CreateSubnet", executed=delivered) as create:
        kube.apply(subnet)
        create.wait()
        trimtab.kill("planner", signal.SIGKILL)
        create.drop()
    assert [external_name(kube.wait_ready([subnet])[0])] == list(inventory(aws)["Subnet"])
    assert len(aws.writes("CreateSubnet", executed=True)) == 1


def test_a_twin_that_aws_hid_past_the_settle_window_is_deleted(kube, aws, trimtab):
    aws.lose_reply("CreateVpc")
    with aws.lag("CreateVpc", times=1) as lag:
        made = ready(kube, vpc())
        assert len(aws.writes("CreateVpc", executed=True)) == 2
        lag.release()
    aws.wait_calls("DeleteVpc", 1)
    wait_for(lambda: list(vpcs(aws)) == [external_name(made)])


def test_a_lost_reply_to_a_repointed_association_is_followed(kube, aws, trimtab):
    ec2, home = aws.client("ec2"), make_vpc(aws)
    tables = [ec2.create_route_table(VpcId=home)["RouteTable"]["RouteTableId"] for _ in range(2)]
    subnet = ec2.create_subnet(VpcId=home, CidrBlock="10.0.1.0/24")["Subnet"]["SubnetId"]
    made = ready(kube, ec2_object("RouteTableAssociation", "use", subnetId=subnet, routeTableId=tables[0]))
    aws.lose_reply("ReplaceRouteTableAssociation")
    kube.patch(made, edit(routeTableId=tables[1]))
    assert [wait_new_id(kube, made, external_name(made))] == list(inventory(aws)["RouteTableAssociation"])
    assert actions(aws) == ["AssociateRouteTable", "ReplaceRouteTableAssociation"]
