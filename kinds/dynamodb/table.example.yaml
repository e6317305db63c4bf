apiVersion: dynamodb.aws.upbound.io/v1beta2
kind: Table
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    hashKey: id
    rangeKey: at
    attribute: [{ name: id, type: S }, { name: at, type: S }, { name: rank, type: S }, { name: owner, type: S }]
    billingMode: PAY_PER_REQUEST
    localSecondaryIndex: [{ name: by-rank, rangeKey: rank, projectionType: KEYS_ONLY }]
    globalSecondaryIndex: [{ name: by-owner, hashKey: owner, projectionType: INCLUDE, nonKeyAttributes: [title] }]
    streamEnabled: true
    streamViewType: KEYS_ONLY
    ttl: { enabled: true, attributeName: expires }
    pointInTimeRecovery: { enabled: true }
---
changes:
  - { onDemandThroughput: { maxReadRequestUnits: 50000 }, warmThroughput: { readUnitsPerSecond: 13000 } }
  - billingMode: PROVISIONED
    globalSecondaryIndex:
      - name: by-owner
        hashKey: owner
        projectionType: INCLUDE
        nonKeyAttributes: [title]
        readCapacity: 3
        writeCapacity: 4
    onDemandThroughput: null
    warmThroughput: null
    readCapacity: 3
    writeCapacity: 4
  - readCapacity: 5
    globalSecondaryIndex:
      - name: by-owner
        hashKey: owner
        projectionType: INCLUDE
        nonKeyAttributes: [title]
        readCapacity: 3
        writeCapacity: 6
  - attribute: [{ name: id, type: S }, { name: at, type: S }, { name: rank, type: S }, { name: state, type: S }]
    globalSecondaryIndex:
      - { name: by-state, hashKey: state, rangeKey: at, projectionType: ALL, readCapacity: 3, writeCapacity: 4 }
  - streamViewType: NEW_IMAGE
    tableClass: STANDARD_INFREQUENT_ACCESS
    serverSideEncryption: { enabled: true }
    ttl: { enabled: true, attributeName: until }
    pointInTimeRecovery: { enabled: true, recoveryPeriodInDays: 7 }
  - pointInTimeRecovery: { enabled: false, recoveryPeriodInDays: null }
drifts:
  - streamViewType: KEYS_ONLY
immutable: { rangeKey: rank }
samples:
  - values:
      onDemandThroughput: { maxReadRequestUnits: 500, maxWriteRequestUnits: 400 }
      ttl: { enabled: true, attributeName: expires }
      replica: [{ regionName: eu-west-1, pointInTimeRecovery: true, propagateTags: true }]
  - values:
      globalSecondaryIndex:
        - name: by-owner
          hashKey: owner
          projectionType: INCLUDE
          nonKeyAttributes: [title]
          onDemandThroughput: { maxReadRequestUnits: 500, maxWriteRequestUnits: 400 }
          rangeKey: at
    kept: [globalSecondaryIndex.nonKeyAttributes]
  - beside: { readCapacity: 3, writeCapacity: 4, globalSecondaryIndex: null }
    values: { billingMode: PAY_PER_REQUEST }
  - values:
      warmThroughput: { writeUnitsPerSecond: 5000 }
      serverSideEncryption: { enabled: true, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/0c5f1e6a-8f5d-4b7e-9c1d-2a3b4c5d6e7f" }
    kept: [serverSideEncryption, serverSideEncryption.enabled]
  - values:
      globalSecondaryIndex:
        - name: by-owner
          keySchema: [{ attributeName: owner, keyType: HASH }, { attributeName: rank, keyType: RANGE }]
          projectionType: ALL
          warmThroughput: { readUnitsPerSecond: 13000, writeUnitsPerSecond: 5000 }
      replica:
        - regionName: eu-west-1
          consistencyMode: EVENTUAL
          deletionProtectionEnabled: false
          kmsKeyArn: arn:aws:kms:eu-west-1:123456789012:key/0c5f1e6a-8f5d-4b7e-9c1d-2a3b4c5d6e7f
    kept: [globalSecondaryIndex, replica.consistencyMode]
    together: true
notChanged:
  globalTableWitness.regionName: It comes and goes with a replica, which test_dynamodb.py sees
notCleared:
  globalSecondaryIndex.nonKeyAttributes: They go only with the projection INCLUDE, which needs them
  replica.consistencyMode: AWS fixes it with the first replica
notShown:
  replica.pointInTimeRecovery replica.propagateTags: They are read only for the replicas that a spec has
