"""managementPolicies, deletionPolicy, pause, initProvider and late initialisation."""

import itertools

from e2e.shorthand import actions, annotate, complaint, dressed, make_vpc, ready, vpc, vpcs, wait_new_id
from rig import wait_for
from rig.inventory import tags_of
from rig.managed import FINALIZER, ec2_object, edit, external_name

NAMES = {"O": "Observe", "C": "Create", "U": "Update", "D": "Delete", "L": "LateInitialize", "*": "*"}
SUPPORTED = ["*", "OCUDL", "O", "OCUD", "OCUL", "OCU", "OCDL", "OCD", "OCL", "OC", "OD", "OU", "OL", "OUL"]
PAUSE = "crossplane.io/paused"


def with_policies(letters, obj, **more):
    return dressed(obj, managementPolicies=[NAMES[letter] for letter in letters], **more)


def name_of(letters):
    return letters.lower().replace("*", "all") or "none"


def allows(letters, action):
    return letters == "*" or action in letters


def test_each_supported_set_does_what_it_lists_and_no_more(kube, aws, trimtab, wait_quiet):
    ec2 = aws.client("ec2")
    objects = {}
    for letters in SUPPORTED:
        existing = None if allows(letters, "C") else make_vpc(aws)
        objects[letters] = with_policies(letters, vpc(name_of(letters), enableDnsHostnames=True), external=existing)
    kube.apply(list(objects.values()))
    ids = dict(zip(objects, map(external_name, kube.wait_ready(list(objects.values()))), strict=True))
    assert len(aws.writes("CreateVpc")) == sum(allows(letters, "C") for letters in SUPPORTED)

    def hostnames(letters):
        reply = ec2.describe_vpc_attribute(VpcId=ids[letters], Attribute="enableDnsHostnames")
        return reply["EnableDnsHostnames"]["Value"]

    assert all(hostnames(letters) == (allows(letters, "C") or allows(letters, "U")) for letters in SUPPORTED)
    for id in ids.values():
        ec2.modify_vpc_attribute(VpcId=id, EnableDnsHostnames={"Value": False})
    wait_for(lambda: all(hostnames(letters) for letters in SUPPORTED if allows(letters, "U")))
    wait_quiet()
    for letters, obj in zip(objects, kube.wait_ready(list(objects.values())), strict=True):
        assert hostnames(letters) == allows(letters, "U"), letters
        assert ("instanceTenancy" in obj["spec"]["forProvider"]) == allows(letters, "L"), letters
        assert ("tags" in obj["spec"]["forProvider"]) == (letters != "O"), letters

    kube.delete(list(objects.values()))
    kube.wait_gone(list(objects.values()))
    assert set(vpcs(aws)) == {id for letters, id in ids.items() if not allows(letters, "D")}


def test_every_other_set_is_refused(kube, aws, trimtab):
    every = ["".join(some) for size in range(1, 6) for some in itertools.combinations("OCUDL", size)]
    others = [with_policies(each, vpc(name_of(each))) for each in [*every, "*O"] if each not in SUPPORTED]
    assert len(others) == 19
    kube.apply(others)
    for obj in others:
        complaint(kube, obj, "spec.managementPolicies")
    wait_for(lambda: "CannotUseInvalidManagementPolicy" in [event["reason"] for event in kube.events(others[0])])
    assert aws.calls("*Vpc*") == []


def test_without_create_a_missing_resource_is_reported(kube, aws, trimtab):
    for letters in ("O", "OD", "OUL"):
        obj = with_policies(letters, vpc(name_of(letters)))
        kube.apply(obj)
        complaint(kube, obj, "observe failed: external resource does not exist")
    assert actions(aws) == []


def test_orphan_keeps_the_resource_unless_delete_is_listed(kube, aws, trimtab):
    kept = ready(kube, with_policies("*", vpc("kept"), deletionPolicy="Orphan"))
    listed = ready(kube, with_policies("OCUDL", vpc("listed"), deletionPolicy="Orphan"))
    kube.delete([kept, listed])
    kube.wait_gone([kept, listed])
    assert list(vpcs(aws)) == [external_name(kept)]


