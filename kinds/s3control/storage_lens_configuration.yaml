kind: StorageLensConfiguration
about: A dashboard of how an account or an organisation uses S3. The external name is ACCOUNT:CONFIG_ID.
like: owned
is: [checkFirst]
identity: { form: "{accountId}:{configId}" }
this: { storagelensid: "{key.configId}" }
gone: NoSuchConfiguration
create: { call: PutStorageLensConfiguration, with: &always { StorageLensConfiguration.Id: "{key.configId}",
    StorageLensConfiguration.AccountLevel.BucketLevel: {} } }
read: { call: GetStorageLensConfiguration, list: null }
import: { call: ListStorageLensConfigurations, at: "", except: { foreign: "not item.HomeRegion = {region}" },
    name: "{account}:{item.Id}" }
delete: DeleteStorageLensConfiguration
onDelete: noData
tags: { read: GetStorageLensConfigurationTagging, change: lens_tags_change }
update:
  rewrite: { call: PutStorageLensConfiguration, with: *always, shape: lens_shape_update, fields: [storageLensConfiguration] }
calls: { PutStorageLensConfigurationTagging: { idempotent: true }, DeleteStorageLensConfigurationTagging: { idempotent: true } }
whole: [storageLensConfiguration]
needed: [storageLensConfiguration.enabled, storageLensConfiguration.awsOrg.arn]
oneOf: { scope: [storageLensConfiguration.include, storageLensConfiguration.exclude] }
unset: { clear: [storageLensConfiguration] }
fields:
  configId: { text: "{key.configId}" }
  arn: { from: StorageLensArn }
  storageLensConfiguration: { from: "" }
  storageLensConfiguration.enabled: { member: IsEnabled }
  storageLensConfiguration.accountLevel storageLensConfiguration.accountLevel.bucketLevel: { like: lens_level, unset: aws }
  storageLensConfiguration.include storageLensConfiguration.exclude: { like: lens_scope }
  storageLensConfiguration.dataExport storageLensConfiguration.expandedPrefixesDataExport: { like: lens_export }
