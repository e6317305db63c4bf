statementId: The statement's id in the policy.
principal: The id of the account that gets the right, or * for every account that meets the condition.
action: What it may do. By default events:PutEvents.
condition: Narrows the principal * to one organization.
condition.key: It must be aws:PrincipalOrgID.
condition.type: It must be StringEquals.
condition.value: The organization's id.
