kind: RegistryScanningConfiguration
about: How a region's registry scans images. Deleting the object leaves basic scanning with no rules. The external name
  is the account's id.
like: registry
create: { call: PutRegistryScanningConfiguration, with: { rules: [] } }
read: { call: GetRegistryScanningConfiguration, list: null }
fieldsAt: scanningConfiguration
update: { PutRegistryScanningConfiguration: { with: { rules: [] }, together: true, fields: [scanType, rule] } }
beforeDelete:
  - { if: have.scanType = ENHANCED or have.rule, call: PutRegistryScanningConfiguration,
      with: { scanType: BASIC, rules: [] }, idempotent: true }
# Amazon Inspector does the enhanced scans.
rights: [inspector2:Enable, inspector2:Disable, inspector2:ListAccountPermissions,
  iam:CreateServiceLinkedRole@inspector2.amazonaws.com]
needed: [rule.scanFrequency, rule.repositoryFilter, rule.repositoryFilter.filter, rule.repositoryFilter.filterType]
unordered: [rule, rule.repositoryFilter]
enum: [scanType, rule.scanFrequency, rule.repositoryFilter.filterType]
unset: { clear: [rule] }
