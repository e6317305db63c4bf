apiVersion: iam.aws.upbound.io/v1beta1
kind: UserSSHKey
metadata:
  name: example
spec:
  forProvider:
    usernameRef: { name: robot }
    encoding: SSH
    publicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABthrowaway1
    status: Inactive
---
needs:
  robot: iam/user
  neighbour: { example: iam/user_ssh_key, with: { publicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABthrowaway2 } }
changes:
  - status: Active
drifts:
  - status: Inactive
immutable: { username: another }
importFields: [username]
