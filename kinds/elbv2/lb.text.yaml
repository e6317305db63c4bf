name: The name, unique in the region. By default one is made up.
loadBalancerType: The type; by default application.
internal: Gives it private addresses only.
customerOwnedIpv4Pool: On an Outpost, the pool that its addresses come from.
subnets: The subnets that it stands in, one to a zone.
subnetMapping: "In place of subnets: each with a chosen address."
subnetMapping.subnetId: The subnet.
subnetMapping.allocationId: The Elastic IP of a public network load balancer.
subnetMapping.privateIpv4Address: The address of an internal network load balancer.
subnetMapping.ipv6Address: The IPv6 address of a network load balancer.
subnetMapping.outpostId: The Outpost that holds the subnet.
securityGroups: Its security groups. A network load balancer cannot gain its first or lose its last.
enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: "Network: whether the groups also filter what arrives over
  PrivateLink."
ipAddressType: The address families that clients can use.
enableDeletionProtection: Makes AWS refuse a delete. Switch it off before deleting the object.
enableCrossZoneLoadBalancing: Lets each zone send to every zone's targets, as an application load balancer always does.
enableZonalShift: Allows traffic to be moved out of an impaired zone.
accessLogs: Logs of requests.
accessLogs.bucket: The S3 bucket that receives them.
accessLogs.enabled: Whether they are written.
accessLogs.prefix: What their keys start with.
connectionLogs: "Application: logs of connections."
connectionLogs.bucket: The S3 bucket that receives them.
connectionLogs.enabled: Whether they are written.
connectionLogs.prefix: What their keys start with.
healthCheckLogs: "Application: logs of health checks."
healthCheckLogs.bucket: The S3 bucket that receives them.
healthCheckLogs.enabled: Whether they are written.
healthCheckLogs.prefix: What their keys start with.
idleTimeout: "Application: seconds of silence that end a connection."
clientKeepAlive: "Application: seconds for which a client may keep one connection."
enableHttp2: "Application: offers HTTP/2."
desyncMitigationMode: "Application: how strictly ambiguous requests are treated."
dropInvalidHeaderFields: "Application: strips headers with malformed names."
preserveHostHeader: "Application: passes the Host header on untouched."
enableTlsVersionAndCipherSuiteHeaders: "Application: tells targets what TLS was agreed."
enableXffClientPort: "Application: adds the client's port to X-Forwarded-For."
xffHeaderProcessingMode: "Application: what is done to X-Forwarded-For."
enableWafFailOpen: "Application: serves requests while WAF cannot be reached."
dnsRecordClientRoutingPolicy: "Network: how far DNS keeps clients in their own zone."
secondaryIpsAutoAssignedPerSubnet: "Network: further addresses in each subnet."
enablePrefixForIpv6SourceNat: "Network: on translates clients to a prefix in each subnet, as UDP over IPv6 needs."
ipamPools: "Application: the IPAM pool that its public addresses come from."
ipamPools.ipv4IpamPoolId: The pool's id.
minimumLoadBalancerCapacity: Capacity that is kept ready, and paid for, whatever the traffic.
minimumLoadBalancerCapacity.capacityUnits: How many units.
arnSuffix: How CloudWatch metrics name it.
dnsName: Its host name.
zoneId: The hosted zone for an alias record.
vpcId: The VPC of its subnets.
