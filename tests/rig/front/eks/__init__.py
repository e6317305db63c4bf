"""EKS. moto lacks most of it, so none of this reaches moto, except to look up roles, subnets and launch templates.

Work that takes time ends as the next call arrives, unless the test has taken charge: see `store.State`.
"""
