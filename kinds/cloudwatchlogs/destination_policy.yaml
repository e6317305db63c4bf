kind: DestinationPolicy
about: Who may send logs to a Destination, whose name is the external name. AWS cannot remove the policy, so deleting
  the object leaves it in force.
identity: { by: name, at: destinationName }
this: { destinationName: "{id}", forceUpdate: "{want.forceUpdate?}" }
create: { call: PutDestinationPolicy, idempotent: true }
read: { call: DescribeDestinations, where: "item.destinationName = {id} and item.accessPolicy" }
import: { at: "", only: item.accessPolicy, name: "{item.destinationName}" }
update: { PutDestinationPolicy: [accessPolicy] }
local: [forceUpdate]
fields:
  accessPolicy: { format: check_document, normal: normal_document }
