kind: MaintenanceWindowTarget
about: Instances or resources that a maintenance window's tasks can run on.
like: in_window
identity: { at: WindowTargetId }
this: { WindowTargetId: "{id}" }
create: { call: RegisterTargetWithMaintenanceWindow, id: "{reply.WindowTargetId}" }
read: { call: DescribeMaintenanceWindowTargets, match: WindowTargetId }
import: { call: DescribeMaintenanceWindowTargets, at: WindowTargetId }
delete: DeregisterTargetFromMaintenanceWindow
update:
  UpdateMaintenanceWindowTarget: { together: true, with: { Replace: true },
      fields: [targets, &none [name, description, ownerInformation]] }
immutable: [resourceType]
omitZero: *none
unset: { clear: *none }
fields: { resourceType: { normal: normal_lower } }
