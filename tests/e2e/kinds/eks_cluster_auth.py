KIND = "ClusterAuth.eks.aws.upbound.io"
TESTED_BY = "test_eks"
