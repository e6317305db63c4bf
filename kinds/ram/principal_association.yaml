kind: PrincipalAssociation
about: Lets a principal use a share. The external name is the share's ARN and the principal, with a comma between.
like: in_share
identity: { form: "{resourceShareArn},{principal}" }
create: { with: { principals.0: "{key.principal}" } }
read: { with: { associationType: PRINCIPAL },
    where: "item.associatedEntity = {key.principal} and not item.status = DISASSOCIATED" }
import: { with: { associationType: PRINCIPAL } }
delete: { with: { principals.0: "{key.principal}" } }
# An account that was invited stays ASSOCIATING until it accepts, so that is no reason to wait.
afterUpdate: [{ if: "raw.status = ASSOCIATING and key.principal = arn:*:organizations:*", wait: true }]
rights: [organizations:DescribeOrganization]
fields: { principal: { from: associatedEntity, send: null } }
