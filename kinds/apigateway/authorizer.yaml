kind: Authorizer
about: Decides who may call a REST API's methods, by a Lambda function or by user pools. An import needs restApiId beside the
  external name.
like: numbered
is: [disposable, coexists]
this: { authorizer_id: "{id}" }
create: { call: CreateAuthorizer,
    with: { type: TOKEN, identitySource: &header method.request.header.Authorization, authorizerResultTtlInSeconds: 300 } }
read: GetAuthorizers
findByKey: { call: GetAuthorizers, where: "item.name = {key.name}" }
import: { call: GetAuthorizers }
delete: DeleteAuthorizer
update:
  UpdateAuthorizer: { patch: patchOperations, together: true, fields: [name, type, authorizerUri, authorizerCredentials,
      identitySource, identityValidationExpression, authorizerResultTtlInSeconds, providerArns] }
rights: [iam:PassRole@apigateway.amazonaws.com]
key: [name]
enum: [type]
unset:
  clear: [type, authorizerUri, authorizerCredentials, identitySource, identityValidationExpression,
    authorizerResultTtlInSeconds, providerArns]
fields:
  type: { cleared: TOKEN }
  identitySource: { cleared: *header, mayBeEmpty: true }
  authorizerResultTtlInSeconds: { otherwise: 300 }
  providerArns: { patch: inValue }
  arn: { text: "arn:{partition}:apigateway:{region}::/restapis/{key.restApiId}/authorizers/{id}" }
