apiVersion: apigateway.aws.upbound.io/v1beta1
kind: Resource
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    parentIdRef: { name: api }
    pathPart: toys
---
needs:
  api: apigateway/rest_api
  shop: { call: "apigateway:CreateResource", with: { restApiId: "${api.id}", parentId: "${api.rootResourceId}", pathPart: shop } }
  other: apigateway/rest_api
changes:
  - pathPart: playthings
  - parentId: ${shop.id}
drifts:
  - pathPart: games
immutable: { restApiId: "${other.id}" }
importFields: [restApiId]
