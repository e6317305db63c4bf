kind: Alias
about: A name for one of a function's versions, or for a mix of two. Its name in AWS is the external name.
like: of_function
is: [disposable]
identity: { by: name, at: Name, within: functionName, nameIn: after_colon, canonical: canonical_part,
    pattern: "[A-Za-z0-9_-]{1,128}" }
this: { Name: "{id}", Qualifier: null }
create: CreateAlias
read: { call: ListAliases, with: { MaxItems: 10000 }, match: Name }
import: { under: Function, call: ListAliases, with: { FunctionName: "{id}" }, gone: ResourceNotFoundException }
delete: DeleteAlias
lock: { from: RevisionId, send: RevisionId, stale: PreconditionFailedException }
# One call, since Lambda refuses a weight for the version that the alias points at.
update: { UpdateAlias: { together: true, changedOnly: true, fields: [functionVersion, description, routingConfig] } }
ofNumbers: [routingConfig.additionalVersionWeights]
# CodeDeploy shifts the weights.
notLateInit: [routingConfig]
unset: { clear: [description, routingConfig] }
fields:
  id arn: { text: "{raw.AliasArn}" }
  invokeArn: { text: "arn:{partition}:apigateway:{region}:lambda:path/2015-03-31/functions/{raw.AliasArn}/invocations" }
