# A part of an API. It holds no data, and one listing serves all the parts of its sort.
is: [disposable]
identity: { within: apiId }
this: { apiId: "{key.apiId}" }
gone: NotFoundException
findByKey: { with: { apiId: "{key.apiId}" }, gone: NotFoundException }
import: { under: API, with: { apiId: "{id}" }, gone: NotFoundException, at: "",
    except: { service: item.apiGatewayManaged } }
fields:
  apiId: { key: true, needed: true, immutable: true, text: "{key.apiId}" }
