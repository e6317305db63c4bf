placementGroupId: The id that AWS gave it.
strategy: Whether instances are packed close, kept on separate hardware, or split into partitions.
partitionCount: How many partitions, up to 7. Only for the strategy partition.
spreadLevel: What no two instances share. Only for the strategy spread.
