kind: WebACLAssociation
about: Puts a web ACL in front of a regional resource. The external name is WEB_ACL_ARN,RESOURCE_ARN.
like: association
identity: { form: "{webAclArn},{resourceArn}", canonical: protected_resource }
this: { ResourceArn: "{key.resourceArn}" }
gone: WAFNonexistentItemException
create: { call: AssociateWebACL, idempotent: true }
read: { call: GetWebACLForResource, list: null, part: WebACL }
# The parent's name is a web ACL's ARN, a colon and a type of resource. A region may lack a type.
import:
  under: { call: ListWebACLs, with: { Scope: REGIONAL, Limit: 100 }, add: add_resource_types }
  call: ListResourcesForWebACL
  with: { WebACLArn: "arn:{id:1}:wafv2:{id:3}:{id:4}:{id:5}", ResourceType: "{id:6}" }
  gone: [WAFNonexistentItemException, WAFInvalidParameterException]
  at: ""
  name: "arn:{id:1}:wafv2:{id:3}:{id:4}:{id:5},{item}"
delete: DisassociateWebACL
# One web ACL takes the other's place, so the resource is never without.
update: { AssociateWebACL: [webAclArn] }
# The delete names no web ACL, and would remove one that somebody else has put there.
beforeDelete: { if: "not raw.ARN = {key.webAclArn} and not raw.ARN = {want.webAclArn}", release: true }
rights: [GetWebACL, elasticloadbalancing:SetWebACL, apigateway:SetWebACL, appsync:SetWebACL,
  cognito-idp:AssociateWebACL, cognito-idp:DisassociateWebACL, cognito-idp:GetWebACLForResource,
  cognito-idp:ListResourcesForWebACL, apprunner:AssociateWebAcl, apprunner:DisassociateWebAcl,
  apprunner:DescribeWebAclForService, apprunner:ListAssociatedServicesForWebAcl,
  ec2:AssociateVerifiedAccessInstanceWebAcl, ec2:DisassociateVerifiedAccessInstanceWebAcl,
  ec2:GetVerifiedAccessInstanceWebAcl, ec2:DescribeVerifiedAccessInstanceWebAclAssociations]
fields:
  webAclArn: { immutable: false, from: ARN }
  resourceArn: { text: "{key.resourceArn}" }
