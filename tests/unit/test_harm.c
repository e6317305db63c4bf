/* What the descriptions say will hurt, for given values in AWS and in the spec. */
#include "tests/unit/support.h"

#include "common/engine/diff.h"
#include "common/engine/harm.h"

/* @told is each harm's effect and field, and @words a part of one's text. A row with no @want is a delete. */
struct row {
    const char *claim, *kind, *have, *want, *told, *words, *raw;
};

#define POSTGRES "{'Engine':'postgres','EngineVersion':'15.4'}"
#define MYSQL "{'Engine':'mysql','EngineVersion':'8.0.35'}"
#define INDEX "{'name':'byDay','keySchema':[{'attributeName':'day','keyType':'HASH'}],'projectionType':"

static const struct row changes[] = {
    { "EKS takes the next version", "Cluster.eks", "{'version':'1.33'}", "{'version':'1.34'}", "rolls version" },
    { "and not the one after", "Cluster.eks", "{'version':'1.33'}", "{'version':'1.35'}",
      "refused version, rolls version", "one minor version" },
    { "versions are not fractions", "Cluster.eks", "{'version':'1.9'}", "{'version':'1.10'}", "rolls version" },
    { "a lower one is not sent", "Cluster.eks", "{'version':'1.33'}", "{'version':'1.32'}",
      "refused version, rolls version", "rollback" },
    { "a field with no declaration is harmless", "Cluster.eks", "{'deletionProtection':true}",
      "{'deletionProtection':false}", "" },
    { "a node group rolls", "NodeGroup.eks", "{'launchTemplate':{'version':'1'}}", "{'launchTemplate':{'version':'2'}}",
      "rolls launchTemplate.version" },
    { "a minor upgrade waits for the window", "Instance.rds", "{'engineVersion':'15.4'}", "{'engineVersion':'15.7'}",
      "restarts engineVersion", "in the next maintenance window.", POSTGRES },
    { "a major one needs its switch", "Instance.rds", "{'engineVersion':'15.4'}", "{'engineVersion':'16.1'}",
      "restarts engineVersion, refused engineVersion", "allowMajorVersionUpgrade", POSTGRES },
    { "which allows it", "Instance.rds",
      "{'engineVersion':'15.4','allowMajorVersionUpgrade':true,'applyImmediately':true}", "{'engineVersion':'16.1'}",
      "restarts engineVersion", ", at once.", POSTGRES },
    { "MySQL's major version is two numbers", "Instance.rds", "{'engineVersion':'8.0.35'}", "{'engineVersion':'8.4'}",
      "restarts engineVersion, refused engineVersion", NULL, MYSQL },
    { "and its third is minor", "Instance.rds", "{'engineVersion':'8.0.35'}", "{'engineVersion':'8.0.40'}",
      "restarts engineVersion", NULL, MYSQL },
    { "a cluster needs the switch too", "Cluster.rds", "{'engineVersion':'15.4'}", "{'engineVersion':'16.1'}",
      "restarts engineVersion, refused engineVersion", NULL, "{'Engine':'aurora-postgresql','EngineVersion':'15.4'}" },
    { "and so does DocumentDB", "Cluster.docdb", "{'engineVersion':'4.0.0'}", "{'engineVersion':'5.0.0'}",
      "restarts engineVersion, refused engineVersion", NULL, "{'Engine':'docdb','EngineVersion':'4.0.0'}" },
    { "storage cannot shrink", "Instance.rds", "{'allocatedStorage':100}", "{'allocatedStorage':20}",
      "refused allocatedStorage" },
    { "it can grow", "Instance.rds", "{'allocatedStorage':20}", "{'allocatedStorage':100}", "" },
    { "ending backups deletes them and restarts", "Instance.rds", "{'backupRetentionPeriod':7}",
      "{'backupRetentionPeriod':0}", "destroys backupRetentionPeriod, restarts backupRetentionPeriod" },
    { "a volume cannot shrink", "EBSVolume.ec2", "{'size':100}", "{'size':20}", "refused size" },
    { "a running instance is stopped", "Instance.ec2", "{'instanceType':'t3.micro','instanceState':'running'}",
      "{'instanceType':'t3.large'}", "restarts instanceType" },
    { "a stopped one is not", "Instance.ec2", "{'instanceType':'t3.micro','instanceState':'stopped'}",
      "{'instanceType':'t3.large'}", "" },
    { "a first retention is shorter than none", "Group.cloudwatchlogs", "{'retentionInDays':0}",
      "{'retentionInDays':30}", "destroys retentionInDays" },
    { "none is the longest", "Group.cloudwatchlogs", "{'retentionInDays':30}", "{'retentionInDays':0}", "" },
    { "a queue loses its older messages", "Queue.sqs", "{'messageRetentionSeconds':600}",
      "{'messageRetentionSeconds':60}", "destroys messageRetentionSeconds" },
    { "shards may double", "Stream.kinesis", "{'shardCount':3}", "{'shardCount':6}", "" },
    { "but not fall below half", "Stream.kinesis", "{'shardCount':3}", "{'shardCount':1}", "refused shardCount" },
    { "only the index that goes is named", "Table.dynamodb", "{'globalSecondaryIndex':[{'name':'a'},{'name':'b'}]}",
      "{'globalSecondaryIndex':[{'name':'a'},{'name':'c'}]}", "destroys globalSecondaryIndex", "The index b," },
    { "another projection builds it again", "Table.dynamodb", "{'globalSecondaryIndex':[" INDEX "'ALL'}]}",
      "{'globalSecondaryIndex':[" INDEX "'KEYS_ONLY'}]}", "destroys globalSecondaryIndex", "byDay is deleted" },
    { "a replica that goes", "Table.dynamodb", "{'replica':[{'regionName':'eu-west-1'},{'regionName':'us-west-2'}]}",
      "{'replica':[{'regionName':'us-west-2'}]}", "destroys replica", "in eu-west-1" },
    { "Memcached is emptied", "Cluster.elasticache", "{'engine':'memcached','nodeType':'a'}", "{'nodeType':'b'}",
      "rolls nodeType, destroys nodeType" },
    { "Redis is not", "Cluster.elasticache", "{'engine':'redis','nodeType':'a'}", "{'nodeType':'b'}",
      "rolls nodeType" },
    { "a block stands for its fields", "Service.ecs", "{'networkConfiguration':{'subnets':['a']}}",
      "{'networkConfiguration':{'subnets':['b']}}", "rolls networkConfiguration.subnets" },
    { "more tasks roll none", "Service.ecs", "{'desiredCount':1}", "{'desiredCount':2}", "" },
    { "unless every change deploys", "Service.ecs", "{'desiredCount':1}",
      "{'desiredCount':2,'forceNewDeployment':true}", "rolls desiredCount" },
    { "a gp3 volume grows in place", "Domain.opensearch",
      "{'ebsOptions':{'ebsEnabled':true,'volumeType':'gp3','volumeSize':10}}",
      "{'ebsOptions':{'ebsEnabled':true,'volumeSize':20}}", "" },
    { "a gp2 volume on new nodes", "Domain.opensearch",
      "{'ebsOptions':{'ebsEnabled':true,'volumeType':'gp2','volumeSize':10}}",
      "{'ebsOptions':{'ebsEnabled':true,'volumeSize':20}}", "rolls ebsOptions.volumeSize" },
    { "brokers restart", "Cluster.kafka", "{'kafkaVersion':'3.6.0'}", "{'kafkaVersion':'3.7.x'}",
      "rolls kafkaVersion" },
    { "a new rule expires objects", "BucketLifecycleConfiguration.s3", "{'rule':[]}",
      "{'rule':[{'id':'old','status':'Enabled','expiration':[{'days':3}]},{'id':'cold','status':'Enabled'}]}",
      "destroys rule", "rule old deletes" },
};

