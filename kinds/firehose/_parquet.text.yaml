blockSizeBytes: The size of an HDFS block.
pageSizeBytes: The size of a page.
maxPaddingBytes: The most padding.
compression: UNCOMPRESSED, GZIP or SNAPPY.
enableDictionaryCompression: Whether dictionaries are used.
writerVersion: V1 or V2.
