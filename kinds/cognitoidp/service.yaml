api: cognito-idp
transient:
  - ConcurrentModificationException
  - InvalidSmsRoleTrustRelationshipException
  - InvalidSmsRoleAccessPolicyException
with: { ListUserPools: { MaxResults: 60 }, ListUserPoolClients: { MaxResults: 60 }, ListGroups: { Limit: 60 },
    ListResourceServers: { MaxResults: 50 } }
