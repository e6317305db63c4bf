"""What transit gateways and VPNs do beyond the common life, in virtual time."""

import base64
import zlib

import pytest
from moto.backends import get_backend

from life.shorthand import change, delete, make, until
from life.simulation import condition, unsettled
from rig.front import ACCOUNT, OTHER_ACCOUNT, REGION
from rig.front.ec2.transit_attachment import PEER
from rig.front.ec2.transit_multicast import DOMAIN
from rig.front.ec2.transit_store import ATTACHMENT, GATEWAY, TABLE
from rig.front.ec2.vpn_connection import CONNECTION
from rig.managed import external_name

ASSOCIATION = "transitGatewayDefaultRouteTableAssociation"
PROPAGATION = "transitGatewayDefaultRouteTablePropagation"
KEY = {"namespace": "default", "name": "vpn-keys", "key": "second"}


def record(it, kind, id: str):
    """The front's record, to change behind the object's back."""
    it.world.stepper.forget_reads()
    return kind.models(get_backend("ec2")[ACCOUNT][REGION])[id]


def actions(calls: list) -> list[str]:
    return [call.action for call in calls]


def refused(it, words: str, **fields) -> None:
    """Makes the object, which must complain and write nothing."""
    it.spec |= fields
    it.aws.forget_calls()
    it.world.stepper.forget_reads()
    it.create()
    until(it, "Synced", words)
    assert it.aws.writes() == []


def passes(it, count: int) -> dict:
    left = list(range(count - 1))
    return it.world.wait(it.obj, lambda _: left and [left.pop()])


def test_a_default_table_cannot_come_back(aws, subject):
    it = subject("ec2/transit_gateway")
    make(it, defaultRouteTablePropagation="disable")
    aws.forget_calls()
    it.patch({"defaultRouteTablePropagation": "enable"})
    until(it, "Synced", "that field cannot change")
    assert aws.writes() == []


def test_encryption_that_aws_is_still_enabling_is_not_asked_for_again(subject):
    it = subject("ec2/transit_gateway")
    name = external_name(make(it))
    record(it, GATEWAY, name).item["Options"]["EncryptionSupport"] = {"EncryptionState": "enabling"}
    assert change(it, encryptionSupport="enable") == []


def test_an_attachment_is_not_ready_while_it_is_in_a_default_table_unasked(aws, subject):
    it = subject("ec2/transit_gateway_vpc_attachment")
    it.spec[PROPAGATION] = False
    with aws.fail("DisableTransitGatewayRouteTablePropagation", "UnauthorizedOperation", 403, times=None) as denied:
        it.create()
        obj = it.world.wait(it.obj, lambda _: [] if denied.hits > 3 else ["it is not tried again"])
        assert condition(obj, "Ready")["status"] == "False"
    it.converge(patient=True)


def test_an_attachment_that_says_nothing_may_be_moved_from_the_default_table(aws, subject):
    it = subject("ec2/transit_gateway_vpc_attachment")
    name = external_name(make(it))
    it.world.rest(it.obj)
    del record(it, ATTACHMENT, name).item["Association"]
    assert actions(change(it, dnsSupport="disable")) == ["ModifyTransitGatewayVpcAttachment"]
    assert it.get()["status"]["atProvider"][ASSOCIATION] is False


@pytest.mark.parametrize("field", [ASSOCIATION, PROPAGATION])
def test_a_gateway_with_no_default_table_is_named(aws, subject, field):
    it = subject("ec2/transit_gateway_vpc_attachment")
    off = {"DefaultRouteTableAssociation": "disable", "DefaultRouteTablePropagation": "disable"}
    bare = aws.client("ec2").create_transit_gateway(Options=off)["TransitGateway"]["TransitGatewayId"]
    make(it, transitGatewayId=bare, **{field: False})
    it.patch({field: True})
    until(it, "Synced", f"{bare} has no such default route table: remove {field}")


