kind: Resource
about: A path of a REST API. An import needs restApiId beside the external name. The paths and methods below it
  are deleted with it.
like: numbered
this: { resource_id: "{id}", parent_id: "{key.parentId}" }
create: CreateResource
read: GetResources
findByKey: { call: GetResources, where: "item.parentId = {key.parentId} and item.pathPart = {key.pathPart}" }
# The root comes and goes with the API.
import: { call: GetResources, at: "", except: { inline: not item.parentId }, name: "{item.id}" }
delete: DeleteResource
onDelete: { destroys: "The methods and paths below it are deleted, whoever made them" }
update: { UpdateResource: { patch: patchOperations, together: true, fields: [pathPart, parentId] } }
key: [parentId, pathPart]
needed: [parentId]
