apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LB
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: web
    internal: true
    subnetRefs: [{ name: a }, { name: b }]
    idleTimeout: 30
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
  c: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1c } }
  apps: { example: ec2/security_group, with: { name: apps } }
  admins: { example: ec2/security_group, with: { name: admins } }
start:
  securityGroups: ["${apps.id}", "${admins.id}"]
changes:
  - { subnets: ["${b.id}", "${c.id}"], securityGroups: ["${admins.id}"], ipAddressType: dualstack }
  - idleTimeout: 120
    clientKeepAlive: 600
    enableHttp2: false
    enableZonalShift: true
    desyncMitigationMode: strictest
    dropInvalidHeaderFields: true
    preserveHostHeader: true
    enableTlsVersionAndCipherSuiteHeaders: true
    enableXffClientPort: true
    xffHeaderProcessingMode: remove
    enableWafFailOpen: true
    enableDeletionProtection: true
  - accessLogs: { enabled: true, bucket: logs, prefix: access_logs }
    connectionLogs: { enabled: true, bucket: logs, prefix: connection_logs }
    healthCheckLogs: { enabled: true, bucket: logs, prefix: health_check_logs }
  - { enableDeletionProtection: false, accessLogs: { enabled: false, bucket: null, prefix: "" } }
drifts:
  - subnets: ["${a.id}", "${b.id}", "${c.id}"]
  - idleTimeout: 5
immutable: { name: mail }
samples:
  - values: { ipamPools: { ipv4IpamPoolId: ipam-pool-0123456789abcdef0 }, minimumLoadBalancerCapacity: { capacityUnits: 100 } }
  - values:
      idleTimeout: 120
      clientKeepAlive: 600
      enableHttp2: false
      enableZonalShift: true
      desyncMitigationMode: strictest
      dropInvalidHeaderFields: true
      preserveHostHeader: true
      enableTlsVersionAndCipherSuiteHeaders: true
      enableXffClientPort: true
      xffHeaderProcessingMode: remove
      enableWafFailOpen: true
      enableDeletionProtection: true
      accessLogs: { enabled: true, bucket: logs, prefix: access_logs }
      connectionLogs: { enabled: true, bucket: logs, prefix: connection_logs }
      healthCheckLogs: { enabled: true, bucket: logs, prefix: health_check_logs }
    together: true
  - made: { loadBalancerType: network, idleTimeout: null }
    values: { enableCrossZoneLoadBalancing: true, dnsRecordClientRoutingPolicy: availability_zone_affinity }
  - made: { loadBalancerType: network, idleTimeout: null }
    values: { enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: "off", secondaryIpsAutoAssignedPerSubnet: 2,
        enablePrefixForIpv6SourceNat: "on" }
  - made: { loadBalancerType: network, idleTimeout: null, subnets: null, subnetMapping: [{ subnetId: "${a.id}" }] }
    values:
      subnetMapping:
        - subnetId: ${a.id}
        - { subnetId: "${b.id}", privateIpv4Address: 10.0.1.9, ipv6Address: "2001:db8::9" }
        - { subnetId: "${c.id}", allocationId: eipalloc-0123456789abcdef0 }
    kept: [subnetMapping.*]
notCleared:
  subnetMapping.*: A load balancer keeps its addresses in a subnet for as long as it is in it
notShown:
  minimumLoadBalancerCapacity: It is read only if the spec has it
