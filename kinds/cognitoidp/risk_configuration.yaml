kind: RiskConfiguration
about: What threat protection does for a pool or one client. The external name is POOL or POOL:CLIENT. Deleting the
  object restores the defaults.
like: for_client
identity: { derive: risk_derive, parse: risk_parse }
create: SetRiskConfiguration
# A client with no configuration of its own is answered with its pool's.
read: { call: DescribeRiskConfiguration, where: "not key.clientId or item.ClientId = {key.clientId}" }
import: { call: DescribeRiskConfiguration, at: "", name: "{id}", misses: those of single clients,
    only:
    item.AccountTakeoverRiskConfiguration|item.CompromisedCredentialsRiskConfiguration|item.RiskExceptionConfiguration }
# A reply does not tell the defaults from a configuration, so the reset is remembered.
beforeDelete: { if: "not progress.reset = {id}", call: SetRiskConfiguration, idempotent: true, keep: { reset: "{id}" } }
update:
  SetRiskConfiguration: { together: true,
      fields: &all [accountTakeoverRiskConfiguration, compromisedCredentialsRiskConfiguration,
          riskExceptionConfiguration] }
whole: *all
notLateInit: [clientId, *all]
needed: [compromisedCredentialsRiskConfiguration.actions, compromisedCredentialsRiskConfiguration.actions.eventAction,
  accountTakeoverRiskConfiguration.actions, accountTakeoverRiskConfiguration.notifyConfiguration.sourceArn]
unset: { clear: *all, aws: [compromisedCredentialsRiskConfiguration.eventFilter] }
fields:
  clientId: { text: "{key.clientId?}" }
  accountTakeoverRiskConfiguration.actions.highAction accountTakeoverRiskConfiguration.actions.mediumAction:
      { like: response }
  accountTakeoverRiskConfiguration.actions.lowAction: { like: response }
  accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail: { like: notice }
  accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail: { like: notice }
  accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail: { like: notice }
