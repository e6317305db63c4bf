kind: ResourceAssociation
about: Puts a resource into a share. The external name is the share's ARN and the resource's, with a comma between.
like: in_share
identity: { form: "{resourceShareArn},{resourceArn}" }
create: { with: { resourceArns.0: "{key.resourceArn}" } }
read: { with: { associationType: RESOURCE },
    where: "item.associatedEntity = {key.resourceArn} and not item.status = DISASSOCIATED" }
states: { busy: ASSOCIATING, unready: ASSOCIATING }
import: { with: { associationType: RESOURCE } }
delete: { with: { resourceArns.0: "{key.resourceArn}" } }
fields: { resourceArn: { from: associatedEntity, send: null } }
