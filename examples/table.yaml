# A DynamoDB table that is billed on demand, with an index, expiring items and continuous backups.
apiVersion: dynamodb.aws.upbound.io/v1beta2
kind: Table
metadata:
  name: carts
spec:
  forProvider:
    region: us-east-1
    billingMode: PAY_PER_REQUEST
    hashKey: id
    attribute:
      - {name: id, type: S}
      - {name: customer, type: S}
    globalSecondaryIndex:
      - name: by-customer
        hashKey: customer
        projectionType: KEYS_ONLY
    ttl:
      enabled: true
      attributeName: expires
    pointInTimeRecovery:
      enabled: true
