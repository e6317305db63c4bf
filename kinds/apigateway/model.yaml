kind: Model
about: A JSON schema for the bodies of a REST API. The external name is its id, and an import needs restApiId beside that.
like: numbered
# A model that a method uses cannot be deleted, so one of a new name is made first.
is: [disposable, coexists, checkFirst]
this: { model_name: "{key.name}" }
create: CreateModel
read: GetModels
findByKey: { call: GetModels, where: "item.name = {key.name}" }
import: { call: GetModels }
delete: DeleteModel
update: { UpdateModel: { patch: patchOperations, together: true, fields: [description, schema] } }
key: [name]
immutable: [name, contentType]
unset: { clear: [description], aws: [schema] }
fields: { schema: { normal: normal_json } }
