kind: LBTargetGroup
about: The targets that a listener forwards to. To replace one that is in use, give it another name as well.
like: tagged
is: [coexists, checkFirst]
identity: { at: TargetGroupArn, pattern: "arn:.*:elasticloadbalancing:.*:targetgroup/.*" }
this: { TargetGroupArn: "{id}" }
gone: TargetGroupNotFound
create: { call: CreateTargetGroup, id: "{reply.TargetGroups.0.TargetGroupArn}", shape: shape_new_group,
    taken: DuplicateTargetGroupName }
read: { call: DescribeTargetGroups, batch: TargetGroupArns, most: 20 }
reads: { attributes: { call: DescribeTargetGroupAttributes, pick: pick_attributes } }
findByKey: { call: DescribeTargetGroups, with: { Names.0: "{key.name}" }, gone: TargetGroupNotFound }
delete: DeleteTargetGroup
onDelete: noData
update:
  ModifyTargetGroup: { together: true, wantedOnly: true, fields: [healthCheck] }
  ModifyTargetGroupAttributes:
    shape: shape_duration
    plan: set_attributes
    fields: [deregistrationDelay, connectionTermination, stickiness, loadBalancingAlgorithmType,
      loadBalancingAnomalyMitigation, loadBalancingCrossZoneEnabled, slowStart, lambdaMultiValueHeadersEnabled,
      preserveClientIp, proxyProtocolV2, targetGroupHealth, targetHealthState, targetFailover]
prepare: prepare_group
variant: group_type
rights: [ec2:DescribeInternetGateways, ec2:DescribeVpcs]
key: [name]
immutable: [name, targetType, vpcId, protocol, protocolVersion, port, ipAddressType, targetControlPort]
notLateInit: [vpcId, protocol, protocolVersion, port, ipAddressType, targetControlPort, healthCheck,
  deregistrationDelay, connectionTermination, stickiness, loadBalancingAlgorithmType, loadBalancingAnomalyMitigation,
  loadBalancingCrossZoneEnabled, slowStart, lambdaMultiValueHeadersEnabled, preserveClientIp, proxyProtocolV2,
  targetGroupHealth, targetHealthState, targetFailover]
volatile: [protocolVersion]
enum: [targetType, ipAddressType]
unset:
  clear: [targetType, vpcId, protocol, port, targetControlPort, healthCheck.enabled, healthCheck.protocol,
    healthCheck.port, healthCheck.interval, healthCheck.healthyThreshold, healthCheck.unhealthyThreshold,
    deregistrationDelay, stickiness, stickiness.enabled, stickiness.cookieName, stickiness.cookieDuration, slowStart,
    lambdaMultiValueHeadersEnabled, proxyProtocolV2, targetGroupHealth,
    targetGroupHealth.dnsFailover.minimumHealthyTargetsCount,
    targetGroupHealth.dnsFailover.minimumHealthyTargetsPercentage,
    targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsCount,
    targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsPercentage,
    targetHealthState.unhealthyDrainingInterval]
  aws: [protocolVersion, ipAddressType, healthCheck, connectionTermination, stickiness.type, loadBalancingAlgorithmType,
    loadBalancingAnomalyMitigation, loadBalancingCrossZoneEnabled, preserveClientIp, targetHealthState, targetFailover]
