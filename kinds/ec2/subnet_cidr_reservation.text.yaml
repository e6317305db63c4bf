subnetId: The subnet.
cidrBlock: The IPv4 or IPv6 range to set aside.
reservationType: Whether it is for prefixes that are delegated to interfaces, or for addresses that people assign.
description: What it is for.
ownerId: The account that owns the reservation.
