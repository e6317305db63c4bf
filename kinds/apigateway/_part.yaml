# A part of a REST API. It goes when its API does.
this: { restapi_id: "{key.restApiId}" }
gone: NotFoundException
import: { under: RestAPI, with: { restapi_id: "{id}" }, gone: NotFoundException }
delete: { idempotent: true }
fields: { restApiId: { key: true, needed: true, immutable: true, text: "{key.restApiId}" } }
