# A method, or a part of one. A listing of the API's resources has them all.
like: [part, association]
this: { resource_id: "{key.resourceId}", http_method: "{key.httpMethod}", status_code: "{key.statusCode}" }
# While one is being made and set up, it is read by itself, since the listing may be long.
read: { call: GetResources, with: { embed: methods }, value: "{key.resourceId}", match: id, pick: pick_method_part,
    if: bound and not fresh, instead: { list: null } }
import: { call: GetResources, with: { embed: methods }, add: add_method_parts }
fields:
  resourceId: { text: "{key.resourceId}" }
  httpMethod: { text: "{key.httpMethod}", send: null, choices: [GET, PUT, POST, DELETE, PATCH, OPTIONS, HEAD, ANY] }
