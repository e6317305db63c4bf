transient:
  - CertificateNotFound
  - TargetGroupNotFound
  - LoadBalancerNotFound
  - ListenerNotFound
  - PriorRequestNotComplete
  - ResourceInUse
  - TrustStoreInUse
  - TrustStoreNotReady
