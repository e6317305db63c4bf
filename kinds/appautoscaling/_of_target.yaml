# A scalable target, or a part of one. A put would overwrite a namesake.
is: [disposable, checkFirst]
identity: { parse: parse_path, canonical: canonical }
this: { ServiceNamespace: "{key.serviceNamespace}", ResourceId: "{key.resourceId}",
    ScalableDimension: "{key.scalableDimension}" }
delete: { gone: ObjectNotFoundException }
# Every list is of one namespace, and a region refuses those that it lacks.
import: { under: { call: sts:GetCallerIdentity, add: list_namespaces }, with: { ServiceNamespace: "{id}" },
    gone: ValidationException, at: "" }
key: [serviceNamespace, resourceId, scalableDimension]
keyFields: { needed: true, immutable: true }
