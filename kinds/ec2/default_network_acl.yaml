kind: DefaultNetworkACL
about: Takes over the ACL that came with a VPC, and removes the rules that the spec does not name. Deleting the object
  leaves the ACL as it is.
like: acl
is: [disposable, coexists]
create: { id: "{want.defaultNetworkAclId}" }
read: { where: item.default }
import: { only: item.default }
tags: { createParam: null, typeParam: null }
update: { entries: { plan: plan_acl_entries, fields: [ingress, egress] } }
afterUpdate: [{ if: fresh, hook: empty_unnamed_acl_sides }]
calls:
  CreateNetworkAclEntry: { shape: shape_acl_entry }
  ReplaceNetworkAclEntry: { shape: shape_acl_entry, idempotent: true }
  DeleteNetworkAclEntry: { gone: InvalidNetworkAclEntry.NotFound }
prepare: prepare_acl_entries
unset: { clear: [ingress, egress] }
fields:
  defaultNetworkAclId: { text: "{id}", needed: true, immutable: true }
  ingress egress: { volatile: true, lateInit: false, afterCreate: false, protects: true, unordered: true }
  # A subnet leaves only by joining another ACL.
  subnetIds: { same: same_among }
