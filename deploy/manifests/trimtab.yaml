---
# Source: trimtab/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
automountServiceAccountToken: false
---
# Source: trimtab/templates/setup.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: trimtab-setup
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: setup
automountServiceAccountToken: false
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "crossplane-system:trimtab"
rules:
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigusages]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigs/status]
    verbs: [patch]
  - apiGroups: [aws.m.upbound.io]
    resources: [providerconfigusages]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [aws.m.upbound.io]
    resources: [clusterproviderconfigs, providerconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [aws.m.upbound.io]
    resources: [clusterproviderconfigs/status, providerconfigs/status]
    verbs: [patch]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigusages]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigs/status]
    verbs: [patch]
  - apiGroups: [cloudwatchlogs.aws.m.upbound.io]
    resources: [groups]
    verbs: [list, watch, patch]
  - apiGroups: [cloudwatchlogs.aws.m.upbound.io]
    resources: [groups/status]
    verbs: [patch]
  - apiGroups: [cloudwatchlogs.aws.m.upbound.io]
    resources: [groups/finalizers]
    verbs: [update]
  - apiGroups: [cloudwatchlogs.aws.upbound.io]
    resources: [groups]
    verbs: [list, watch, patch]
  - apiGroups: [cloudwatchlogs.aws.upbound.io]
    resources: [groups/status]
    verbs: [patch]
  - apiGroups: [cloudwatchlogs.aws.upbound.io]
    resources: [groups/finalizers]
    verbs: [update]
  - apiGroups: [cognitoidp.aws.m.upbound.io]
    resources: [userpoolclients, userpooldomains, userpools]
    verbs: [list, watch]
  - apiGroups: [cognitoidp.aws.upbound.io]
    resources: [userpoolclients, userpooldomains, userpools]
    verbs: [list, watch]
  - apiGroups: [database.aws.crossplane.io]
    resources: [dbsubnetgroups]
    verbs: [list, watch]
  - apiGroups: [database.aws.crossplane.io]
    resources: [rdsinstances]
    verbs: [list, watch, patch]
  - apiGroups: [database.aws.crossplane.io]
    resources: [rdsinstances/status]
    verbs: [patch]
  - apiGroups: [database.aws.crossplane.io]
    resources: [rdsinstances/finalizers]
    verbs: [update]
  - apiGroups: [dynamodb.aws.m.upbound.io]
    resources: [tables]
    verbs: [list, watch, patch]
  - apiGroups: [dynamodb.aws.m.upbound.io]
    resources: [tables/status]
    verbs: [patch]
  - apiGroups: [dynamodb.aws.m.upbound.io]
    resources: [tables/finalizers]
    verbs: [update]
  - apiGroups: [dynamodb.aws.upbound.io]
    resources: [tables]
    verbs: [list, watch, patch]
  - apiGroups: [dynamodb.aws.upbound.io]
    resources: [tables/status]
    verbs: [patch]
  - apiGroups: [dynamodb.aws.upbound.io]
    resources: [tables/finalizers]
    verbs: [update]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [vpcs]
    verbs: [list, watch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups]
    verbs: [list, watch, patch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups/finalizers]
    verbs: [update]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [egressonlyinternetgateways, transitgateways, vpcendpointservices, vpcipampools, vpcipv4cidrblockassociations, vpcpeeringconnections]
    verbs: [list, watch]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables, defaultsecuritygroups, ebsvolumes, eips, instances, internetgateways, keypairs, launchtemplates, mainroutetableassociations, managedprefixlistentries, managedprefixlists, natgateways, networkinterfaces, routes, routetableassociations, routetables, securitygroupegressrules, securitygroupingressrules, securitygrouprules, securitygroups, subnets, volumeattachments, vpcendpoints, vpcs]
    verbs: [list, watch, patch]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables/status, defaultsecuritygroups/status, ebsvolumes/status, eips/status, instances/status, internetgateways/status, keypairs/status, launchtemplates/status, mainroutetableassociations/status, managedprefixlistentries/status, managedprefixlists/status, natgateways/status, networkinterfaces/status, routes/status, routetableassociations/status, routetables/status, securitygroupegressrules/status, securitygroupingressrules/status, securitygrouprules/status, securitygroups/status, subnets/status, volumeattachments/status, vpcendpoints/status, vpcs/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables/finalizers, defaultsecuritygroups/finalizers, ebsvolumes/finalizers, eips/finalizers, instances/finalizers, internetgateways/finalizers, keypairs/finalizers, launchtemplates/finalizers, mainroutetableassociations/finalizers, managedprefixlistentries/finalizers, managedprefixlists/finalizers, natgateways/finalizers, networkinterfaces/finalizers, routes/finalizers, routetableassociations/finalizers, routetables/finalizers, securitygroupegressrules/finalizers, securitygroupingressrules/finalizers, securitygrouprules/finalizers, securitygroups/finalizers, subnets/finalizers, volumeattachments/finalizers, vpcendpoints/finalizers, vpcs/finalizers]
    verbs: [update]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [egressonlyinternetgateways, transitgateways, vpcendpointservices, vpcipampools, vpcipv4cidrblockassociations, vpcpeeringconnections]
    verbs: [list, watch]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables, defaultsecuritygroups, ebsvolumes, eips, instances, internetgateways, keypairs, launchtemplates, mainroutetableassociations, managedprefixlistentries, managedprefixlists, natgateways, networkinterfaces, routes, routetableassociations, routetables, securitygroupegressrules, securitygroupingressrules, securitygrouprules, securitygroups, subnets, volumeattachments, vpcendpoints, vpcs]
    verbs: [list, watch, patch]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables/status, defaultsecuritygroups/status, ebsvolumes/status, eips/status, instances/status, internetgateways/status, keypairs/status, launchtemplates/status, mainroutetableassociations/status, managedprefixlistentries/status, managedprefixlists/status, natgateways/status, networkinterfaces/status, routes/status, routetableassociations/status, routetables/status, securitygroupegressrules/status, securitygroupingressrules/status, securitygrouprules/status, securitygroups/status, subnets/status, volumeattachments/status, vpcendpoints/status, vpcs/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables/finalizers, defaultsecuritygroups/finalizers, ebsvolumes/finalizers, eips/finalizers, instances/finalizers, internetgateways/finalizers, keypairs/finalizers, launchtemplates/finalizers, mainroutetableassociations/finalizers, managedprefixlistentries/finalizers, managedprefixlists/finalizers, natgateways/finalizers, networkinterfaces/finalizers, routes/finalizers, routetableassociations/finalizers, routetables/finalizers, securitygroupegressrules/finalizers, securitygroupingressrules/finalizers, securitygrouprules/finalizers, securitygroups/finalizers, subnets/finalizers, volumeattachments/finalizers, vpcendpoints/finalizers, vpcs/finalizers]
    verbs: [update]
  - apiGroups: [ecr.aws.m.upbound.io]
    resources: [repositories]
    verbs: [list, watch, patch]
  - apiGroups: [ecr.aws.m.upbound.io]
    resources: [repositories/status]
    verbs: [patch]
  - apiGroups: [ecr.aws.m.upbound.io]
    resources: [repositories/finalizers]
    verbs: [update]
  - apiGroups: [ecr.aws.upbound.io]
    resources: [repositories]
    verbs: [list, watch, patch]
  - apiGroups: [ecr.aws.upbound.io]
    resources: [repositories/status]
    verbs: [patch]
  - apiGroups: [ecr.aws.upbound.io]
    resources: [repositories/finalizers]
    verbs: [update]
  - apiGroups: [eks.aws.m.upbound.io]
    resources: [accessentries, accesspolicyassociations, addons, clusterauths, clusters, nodegroups, podidentityassociations]
    verbs: [list, watch, patch]
  - apiGroups: [eks.aws.m.upbound.io]
    resources: [accessentries/status, accesspolicyassociations/status, addons/status, clusterauths/status, clusters/status, nodegroups/status, podidentityassociations/status]
    verbs: [patch]
  - apiGroups: [eks.aws.m.upbound.io]
    resources: [accessentries/finalizers, accesspolicyassociations/finalizers, addons/finalizers, clusterauths/finalizers, clusters/finalizers, nodegroups/finalizers, podidentityassociations/finalizers]
    verbs: [update]
  - apiGroups: [eks.aws.upbound.io]
    resources: [accessentries, accesspolicyassociations, addons, clusterauths, clusters, nodegroups, podidentityassociations]
    verbs: [list, watch, patch]
  - apiGroups: [eks.aws.upbound.io]
    resources: [accessentries/status, accesspolicyassociations/status, addons/status, clusterauths/status, clusters/status, nodegroups/status, podidentityassociations/status]
    verbs: [patch]
  - apiGroups: [eks.aws.upbound.io]
    resources: [accessentries/finalizers, accesspolicyassociations/finalizers, addons/finalizers, clusterauths/finalizers, clusters/finalizers, nodegroups/finalizers, podidentityassociations/finalizers]
    verbs: [update]
  - apiGroups: [elasticache.aws.m.upbound.io]
    resources: [globalreplicationgroups]
    verbs: [list, watch]
  - apiGroups: [elasticache.aws.m.upbound.io]
    resources: [replicationgroups, subnetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [elasticache.aws.m.upbound.io]
    resources: [replicationgroups/status, subnetgroups/status]
    verbs: [patch]
  - apiGroups: [elasticache.aws.m.upbound.io]
    resources: [replicationgroups/finalizers, subnetgroups/finalizers]
    verbs: [update]
  - apiGroups: [elasticache.aws.upbound.io]
    resources: [globalreplicationgroups]
    verbs: [list, watch]
  - apiGroups: [elasticache.aws.upbound.io]
    resources: [replicationgroups, subnetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [elasticache.aws.upbound.io]
    resources: [replicationgroups/status, subnetgroups/status]
    verbs: [patch]
  - apiGroups: [elasticache.aws.upbound.io]
    resources: [replicationgroups/finalizers, subnetgroups/finalizers]
    verbs: [update]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblistenerrules, lblisteners, lbs, lbtargetgroupattachments, lbtargetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblistenerrules/status, lblisteners/status, lbs/status, lbtargetgroupattachments/status, lbtargetgroups/status]
    verbs: [patch]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblistenerrules/finalizers, lblisteners/finalizers, lbs/finalizers, lbtargetgroupattachments/finalizers, lbtargetgroups/finalizers]
    verbs: [update]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblistenerrules, lblisteners, lbs, lbtargetgroupattachments, lbtargetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblistenerrules/status, lblisteners/status, lbs/status, lbtargetgroupattachments/status, lbtargetgroups/status]
    verbs: [patch]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblistenerrules/finalizers, lblisteners/finalizers, lbs/finalizers, lbtargetgroupattachments/finalizers, lbtargetgroups/finalizers]
    verbs: [update]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [roles]
    verbs: [list, watch]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies]
    verbs: [list, watch, patch]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies/status]
    verbs: [patch]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies/finalizers]
    verbs: [update]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [accesskeys, instanceprofiles, openidconnectproviders, policies, rolepolicies, rolepolicyattachments, roles, userpolicyattachments, users]
    verbs: [list, watch, patch]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [accesskeys/status, instanceprofiles/status, openidconnectproviders/status, policies/status, rolepolicies/status, rolepolicyattachments/status, roles/status, userpolicyattachments/status, users/status]
    verbs: [patch]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [accesskeys/finalizers, instanceprofiles/finalizers, openidconnectproviders/finalizers, policies/finalizers, rolepolicies/finalizers, rolepolicyattachments/finalizers, roles/finalizers, userpolicyattachments/finalizers, users/finalizers]
    verbs: [update]
  - apiGroups: [iam.aws.upbound.io]
    resources: [accesskeys, instanceprofiles, openidconnectproviders, policies, rolepolicies, rolepolicyattachments, roles, userpolicyattachments, users]
    verbs: [list, watch, patch]
  - apiGroups: [iam.aws.upbound.io]
    resources: [accesskeys/status, instanceprofiles/status, openidconnectproviders/status, policies/status, rolepolicies/status, rolepolicyattachments/status, roles/status, userpolicyattachments/status, users/status]
    verbs: [patch]
  - apiGroups: [iam.aws.upbound.io]
    resources: [accesskeys/finalizers, instanceprofiles/finalizers, openidconnectproviders/finalizers, policies/finalizers, rolepolicies/finalizers, rolepolicyattachments/finalizers, roles/finalizers, userpolicyattachments/finalizers, users/finalizers]
    verbs: [update]
  - apiGroups: [kms.aws.m.upbound.io]
    resources: [aliases, keys]
    verbs: [list, watch, patch]
  - apiGroups: [kms.aws.m.upbound.io]
    resources: [aliases/status, keys/status]
    verbs: [patch]
  - apiGroups: [kms.aws.m.upbound.io]
    resources: [aliases/finalizers, keys/finalizers]
    verbs: [update]
  - apiGroups: [kms.aws.upbound.io]
    resources: [aliases, keys]
    verbs: [list, watch, patch]
  - apiGroups: [kms.aws.upbound.io]
    resources: [aliases/status, keys/status]
    verbs: [patch]
  - apiGroups: [kms.aws.upbound.io]
    resources: [aliases/finalizers, keys/finalizers]
    verbs: [update]
  - apiGroups: [rds.aws.m.upbound.io]
    resources: [clusterinstances, clusterparametergroups, clusters, instances, parametergroups, subnetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [rds.aws.m.upbound.io]
    resources: [clusterinstances/status, clusterparametergroups/status, clusters/status, instances/status, parametergroups/status, subnetgroups/status]
    verbs: [patch]
  - apiGroups: [rds.aws.m.upbound.io]
    resources: [clusterinstances/finalizers, clusterparametergroups/finalizers, clusters/finalizers, instances/finalizers, parametergroups/finalizers, subnetgroups/finalizers]
    verbs: [update]
  - apiGroups: [rds.aws.upbound.io]
    resources: [clusterinstances, clusterparametergroups, clusters, instances, parametergroups, subnetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [rds.aws.upbound.io]
    resources: [clusterinstances/status, clusterparametergroups/status, clusters/status, instances/status, parametergroups/status, subnetgroups/status]
    verbs: [patch]
  - apiGroups: [rds.aws.upbound.io]
    resources: [clusterinstances/finalizers, clusterparametergroups/finalizers, clusters/finalizers, instances/finalizers, parametergroups/finalizers, subnetgroups/finalizers]
    verbs: [update]
  - apiGroups: [route53.aws.m.upbound.io]
    resources: [delegationsets, healthchecks]
    verbs: [list, watch]
  - apiGroups: [route53.aws.m.upbound.io]
    resources: [records, zones]
    verbs: [list, watch, patch]
  - apiGroups: [route53.aws.m.upbound.io]
    resources: [records/status, zones/status]
    verbs: [patch]
  - apiGroups: [route53.aws.m.upbound.io]
    resources: [records/finalizers, zones/finalizers]
    verbs: [update]
  - apiGroups: [route53.aws.upbound.io]
    resources: [delegationsets, healthchecks]
    verbs: [list, watch]
  - apiGroups: [route53.aws.upbound.io]
    resources: [records, zones]
    verbs: [list, watch, patch]
  - apiGroups: [route53.aws.upbound.io]
    resources: [records/status, zones/status]
    verbs: [patch]
  - apiGroups: [route53.aws.upbound.io]
    resources: [records/finalizers, zones/finalizers]
    verbs: [update]
  - apiGroups: [s3.aws.crossplane.io]
    resources: [buckets]
    verbs: [list, watch]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [bucketaccelerateconfigurations, bucketacls, bucketlifecycleconfigurations, bucketownershipcontrols, bucketpolicies, bucketpublicaccessblocks, buckets, bucketserversideencryptionconfigurations, bucketversionings]
    verbs: [list, watch, patch]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [bucketaccelerateconfigurations/status, bucketacls/status, bucketlifecycleconfigurations/status, bucketownershipcontrols/status, bucketpolicies/status, bucketpublicaccessblocks/status, buckets/status, bucketserversideencryptionconfigurations/status, bucketversionings/status]
    verbs: [patch]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [bucketaccelerateconfigurations/finalizers, bucketacls/finalizers, bucketlifecycleconfigurations/finalizers, bucketownershipcontrols/finalizers, bucketpolicies/finalizers, bucketpublicaccessblocks/finalizers, buckets/finalizers, bucketserversideencryptionconfigurations/finalizers, bucketversionings/finalizers]
    verbs: [update]
  - apiGroups: [s3.aws.upbound.io]
    resources: [bucketaccelerateconfigurations, bucketacls, bucketlifecycleconfigurations, bucketownershipcontrols, bucketpolicies, bucketpublicaccessblocks, buckets, bucketserversideencryptionconfigurations, bucketversionings]
    verbs: [list, watch, patch]
  - apiGroups: [s3.aws.upbound.io]
    resources: [bucketaccelerateconfigurations/status, bucketacls/status, bucketlifecycleconfigurations/status, bucketownershipcontrols/status, bucketpolicies/status, bucketpublicaccessblocks/status, buckets/status, bucketserversideencryptionconfigurations/status, bucketversionings/status]
    verbs: [patch]
  - apiGroups: [s3.aws.upbound.io]
    resources: [bucketaccelerateconfigurations/finalizers, bucketacls/finalizers, bucketlifecycleconfigurations/finalizers, bucketownershipcontrols/finalizers, bucketpolicies/finalizers, bucketpublicaccessblocks/finalizers, buckets/finalizers, bucketserversideencryptionconfigurations/finalizers, bucketversionings/finalizers]
    verbs: [update]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints]
    verbs: [list, watch, patch]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints/status]
    verbs: [patch]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints/finalizers]
    verbs: [update]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints]
    verbs: [list, watch, patch]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints/status]
    verbs: [patch]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints/finalizers]
    verbs: [update]
  - apiGroups: [secretsmanager.aws.m.upbound.io]
    resources: [secretpolicies, secrets, secretversions]
    verbs: [list, watch, patch]
  - apiGroups: [secretsmanager.aws.m.upbound.io]
    resources: [secretpolicies/status, secrets/status, secretversions/status]
    verbs: [patch]
  - apiGroups: [secretsmanager.aws.m.upbound.io]
    resources: [secretpolicies/finalizers, secrets/finalizers, secretversions/finalizers]
    verbs: [update]
  - apiGroups: [secretsmanager.aws.upbound.io]
    resources: [secretpolicies, secrets, secretversions]
    verbs: [list, watch, patch]
  - apiGroups: [secretsmanager.aws.upbound.io]
    resources: [secretpolicies/status, secrets/status, secretversions/status]
    verbs: [patch]
  - apiGroups: [secretsmanager.aws.upbound.io]
    resources: [secretpolicies/finalizers, secrets/finalizers, secretversions/finalizers]
    verbs: [update]
  - apiGroups: [sns.aws.m.upbound.io]
    resources: [topics, topicsubscriptions]
    verbs: [list, watch, patch]
  - apiGroups: [sns.aws.m.upbound.io]
    resources: [topics/status, topicsubscriptions/status]
    verbs: [patch]
  - apiGroups: [sns.aws.m.upbound.io]
    resources: [topics/finalizers, topicsubscriptions/finalizers]
    verbs: [update]
  - apiGroups: [sns.aws.upbound.io]
    resources: [topics, topicsubscriptions]
    verbs: [list, watch, patch]
  - apiGroups: [sns.aws.upbound.io]
    resources: [topics/status, topicsubscriptions/status]
    verbs: [patch]
  - apiGroups: [sns.aws.upbound.io]
    resources: [topics/finalizers, topicsubscriptions/finalizers]
    verbs: [update]
  - apiGroups: [sqs.aws.m.upbound.io]
    resources: [queuepolicies, queues]
    verbs: [list, watch, patch]
  - apiGroups: [sqs.aws.m.upbound.io]
    resources: [queuepolicies/status, queues/status]
    verbs: [patch]
  - apiGroups: [sqs.aws.m.upbound.io]
    resources: [queuepolicies/finalizers, queues/finalizers]
    verbs: [update]
  - apiGroups: [sqs.aws.upbound.io]
    resources: [queuepolicies, queues]
    verbs: [list, watch, patch]
  - apiGroups: [sqs.aws.upbound.io]
    resources: [queuepolicies/status, queues/status]
    verbs: [patch]
  - apiGroups: [sqs.aws.upbound.io]
    resources: [queuepolicies/finalizers, queues/finalizers]
    verbs: [update]
  - apiGroups: [vpclattice.aws.m.upbound.io]
    resources: [resourceconfigurations, servicenetworks]
    verbs: [list, watch]
  - apiGroups: [vpclattice.aws.upbound.io]
    resources: [resourceconfigurations, servicenetworks]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, create, patch]
    resourceNames:
      - accessentries.eks.aws.m.upbound.io
      - accessentries.eks.aws.upbound.io
      - accesskeys.iam.aws.m.upbound.io
      - accesskeys.iam.aws.upbound.io
      - accesspolicyassociations.eks.aws.m.upbound.io
      - accesspolicyassociations.eks.aws.upbound.io
      - addons.eks.aws.m.upbound.io
      - addons.eks.aws.upbound.io
      - aliases.kms.aws.m.upbound.io
      - aliases.kms.aws.upbound.io
      - bucketaccelerateconfigurations.s3.aws.m.upbound.io
      - bucketaccelerateconfigurations.s3.aws.upbound.io
      - bucketacls.s3.aws.m.upbound.io
      - bucketacls.s3.aws.upbound.io
      - bucketlifecycleconfigurations.s3.aws.m.upbound.io
      - bucketlifecycleconfigurations.s3.aws.upbound.io
      - bucketownershipcontrols.s3.aws.m.upbound.io
      - bucketownershipcontrols.s3.aws.upbound.io
      - bucketpolicies.s3.aws.m.upbound.io
      - bucketpolicies.s3.aws.upbound.io
      - bucketpublicaccessblocks.s3.aws.m.upbound.io
      - bucketpublicaccessblocks.s3.aws.upbound.io
      - buckets.s3.aws.m.upbound.io
      - buckets.s3.aws.upbound.io
      - bucketserversideencryptionconfigurations.s3.aws.m.upbound.io
      - bucketserversideencryptionconfigurations.s3.aws.upbound.io
      - bucketversionings.s3.aws.m.upbound.io
      - bucketversionings.s3.aws.upbound.io
      - clusterauths.eks.aws.m.upbound.io
      - clusterauths.eks.aws.upbound.io
      - clusterinstances.rds.aws.m.upbound.io
      - clusterinstances.rds.aws.upbound.io
      - clusterparametergroups.rds.aws.m.upbound.io
      - clusterparametergroups.rds.aws.upbound.io
      - clusterproviderconfigs.aws.m.upbound.io
      - clusters.eks.aws.m.upbound.io
      - clusters.eks.aws.upbound.io
      - clusters.rds.aws.m.upbound.io
      - clusters.rds.aws.upbound.io
      - defaultroutetables.ec2.aws.m.upbound.io
      - defaultroutetables.ec2.aws.upbound.io
      - defaultsecuritygroups.ec2.aws.m.upbound.io
      - defaultsecuritygroups.ec2.aws.upbound.io
      - ebsvolumes.ec2.aws.m.upbound.io
      - ebsvolumes.ec2.aws.upbound.io
      - eips.ec2.aws.m.upbound.io
      - eips.ec2.aws.upbound.io
      - groups.cloudwatchlogs.aws.m.upbound.io
      - groups.cloudwatchlogs.aws.upbound.io
      - instanceprofiles.iam.aws.m.upbound.io
      - instanceprofiles.iam.aws.upbound.io
      - instances.ec2.aws.m.upbound.io
      - instances.ec2.aws.upbound.io
      - instances.rds.aws.m.upbound.io
      - instances.rds.aws.upbound.io
      - internetgateways.ec2.aws.m.upbound.io
      - internetgateways.ec2.aws.upbound.io
      - keypairs.ec2.aws.m.upbound.io
      - keypairs.ec2.aws.upbound.io
      - keys.kms.aws.m.upbound.io
      - keys.kms.aws.upbound.io
      - launchtemplates.ec2.aws.m.upbound.io
      - launchtemplates.ec2.aws.upbound.io
      - lblistenerrules.elbv2.aws.m.upbound.io
      - lblistenerrules.elbv2.aws.upbound.io
      - lblisteners.elbv2.aws.m.upbound.io
      - lblisteners.elbv2.aws.upbound.io
      - lbs.elbv2.aws.m.upbound.io
      - lbs.elbv2.aws.upbound.io
      - lbtargetgroupattachments.elbv2.aws.m.upbound.io
      - lbtargetgroupattachments.elbv2.aws.upbound.io
      - lbtargetgroups.elbv2.aws.m.upbound.io
      - lbtargetgroups.elbv2.aws.upbound.io
      - mainroutetableassociations.ec2.aws.m.upbound.io
      - mainroutetableassociations.ec2.aws.upbound.io
      - managedprefixlistentries.ec2.aws.m.upbound.io
      - managedprefixlistentries.ec2.aws.upbound.io
      - managedprefixlists.ec2.aws.m.upbound.io
      - managedprefixlists.ec2.aws.upbound.io
      - multiregionaccesspoints.s3control.aws.m.upbound.io
      - multiregionaccesspoints.s3control.aws.upbound.io
      - natgateways.ec2.aws.m.upbound.io
      - natgateways.ec2.aws.upbound.io
      - networkinterfaces.ec2.aws.m.upbound.io
      - networkinterfaces.ec2.aws.upbound.io
      - nodegroups.eks.aws.m.upbound.io
      - nodegroups.eks.aws.upbound.io
      - openidconnectproviders.iam.aws.m.upbound.io
      - openidconnectproviders.iam.aws.upbound.io
      - parametergroups.rds.aws.m.upbound.io
      - parametergroups.rds.aws.upbound.io
      - podidentityassociations.eks.aws.m.upbound.io
      - podidentityassociations.eks.aws.upbound.io
      - policies.iam.aws.crossplane.io
      - policies.iam.aws.m.upbound.io
      - policies.iam.aws.upbound.io
      - providerconfigs.aws.crossplane.io
      - providerconfigs.aws.m.upbound.io
      - providerconfigs.aws.upbound.io
      - providerconfigusages.aws.crossplane.io
      - providerconfigusages.aws.m.upbound.io
      - providerconfigusages.aws.upbound.io
      - queuepolicies.sqs.aws.m.upbound.io
      - queuepolicies.sqs.aws.upbound.io
      - queues.sqs.aws.m.upbound.io
      - queues.sqs.aws.upbound.io
      - rdsinstances.database.aws.crossplane.io
      - records.route53.aws.m.upbound.io
      - records.route53.aws.upbound.io
      - replicationgroups.elasticache.aws.m.upbound.io
      - replicationgroups.elasticache.aws.upbound.io
      - repositories.ecr.aws.m.upbound.io
      - repositories.ecr.aws.upbound.io
      - rolepolicies.iam.aws.m.upbound.io
      - rolepolicies.iam.aws.upbound.io
      - rolepolicyattachments.iam.aws.m.upbound.io
      - rolepolicyattachments.iam.aws.upbound.io
      - roles.iam.aws.m.upbound.io
      - roles.iam.aws.upbound.io
      - routes.ec2.aws.m.upbound.io
      - routes.ec2.aws.upbound.io
      - routetableassociations.ec2.aws.m.upbound.io
      - routetableassociations.ec2.aws.upbound.io
      - routetables.ec2.aws.m.upbound.io
      - routetables.ec2.aws.upbound.io
      - secretpolicies.secretsmanager.aws.m.upbound.io
      - secretpolicies.secretsmanager.aws.upbound.io
      - secrets.secretsmanager.aws.m.upbound.io
      - secrets.secretsmanager.aws.upbound.io
      - secretversions.secretsmanager.aws.m.upbound.io
      - secretversions.secretsmanager.aws.upbound.io
      - securitygroupegressrules.ec2.aws.m.upbound.io
      - securitygroupegressrules.ec2.aws.upbound.io
      - securitygroupingressrules.ec2.aws.m.upbound.io
      - securitygroupingressrules.ec2.aws.upbound.io
      - securitygrouprules.ec2.aws.m.upbound.io
      - securitygrouprules.ec2.aws.upbound.io
      - securitygroups.ec2.aws.crossplane.io
      - securitygroups.ec2.aws.m.upbound.io
      - securitygroups.ec2.aws.upbound.io
      - subnetgroups.elasticache.aws.m.upbound.io
      - subnetgroups.elasticache.aws.upbound.io
      - subnetgroups.rds.aws.m.upbound.io
      - subnetgroups.rds.aws.upbound.io
      - subnets.ec2.aws.m.upbound.io
      - subnets.ec2.aws.upbound.io
      - tables.dynamodb.aws.m.upbound.io
      - tables.dynamodb.aws.upbound.io
      - topics.sns.aws.m.upbound.io
      - topics.sns.aws.upbound.io
      - topicsubscriptions.sns.aws.m.upbound.io
      - topicsubscriptions.sns.aws.upbound.io
      - userpolicyattachments.iam.aws.m.upbound.io
      - userpolicyattachments.iam.aws.upbound.io
      - users.iam.aws.m.upbound.io
      - users.iam.aws.upbound.io
      - volumeattachments.ec2.aws.m.upbound.io
      - volumeattachments.ec2.aws.upbound.io
      - vpcendpoints.ec2.aws.m.upbound.io
      - vpcendpoints.ec2.aws.upbound.io
      - vpcs.ec2.aws.m.upbound.io
      - vpcs.ec2.aws.upbound.io
      - zones.route53.aws.m.upbound.io
      - zones.route53.aws.upbound.io
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch, create, patch]
---
# Source: trimtab/templates/rbac.yaml
# Crossplane's own role takes this one in, so that it can compose these kinds. Without Crossplane it grants nothing.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "crossplane-system:trimtab:compose"
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigs]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [aws.m.upbound.io]
    resources: [clusterproviderconfigs, providerconfigs]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigs]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [cloudwatchlogs.aws.m.upbound.io]
    resources: [groups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [cloudwatchlogs.aws.upbound.io]
    resources: [groups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [database.aws.crossplane.io]
    resources: [rdsinstances]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [dynamodb.aws.m.upbound.io]
    resources: [tables]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [dynamodb.aws.upbound.io]
    resources: [tables]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables, defaultsecuritygroups, ebsvolumes, eips, instances, internetgateways, keypairs, launchtemplates, mainroutetableassociations, managedprefixlistentries, managedprefixlists, natgateways, networkinterfaces, routes, routetableassociations, routetables, securitygroupegressrules, securitygroupingressrules, securitygrouprules, securitygroups, subnets, volumeattachments, vpcendpoints, vpcs]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables, defaultsecuritygroups, ebsvolumes, eips, instances, internetgateways, keypairs, launchtemplates, mainroutetableassociations, managedprefixlistentries, managedprefixlists, natgateways, networkinterfaces, routes, routetableassociations, routetables, securitygroupegressrules, securitygroupingressrules, securitygrouprules, securitygroups, subnets, volumeattachments, vpcendpoints, vpcs]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [ecr.aws.m.upbound.io]
    resources: [repositories]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [ecr.aws.upbound.io]
    resources: [repositories]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [eks.aws.m.upbound.io]
    resources: [accessentries, accesspolicyassociations, addons, clusterauths, clusters, nodegroups, podidentityassociations]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [eks.aws.upbound.io]
    resources: [accessentries, accesspolicyassociations, addons, clusterauths, clusters, nodegroups, podidentityassociations]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [elasticache.aws.m.upbound.io]
    resources: [replicationgroups, subnetgroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [elasticache.aws.upbound.io]
    resources: [replicationgroups, subnetgroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblistenerrules, lblisteners, lbs, lbtargetgroupattachments, lbtargetgroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblistenerrules, lblisteners, lbs, lbtargetgroupattachments, lbtargetgroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [accesskeys, instanceprofiles, openidconnectproviders, policies, rolepolicies, rolepolicyattachments, roles, userpolicyattachments, users]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [iam.aws.upbound.io]
    resources: [accesskeys, instanceprofiles, openidconnectproviders, policies, rolepolicies, rolepolicyattachments, roles, userpolicyattachments, users]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [kms.aws.m.upbound.io]
    resources: [aliases, keys]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [kms.aws.upbound.io]
    resources: [aliases, keys]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [rds.aws.m.upbound.io]
    resources: [clusterinstances, clusterparametergroups, clusters, instances, parametergroups, subnetgroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [rds.aws.upbound.io]
    resources: [clusterinstances, clusterparametergroups, clusters, instances, parametergroups, subnetgroups]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [route53.aws.m.upbound.io]
    resources: [records, zones]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [route53.aws.upbound.io]
    resources: [records, zones]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [bucketaccelerateconfigurations, bucketacls, bucketlifecycleconfigurations, bucketownershipcontrols, bucketpolicies, bucketpublicaccessblocks, buckets, bucketserversideencryptionconfigurations, bucketversionings]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [s3.aws.upbound.io]
    resources: [bucketaccelerateconfigurations, bucketacls, bucketlifecycleconfigurations, bucketownershipcontrols, bucketpolicies, bucketpublicaccessblocks, buckets, bucketserversideencryptionconfigurations, bucketversionings]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [secretsmanager.aws.m.upbound.io]
    resources: [secretpolicies, secrets, secretversions]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [secretsmanager.aws.upbound.io]
    resources: [secretpolicies, secrets, secretversions]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [sns.aws.m.upbound.io]
    resources: [topics, topicsubscriptions]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [sns.aws.upbound.io]
    resources: [topics, topicsubscriptions]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [sqs.aws.m.upbound.io]
    resources: [queuepolicies, queues]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [sqs.aws.upbound.io]
    resources: [queuepolicies, queues]
    verbs: [get, list, watch, create, update, patch, delete]
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "crossplane-system:trimtab"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "crossplane-system:trimtab"}
subjects:
  - {kind: ServiceAccount, name: trimtab, namespace: "crossplane-system"}
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [trimtab]
    verbs: [get, update]
---
# Source: trimtab/templates/setup.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trimtab-setup
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: setup
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "trimtab"
  namespace: "crossplane-system"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "trimtab"}
subjects:
  - {kind: ServiceAccount, name: trimtab, namespace: "crossplane-system"}
---
# Source: trimtab/templates/setup.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "trimtab-setup"
  namespace: "crossplane-system"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "trimtab-setup"}
