kind: DomainName
about: A custom domain name for REST APIs. The external name is the domain, and for a private one DOMAIN/DOMAIN-ID.
like: tagged
is: [checkFirst, steadyId]
identity: { at: domainName, pattern: '[A-Za-z0-9*_-]+(\.[A-Za-z0-9_-]+)+(/[a-z0-9]+)?', parse: parse_domain, nameIn: domain_in }
this: { domain_name: "{key.domainName}", domainNameId: "{key.domainNameId?}" }
create: { call: CreateDomainName, id: "{reply.domainNameArn|reply.domainName}" }
read: GetDomainName
findByKey: &namesakes { call: GetDomainNames, pick: pick_domain }
findByTag: *namesakes
import: { call: GetDomainNames, add: add_domain }
states: { at: domainNameStatus, busy: [UPDATING, PENDING], failed: FAILED, reason: domainNameStatusMessage }
delete: DeleteDomainName
onDelete: noData
update:
  UpdateDomainName: { patch: patchOperations, together: true, fields: [certificateArn, certificateName, regionalCertificateArn,
      regionalCertificateName, ownershipVerificationCertificateArn, endpointConfiguration, securityPolicy, endpointAccessMode,
      mutualTlsAuthentication, routingMode, policy] }
checks:
  - { if: "#want.endpointConfiguration.types > 1", refuse: endpointConfiguration.types takes one item }
rights: [AddCertificateToDomain, RemoveCertificateFromDomain, UpdateDomainNamePolicy, cloudfront:UpdateDistribution,
  s3:GetObject, s3:GetObjectVersion, iam:CreateServiceLinkedRole@ops.apigateway.amazonaws.com]
key: [domainName, domainNameId]
# AWS changes the type only by having both for a while, during which DNS must be moved.
immutable: [domainName, endpointConfiguration.types, certificateBody, certificateChain, certificatePrivateKeySecretRef]
unreadable: [certificateBody, certificateChain]
oneOf: { certificate: [certificateArn, regionalCertificateArn, certificateBody] }
notLateInit: &certificates [certificateArn, certificateName, regionalCertificateArn, regionalCertificateName]
anyRegion: [certificateArn]
drastic: [mutualTlsAuthentication.truststoreUri]
enum: [routingMode, endpointConfiguration.types, endpointConfiguration.ipAddressType]
unset:
  clear: [mutualTlsAuthentication, policy, endpointAccessMode]
  aws: [*certificates, certificateBody, certificateChain, ownershipVerificationCertificateArn, endpointConfiguration,
    securityPolicy, routingMode]
fields:
  domainName: { normal: normal_lower }
  endpointAccessMode: { notLateInit: true }
  endpointConfiguration.types: { patch: first }
  # An empty URI turns mutual TLS off, and the version goes with it.
  mutualTlsAuthentication.truststoreVersion: { ignoredIf: not want.mutualTlsAuthentication.truststoreUri }
  policy: { read: read_policy, format: check_removable_document, same: same_policy }
  arn: { read: read_domain_arn, from: domainNameArn }
  cloudfrontDomainName: { from: distributionDomainName }
  cloudfrontZoneId: { from: distributionHostedZoneId, otherwise: Z2FDTNDATAQYW2 }
  regionalZoneId: { from: regionalHostedZoneId }
