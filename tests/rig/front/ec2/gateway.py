"""Internet gateways."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before

GATEWAY = Kind(
    "InternetGateway",
    "igw",
    "InvalidInternetGatewayID.NotFound",
    models=lambda ec2: ec2.internet_gateways,
    view=lambda gateway: {
        "InternetGatewayId": gateway.id,
        "OwnerId": gateway.owner_id,
        "Attachments": [{"VpcId": gateway.vpc.id, "State": "available"}] if gateway.vpc else [],
    },
    filters={
        "internet-gateway-id": "InternetGatewayId",
        "owner-id": "OwnerId",
        "attachment.state": "Attachments.State",
        "attachment.vpc-id": "Attachments.VpcId",
    },
)
lag.creates("ec2", "CreateInternetGateway", "result.InternetGateway.InternetGatewayId", GATEWAY.not_found)


@after("ec2", "CreateInternetGateway")
def show_created(call: Call, result: dict) -> None:
    result["InternetGateway"] = GATEWAY.item(GATEWAY.get(call, result["InternetGateway"]["InternetGatewayId"]))


@before("ec2", "AttachInternetGateway")
def one_for_each_vpc(call: Call) -> None:
    """moto itself refuses a gateway that is already attached."""
    vpc_id = call.params["VpcId"]
    taken = any(other.vpc and other.vpc.id == vpc_id for other in backend.state(call).internet_gateways.values())
    if taken and not GATEWAY.get(call, call.params["InternetGatewayId"]).vpc:
        raise AwsError("InvalidParameterValue", f"Network {vpc_id} already has an internet gateway attached")


@before("ec2", "DetachInternetGateway")
def refuse_with_public_addresses(call: Call) -> None:
    vpc = GATEWAY.get(call, call.params["InternetGatewayId"]).vpc
    if vpc and any(
        eni.public_ip and eni.subnet.vpc_id == vpc.id for eni in common.live_interfaces(backend.state(call))
    ):
        raise AwsError("DependencyViolation", f"Network {vpc.id} has some mapped public address(es).")


@after("ec2", "DetachInternetGateway")
def delete_association(call: Call, result: dict) -> None:
    common.drop_table_associations(backend.state(call), call.params["InternetGatewayId"])
