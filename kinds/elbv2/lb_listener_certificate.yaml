kind: LBListenerCertificate
about: A further certificate of an HTTPS or TLS listener. The external name is LISTENER_CERTIFICATE, both as ARNs.
like: association
identity: { form: "{listenerArn}_{certificateArn}" }
this: { ListenerArn: "{key.listenerArn}", Certificates.0.CertificateArn: "{key.certificateArn}" }
gone: ListenerNotFound
create: AddListenerCertificates
# The default certificate is listed too, and a second time if it is also among the further ones.
read: { call: DescribeListenerCertificates, with: &page { PageSize: 400 },
    where: "item.CertificateArn = {key.certificateArn} and not item.IsDefault" }
reads:
  default: { call: DescribeListenerCertificates, with: *page, list: Certificates, if: deleting,
      where: "item.CertificateArn = {key.certificateArn} and item.IsDefault" }
import: { under: LBListener, call: DescribeListenerCertificates, with: { ListenerArn: "{id}" }, gone: ListenerNotFound,
    at: "", except: { inline: item.IsDefault }, name: "{id}_{item.CertificateArn}" }
# AWS refuses to remove a certificate that is the default as well.
beforeDelete: [{ if: raw.default, release: true }]
delete: { call: RemoveListenerCertificates, gone: [ListenerNotFound, CertificateNotFound], idempotent: true }
fields: { listenerArn: { text: "{key.listenerArn}", parent: true } }
