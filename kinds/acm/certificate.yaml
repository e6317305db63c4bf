kind: Certificate
about: A TLS certificate, requested from ACM or imported into it. A public one is Ready once its status has the
  validation records, and a CertificateValidation tells when it is issued.
identity: { by: aws, at: CertificateArn, pattern: "arn:[a-z-]+:acm:[a-z0-9-]+:[0-9]+:certificate/.+" }
this: { CertificateArn: "{id}" }
gone: ResourceNotFoundException
create: { call: RequestCertificate, id: "{reply.CertificateArn}", by: origin }
read: DescribeCertificate
reads: { pem: { call: GetCertificate, if: raw.Type = IMPORTED, dispensable: true } }
states: { at: Status, failed: [FAILED, REVOKED, EXPIRED, INACTIVE], gone: VALIDATION_TIMED_OUT, reason: FailureReason }
# Unless it is told otherwise, ACM lists only the certificates with small RSA keys.
findByTag: &all
  call: ListCertificates
  with: { Includes.keyTypes: [RSA_1024, RSA_2048, RSA_3072, RSA_4096, EC_prime256v1, EC_secp384r1, EC_secp521r1] }
  at: CertificateArn
import: *all
delete: DeleteCertificate
onDelete: noData
tags: { read: { call: ListTagsForCertificate, gone: ResourceNotFoundException }, put: AddTagsToCertificate,
    drop: RemoveTagsFromCertificate, dropParam: Tags }
update:
  material:
    call: ImportCertificate
    shape: shape_import
    together: true
    fields: [certificateBody, certificateChain, privateKeySecretRef]
  UpdateCertificateOptions: [options.certificateTransparencyLoggingPreference]
calls:
  ImportCertificate: { with: { CertificateArn: null }, id: "{reply.CertificateArn}", shape: shape_import }
  RenewCertificate: {}
checks:
  - if: want.certificateBody and want.certificateAuthorityArn|want.validationOption|want.earlyRenewalDuration
    refuse: certificateAuthorityArn, validationOption and earlyRenewalDuration are not for an imported certificate
  - if: want.certificateBody|want.certificateAuthorityArn and want.validationMethod = DNS|EMAIL|HTTP
    refuse: validationMethod is only for a public certificate from ACM
beforeCreate:
  - if: want.domainName and want.privateKeySecretRef|want.certificateChain
    refuse: privateKeySecretRef and certificateChain are for importing a certificateBody, and not for a domainName
  - if: want.domainName and not want.certificateAuthorityArn and not want.validationMethod = DNS|EMAIL|HTTP
    refuse: domainName needs a validationMethod or a certificateAuthorityArn
# ACM fills in how each name is validated some seconds after the request.
afterUpdate:
  - { if: fresh and raw.Status = PENDING_VALIDATION and not raw.DomainValidationOptions, wait: true }
  - each: raw.DomainValidationOptions
    if: fresh and raw.Status = PENDING_VALIDATION and not item.ValidationStatus = SUCCESS and
      not item.ResourceRecord|item.ValidationEmails|item.HttpRedirect
    wait: true
  - renew
connection: { attribute.private_key: "{have.privateKeySecretRef?}" }
rights: [acm-pca:IssueCertificate, acm-pca:GetCertificate, acm-pca:DescribeCertificateAuthority]
needed: [domainName, certificateBody, validationOption.domainName, validationOption.validationDomain]
oneOf: { origin: [domainName, certificateBody] }
immutable: [domainName, subjectAlternativeNames, certificateAuthorityArn, keyAlgorithm, validationMethod,
  validationOption, options.export]
notAdded: [certificateBody]
unreadable: [certificateChain, validationOption]
local: [earlyRenewalDuration, privateKeyWoVersion]
notLateInit: [domainName, certificateBody, keyAlgorithm, options, subjectAlternativeNames, validationMethod]
refused: { privateKeyWo: "Whoever can read the object could read the key: use privateKeySecretRef." }
private: [privateKeyWo]
unordered: [validationOption]
enum: [keyAlgorithm, options.certificateTransparencyLoggingPreference, options.export]
unset:
  clear: [certificateChain, certificateAuthorityArn, validationOption, options.certificateTransparencyLoggingPreference]
  aws: [keyAlgorithm, options, subjectAlternativeNames, validationMethod]
fields:
  arn: { from: CertificateArn }
  certificateBody: { send: Certificate, sendUpdate: Certificate, from: pem.Certificate, read: null, normal: normal_pem,
      write: write_blob, afterCreate: false }
  certificateChain: { send: CertificateChain, normal: normal_pem, write: write_blob, afterCreate: false }
  privateKeySecretRef: { send: PrivateKey, write: write_blob, afterCreate: false }
  subjectAlternativeNames: { same: same_names }
  domainName: { normal: normal_lower }
  keyAlgorithm: { read: read_algorithm }
  validationMethod: { from: DomainValidationOptions.ValidationMethod, read: read_method, write: write_method,
      choices: [DNS, EMAIL, HTTP, NONE] }
  validationOption: { send: DomainValidationOptions }
  options.certificateTransparencyLoggingPreference: { cleared: ENABLED }
  options.export: { otherwise: DISABLED }
  earlyRenewalDuration: { format: check_duration }
  pendingRenewal: { from: NotAfter, read: read_pending_renewal }
  domainValidationOptions: { where: item.ResourceRecord }
  domainValidationOptions.resourceRecordName: { from: ResourceRecord.Name }
  domainValidationOptions.resourceRecordType: { from: ResourceRecord.Type }
  domainValidationOptions.resourceRecordValue: { from: ResourceRecord.Value }
  validationEmails: { from: DomainValidationOptions.ValidationEmails }
