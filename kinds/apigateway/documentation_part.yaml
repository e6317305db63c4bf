kind: DocumentationPart
about: The documentation of one element of a REST API. The external name is API-ID/PART-ID.
like: part
is: [disposable, coexists]
identity: { by: aws, at: id, form: "{restApiId}/{documentationPartId}", pattern: "[a-z0-9]{10}/[a-z0-9]{6,10}" }
this: { part_id: "{key.documentationPartId}" }
create: { call: CreateDocumentationPart, id: "{key.restApiId}/{reply.id}" }
read: { call: GetDocumentationParts, match: id, value: "{key.documentationPartId}" }
findByKey: { call: GetDocumentationParts, with: { restapi_id: "{key.restApiId}" }, gone: NotFoundException,
    pick: pick_by_location }
import: { call: GetDocumentationParts, at: id, name: "{id}/{item}" }
delete: DeleteDocumentationPart
update: { UpdateDocumentationPart: { patch: patchOperations, fields: [properties] } }
key: [location, documentationPartId]
immutable: [location]
needed: [location.type]
enum: [location.type]
unset: { clear: [location.path, location.method, location.statusCode, location.name] }
fields:
  documentationPartId: { from: id }
  location.path: { cleared: /, normal: normal_place }
  location.method location.statusCode: { cleared: "*", normal: normal_place }
  properties: { format: check_document, normal: normal_json }
