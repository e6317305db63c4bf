# Written by `make grades`. Do not edit.
AlertManagerDefinition.amp.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RuleGroupNamespace.amp.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Scraper.amp.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Workspace.amp.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
APIKey.apigateway.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: change}, terraform: passed}
Account.apigateway.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: passed}
Authorizer.apigateway.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
BasePathMapping.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ClientCertificate.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Deployment.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DocumentationPart.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DocumentationVersion.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DomainName.apigateway.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
GatewayResponse.apigateway.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Integration.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
IntegrationResponse.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Method.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
MethodResponse.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
MethodSettings.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Model.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RequestValidator.apigateway.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Resource.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RestAPI.apigateway.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: first-create}, terraform: passed}
RestAPIPolicy.apigateway.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Stage.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
UsagePlan.apigateway.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
UsagePlanKey.apigateway.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
VPCLink.apigateway.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
CachePolicy.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
Distribution.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
FieldLevelEncryptionConfig.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
FieldLevelEncryptionProfile.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
Function.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: failed}
KeyGroup.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
MonitoringSubscription.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
OriginAccessControl.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
OriginAccessIdentity.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
OriginRequestPolicy.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
PublicKey.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
RealtimeLogConfig.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
ResponseHeadersPolicy.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
VPCOrigin.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
Attachment.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: not run}
AutoscalingGroup.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
GroupTag.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
LaunchConfiguration.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: first-create}, terraform: failed}
LifecycleHook.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
Notification.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
Policy.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: not run}
Schedule.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: not run}
APIDestination.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Archive.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
Bus.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
BusPolicy.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
Connection.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
Permission.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
Rule.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
Target.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
Policy.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
Schedule.autoscaling.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Distribution.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: not run}
FieldLevelEncryptionConfig.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
FieldLevelEncryptionProfile.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: not run}
Function.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
KeyGroup.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
MonitoringSubscription.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
OriginAccessControl.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: not run}
OriginAccessIdentity.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: not run}
OriginRequestPolicy.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
PublicKey.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: not run}
RealtimeLogConfig.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: not run}
ResponseHeadersPolicy.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
VPCOrigin.cloudfront.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: not run}
APIDestination.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
Archive.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: not run}
Bus.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
BusPolicy.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: not run}
Connection.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
Permission.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
Rule.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: not run}
Target.cloudwatchevents.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: not run}
AccountPolicy.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Definition.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Destination.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
DestinationPolicy.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Group.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
MetricFilter.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: change}, terraform: passed}
ResourcePolicy.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Stream.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
SubscriptionFilter.cloudwatchlogs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
IdentityProvider.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: failed}
ResourceServer.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: passed}
RiskConfiguration.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
User.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: change}, terraform: passed}
UserGroup.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
UserInGroup.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
UserPool.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
UserPoolClient.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
UserPoolDomain.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: quiet, ministack: passed}, terraform: passed}
UserPoolUICustomization.cognitoidp.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
RDSInstance.database.aws.crossplane.io: {life: passed, emulators: {moto: quiet, ministack: unset}, terraform: not run}
Cluster.docdb.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
ClusterInstance.docdb.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
ClusterParameterGroup.docdb.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
ClusterSnapshot.docdb.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
EventSubscription.docdb.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
GlobalCluster.docdb.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
SubnetGroup.docdb.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
ContributorInsights.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
GlobalTable.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
KinesisStreamingDestination.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ResourcePolicy.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: lost-reply}, terraform: passed}
Table.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
TableItem.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
TableReplica.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
Tag.dynamodb.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
SecurityGroup.ec2.aws.crossplane.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
AMI.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
AMICopy.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: not run}
AMILaunchPermission.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
AvailabilityZoneGroup.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
CapacityBlockReservation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: not run}
CapacityReservation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
CarrierGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
CustomerGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
DefaultNetworkACL.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DefaultRouteTable.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DefaultSecurityGroup.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
DefaultSubnet.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
DefaultVPC.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: not run}
DefaultVPCDHCPOptions.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
EBSDefaultKMSKey.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
EBSEncryptionByDefault.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
EBSSnapshot.ec2.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: change}, terraform: passed}
EBSSnapshotCopy.ec2.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: lost-reply}, terraform: not run}
EBSSnapshotImport.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: not run}
EBSVolume.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: change}, terraform: passed}
EIP.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
EIPAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
EgressOnlyInternetGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Fleet.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: failed}, terraform: passed}
FlowLog.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
Host.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Instance.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: first-create}, terraform: passed}
InstanceState.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
InternetGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
KeyPair.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
LaunchTemplate.ec2.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: first-create}, terraform: passed}
MainRouteTableAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
ManagedPrefixList.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
ManagedPrefixListEntry.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
NATGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
NetworkACL.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: change}, terraform: passed}
NetworkACLRule.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
NetworkInsightsAnalysis.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
NetworkInsightsPath.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
NetworkInterface.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
NetworkInterfaceAttachment.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
NetworkInterfaceSgAttachment.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
PlacementGroup.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
Route.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RouteTable.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
RouteTableAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
SecurityGroup.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
SecurityGroupEgressRule.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
SecurityGroupIngressRule.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
SecurityGroupRule.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
SerialConsoleAccess.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
SnapshotCreateVolumePermission.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
SpotDatafeedSubscription.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
SpotFleetRequest.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
SpotInstanceRequest.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
Subnet.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
SubnetCidrReservation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Tag.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
TrafficMirrorFilter.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TrafficMirrorFilterRule.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
TransitGatewayConnect.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayConnectPeer.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayMulticastDomain.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayMulticastDomainAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
TransitGatewayMulticastGroupMember.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
TransitGatewayMulticastGroupSource.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
TransitGatewayPeeringAttachment.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayPeeringAttachmentAccepter.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayPolicyTable.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayPrefixListReference.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TransitGatewayRoute.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
TransitGatewayRouteTable.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
TransitGatewayRouteTableAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
TransitGatewayRouteTablePropagation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
TransitGatewayVPCAttachment.ec2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
TransitGatewayVPCAttachmentAccepter.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPC.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
VPCDHCPOptions.ec2.aws.upbound.io: {life: passed, emulators: {moto: lost-reply, ministack: passed}, terraform: passed}
VPCDHCPOptionsAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
VPCEndpoint.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
VPCEndpointConnectionAccepter.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCEndpointConnectionNotification.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCEndpointRouteTableAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
VPCEndpointSecurityGroupAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
VPCEndpointService.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCEndpointServiceAllowedPrincipal.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
VPCEndpointSubnetAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
VPCIPv4CidrBlockAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
VPCIPv6CidrBlockAssociation.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
VPCIpam.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCIpamPool.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCIpamPoolCidr.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCIpamPoolCidrAllocation.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
VPCIpamScope.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCPeeringConnection.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
VPCPeeringConnectionAccepter.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCPeeringConnectionOptions.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
VPNConnection.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
VPNConnectionRoute.ec2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
VPNGateway.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: lost-reply}, terraform: passed}
VPNGatewayAttachment.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
VPNGatewayRoutePropagation.ec2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: not run}
VolumeAttachment.ec2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
LifecyclePolicy.ecr.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
PullThroughCacheRule.ecr.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RegistryPolicy.ecr.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
RegistryScanningConfiguration.ecr.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
ReplicationConfiguration.ecr.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
Repository.ecr.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
RepositoryCreationTemplate.ecr.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RepositoryPolicy.ecr.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Service.ecs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
AccessPoint.efs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BackupPolicy.efs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
FileSystem.efs.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
FileSystemPolicy.efs.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: passed}
MountTarget.efs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
ReplicationConfiguration.efs.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: failed}
AccessEntry.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: change}, terraform: passed}
AccessPolicyAssociation.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
Addon.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
Capability.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Cluster.eks.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
ClusterAuth.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
FargateProfile.eks.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: failed}, terraform: passed}
IdentityProviderConfig.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
NodeGroup.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
PodIdentityAssociation.eks.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
Cluster.elasticache.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
GlobalReplicationGroup.elasticache.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ParameterGroup.elasticache.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ReplicationGroup.elasticache.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
ServerlessCache.elasticache.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
SubnetGroup.elasticache.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: passed}
User.elasticache.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
UserGroup.elasticache.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
LB.elbv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
LBListener.elbv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
LBListenerCertificate.elbv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
LBListenerRule.elbv2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
LBTargetGroup.elbv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
LBTargetGroupAttachment.elbv2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
LBTrustStore.elbv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DeliveryStream.firehose.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
Policy.iam.aws.crossplane.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
AccessKey.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
AccountAlias.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
AccountPasswordPolicy.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: change}, terraform: passed}
Group.iam.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
GroupMembership.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
GroupPolicyAttachment.iam.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
InstanceProfile.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
OpenIDConnectProvider.iam.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: first-create}, terraform: passed}
Policy.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Role.iam.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
RolePolicy.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
RolePolicyAttachment.iam.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
SAMLProvider.iam.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: change}, terraform: passed}
ServerCertificate.iam.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
ServiceLinkedRole.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
ServiceSpecificCredential.iam.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
SigningCertificate.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
User.iam.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: first-delete}, terraform: passed}
UserGroupMembership.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
UserLoginProfile.iam.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
UserPolicyAttachment.iam.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
UserSSHKey.iam.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
VirtualMfaDevice.iam.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
Cluster.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
ClusterPolicy.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Configuration.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-delete}, terraform: passed}
Replicator.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ScramSecretAssociation.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ServerlessCluster.kafka.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
SingleScramSecretAssociation.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
VPCConnection.kafka.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Stream.kinesis.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: not run}
StreamConsumer.kinesis.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
Stream.kinesis.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
StreamConsumer.kinesis.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Alias.kms.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
Ciphertext.kms.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
ExternalKey.kms.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
Grant.kms.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Key.kms.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
ReplicaExternalKey.kms.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ReplicaKey.kms.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
Function.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
Broker.mq.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: failed}
Configuration.mq.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: failed}, terraform: passed}
User.mq.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: not run}
Domain.opensearch.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: failed}
DomainPolicy.opensearch.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: passed}
DomainSAMLOptions.opensearch.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: change}, terraform: failed}
Pipe.pipes.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
PrincipalAssociation.ram.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ResourceAssociation.ram.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ResourceShare.ram.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
ResourceShareAccepter.ram.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Cluster.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: first-create}, terraform: passed}
ClusterActivityStream.rds.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
ClusterEndpoint.rds.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ClusterInstance.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
ClusterParameterGroup.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
ClusterRoleAssociation.rds.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: failed}, terraform: passed}
ClusterSnapshot.rds.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
DBInstanceAutomatedBackupsReplication.rds.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
DBSnapshotCopy.rds.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
EventSubscription.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
GlobalCluster.rds.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
Instance.rds.aws.upbound.io: {life: passed, emulators: {moto: quiet, ministack: first-create}, terraform: passed}
InstanceRoleAssociation.rds.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: first-create}, terraform: passed}
InstanceState.rds.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
OptionGroup.rds.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
ParameterGroup.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
Proxy.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
ProxyDefaultTargetGroup.rds.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
ProxyEndpoint.rds.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ProxyTarget.rds.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Snapshot.rds.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: first-create}, terraform: passed}
SubnetGroup.rds.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
DelegationSet.route53.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
HealthCheck.route53.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
HostedZoneDNSSEC.route53.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
QueryLog.route53.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Record.route53.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
ResolverConfig.route53.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TrafficPolicy.route53.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
TrafficPolicyInstance.route53.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCAssociationAuthorization.route53.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Zone.route53.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: first-create}, terraform: passed}
ZoneAssociation.route53.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
DNSSECConfig.route53resolver.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Endpoint.route53resolver.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: failed}, terraform: passed}
QueryLogConfig.route53resolver.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
QueryLogConfigAssociation.route53resolver.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Rule.route53resolver.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
RuleAssociation.route53resolver.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
Bucket.s3.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
BucketACL.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
BucketAbac.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
BucketAccelerateConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketAnalyticsConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
BucketCorsConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketIntelligentTieringConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
BucketInventory.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
BucketLifecycleConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
BucketLogging.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
BucketMetric.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
BucketNotification.s3.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
BucketObject.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
BucketObjectLockConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketOwnershipControls.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketPolicy.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketPublicAccessBlock.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketReplicationConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
BucketRequestPaymentConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
BucketServerSideEncryptionConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
BucketVersioning.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
BucketWebsiteConfiguration.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
DirectoryBucket.s3.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: not run}
Object.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
ObjectCopy.s3.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: not run}
AccessPoint.s3control.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: first-create}, terraform: passed}
AccessPointPolicy.s3control.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
AccountPublicAccessBlock.s3control.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
MultiRegionAccessPoint.s3control.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
MultiRegionAccessPointPolicy.s3control.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ObjectLambdaAccessPoint.s3control.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
ObjectLambdaAccessPointPolicy.s3control.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
StorageLensConfiguration.s3control.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
Secret.secretsmanager.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
SecretPolicy.secretsmanager.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
SecretRotation.secretsmanager.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: first-delete}, terraform: passed}
SecretVersion.secretsmanager.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
HTTPNamespace.servicediscovery.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
PrivateDNSNamespace.servicediscovery.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
PublicDNSNamespace.servicediscovery.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Service.servicediscovery.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
PlatformApplication.sns.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
SMSPreferences.sns.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: not run}
Topic.sns.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: passed}
TopicPolicy.sns.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
TopicSubscription.sns.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
Queue.sqs.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
QueuePolicy.sqs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
QueueRedriveAllowPolicy.sqs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
QueueRedrivePolicy.sqs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
IPSet.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
RegexPatternSet.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
RuleGroup.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
WebACL.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: passed}
WebACLAssociation.wafv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
WebACLLoggingConfiguration.wafv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
WebACLRuleGroupAssociation.wafv2.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: passed}
Topic.sns.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: not run}
TopicPolicy.sns.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
TopicSubscription.sns.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: not run}
Queue.sqs.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: not run}
QueuePolicy.sqs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
QueueRedriveAllowPolicy.sqs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: not run}
QueueRedrivePolicy.sqs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
Activation.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
Association.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
DefaultPatchBaseline.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
Document.ssm.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: not run}
MaintenanceWindow.ssm.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: not run}
MaintenanceWindowTarget.ssm.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: not run}
MaintenanceWindowTask.ssm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: not run}
Parameter.ssm.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: not run}
PatchBaseline.ssm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: not run}
PatchGroup.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
ResourceDataSync.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: not run}
ServiceSetting.ssm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: not run}
Certificate.acm.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
CertificateValidation.acm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: not run}
API.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: change}, terraform: failed}
APIMapping.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
Authorizer.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: change}, terraform: passed}
Deployment.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
DomainName.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: passed}, terraform: passed}
Integration.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
IntegrationResponse.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Model.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
Route.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
RouteResponse.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
Stage.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
VPCLink.apigatewayv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
CompositeAlarm.cloudwatch.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: unset}, terraform: failed}
Dashboard.cloudwatch.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: failed}
MetricAlarm.cloudwatch.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: failed}
MetricStream.cloudwatch.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: failed}
Schedule.scheduler.aws.upbound.io: {life: passed, emulators: {moto: change, ministack: passed}, terraform: passed}
ScheduleGroup.scheduler.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Activity.sfn.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: unset}, terraform: passed}
StateMachine.sfn.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: change}, terraform: passed}
Policy.appautoscaling.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ScheduledAction.appautoscaling.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: failed}
Target.appautoscaling.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
AccountSettingDefault.ecs.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
CapacityProvider.ecs.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: unset}, terraform: passed}
Cluster.ecs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
ClusterCapacityProviders.ecs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
TaskDefinition.ecs.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: passed}
Alias.lambda.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
CodeSigningConfig.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: first-create}, terraform: passed}
EventSourceMapping.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
FunctionEventInvokeConfig.lambda.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
FunctionURL.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Invocation.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
LayerVersion.lambda.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: passed}
LayerVersionPermission.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: passed}
Permission.lambda.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
ProvisionedConcurrencyConfig.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
RuntimeManagementConfig.lambda.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
IPSet.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
RegexPatternSet.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
RuleGroup.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
Activation.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: failed}
Association.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
DefaultPatchBaseline.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
Document.ssm.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: passed}
MaintenanceWindow.ssm.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
MaintenanceWindowTarget.ssm.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: failed}, terraform: passed}
MaintenanceWindowTask.ssm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: passed}
Parameter.ssm.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: passed}, terraform: failed}
PatchBaseline.ssm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: failed}, terraform: failed}
PatchGroup.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ResourceDataSync.ssm.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: failed}, terraform: passed}
ServiceSetting.ssm.aws.upbound.io: {life: passed, emulators: {moto: first-create, ministack: passed}, terraform: failed}
WebACL.wafv2.aws.upbound.io: {life: passed, emulators: {moto: unset, ministack: unset}, terraform: not run}
WebACLAssociation.wafv2.aws.upbound.io: {life: passed, emulators: {moto: failed, ministack: passed}, terraform: not run}
WebACLLoggingConfiguration.wafv2.aws.upbound.io: {life: passed, emulators: {moto: passed, ministack: failed}, terraform: not run}
WebACLRuleGroupAssociation.wafv2.aws.upbound.io: {life: passed, emulators: {moto: first-delete, ministack: passed}, terraform: not run}
