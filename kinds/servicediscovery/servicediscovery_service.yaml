kind: Service
about: A name in a Cloud Map namespace, under which instances register. The external name is its id.
like: operated
identity: { by: aws, at: Id, pattern: "srv-[a-z0-9]+" }
this: { ServiceId: "{id}" }
gone: ServiceNotFound
create: { call: CreateService, id: "{reply.Service.Id}", taken: ServiceAlreadyExists }
read: GetService
reads: { instances: { call: ListInstances, list: Instances, if: deleting and want.forceDestroy } }
findByKey: { call: ListServices, with: { Filters.0.Name: NAMESPACE_ID, Filters.0.Values.0: "{key.namespaceId}" },
    where: "item.Name = {key.name}", if: "raw.NamespaceId = {key.namespaceId}" }
import: { call: ListServices, at: Id }
delete: DeleteService
# The call deletes the records and the health check that it leaves out.
update:
  UpdateService: { with: { Service.Description: "" }, keep: &operation { operation: "{reply.OperationId}" },
      together: true,
      fields: [description, dnsConfig.dnsRecords, healthCheckConfig] }
prepare: name_namespace
beforeDelete:
  - { each: raw.instances, call: DeregisterInstance, with: { InstanceId: "{item.Id}" }, gone: InstanceNotFound,
      keep: *operation }
onDelete: { if: want.forceDestroy,
    destroys: "With forceDestroy, its instances are deregistered, whoever registered them" }
rights: [route53:GetHealthCheck, route53:CreateHealthCheck, route53:UpdateHealthCheck, route53:DeleteHealthCheck,
  route53:ChangeResourceRecordSets]
key: [name, namespaceId]
needed: [namespaceId, dnsConfig.dnsRecords, dnsConfig.dnsRecords.type, dnsConfig.dnsRecords.ttl, healthCheckConfig.type]
immutable: [name, namespaceId, type, dnsConfig.namespaceId, dnsConfig.routingPolicy, healthCheckCustomConfig]
local: [forceDestroy]
whole: [healthCheckConfig]
mayBeEmpty: [healthCheckCustomConfig]
unordered: [dnsConfig.dnsRecords]
itemKey: [dnsConfig.dnsRecords.type]
notLateInit: [type]
omitZero: [healthCheckConfig.failureThreshold, healthCheckCustomConfig.failureThreshold]
enum: [dnsConfig.routingPolicy, dnsConfig.dnsRecords.type, healthCheckConfig.type]
unset:
  clear: [healthCheckConfig, healthCheckCustomConfig, dnsConfig.routingPolicy]
  aws: [type, dnsConfig, healthCheckConfig.failureThreshold, healthCheckConfig.resourcePath]
fields:
  description: { sendUpdate: Service.Description }
  namespaceId: { leftoverIf: want.dnsConfig.namespaceId }
  # AWS reports DNS or DNS_HTTP for a service with records, and takes neither.
  type: { choices: [HTTP, DNS, DNS_HTTP], ignoredIf: not want.type = HTTP }
  dnsConfig.routingPolicy: { cleared: MULTIVALUE }
  dnsConfig.dnsRecords: { sendUpdate: Service.DnsConfig.DnsRecords, fixed: record_types }
  healthCheckConfig: { sendUpdate: Service.HealthCheckConfig }
  healthCheckCustomConfig: { cleared: [], same: same_custom_check }
  healthCheckCustomConfig.failureThreshold: { same: same_always }
