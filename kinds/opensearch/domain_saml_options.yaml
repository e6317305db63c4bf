kind: DomainSAMLOptions
about: Sign-in to a domain's dashboards through SAML. The external name is the domain's name. Deleting the object leaves
  the setting as it is.
like: [setting, of_domain]
is: [disposable]
identity: { form: "{domainName}" }
create: { call: UpdateDomainConfig, shape: shape_saml }
import: { under: Domain, call: DescribeDomain, with: { DomainName: "{key.domainName}" },
    gone: ResourceNotFoundException,
    at: "", only: item.AdvancedSecurityOptions.SAMLOptions.Enabled, name: "{item.DomainName}" }
update:
  UpdateDomainConfig: { shape: shape_saml, fields: [samlOptions],
      keep: { role: "{sent.AdvancedSecurityOptions.SAMLOptions.MasterBackendRole?}" } }
afterUpdate: assume_role
connection: { attribute.saml_options.0.master_user_name: "{have.samlOptions.masterUserNameSecretRef?}" }
under: { AdvancedSecurityOptions: [samlOptions] }
whole: [samlOptions]
needed: [samlOptions.idp.entityId, samlOptions.idp.metadataContent]
unreadable: [samlOptions.masterBackendRole]
notLateInit: [samlOptions]
unset: { clear: [samlOptions], aws: [samlOptions.idp, samlOptions.masterBackendRole] }
fields:
  samlOptions: { same: same_saml, cleared: { enabled: false } }
  samlOptions.enabled: { cleared: true }
  samlOptions.sessionTimeoutMinutes: { cleared: 60 }
