domainName: The name that clients use.
endpointConfiguration: How clients reach it.
endpointConfiguration.types: One of EDGE, REGIONAL and PRIVATE. Without it, AWS takes EDGE. It cannot change.
endpointConfiguration.ipAddressType: ipv4 or dualstack.
certificateArn: For an edge or private domain, its certificate in ACM. An edge domain's is in us-east-1.
certificateName: A label for that certificate, or for the one in certificateBody.
regionalCertificateArn: For a regional domain, its certificate in ACM.
regionalCertificateName: A label for that certificate.
certificateBody: A certificate in PEM, in place of one in ACM. AWS does not return it.
certificateChain: The certificates between that one and its root, in PEM.
certificatePrivateKeySecretRef: The private key of certificateBody, in PEM.
securityPolicy: The TLS versions and ciphers that it accepts.
endpointAccessMode: BASIC or STRICT. The security policies whose names start with SecurityPolicy_ need one.
mutualTlsAuthentication: Has clients show a certificate. Removing it lets them in without one.
mutualTlsAuthentication.truststoreUri: The S3 object, as s3://BUCKET/KEY, with the authorities that are trusted.
mutualTlsAuthentication.truststoreVersion: The version of that object. AWS reads the object again when this changes.
ownershipVerificationCertificateArn: A public certificate from ACM that proves the domain is yours, for mutual TLS with an imported or private one.
routingMode: Whether requests are routed by base path mappings, by routing rules or by both.
policy: For a private domain, who may call through it, as JSON. It is compared by meaning.
domainNameId: A private domain's id.
certificateUploadDate: When the certificate was given.
cloudfrontDomainName: For an edge domain, the target of its DNS record.
cloudfrontZoneId: The hosted zone of that target, for an alias record.
regionalDomainName: For a regional domain, the target of its DNS record.
regionalZoneId: The hosted zone of that target, for an alias record.