subjects:
  - {kind: ServiceAccount, name: trimtab-setup, namespace: "crossplane-system"}
---
# Source: trimtab/templates/network.yaml
apiVersion: v1
kind: Service
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
spec:
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
  ports:
    - {name: webhook, port: 9443, targetPort: webhook}
    - {name: metrics, port: 8080, targetPort: metrics}
---
# Source: trimtab/templates/group.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
spec:
  replicas: 1
  strategy:
    type: RollingUpdate
  selector:
    matchLabels:
      app.kubernetes.io/name: trimtab
      app.kubernetes.io/instance: "trimtab"
      app.kubernetes.io/component: group
  template:
    metadata:
      labels:
        app.kubernetes.io/name: trimtab
        app.kubernetes.io/instance: "trimtab"
        app.kubernetes.io/component: group
      annotations:
        eks.amazonaws.com/skip-containers: watcher,resolver,planner
        kubectl.kubernetes.io/default-container: planner
    spec:
      serviceAccountName: trimtab
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 2000
        runAsGroup: 2000
        fsGroup: 2000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: trimtab
              app.kubernetes.io/instance: "trimtab"
              app.kubernetes.io/component: group
      containers:
        - name: watcher
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-watcher]
          args:
            - --socket-dir=/run/trimtab
            - --linger=25s
            - --lease-name=trimtab
            - --certs-dir=/tls/server
            - --webhook-port=9443
            - --webhook-service=crossplane-system/trimtab
            - --install-crds
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 192Mi
            requests:
              cpu: 20m
              memory: 32Mi
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          ports:
            - {name: webhook, containerPort: 9443}
          livenessProbe:
            httpGet: {path: /healthz/watcher, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 12
            terminationGracePeriodSeconds: 5
          volumeMounts:
            - {"mountPath":"/run/trimtab","name":"sockets"}
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
            - {name: certificate, mountPath: /tls/server, readOnly: true}
        - name: resolver
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-resolver]
          args:
            - --socket-dir=/run/trimtab
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 128Mi
            requests:
              cpu: 10m
              memory: 16Mi
          livenessProbe:
            httpGet: {path: /healthz/resolver, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 12
            terminationGracePeriodSeconds: 5
          volumeMounts:
            - {"mountPath":"/run/trimtab","name":"sockets"}
        - name: planner
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-planner]
          args:
            - --socket-dir=/run/trimtab
            - --poll=10m
            - --metrics-bind-address=:8080
            - --health-probe-bind-addr=:8081
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 20m
              memory: 48Mi
          ports:
            - {name: metrics, containerPort: 8080}
            - {name: health, containerPort: 8081}
          livenessProbe:
            httpGet: {path: /healthz/planner, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 3
            terminationGracePeriodSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: 8081}
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {"mountPath":"/run/trimtab","name":"sockets"}
            - {name: journal, mountPath: /var/lib/trimtab}
        - name: executor
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-executor]
          args:
            - --socket-dir=/run/trimtab
            - --linger=25s
            - --max-calls=16
            - --executor-probe-addr=:8082
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 24Mi
          livenessProbe:
            httpGet: {path: /healthz, port: 8082}
            timeoutSeconds: 5
            terminationGracePeriodSeconds: 5
          volumeMounts:
            - mountPath: /run/trimtab
              name: sockets
      volumes:
        - {name: sockets, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
        - name: journal
          emptyDir: {}
        - name: token
          projected:
            sources:
              - serviceAccountToken: {path: token, expirationSeconds: 3600}
              - configMap:
                  name: kube-root-ca.crt
                  items: [{key: ca.crt, path: ca.crt}]
              - downwardAPI:
                  items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]
        - name: certificate
          secret: {secretName: "trimtab-webhook", defaultMode: 288}
---
# Source: trimtab/templates/setup.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: trimtab-setup-db2967
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: setup
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/name: trimtab
        app.kubernetes.io/instance: "trimtab"
        app.kubernetes.io/component: setup
    spec:
      serviceAccountName: trimtab-setup
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 2000
        runAsGroup: 2000
        fsGroup: 2000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: watcher
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-watcher]
          args:
            - --make-secrets=trimtab
            - --webhook-service=crossplane-system/trimtab
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 192Mi
            requests:
              cpu: 20m
              memory: 32Mi
          volumeMounts:
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
      volumes:
        - name: token
          projected:
            sources:
              - serviceAccountToken: {path: token, expirationSeconds: 3600}
              - configMap:
                  name: kube-root-ca.crt
                  items: [{key: ca.crt, path: ca.crt}]
              - downwardAPI:
                  items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]
