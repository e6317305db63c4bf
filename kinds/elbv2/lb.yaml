kind: LB
about: An application, network or gateway load balancer. It is Ready once AWS has provisioned it.
like: tagged
is: [checkFirst]
identity: { at: LoadBalancerArn, pattern: "arn:.*:elasticloadbalancing:.*:loadbalancer/.*" }
this: { LoadBalancerArn: "{id}" }
gone: LoadBalancerNotFound
create: { call: CreateLoadBalancer, id: "{reply.LoadBalancers.0.LoadBalancerArn}", taken: DuplicateLoadBalancerName }
read: { call: DescribeLoadBalancers, batch: LoadBalancerArns, most: 20 }
states: { at: State.Code, busy: provisioning, failed: failed, reason: State.Reason, unready: provisioning }
reads:
  attributes: { call: DescribeLoadBalancerAttributes, pick: pick_attributes }
  capacity: { call: DescribeCapacityReservation, if: has want.minimumLoadBalancerCapacity and not raw.Type = gateway,
      dispensable: true }
findByKey: { call: DescribeLoadBalancers, with: { Names.0: "{key.name}" }, gone: LoadBalancerNotFound }
delete: DeleteLoadBalancer
update:
  SetSubnets: { together: true, wantedOnly: true, fields: [subnets, subnetMapping, enablePrefixForIpv6SourceNat] }
  groups: { call: SetSecurityGroups, fields: [securityGroups] }
  enforcement: { call: SetSecurityGroups, with: { SecurityGroups: "{have.securityGroups}" },
      fields: [enforceSecurityGroupInboundRulesOnPrivateLinkTraffic] }
  SetIpAddressType: [ipAddressType]
  ModifyLoadBalancerAttributes:
    plan: set_attributes
    fields:
      - secondaryIpsAutoAssignedPerSubnet
      - &attributes [enableDeletionProtection, enableCrossZoneLoadBalancing, enableZonalShift, accessLogs,
        connectionLogs, healthCheckLogs, idleTimeout, clientKeepAlive, enableHttp2, desyncMitigationMode,
        dropInvalidHeaderFields, preserveHostHeader, enableTlsVersionAndCipherSuiteHeaders, enableXffClientPort,
        xffHeaderProcessingMode, enableWafFailOpen, dnsRecordClientRoutingPolicy]
  pools:
    fields: [ipamPools]
    rules:
      - { if: new, send: true, call: ModifyIpPools }
      - { call: ModifyIpPools, with: { RemoveIpamPools.0: ipv4 }, idempotent: true }
  capacity:
    fields: [minimumLoadBalancerCapacity]
    rules:
      - { if: raw.capacity.CapacityReservationState.State.Code = pending, wait: true }
      - { if: new, send: true, call: ModifyCapacityReservation }
      - { call: ModifyCapacityReservation, with: { ResetCapacityReservation: true }, idempotent: true }
onDelete:
  - destroys: Its listeners are deleted, whoever made them, and its DNS name is lost
  - { if: have.enableDeletionProtection, refused: AWS does not delete a load balancer that has deletion protection }
onChange: { fields: secondaryIpsAutoAssignedPerSubnet, if: "new < {old}", refused: AWS cannot lower the number }
variant: balancer_type
rights: [ec2:DescribeAccountAttributes, ec2:DescribeAddresses, ec2:DescribeInternetGateways, ec2:DescribeSecurityGroups,
  ec2:DescribeSubnets, ec2:DescribeVpcs, ec2:GetSecurityGroupsForVpc, ec2:DescribeAvailabilityZones,
  ec2:DescribeCoipPools, ec2:GetCoipPoolUsage, ec2:DescribeIpamPools,
  iam:CreateServiceLinkedRole@elasticloadbalancing.amazonaws.com]
key: [name]
needed: [subnets, subnetMapping, subnetMapping.subnetId]
itemKey: [subnetMapping.subnetId]
immutable: [name, loadBalancerType, internal, customerOwnedIpv4Pool]
notAdded: [securityGroups]
notLateInit: [customerOwnedIpv4Pool, securityGroups, enforceSecurityGroupInboundRulesOnPrivateLinkTraffic,
  ipAddressType, secondaryIpsAutoAssignedPerSubnet, enablePrefixForIpv6SourceNat, ipamPools,
  minimumLoadBalancerCapacity, *attributes]
