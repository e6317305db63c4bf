kind: DomainPolicy
about: A domain's access policy, which replaces any that it has. The external name is esd-policy- and the domain's name.
like: [setting, of_domain]
is: [disposable]
identity: { derive: policy_derive, parse: policy_parse }
create: UpdateDomainConfig
read: { where: item.AccessPolicies }
import: { call: ListDomainNames, at: DomainName, name: "esd-policy-{item}" }
delete: { call: UpdateDomainConfig, with: { AccessPolicies: "" }, idempotent: true }
update: { UpdateDomainConfig: [accessPolicies] }
fields: { accessPolicies: { format: check_document, normal: normal_document } }
