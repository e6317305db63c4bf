kind: Route
about: Sends an API's matching requests to an integration.
like: [assigned, in_api]
identity: { at: routeId }
this: { routeId: "{id}" }
create: { call: CreateRoute, id: "{reply.routeId}", taken: ConflictException }
read: { call: GetRoutes, where: "item.routeId = {id}" }
findByKey: { call: GetRoutes, where: "item.routeKey = {key.routeKey}" }
import: { call: GetRoutes, name: "{item.routeId}" }
delete: DeleteRoute
update:
  # One call has them all, so that a route never has its new target without its new authorizer.
  UpdateRoute: { shape: shape_route, together: true, changedOnly: true, fields: [routeKey, &optional [target,
      authorizationType, authorizerId, authorizationScopes, apiKeyRequired, operationName, requestModels,
      modelSelectionExpression, routeResponseSelectionExpression]] }
  parameters:
    fields: [requestParameter]
    rules:
      - { if: added, send: true, call: UpdateRoute }
      - { each: removed, call: DeleteRouteRequestParameter, with: { requestParameterKey: "{item.requestParameterKey}" },
          gone: NotFoundException, idempotent: true }
key: [routeKey]
needed: [requestParameter.requestParameterKey, requestParameter.required]
unordered: [requestParameter]
enum: [authorizationType]
unset: { clear: [*optional, requestParameter] }
fields:
  target: { refValue: "integrations/{status.atProvider.id}" }
  authorizationType: { otherwise: NONE }
  requestParameter: { member: requestParameters, read: read_route_parameters, write: write_route_parameters }
