kind: EBSEncryptionByDefault
about: Has every new volume in a region encrypted. The external name is the region. Deleting the object turns that off.
like: switch
read: GetEbsEncryptionByDefault
update:
  switch:
    fields: [enabled]
    rules:
      - { if: new, call: EnableEbsEncryptionByDefault, idempotent: true }
      - { call: DisableEbsEncryptionByDefault, idempotent: true }
afterUpdate: { if: fresh and not has want.enabled and not have.enabled, call: EnableEbsEncryptionByDefault,
    idempotent: true }
beforeDelete: { if: have.enabled, call: DisableEbsEncryptionByDefault, idempotent: true }
fields: { enabled: { from: ebsEncryptionByDefault } }
