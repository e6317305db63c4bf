"""How each kind's example is said to Terraform, where the rules do not tell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from oracle.tofu import snake


@dataclass(frozen=True, kw_only=True)
class Terraform:
    """How the oracle says the same to Terraform, where the rules do not tell."""

    type: str | None = None
    """By default "aws_", the service and the kind in snake case. EC2's and ELBv2's lack the service."""

    name: str = "example"
    """The object's name."""

    named_by: str | None = None
    """The argument that upstream fills from the external name, which is otherwise the id."""

    import_id: str = "{id}"
    """What Terraform imports it by, filled from atProvider."""

    external_name: str | None = None
    """Upstream's external name, filled from Terraform's state, where it is neither of those."""

    unread: Sequence[str] = ()
    """Arguments that AWS does not return, so that any import has them to set in Terraform's own state."""

    adjust_spec: Callable[[dict], object] = id
    """Takes out of the spec, for both sides, what Terraform refuses, ignores or keeps only a hash of."""

    adjust: Callable[[dict], object] = id
    """Changes the arguments in place."""

    adjust_import: Callable[[dict], object] = id
    """The same, for an import alone: Terraform guesses some values that AWS does not return."""

    absent: str | None = None
    """Why Terraform has nothing to compare it with."""


def _give_acl_ports(arguments: dict) -> None:
    """Terraform demands them even for all protocols."""
    for rule in arguments["ingress"] + arguments["egress"]:
        rule.update(from_port=0, to_port=0)
def _ignoring(*names: str) -> Callable[[dict], object]:
    """For arguments that an import leaves empty, and whose default would then force a replacement."""
    return lambda arguments: arguments.update(lifecycle={"ignore_changes": list(names)})


