name: The service's name. In DNS it stands before the namespace's.
namespaceId: The namespace, unless dnsConfig names it.
description: What the service is for.
type: HTTP makes a service in a DNS namespace one that only the API finds.
dnsConfig: The records that each instance gets.
dnsConfig.namespaceId: The namespace.
dnsConfig.routingPolicy: Whether a query gets up to eight instances, or one by weight.
dnsConfig.dnsRecords: The records. Only their TTLs can change.
dnsConfig.dnsRecords.type: The record's type.
dnsConfig.dnsRecords.ttl: The seconds for which resolvers keep it.
healthCheckConfig: A Route 53 health check for each instance. A private namespace has none.
healthCheckConfig.type: Its protocol.
healthCheckConfig.resourcePath: The path that it asks for.
healthCheckConfig.failureThreshold: The checks in a row that change an instance's health.
healthCheckCustomConfig: Even if empty, it lets another system, such as ECS, report the instances' health.
healthCheckCustomConfig.failureThreshold: AWS always uses 1, so it is not compared.
forceDestroy: Deregisters the service's instances, so that it can be deleted.
