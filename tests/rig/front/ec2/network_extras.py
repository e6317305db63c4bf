"""Flow logs, DHCP options, reservations and default subnets: what moto is given and does not keep."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import tags
from rig.front.ec2.kinds import Kind
from rig.front.ec2.subnet import SUBNET
from rig.front.hooks import after, before

PLAIN_FILES = {"FileFormat": "plain-text", "HiveCompatiblePartitions": False, "PerHourPartition": False}

DHCP = Kind(
    "DhcpOptions",
    "dopt",
    "InvalidDhcpOptionID.NotFound",
    models=lambda ec2: ec2.dhcp_options_sets,
    view=lambda options: {
        "DhcpOptionsId": options.id,
        "OwnerId": options.ec2_backend.account_id,
        "DhcpConfigurations": [
            {"Key": key, "Values": [{"Value": value} for value in values]}
            for key, values in options.options.items()
            if values
        ],
    },
    filters={
        "dhcp-options-id": "DhcpOptionsId",
        "key": "DhcpConfigurations.Key",
        "value": "DhcpConfigurations.Values.Value",
    },
)


@before("ec2", "DescribeDhcpOptions")
def provide_default_options(call: Call) -> None:
    """A region has these from the start, which moto's lack."""
    ec2 = backend.state(call)
    domain = "ec2.internal" if call.region == "us-east-1" else f"{call.region}.compute.internal"
    if not any(options.options.get("domain-name") == [domain] for options in ec2.dhcp_options_sets.values()):
        ec2.create_dhcp_options(domain_name_servers=["AmazonProvidedDNS"], domain_name=[domain])


@after("ec2", "CreateDhcpOptions")
def keep_options(call: Call, result: dict) -> None:
    options = DHCP.get(call, result["DhcpOptions"]["DhcpOptionsId"])
    options.options.update({option["Key"]: option["Values"] for option in call.params["DhcpConfigurations"]})
    options.add_tags(tags.requested(call))
    result["DhcpOptions"] = DHCP.item(options)


@before("ec2", "DeleteDhcpOptions")
def refuse_in_use(call: Call) -> None:
    """moto remembers only the last VPC that was given the options, even after it has others."""
    options = DHCP.get(call, call.params["DhcpOptionsId"])
    options.vpc = next((vpc for vpc in backend.state(call).vpcs.values() if vpc.dhcp_options is options), None)


@before("ec2", "CreateFlowLogs")
def check_flow_log(call: Call) -> None:
    params = call.params
    if ("TrafficType" in params) == params["ResourceType"].startswith("TransitGateway"):
        raise AwsError("InvalidParameter", "TrafficType is for all resources but transit gateways.")
    if "DestinationOptions" in params and params.get("LogDestinationType") != "s3":
        raise AwsError("InvalidParameter", "DestinationOptions are only for S3.")


@after("ec2", "CreateFlowLogs")
def keep_flow_log(call: Call, result: dict) -> None:
    """moto looks for a log group only by LogGroupName, and so says that delivery to an ARN fails."""
    for id in result.get("FlowLogIds", []):
        log = backend.state(call).flow_logs[id]
        log.deliver_logs_status, log.deliver_logs_error_message = "SUCCESS", None
        backend.extras(log)["DeliverCrossAccountRole"] = call.params.get("DeliverCrossAccountRole")
        if log.log_destination_type == "s3":
            backend.extras(log)["DestinationOptions"] = PLAIN_FILES | call.params.get("DestinationOptions", {})


@after("ec2", "DescribeFlowLogs")
def show_flow_logs(call: Call, result: dict) -> None:
    for item in result["FlowLogs"]:
        item |= backend.extras(backend.state(call).flow_logs[item["FlowLogId"]])


@after("ec2", "CreateSubnetCidrReservation")
def keep_description_and_tags(call: Call, result: dict) -> None:
    id = result["SubnetCidrReservation"]["SubnetCidrReservationId"]
    call.front.memory["reservations"][id] = {
        "Description": call.params.get("Description"),
        "Tags": [tag for each in call.params.get("TagSpecifications", []) for tag in each["Tags"]],
    }


@after("ec2", "GetSubnetCidrReservations")
def show_descriptions_and_tags(call: Call, result: dict) -> None:
    for item in result.get("SubnetIpv4CidrReservations", []) + result.get("SubnetIpv6CidrReservations", []):
        item |= call.front.memory["reservations"].get(item["SubnetCidrReservationId"], {})


lag.creates("ec2", "CreateDefaultSubnet", "result.Subnet.SubnetId", SUBNET.not_found)


@after("ec2", "CreateDefaultSubnet")
def mark_default(call: Call, result: dict) -> None:
    """moto takes only a zone's first subnet for its default."""
    subnet = SUBNET.get(call, result["Subnet"]["SubnetId"])
    subnet.default_for_az = subnet.map_public_ip_on_launch = True
    result["Subnet"] = SUBNET.item(subnet)
