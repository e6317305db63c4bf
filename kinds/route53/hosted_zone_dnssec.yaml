kind: HostedZoneDNSSEC
about: Signs a public zone that has an active key-signing key. Deleting the object ends the signing.
like: [setting, change]
identity: { form: "{hostedZoneId}" }
this: { Id: "{key.hostedZoneId}" }
gone: [NoSuchHostedZone, DNSSECNotFound]
create: EnableHostedZoneDNSSEC
read: { call: GetDNSSEC, list: Status }
states: { at: ServeSignature, busy: DELETING, failed: [ACTION_NEEDED, INTERNAL_FAILURE], reason: StatusMessage }
# AWS refuses the question for a private zone.
import: { under: Zone, call: GetDNSSEC, with: { Id: "{id}" }, gone: [NoSuchHostedZone, DNSSECNotFound, InvalidArgument],
    list: Status, at: ServeSignature, only: not item = NOT_SIGNING, name: "{id}" }
update:
  signing:
    fields: [signingStatus]
    rules:
      - { if: new = SIGNING, call: EnableHostedZoneDNSSEC, keep: &change { operation: "{reply.ChangeInfo.Id}" } }
      - { call: DisableHostedZoneDNSSEC, keep: *change }
afterUpdate:
  - { if: fresh and not want.signingStatus and raw.ServeSignature = NOT_SIGNING, call: EnableHostedZoneDNSSEC,
      keep: *change }
beforeDelete: [{ if: raw.ServeSignature = NOT_SIGNING, release: true }, { if: raw.ServeSignature = DELETING,
    wait: true }]
delete: DisableHostedZoneDNSSEC
unset: { clear: [signingStatus] }
fields:
  hostedZoneId: { text: "{key.hostedZoneId}" }
  signingStatus: { from: ServeSignature, send: null, cleared: SIGNING, choices: [SIGNING, NOT_SIGNING],
      leftoverIf: not item = SIGNING|NOT_SIGNING }
