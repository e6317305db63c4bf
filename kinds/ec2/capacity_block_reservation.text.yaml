capacityBlockOfferingId: The offer to buy, from DescribeCapacityBlockOfferings.
startDate: When it begins.
createdDate: When it was bought.
reservationType: Always capacity-block.
