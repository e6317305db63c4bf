kind: AvailabilityZoneGroup
about: Opts in to a group of Local or Wavelength Zones, which the external name names. Deleting the object leaves it so.
is: [setting]
identity: { by: name, at: groupName }
this: { GroupName: "{id}" }
create: { id: "{externalName|name}" }
read: { call: DescribeAvailabilityZones, with: { AllAvailabilityZones: true }, filter: group-name }
import: { at: "", only: item.optInStatus = opted-in, name: "{item.groupName}" }
update:
  opt:
    fields: [optInStatus]
    rules:
      - { if: old = opt-in-not-required, refuse: "{id} is open to every account and takes no opt-in: delete this object"
          }
      - { call: ModifyAvailabilityZoneGroup, with: { OptInStatus: "{new}" }, idempotent: true }
fields: { optInStatus: { choices: [opted-in, not-opted-in] } }
