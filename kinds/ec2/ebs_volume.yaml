kind: EBSVolume
about: A disk that lives apart from any instance.
like: [tagged, ebs_key]
identity: { by: aws, prefix: vol-, at: volumeId }
this: { VolumeId: "{id}" }
create: { call: CreateVolume, id: "{reply.volumeId}", shape: shape_speeds }
read: { call: DescribeVolumes, filter: volume-id }
states: { at: status, busy: creating, failed: error, deleting: deleting, gone: deleted, unready: creating }
reads:
  modification: { call: DescribeVolumesModifications, filter: volume-id, when: volume_differs, dispensable: true }
  snapshots: { call: DescribeSnapshots, with: { Owner.0: self }, filter: volume-id, if: has progress.snapshot }
# A disk that goes with its instance is in the Instance's spec.
import: { at: "", except: { inline: item.attachmentSet.deleteOnTermination }, name: "{item.volumeId}" }
delete: { call: DeleteVolume, gone: InvalidVolume.NotFound }
tags: { type: volume }
update: { modification: { together: true, plan: plan_volume, fields: [type, size, iops, throughput] } }
calls:
  ModifyVolume: { with: { VolumeType: "{want.type?}", Iops: "{want.iops?}", Throughput: "{want.throughput?}" },
      shape: shape_speeds }
  CreateSnapshot: { with: { Description: "{progress.snapshot}" } }
zeroIsUnset: [size, iops, throughput, volumeInitializationRate]
afterUpdate: forget_snapshot
beforeDelete: take_final_snapshot
onDelete: { if: not have.finalSnapshot, destroys: "Without finalSnapshot, all the data on the volume is deleted" }
onChange: { fields: size, if: "new < {old}", refused: AWS cannot shrink a volume }
immutable: [availabilityZone, snapshotId, volumeInitializationRate, encrypted, kmsKeyId, multiAttachEnabled, outpostArn]
notLateInit: [volumeInitializationRate]
local: [finalSnapshot]
unset:
  clear: [multiAttachEnabled, outpostArn]
  aws: [type, size, iops, throughput, snapshotId, volumeInitializationRate, encrypted, kmsKeyId]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:volume/{id}" }
  type: { member: volumeType }
  iops: { leftover: iops_are_left_over }
  throughput: { leftover: throughput_is_left_over }
  volumeInitializationRate: { same: same_rate }
  encrypted: { omitZero: true, same: same_encryption }
  kmsKeyId: { otherwise: "", same: same_kms_key }
  multiAttachEnabled: { omitZero: true }
  createTime: { read: read_whole_seconds }
