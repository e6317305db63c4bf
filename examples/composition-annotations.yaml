# A composite that copies its whole annotations map onto what it composes, external name and all. The group is created
# once all the same. It needs Crossplane 1.20 or 2, function-patch-and-transform under that name, and a ProviderConfig
# "default" of aws.crossplane.io. Apply this file twice: the last object's kind exists only once Crossplane has read the
# first.
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata:
  name: xfirewalls.example.org
spec:
  group: example.org
  names: {kind: XFirewall, plural: xfirewalls}
  claimNames: {kind: Firewall, plural: firewalls}
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema: {type: object, properties: {spec: {type: object}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: firewall
spec:
  compositeTypeRef: {apiVersion: example.org/v1alpha1, kind: XFirewall}
  mode: Pipeline
  pipeline:
    - step: resources
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: group
            base:
              apiVersion: ec2.aws.crossplane.io/v1beta1
              kind: SecurityGroup
              spec:
                forProvider:
                  region: us-east-1
                  description: HTTPS from the office
                  ingress:
                    - {ipProtocol: tcp, fromPort: 443, toPort: 443, ipRanges: [{cidrIp: 192.0.2.0/24}]}
            patches:
              - {fromFieldPath: metadata.annotations, toFieldPath: metadata.annotations}
              - {fromFieldPath: metadata.name, toFieldPath: spec.forProvider.groupName}
---
apiVersion: example.org/v1alpha1
kind: Firewall
metadata:
  name: office
  namespace: default
  annotations:
    crossplane.io/external-name: office
spec: {}
