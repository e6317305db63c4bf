transient:
  - CertificateNotFound
  - TargetGroupNotFound
  - LoadBalancerNotFound
  - ListenerNotFound
  - ResourceInUse
  - TrustStoreInUse
  - TrustStoreNotReady
