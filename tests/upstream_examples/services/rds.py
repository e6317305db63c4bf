OUTSIDE = {
    "rds/*/proxydefaulttargetgroup": "It names a proxy that it does not make",
    "rds/*/proxyendpoint": "It names a proxy that it does not make",
    "rds/*/proxytarget": "It names a proxy and a cluster that it does not make",
}