def test_the_tables_of_a_shared_gateway_are_left_to_its_owner(aws, subject):
    it = subject("ec2/transit_gateway_vpc_attachment")
    owner = aws.client("ec2", account=OTHER_ACCOUNT)
    shared = owner.create_transit_gateway()["TransitGateway"]["TransitGatewayId"]
    name = external_name(make(it, transitGatewayId=shared, **{ASSOCIATION: True}))
    owner.accept_transit_gateway_vpc_attachment(TransitGatewayAttachmentId=name)
    assert change(it, **{PROPAGATION: True}) == []
    it.patch({ASSOCIATION: False})
    until(it, "Synced", f"only the account that owns {shared} can change {ASSOCIATION}")
    assert aws.calls("*TransitGatewayRouteTable*") == []


@pytest.mark.parametrize("state", ["rejected", "failed"])
@pytest.mark.parametrize("sort", ["peering", "vpc"])
def test_an_attachment_that_came_to_nothing_is_not_ready_and_is_only_let_go(aws, subject, sort, state):
    it = subject(f"ec2/transit_gateway_{sort}_attachment")
    record(it, ATTACHMENT, external_name(make(it))).item["State"] = state
    assert condition(until(it, "Ready", state), "Ready")["status"] == "False"
    assert len(aws.writes()) == 1
    assert delete(it) == []


def test_a_failed_attachment_is_asked_for_again_on_order(aws, subject):
    it = subject("ec2/transit_gateway_vpc_attachment")
    failed = external_name(make(it))
    record(it, ATTACHMENT, failed).item["State"] = "failed"
    until(it, "Ready", "failed")
    it.patch({"transitGatewayId": it.known["hub2"]["id"]})
    it.kube.patch(it.obj, {"metadata": {"annotations": {"trimtab/replace": failed}}})
    it.converge(patient=True)
    assert actions(aws.writes()) == ["CreateTransitGatewayVpcAttachment"] * 2


def test_a_peer_address_is_one_however_it_is_spelled(subject):
    it = subject("ec2/transit_gateway_connect_peer")
    name = external_name(make(it, peerAddress="2001:DB8:0::1"))
    record(it, PEER, name).item["ConnectPeerConfiguration"]["PeerAddress"] = "2001:db8::1"
    assert actions(change(it, tags={"team": "web"})) == ["CreateTags"]


ACCEPTERS = ["ec2/transit_gateway_vpc_attachment_accepter", "ec2/transit_gateway_peering_attachment_accepter"]


@pytest.mark.parametrize("example", ACCEPTERS)
def test_an_accepter_leaves_alone_what_somebody_else_has_accepted(subject, example):
    it = subject(example)
    record(it, ATTACHMENT, it.spec["transitGatewayAttachmentId"]).item["State"] = "available"
    refused(it, "is available, and does not await acceptance")
    assert delete(it) == []


@pytest.mark.parametrize("example", ACCEPTERS)
def test_an_accepter_that_is_killed_as_it_accepts_keeps_the_attachment(aws, subject, example):
    it = subject(example)
    action = f"AcceptTransitGateway{'Vpc' if 'vpc' in example else 'Peering'}Attachment"
    it.world.kill_during(action, it.create, it.obj)
    it.converge(patient=True)
    assert len(aws.writes(action)) == 1
    assert actions(delete(it)) == [action.replace("Accept", "Delete")]


def test_an_accepter_that_could_not_accept_deletes_nothing(aws, subject):
    it = subject(ACCEPTERS[0])
    with aws.fail("Accept*", "UnauthorizedOperation", 403, times=None):
        it.create()
        assert condition(until(it, "Synced", "UnauthorizedOperation"), "Ready")["status"] == "False"
        assert delete(it) == []


def in_another_table(aws, it) -> None:
    aws.client("ec2").associate_transit_gateway_route_table(
        TransitGatewayRouteTableId=it.known["routes2"]["id"], TransitGatewayAttachmentId=it.known["attachment"]["id"]
    )


