kind: ServerCertificate
about: A TLS certificate and its private key, for load balancers and CloudFront. The external name is its name.
like: entity
identity: { at: ServerCertificateMetadata.ServerCertificateName, serial: ServerCertificateMetadata.ServerCertificateId,
    field: arn, nameIn: after_slash }
this: { ServerCertificateName: "{id}" }
create: UploadServerCertificate
read: GetServerCertificate
fieldsAt: ServerCertificateMetadata
import: { call: ListServerCertificates, with: { MaxItems: 1000 }, at: ServerCertificateName }
delete: DeleteServerCertificate
onDelete: noData
tags: { put: TagServerCertificate, drop: UntagServerCertificate }
update: { UpdateServerCertificate: [path] }
connection: { attribute.private_key: "{have.privateKeySecretRef?}" }
immutable: [certificateBody, certificateChain, privateKeySecretRef]
unset: { clear: [certificateChain] }
fields:
  id: { text: null, from: ServerCertificateMetadata.ServerCertificateId }
  path: { immutable: false, sendUpdate: NewPath }
  certificateBody certificateChain: { normal: normal_pem }
