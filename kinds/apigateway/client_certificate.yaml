kind: ClientCertificate
about: A certificate with which a stage proves itself to HTTP back ends. It lasts a year.
like: tagged
identity: { at: clientCertificateId }
this: { clientcertificate_id: "{id}" }
create: { call: GenerateClientCertificate, id: "{reply.clientCertificateId}" }
read: GetClientCertificate
findByTag: GetClientCertificates
import: GetClientCertificates
delete: DeleteClientCertificate
onDelete: { destroys: "Its private key, which only AWS has, is deleted" }
update: { UpdateClientCertificate: { patch: patchOperations, fields: [description] } }
unset: { clear: [description] }
fields: { arn: { text: "arn:{partition}:apigateway:{region}::/clientcertificates/{id}" } }
