# An internal load balancer whose rules send /api to a target group and redirect an old host name. The rest gets a 404.
# AWS charges for a load balancer by the hour.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: portal
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.2.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: portal-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: portal
    availabilityZone: us-east-1a
    cidrBlock: 10.2.0.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: portal-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: portal
    availabilityZone: us-east-1b
    cidrBlock: 10.2.1.0/24
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LB
metadata:
  name: portal
spec:
  forProvider:
    region: us-east-1
    name: portal
    internal: true
    subnetRefs:
      - name: portal-a
      - name: portal-b
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LBTargetGroup
metadata:
  name: portal-api
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: portal
    name: portal-api
    targetType: ip
    protocol: HTTP
    port: 8080
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LBListener
metadata:
  name: portal
spec:
  forProvider:
    region: us-east-1
    loadBalancerArnRef:
      name: portal
    port: 80
    defaultAction:
      - type: fixed-response
        fixedResponse:
          statusCode: "404"
          contentType: text/plain
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LBListenerRule
metadata:
  name: portal-api
spec:
  forProvider:
    region: us-east-1
    listenerArnRef:
      name: portal
    priority: 10
    condition:
      - pathPattern:
          values: [/api/*]
    transform:
      - type: url-rewrite
        urlRewriteConfig:
          rewrite:
            regex: ^/api/(.*)$
            replace: /$1
    action:
      - type: forward
        targetGroupArnRef:
          name: portal-api
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LBListenerRule
metadata:
  name: portal-moved
spec:
  forProvider:
    region: us-east-1
    listenerArnRef:
      name: portal
    priority: 20
    condition:
      - hostHeader:
          values: [old.example.com]
    action:
      - type: redirect
        redirect:
          statusCode: HTTP_301
          host: portal.example.com
