buckets: The buckets' ARNs.
regions: The regions.
