fields:
  blockSizeBytes: { otherwise: 268435456 }
  stripeSizeBytes: { otherwise: 67108864 }
  rowIndexStride: { otherwise: 10000 }
  bloomFilterFalsePositiveProbability paddingTolerance: { otherwise: 0.05 }
  compression: { otherwise: SNAPPY }
  formatVersion: { otherwise: V0_12 }
