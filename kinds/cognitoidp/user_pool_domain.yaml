kind: UserPoolDomain
about: The address of a pool's sign-in pages. The external name is the domain.
like: member
identity: { by: key, form: "{domain}" }
this: { Domain: "{key.domain}" }
gone: ResourceNotFoundException
create: CreateUserPoolDomain
# A domain that does not exist is described as empty.
read: { call: DescribeUserPoolDomain, where: item.Status }
states: { at: Status, busy: [CREATING, UPDATING], failed: FAILED, deleting: DELETING, unready: CREATING }
import: { under: UserPool, call: DescribeUserPool, with: { UserPoolId: "{id}" }, gone: ResourceNotFoundException,
    add: add_domains }
delete: { call: DeleteUserPoolDomain, with: { UserPoolId: "{raw.UserPoolId}" } }
update:
  UpdateUserPoolDomain: { together: true, fields: [certificateArn, managedLoginVersion],
      with: { UserPoolId: "{raw.UserPoolId}", Routing: "{raw.Routing?}",
        CustomDomainConfig.SecurityPolicy: "{raw.CustomDomainConfig.SecurityPolicy?}" } }
rights: [cloudfront:UpdateDistribution, acm:DescribeCertificate]
needed: [userPoolId]
immutable: [userPoolId]
notAdded: [certificateArn]
notLateInit: [certificateArn]
under: { CustomDomainConfig: [certificateArn] }
unset: { clear: [certificateArn], aws: [managedLoginVersion] }
fields:
  cloudfrontDistributionArn: { from: CloudFrontDistribution }
  cloudfrontDistributionZoneId: { text: Z2FDTNDATAQYW2 }
