kind: LBTrustStore
about: The certificate authorities that a listener checks its clients against.
like: tagged
is: [coexists, checkFirst]
identity: { at: TrustStoreArn, pattern: "arn:.*:elasticloadbalancing:.*:truststore/.*" }
this: { TrustStoreArn: "{id}" }
gone: TrustStoreNotFound
create: { call: CreateTrustStore, id: "{reply.TrustStores.0.TrustStoreArn}", taken: DuplicateTrustStoreName }
read: { call: DescribeTrustStores, batch: TrustStoreArns, most: 20 }
states: { at: Status, busy: CREATING }
findByKey: { call: DescribeTrustStores, with: { Names.0: "{key.name}" }, gone: TrustStoreNotFound }
delete: DeleteTrustStore
onDelete: noData
update:
  ModifyTrustStore:
    together: true
    fields: &bundle [caCertificatesBundleS3Bucket, caCertificatesBundleS3Key, caCertificatesBundleS3ObjectVersion]
# AWS fetches the bundle with the caller's rights.
rights: [s3:GetObject, s3:GetObjectVersion]
key: [name]
immutable: [name]
unreadable: *bundle
omitZero: [caCertificatesBundleS3ObjectVersion]
unset: { clear: [caCertificatesBundleS3ObjectVersion], aws: [name] }
fields:
  name: { initial: "trimtab-{shortUid}" }
  arnSuffix: { read: read_after_colon, from: TrustStoreArn }
