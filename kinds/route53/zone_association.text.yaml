owningAccount: The account that has the zone.
