kind: CapacityBlockReservation
about: GPU capacity for fixed dates, paid for in advance. It is bought once, and AWS cannot cancel it, so deleting the
  object only lets go.
like: reservation
create: PurchaseCapacityBlock
import: { at: "", only: item.reservationType = capacity-block,
    except: { foreign: "checkedAccount and not item.ownerId = {account}" }, name: "{item.capacityReservationId}" }
immutable: [capacityBlockOfferingId]
unreadable: [capacityBlockOfferingId]
fields: { createdDate: { from: createDate } }
