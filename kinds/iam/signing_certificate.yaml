kind: SigningCertificate
about: An X.509 certificate that a user signs requests with. The external name is ID:USER.
like: credential
identity: { by: aws, at: CertificateId, pattern: "[A-Za-z0-9]{24,}:[^:]+", form: "{certificateId}:{userName}" }
this: { UserName: "{key.userName}", CertificateId: "{key.certificateId}" }
create: { call: UploadSigningCertificate, id: "{reply.Certificate.CertificateId}:{key.userName}" }
read: { call: ListSigningCertificates, value: "{key.certificateId}", match: CertificateId }
findByKey: { call: ListSigningCertificates, with: { UserName: "{key.userName}" }, gone: NoSuchEntity,
    pick: pick_certificate }
import: { call: ListSigningCertificates, under: User, with: { UserName: "{id}" }, gone: NoSuchEntity, at: CertificateId,
    name: "{item}:{id}" }
delete: DeleteSigningCertificate
onDelete: noData
update: { UpdateSigningCertificate: [status] }
key: [userName, certificateBody, certificateId]
fields:
  certificateId: { needed: false, immutable: false }
  certificateBody: { normal: normal_pem }
  userName: { normal: normal_lower }
