kind: Distribution
about: A CloudFront distribution. Deleting the object disables it, waits until that is deployed, and deletes it.
like: tagged
identity: { by: aws, at: Id, pattern: "E[A-Z0-9]{10,20}" }
this: { Id: "{id}", Resource: "{raw.ARN}" }
gone: NoSuchDistribution
configuration: DistributionConfig
lock: { from: ETag, send: If-Match, stale: [PreconditionFailed, InvalidIfMatchVersion] }
create: { call: CreateDistributionWithTags, id: "{reply.Id}", token: DistributionConfig.CallerReference,
    with: { DistributionConfig.CallerReference: "" }, shape: complete }
read: { call: GetDistribution, list: null }
reads:
  policy: { call: GetContinuousDeploymentPolicy, with: { Id: &policy "{raw.DistributionConfig.ContinuousDeploymentPolicyId}" },
      list: null, if: deleting and raw.DistributionConfig.ContinuousDeploymentPolicyId,
      gone: NoSuchContinuousDeploymentPolicy, dispensable: true }
findByTag: ListDistributions
import: { call: ListDistributions, at: "", name: "{item.Id}", except: { unserved: item.ConnectionMode = tenant-only } }
delete: DeleteDistribution
update:
  UpdateDistribution:
    configuration: true
    shape: complete
    fields: [enabled, comment, aliases, defaultRootObject, origin, originGroup, defaultCacheBehavior,
      orderedCacheBehavior, customErrorResponse, loggingConfig, priceClass, httpVersion, isIpv6Enabled, restrictions,
      viewerCertificate, viewerMtlsConfig, webAclId, continuousDeploymentPolicyId, anycastIpListId, cacheTagConfig,
      connectionFunctionAssociation]
afterUpdate: { if: raw.Status = InProgress and have.waitForDeployment, wait: true }
beforeDelete:
  - { if: raw.policy.ContinuousDeploymentPolicyConfig.Enabled, call: UpdateContinuousDeploymentPolicy,
      with: { Id: *policy, If-Match: "{raw.policy.ETag}" }, shape: disable_policy, gone: NoSuchContinuousDeploymentPolicy }
  - { if: raw.policy and raw.DistributionConfig.Enabled and raw.Status = InProgress, wait: true }
  - { if: raw.DistributionConfig.Enabled, call: UpdateDistribution, configuration: true, with: { Enabled: false } }
  - { if: have.retainOnDelete, release: true }
  - { if: raw.Status = InProgress, wait: true }
onDelete: { if: not have.retainOnDelete, destroys: "Without retainOnDelete, its cloudfront.net name is lost" }
checks:
  # CloudFront reports "vip" beside its own certificate, and that is billed by the month beside any other.
  - if: want.viewerCertificate.acmCertificateArn|want.viewerCertificate.iamCertificateId and
      not want.viewerCertificate.sslSupportMethod
    refuse: viewerCertificate.sslSupportMethod must be set beside a certificate, usually to sni-only
  - { if: want.restrictions.geoRestriction.restrictionType = none, drop: restrictions.geoRestriction.locations }
prepare: prepare
rights: [wafv2:GetWebACL, acm:ListCertificates]
local: [retainOnDelete, waitForDeployment]
immutable: [staging]
whole: [viewerMtlsConfig]
needed: [origin.originId, origin.domainName, origin.customHeader.name, origin.customHeader.value,
  origin.customOriginConfig.httpPort, origin.customOriginConfig.httpsPort,
  origin.customOriginConfig.originProtocolPolicy, origin.customOriginConfig.originSslProtocols,
  origin.customOriginConfig.originMtlsConfig.clientCertificateArn, origin.vpcOriginConfig.vpcOriginId,
  origin.originShield.enabled, originGroup.originId, originGroup.failoverCriteria,
  originGroup.failoverCriteria.statusCodes, originGroup.member, originGroup.member.originId,
  customErrorResponse.errorCode, restrictions.geoRestriction, restrictions.geoRestriction.restrictionType,
  viewerMtlsConfig.trustStoreConfig.trustStoreId]