static const struct row deletes[] = {
    { "a network holds no data", "VPC.ec2", "{}", NULL, "" },
    { "a bucket that must be empty loses nothing", "Bucket.s3", "{}", NULL, "" },
    { "forceDestroy empties it", "Bucket.s3", "{'forceDestroy':true}", NULL, "destroys", "every object" },
    { "a final snapshot keeps the data", "Instance.rds", "{'finalSnapshotIdentifier':'last'}", NULL, "" },
    { "skipping it does not", "Instance.rds", "{'skipFinalSnapshot':true}", NULL, "destroys", "all its data" },
    { "a replica's source has the data", "Instance.rds", "{'skipFinalSnapshot':true,'replicateSourceDb':'a'}", NULL,
      "" },
    { "protection refuses", "Table.dynamodb", "{'deletionProtectionEnabled':true}", NULL, "destroys, refused" },
    { "forceDestroy lifts an instance's", "Instance.ec2", "{'disableApiTermination':true,'forceDestroy':true}", NULL,
      "destroys" },
    { "a secret has a window by default", "Secret.secretsmanager", "{}", NULL, "destroys", "With a recovery window" },
    { "and none at 0", "Secret.secretsmanager", "{'recoveryWindowInDays':0}", NULL, "destroys", "at once" },
    { "skipDestroy keeps a log group", "Group.cloudwatchlogs", "{'skipDestroy':true}", NULL, "" },
};

static void test_row(void **state)
{
    const struct row *row = *state;
    AUTO_FREE char *id = xasprintf("%s.aws.upbound.io", row->kind);
    json_auto_t *have = parse(row->have), *want = parse(text_or(row->want, row->have));
    json_auto_t *raw = parse(text_or(row->raw, "{}")), *harms = json_array();
    const struct scope s = { kind_find(id), .want = want, .have = have, .raw = raw };
    AUTO_FREE struct diff *diff = row->want ? diff_compute(&s) : NULL;
    CLEANUP(buffer_free) struct buffer told = { 0 };
    json_t *harm;

    assert_true(!diff || diff->count);
    for (size_t i = 0; diff && i < diff->count; i++)
        harm_of_change(harms, &diff->changes[i], &s);
    if (!diff)
        harm_of_delete(harms, &s);
    TREE_EACH(harm, harms)
        buffer_printf(&told, "%s%s%s%s", harm_index ? ", " : "", tree_text(harm, "effect"), diff ? " " : "",
                      text_or(tree_text(harm, "field"), ""));
    assert_string_equal(text_or(told.data, ""), row->told);
    AUTO_FREE char *text = tree_dump(harms);

    assert_contains(text, text_or(row->words, "["));
}

int main(void)
{
    base_init();
    return RUN_TABLE(changes, test_row) + RUN_TABLE(deletes, test_row);
}
