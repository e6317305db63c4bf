kind: VPCIpamPoolCidr
about: One range of an IPAM pool. The external name is the range, an underscore and the pool.
# AWS may choose the range only while it provisions it. Until then its own id stands in the range's place.
identity: { by: aws, pattern: "([0-9a-f.:]+/[0-9]+|ipam-pool-cidr-[0-9a-f]+)_ipam-pool-[0-9a-f]+",
    form: "{cidr}_{ipamPoolId}", at: name, serial: ipamPoolCidrId }
is: [steadyId]
this: { IpamPoolId: "{key.ipamPoolId}" }
gone: InvalidIpamPoolId.NotFound
create: { call: ProvisionIpamPoolCidr, id: "{reply.ipamPoolCidr.ipamPoolCidrId}_{key.ipamPoolId}" }
read: { call: GetIpamPoolCidrs, pick: pick_pool_cidr, id: "{raw.name}" }
findByKey: { call: GetIpamPoolCidrs, with: { IpamPoolId: "{key.ipamPoolId}" }, gone: InvalidIpamPoolId.NotFound,
    pick: pick_pool_cidr }
states: { at: state, busy: &pending [pending-provision, pending-import], unready: *pending, failed: failed-import,
    deleting: pending-deprovision, gone: [deprovisioned, failed-provision], reason: failureReason.message }
import: { under: VPCIpamPool, call: GetIpamPoolCidrs, with: { IpamPoolId: "{id}" }, gone: InvalidIpamPoolId.NotFound,
    at: "", except: { ended: not item.state = provisioned }, name: "{item.cidr}_{id}" }
beforeDelete: { if: raw.state = pending-*, wait: true }
delete: { call: DeprovisionIpamPoolCidr, with: { Cidr: "{raw.cidr}" } }
onDelete: noData
key: [ipamPoolId, cidr]
needed: [ipamPoolId, cidr, netmaskLength]
immutable: [ipamPoolId, cidr, netmaskLength, cidrAuthorizationContext]
oneOf: { size: [cidr, netmaskLength] }
fields:
  ipamPoolId: { text: "{key.ipamPoolId}" }
  cidr: { format: check_any_cidr, normal: normal_cidr }
  netmaskLength: { zeroIsUnset: true, from: cidr, read: read_prefix_length }
  cidrAuthorizationContext: { unreadable: true, whole: true, unset: aws }