itemKey: [origin.originId, originGroup.originId, customErrorResponse.errorCode]
unordered: [origin, origin.customHeader, originGroup, customErrorResponse]
notLateInit: [aliases, originGroup, orderedCacheBehavior, customErrorResponse, loggingConfig, viewerMtlsConfig, webAclId,
  continuousDeploymentPolicyId, anycastIpListId, cacheTagConfig, connectionFunctionAssociation]
enum: [httpVersion, origin.customOriginConfig.originProtocolPolicy, restrictions.geoRestriction.restrictionType]
oneOf:
  source: [origin.customOriginConfig, origin.s3OriginConfig, origin.vpcOriginConfig]
  certificate: [viewerCertificate.acmCertificateArn, viewerCertificate.iamCertificateId]
unset:
  clear: [comment, aliases, defaultRootObject, origin, originGroup, defaultCacheBehavior, orderedCacheBehavior,
    customErrorResponse, loggingConfig, priceClass, httpVersion, isIpv6Enabled, viewerCertificate, viewerMtlsConfig,
    webAclId, anycastIpListId, cacheTagConfig, connectionFunctionAssociation, staging]
  aws: [continuousDeploymentPolicyId, restrictions.geoRestriction.locations, viewerCertificate.sslSupportMethod,
    viewerCertificate.minimumProtocolVersion, viewerCertificate.cloudfrontDefaultCertificate,
    origin.vpcOriginConfig.ownerAccountId]
# An update is refused unless it has nearly every element, so each of those has an otherwise.
fields:
  defaultCacheBehavior: { like: cache_behavior }
  orderedCacheBehavior: { like: cache_behavior, member: CacheBehaviors }
  orderedCacheBehavior.trustedSigners orderedCacheBehavior.trustedKeyGroups: { unset: clear }
  aliases originGroup orderedCacheBehavior customErrorResponse origin.customHeader: { otherwise: [] }
  comment defaultRootObject webAclId origin.originPath origin.s3OriginConfig.originAccessIdentity: { otherwise: "" }
  loggingConfig.bucket loggingConfig.prefix customErrorResponse.responsePagePath: { otherwise: "" }
  isIpv6Enabled staging loggingConfig.includeCookies retainOnDelete: { otherwise: false }
  waitForDeployment: { otherwise: true }
  priceClass: { otherwise: PriceClass_All }
  httpVersion: { otherwise: http2 }
  loggingConfig: { member: Logging, otherwise: {} }
  origin.originId originGroup.originId: { member: Id }
  origin.connectionAttempts: { otherwise: 3 }
  origin.connectionTimeout: { otherwise: 10 }
  origin.responseCompletionTimeout: { write: write_unless_zero }
  origin.customHeader.name: { member: HeaderName }
  origin.customHeader.value: { member: HeaderValue }
  origin.customOriginConfig.originReadTimeout origin.vpcOriginConfig.originReadTimeout: { otherwise: 30 }
  origin.customOriginConfig.originKeepaliveTimeout origin.vpcOriginConfig.originKeepaliveTimeout: { otherwise: 5 }
  customErrorResponse.errorCachingMinTtl: { otherwise: 0 }
  customErrorResponse.responseCode: { otherwise: 0, write: write_response_code }
  restrictions.geoRestriction.locations: { member: Items }
  viewerCertificate.sslSupportMethod viewerCertificate.minimumProtocolVersion:
    ignoredIf: want.viewerCertificate.cloudfrontDefaultCertificate or have.viewerCertificate.cloudfrontDefaultCertificate
      and not want.viewerCertificate.acmCertificateArn|want.viewerCertificate.iamCertificateId
  inProgressValidationBatches: { member: InProgressInvalidationBatches }
  loggingV1Enabled: { from: DistributionConfig.Logging.Enabled }
  trustedSigners: { from: ActiveTrustedSigners }
  trustedKeyGroups: { from: ActiveTrustedKeyGroups }
  hostedZoneId: { read: read_hosted_zone, from: Id }
