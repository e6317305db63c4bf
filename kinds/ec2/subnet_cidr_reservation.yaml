kind: SubnetCidrReservation
about: Keeps AWS from handing out a part of a subnet by itself. An import needs subnetId beside the external name.
like: member
identity: { by: aws, prefix: scr-, at: subnetCidrReservationId, within: subnetId }
this: { SubnetId: "{key.subnetId}", SubnetCidrReservationId: "{id}" }
create: { call: CreateSubnetCidrReservation, id: "{reply.subnetCidrReservation.subnetCidrReservationId}" }
read: { call: GetSubnetCidrReservations, gone: &noSubnet [InvalidSubnetID.NotFound, InvalidSubnetId.NotFound],
    pick: pick_reservation }
findByKey: { call: GetSubnetCidrReservations, with: { SubnetId: "{key.subnetId}" }, gone: *noSubnet,
    pick: pick_reservation_by_range }
import: { under: Subnet, call: GetSubnetCidrReservations, with: { SubnetId: "{id}" }, gone: *noSubnet,
    add: list_reservations }
delete: { call: DeleteSubnetCidrReservation, gone: InvalidSubnetCidrReservationID.NotFound }
tags: { ownerOnly: true, from: tagSet, createParam: TagSpecification.0.Tag, typeParam: TagSpecification.0.ResourceType,
    type: subnet-cidr-reservation }
rights: [CreateTags]
key: [subnetId, cidrBlock]
immutable: [reservationType, description]
enum: [reservationType]
unset: { clear: [description] }
fields: { cidrBlock: { member: cidr, format: check_any_cidr, normal: normal_cidr } }
