#include "cli/import/kin.h"

#include "common/schema/object.h"

#define CLASSIC ".aws.crossplane.io"

static const char *const families[] = { "." IMPORT_FAMILY, "." NAMESPACED_FAMILY, CLASSIC };

/* Beside these, a kind stands for its namesake in the same service. */
static const struct {
    const char *kind, *target;
} aliases[] = {
    { "Address.ec2", "EIP.ec2" },
    { "DefaultRouteTable.ec2", "RouteTable.ec2" },
    { "DefaultSecurityGroup.ec2", "SecurityGroup.ec2" },
    { "DefaultSubnet.ec2", "Subnet.ec2" },
    { "DefaultVPC.ec2", "VPC.ec2" },
    { "MainRouteTableAssociation.ec2", "RouteTableAssociation.ec2" },
    { "RouteTable.ec2", "DefaultRouteTable.ec2" },
    { "SecurityGroupRule.ec2", "SecurityGroupEgressRule.ec2" },
    { "SecurityGroupRule.ec2", "SecurityGroupIngressRule.ec2" },
    { "Volume.ec2", "EBSVolume.ec2" },
    { "Listener.elbv2", "LBListener.elbv2" },
    { "LoadBalancer.elbv2", "LB.elbv2" },
    { "Rule.elbv2", "LBListenerRule.elbv2" },
    { "TargetGroup.elbv2", "LBTargetGroup.elbv2" },
    { "DBSubnetGroup.database", "SubnetGroup.rds" },
    { "RDSInstance.database", "ClusterInstance.rds" },
    { "RDSInstance.database", "Instance.rds" },
    { "DBCluster.rds", "Cluster.rds" },
    { "DBClusterParameterGroup.rds", "ClusterParameterGroup.rds" },
    { "DBInstance.rds", "ClusterInstance.rds" },
    { "DBInstance.rds", "Instance.rds" },
    { "DBParameterGroup.rds", "ParameterGroup.rds" },
    { "CacheSubnetGroup.cache", "SubnetGroup.elasticache" },
    { "ReplicationGroup.cache", "ReplicationGroup.elasticache" },
    { "ExternalKey.kms", "Key.kms" },
    { "Key.kms", "ExternalKey.kms" },
    { "Key.kms", "ReplicaExternalKey.kms" },
    { "Key.kms", "ReplicaKey.kms" },
    { "ReplicaExternalKey.kms", "Key.kms" },
    { "ReplicaKey.kms", "Key.kms" },
    { "LogGroup.cloudwatchlogs", "Group.cloudwatchlogs" },
    { "HostedZone.route53", "Zone.route53" },
    { "ResourceRecordSet.route53", "Record.route53" },
    { "Subscription.sns", "TopicSubscription.sns" },
};

/* With no @field, always. A @holder that names no family is of either of upstream's. */
const struct inlined kin_inlined[] = {
    { "SecurityGroup.ec2" CLASSIC, NULL, "ignoreIngress", "SecurityGroupIngressRule.ec2", "securityGroupId" },
    { "SecurityGroup.ec2" CLASSIC, NULL, "ignoreEgress", "SecurityGroupEgressRule.ec2", "securityGroupId" },
    { "DefaultSecurityGroup.ec2", NULL, NULL, "SecurityGroupIngressRule.ec2", "securityGroupId" },
    { "DefaultSecurityGroup.ec2", NULL, NULL, "SecurityGroupEgressRule.ec2", "securityGroupId" },
    { "DefaultRouteTable.ec2", "route", NULL, "Route.ec2", "routeTableId" },
    { "RouteTable.ec2" CLASSIC, NULL, "ignoreRoutes", "Route.ec2", "routeTableId" },
    { "RouteTable.ec2" CLASSIC, NULL, NULL, "RouteTableAssociation.ec2", "routeTableId" },
    { "Role.iam", "inlinePolicy", NULL, "RolePolicy.iam", "role" },
    { "Role.iam", "managedPolicyArns", NULL, "RolePolicyAttachment.iam", "role" },
    { "Queue.sqs", "policy", NULL, "QueuePolicy.sqs", "queueUrl" },
    { "Queue.sqs", "redriveAllowPolicy", NULL, "QueueRedriveAllowPolicy.sqs", "queueUrl" },
    { "Queue.sqs", "redrivePolicy", NULL, "QueueRedrivePolicy.sqs", "queueUrl" },
    { "Topic.sns", "policy", NULL, "TopicPolicy.sns", "arn" },
    { "Bucket.s3" CLASSIC, "accelerateConfiguration", NULL, "BucketAccelerateConfiguration.s3", "bucket" },
    { "Bucket.s3" CLASSIC, "acl", NULL, "BucketACL.s3", "bucket" },
    { "Bucket.s3" CLASSIC, "lifecycleConfiguration", NULL, "BucketLifecycleConfiguration.s3", "bucket" },
    { "Bucket.s3" CLASSIC, "objectOwnership", NULL, "BucketOwnershipControls.s3", "bucket" },
    { "Bucket.s3" CLASSIC, "policy", NULL, "BucketPolicy.s3", "bucket" },
    { "Bucket.s3" CLASSIC, "publicAccessBlockConfiguration", NULL, "BucketPublicAccessBlock.s3", "bucket" },
    { "Bucket.s3" CLASSIC, "serverSideEncryptionConfiguration", NULL, "BucketServerSideEncryptionConfiguration.s3",
      "bucket" },
    { "Bucket.s3" CLASSIC, "versioningConfiguration", NULL, "BucketVersioning.s3", "bucket" },
    { 0 },
};

