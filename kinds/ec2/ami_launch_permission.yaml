kind: AMILaunchPermission
about: Lets others launch an image. The external name is IMAGE-ACCOUNT, IMAGE-group-all, IMAGE-org-ARN or IMAGE-ou-ARN.
like: member
is: [coexists]
identity: { by: key, derive: launch_permission_id, parse: parse_launch_permission }
this: { ImageId: "{key.imageId}", Attribute: launchPermission }
gone: &gone [InvalidAMIID.NotFound, InvalidAMIID.Unavailable]
create: { call: ModifyImageAttribute, idempotent: true }
read: { call: DescribeImageAttribute, list: launchPermission, pick: pick_launch_permission }
import: { under: AMI, call: DescribeImageAttribute, with: { ImageId: "{id}", Attribute: launchPermission }, gone: *gone,
    list: launchPermission, add: add_launch_permission }
delete:
  call: ModifyImageAttribute
  with:
    LaunchPermission.Remove.0.UserId: "{raw.userId?}"
    LaunchPermission.Remove.0.Group: "{raw.group?}"
    LaunchPermission.Remove.0.OrganizationArn: "{raw.organizationArn?}"
    LaunchPermission.Remove.0.OrganizationalUnitArn: "{raw.organizationalUnitArn?}"
  idempotent: true
key: [imageId, &grantees [accountId, group, organizationArn, organizationalUnitArn]]
oneOf: { grantee: *grantees }
fields:
  imageId: { text: "{key.imageId}" }
  accountId: { send: LaunchPermission.Add.0.UserId, from: userId }
  group: { send: LaunchPermission.Add.0.Group, enum: true }
  organizationArn: { send: LaunchPermission.Add.0.OrganizationArn }
  organizationalUnitArn: { send: LaunchPermission.Add.0.OrganizationalUnitArn }