def test_an_association_takes_the_place_of_another_only_when_told_to(aws, subject):
    it = subject("ec2/transit_gateway_route_table_association")
    in_another_table(aws, it)
    it.create()
    until(it, "Synced", "Resource.AlreadyAssociated")
    assert aws.writes(executed=True) == []
    calls = change(it, replaceExistingAssociation=True)
    assert [(call.action, call.params["TransitGatewayRouteTableId"]) for call in calls] == [
        ("DisassociateTransitGatewayRouteTable", it.known["routes2"]["id"]),
        ("AssociateTransitGatewayRouteTable", it.known["routes"]["id"]),
    ]


def test_an_attachment_keeps_its_table_if_the_new_one_is_of_no_use(aws, subject):
    it = subject("ec2/transit_gateway_route_table_association")
    in_another_table(aws, it)
    foreign = aws.client("ec2").create_transit_gateway()["TransitGateway"]["Options"]["AssociationDefaultRouteTableId"]
    refused(it, "keeps the one that it has", replaceExistingAssociation=True, transitGatewayRouteTableId=foreign)


def test_an_association_waits_for_the_last_one_to_end(aws, subject):
    it = subject("ec2/transit_gateway_route_table_association")
    in_another_table(aws, it)
    attachment = record(it, ATTACHMENT, it.known["attachment"]["id"])
    attachment.item["Association"]["State"] = "disassociating"
    it.spec["replaceExistingAssociation"] = True
    it.create()
    passes(it, 3)
    assert aws.writes() == []
    del attachment.item["Association"]
    it.converge()


def test_a_route_is_one_however_it_is_spelled(aws, subject):
    it = subject("ec2/transit_gateway_route")
    make(it, destinationCidrBlock="2001:DB8:0::/48")
    it.world.assert_quiet(it.obj)
    binding = it.get()["metadata"]["annotations"]["trimtab/binding"]
    assert f"{it.known['routes']['id']}_2001:db8::/48" in binding
    assert actions(delete(it)) == ["DeleteTransitGatewayRoute"]


def test_a_route_whose_attachment_is_down_is_no_blackhole(subject):
    it = subject("ec2/transit_gateway_route")
    make(it)
    record(it, ATTACHMENT, it.known["attachment"]["id"]).item["State"] = "modifying"
    assert change(it, blackhole=False) == []
    assert len(change(it, transitGatewayAttachmentId=None, blackhole=True)) == 1


def test_a_propagation_is_not_disabled_while_it_is_being_enabled(aws, subject):
    it = subject("ec2/transit_gateway_route_table_propagation")
    make(it)
    states = record(it, TABLE, it.known["routes"]["id"]).parts["propagations"]
    states[it.known["attachment"]["id"]] = "enabling"
    aws.forget_calls()
    it.kube.delete(it.obj)
    passes(it, 3)
    assert aws.writes() == []
    states[it.known["attachment"]["id"]] = "enabled"
    assert len(delete(it)) == 1


def test_a_host_that_joined_by_igmp_is_no_member_of_ours(aws, subject):
    it = subject("ec2/transit_gateway_multicast_group_member")
    name = external_name(make(it))
    [group] = record(it, DOMAIN, it.known["domain"]["id"]).parts["groups"].values()
    group["MemberType"] = "igmp"
    assert it.look(name) is None


def test_a_domain_is_emptied_before_it_is_deleted(aws, subject):
    it = subject("ec2/transit_gateway_multicast_group_source")
    make(it)
    place = {
        "TransitGatewayMulticastDomainId": it.known["domain"]["id"],
        "NetworkInterfaceIds": [it.spec["networkInterfaceId"]],
    }
    for address in ("239.1.0.8", "239.1.0.9"):
        aws.client("ec2").register_transit_gateway_multicast_group_members(GroupIpAddress=address, **place)
    [*_, last] = record(it, DOMAIN, it.known["domain"]["id"]).parts["groups"].values()
    last["MemberType"] = "igmp"
    it.obj = next(obj for obj in it.kube.managed() if obj["metadata"]["name"] == "domain")
    assert actions(delete(it)) == [
        "DeregisterTransitGatewayMulticastGroupMembers",
        "DeregisterTransitGatewayMulticastGroupSources",
        "DisassociateTransitGatewayMulticastDomain",
        "DeleteTransitGatewayMulticastDomain",
    ]


