# A part of a REST API that has no tags, and an id that means nothing outside the API.
like: part
identity: { by: aws, at: id, pattern: "[a-z0-9]{6,10}", within: restApiId }
create: { id: "{reply.id}" }
read: { match: id }
findByKey: { with: { restapi_id: "{key.restApiId}" }, gone: NotFoundException }
import: { at: id }
