kind: Definition
about: A saved query of Logs Insights.
identity: { by: aws, at: queryDefinitionId, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
create: { call: PutQueryDefinition, id: "{reply.queryDefinitionId}" }
read: { call: DescribeQueryDefinitions, where: "item.queryDefinitionId = {id}" }
findByKey: { call: DescribeQueryDefinitions, where: "item.name = {key.name}" }
import: { at: queryDefinitionId }
delete: { call: DeleteQueryDefinition, with: { queryDefinitionId: "{id}" }, gone: ResourceNotFoundException }
onDelete: noData
# What a call leaves out is lost, so what the spec has no field for is sent back.
update:
  PutQueryDefinition: { together: true, fields: [name, queryString, logGroupNames],
      with: { queryDefinitionId: "{id}", queryLanguage: "{raw.queryLanguage?}", parameters: "{raw.parameters?}" } }
key: [name]
omitZero: [logGroupNames]
unset: { clear: [logGroupNames] }
fields:
  arn: { text: "arn:{partition}:logs:{region}:{account}:query-definition:{id}" }
