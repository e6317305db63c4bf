kind: Connection
about: The credentials with which API destinations are called. Its name in AWS is the external name.
identity: { by: name, at: Name, serial: ConnectionArn }
this: { Name: "{id}" }
gone: ResourceNotFoundException
create: CreateConnection
read: { call: DescribeConnection, list: null }
states: { at: ConnectionState, busy: [CREATING, UPDATING, AUTHORIZING, DEAUTHORIZING], unready: CREATING,
    deleting: DELETING,
    failed: [DEAUTHORIZED, FAILED_CONNECTIVITY], reason: StateReason }
import: { call: ListConnections, at: Name }
delete: DeleteConnection
onDelete: noData
update:
  UpdateConnection: { together: true, shape: shape_emptied,
      fields: [authorizationType, authParameters, description, invocationConnectivityParameters, kmsKeyIdentifier] }
# EventBridge keeps the credentials in a secret, and reaches a private API by an association. It makes both with the
# caller's rights.
rights: [iam:CreateServiceLinkedRole@apidestinations.events.amazonaws.com, secretsmanager:CreateSecret,
  secretsmanager:DeleteSecret, secretsmanager:DescribeSecret, secretsmanager:GetSecretValue,
  secretsmanager:PutSecretValue,
  secretsmanager:UpdateSecret, kms:DescribeKey, kms:Decrypt, kms:GenerateDataKey,
  vpc-lattice:CreateServiceNetworkResourceAssociation, vpc-lattice:GetResourceConfiguration,
  vpc-lattice:AssociateViaAWSService-EventsAndStates]
whole: [authParameters, invocationConnectivityParameters]
needed: [authParameters.apiKey.key, authParameters.apiKey.valueSecretRef, authParameters.basic.username,
  authParameters.basic.passwordSecretRef, authParameters.oauth.authorizationEndpoint, authParameters.oauth.httpMethod,
  authParameters.oauth.clientParameters, authParameters.oauth.clientParameters.clientId,
  authParameters.oauth.clientParameters.clientSecretSecretRef]
oneOf: { scheme: [authParameters.apiKey, authParameters.basic, authParameters.oauth] }
drastic: [kmsKeyIdentifier]
enum: [authorizationType, authParameters.oauth.httpMethod]
unset:
  clear: [description, kmsKeyIdentifier, authParameters.invocationHttpParameters,
    authParameters.oauth.oauthHttpParameters]
  aws: [authParameters.apiKey, authParameters.basic, authParameters.oauth, authParameters.connectivityParameters,
    invocationConnectivityParameters]
fields:
  arn: { from: ConnectionArn }
  kmsKeyIdentifier: { normal: normal_kms_key }
  authParameters.apiKey: { member: ApiKeyAuthParameters }
  authParameters.apiKey.key: { member: ApiKeyName }
  authParameters.apiKey.valueSecretRef: { member: ApiKeyValue }
  authParameters.basic: { member: BasicAuthParameters }
  authParameters.oauth: { member: OAuthParameters }
  authParameters.invocationHttpParameters authParameters.oauth.oauthHttpParameters: { like: http_parameters }
  authParameters.connectivityParameters invocationConnectivityParameters: { like: connectivity }