def test_a_paused_object_is_left_alone_even_when_deleted(kube, aws, trimtab, wait_quiet):
    ready(kube, vpc("witness"))
    by_note, by_policy = ready(kube, vpc("by-note")), ready(kube, vpc("by-policy"))
    kube.patch(by_note, annotate({PAUSE: "true"}))
    kube.patch(by_policy, {"spec": {"managementPolicies": []}})
    aws.forget_calls()
    for obj in (by_note, by_policy):
        kube.wait_condition(obj, "Synced", "False", reason="ReconcilePaused")
        kube.patch(obj, edit(enableDnsHostnames=True))
        kube.delete(obj)
    wait_quiet(2)
    assert actions(aws) == []
    assert all(FINALIZER in kube.get(obj)["metadata"]["finalizers"] for obj in (by_note, by_policy))

    kube.patch(by_note, annotate({PAUSE: "True"}))
    kube.patch(by_policy, {"spec": {"managementPolicies": ["*"]}})
    kube.wait_gone([by_note, by_policy])
    assert actions(aws) == ["DeleteVpc"] * 2


def test_a_late_orphan_wins_over_a_delete_under_way(kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(poll="1h")
    made = ready(kube, vpc())
    with aws.hold("DescribeVpcs") as read:
        kube.delete(made)
        read.wait()
        kube.patch(made, {"spec": {"deletionPolicy": "Orphan"}})
        read.release()
    kube.wait_gone(made)
    assert aws.writes("DeleteVpc") == []


def test_a_delete_waits_for_other_finalizers(kube, aws, trimtab):
    made = ready(kube, vpc())
    kube.patch(made, {"metadata": {"finalizers": [FINALIZER, "example.org/backup"]}})
    kube.delete(made)
    kube.wait_condition(made, "Ready", "False", reason="Deleting", message="example.org/backup")
    assert aws.writes("DeleteVpc") == []
    kube.patch(made, {"metadata": {"finalizers": [FINALIZER]}})
    kube.wait_gone(made)
    assert vpcs(aws) == {}


def test_init_provider_sets_a_value_and_then_leaves_it_alone(kube, aws, trimtab, wait_quiet, assert_quiet):
    initial = {"cidrBlock": "10.7.0.0/16", "enableDnsHostnames": True, "tags": {"first": "1", "both": "init"}}
    made = ready(kube, dressed(ec2_object("VPC", "net", tags={"both": "for"}), initProvider=initial))
    seen, id, ec2 = made["status"]["atProvider"], external_name(made), aws.client("ec2")
    assert (seen["cidrBlock"], seen["enableDnsHostnames"]) == ("10.7.0.0/16", True)
    assert (seen["tags"]["first"], seen["tags"]["both"]) == ("1", "for")

    ec2.modify_vpc_attribute(VpcId=id, EnableDnsHostnames={"Value": False})
    ec2.create_tags(Resources=[id], Tags=[{"Key": "first", "Value": "2"}, {"Key": "both", "Value": "2"}])
    wait_for(lambda: tags_of(vpcs(aws)[id])["both"] == "for")
    wait_quiet()
    assert_quiet()
    seen = kube.get(made)["status"]["atProvider"]
    assert (seen["enableDnsHostnames"], seen["tags"]["first"]) == (False, "2")


def test_late_initialised_values_are_enforced_and_never_spoil_a_recreate(kube, aws, trimtab):
    home = make_vpc(aws)
    made = ready(kube, ec2_object("Subnet", "part", vpcId=home, cidrBlock="10.0.1.0/24", availabilityZoneId="use1-az2"))
    assert made["spec"]["forProvider"]["privateDnsHostnameTypeOnLaunch"] == "ip-name"
    assert "mapPublicIpOnLaunch" not in made["spec"]["forProvider"]
    zone = made["status"]["atProvider"]["availabilityZone"]
    kube.patch(made, edit(availabilityZone=zone), manager="provider")

    ec2 = aws.client("ec2")
    ec2.modify_subnet_attribute(SubnetId=external_name(made), PrivateDnsHostnameTypeOnLaunch="resource-name")
    aws.wait_calls("ModifySubnetAttribute", 1)
    ec2.delete_subnet(SubnetId=external_name(made))
    wait_new_id(kube, made, external_name(made))
    assert "AvailabilityZone" not in aws.writes("CreateSubnet")[-1].params
    assert kube.wait_ready([made])[0]["status"]["atProvider"]["availabilityZone"] == zone


def test_an_object_may_set_its_own_poll_interval(kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(poll="1h")
    made = ready(kube, dressed(vpc(tags={"a": "1"}), notes={"crossplane.io/poll-interval": "1s"}))
    aws.client("ec2").delete_tags(Resources=[external_name(made)], Tags=[{"Key": "a"}])
    wait_for(lambda: "a" in tags_of(vpcs(aws)[external_name(made)]))
