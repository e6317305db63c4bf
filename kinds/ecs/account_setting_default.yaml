kind: AccountSettingDefault
about: One of ECS's defaults for an account in a region. Deleting the object turns it off. The external name is the
  setting's name.
like: setting
identity: { form: "{name}" }
this: { name: "{key.name}" }
create: PutAccountSettingDefault
read: { call: ListAccountSettings, with: { name: null, effectiveSettings: true }, match: name }
import: { call: ListAccountSettings, with: { effectiveSettings: true }, at: "", only: item.type = user,
    name: "{item.name}" }
update: { PutAccountSettingDefault: [value] }
beforeDelete:
  # ECS no longer lets these be turned off, and GuardDuty alone sets the last.
  - { if: "key.name = *LongArnFormat|tagResourceAuthorization|guardDutyActivate", release: true }
  - { if: key.name = fargateTaskRetirementWaitPeriod and not have.value = 7, call: PutAccountSettingDefault,
      with: { value: "7" }, idempotent: true }
  - { if: key.name = defaultLogDriverMode and not have.value = non-blocking, call: PutAccountSettingDefault,
      with: { value: non-blocking }, idempotent: true }
  - { if: key.name = fargateTaskRetirementWaitPeriod|defaultLogDriverMode, stop: true }
  - { if: not have.value = disabled, call: PutAccountSettingDefault, with: { value: disabled }, idempotent: true }
