kind: Authorizer
about: Decides who may use an API's routes, by a JSON web token or by asking a function.
like: [assigned, in_api]
identity: { at: authorizerId }
this: { authorizerId: "{id}" }
create: { call: CreateAuthorizer, id: "{reply.authorizerId}", shape: shape_authorizer,
    reads: { api: { call: GetApi, with: { apiId: "{key.apiId}" }, gone: NotFoundException } } }
read: { call: GetAuthorizers, where: "item.authorizerId = {id}" }
findByKey: { call: GetAuthorizers, where: "item.name = {key.name}" }
import: { call: GetAuthorizers, name: "{item.authorizerId}", except: null }
delete: DeleteAuthorizer
update:
  UpdateAuthorizer: { together: true, changedOnly: true, fields: [name, authorizerType, authorizerResultTtlInSeconds,
      &optional [identitySources, jwtConfiguration, authorizerUri, authorizerCredentialsArn,
        authorizerPayloadFormatVersion, enableSimpleResponses]] }
rights: [iam:PassRole@apigateway.amazonaws.com]
key: [name]
whole: [jwtConfiguration]
enum: [authorizerType]
unset: { clear: *optional, aws: [authorizerResultTtlInSeconds] }
fields:
  identitySources: { member: identitySource }
  authorizerUri: { refValue: status.atProvider.invokeArn }
  authorizerResultTtlInSeconds: { leftoverIf: want.authorizerType = JWT or not want.identitySources }
  jwtConfiguration: { write: write_block }
