name: The store's name. By default trimtab chooses one.
caCertificatesBundleS3Bucket: The bucket that has the authorities' certificates.
caCertificatesBundleS3Key: The object with those certificates, in PEM. AWS copies it when one of these fields changes.
caCertificatesBundleS3ObjectVersion: The version of that object; by default the latest.
arnSuffix: The end of the ARN.
