kind: VirtualMfaDevice
about: The seed of an authenticator app, which goes only to the connection Secret. The external name is the device's ARN.
is: [steadyId]
identity: { by: aws, at: SerialNumber, pattern: "arn:[^:]+:iam::[0-9]+:mfa/.+" }
this: { SerialNumber: "{id}" }
create: { call: CreateVirtualMFADevice, id: "{reply.VirtualMFADevice.SerialNumber}", taken: EntityAlreadyExists,
    reveal: { seed: "{reply.VirtualMFADevice.Base32StringSeed}", picture: "{reply.VirtualMFADevice.QRCodePNG?}" } }
read: { call: ListVirtualMFADevices, match: SerialNumber }
findByKey: { call: ListVirtualMFADevices, pick: pick_device }
delete: { call: DeleteVirtualMFADevice, gone: NoSuchEntity }
tags: { read: { call: ListMFADeviceTags, list: Tags, gone: NoSuchEntity }, from: tags, put: TagMFADevice,
    drop: UntagMFADevice }
beforeDelete:
  - { if: raw.User.UserName, call: DeactivateMFADevice, with: { UserName: "{raw.User.UserName}" }, gone: NoSuchEntity }
onDelete: { destroys: "The device's seed is deleted, so its codes stop working" }
details: add_seed
connection: { id: "{id} {since}", qr_code_png_base64: "{revealed.picture?}" }
key: [virtualMfaDeviceName, path]
immutable: [virtualMfaDeviceName, path]
unset: { clear: [path] }
fields:
  arn: { from: SerialNumber }
  virtualMfaDeviceName: { from: SerialNumber, read: read_device_name }
  path: { cleared: /, from: SerialNumber, read: read_device_path }
  userName: { from: User.UserName }
  base32StringSeed qrCodePng: { from: null }
