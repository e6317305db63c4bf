"""What peering connections do beyond the common life."""

from life.shorthand import change, delete, make, until
from rig.managed import edit


def test_a_second_request_for_joined_vpcs_is_not_sent(aws, subject):
    it = subject("ec2/vpc_peering_connection")
    ours = {"VpcId": it.spec["vpcId"], "PeerVpcId": it.spec["peerVpcId"], "PeerRegion": "us-west-2"}
    theirs = aws.client("ec2").create_vpc_peering_connection(**ours)["VpcPeeringConnection"]["VpcPeeringConnectionId"]
    it.create()
    until(it, "Synced", theirs)
    assert delete(it) == []


def test_an_accepter_without_consent_only_watches(aws, subject):
    it = subject("ec2/vpc_peering_connection_accepter")
    assert make(it, autoAccept=False)["status"]["atProvider"]["acceptStatus"] == "pending-acceptance"
    it.kube.patch(it.obj, edit(accepter={"allowRemoteVpcDnsResolution": True}))
    until(it, "Synced", "takes options only once it is accepted")
    actions = [call.action for call in change(it, autoAccept=True)]
    assert actions == ["AcceptVpcPeeringConnection", "ModifyVpcPeeringConnectionOptions"]
    assert delete(it) == []
