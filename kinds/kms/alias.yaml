kind: Alias
about: A name for a key. The external name is that name, with or without alias/ before it.
identity: { by: name, nameIn: alias_name_in, parse: alias_parse_id }
create: { call: CreateAlias, shape: alias_shape_create }
# To describe one of AWS's own aliases would make its key, so those are listed.
read: { call: DescribeKey, with: { KeyId: "{key.aliasName}" }, gone: NotFoundException, denied: AccessDeniedException,
    if: not key.aliasName = alias/aws/*, pick: pick_alias,
    instead: { call: ListAliases, with: { Limit: 100 }, value: "{key.aliasName}", match: AliasName } }
import: { call: ListAliases, with: { Limit: 100 }, at: AliasName, add: alias_add_own }
delete: { call: DeleteAlias, with: { AliasName: "{raw.AliasName}" }, gone: NotFoundException }
update: { UpdateAlias: { with: { AliasName: "{raw.AliasName}" }, fields: [targetKeyId] } }
beforeDelete: [{ if: raw.AliasName = alias/aws/*, release: true }]
onDelete: noData
needed: [targetKeyId]
fields:
  id: { text: null, from: AliasName }
  arn: { from: AliasArn }
  targetKeyId: { normal: normal_kms_key }
  targetKeyArn: { text: "arn:{partition}:kms:{region}:{account}:key/{raw.TargetKeyId}" }
