kind: Document
about: A command, runbook or other document of Systems Manager. Its name in AWS is the external name.
like: tagged
identity: { by: name, at: Name }
this: { Name: "{id}", ResourceType: Document, PermissionType: Share }
gone: InvalidDocument
create: CreateDocument
read: DescribeDocument
states: { at: Status, busy: [Creating, Updating], failed: Failed, deleting: Deleting, reason: StatusInformation }
reads:
  body: { call: GetDocument, with: { DocumentFormat: "{raw.DocumentFormat}" }, if: not deleting }
  latest: { call: GetDocument, with: { DocumentFormat: "{want.documentFormat|raw.DocumentFormat}",
      DocumentVersion: $LATEST },
      if: "not raw.LatestVersion = {raw.DefaultVersion} and not deleting" }
  shared: { call: DescribeDocumentPermission, list: AccountIds, if: not raw.Owner = Amazon }
tags: { read: null, from: Tags }
import: { call: ListDocuments, with: { Filters.0.Key: Owner, Filters.0.Values.0: Self }, at: Name }
delete: DeleteDocument
# A change makes a new version, which then becomes the default. AWS refuses a second version with the same content.
update:
  version:
    together: true
    wantedOnly: true
    fields: [content, documentFormat, targetType, versionName, attachmentsSource]
    rules:
      - hook: promote_matching_version
      - { send: true, call: UpdateDocument, idempotent: false,
          keep: { made: "{reply.DocumentDescription.DocumentVersion}" },
          with: { DocumentVersion: $LATEST, Content: "{have.content}", DocumentFormat: "{have.documentFormat}",
            TargetType: "{raw.TargetType?}" } }
  sharing: { plan: plan_sharing, fields: [permissions] }
calls:
  ModifyDocumentPermission: { idempotent: true }
  UpdateDocumentDefaultVersion: { with: { DocumentVersion: "{raw.LatestVersion}" }, idempotent: true }
afterUpdate: promote_made_version
beforeDelete: stop_sharing
onDelete: { destroys: "All its versions are deleted, and so are the associations that use it" }
rights: [s3:GetObject]
immutable: [documentType]
needed: [attachmentsSource.key, attachmentsSource.values]
unreadable: [attachmentsSource]
enum: [documentType, documentFormat, attachmentsSource.key]
notLateInit: [versionName, permissions]
unset: { clear: [documentFormat, permissions], aws: [targetType, versionName, attachmentsSource] }
fields:
  arn: { text: "arn:{partition}:ssm:{region}:{account}:document/{id}" }
  content: { from: body.Content, normal: normal_json }
  documentFormat: { otherwise: JSON }
  attachmentsSource: { member: Attachments }
  permissions: { send: null, afterCreate: true, from: shared, read: read_sharing, same: same_sharing,
      format: check_sharing }
