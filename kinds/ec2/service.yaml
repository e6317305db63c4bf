errors: [Gateway.NotAttached, IncorrectState, InvalidAction, InvalidAllocationID.NotFound,
  InvalidAssociationID.NotFound, InvalidAttachment.NotFound, InvalidAttachmentID.NotFound, InvalidGroup.Duplicate,
  Client.InvalidHostID.NotFound, fleetIdDoesNotExist, fleetRequestIdDoesNotExist, InvalidAMIID.NotFound,
  InvalidAMIID.Unavailable, InvalidAMIName.Duplicate, InvalidCapacityReservationId.NotFound,
  InvalidConversionTaskId.Malformed, InvalidFleetId.NotFound, InvalidHostID.NotFound, InvalidPlacementGroup.Unknown,
  InvalidSnapshot.NotFound, InvalidSpotDatafeed.NotFound, InvalidSpotFleetRequestId.NotFound,
  InvalidGroup.NotFound, InvalidInstanceID.NotFound, InvalidInternetGatewayID.NotFound, InvalidKeyPair.NotFound,
  DefaultSubnetAlreadyExistsInAvailabilityZone, DefaultVpcAlreadyExists, InvalidDhcpOptionID.NotFound,
  InvalidDhcpOptionsID.NotFound, InvalidEgressOnlyInternetGatewayId.NotFound, InvalidFlowLogId.NotFound,
  InvalidGatewayID.NotFound, InvalidIpamId.NotFound, InvalidIpamPoolAllocationId.NotFound, InvalidIpamPoolId.NotFound,
  InvalidIpamScopeId.NotFound, InvalidNetworkAclEntry.NotFound, InvalidNetworkAclID.NotFound,
  InvalidSubnetCidrReservationID.NotFound, InvalidVpcCidrBlockAssociationID.NotFound,
  InvalidLaunchTemplateId.NotFound, InvalidLaunchTemplateName.AlreadyExistsException,
  InvalidConnectionNotification, InvalidNetworkInsightsAnalysisId.NotFound, InvalidNetworkInsightsPathId.NotFound,
  InvalidTrafficMirrorFilterId.NotFound, InvalidTrafficMirrorFilterRuleId.NotFound, InvalidVpcEndpointService.NotFound,
  InvalidVpcEndpointServiceId.NotFound,
  InvalidNetworkInterfaceID.NotFound, InvalidPermission.Duplicate, InvalidPermission.NotFound,
  InvalidPrefixListID.NotFound, InvalidPrefixListId.NotFound, InvalidRoute.NotFound, InvalidRouteTableID.NotFound,
  InvalidRouteTableId.NotFound, InvalidSecurityGroupRuleId.NotFound, InvalidSubnetID.NotFound, InvalidSubnetId.NotFound,
  DuplicateTransitGatewayAttachment, InvalidAssociation.NotFound, InvalidCarrierGatewayID.NotFound,
  InvalidCustomerGatewayID.NotFound, InvalidTransitGatewayAttachmentID.NotFound,
  InvalidTransitGatewayConnectPeerID.NotFound, InvalidTransitGatewayID.NotFound,
  InvalidTransitGatewayMulticastDomainId.NotFound, InvalidTransitGatewayPolicyTableId.NotFound,
  InvalidVpnConnectionID.NotFound, InvalidVpnGatewayAttachment.NotFound, InvalidVpnGatewayID.NotFound,
  TransitGatewayMulticastGroupMember.NotFound, TransitGatewayMulticastGroupSource.NotFound,
  TransitGatewayRouteTablePropagation.NotFound,
  InvalidVolume.NotFound, InvalidVpcEndpoint.NotFound, InvalidVpcEndpointId.NotFound, InvalidVpcID.NotFound,
  InvalidVpcPeeringConnectionID.NotFound, NatGatewayNotFound, PrefixListVersionMismatch, UnauthorizedOperation]
# The largest pages that EC2 gives.
with:
  DescribeInstances: { MaxResults: 1000 }
  DescribeDhcpOptions: { MaxResults: 1000 }
  DescribeFlowLogs: { MaxResults: 1000 }
  DescribeInternetGateways: { MaxResults: 1000 }
  DescribeManagedPrefixLists: { MaxResults: 100 }
  DescribeNatGateways: { MaxResults: 1000 }
  DescribeNetworkAcls: { MaxResults: 1000 }
  DescribeNetworkInterfaces: { MaxResults: 1000 }
  DescribeRouteTables: { MaxResults: 100 }
  DescribeSecurityGroupRules: { MaxResults: 1000 }
  DescribeSecurityGroups: { MaxResults: 1000 }
  DescribeSnapshots: { MaxResults: 1000 }
  DescribeSubnets: { MaxResults: 1000 }
  DescribeVolumes: { MaxResults: 500 }
  DescribeVolumesModifications: { MaxResults: 500 }
  DescribeVpcEndpoints: { MaxResults: 1000 }
  DescribeVpcPeeringConnections: { MaxResults: 1000 }
  DescribeVpcs: { MaxResults: 1000 }
  GetIpamPoolAllocations: { MaxResults: 1000 }
  GetIpamPoolCidrs: { MaxResults: 1000 }
  GetManagedPrefixListEntries: { MaxResults: 100 }
transient:
  - "*NotFound" # any new id may be unknown to EC2 for a while
  - Gateway.NotAttached
  - IncorrectState
  - IncorrectInstanceState
  - InvalidInstanceID: pending instance
  - OperationInProgress # an endpoint takes one change at a time
  - AnalysisExistsForNetworkInsightsPath
  - IncorrectModificationState
  - InvalidSnapshot.InUse
  - SnapshotCreationPerVolumeRateExceeded
  - InvalidSpotFleetRequestConfig: SpotFleetRequestConfig.IamFleetRole
  - InvalidParameter: provided does not exist or does not have sufficient permissions
  - ConcurrentTagAccess
  - ConcurrentMutationLimitExceeded
  - InvalidParameterValue: Invalid IAM Instance Profile
  - InvalidParameterValue: LaunchPlan instance type does not match
  - InvalidParameterValue: has no associated IAM Roles
  - InvalidParameter: Unable to assume given IAM role
