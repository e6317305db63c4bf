# The API's name in DNS, once second.yaml is Ready.
#
#   export GATEWAY=$(kubectl get domainname.apigatewayv2 api.example.com -o jsonpath='{.status..targetDomainName}')
#   envsubst <examples/serverless-api/third.yaml | kubectl apply -f -
apiVersion: route53.aws.upbound.io/v1beta2
kind: Record
metadata:
  name: api
spec:
  forProvider:
    zoneIdRef: {name: example-com}
    name: api
    type: CNAME
    ttl: 300
    records:
      - ${GATEWAY}