CERTIFICATE = "arn:aws:acm:us-east-1:123456789012:certificate/"


@pytest.mark.parametrize(
    ("theirs", "ours", "same"),
    [
        ({"IpAddress": "203.0.113.10"}, {"bgpAsn": None}, True),
        ({"IpAddress": "203.0.113.10"}, {"bgpAsn": "65010"}, False),
        ({"IpAddress": "203.0.113.10"}, {"bgpAsn": None, "bgpAsnExtended": "4200000001"}, False),
        ({"IpAddress": "203.0.113.10", "BgpAsn": 65010}, {"deviceName": "spare"}, False),
        (
            {"CertificateArn": CERTIFICATE + "a", "BgpAsn": 65010},
            {"ipAddress": None, "certificateArn": CERTIFICATE + "a"},
            True,
        ),
        (
            {"CertificateArn": CERTIFICATE + "a", "BgpAsn": 65010},
            {"ipAddress": None, "certificateArn": CERTIFICATE + "b"},
            False,
        ),
    ],
)
def test_a_customer_gateway_is_refused_only_for_a_device_that_aws_knows(aws, subject, theirs, ours, same):
    it = subject("ec2/customer_gateway")
    other = aws.client("ec2").create_customer_gateway(Type="ipsec.1", **theirs)["CustomerGateway"]["CustomerGatewayId"]
    if same:
        it.spec = {name: value for name, value in (it.spec | ours).items() if value}
        refused(it, f"{other} already exists and is not this object's")
    else:
        assert external_name(make(it, **ours)) != other
        it.converge()


def test_a_vpn_gateway_that_says_nothing_may_be_detached(aws, subject):
    it = subject("ec2/vpn_gateway")
    ends = {
        "VpnGatewayId": external_name(make(it, vpcId=None, availabilityZone="us-east-1a")),
        "VpcId": it.known["vpc"]["id"],
    }
    assert aws.writes("CreateVpnGateway")[0].params["AvailabilityZone"] == "us-east-1a"
    aws.client("ec2").attach_vpn_gateway(**ends)
    it.world.stepper.forget_reads()
    it.world.rest(it.obj)
    assert it.get()["status"]["atProvider"]["vpcId"] == ends["VpcId"]
    aws.client("ec2").detach_vpn_gateway(**ends)
    assert actions(change(it, tags={"team": "web"})) == ["CreateTags"]


def test_a_vpn_gateway_attachment_has_upstreams_name(subject):
    it = subject("ec2/vpn_gateway_attachment")
    digest = zlib.crc32("{vpcId}-{vpnGatewayId}".format(**it.spec).encode())
    assert external_name(make(it)) == f"vpn-attachment-{digest:x}"


def tunnels(it) -> list[dict]:
    return record(it, CONNECTION, it.name()).item["Options"]["TunnelOptions"]


def details(it) -> dict[str, str]:
    [secret] = [each for each in it.kube.secrets() if each["metadata"]["name"] == "vpn"]
    return {key.removeprefix("attribute."): base64.b64decode(value).decode() for key, value in secret["data"].items()}


