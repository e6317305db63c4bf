kind: DomainName
about: A host name of your own for APIs, which is the external name.
like: tagged
identity: { by: name, at: domainName }
this: { domainName: "{id}" }
gone: NotFoundException
create: CreateDomainName
read: { call: GetDomainNames, where: "item.domainName = {id}" }
states: { at: domainNameConfigurations.0.domainNameStatus, busy: UPDATING,
    failed: [PENDING_CERTIFICATE_REIMPORT, PENDING_OWNERSHIP_VERIFICATION],
    reason: domainNameConfigurations.0.domainNameStatusMessage }
import: { at: domainName }
delete: { call: DeleteDomainName, idempotent: true }
onDelete: noData
update:
  UpdateDomainName: { shape: shape_domain, together: true, changedOnly: true,
      fields: [domainNameConfiguration, mutualTlsAuthentication, routingMode] }
rights: [AddCertificateToDomain, RemoveCertificateFromDomain, acm:DescribeCertificate, s3:GetObject,
  s3:GetObjectVersion, iam:CreateServiceLinkedRole@ops.apigateway.amazonaws.com]
needed: [domainNameConfiguration.certificateArn, domainNameConfiguration.endpointType,
  domainNameConfiguration.securityPolicy, mutualTlsAuthentication.truststoreUri]
listOfOne: [domainNameConfiguration]
whole: [mutualTlsAuthentication]
enum: [routingMode, domainNameConfiguration.ipAddressType]
unset:
  clear: [mutualTlsAuthentication]
  aws: [routingMode, domainNameConfiguration.ipAddressType, domainNameConfiguration.ownershipVerificationCertificateArn]
fields:
  domainNameConfiguration.endpointType domainNameConfiguration.securityPolicy: { normal: normal_lower }
  domainNameConfiguration.targetDomainName: { from: apiGatewayDomainName }
  mutualTlsAuthentication: { write: write_truststore }
  arn: { text: "arn:{partition}:apigateway:{region}::/domainnames/{id}" }
