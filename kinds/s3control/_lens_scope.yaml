# The buckets and regions that a dashboard covers, or leaves out.
anyRegion: [buckets]
