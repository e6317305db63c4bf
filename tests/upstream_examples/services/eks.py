OUTSIDE = {
    "eks/*/identityproviderconfig": "It names a cluster that it does not make",
}
