kind: CapacityReservation
about: Room for instances in one zone, which is paid for whether it is used or not. One that has ended is not made again
  unasked.
like: reservation
create: { call: CreateCapacityReservation, token: ClientToken }
# AWS also lists those that other accounts share.
import: { at: "", only: not item.reservationType = capacity-block,
    except: { foreign: "checkedAccount and not item.ownerId = {account}" }, name: "{item.capacityReservationId}" }
delete: { call: CancelCapacityReservation, gone: InvalidCapacityReservationId.NotFound }
onDelete: noData
tags: { createParam: TagSpecifications.0.Tag, typeParam: TagSpecifications.0.ResourceType }
update:
  ModifyCapacityReservation: [instanceCount, instanceMatchCriteria]
  end:
    fields: [endDateType, endDate]
    rules:
      - { if: want.endDate, call: ModifyCapacityReservation, with: { EndDateType: limited, EndDate: "{want.endDate}" },
          idempotent: true }
      - { if: want.endDateType = limited, refuse: "endDateType is limited, which needs an endDate" }
      - { call: ModifyCapacityReservation, with: { EndDateType: unlimited }, idempotent: true }
checks: [{ if: want.endDate and not want.endDateType = limited, refuse: endDate needs the endDateType limited }]
immutable: [availabilityZone, instanceType, &placed [tenancy, outpostArn, placementGroupArn],
  &implied [ebsOptimized, ephemeralStorage]]
notLateInit: [endDate, endDateType]
enum: [endDateType, instanceMatchCriteria, tenancy]
unset: { clear: [endDate, endDateType, instanceMatchCriteria, *placed], aws: *implied }
fields:
  endDate: { format: check_time, normal: normal_time }
  endDateType: { cleared: unlimited }
  tenancy: { cleared: default }
  instanceMatchCriteria: { cleared: open }
  # AWS reports true for a type that always has them.
  ebsOptimized ephemeralStorage: { same: same_if_given }
