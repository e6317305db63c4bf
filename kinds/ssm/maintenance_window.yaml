kind: MaintenanceWindow
about: A recurring span of time in which tasks run.
like: tagged
identity: { by: aws, prefix: mw-, at: WindowId }
this: { WindowId: "{id}", ResourceType: MaintenanceWindow }
gone: DoesNotExistException
create: { call: CreateMaintenanceWindow, with: { AllowUnassociatedTargets: false }, id: "{reply.WindowId}" }
read: GetMaintenanceWindow
findByTag: { call: DescribeMaintenanceWindows, at: WindowId }
import: { call: DescribeMaintenanceWindows, at: WindowId }
delete: DeleteMaintenanceWindow
onDelete: noData
update:
  UpdateMaintenanceWindow: { together: true, with: { Replace: true },
      fields: [name, schedule, duration, cutoff, enabled, allowUnassociatedTargets,
        &none [description, startDate, endDate, scheduleOffset, scheduleTimezone]] }
omitZero: *none
protects: [enabled]
unset: { clear: [*none, enabled, allowUnassociatedTargets] }
fields: { enabled: { cleared: true } }
