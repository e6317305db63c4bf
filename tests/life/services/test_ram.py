"""What RAM's kinds do beyond the common life, in virtual time."""

from life.shorthand import actions, delete, make, poll, shown, start, until
from life.simulation import unsettled
from rig.front import ACCOUNT, OTHER_ACCOUNT, ram

SUBNET = "arn:aws:ec2:us-east-1:123456789012:subnet/subnet-0123456789abcdef0"


def test_a_share_is_closed_to_outsiders_unless_opened(subject):
    make(it := subject("ram/resource_share"), allowExternalPrincipals=None)
    assert shown(it)["allowExternalPrincipals"] is False


def test_a_default_permission_that_ram_adds_is_no_drift(aws, subject):
    own = "arn:aws:ram:us-east-1:123456789012:permission/pools"
    make(it := subject("ram/resource_share"), permissionArns=[own])
    aws.client("ram").associate_resource_share(resourceShareArn=it.name(), resourceArns=[SUBNET])
    assert poll(it) == []
    assert (len(shown(it)["permissionArns"]), unsettled(it.get())) == (2, [])
    it.patch({"permissionArns": [f"{own}-2"]})
    until(it, "Synced", "trimtab/replace")


def test_an_invited_account_need_not_have_accepted(aws, subject):
    make(subject("ram/principal_association"))
    [member] = aws.client("ram").get_resource_share_associations(associationType="PRINCIPAL")[
        "resourceShareAssociations"
    ]
    assert member["status"] == "ASSOCIATING"


def test_an_accepter_whose_reply_is_lost_accepts_once(aws, subject):
    it = subject("ram/resource_share_accepter")
    aws.lose_reply("AcceptResourceShareInvitation")
    make(it)
    assert actions(aws.writes()) == ["AcceptResourceShareInvitation"]
    assert (shown(it)["senderAccountId"], shown(it)["shareId"]) == (OTHER_ACCOUNT, f"rs-{it.name().rpartition('/')[2]}")
    assert [call.params["principals"] for call in delete(it)] == [[ACCOUNT]]


def test_an_accepter_takes_no_other_shares_invitation(aws, subject):
    it = subject("ram/resource_share_accepter")
    start(it, shareArn=it.spec["shareArn"][:-12] + "0" * 12)
    until(it, "Synced", "no pending invitation")
    assert aws.writes() == []


def test_a_share_that_cannot_be_left_holds_its_accepter_until_the_owner_acts(aws, subject):
    make(it := subject("ram/resource_share_accepter"))
    owner, arn = aws.client("ram", account=OTHER_ACCOUNT), it.name()
    owner.associate_resource_share(resourceShareArn=arn, resourceArns=[SUBNET])
    it.kube.delete(it.obj)
    until(it, "Synced", "cannot leave")
    owner.disassociate_resource_share(resourceShareArn=arn, principals=[ACCOUNT])
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])


def test_an_association_that_failed_gives_the_reason_and_is_tried_again(aws, subject):
    it = subject("ram/resource_association")
    ram.refused(aws).add(it.spec["resourceArn"])
    began = it.world.stepper.now()
    start(it)
    until(it, "Synced", "It cannot be shared")
    ram.refused(aws).clear()
    it.world.wait(it.obj, unsettled)
    assert actions(aws.writes()) == ["AssociateResourceShare"] * 2
    assert it.world.stepper.now() - began >= 300_000
    assert poll(it) == []