const struct gathered kin_gathered[] = {
    { "DefaultRouteTable.ec2", "route", "Route.ec2", "routeTableId" },
    { "ManagedPrefixList.ec2", "entry", "ManagedPrefixListEntry.ec2", "prefixListId" },
    { 0 },
};

/* "Kind.service", as new text. */
static char *without_family(const char *kind)
{
    const char *family = strstr(kind, ".aws.");

    return xstrndup(kind, family ? (size_t)(family - kind) : strlen(kind));
}

static void add_target(json_t *targets, const char *name)
{
    AUTO_FREE char *id = xasprintf("%s." IMPORT_FAMILY, name);

    if (registry_find(id))
        json_array_append_new(targets, json_string(id));
}

json_t *kin_targets(const char *kind)
{
    AUTO_FREE char *name = without_family(kind);
    json_t *targets = json_array();

    add_target(targets, name);
    for (size_t i = 0; i < ARRAY_LEN(aliases); i++)
        if (text_equal(aliases[i].kind, name))
            add_target(targets, aliases[i].target);
    return targets;
}

static void add_families(json_t *kinds, const char *kind)
{
    AUTO_FREE char *name = without_family(kind);

    for (size_t i = 0; i < ARRAY_LEN(families); i++) {
        AUTO_FREE char *id = xasprintf("%s%s", name, families[i]);

        if (!tree_find(kinds, "", id))
            json_array_append_new(kinds, json_string(id));
    }
}

json_t *kin_managers(const json_t *targets)
{
    json_t *kinds = json_array(), *target;

    TREE_EACH(target, targets) {
        AUTO_FREE char *name = without_family(json_string_value(target));

        add_families(kinds, name);
        for (size_t i = 0; i < ARRAY_LEN(aliases); i++)
            if (text_equal(aliases[i].target, name))
                add_families(kinds, aliases[i].kind);
        for (const struct inlined *row = kin_inlined; row->holder; row++)
            if (text_equal(row->target, name))
                add_families(kinds, row->holder);
        for (const struct gathered *row = kin_gathered; row->target; row++)
            if (text_equal(row->target, name))
                add_families(kinds, row->part);
    }
    return kinds;
}

json_t *kin_values(const json_t *object)
{
    static const char *const names[][2] = {
        { "bucketName", "bucket" },
        { "destinationCIDRBlock", "destinationCidrBlock" },
        { "destinationIPv6CIDRBlock", "destinationIpv6CidrBlock" },
        { "locationConstraint", "region" },
        { "roleName", "role" },
        { "userName", "user" },
    };
    json_t *given = tree_get(object, "spec.forProvider");
    json_t *values = json_is_object(given) ? json_copy(given) : json_object();

    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        if (tree_text(values, names[i][0]) && !tree_get(values, names[i][1]))
            json_object_set(values, names[i][1], tree_get(values, names[i][0]));
    /* A classic record set's name is its external name. */
    if (tree_get(values, "zoneId") && !tree_get(values, "name"))
        tree_put_text(values, "name", object_annotation(object, ANNOTATION_EXTERNAL_NAME));
    return values;
}

bool kin_inlines(const struct inlined *row, const char *kind, const json_t *object)
{
    AUTO_FREE char *name = text_ends(kind, CLASSIC) ? xstrdup(kind) : without_family(kind);
    const json_t *values = tree_get(object, "spec.forProvider");

    if (!text_equal(row->holder, name) || (row->unless && tree_true(values, row->unless)))
        return false;
    AUTO_FREE char *path = row->field ? xasprintf("forProvider.%s", row->field) : NULL;

    /* What a provider has copied from AWS into the spec is nobody's wish. */
    return !path || (tree_get(values, row->field) && !object_filled(object, path));
}
