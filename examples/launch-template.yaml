# A launch template for worker nodes. Each change adds a version, and updateDefaultVersion makes that the default.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: workers
spec:
  forProvider:
    region: us-east-1
---
apiVersion: ec2.aws.upbound.io/v1beta2
kind: LaunchTemplate
metadata:
  name: workers
spec:
  forProvider:
    region: us-east-1
    name: workers
    updateDefaultVersion: true
    instanceType: m7g.large
    userData: IyEvYmluL3NoCmVjaG8gcmVhZHkK # "#!/bin/sh\necho ready\n"
    networkInterfaces:
      - associatePublicIpAddress: "false"
        securityGroupRefs:
          - name: workers
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          volumeSize: 50
          volumeType: gp3
          encrypted: "true"
    metadataOptions:
      httpTokens: required
      httpPutResponseHopLimit: 2
    tagSpecifications:
      - resourceType: instance
        tags:
          Name: worker