KINDS = {
    "AccountPolicy.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_account_policy", named_by="policy_name", import_id="{id}:{policyType}"
    ),
    "Definition.cloudwatchlogs": Terraform(type="aws_cloudwatch_query_definition", import_id="{arn}"),
    "Destination.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_destination", named_by="name"),
    "DestinationPolicy.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_destination_policy", named_by="destination_name", unread=["force_update"]
    ),
    "Group.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_group", named_by="name"),
    "MetricFilter.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_metric_filter", named_by="name", import_id="{logGroupName}:{id}"
    ),
    "ResourcePolicy.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_resource_policy", named_by="policy_name"),
    "Stream.cloudwatchlogs": Terraform(type="aws_cloudwatch_log_stream", import_id="{logGroupName}:{id}"),
    "SubscriptionFilter.cloudwatchlogs": Terraform(
        type="aws_cloudwatch_log_subscription_filter", import_id="{logGroupName}|{name}"
    ),
    "GlobalTable.dynamodb": Terraform(named_by="name"),
    "Table.dynamodb": Terraform(named_by="name"),
    "TableItem.dynamodb": Terraform(absent="This Terraform cannot import it, and has an older id than upstream"),
    "TableReplica.dynamodb": Terraform(import_id="{id}@{region}"),
    "AMI.ec2": Terraform(adjust_spec=lambda spec: spec["ebsBlockDevice"][0].pop("encrypted")),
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
    "DefaultVPCDHCPOptions.ec2": Terraform(type="aws_default_vpc_dhcp_options"),
    "EBSDefaultKMSKey.ec2": Terraform(type="aws_ebs_default_kms_key"),
    "EBSEncryptionByDefault.ec2": Terraform(unread=["id"]),  # Terraform makes one up
    "EBSSnapshot.ec2": Terraform(unread=["permanent_restore"]),
    "EBSSnapshotCopy.ec2": Terraform(absent="Terraform cannot import it"),
    "EBSSnapshotImport.ec2": Terraform(absent="Terraform cannot import it"),
    "Fleet.ec2": Terraform(
        type="aws_ec2_fleet",
        unread=["terminate_instances"],
        adjust_import=_ignoring("spot_options[0].instance_pools_to_use_count"),
    ),
    "Host.ec2": Terraform(type="aws_ec2_host"),
    "Instance.ec2": Terraform(unread=["force_destroy", "user_data_replace_on_change"]),
    "InstanceState.ec2": Terraform(type="aws_ec2_instance_state", unread=["force"]),
    "KeyPair.ec2": Terraform(named_by="key_name", unread=["public_key"]),
    "MainRouteTableAssociation.ec2": Terraform(absent="Terraform cannot import it"),
    "ManagedPrefixList.ec2": Terraform(type="aws_ec2_managed_prefix_list"),
    "ManagedPrefixListEntry.ec2": Terraform(type="aws_ec2_managed_prefix_list_entry"),
    "NetworkACLRule.ec2": Terraform(import_id="{networkAclId}:{ruleNumber}:{protocol}:false"),
    "PlacementGroup.ec2": Terraform(named_by="name"),
    "NetworkInsightsAnalysis.ec2": Terraform(type="aws_ec2_network_insights_analysis", unread=["wait_for_completion"]),
    "NetworkInsightsPath.ec2": Terraform(type="aws_ec2_network_insights_path"),
    "NetworkInterfaceSgAttachment.ec2": Terraform(import_id="{networkInterfaceId}_{securityGroupId}"),
    "Route.ec2": Terraform(import_id="{routeTableId}_{destinationCidrBlock}"),
    "RouteTableAssociation.ec2": Terraform(import_id="{subnetId}/{routeTableId}"),
    "SecurityGroup.ec2": Terraform(unread=["revoke_rules_on_delete"]),
    "SecurityGroupEgressRule.ec2": Terraform(type="aws_vpc_security_group_egress_rule"),
    "SecurityGroupIngressRule.ec2": Terraform(type="aws_vpc_security_group_ingress_rule"),
    "SecurityGroupRule.ec2": Terraform(
        import_id="{securityGroupId}_ingress_tcp_443_443_{cidrBlocks[0]}_{cidrBlocks[1]}"
    ),
    "SubnetCidrReservation.ec2": Terraform(type="aws_ec2_subnet_cidr_reservation", import_id="{subnetId}:{id}"),
    "SerialConsoleAccess.ec2": Terraform(type="aws_ec2_serial_console_access"),
    "SnapshotCreateVolumePermission.ec2": Terraform(absent="Terraform cannot import it"),
    "SpotFleetRequest.ec2": Terraform(
        unread=["terminate_instances_on_delete", "wait_for_fulfillment", "instance_pools_to_use_count"],
        adjust_spec=lambda spec: spec["launchSpecification"][0].pop("userData"),
        adjust_import=_ignoring("instance_pools_to_use_count"),
    ),
    "SpotInstanceRequest.ec2": Terraform(
        unread=["force_destroy", "user_data_replace_on_change", "wait_for_fulfillment"],
        adjust_spec=lambda spec: spec.pop("metadataOptions"),
    ),
    "Tag.ec2": Terraform(type="aws_ec2_tag"),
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
    "TrafficMirrorFilter.ec2": Terraform(type="aws_ec2_traffic_mirror_filter"),
    "TrafficMirrorFilterRule.ec2": Terraform(
        type="aws_ec2_traffic_mirror_filter_rule", import_id="{trafficMirrorFilterId}:{id}"
    ),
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
    "Repository.ecr": Terraform(named_by="name"),
    "Capability.eks": Terraform(
        import_id="{clusterName},{capabilityName}", external_name="{cluster_name},{capability_name}"
    ),
    "Cluster.eks": Terraform(
        named_by="name",
        unread=["bootstrap_self_managed_addons"],
        adjust_import=lambda arguments: arguments["access_config"][0].update(
            bootstrap_cluster_creator_admin_permissions=True
        ),
    ),
    "ClusterAuth.eks": Terraform(absent="It is no resource"),
    "FargateProfile.eks": Terraform(named_by="fargate_profile_name"),
    "IdentityProviderConfig.eks": Terraform(
        external_name="example", adjust=lambda given: given["oidc"][0].update(identity_provider_config_name="example")
    ),
    "NodeGroup.eks": Terraform(named_by="node_group_name"),
    "PodIdentityAssociation.eks": Terraform(import_id="{clusterName},{id}"),
    "Cluster.elasticache": Terraform(named_by="cluster_id", unread=["apply_immediately"]),
    "ReplicationGroup.elasticache": Terraform(
        named_by="replication_group_id", unread=["apply_immediately", "notification_topic_arn"]
    ),
    # The pinned provider is older than network_type.
    "ServerlessCache.elasticache": Terraform(named_by="name", adjust=lambda arguments: arguments.pop("network_type")),
    "SubnetGroup.elasticache": Terraform(named_by="name"),
    "User.elasticache": Terraform(named_by="user_id", unread=["passwords", "no_password_required"]),
    "UserGroup.elasticache": Terraform(named_by="user_group_id"),
    "LBTargetGroup.elbv2": Terraform(unread=["lambda_multi_value_headers_enabled", "proxy_protocol_v2"]),
    "AccountAlias.iam": Terraform(named_by="account_alias"),
    "GroupPolicyAttachment.iam": Terraform(unread=["id"]),  # Terraform makes one up from the time
    "GroupMembership.iam": Terraform(absent="Terraform cannot import it"),
    "LBTrustStore.elbv2": Terraform(unread=["ca_certificates_bundle_s3_bucket", "ca_certificates_bundle_s3_key"]),
    "InstanceProfile.iam": Terraform(named_by="name"),
    "OpenIDConnectProvider.iam": Terraform(
        type="aws_iam_openid_connect_provider",
        adjust=lambda arguments: arguments.update(url=f"https://{arguments['url']}"),
    ),
    "Policy.iam": Terraform(named_by="name"),
    "Role.iam": Terraform(named_by="name"),
    "RolePolicy.iam": Terraform(named_by="name"),
    "SAMLProvider.iam": Terraform(type="aws_iam_saml_provider", named_by="name"),
    "ServerCertificate.iam": Terraform(named_by="name", import_id="example", unread=["private_key"]),
    "ServiceSpecificCredential.iam": Terraform(unread=["credential_age_days"]),
    "User.iam": Terraform(named_by="name"),
    "UserGroupMembership.iam": Terraform(import_id="{user}/{groups[0]}"),
    "UserLoginProfile.iam": Terraform(unread=["password_length", "password_reset_required"]),
    "UserSSHKey.iam": Terraform(type="aws_iam_user_ssh_key", import_id="{username}:{id}:{encoding}"),
    "VirtualMfaDevice.iam": Terraform(unread=["base32_string_seed", "qr_code_png"]),
    "Alias.kms": Terraform(external_name="example", adjust=lambda given: given.update(name="alias/example")),
    "Ciphertext.kms": Terraform(absent="Terraform cannot import it"),
    "ExternalKey.kms": Terraform(
        unread=["bypass_policy_lockout_safety_check", "deletion_window_in_days"],
        adjust_import=lambda arguments: arguments.pop("key_material_base64"),  # with it, Terraform plans a new key
    ),
    "Grant.kms": Terraform(unread=["retire_on_delete"]),
    "Key.kms": Terraform(unread=["bypass_policy_lockout_safety_check"]),
    "ReplicaExternalKey.kms": Terraform(
        unread=["bypass_policy_lockout_safety_check", "deletion_window_in_days"],
        adjust_import=lambda arguments: arguments.pop("key_material_base64"),  # with it, Terraform plans a new key
    ),
    "ReplicaKey.kms": Terraform(unread=["bypass_policy_lockout_safety_check", "deletion_window_in_days"]),
    "Cluster.rds": Terraform(
        named_by="cluster_identifier",
        unread=[
            "master_password",
            "apply_immediately",
            "enable_global_write_forwarding",
            "enable_local_write_forwarding",
        ],
    ),
    "ClusterActivityStream.rds": Terraform(unread=["engine_native_audit_fields_included"]),
    "ClusterEndpoint.rds": Terraform(named_by="cluster_endpoint_identifier"),
    "ClusterInstance.rds": Terraform(named_by="identifier", unread=["apply_immediately", "force_destroy"]),
    "ClusterParameterGroup.rds": Terraform(named_by="name"),
    "ClusterSnapshot.rds": Terraform(type="aws_db_cluster_snapshot"),
    "DBInstanceAutomatedBackupsReplication.rds": Terraform(type="aws_db_instance_automated_backups_replication"),
    # For want of the source, Terraform plans a replacement, in which the other two go from empty to null.
    "DBSnapshotCopy.rds": Terraform(
        type="aws_db_snapshot_copy", unread=["source_db_snapshot_identifier", "kms_key_id", "shared_accounts"]
    ),
    "EventSubscription.rds": Terraform(type="aws_db_event_subscription", named_by="name"),
    "GlobalCluster.rds": Terraform(named_by="global_cluster_identifier"),
    "Instance.rds": Terraform(
        type="aws_db_instance", import_id="{identifier}", unread=["password", "apply_immediately"]
    ),
    "InstanceRoleAssociation.rds": Terraform(type="aws_db_instance_role_association"),
    "InstanceState.rds": Terraform(import_id="{identifier}", external_name="{identifier}"),
    "OptionGroup.rds": Terraform(type="aws_db_option_group", named_by="name"),
    "ParameterGroup.rds": Terraform(type="aws_db_parameter_group", named_by="name"),
    # AWS fills in iam_auth, which Terraform does not expect even of its own proxies.
    "Proxy.rds": Terraform(
        type="aws_db_proxy",
        named_by="name",
        adjust_import=lambda arguments: arguments["auth"][0].update(iam_auth="DISABLED"),
    ),
    "ProxyDefaultTargetGroup.rds": Terraform(type="aws_db_proxy_default_target_group"),
    "ProxyEndpoint.rds": Terraform(
        type="aws_db_proxy_endpoint", named_by="db_proxy_endpoint_name", external_name="{db_proxy_name}"
    ),
    "ProxyTarget.rds": Terraform(type="aws_db_proxy_target"),
    "Snapshot.rds": Terraform(type="aws_db_snapshot", named_by="db_snapshot_identifier"),
    "SubnetGroup.rds": Terraform(type="aws_db_subnet_group", named_by="name"),
    "DelegationSet.route53": Terraform(unread=["reference_name"]),
    "HealthCheck.route53": Terraform(unread=["reference_name"]),
    "TrafficPolicy.route53": Terraform(import_id="{id}/{version}"),
    "Zone.route53": Terraform(unread=["force_destroy"]),
    "Bucket.s3": Terraform(named_by="bucket", unread=["force_destroy"]),
    "BucketAbac.s3": Terraform(import_id="{bucket}", external_name="{bucket}"),
    "BucketObject.s3": Terraform(unread=["acl", "content", "force_destroy"]),
    "BucketObjectLockConfiguration.s3": Terraform(unread=["token"]),
    "BucketReplicationConfiguration.s3": Terraform(unread=["token"]),
    "DirectoryBucket.s3": Terraform(name="example--use1-az4--x-s3", named_by="bucket", unread=["force_destroy"]),
    "Object.s3": Terraform(unread=["acl", "content", "force_destroy"]),
    "ObjectCopy.s3": Terraform(absent="Terraform cannot import it"),
    "AccessPoint.s3control": Terraform(type="aws_s3_access_point"),
    "AccessPointPolicy.s3control": Terraform(import_id="{accessPointArn}"),
    "AccountPublicAccessBlock.s3control": Terraform(type="aws_s3_account_public_access_block"),
    "Secret.secretsmanager": Terraform(unread=["force_overwrite_replica_secret", "recovery_window_in_days"]),
    "SecretPolicy.secretsmanager": Terraform(unread=["block_public_policy"]),
    "SecretRotation.secretsmanager": Terraform(unread=["rotate_immediately"]),
    "PlatformApplication.sns": Terraform(named_by="name", unread=["platform_credential", "platform_principal"]),
    "SMSPreferences.sns": Terraform(type="aws_sns_sms_preferences", absent="Terraform cannot import it"),
    "Topic.sns": Terraform(named_by="name"),
    "TopicSubscription.sns": Terraform(unread=["confirmation_timeout_in_minutes", "endpoint_auto_confirms"]),
}


def terraform_for(kind: str) -> Terraform:
    """With its `type` filled in."""
    name, service = kind.split(".")[:2]
    prefix = "" if service in ("ec2", "elbv2") else f"{service}_"
    known = KINDS.get(f"{name}.{service}", Terraform())
    return replace(known, type=known.type or f"aws_{prefix}{snake(name)}")
