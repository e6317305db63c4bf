"""VPN connections and their routes. moto keeps none of their options, and cannot change one."""

import secrets

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, tags
from rig.front.ec2 import transit_store as store
from rig.front.ec2.kinds import Kind
from rig.front.ec2.transit_attachment import attach
from rig.front.ec2.transit_gateway import join_defaults
from rig.front.ec2.transit_store import ATTACHMENT, GATEWAY, Record
from rig.front.ec2.vpn_gateway import CUSTOMER_GATEWAY, VPN_GATEWAY
from rig.front.hooks import instead

ENDS = ("TransitGatewayId", "VpnGatewayId", "VpnConcentratorId")
SHOWN_AS = {
    "DPDTimeoutAction": "DpdTimeoutAction",
    "DPDTimeoutSeconds": "DpdTimeoutSeconds",
    "IKEVersions": "IkeVersions",
}
DEFAULTS = {
    "EnableAcceleration": False,
    "StaticRoutesOnly": False,
    "OutsideIpAddressType": "PublicIpv4",
    "TunnelInsideIpVersion": "ipv4",
    "TunnelBandwidth": "standard",
}


def _document(tunnel: dict, static: bool) -> str:
    inside = common.network(tunnel["TunnelInsideCidr"])
    bgp = "" if static else "<bgp><asn>64512</asn><hold_time>30</hold_time></bgp>"
    return (
        f"<ipsec_tunnel><customer_gateway><tunnel_inside_address><ip_address>{inside[2]}</ip_address>"
        f"</tunnel_inside_address></customer_gateway><vpn_gateway><tunnel_outside_address><ip_address>"
        f"{tunnel['OutsideIpAddress']}</ip_address></tunnel_outside_address><tunnel_inside_address><ip_address>"
        f"{inside[1]}</ip_address></tunnel_inside_address>{bgp}</vpn_gateway>"
        f"<ike><pre_shared_key>{tunnel['PreSharedKey']}</pre_shared_key></ike></ipsec_tunnel>"
    )


def _view(connection: Record) -> dict:
    """The configuration has the tunnels in the other order, as AWS's may."""
    options, hidden = connection.item["Options"], connection.parts["hidden"]
    tunnels = [
        t | ({"PreSharedKey": "REDACTED"} if t["OutsideIpAddress"] in hidden else {}) for t in options["TunnelOptions"]
    ]
    documents = "".join(_document(tunnel, options["StaticRoutesOnly"]) for tunnel in reversed(tunnels))
    secret = f"arn:aws:secretsmanager:us-east-1:123456789012:secret:s2svpn!{connection.id}"
    return connection.item | {
        "Options": options | {"TunnelOptions": tunnels},
        "CustomerGatewayConfiguration": f'<?xml version="1.0"?>\n<vpn_connection>{documents}</vpn_connection>',
        "PreSharedKeyArn": secret if hidden else None,
        "VgwTelemetry": [
            {"OutsideIpAddress": tunnel["OutsideIpAddress"], "Status": "DOWN", "AcceptedRouteCount": 0}
            for tunnel in tunnels
        ],
    }


tags.RESOURCE_TYPES["CreateVpnConnection"] = "vpn-connection"
CONNECTION = Kind(
    "VpnConnection",
    "vpn",
    "InvalidVpnConnectionID.NotFound",
    models=lambda ec2: ec2.vpn_connections,
    view=_view,
    filters={
        "vpn-connection-id": "VpnConnectionId",
        "customer-gateway-id": "CustomerGatewayId",
        "route.destination-cidr-block": "Routes.DestinationCidrBlock",
        "state": "State",
    },
)


def _connection(call: Call) -> Record:
    return store.available(call, CONNECTION, call.params["VpnConnectionId"])


def _set_options(tunnel: dict, given: dict) -> dict:
    logs = given.get("LogOptions", {}).get("CloudWatchLogOptions", {})
    for switch, group in (("LogEnabled", "LogGroupArn"), ("BgpLogEnabled", "BgpLogGroupArn")):
        if logs.get(switch, False) != (group in logs):
            raise AwsError("InvalidParameterCombination", f"{group} goes with {switch}, and only with that")
    tunnel |= {SHOWN_AS.get(name, name): value for name, value in given.items()}
    return tunnel


