instanceType: The type of instance.
instanceRequirements: What to pick types by, in its place.
availabilityZone: The zone.
subnetId: The subnet.
maxPrice: The most to pay for an hour of one unit.
spotPrice: The most to pay for an hour of one unit.
weightedCapacity: How many units one instance counts for.
priority: Its rank under a strategy with priorities. The lowest number goes first.
