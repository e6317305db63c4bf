kind: NetworkInterfaceAttachment
about: Attaches a network interface to an instance.
is: [disposable]
identity: { by: aws, prefix: eni-attach-, at: attachmentId }
create: { call: AttachNetworkInterface, id: "{reply.attachmentId}" }
read: { call: DescribeNetworkInterfaces, filter: attachment.attachment-id, match: attachment.attachmentId,
    part: attachment, inherits: networkInterfaceId }
states: { at: status, busy: attaching, deleting: detaching, gone: detached, unready: attaching }
findByKey: { call: DescribeNetworkInterfaces, filter: network-interface-id, value: "{key.networkInterfaceId}",
    match: networkInterfaceId, part: attachment, where: "item.instanceId = {key.instanceId}" }
# The others come and go with their instance, or are a service's.
import: { at: "", name: "{item.attachment.attachmentId}", only: item.attachment.instanceId,
    except: { service: item.requesterManaged,
    inline: not item.attachment.deviceIndex > 0 or item.attachment.deleteOnTermination } }
delete: { call: DetachNetworkInterface, with: { AttachmentId: "{id}", Force: true },
    gone: InvalidAttachmentID.NotFound }
key: [networkInterfaceId, instanceId]
keyFields: { needed: true, immutable: true }
immutable: [deviceIndex, networkCardIndex]
volatile: [networkCardIndex]
unset: { aws: [networkCardIndex] }
