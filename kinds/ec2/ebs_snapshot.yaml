kind: EBSSnapshot
about: A backup of a volume at one moment.
like: snapshot
create: CreateSnapshot
import: { call: DescribeSnapshots, with: { Owner.0: self } }
needed: [volumeId]
immutable: [volumeId, outpostArn]
unset: { clear: [description, outpostArn] }