def test_a_tunnels_keys_reach_the_secret_and_nothing_else(subject):
    it = subject("ec2/vpn_connection")
    obj = make(it, tunnel2PresharedKeySecretRef=KEY, tunnel2InsideCidr="169.254.200.4/30")
    first, second = tunnels(it)
    assert second["PreSharedKey"] == "throwaway_two" != first["PreSharedKey"]
    for number, tunnel in enumerate((first, second), 1):
        assert details(it)[f"tunnel{number}_preshared_key"] == tunnel["PreSharedKey"]
        assert tunnel["PreSharedKey"] in details(it)["customer_gateway_configuration"]
        assert tunnel["PreSharedKey"] not in repr((obj, it.look(it.name())))
    shown = {
        "tunnel2Address": second["OutsideIpAddress"],
        "tunnel2VgwInsideAddress": "169.254.200.5",
        "tunnel2CgwInsideAddress": "169.254.200.6",
        "tunnel2BgpAsn": "64512",
        "tunnel2BgpHoldtime": 30,
    }
    assert shown.items() <= obj["status"]["atProvider"].items()


def test_a_key_that_aws_withholds_is_not_published(subject):
    it = subject("ec2/vpn_connection")
    make(it, presharedKeyStorage="SecretsManager", tunnel2PresharedKeySecretRef=KEY)
    assert details(it)["tunnel2_preshared_key"] == "throwaway_two"
    assert "tunnel1_preshared_key" not in details(it)


def test_a_tunnel_stays_the_same_one_when_aws_lists_them_in_the_other_order(subject):
    it = subject("ec2/vpn_connection")
    address = make(it)["status"]["atProvider"]["tunnel1Address"]
    tunnels(it).reverse()
    [call] = change(it, tunnel1IkeVersions=["ikev2"], tunnel1ReplayWindowSize=512)
    assert call.params["VpnTunnelOutsideIpAddress"] == address
    assert "PreSharedKey" not in call.params["TunnelOptions"]


def test_only_one_tunnel_is_down_at_a_time(aws, subject):
    it = subject("ec2/vpn_connection")
    make(it)
    aws.forget_calls()
    change_both = {"tunnel1IkeVersions": ["ikev2"], "tunnel2IkeVersions": ["ikev2"]}
    it.world.kill_during("ModifyVpnTunnelOptions", lambda: it.patch(change_both), it.obj)
    record(it, CONNECTION, it.name()).item["State"] = "modifying"
    assert condition(passes(it, 3), "Ready")["status"] == "True"
    assert len(aws.writes()) == 1
    record(it, CONNECTION, it.name()).item["State"] = "available"
    it.world.wait(it.obj, unsettled)
    assert len(aws.writes()) == 2


def test_a_log_is_switched_off_with_its_group_still_in_the_spec(subject):
    it = subject("ec2/vpn_connection")
    logs = {"logEnabled": True, "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:vpn"}
    make(it, tunnel1LogOptions={"cloudwatchLogOptions": logs})
    [call] = change(it, tunnel1LogOptions={"cloudwatchLogOptions": {"logEnabled": False}})
    assert call.params["TunnelOptions"]["LogOptions"]["CloudWatchLogOptions"] == {
        "LogEnabled": False,
        "BgpLogEnabled": False,
    }


def test_a_connection_shows_its_attachment_to_the_present_gateway(aws, subject):
    it = subject("ec2/vpn_connection")
    make(it, vpnGatewayId=None, transitGatewayId=it.known["hub"]["id"])
    second = aws.client("ec2").create_transit_gateway()["TransitGateway"]["TransitGatewayId"]
    change(it, transitGatewayId=second)
    attachment = record(it, ATTACHMENT, it.get()["status"]["atProvider"]["transitGatewayAttachmentId"])
    assert (attachment.item["TransitGatewayId"], attachment.item["ResourceId"]) == (second, it.name())


def test_a_connection_is_made_again_without_a_transit_gateways_options(aws, subject):
    it = subject("ec2/vpn_connection")
    copied = make(it)["spec"]["forProvider"]
    assert copied["tunnelInsideIpVersion"] == "ipv4"
    it.patch({"enableAcceleration": False})
    it.interfere(None)
    it.world.wait(it.obj, lambda _: len(aws.writes("CreateVpnConnection")) < 2)
    assert not aws.writes("CreateVpnConnection")[1].params["Options"].keys() & {
        "EnableAcceleration",
        "TunnelInsideIpVersion",
    }
