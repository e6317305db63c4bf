/* list.h - the kinds of iam, each after those that it refers to. */
KIND(iam_policy)
KIND(classic_iam_policy)
