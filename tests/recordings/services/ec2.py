from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source

ENDED = "contains(['deleted', 'deleting', 'shutting-down', 'terminated'], {} || '')"
MADE_BY_OTHERS = "RequesterManaged || Attachment.DeleteOnTermination || Attachment.DeviceIndex == `0`"


def _ec2(kinds: str, plural: str, id: str, ignored: str = "`false`", member: str = "") -> Source:
    kinds = " ".join(f"{kind}.ec2" for kind in kinds.split())
    return Source(kinds, "ec2", f"Describe{plural}", f"{member or plural}[]", f"[{id}]", ignored=ignored)


def _templates(items: list[dict], _: dict) -> dict:
    def template(version: dict) -> dict:
        numbers = dict.fromkeys(("DefaultVersionNumber", "LatestVersionNumber"), version.get("VersionNumber"))
        return numbers | {name: version.get(name) for name in ("LaunchTemplateId", "LaunchTemplateName", "CreateTime")}

    return {"LaunchTemplates": [template(item) for item in items]}


SOURCES = [
    _ec2(
        "VPCPeeringConnection VPCPeeringConnectionAccepter",
        "VpcPeeringConnections",
        "VpcPeeringConnectionId",
        "contains(['deleted', 'deleting', 'expired', 'failed'], Status.Code)"
        " || !starts_with(VpcPeeringConnectionId, 'pcx-')",
    ),
    _ec2("VPC", "Vpcs", "VpcId"),
    _ec2("Subnet", "Subnets", "SubnetId"),
    _ec2("NetworkACL DefaultNetworkACL NetworkACLRule", "NetworkAcls", "NetworkAclId"),
    _ec2("FlowLog", "FlowLogs", "FlowLogId"),
    _ec2("VPCDHCPOptions DefaultVPCDHCPOptions", "DhcpOptions", "DhcpOptionsId"),
    _ec2("InternetGateway", "InternetGateways", "InternetGatewayId"),
    _ec2("EIP", "Addresses", "AllocationId", "Domain == 'standard'"),
    _ec2("EIPAssociation", "Addresses", "AssociationId", "!InstanceId"),
    _ec2("NATGateway", "NatGateways", "NatGatewayId", ENDED.format("State")),
    _ec2("RouteTable DefaultRouteTable Route RouteTableAssociation", "RouteTables", "RouteTableId"),
    _ec2("SecurityGroup", "SecurityGroups", "GroupId"),
    _ec2("SecurityGroupIngressRule SecurityGroupEgressRule", "SecurityGroupRules", "SecurityGroupRuleId"),
    _ec2("Instance", "Instances", "InstanceId", ENDED.format("State.Name"), "Reservations[].Instances"),
    _ec2("NetworkInterface", "NetworkInterfaces", "NetworkInterfaceId", MADE_BY_OTHERS),
    _ec2("KeyPair", "KeyPairs", "KeyName"),
    _ec2("EBSVolume", "Volumes", "VolumeId", ENDED.format("State") + " || Attachments[?DeleteOnTermination]"),
    _ec2("EBSSnapshot", "Snapshots", "SnapshotId"),
    _ec2("AMI", "Images", "ImageId", "State == 'deregistered'"),
    _ec2("Host", "Hosts", "HostId", "starts_with(State, 'released')"),
    _ec2("CapacityReservation", "CapacityReservations", "CapacityReservationId"),
    _ec2(
        "SpotFleetRequest",
        "SpotFleetRequests",
        "SpotFleetRequestId",
        "starts_with(SpotFleetRequestState, 'cancelled')",
        "SpotFleetRequestConfigs",
    ),
    _ec2("VPCEndpoint", "VpcEndpoints", "VpcEndpointId", ENDED.format("State")),
    _ec2("VPCEndpointService", "VpcEndpointServiceConfigurations", "ServiceId", member="ServiceConfigurations"),
    _ec2("TransitGateway", "TransitGateways", "TransitGatewayId", ENDED.format("State")),
    Source(
        "LaunchTemplate.ec2",
        "ec2",
        "DescribeLaunchTemplateVersions",
        "LaunchTemplateVersions[]",
        "[LaunchTemplateId, LaunchTemplateName]",
        {"DescribeLaunchTemplates": _templates},
    ),
]

DEPARTURES = [
    Departure("FlowLog.ec2", NOT_PRINTED, INCOMPLETE, "a placeholder for the id", "test_ec2_flow_logs_s3$"),
    Departure("VPCDHCPOptions.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_vpc_dhcp_options_amazon"),
    Departure("VPC.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_vpc_dhcp_options_amazon"),
    Departure("Subnet.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_asg_invalid_filter_bad$"),
    Departure("VPCEndpoint.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_vpc_endpoint_metrics_filter$"),
    Departure("TransitGateway.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_tgw_attachment_metrics_filter$"),
    Departure("EBSVolume.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_ebs_volume_query"),
    Departure("EBSSnapshot.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_asg_invalid_filter_bad$"),
    Departure("AMI.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_asg_invalid_filter_bad$|_delete_snap$"),
    Departure("AMI.ec2", "deprecationTime must be", INCOMPLETE, "456 seconds", "^test_ami_set_deprecation$"),
    Departure("KeyPair.ec2", "publicKey is a required", INCOMPLETE, "the public key was not asked for"),
    Departure("SecurityGroup.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_asg_invalid_filter_bad$"),
]
