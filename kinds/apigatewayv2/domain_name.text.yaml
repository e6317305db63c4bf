domainNameConfiguration: How the name is served.
domainNameConfiguration.certificateArn: An issued certificate for it, in the same region.
domainNameConfiguration.endpointType: REGIONAL.
domainNameConfiguration.securityPolicy: The oldest TLS that it accepts, such as TLS_1_2.
domainNameConfiguration.ipAddressType: ipv4 or dualstack.
domainNameConfiguration.ownershipVerificationCertificateArn: A public certificate from ACM that shows the name to be
  yours, which mutual TLS needs beside an imported or private one.
domainNameConfiguration.targetDomainName: The host that a DNS record for the name must lead to.
domainNameConfiguration.hostedZoneId: That host's zone, for an alias record.
mutualTlsAuthentication: Makes clients show a certificate. Removing it lets any client connect.
mutualTlsAuthentication.truststoreUri: The authorities that are trusted, as s3://BUCKET/KEY.
mutualTlsAuthentication.truststoreVersion: The version of that object.
routingMode: API_MAPPING_ONLY, ROUTING_RULE_ONLY or ROUTING_RULE_THEN_API_MAPPING.
arn: Its ARN.
