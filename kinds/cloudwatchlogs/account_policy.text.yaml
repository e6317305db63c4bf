policyType: What the policy does.
policyDocument: The policy, as JSON in its type's form. Layout makes no difference.
scope: The log groups that it is for.
selectionCriteria: A condition that narrows those, such as LogGroupName NOT IN ["a"].
