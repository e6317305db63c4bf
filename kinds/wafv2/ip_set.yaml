kind: IPSet
about: Ranges of addresses that rules can match. The external name is its id.
like: scoped
this: { ResourceARN: "{raw.IPSet.ARN}" }
configuration: IPSet
create: CreateIPSet
read: { call: GetIPSet, after: ListIPSets }
findByKey: ListIPSets
import: { call: ListIPSets, under: ListIPSets }
delete: DeleteIPSet
onDelete: noData
update: { UpdateIPSet: { configuration: true, shape: drop_empty, fields: [description, addresses] } }
immutable: [ipAddressVersion]
enum: [ipAddressVersion]
notLateInit: [addresses]
unset: { clear: [addresses] }
fields:
  addresses: { otherwise: [], same: same_addresses }
