unset: { clear: [bufferingInterval, bufferingSize] }
fields:
  bufferingInterval: { member: BufferingHints.IntervalInSeconds, otherwise: 300 }
  bufferingSize: { member: BufferingHints.SizeInMBs, otherwise: 5 }
