kind: APIDestination
about: An HTTPS endpoint that rules and pipes can call. Its name in AWS is the external name.
identity: { by: name, at: Name, serial: ApiDestinationArn }
this: { Name: "{id}" }
gone: ResourceNotFoundException
create: CreateApiDestination
read: DescribeApiDestination
import: { call: ListApiDestinations, at: Name }
delete: DeleteApiDestination
onDelete: noData
update:
  UpdateApiDestination: { together: true,
      fields: [connectionArn, description, httpMethod, invocationEndpoint, invocationRateLimitPerSecond] }
rights: [events:DescribeConnection, iam:CreateServiceLinkedRole@apidestinations.events.amazonaws.com]
needed: [connectionArn]
enum: [httpMethod]
unset: { clear: [description, invocationRateLimitPerSecond] }
fields:
  arn: { from: ApiDestinationArn }
  invocationRateLimitPerSecond: { otherwise: 300 }
