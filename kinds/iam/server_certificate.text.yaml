certificateBody: The certificate, in PEM.
certificateChain: The certificates of its issuers, in PEM.
privateKeySecretRef: The key of a Secret that holds the private key, in PEM and not encrypted.
path: What stands before the name in the ARN; by default /. CloudFront takes only those under /cloudfront/.
arn: The certificate's ARN.
id: The id that IAM gave the certificate.
expiration: When it expires.
uploadDate: When it was uploaded.
