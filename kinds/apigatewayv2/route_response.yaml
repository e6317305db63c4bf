kind: RouteResponse
about: Lets a WebSocket route answer the client.
like: [assigned, in_api]
identity: { at: routeResponseId, within: routeId }
this: { routeId: "{key.routeId}", routeResponseId: "{id}" }
create: { call: CreateRouteResponse, id: "{reply.routeResponseId}", taken: ConflictException }
read: { call: GetRouteResponses, where: "item.routeResponseId = {id}" }
findByKey: { call: GetRouteResponses, where: "item.routeResponseKey = {key.routeResponseKey}",
    with: { routeId: "{key.routeId}" } }
import: { under: Route, call: GetRouteResponses, with: { apiId: "{key.apiId}", routeId: "{id}" },
    gone: [NotFoundException, BadRequestException], at: routeResponseId, except: null }
delete: DeleteRouteResponse
update:
  UpdateRouteResponse: { together: true, changedOnly: true,
      fields: [routeResponseKey, &optional [responseModels, modelSelectionExpression]] }
key: [routeResponseKey]
unset: { clear: *optional }
fields:
  routeId: { key: true, needed: true, immutable: true, parent: true, text: "{key.routeId}" }
