kind: OriginAccessIdentity
about: A user of CloudFront's that a bucket's policy can admit. The external name is its id.
like: versioned
gone: NoSuchCloudFrontOriginAccessIdentity
configuration: CloudFrontOriginAccessIdentityConfig
create: { call: CreateCloudFrontOriginAccessIdentity, token: CallerReference, with: { CallerReference: "" } }
read: GetCloudFrontOriginAccessIdentity
findByKey: { call: ListCloudFrontOriginAccessIdentities,
    if: "raw.CloudFrontOriginAccessIdentityConfig.CallerReference = {lostToken}" }
import: ListCloudFrontOriginAccessIdentities
delete: DeleteCloudFrontOriginAccessIdentity
onDelete: noData
update: { UpdateCloudFrontOriginAccessIdentity: { configuration: true, fields: [comment] } }
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:origin-access-identity/{id}" }
  iamArn: { text: "arn:{partition}:iam::cloudfront:user/CloudFront Origin Access Identity {id}" }
  cloudfrontAccessIdentityPath: { text: "origin-access-identity/cloudfront/{id}" }
