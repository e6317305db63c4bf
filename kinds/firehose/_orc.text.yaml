blockSizeBytes: The size of an HDFS block.
stripeSizeBytes: The size of a stripe.
rowIndexStride: The rows between two entries of the index.
bloomFilterColumns: The columns that get a Bloom filter.
bloomFilterFalsePositiveProbability: How often such a filter may be wrong, from 0 to 1.
compression: NONE, ZLIB or SNAPPY.
dictionaryKeyThreshold: The share of distinct values above which a column has no dictionary.
enablePadding: Whether stripes are padded to the ends of blocks.
paddingTolerance: The most padding, as a share of a stripe.
formatVersion: V0_11 or V0_12.
