"""Where each kind shows in AWS's replies, and what a listing of such resources says. All of it is from AWS's API."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rig.front import ACCOUNT, REGION

type Listing = Callable[[list[dict], dict], dict]  # from the resources and the call's parameters to its reply


@dataclass(frozen=True)
class Source:
    kinds: str  # for --kind, parted by spaces. Each resource must be imported as one of them
    service: str
    read: str
    path: str  # to the resources in the read's reply: "Vpcs[]", "Role", or "" for the whole reply
    names: str  # JMESPath from a resource to what calls know it by, its identity first
    listings: dict[str, Listing] = field(default_factory=dict)
    ignored: str = "`false`"  # JMESPath that holds of what is gone, or is not this kind's to import
    setting_of: str = ""  # the parameter that names a made-up parent, if the reply names nothing

    @property
    def title(self) -> str:
        return self.kinds.split()[0]


def _ec2(kinds: str, plural: str, id: str, ignored: str = "`false`", member: str = "") -> Source:
    kinds = " ".join(f"{kind}.ec2" for kind in kinds.split())
    return Source(kinds, "ec2", f"Describe{plural}", f"{member or plural}[]", f"[{id}]", ignored=ignored)


def _all(member: str, path: str = "") -> Listing:
    return lambda items, _: {member: [item[path] if path else item for item in items]}


def _summaries(member: str, **members: str) -> Listing:
    return lambda items, _: {member: [{ours: item[theirs] for ours, theirs in members.items()} for item in items]}


def _parents(member: str, path: str, make: Callable[[str], object] = str) -> Listing:
    return lambda items, _: {member: [make(name) for name in sorted({item[path] for item in items})]}


def _in_cluster(kind: str, noun: str, path: str, name: str, listed: str = "") -> Source:
    def children(items: list[dict], params: dict) -> dict:
        return {listed or f"{path}s": [item[name] for item in items if item["clusterName"] == params["clusterName"]]}

    listings = {"ListClusters": _parents("clusters", "clusterName"), f"List{noun}s": children}
    return Source(f"{kind}.eks", "eks", f"Describe{noun}", path, f"[{name}]", listings)


def _repository_setting(kind: str) -> Source:
    listings = {"DescribeRepositories": _summaries("repositories", repositoryName="repositoryName")}
    return Source(f"{kind}.ecr", "ecr", f"Get{kind}", "", "[repositoryName]", listings)


def _log_filter(kind: str, member: str) -> Source:
    listings = {"DescribeLogGroups": _parents("logGroups", "logGroupName", lambda name: {"logGroupName": name})}
    names = "[filterName, logGroupName]"
    return Source(f"{kind}.cloudwatchlogs", "logs", f"Describe{kind}s", f"{member}[]", names, listings, "!logGroupName")


def _bucket_setting(kind: str, read: str, holds: str) -> Source:
    listings = {"ListBuckets": _summaries("Buckets", Name="Bucket")}
    return Source(f"{kind}.s3", "s3", read, "", "[Bucket]", listings, f"!({holds})", setting_of="Bucket")


def _bucket_entry(kind: str, sort: str) -> Source:
    member = f"{sort}Configuration"

    def entries(items: list[dict], params: dict) -> dict:
        return {f"{member}List": [item[member] for item in items if item["Bucket"] == params["Bucket"]]}

    listings = {"ListBuckets": _summaries("Buckets", Name="Bucket"), f"ListBucket{member}s": entries}
    return Source(f"{kind}.s3", "s3", f"GetBucket{member}", "", "[Bucket]", listings, f"!{member}", setting_of="Bucket")


def _dashboards(items: list[dict], _: dict) -> dict:
    return {"StorageLensConfigurationList": [{"Id": item["Id"], "HomeRegion": REGION} for item in items]}


def queue_url(arn: str) -> str:
    return f"https://sqs.{REGION}.amazonaws.com/{ACCOUNT}/{arn.rpartition(':')[2]}"


def _queues(items: list[dict], _: dict) -> dict:
    return {"QueueUrls": [queue_url(item["QueueArn"]) for item in items]}


def _queue(_: list[dict], params: dict) -> dict:
    return {"QueueUrl": queue_url(params["QueueName"])}


def _services(items: list[dict], params: dict) -> dict:
    return {
        "serviceArns": [item["serviceArn"] for item in items if item["clusterArn"].endswith(f"/{params['cluster']}")]
    }


def _secrets(items: list[dict], _: dict) -> dict:
    shared = ("ARN", "Name", "Description", "KmsKeyId", "Tags", "OwningService", "PrimaryRegion", "CreatedDate")
    shared += ("RotationEnabled", "RotationRules")
    return {"SecretList": [{name: item.get(name) for name in shared} for item in items]}


def _templates(items: list[dict], _: dict) -> dict:
    def template(version: dict) -> dict:
        numbers = dict.fromkeys(("DefaultVersionNumber", "LatestVersionNumber"), version.get("VersionNumber"))
        return numbers | {name: version.get(name) for name in ("LaunchTemplateId", "LaunchTemplateName", "CreateTime")}

    return {"LaunchTemplates": [template(item) for item in items]}


def _aliased_key(_: list[dict], params: dict) -> dict:
    id = params["KeyId"].rpartition("/")[2]
    return {"KeyMetadata": {"KeyId": id, "Arn": f"arn:aws:kms:{REGION}:{ACCOUNT}:key/{id}", "KeyState": "Enabled"}}


def _zone(items: list[dict], params: dict) -> dict:
    return {"HostedZone": next(item for item in items if item["Id"].endswith(params["Id"]))}


def _web_acls(items: list[dict], params: dict) -> dict:
    own = [item for item in items if (":global/" in item["ARN"]) == (params["Scope"] == "CLOUDFRONT")]
    return _summaries("WebACLs", Id="Id", Name="Name", ARN="ARN")(own, params)


def _distributions(items: list[dict], params: dict) -> dict:
    return {"DistributionList": {"Quantity": len(items)} | _summaries("Items", Id="Id", ARN="ARN")(items, params)}


def _one(member: str, parameter: str, name: str = "") -> Listing:
    return lambda items, params: {member: next(item for item in items if item[name or parameter] == params[parameter])}


ENDED = "contains(['deleted', 'deleting', 'shutting-down', 'terminated'], {} || '')"
SAML_PROVIDER = f"arn:aws:iam::{ACCOUNT}:saml-provider/recorded"  # its reply names nothing
MADE_BY_OTHERS = "RequesterManaged || Attachment.DeleteOnTermination || Attachment.DeviceIndex == `0`"

SOURCES = [
    _ec2(
        "VPCPeeringConnection VPCPeeringConnectionAccepter",
        "VpcPeeringConnections",
        "VpcPeeringConnectionId",
        "contains(['deleted', 'deleting', 'expired', 'failed'], Status.Code)"
        " || !starts_with(VpcPeeringConnectionId, 'pcx-')",
    ),
    Source(
        "Function.lambda",
        "lambda",
        "GetFunction",
        "",
        "[Configuration.FunctionName, Configuration.FunctionArn]",
        {"ListFunctions": _all("Functions", "Configuration")},
        "Configuration.Version != '$LATEST'",
    ),
    Source(
        "Service.ecs",
        "ecs",
        "DescribeServices",
        "services[]",
        "[serviceName, serviceArn]",
        {"ListClusters": _parents("clusterArns", "clusterArn"), "ListServices": _services},
        "status != 'ACTIVE'",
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
    Source("LB.elbv2", "elbv2", "DescribeLoadBalancers", "LoadBalancers[]", "[LoadBalancerArn]"),
    Source("LBTargetGroup.elbv2", "elbv2", "DescribeTargetGroups", "TargetGroups[]", "[TargetGroupArn]"),
    Source(
        "LBListener.elbv2",
        "elbv2",
        "DescribeListeners",
        "Listeners[]",
        "[ListenerArn, LoadBalancerArn]",
        {"DescribeLoadBalancers": _parents("LoadBalancers", "LoadBalancerArn", lambda arn: {"LoadBalancerArn": arn})},
    ),
    Source(
        "Role.iam",
        "iam",
        "GetRole",
        "Role",
        "[RoleName]",
        {"ListRoles": _all("Roles")},
        "starts_with(Path, '/aws-service-role/') || starts_with(Path, '/aws-reserved/')",
    ),
    Source("RestAPI.apigateway", "apigateway", "GetRestApi", "", "[id]", {"GetRestApis": _all("items")}, "!name"),
    Source(
        "WebACL.wafv2",
        "wafv2",
        "GetWebACL",
        "WebACL",
        "[Id, ARN]",
        {"ListWebACLs": _web_acls},
        "!VisibilityConfig",  # WAF Classic's, under this service's name
    ),
    Source(
        "Distribution.cloudfront",
        "cloudfront",
        "UpdateDistribution",
        "Distribution",
        "[Id, ARN]",
        {"ListDistributions": _distributions, "GetDistribution": _one("Distribution", "Id")},
        "!(DistributionConfig.Origins) || Id == 'EDIST1'",  # written by hand
    ),
    Source("User.iam", "iam", "GetUser", "User", "[UserName]", {"ListUsers": _all("Users")}),
    Source(
        "InstanceProfile.iam",
        "iam",
        "ListInstanceProfiles",
        "InstanceProfiles[]",
        "[InstanceProfileName]",
        {"GetInstanceProfile": _one("InstanceProfile", "InstanceProfileName")},
    ),
    Source(
        "ServiceLinkedRole.iam",
        "iam",
        "ListRoles",
        "Roles[]",
        "[Arn, RoleName]",
        {"GetRole": _one("Role", "RoleName")},
        "!starts_with(Path, '/aws-service-role/')",
    ),
    Source("Group.iam", "iam", "ListGroups", "Groups[]", "[GroupName]", {"GetGroup": _one("Group", "GroupName")}),
    Source("AccountAlias.iam", "iam", "ListAccountAliases", "AccountAliases[]", "[@]"),
    Source(
        "AccountPasswordPolicy.iam",
        "iam",
        "GetAccountPasswordPolicy",
        "PasswordPolicy",
        "['iam-account-password-policy']",
    ),
    Source(
        "SAMLProvider.iam",
        "iam",
        "GetSAMLProvider",
        "",
        f"['recorded', '{SAML_PROVIDER}']",
        {"ListSAMLProviders": lambda *_: {"SAMLProviderList": [{"Arn": SAML_PROVIDER}]}},
    ),
    Source(
        "UserLoginProfile.iam",
        "iam",
        "GetLoginProfile",
        "LoginProfile",
        "[UserName]",
        {"ListUsers": _summaries("Users", UserName="UserName")},
    ),
    Source("VirtualMfaDevice.iam", "iam", "ListVirtualMFADevices", "VirtualMFADevices[]", "[SerialNumber]"),
    Source("Cluster.eks", "eks", "DescribeCluster", "cluster", "[name]", {"ListClusters": _all("clusters", "name")}),
    _in_cluster("NodeGroup", "Nodegroup", "nodegroup", "nodegroupName"),
    _in_cluster("Addon", "Addon", "addon", "addonName"),
    _in_cluster("FargateProfile", "FargateProfile", "fargateProfile", "fargateProfileName", "fargateProfileNames"),
    Source(
        "Instance.rds ClusterInstance.rds",
        "rds",
        "DescribeDBInstances",
        "DBInstances[]",
        "[DBInstanceIdentifier, DbiResourceId, DBInstanceArn]",
    ),
    Source(
        "Cluster.rds",
        "rds",
        "DescribeDBClusters",
        "DBClusters[]",
        "[DBClusterIdentifier, DBClusterArn]",
        ignored="Engine == 'neptune' || Engine == 'docdb'",
    ),
    Source(
        "SubnetGroup.rds",
        "rds",
        "DescribeDBSubnetGroups",
        "DBSubnetGroups[]",
        "[DBSubnetGroupName, DBSubnetGroupArn]",
        ignored="DBSubnetGroupName == 'default'",
    ),
    Source(
        "ParameterGroup.rds",
        "rds",
        "DescribeDBParameterGroups",
        "DBParameterGroups[]",
        "[DBParameterGroupName, DBParameterGroupArn]",
        ignored="starts_with(DBParameterGroupName, 'default.')",
    ),
    Source(
        "ClusterParameterGroup.rds",
        "rds",
        "DescribeDBClusterParameterGroups",
        "DBClusterParameterGroups[]",
        "[DBClusterParameterGroupName, DBClusterParameterGroupArn]",
        ignored="starts_with(DBClusterParameterGroupName, 'default.')",
    ),
    Source(
        "Snapshot.rds",
        "rds",
        "DescribeDBSnapshots",
        "DBSnapshots[]",
        "[DBSnapshotIdentifier, DBSnapshotArn]",
        ignored="SnapshotType != 'manual'",
    ),
    Source(
        "ClusterSnapshot.rds",
        "rds",
        "DescribeDBClusterSnapshots",
        "DBClusterSnapshots[]",
        "[DBClusterSnapshotIdentifier, DBClusterSnapshotArn]",
        ignored="SnapshotType != 'manual' || Engine == 'neptune' || Engine == 'docdb'",
    ),
    Source(
        "EventSubscription.rds",
        "rds",
        "DescribeEventSubscriptions",
        "EventSubscriptionsList[]",
        "[CustSubscriptionId, EventSubscriptionArn]",
    ),
    Source(
        "OptionGroup.rds",
        "rds",
        "DescribeOptionGroups",
        "OptionGroupsList[]",
        "[OptionGroupName, OptionGroupArn]",
        ignored="starts_with(OptionGroupName, 'default:')",
    ),
    Source("Proxy.rds", "rds", "DescribeDBProxies", "DBProxies[]", "[DBProxyName, DBProxyArn]"),
    _bucket_setting("BucketVersioning", "GetBucketVersioning", "Status"),
    _bucket_setting("BucketPolicy", "GetBucketPolicy", "Policy"),
    _bucket_setting("BucketACL", "GetBucketAcl", "length(Grants || `[]`) > `1`"),
    _bucket_setting("BucketOwnershipControls", "GetBucketOwnershipControls", "OwnershipControls"),
    _bucket_setting("BucketPublicAccessBlock", "GetPublicAccessBlock", "PublicAccessBlockConfiguration"),
    _bucket_setting("BucketLifecycleConfiguration", "GetBucketLifecycleConfiguration", "Rules"),
    _bucket_setting("BucketCorsConfiguration", "GetBucketCors", "CORSRules"),
    _bucket_setting("BucketLogging", "GetBucketLogging", "LoggingEnabled"),
    _bucket_setting("BucketNotification", "GetBucketNotificationConfiguration", "length(keys(@)) > `1`"),
    _bucket_setting("BucketObjectLockConfiguration", "GetObjectLockConfiguration", "ObjectLockConfiguration"),
    _bucket_setting("BucketReplicationConfiguration", "GetBucketReplication", "ReplicationConfiguration"),
    _bucket_setting("BucketRequestPaymentConfiguration", "GetBucketRequestPayment", "Payer == 'Requester'"),
    _bucket_setting("BucketWebsiteConfiguration", "GetBucketWebsite", "IndexDocument || RedirectAllRequestsTo"),
    _bucket_setting(
        "BucketServerSideEncryptionConfiguration",
        "GetBucketEncryption",
        "ServerSideEncryptionConfiguration.Rules[?ApplyServerSideEncryptionByDefault.SSEAlgorithm != 'AES256']",
    ),
    _bucket_entry("BucketAnalyticsConfiguration", "Analytics"),
    _bucket_entry("BucketIntelligentTieringConfiguration", "IntelligentTiering"),
    _bucket_entry("BucketInventory", "Inventory"),
    _bucket_entry("BucketMetric", "Metrics"),
    Source(
        "AccessPoint.s3control",
        "s3control",
        "GetAccessPoint",
        "",
        "[Name]",
        {"ListAccessPoints": _summaries("AccessPointList", Name="Name")},
        "!Bucket",
    ),
    Source(
        "AccountPublicAccessBlock.s3control",
        "s3control",
        "GetPublicAccessBlock",
        "PublicAccessBlockConfiguration",
        f"['{ACCOUNT}']",
    ),
    Source(
        "StorageLensConfiguration.s3control",
        "s3control",
        "GetStorageLensConfiguration",
        "StorageLensConfiguration",
        "[Id]",
        {"ListStorageLensConfigurations": _dashboards},
    ),
    Source(
        "Key.kms ExternalKey.kms ReplicaKey.kms ReplicaExternalKey.kms",
        "kms",
        "DescribeKey",
        "KeyMetadata",
        "[KeyId, Arn]",
        {"ListKeys": _summaries("Keys", KeyId="KeyId", KeyArn="Arn")},
        "KeyManager == 'AWS' || starts_with(KeyState || '', 'Pending') && KeyState != 'PendingImport'",
    ),
    Source(
        "Alias.kms",
        "kms",
        "ListAliases",
        "Aliases[]",
        "[AliasName]",
        {"DescribeKey": _aliased_key},
        "starts_with(AliasName, 'alias/aws/')",
    ),
    Source(
        "Queue.sqs QueuePolicy.sqs QueueRedrivePolicy.sqs QueueRedriveAllowPolicy.sqs",
        "sqs",
        "GetQueueAttributes",
        "Attributes",
        "[QueueArn]",
        {"ListQueues": _queues, "GetQueueUrl": _queue},
        "!VisibilityTimeout",  # the reply to a request for some attributes only
    ),
    Source(
        "Topic.sns TopicPolicy.sns",
        "sns",
        "GetTopicAttributes",
        "Attributes",
        "[TopicArn]",
        {"ListTopics": _summaries("Topics", TopicArn="TopicArn")},
        "SubscriptionArn",
    ),
    Source(
        "Table.dynamodb",
        "dynamodb",
        "DescribeTable",
        "Table",
        "[TableName, TableArn]",
        {"ListTables": _all("TableNames", "TableName")},
    ),
    Source(
        "ResourcePolicy.dynamodb",
        "dynamodb",
        "GetResourcePolicy",
        "",
        f"[join('/', ['arn:aws:dynamodb:{REGION}:{ACCOUNT}:table', TableName])]",
        {"ListTables": _all("TableNames", "TableName")},
        "!Policy",
        setting_of="TableName",
    ),
    Source(
        "SubnetGroup.elasticache",
        "elasticache",
        "DescribeCacheSubnetGroups",
        "CacheSubnetGroups[]",
        "[CacheSubnetGroupName, ARN]",
    ),
    Source(
        "ReplicationGroup.elasticache",
        "elasticache",
        "DescribeReplicationGroups",
        "ReplicationGroups[]",
        "[ReplicationGroupId, ARN]",
    ),
    Source(
        "Cluster.elasticache",
        "elasticache",
        "DescribeCacheClusters",
        "CacheClusters[]",
        "[CacheClusterId, ARN]",
        ignored="ReplicationGroupId",
    ),
    Source(
        "User.elasticache", "elasticache", "DescribeUsers", "Users[]", "[UserId, ARN]", ignored="UserId == 'default'"
    ),
    Source(
        "Secret.secretsmanager SecretRotation.secretsmanager",
        "secretsmanager",
        "DescribeSecret",
        "",
        "[ARN, Name]",
        {"ListSecrets": _secrets},
        "DeletedDate || OwningService || !CreatedDate && !LastChangedDate",
    ),
    Source(
        "Zone.route53", "route53", "ListHostedZones", "HostedZones[]", "[Id]", {"GetHostedZone": _zone}, "LinkedService"
    ),
    Source("HealthCheck.route53", "route53", "ListHealthChecks", "HealthChecks[]", "[Id]", ignored="LinkedService"),
    Source("QueryLog.route53", "route53", "ListQueryLoggingConfigs", "QueryLoggingConfigs[]", "[Id]"),
    Source("Repository.ecr", "ecr", "DescribeRepositories", "repositories[]", "[repositoryName, repositoryArn]"),
    _repository_setting("LifecyclePolicy"),
    _repository_setting("RepositoryPolicy"),
    Source("Group.cloudwatchlogs", "logs", "DescribeLogGroups", "logGroups[]", "[logGroupName, arn]"),
    Source(
        "Destination.cloudwatchlogs DestinationPolicy.cloudwatchlogs",
        "logs",
        "DescribeDestinations",
        "destinations[]",
        "[destinationName, arn]",
    ),
    Source("ResourcePolicy.cloudwatchlogs", "logs", "DescribeResourcePolicies", "resourcePolicies[]", "[policyName]"),
    _log_filter("MetricFilter", "metricFilters"),
    _log_filter("SubscriptionFilter", "subscriptionFilters"),
]