fields:
  name: { from: TargetGroupName }
  targetType: { cleared: instance }
  vpcId: { only: &addressed [application, network, gateway, alb] }
  protocol: { only: *addressed, write: write_upper, normal: normal_upper }
  protocolVersion: { only: application, write: write_upper, normal: normal_upper }
  port: { only: *addressed, omitZero: true }
  ipAddressType: { only: [application, network, gateway] }
  targetControlPort: { only: application, omitZero: true }
  healthCheck: { send: "", from: "" }
  healthCheck.enabled: { cleared: true, member: HealthCheckEnabled }
  healthCheck.protocol: { cleared: HTTP, only: *addressed, write: write_upper,
      normal: normal_upper, member: HealthCheckProtocol }
  healthCheck.port: { cleared: traffic-port, only: *addressed, member: HealthCheckPort }
  healthCheck.path: { member: HealthCheckPath }
  healthCheck.matcher: { read: read_matcher, write: write_matcher }
  healthCheck.interval: { cleared: 30, member: HealthCheckIntervalSeconds }
  healthCheck.timeout: { member: HealthCheckTimeoutSeconds }
  healthCheck.healthyThreshold: { cleared: 3, member: HealthyThresholdCount }
  healthCheck.unhealthyThreshold: { cleared: 3, member: UnhealthyThresholdCount }
  deregistrationDelay: { otherwise: "300", only: [application, network, gateway], send: null,
      from: attributes.deregistration_delay.timeout_seconds }
  connectionTermination: { only: network, send: null,
      from: attributes.deregistration_delay.connection_termination.enabled }
  stickiness: { cleared: { enabled: false, cookieDuration: 86400 }, only: [application, network, gateway], send: null,
      from: "" }
  stickiness.enabled: { cleared: true, send: null, from: attributes.stickiness.enabled }
  stickiness.type: { send: null, from: attributes.stickiness.type }
  stickiness.cookieName: { only: application, send: null, from: attributes.stickiness.app_cookie.cookie_name }
  stickiness.cookieDuration: { otherwise: 86400, only: application, read: read_duration, send: null,
      from: attributes.stickiness.lb_cookie.duration_seconds }
  loadBalancingAlgorithmType: { otherwise: round_robin, only: application, send: null,
      from: attributes.load_balancing.algorithm.type }
  loadBalancingAnomalyMitigation: { otherwise: "off", only: application, send: null,
      from: attributes.load_balancing.algorithm.anomaly_mitigation }
  loadBalancingCrossZoneEnabled: { otherwise: use_load_balancer_configuration, only: [application, network], send: null,
      from: attributes.load_balancing.cross_zone.enabled }
  slowStart: { only: application, send: null, from: attributes.slow_start.duration_seconds }
  lambdaMultiValueHeadersEnabled: { only: lambda, send: null, from: attributes.lambda.multi_value_headers.enabled }
  preserveClientIp: { only: network, send: null, from: attributes.preserve_client_ip.enabled }
  proxyProtocolV2: { only: network, send: null, from: attributes.proxy_protocol_v2.enabled }
  targetGroupHealth: { only: [application, network], send: null, from: "" }
  targetGroupHealth.dnsFailover targetGroupHealth.unhealthyStateRouting: { send: null, from: "" }
  targetGroupHealth.dnsFailover.minimumHealthyTargetsCount: { otherwise: "1", send: null,
      from: attributes.target_group_health.dns_failover.minimum_healthy_targets.count }
  targetGroupHealth.dnsFailover.minimumHealthyTargetsPercentage: { otherwise: "off", send: null,
      from: attributes.target_group_health.dns_failover.minimum_healthy_targets.percentage }
  targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsCount: { otherwise: 1, send: null,
      from: attributes.target_group_health.unhealthy_state_routing.minimum_healthy_targets.count }
  targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsPercentage: { otherwise: "off", send: null,
      from: attributes.target_group_health.unhealthy_state_routing.minimum_healthy_targets.percentage }
  targetHealthState: { only: network, send: null, from: "" }
  targetHealthState.enableUnhealthyConnectionTermination: { otherwise: true, send: null,
      from: attributes.target_health_state.unhealthy.connection_termination.enabled }
  targetHealthState.unhealthyDrainingInterval: { send: null,
      from: attributes.target_health_state.unhealthy.draining_interval_seconds }
  targetFailover: { only: gateway, send: null, from: "" }
  targetFailover.onDeregistration: { otherwise: no_rebalance, send: null,
      from: attributes.target_failover.on_deregistration }
  targetFailover.onUnhealthy: { otherwise: no_rebalance, send: null, from: attributes.target_failover.on_unhealthy }
  arnSuffix: { from: TargetGroupArn, read: read_after_colon }