def _join(call: Call, connection: Record) -> None:
    """Moves the connection to the gateway that the call names."""
    end = common.exactly_one(call.params, ENDS)
    gateway = GATEWAY.get(call, call.params[end]) if end == "TransitGatewayId" else None
    if end == "VpnGatewayId":
        VPN_GATEWAY.get(call, call.params[end])
    _leave(call, connection)
    connection.item |= dict.fromkeys(ENDS) | {end: call.params[end]}
    call.params.pop("TagSpecifications", None)
    if gateway:
        join_defaults(attach(call, gateway, "vpn", connection.id, {}))


def _leave(call: Call, connection: Record) -> None:
    for attachment in store.living(call, ATTACHMENT, ResourceId=connection.id):
        store.remove(attachment)


@instead("ec2", "CreateVpnConnection")
def create(call: Call) -> dict:
    item = {"CustomerGatewayId": CUSTOMER_GATEWAY.get(call, call.params["CustomerGatewayId"]).id}
    if same := store.living(call, CONNECTION, VpnGatewayId=call.params.get("VpnGatewayId", ""), **item):
        return {"VpnConnection": CONNECTION.item(same[0])}
    options = DEFAULTS | call.params.get("Options", {})
    family, everything = ("Ipv6", "::/0") if options["TunnelInsideIpVersion"] == "ipv6" else ("Ipv4", "0.0.0.0/0")
    options = {f"{side}{family}NetworkCidr": everything for side in ("Local", "Remote")} | options
    asked, first = [*options.get("TunnelOptions", []), {}, {}], 2 * len(backend.state(call).vpn_connections) + 10
    options["TunnelOptions"] = [
        _set_options(
            {
                "OutsideIpAddress": f"198.51.100.{first + place}",
                "TunnelInsideCidr": f"169.254.{first + place}.0/30",
                "PreSharedKey": f"k{secrets.token_hex(12)}",
                "LogOptions": {"CloudWatchLogOptions": {"LogEnabled": False}},
            },
            asked[place],
        )
        for place in (0, 1)
    ]
    managed = call.params.get("PreSharedKeyStorage") == "SecretsManager"
    hidden = {tunnel["OutsideIpAddress"] for tunnel in options["TunnelOptions"] if managed}
    item |= {"Type": call.params["Type"], "Category": "VPN", "Options": options, "Routes": []}
    connection = store.add(call, CONNECTION, "VpnConnectionId", item, hidden=hidden)
    if call.params.keys() & ENDS:
        _join(call, connection)
    return {"VpnConnection": CONNECTION.item(connection)}


@instead("ec2", "ModifyVpnConnection")
def move(call: Call) -> None:
    if common.exactly_one(call.params, ("CustomerGatewayId", *ENDS)) in ENDS:
        _join(call, _connection(call))
    else:
        _connection(call).item["CustomerGatewayId"] = CUSTOMER_GATEWAY.get(call, call.params["CustomerGatewayId"]).id


@instead("ec2", "ModifyVpnConnectionOptions")
def modify(call: Call) -> None:
    _connection(call).item["Options"] |= {
        name: value for name, value in call.params.items() if name != "VpnConnectionId"
    }


@instead("ec2", "ModifyVpnTunnelOptions")
def modify_tunnel(call: Call) -> None:
    connection, address = _connection(call), call.params["VpnTunnelOutsideIpAddress"]
    tunnels = {tunnel["OutsideIpAddress"]: tunnel for tunnel in connection.item["Options"]["TunnelOptions"]}
    if address not in tunnels:
        raise AwsError("InvalidParameterValue", f"{connection.id} has no tunnel at {address}")
    _set_options(tunnels[address], call.params["TunnelOptions"])
    if storage := call.params.get("PreSharedKeyStorage"):
        (set.add if storage == "SecretsManager" else set.discard)(connection.parts["hidden"], address)


@instead("ec2", "DeleteVpnConnection")
def delete(call: Call) -> None:
    connection = store.live(call, CONNECTION, call.params["VpnConnectionId"])
    _leave(call, connection)
    connection.item["Routes"] = []
    store.remove(connection)


@instead("ec2", "CreateVpnConnectionRoute", "DeleteVpnConnectionRoute")
def write_route(call: Call) -> None:
    """A route that is deleted stays in the list for a while."""
    item, block = _connection(call).item, str(common.network(call.params["DestinationCidrBlock"], 4))
    if not item["Options"]["StaticRoutesOnly"] or not item.get("VpnGatewayId"):
        raise AwsError("InvalidVpnConnection.InvalidType", "Only a static connection to a VPN gateway has routes")
    for route in item["Routes"]:
        if route["DestinationCidrBlock"] == block:
            route["State"] = "deleted"
    if call.action.startswith("Create"):
        item["Routes"].append({"DestinationCidrBlock": block, "Source": "Static", "State": "available"})
