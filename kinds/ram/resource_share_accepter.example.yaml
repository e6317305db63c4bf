apiVersion: ram.aws.upbound.io/v1beta1
kind: ResourceShareAccepter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    shareArn: ${offer.resourceShare.resourceShareArn}
---
needs:
  offer: &offer
    call: ram:CreateResourceShare
    account: "210987654321"
    with:
      name: network
      principals: ["123456789012"]
      resourceArns: ["arn:aws:ec2:us-east-1:210987654321:transit-gateway/tgw-0123456789abcdef0"]
skip:
  first-delete: &once An invitation is accepted once
  unset: *once
  lost-reply: *once
  kill: *once
  recreate: *once
