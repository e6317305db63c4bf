kind: OriginAccessControl
about: How CloudFront signs its requests to an origin in AWS. The external name is its id.
like: versioned
gone: NoSuchOriginAccessControl
configuration: OriginAccessControlConfig
create: { call: CreateOriginAccessControl, taken: OriginAccessControlAlreadyExists }
read: GetOriginAccessControl
findByKey: { call: ListOriginAccessControls, value: "{key.name}", match: Name }
import: ListOriginAccessControls
delete: DeleteOriginAccessControl
onDelete: noData
update:
  UpdateOriginAccessControl:
    configuration: true
    fields: [name, description, &choices [signingProtocol, signingBehavior, originAccessControlOriginType]]
key: [name]
enum: *choices
unset: { clear: [description] }
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:origin-access-control/{id}" }
