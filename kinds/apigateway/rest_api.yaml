kind: RestAPI
about: A REST API of API Gateway, with the resources and methods that an OpenAPI document describes.
identity: { by: aws, at: id, pattern: "[a-z0-9]{10}" }
this: { restapi_id: "{id}", resource_arn: "{have.arn}" }
gone: NotFoundException
create: { call: CreateRestApi, id: "{reply.id}" }
read: { call: GetRestApi, list: null }
states: { at: apiStatus, busy: [PENDING, UPDATING], failed: FAILED, reason: apiStatusMessage }
findByTag: { call: GetRestApis, with: { limit: 500 }, tags: tags }
import: { call: GetRestApis, with: { limit: 500 } }
delete: { call: DeleteRestApi, idempotent: true }
onDelete: { destroys: "Its paths, deployments and stages are deleted, whoever made them, and its URL is lost" }
tags: { put: TagResource, drop: UntagResource }
# An OpenAPI document can set any of the other fields, so it goes first and they are mended after it.
update:
  PutRestApi:
    with: { mode: "{have.putRestApiMode}", failonwarnings: "{have.failOnWarnings?}", parameters: "{want.parameters?}" }
    shape: keep_policy
    together: true
    fields: [body, parameters]
  settings: { call: UpdateRestApi, patch: patchOperations, together: true,
      fields: [name, description, apiKeySource, binaryMediaTypes, minimumCompressionSize, disableExecuteApiEndpoint] }
  endpoint: { call: UpdateRestApi, patch: patchOperations, together: true,
      fields: [endpointConfiguration, securityPolicy, endpointAccessMode] }
checks:
  - { if: "#want.endpointConfiguration.types > 1", refuse: endpointConfiguration.types takes one item }
  - { if: not want.body, drop: parameters }
local: [failOnWarnings, putRestApiMode]
unreadable: [body, parameters]
afterCreate: [body, parameters]
notLateInit: [description, binaryMediaTypes, minimumCompressionSize]
unordered: [binaryMediaTypes]
enum: [apiKeySource, endpointAccessMode, endpointConfiguration.types, endpointConfiguration.ipAddressType]
unset:
  clear: [parameters]
  aws: [body, description, apiKeySource, binaryMediaTypes, minimumCompressionSize, disableExecuteApiEndpoint,
    endpointConfiguration, securityPolicy, endpointAccessMode]
fields:
  body: { send: Body }
  parameters: { send: null }
  putRestApiMode: { otherwise: overwrite, choices: [overwrite, merge] }
  binaryMediaTypes: { patch: inPath, mayBeEmpty: true }
  minimumCompressionSize: { write: write_size, normal: normal_size, format: check_size }
  endpointConfiguration.types: { patch: first }
  endpointConfiguration.vpcEndpointIds: { patch: inValue, mayBeEmpty: true }
  policy: { read: read_policy }
  createdDate: { read: read_epoch }
  arn: { text: "arn:{partition}:apigateway:{region}::/restapis/{id}" }
  executionArn: { text: "arn:{partition}:execute-api:{region}:{account}:{id}" }
