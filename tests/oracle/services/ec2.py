from oracle.reasons import ALONE, DEFAULT_TABLE, ENCRYPTED, FILLED, NONE, ORDER, ORIGIN, RESERVED, SHARED
from oracle.terraform import Terraform, ignoring


def _without_hashed_and_unread(spec: dict) -> None:
    for launch in spec["launchSpecification"]:
        launch.pop("userData", None)
        launch.pop("placementTenancy", None)


def _give_acl_ports(arguments: dict) -> None:
    """Terraform demands them even for all protocols."""
    for rule in arguments["ingress"] + arguments["egress"]:
        rule.update(from_port=0, to_port=0)


KINDS = {
    "AMI.ec2": Terraform(
        adjust_spec=lambda spec: spec["ebsBlockDevice"][0].pop("encrypted"), adjust_import=ignoring("uefi_data")
    ),
    "AMICopy.ec2": Terraform(absent="Terraform cannot import it"),
    "AMILaunchPermission.ec2": Terraform(import_id="{accountId}/{imageId}"),
    "AvailabilityZoneGroup.ec2": Terraform(type="aws_ec2_availability_zone_group", named_by="group_name"),
    "CapacityBlockReservation.ec2": Terraform(
        type="aws_ec2_capacity_block_reservation", absent="Terraform's own create fails, leaving arn unknown"
    ),
    "CapacityReservation.ec2": Terraform(type="aws_ec2_capacity_reservation"),
    "CarrierGateway.ec2": Terraform(type="aws_ec2_carrier_gateway"),
    "DefaultNetworkACL.ec2": Terraform(adjust=_give_acl_ports),
    "DefaultRouteTable.ec2": Terraform(import_id="{vpcId}", unread=["default_route_table_id"]),
    "DefaultSubnet.ec2": Terraform(unread=["existing_default_subnet", "force_destroy"]),
    "DefaultVPC.ec2": Terraform(
        unread=["existing_default_vpc", "force_destroy"], absent="Terraform's provider dies when it imports one"
    ),
    "DefaultVPCDHCPOptions.ec2": Terraform(type="aws_default_vpc_dhcp_options", applies=2),
    "EBSDefaultKMSKey.ec2": Terraform(type="aws_ebs_default_kms_key"),
    "EBSEncryptionByDefault.ec2": Terraform(unread=["id"]),  # Terraform makes one up
    "EBSSnapshot.ec2": Terraform(unread=["permanent_restore"]),
    "EBSSnapshotCopy.ec2": Terraform(absent="Terraform cannot import it"),
    "EBSSnapshotImport.ec2": Terraform(absent="Terraform cannot import it"),
    "Fleet.ec2": Terraform(
        type="aws_ec2_fleet",
        unread=["terminate_instances"],
        adjust_import=ignoring("spot_options[0].instance_pools_to_use_count"),
    ),
    "Host.ec2": Terraform(type="aws_ec2_host"),
    "Instance.ec2": Terraform(unread=["force_destroy", "user_data_replace_on_change"]),
    "InstanceState.ec2": Terraform(type="aws_ec2_instance_state", unread=["force"]),
    "KeyPair.ec2": Terraform(named_by="key_name", unread=["public_key"]),
    "MainRouteTableAssociation.ec2": Terraform(absent="Terraform cannot import it"),
    "ManagedPrefixList.ec2": Terraform(type="aws_ec2_managed_prefix_list"),
    "ManagedPrefixListEntry.ec2": Terraform(type="aws_ec2_managed_prefix_list_entry"),
    "NetworkACLRule.ec2": Terraform(import_id="{networkAclId}:{ruleNumber}:{protocol}:false"),
    "NetworkInsightsAnalysis.ec2": Terraform(type="aws_ec2_network_insights_analysis", unread=["wait_for_completion"]),
    "NetworkInsightsPath.ec2": Terraform(type="aws_ec2_network_insights_path"),
    "NetworkInterfaceSgAttachment.ec2": Terraform(import_id="{networkInterfaceId}_{securityGroupId}"),
    "PlacementGroup.ec2": Terraform(named_by="name"),
    "Route.ec2": Terraform(import_id="{routeTableId}_{destinationCidrBlock}"),
    "RouteTableAssociation.ec2": Terraform(import_id="{subnetId}/{routeTableId}"),
    "SecurityGroup.ec2": Terraform(unread=["revoke_rules_on_delete"]),
    "SecurityGroupEgressRule.ec2": Terraform(type="aws_vpc_security_group_egress_rule"),
    "SecurityGroupIngressRule.ec2": Terraform(type="aws_vpc_security_group_ingress_rule"),
    "SecurityGroupRule.ec2": Terraform(
        import_id="{securityGroupId}_ingress_tcp_443_443_{cidrBlocks[0]}_{cidrBlocks[1]}"
    ),
    "SerialConsoleAccess.ec2": Terraform(type="aws_ec2_serial_console_access"),
    "SnapshotCreateVolumePermission.ec2": Terraform(absent="Terraform cannot import it"),
    "SpotFleetRequest.ec2": Terraform(
        unread=["terminate_instances_on_delete", "wait_for_fulfillment", "instance_pools_to_use_count"],
        adjust_spec=_without_hashed_and_unread,
        adjust_import=ignoring("instance_pools_to_use_count"),
    ),
    "SpotInstanceRequest.ec2": Terraform(
        unread=["force_destroy", "user_data_replace_on_change", "wait_for_fulfillment"],
        adjust_spec=lambda spec: (spec.pop("metadataOptions"), spec.pop("userData")),
        adjust_import=ignoring("secondary_private_ips", "user_data_replace_on_change"),
    ),
    "SubnetCidrReservation.ec2": Terraform(type="aws_ec2_subnet_cidr_reservation", import_id="{subnetId}:{id}"),
    "Tag.ec2": Terraform(type="aws_ec2_tag"),
    "TrafficMirrorFilter.ec2": Terraform(type="aws_ec2_traffic_mirror_filter"),
    "TrafficMirrorFilterRule.ec2": Terraform(
        type="aws_ec2_traffic_mirror_filter_rule", import_id="{trafficMirrorFilterId}:{id}"
    ),
    "TransitGateway.ec2": Terraform(type="aws_ec2_transit_gateway"),
    "TransitGatewayConnect.ec2": Terraform(type="aws_ec2_transit_gateway_connect"),
    "TransitGatewayConnectPeer.ec2": Terraform(type="aws_ec2_transit_gateway_connect_peer"),
    "TransitGatewayMulticastDomain.ec2": Terraform(type="aws_ec2_transit_gateway_multicast_domain"),
    "TransitGatewayMulticastDomainAssociation.ec2": Terraform(
        type="aws_ec2_transit_gateway_multicast_domain_association", absent="Terraform cannot import it"
    ),
    "TransitGatewayMulticastGroupMember.ec2": Terraform(
        type="aws_ec2_transit_gateway_multicast_group_member", absent="Terraform cannot import it"
    ),
    "TransitGatewayMulticastGroupSource.ec2": Terraform(
        type="aws_ec2_transit_gateway_multicast_group_source", absent="Terraform cannot import it"
    ),
    "TransitGatewayPeeringAttachment.ec2": Terraform(type="aws_ec2_transit_gateway_peering_attachment"),
    "TransitGatewayPeeringAttachmentAccepter.ec2": Terraform(
        type="aws_ec2_transit_gateway_peering_attachment_accepter"
    ),
    "TransitGatewayPolicyTable.ec2": Terraform(type="aws_ec2_transit_gateway_policy_table"),
    "TransitGatewayPrefixListReference.ec2": Terraform(type="aws_ec2_transit_gateway_prefix_list_reference"),
    "TransitGatewayRoute.ec2": Terraform(type="aws_ec2_transit_gateway_route"),
    "TransitGatewayRouteTable.ec2": Terraform(type="aws_ec2_transit_gateway_route_table"),
    "TransitGatewayRouteTableAssociation.ec2": Terraform(
        type="aws_ec2_transit_gateway_route_table_association", unread=["replace_existing_association"]
    ),
    "TransitGatewayRouteTablePropagation.ec2": Terraform(type="aws_ec2_transit_gateway_route_table_propagation"),
    "TransitGatewayVPCAttachment.ec2": Terraform(type="aws_ec2_transit_gateway_vpc_attachment"),
    "TransitGatewayVPCAttachmentAccepter.ec2": Terraform(type="aws_ec2_transit_gateway_vpc_attachment_accepter"),
    "VPCDHCPOptions.ec2": Terraform(type="aws_vpc_dhcp_options"),
    "VPCDHCPOptionsAssociation.ec2": Terraform(type="aws_vpc_dhcp_options_association", import_id="{vpcId}"),
    "VPCEndpoint.ec2": Terraform(
        adjust=lambda arguments: arguments.update(subnet_ids=[arguments["subnet_configuration"][0]["subnet_id"]])
    ),
    "VPCEndpointRouteTableAssociation.ec2": Terraform(
        external_name="{vpc_endpoint_id}/{route_table_id}",
        unread=["id"],  # Terraform's own hash
    ),
    "VPCEndpointSecurityGroupAssociation.ec2": Terraform(
        import_id="{vpcEndpointId}/{securityGroupId}", unread=["replace_default_association"]
    ),
    "VPCEndpointServiceAllowedPrincipal.ec2": Terraform(absent="Terraform cannot import it"),
    "VPCEndpointSubnetAssociation.ec2": Terraform(
        external_name="{vpc_endpoint_id}/{subnet_id}",
        unread=["id"],  # Terraform's own hash
    ),
    "VPCIPv4CidrBlockAssociation.ec2": Terraform(type="aws_vpc_ipv4_cidr_block_association"),
    "VPCIPv6CidrBlockAssociation.ec2": Terraform(type="aws_vpc_ipv6_cidr_block_association"),
    "VPCIpamPoolCidrAllocation.ec2": Terraform(absent="The oracle's provider is older than its tags"),
    "VPNConnectionRoute.ec2": Terraform(absent="Terraform cannot import it"),
    "VPNGatewayAttachment.ec2": Terraform(absent="Terraform cannot import it"),
    "VPNGatewayRoutePropagation.ec2": Terraform(absent="Terraform cannot import it"),
    "VolumeAttachment.ec2": Terraform(import_id="{deviceName}:{volumeId}:{instanceId}"),
    "VPCPeeringConnectionAccepter.ec2": Terraform(unread=["auto_accept"]),
}

