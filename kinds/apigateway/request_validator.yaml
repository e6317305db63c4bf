kind: RequestValidator
about: Says what is checked of a request before a back end gets it. An import needs restApiId beside the external name.
like: numbered
is: [disposable, coexists]
this: { requestvalidator_id: "{id}" }
create: CreateRequestValidator
read: GetRequestValidators
findByKey: { call: GetRequestValidators, where: "item.name = {key.name}" }
import: { call: GetRequestValidators }
delete: DeleteRequestValidator
update:
  UpdateRequestValidator: { patch: patchOperations, together: true,
      fields: [name, validateRequestBody, validateRequestParameters] }
key: [name]
unset: { clear: [validateRequestBody, validateRequestParameters] }
