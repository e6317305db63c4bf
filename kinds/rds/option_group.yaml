kind: OptionGroup
about: Features of an engine that are switched on for the instances which use the group, such as an audit plugin.
like: group
identity: { at: OptionGroupName }
this: { OptionGroupName: "{id}" }
gone: OptionGroupNotFoundFault
create: { call: CreateOptionGroup, taken: OptionGroupAlreadyExistsFault }
read: { call: DescribeOptionGroups, pick: pick_chosen_settings }
import: { call: DescribeOptionGroups, gone: OptionGroupNotFoundFault, except: { aws: "item = default:*" } }
beforeDelete: { if: have.skipDestroy, release: true }
delete: DeleteOptionGroup
onDelete: noData
tags: { read: { with: { ResourceName: "{raw.OptionGroupArn}" } }, from: tags.TagList.Tag }
update: { ModifyOptionGroup: { with: { ApplyImmediately: true }, plan: plan_options, fields: [option] } }
rights: [iam:PassRole@rds.amazonaws.com]
needed: [option.optionName, option.optionSettings.name]
immutable: [engineName, majorEngineVersion, optionGroupDescription]
local: [skipDestroy]
unordered: [option, option.optionSettings]
itemKey: [option.optionName, option.optionSettings.name]
unset:
  clear: [option, option.optionSettings, optionGroupDescription]
  aws: [option.port, option.version, option.vpcSecurityGroupMemberships, option.dbSecurityGroupMemberships,
    option.optionSettings.value]
fields:
  arn: { from: OptionGroupArn }
  optionGroupDescription: { initial: Managed by Terraform, cleared: Managed by Terraform }
  option: { send: "OptionsToInclude.OptionConfiguration[]", from: Options.Option, protects: true, lateInit: false }
  option.version: { member: OptionVersion }
  option.vpcSecurityGroupMemberships: { read: read_security_groups,
      from: VpcSecurityGroupMemberships.VpcSecurityGroupMembership }
  option.dbSecurityGroupMemberships: { from: DBSecurityGroupMemberships.DBSecurityGroup.DBSecurityGroupName }
  # Some settings are passwords.
  option.optionSettings.value: { same: same_setting, private: true }
