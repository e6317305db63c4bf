kind: LayerVersionPermission
about: Lets other accounts use one version of a layer. The external name is LAYER,VERSION.
like: association
identity: { form: "{layerName},{versionNumber}", canonical: canonical_layer_statement }
this: { LayerName: "{key.layerName}", VersionNumber: "{key.versionNumber}", StatementId: "{key.statementId}" }
gone: ResourceNotFoundException
create: AddLayerVersionPermission
read: { call: GetLayerVersionPolicy, pick: pick_statement }
import: { under: LayerVersion, call: GetLayerVersionPolicy, with: { LayerName: "{id:6}", VersionNumber: "{id:7}" },
    gone: ResourceNotFoundException, at: Policy, name: "{id:6},{id:7}", misses: the statements after a version's first }
delete: RemoveLayerVersionPermission
beforeDelete: [{ if: want.skipDestroy, release: true }]
key: [statementId]
immutable: [action, principal, organizationId]
local: [skipDestroy]
unset: { clear: [organizationId] }
fields:
  layerName: { text: "{key.layerName}", normal: normal_name }
  versionNumber: { read: read_version_number }
  principal: { read: read_principal, normal: normal_principal }
  organizationId: { from: PrincipalOrgID }
