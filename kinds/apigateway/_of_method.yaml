# A method, or a part of one. A listing of the API's resources has them all.
like: [part, association]
this: { resource_id: "{key.resourceId}", http_method: "{key.httpMethod}", status_code: "{key.statusCode}" }
read: { list: null }
import: { call: GetResources, with: { embed: methods }, add: add_method_parts }
fields:
  resourceId: { text: "{key.resourceId}" }
  httpMethod: { text: "{key.httpMethod}", send: null, choices: [GET, PUT, POST, DELETE, PATCH, OPTIONS, HEAD, ANY] }
