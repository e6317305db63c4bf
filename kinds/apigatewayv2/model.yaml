kind: Model
about: A JSON schema for the messages of a WebSocket API.
like: [assigned, in_api]
identity: { at: modelId }
this: { modelId: "{id}" }
create: { call: CreateModel, id: "{reply.modelId}", taken: ConflictException }
read: { call: GetModels, where: "item.modelId = {id}" }
findByKey: { call: GetModels, where: "item.name = {key.name}" }
import: { call: GetModels, name: "{item.modelId}", except: null, gone: [NotFoundException, BadRequestException] }
delete: DeleteModel
update: { UpdateModel: { together: true, changedOnly: true, fields: [name, contentType, schema, description] } }
key: [name]
unset: { clear: [description] }
fields:
  schema: { format: check_document, normal: normal_json }
