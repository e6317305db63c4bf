kind: DocumentationVersion
about: A snapshot of a REST API's documentation parts. The external name is API-ID/VERSION.
like: part
identity: { by: key, form: "{restApiId}/{version}" }
keyFields: { needed: true, immutable: true }
this: { doc_version: "{key.version}" }
create: CreateDocumentationVersion
read: { call: GetDocumentationVersions, match: version, value: "{key.version}" }
import: { call: GetDocumentationVersions, at: version, name: "{id}/{item}" }
delete: DeleteDocumentationVersion
onDelete: { destroys: This snapshot of the documentation is deleted }
update: { UpdateDocumentationVersion: { patch: patchOperations, fields: [description] } }
unset: { clear: [description] }
fields: { version: { send: documentationVersion } }
