kind: PatchBaseline
about: Which patches an operating system's instances are to have.
like: [tagged, stock_baseline]
identity: { by: aws, prefix: pb-, at: BaselineId }
this: { BaselineId: "{id}", ResourceType: PatchBaseline }
gone: DoesNotExistException
create: { call: CreatePatchBaseline, shape: shape_rules, id: "{reply.BaselineId}" }
read: { call: GetPatchBaseline, list: null }
reads: { default: { call: GetDefaultPatchBaseline, with: { OperatingSystem: "{raw.OperatingSystem}" }, if: deleting } }
findByTag: { call: DescribePatchBaselines, with: &own { Filters.0.Key: OWNER, Filters.0.Values.0: Self },
    at: BaselineId }
import: { call: DescribePatchBaselines, with: *own, at: BaselineId }
# AWS names the default by its id or by its ARN.
beforeDelete:
  - if: raw.default.BaselineId = {id} or raw.default.BaselineId = {have.arn}
    each: raw.stock
    call: RegisterDefaultPatchBaseline
    with: { BaselineId: "{item.BaselineId}" }
    idempotent: true
delete: DeletePatchBaseline
onDelete: noData
update:
  UpdatePatchBaseline: { together: true, with: { Replace: true }, shape: shape_rules,
      fields: [name, &chosen [rejectedPatchesAction, availableSecurityUpdatesComplianceStatus],
        &none [description, approvalRule, globalFilter, source, approvedPatches, approvedPatchesComplianceLevel,
          approvedPatchesEnableNonSecurity, rejectedPatches]] }
immutable: [operatingSystem]
needed: [approvalRule.patchFilter, source.name, source.products, source.configuration]
private: [source.configuration]
omitZero: [description, approvalRule.approveUntilDate]
notLateInit: [source]
enum: [operatingSystem, approvedPatchesComplianceLevel, approvalRule.complianceLevel, *chosen]
unset: { aws: *chosen, clear: [*none, operatingSystem] }
fields:
  arn: { text: "arn:{partition}:ssm:{region}:{account}:patchbaseline/{id}" }
  json: { read: read_baseline_json }
  operatingSystem: { otherwise: WINDOWS }
  approvedPatchesComplianceLevel approvalRule.complianceLevel: { otherwise: UNSPECIFIED }
  approvalRule: { member: ApprovalRules.PatchRules }
  approvalRule.patchFilter: { like: patch_filter, member: PatchFilterGroup.PatchFilters }
  globalFilter: { like: patch_filter, member: GlobalFilters.PatchFilters }
