kind: DefaultPatchBaseline
about: The baseline of an operating system's instances that are in no patch group. Deleting the object puts AWS's own
  back. The external name is the operating system.
like: [setting, stock_baseline]
identity: { form: "{operatingSystem}" }
this: { OperatingSystem: "{key.operatingSystem}" }
namedBy: "RegisterDefaultPatchBaseline"
create:
  call: RegisterDefaultPatchBaseline
  reads: { wanted: { call: GetPatchBaseline, with: { BaselineId: "{want.baselineId}" } } }
read: GetDefaultPatchBaseline
reads:
  wanted: { call: GetPatchBaseline, with: { BaselineId: "{want.baselineId}" }, gone: DoesNotExistException,
      if: "want.baselineId and not want.baselineId = {raw.BaselineId} and not deleting" }
import: { call: DescribePatchBaselines, with: { Filters.0.Key: OWNER, Filters.0.Values.0: Self }, at: "",
    only: item.DefaultBaseline, name: "{item.OperatingSystem}" }
# The call names no operating system, so another's baseline would become that one's default.
beforeCreate:
  - if: not raw.wanted.OperatingSystem = {want.operatingSystem}
    refuse: "{want.baselineId} is no baseline for {want.operatingSystem}"
update:
  baseline:
    fields: [baselineId]
    rules:
      - { if: "not raw.wanted.OperatingSystem = {id}", refuse: "{new} is no baseline for {id}" }
      - { send: true, call: RegisterDefaultPatchBaseline }
beforeDelete: { each: raw.stock, if: "not raw.stock.BaselineId = {raw.BaselineId}", call: RegisterDefaultPatchBaseline,
    with: { BaselineId: "{item.BaselineId}" }, idempotent: true }
needed: [baselineId]
enum: [operatingSystem]
fields:
  operatingSystem: { send: null }
  baselineId: { normal: normal_baseline }
