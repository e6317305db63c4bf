kind: UserPoolClient
about: An application that signs users in. Its secret goes only to the connection Secret. An import needs userPoolId
  beside the external name.
like: in_pool
identity: { by: aws, at: ClientId, pattern: "[0-9A-Za-z]{20,128}", within: userPoolId }
this: { ClientId: "{id}" }
# A client's id is marked as sensitive, so CloudTrail may hide it.
namedBy: "UpdateUserPoolClient:{key.userPoolId} DeleteUserPoolClient:{key.userPoolId}"
create: { call: CreateUserPoolClient, id: "{reply.UserPoolClient.ClientId}" }
read: DescribeUserPoolClient
findByKey: { call: ListUserPoolClients, with: { UserPoolId: "{key.userPoolId}" }, gone: ResourceNotFoundException,
    match: ClientName, value: "{key.name}" }
import: { call: ListUserPoolClients, at: ClientId }
delete: DeleteUserPoolClient
onDelete: { destroys: "The client's id and secret are lost, and its refresh tokens stop working" }
# The call resets whatever it leaves out.
update:
  UpdateUserPoolClient:
    together: true
    fields:
      - name
      - &blocks [analyticsConfiguration, refreshTokenRotation, tokenValidityUnits]
      - &lifetimes [accessTokenValidity, idTokenValidity, refreshTokenValidity]
      - &emptiable [allowedOauthFlows, allowedOauthScopes, callbackUrls, logoutUrls, defaultRedirectUri,
        explicitAuthFlows, readAttributes, writeAttributes, supportedIdentityProviders]
      - &others [allowedOauthFlowsUserPoolClient, authSessionValidity, enablePropagateAdditionalUserContextData,
        enableTokenRevocation, preventUserExistenceErrors]
connection: { attribute.client_secret: "{raw.ClientSecret?}" }
rights: [iam:PassRole@cognito-idp.amazonaws.com, iam:CreateServiceLinkedRole@cognito-idp.amazonaws.com]
key: [userPoolId, name]
immutable: [generateSecret]
needed: [refreshTokenRotation.feature]
listOfOne: *blocks
mayBeEmpty: *emptiable
zeroIsUnset: *lifetimes
# A lifetime that was copied would change its meaning with its unit.
notLateInit: [*blocks, *lifetimes, *emptiable, generateSecret]
enum: [preventUserExistenceErrors, allowedOauthFlows]
unset:
  clear: [*blocks, generateSecret]
  aws: [*lifetimes, *emptiable, *others, analyticsConfiguration.roleArn, analyticsConfiguration.userDataShared,
    tokenValidityUnits.accessToken, tokenValidityUnits.idToken, tokenValidityUnits.refreshToken]
fields:
  name: { member: ClientName, immutable: false }
  generateSecret: { from: ClientSecret, read: read_present }
  defaultRedirectUri: { omitZero: true }
  tokenValidityUnits: { where: item.AccessToken|item.IdToken|item.RefreshToken,
      cleared: [{ accessToken: hours, idToken: hours, refreshToken: days }] }
