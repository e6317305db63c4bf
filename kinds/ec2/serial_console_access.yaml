kind: SerialConsoleAccess
about: Allows the serial console of instances in a region. The external name is the region. Deleting the object forbids
  it.
like: switch
read: GetSerialConsoleAccessStatus
update:
  switch:
    fields: [enabled]
    rules:
      - { if: new, call: EnableSerialConsoleAccess, idempotent: true }
      - { call: DisableSerialConsoleAccess, idempotent: true }
afterUpdate: { if: fresh and not has want.enabled and not have.enabled, call: EnableSerialConsoleAccess,
    idempotent: true }
beforeDelete: { if: have.enabled, call: DisableSerialConsoleAccess, idempotent: true }
fields: { enabled: { from: serialConsoleAccessEnabled } }