protects: [desyncMitigationMode, dropInvalidHeaderFields]
unordered: [subnetMapping]
enum: [loadBalancerType, enforceSecurityGroupInboundRulesOnPrivateLinkTraffic, ipAddressType]
oneOf: { place: [subnets, subnetMapping] }
unset:
  clear: [loadBalancerType, customerOwnedIpv4Pool, subnetMapping.allocationId, subnetMapping.privateIpv4Address,
    subnetMapping.ipv6Address, ipamPools, minimumLoadBalancerCapacity, *attributes]
  aws: [name, internal, securityGroups, enforceSecurityGroupInboundRulesOnPrivateLinkTraffic, ipAddressType,
    secondaryIpsAutoAssignedPerSubnet, enablePrefixForIpv6SourceNat]
fields:
  name: { initial: "trimtab-{shortUid}", from: LoadBalancerName }
  loadBalancerType: { cleared: application, member: Type }
  internal: { where: item = internal, read: read_present, write: write_scheme, member: Scheme }
  subnets: { from: AvailabilityZones.SubnetId }
  subnetMapping: { from: AvailabilityZones }
  subnetMapping.allocationId: { from: LoadBalancerAddresses.AllocationId }
  subnetMapping.privateIpv4Address: { from: LoadBalancerAddresses.PrivateIPv4Address }
  subnetMapping.ipv6Address: { from: LoadBalancerAddresses.IPv6Address }
  enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: { otherwise: "on", only: network }
  enableDeletionProtection: { send: null, from: attributes.deletion_protection.enabled }
  enableCrossZoneLoadBalancing: { only: [network, gateway], send: null,
      from: attributes.load_balancing.cross_zone.enabled }
  enableZonalShift: { only: [application, network], send: null, from: attributes.zonal_shift.config.enabled }
  accessLogs: { only: [application, network], send: null, from: "" }
  accessLogs.bucket: { send: null, from: attributes.access_logs.s3.bucket }
  accessLogs.enabled: { send: null, from: attributes.access_logs.s3.enabled }
  accessLogs.prefix: { send: null, from: attributes.access_logs.s3.prefix }
  connectionLogs healthCheckLogs: { only: application, send: null, from: "" }
  connectionLogs.bucket: { send: null, from: attributes.connection_logs.s3.bucket }
  connectionLogs.enabled: { send: null, from: attributes.connection_logs.s3.enabled }
  connectionLogs.prefix: { send: null, from: attributes.connection_logs.s3.prefix }
  healthCheckLogs.bucket: { send: null, from: attributes.health_check_logs.s3.bucket }
  healthCheckLogs.enabled: { send: null, from: attributes.health_check_logs.s3.enabled }
  healthCheckLogs.prefix: { send: null, from: attributes.health_check_logs.s3.prefix }
  idleTimeout: { otherwise: 60, only: application, send: null, from: attributes.idle_timeout.timeout_seconds }
  clientKeepAlive: { otherwise: 3600, only: application, send: null, from: attributes.client_keep_alive.seconds }
  enableHttp2: { otherwise: true, only: application, send: null, from: attributes.routing.http2.enabled }
  desyncMitigationMode: { otherwise: defensive, only: application, send: null,
      from: attributes.routing.http.desync_mitigation_mode, choices: [monitor, defensive, strictest] }
  dropInvalidHeaderFields: { only: application, send: null,
      from: attributes.routing.http.drop_invalid_header_fields.enabled }
  preserveHostHeader: { only: application, send: null, from: attributes.routing.http.preserve_host_header.enabled }
  enableTlsVersionAndCipherSuiteHeaders: { only: application, send: null,
      from: attributes.routing.http.x_amzn_tls_version_and_cipher_suite.enabled }
  enableXffClientPort: { only: application, send: null, from: attributes.routing.http.xff_client_port.enabled }
  xffHeaderProcessingMode: { otherwise: append, only: application, send: null,
      from: attributes.routing.http.xff_header_processing.mode, choices: [append, preserve, remove] }
  enableWafFailOpen: { only: application, send: null, from: attributes.waf.fail_open.enabled }
  dnsRecordClientRoutingPolicy: { otherwise: any_availability_zone, only: network, send: null,
      from: attributes.dns_record.client_routing_policy }
  secondaryIpsAutoAssignedPerSubnet: { only: network, send: null,
      from: attributes.secondary_ips.auto_assigned.per_subnet }
  enablePrefixForIpv6SourceNat: { otherwise: "off", only: network }
  ipamPools: { only: application }
  minimumLoadBalancerCapacity: { only: [application, network], from: capacity.MinimumLoadBalancerCapacity }
  arnSuffix: { read: read_suffix }
  zoneId: { from: CanonicalHostedZoneId }
