# A small platform: a network with NAT, an EKS cluster with nodes in its private subnets, and a PostgreSQL database.
#
# It needs the ProviderConfig "default" (providerconfig.yaml). The order of the objects does not matter.
# AWS charges by the hour for the cluster, the nodes, the NAT gateway and the database.
#
#   kubectl apply -f examples/platform.yaml
#   kubectl -n crossplane-system get secret platform-kubeconfig -o jsonpath='{.data.kubeconfig}' | base64 -d
#   kubectl delete -f examples/platform.yaml
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.2.0.0/16
    enableDnsHostnames: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: platform-public
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
    availabilityZone: us-east-1a
    cidrBlock: 10.2.0.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: platform-private-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
    availabilityZone: us-east-1a
    cidrBlock: 10.2.32.0/19
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: platform-private-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
    availabilityZone: us-east-1b
    cidrBlock: 10.2.64.0/19
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: EIP
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    domain: vpc
---
# The private subnets reach the internet through this.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: NATGateway
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    allocationIdRef:
      name: platform
    subnetIdRef:
      name: platform-public
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: platform-public
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
---
apiVersion: ec2.aws.upbound.io/v1beta2
kind: Route
metadata:
  name: platform-public
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: platform-public
    destinationCidrBlock: 0.0.0.0/0
    gatewayIdRef:
      name: platform
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: platform-public
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: platform-public
    subnetIdRef:
      name: platform-public
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: platform-private
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
---
apiVersion: ec2.aws.upbound.io/v1beta2
kind: Route
metadata:
  name: platform-private
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: platform-private
    destinationCidrBlock: 0.0.0.0/0
    natGatewayIdRef:
      name: platform
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: platform-private-a
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: platform-private
    subnetIdRef:
      name: platform-private-a
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: platform-private-b
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: platform-private
    subnetIdRef:
      name: platform-private-b
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: platform-cluster
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"},
                      "Action": "sts:AssumeRole"}]}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-cluster
spec:
  forProvider:
    roleRef:
      name: platform-cluster
    policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: platform-nodes
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"},
                      "Action": "sts:AssumeRole"}]}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-worker
spec:
  forProvider:
    roleRef:
      name: platform-nodes
    policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-network
spec:
  forProvider:
    roleRef:
      name: platform-nodes
    policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: platform-nodes-images
spec:
  forProvider:
    roleRef:
      name: platform-nodes
    policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
---
# What the pods of the service account default/app act as.
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: platform-app
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
                      "Action": ["sts:AssumeRole", "sts:TagSession"]}]}
---
# Builds that run as this role may look at the cluster. Trust your own people or pipeline here.
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: platform-viewers
spec:
  forProvider:
    assumeRolePolicy: |
      {"Version": "2012-10-17",
       "Statement": [{"Effect": "Allow", "Principal": {"Service": "codebuild.amazonaws.com"},
                      "Action": "sts:AssumeRole"}]}
---
apiVersion: eks.aws.upbound.io/v1beta2
kind: Cluster
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    roleArnRef:
      name: platform-cluster
    accessConfig:
      authenticationMode: API
      bootstrapClusterCreatorAdminPermissions: true # for the kubeconfig below
    vpcConfig:
      endpointPrivateAccess: true # the public endpoint is on too; narrow it with publicAccessCidrs
      subnetIdRefs:
        - name: platform-private-a
        - name: platform-private-b
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: ClusterAuth
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    clusterNameRef:
      name: platform
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: platform-kubeconfig
---
# The nodes follow the cluster's version, and their number is left to an autoscaler.
apiVersion: eks.aws.upbound.io/v1beta2
kind: NodeGroup
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    clusterNameRef:
      name: platform
    nodeRoleArnRef:
      name: platform-nodes
    subnetIdRefs:
      - name: platform-private-a
      - name: platform-private-b
    versionRef:
      name: platform
    instanceTypes: [t3.medium]
    scalingConfig:
      minSize: 1
      maxSize: 4
  initProvider:
    scalingConfig:
      desiredSize: 2
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: Addon
metadata:
  name: platform-pod-identity
spec:
  forProvider:
    region: us-east-1
    clusterNameRef:
      name: platform
    addonName: eks-pod-identity-agent
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: PodIdentityAssociation
metadata:
  name: platform-app
spec:
  forProvider:
    region: us-east-1
    clusterNameRef:
      name: platform
    namespace: default
    serviceAccount: app
    roleArnRef:
      name: platform-app
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: AccessEntry
metadata:
  name: platform-viewers
spec:
  forProvider:
    region: us-east-1
    clusterNameRef:
      name: platform
    principalArnFromRoleRef:
      name: platform-viewers
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: AccessPolicyAssociation
metadata:
  name: platform-viewers
spec:
  forProvider:
    region: us-east-1
    clusterNameRef:
      name: platform
    principalArnRef:
      name: platform-viewers
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
    accessScope:
      type: cluster
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: platform-database
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: platform
    name: platform-database
    description: PostgreSQL for the cluster
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: platform-database
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: platform-database
    ipProtocol: tcp
    fromPort: 5432
    toPort: 5432
    cidrIpv4: 10.2.0.0/16
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: SubnetGroup
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    description: The private subnets
    subnetIdRefs:
      - name: platform-private-a
      - name: platform-private-b
---
apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata:
  name: platform
spec:
  forProvider:
    region: us-east-1
    identifier: platform
    engine: postgres
    instanceClass: db.t4g.micro
    allocatedStorage: 20
    storageEncrypted: true
    username: app
    autoGeneratePassword: true
    passwordSecretRef:
      namespace: crossplane-system
      name: platform-password
      key: password
    dbSubnetGroupNameRef:
      name: platform
    vpcSecurityGroupIdRefs:
      - name: platform-database
    skipFinalSnapshot: true # deleting the object destroys the data
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: platform-database
