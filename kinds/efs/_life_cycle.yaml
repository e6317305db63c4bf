# What file systems, access points and mount targets share.
states: { at: LifeCycleState, busy: [creating, updating], unready: creating, failed: error, deleting: deleting,
    gone: deleted }
fields:
  fileSystemArn: { text: "arn:{partition}:elasticfilesystem:{region}:{account}:file-system/{raw.FileSystemId}" }
  dnsName: { text: "{raw.FileSystemId}.efs.{region}.{dnsSuffix}" }
