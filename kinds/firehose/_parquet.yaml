fields:
  blockSizeBytes: { otherwise: 268435456 }
  pageSizeBytes: { otherwise: 1048576 }
  compression: { otherwise: SNAPPY }
  writerVersion: { otherwise: V1 }
