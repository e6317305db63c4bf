/* list.h - the kinds of iam, each after those that it refers to. */
KIND(iam_policy)
KIND(classic_iam_policy)
KIND(iam_role)
KIND(iam_role_policy_attachment)
KIND(iam_instance_profile)
KIND(iam_oidc_provider)
KIND(iam_user)
KIND(iam_user_policy_attachment)
