kind: ResourceShare
about: A set of resources that other accounts may use. The external name is its ARN.
identity: { by: aws, at: resourceShareArn, pattern: "arn:[^:]+:ram:[^:]*:[0-9]+:resource-share/[0-9a-f-]+" }
this: { resourceShareArn: "{id}" }
gone: UnknownResourceException
# AWS lets outsiders in unless told, and upstream does not.
create: { call: CreateResourceShare, with: { allowExternalPrincipals: false }, token: clientToken,
    id: "{reply.resourceShare.resourceShareArn}" }
read: { call: GetResourceShares, with: { resourceOwner: SELF }, batch: resourceShareArns, most: 20 }
reads: { permissions: { call: ListResourceSharePermissions, list: permissions, dispensable: true } }
states: { at: status, busy: PENDING, unready: PENDING, failed: FAILED, deleting: DELETING, gone: DELETED,
    reason: statusMessage }
findByTag: { call: GetResourceShares, at: resourceShareArn, tags: tags,
    with: { resourceOwner: SELF, tagFilters.0.tagKey: "{tagKey}", tagFilters.0.tagValues.0: "{tagValue}" } }
import: { call: GetResourceShares, with: { resourceOwner: SELF, resourceShareStatus: ACTIVE }, at: "",
    except: { service: item.featureSet = CREATED_FROM_POLICY }, name: "{item.resourceShareArn}" }
delete: DeleteResourceShare
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update: { UpdateResourceShare: { together: true, fields: [name, allowExternalPrincipals] } }
immutable: [permissionArns, resourceShareConfiguration.retainSharingOnAccountLeaveOrganization]
notLateInit: [permissionArns]
volatile: [permissionArns]
unset:
  clear: [allowExternalPrincipals]
  aws: [permissionArns, resourceShareConfiguration]
fields:
  arn: { text: "{id}" }
  permissionArns: { from: permissions.arn, same: same_permissions }
