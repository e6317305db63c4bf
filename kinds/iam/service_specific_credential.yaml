kind: ServiceSpecificCredential
about: A user's password or API key for one service, which goes only to the connection Secret. The external name is
  SERVICE:USER:ID.
like: credential
is: [part]
identity: { by: aws, at: ServiceSpecificCredentialId, serial: CreateDate, pattern: "[^:]+:[^:]+:[^:]+",
    form: "{serviceName}:{userName}:{serviceSpecificCredentialId}" }
this: { UserName: "{key.userName}", ServiceName: "{key.serviceName}",
    ServiceSpecificCredentialId: "{key.serviceSpecificCredentialId}" }
create:
  call: CreateServiceSpecificCredential
  id: "{key.serviceName}:{key.userName}:{reply.ServiceSpecificCredential.ServiceSpecificCredentialId}"
  reveal: { password: "{reply.ServiceSpecificCredential.ServicePassword?}",
      secret: "{reply.ServiceSpecificCredential.ServiceCredentialSecret?}" }
  reads: { keys: { call: ListServiceSpecificCredentials, list: ServiceSpecificCredentials } }
read: { call: ListServiceSpecificCredentials, value: "{key.serviceSpecificCredentialId}",
    match: ServiceSpecificCredentialId }
states: { at: Status, failed: Expired }
findByKey: { call: ListServiceSpecificCredentials, gone: NoSuchEntity, pick: pick_lost,
    with: &owner { UserName: "{key.userName}", ServiceName: "{key.serviceName}" } }
successor: { call: ListServiceSpecificCredentials, with: *owner, gone: NoSuchEntity, pick: pick_later }
delete: DeleteServiceSpecificCredential
onDelete: { destroys: "The password stops working, and cannot be made again" }
update: { UpdateServiceSpecificCredential: [status] }
beforeCreate: note_earlier_keys
connection: { id: "{id}", attribute.service_password: "{revealed.password?}",
    attribute.service_credential_secret: "{revealed.secret?}" }
key: [serviceName, userName, serviceSpecificCredentialId]
immutable: [credentialAgeDays]
unreadable: [credentialAgeDays]
unset: { clear: [credentialAgeDays] }
fields:
  serviceSpecificCredentialId: { needed: false, immutable: false }
  userName: { normal: normal_lower }
