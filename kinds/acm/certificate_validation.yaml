kind: CertificateValidation
about: Is Ready once a public certificate is issued. It makes nothing in AWS, and its external name means nothing.
is: [sparse, part]
identity: { by: name }
read: { call: DescribeCertificate, with: { CertificateArn: "{want.certificateArn}" }, gone: ResourceNotFoundException }
states: { at: Status, unready: PENDING_VALIDATION, reason: FailureReason,
    failed: [FAILED, REVOKED, EXPIRED, INACTIVE, VALIDATION_TIMED_OUT] }
beforeCreate: [{ refuse: "ACM has no certificate {want.certificateArn}: check certificateArn and the region" }]
afterUpdate:
  - if: not raw.Type = AMAZON_ISSUED
    refuse: "the certificate is of the type {raw.Type}, which is not validated: delete this object"
  - check_records
  - { if: raw.Status = PENDING_VALIDATION, wait: true }
needed: [certificateArn]
immutable: [certificateArn]
local: [validationRecordFqdns]
