storageClassAnalysis: What becomes of the analysis.
storageClassAnalysis.dataExport: A daily export of it.
storageClassAnalysis.dataExport.outputSchemaVersion: The export's version, by default V_1.
storageClassAnalysis.dataExport.destination: Where it goes.
storageClassAnalysis.dataExport.destination.s3BucketDestination: A bucket.
storageClassAnalysis.dataExport.destination.s3BucketDestination.format: The files' format, by default CSV.
storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketAccountId: The account that must own the bucket.
storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketArn: The bucket's ARN.
storageClassAnalysis.dataExport.destination.s3BucketDestination.prefix: What the files' keys start with.
