apiVersion: apigateway.aws.upbound.io/v1beta2
kind: RestAPI
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: pets
    description: The pet shop
    endpointConfiguration:
      types: [REGIONAL]
    body: |
      {
        "openapi": "3.0.1",
        "info": { "title": "pets", "version": "1" },
        "paths": { "/pets": { "get": {
          "responses": { "200": { "description": "The pets" } },
          "x-amazon-apigateway-integration": { "type": "http_proxy", "httpMethod": "GET", "uri": "https://shop.example.com/pets" }
        } } }
      }
---
changes:
  - { name: animals, apiKeySource: AUTHORIZER, disableExecuteApiEndpoint: true }
  - { description: "All <animals> & more", binaryMediaTypes: [image/png, "*/*"], minimumCompressionSize: "0" }
  - { binaryMediaTypes: [image/png, application/x~y], minimumCompressionSize: "1024" }
  - body: '{"openapi": "3.0.1", "info": {"title": "other", "version": "2"}, "paths": {}}'
  - parameters: { ignore: documentation }
  - { securityPolicy: SecurityPolicy_TLS13_1_3_2025_09, endpointAccessMode: BASIC }
  - endpointConfiguration: { types: [PRIVATE], ipAddressType: dualstack, vpcEndpointIds: [vpce-0123456789abcdef0] }
  - endpointConfiguration: { vpcEndpointIds: [vpce-0123456789abcdef1] }
drifts:
  - { name: strays, binaryMediaTypes: [] }
skip:
  namesake: Two can exist side by side
