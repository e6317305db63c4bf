# Reserved capacity, however it is bought.
like: tagged
is: [purchase]
identity: { by: aws, prefix: cr-, at: capacityReservationId }
this: { CapacityReservationId: "{id}" }
create: { id: "{reply.capacityReservation.capacityReservationId}" }
read: { call: DescribeCapacityReservations, batch: CapacityReservationId, gone: InvalidCapacityReservationId.NotFound }
findByTag: { call: DescribeCapacityReservations, tags: tagSet }
states: { at: state, busy: &pending [pending, assessing, payment-pending], unready: *pending,
    failed: [delayed, unavailable], deleting: cancelling, gone: [expired, cancelled, failed, payment-failed,
      unsupported] }
tags: { type: capacity-reservation, searchable: null }
immutable: [instancePlatform]
fields:
  arn: { from: capacityReservationArn }
  endDate startDate createdDate: { read: read_whole_seconds }
  instanceCount: { from: totalInstanceCount }