DEPARTURES = {
    "AMI.ec2": {"ebsBlockDevice.iops": FILLED, "ebsBlockDevice.encrypted": ENCRYPTED},
    "AMICopy.ec2": {"destinationOutpostArn encrypted": ORIGIN},
    "CapacityReservation.ec2": {"ebsOptimized ephemeralStorage": "AWS sets them for a type that always has them"},
    "CustomerGateway.ec2": {"bgpAsn": FILLED},
    "DefaultNetworkACL.ec2": {"subnetIds": "A subnet leaves the default ACL only by joining another"},
    "DefaultRouteTable.ec2": {"route": SHARED},
    "DefaultSecurityGroup.ec2": {"ingress egress": SHARED},
    "DefaultVPC.ec2": {"ipv6NetmaskLength": ORIGIN},
    "EBSSnapshotCopy.ec2": {"encrypted kmsKeyId": ENCRYPTED, "completionDurationMinutes": ORDER},
    "EBSSnapshotImport.ec2": {"encrypted kmsKeyId": ENCRYPTED, "diskContainer.* clientData.* roleName": ORIGIN},
    "EBSVolume.ec2": {"volumeInitializationRate": ORIGIN},
    "EIP.ec2": {"instance networkInterface": SHARED, "address": ORIGIN, "associateWithPrivateIp": FILLED},
    "EIPAssociation.ec2": {"allowReassociation": ORDER},
    "Fleet.ec2": {
        "valid* *TargetCapacity *.instancePoolsToUseCount": FILLED,
        "*.launchTemplateId *.launchTemplateName": "A fleet cannot be without a template, and either names it",
        "context": RESERVED,
    },
    "Instance.ec2": {
        "iamInstanceProfile secondaryPrivateIps userDataBase64": NONE,
        "capacityReservationSpecification.* launchTemplate.version creditSpecification.*": FILLED,
        "ephemeralBlockDevice.*": ORIGIN,
        "secondary*.deviceIndex secondary*.interfaceType secondary*.privateIpAddressCount": FILLED,
    },
    "InternetGateway.ec2": {"vpcId": SHARED},
    "LaunchTemplate.ec2": {
        "blockDeviceMappings.ebs.* metadataOptions.* *.validUntil": "A template holds only what it was given"
    },
    "NATGateway.ec2": {"secondaryAllocationIds": NONE, "availabilityZoneAddress.availabilityZone": FILLED},
    "NetworkInsightsPath.ec2": {"filterAt*.*": "They follow their block, which AWS may fill in, and none can change"},
    "SecurityGroupRule.ec2": {"sourceSecurityGroupId": NONE},
    "SpotFleetRequest.ec2": {"valid*": FILLED, "context": RESERVED},
    "SpotInstanceRequest.ec2": {
        "iamInstanceProfile secondaryPrivateIps userDataBase64": NONE,
        "capacityReservationSpecification.* launchTemplate.version creditSpecification.*": FILLED,
        "secondaryNetworkInterface.*": FILLED,
        "ephemeralBlockDevice.*": ORIGIN,
    },
    "Subnet.ec2": {"ipv?IpamPoolId ipv?NetmaskLength": ORIGIN, "ipv6CidrBlock": NONE},
    "TransitGatewayConnect.ec2": {"transitGatewayDefaultRouteTable*": DEFAULT_TABLE},
    "TransitGatewayVPCAttachmentAccepter.ec2": {"transitGatewayDefaultRouteTable*": DEFAULT_TABLE},
    "VPC.ec2": {"ipv4IpamPoolId ipv?NetmaskLength": ORIGIN},
    "VPCEndpoint.ec2": {"policy": SHARED, "subnetConfiguration.*": FILLED},
    "VPCIPv4CidrBlockAssociation.ec2": {"ipv4IpamPoolId ipv4NetmaskLength": ORIGIN},
    "VPCIPv6CidrBlockAssociation.ec2": {"ipv6IpamPoolId ipv6NetmaskLength": ORIGIN},
    "VPCIpamPool.ec2": {"publicIpSource": FILLED},
    "VPCIpamPoolCidr.ec2": {"cidrAuthorizationContext.*": ORIGIN},
    "VPCIpamPoolCidrAllocation.ec2": {"disallowedCidrs": ORIGIN},
    "VPCPeeringConnection.ec2": {"autoAccept": ORDER},
    "VPCPeeringConnectionAccepter.ec2": {"autoAccept": ORDER, "*.allowRemoteVpcDnsResolution": ALONE},
    "VPCPeeringConnectionOptions.ec2": {"*.allowRemoteVpcDnsResolution": ALONE},
    "VPNConnection.ec2": {
        "transitGatewayId vpnGatewayId vpnConcentratorId": "AWS can move a connection to another gateway, not to none",
        "tunnel?LogOptions.*": "The block is sent whole, with each log that it leaves out turned off",
    },
}
