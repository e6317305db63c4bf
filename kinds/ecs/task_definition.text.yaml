family: The name that the revisions share.
containerDefinitions: The containers, as a JSON list in the form of ECS's API. It is compared by meaning, with ECS's
  defaults filled in, and no message, event or plan quotes it.
cpu: The whole task's CPU, in 1024ths or as "1 vCPU". Fargate needs it.
memory: The whole task's memory, in MiB or as "2 GB". Fargate needs it.
executionRoleArn: The role with which ECS pulls images, reads secrets and writes logs.
taskRoleArn: The role that the containers run as.
requiresCompatibilities: The launch types that ECS checks the definition against.
networkMode: How the containers are networked. Fargate needs awsvpc.
ipcMode: With whom the containers share an IPC namespace.
pidMode: With whom the containers share a process namespace.
enableFaultInjection: Lets the containers ask for injected faults.
ephemeralStorage: Scratch space on Fargate.
ephemeralStorage.sizeInGib: Its size, from 21 to 200.
runtimePlatform: What the images are built for.
runtimePlatform.cpuArchitecture: The instruction set.
runtimePlatform.operatingSystemFamily: The operating system.
placementConstraints: Which instances may run the task.
placementConstraints.type: The sort of constraint.
placementConstraints.expression: A query over the instances' attributes.
proxyConfiguration: An App Mesh proxy that traffic passes through.
proxyConfiguration.type: The sort of proxy.
proxyConfiguration.containerName: The container that is the proxy.
proxyConfiguration.properties: Settings of its network plugin, such as AppPorts.
volume: What the containers can mount.
volume.name: The name that a mount point refers to.
volume.hostPath: A folder of the instance.
volume.configureAtLaunch: Leaves the details to the service or to whoever runs the task, as an EBS volume needs.
volume.dockerVolumeConfiguration: A Docker volume.
volume.dockerVolumeConfiguration.scope: Whether it outlives the task.
volume.dockerVolumeConfiguration.autoprovision: Makes a shared volume if there is none.
volume.dockerVolumeConfiguration.driver: The volume driver's name.
volume.dockerVolumeConfiguration.driverOpts: That driver's options.
volume.dockerVolumeConfiguration.labels: The volume's Docker labels.
volume.efsVolumeConfiguration: An EFS file system.
volume.efsVolumeConfiguration.fileSystemId: Its id.
volume.efsVolumeConfiguration.rootDirectory: The folder in it to mount. With an access point it can only be /.
volume.efsVolumeConfiguration.transitEncryption: Whether it is reached over TLS, which authorizationConfig needs.
volume.efsVolumeConfiguration.transitEncryptionPort: The local port of that tunnel.
volume.efsVolumeConfiguration.authorizationConfig: How the task is let in.
volume.efsVolumeConfiguration.authorizationConfig.accessPointId: The access point to go through.
volume.efsVolumeConfiguration.authorizationConfig.iam: Whether it mounts as the task's role.
volume.fsxWindowsFileServerVolumeConfiguration: An FSx file system for Windows.
volume.fsxWindowsFileServerVolumeConfiguration.fileSystemId: Its id.
volume.fsxWindowsFileServerVolumeConfiguration.rootDirectory: The folder in it to mount.
volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig: How the task signs in.
volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.credentialsParameter: The ARN of a secret or a
  parameter that holds the login.
volume.fsxWindowsFileServerVolumeConfiguration.authorizationConfig.domain: The Active Directory domain.
volume.s3filesVolumeConfiguration: An S3 Files file system.
volume.s3filesVolumeConfiguration.fileSystemArn: Its ARN.
volume.s3filesVolumeConfiguration.accessPointArn: The access point to go through.
volume.s3filesVolumeConfiguration.rootDirectory: The folder in it to mount.
volume.s3filesVolumeConfiguration.transitEncryptionPort: The local port of its TLS tunnel.
skipDestroy: Leaves a revision active when the next is registered, or the object is deleted.
trackLatest: Shows the family's latest active revision in arn and revision, whoever registered it, so that dependants
  follow a pipeline.
id: The family.
arn: The revision's ARN.
arnWithoutRevision: The family's ARN, which stands for its latest revision.
revision: The revision's number.
