kind: VolumeAttachment
about: Attaches a volume to an instance.
# It is not disposable, since detaching a mounted volume can lose data.
like: ebs_key
identity: { by: key, derive: attachment_id, parse: parse_attachment_id }
create: AttachVolume
read: { call: DescribeVolumes, filter: volume-id, value: "{key.volumeId}", match: volumeId, part: attachmentSet,
    where: "item.instanceId = {key.instanceId} and item.device = {key.deviceName}" }
states: { at: status, busy: attaching, failed: busy, deleting: detaching, gone: detached, unready: attaching }
reads:
  host: { call: DescribeInstances, filter: instance-id, value: "{key.instanceId}", match: instancesSet.instanceId,
      part: instancesSet, where: "item.instanceId = {key.instanceId}", if: deleting, dispensable: true }
# A disk that goes with its instance is in the Instance's spec.
import: { at: attachmentSet, except: { inline: item.deleteOnTermination },
    name: "{item.device}:{item.volumeId}:{item.instanceId}" }
# As upstream does, this leaves the instance stopped.
beforeDelete:
  - { if: have.skipDestroy, release: true }
  - { if: not have.stopInstanceBeforeDetaching or raw.host.instanceState.name = stopped|terminated, stop: true }
  - if: not has raw.host
    refuse: "stopInstanceBeforeDetaching needs the instance's state, and DescribeInstances has failed: check that the
      credentials' IAM policy allows it"
  - { if: raw.host.instanceState.name = running, call: StopInstances, with: { InstanceId.0: "{key.instanceId}" },
      idempotent: true }
  - wait: true
delete:
  call: DetachVolume
  with: { VolumeId: "{key.volumeId}", InstanceId: "{key.instanceId}", Device: "{key.deviceName}",
      Force: "{have.forceDetach?}" }
  gone: [InvalidVolume.NotFound, InvalidAttachment.NotFound]
onDelete:
  - { if: have.forceDetach and not have.skipDestroy,
      destroys: "With forceDetach, writes that the instance has not flushed are lost" }
  - { if: have.stopInstanceBeforeDetaching and not have.skipDestroy,
      restarts: "With stopInstanceBeforeDetaching, the instance is stopped, and stays so" }
key: [volumeId, instanceId, deviceName]
keyFields: { needed: true, immutable: true }
lateInit: [volumeId, instanceId]
local: [forceDetach, stopInstanceBeforeDetaching, skipDestroy]
fields: { deviceName: { member: device } }
