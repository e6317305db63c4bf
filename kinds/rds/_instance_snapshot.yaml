# What Snapshot and DBSnapshotCopy share, which is all but how they are made.
like: snapshot
identity: { at: DBSnapshotIdentifier, family: snapshot }
this: { DBSnapshotIdentifier: "{id}", ResourceName: "{raw.DBSnapshotArn}" }
gone: DBSnapshotNotFound
create: { taken: DBSnapshotAlreadyExists }
read: { call: DescribeDBSnapshots, with: { "Filters.Filter[].0.Name": db-snapshot-id } }
reads: { sharing: DescribeDBSnapshotAttributes }
delete: DeleteDBSnapshot
update:
  share:
    fields: [sharedAccounts]
    rules:
      - { if: removed, call: ModifyDBSnapshotAttribute, idempotent: true,
          with: { AttributeName: restore, "ValuesToRemove.AttributeValue[]": "{removed}" } }
      - { call: ModifyDBSnapshotAttribute, idempotent: true,
          with: { AttributeName: restore, "ValuesToAdd.AttributeValue[]": "{added}" } }
fields:
  sharedAccounts:
    from: sharing.DBSnapshotAttributesResult.DBSnapshotAttributes.DBSnapshotAttribute.AttributeValues.AttributeValue
