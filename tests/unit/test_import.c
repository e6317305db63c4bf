#include "cli/import/names.h"
#include "cli/import/references.h"
#include "cli/import/vpc.h"
#include "executor/protocol/paging.h"
#include "tests/unit/support.h"

#define ARN(service, rest) "arn:aws:" service ":us-east-1:123456789012:" rest
#define RESOURCE(kind, id, observed) \
    "{'kind':'" kind ".aws.upbound.io','found':'" id "','externalName':'" id "','observed':{" observed "}}"

static const struct name_case {
    const char *claim, *resource, *stem;
} names[] = {
    { "a bucket's name goes before its Name tag", RESOURCE("Bucket.s3", "acme.logs", "'tags':{'Name':'Logs'}"),
      "acme-logs" },
    { "a database has its identifier, not AWS's id", RESOURCE("Instance.rds", "db-ABCDEF", "'identifier':'orders'"),
      "orders" },
    { "a group's name goes before its Name tag",
      RESOURCE("SecurityGroup.ec2", "sg-1", "'name':'web','tags':{'Name':'x'}"), "web" },
    { "a name may be in a field that is called after the kind", RESOURCE("Broker.mq", "b-1", "'brokerName':'events'"),
      "events" },
    { "a key pair's name is not an instance's", RESOURCE("Instance.ec2", "i-1", "'keyName':'admin'"), "i-1" },
    { "without a name the Name tag serves", RESOURCE("VPC.ec2", "vpc-1", "'tags':{'Name':' Shop / Prod '}"),
      "shop-prod" },
    { "a tag with nothing valid gives way to the id", RESOURCE("VPC.ec2", "vpc-1", "'tags':{'Name':'\xe7\xb6\xb2'}"),
      "vpc-1" },
    { "a certificate has its domain",
      RESOURCE("Certificate.acm", ARN("acm", "certificate/1"), "'domainName':'*.example.com'"), "example-com" },
    { "a task definition is more than its revision",
      RESOURCE("TaskDefinition.ecs", ARN("ecs", "task-definition/web:5"), ""), "web-5" },
    { "a subscription keeps its topic", RESOURCE("TopicSubscription.sns", ARN("sns", "orders:1f"), ""), "orders-1f" },
    { "a queue's policy has the queue's name, not its host",
      RESOURCE("QueuePolicy.sqs", "https://sqs.us-east-1.amazonaws.com/123456789012/jobs", ""), "jobs" },
    { "an ARN within an id loses its head",
      RESOURCE("RolePolicyAttachment.iam", "app/arn:aws:iam::aws:policy/ReadOnlyAccess", ""),
      "app-policy-readonlyaccess" },
    { "a long name is cut, and never ends in a dash",
      RESOURCE("Role.iam", "aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeeef_g", ""),
      "aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeeef" },
    { "there is always a stem", RESOURCE("Role.iam", "_", ""), "imported" },
};

static void test_name(void **row)
{
    const struct name_case *c = *row;
    json_auto_t *resource = parse(c->resource), *config = parse("{'name':'default'}");
    const struct site site = { "123456789012", "aws", "us-east-1", NULL, config };
    AUTO_FREE char *name = names_choose(resource, &site, NULL);

    assert_int_equal(strlen(strrchr(name, '-')), strlen("-0123456789"));
    *strrchr(name, '-') = '\0';
    assert_string_equal(name, c->stem);
}

#define NETWORK                                                                                      \
    RESOURCE("Subnet.ec2", "in", "'vpcId':'vpc-1'")                                                  \
    "," RESOURCE("Subnet.ec2", "out", "'vpcId':'vpc-2'") "," RESOURCE(                               \
        "SecurityGroup.ec2", "sg-in", "'vpcId':'vpc-1'") "," RESOURCE("SecurityGroup.ec2", "sg-out", \
                                                                      "'vpcId':'vpc-2'")

static const struct place_case {
    const char *claim, *resources[4];
    const char *inside; /* the ids of those, less the network */
} places[] = {
    { "a rule is where its group is, whichever it admits",
      { RESOURCE("SecurityGroupIngressRule.ec2", "a", "'securityGroupId':'sg-in','referencedSecurityGroupId':'sg-out'"),
        RESOURCE("SecurityGroupIngressRule.ec2", "b",
                 "'securityGroupId':'sg-out','referencedSecurityGroupId':'sg-in'") },
      "['a']" },
    { "a peering is in both VPCs, and a route only in its table's",
      { RESOURCE("VPCPeeringConnection.ec2", "pcx", "'vpcId':'vpc-2','peerVpcId':'vpc-1'"),
        RESOURCE("RouteTable.ec2", "rtb", "'vpcId':'vpc-2'"),
        RESOURCE("Route.ec2", "r", "'routeTableId':'rtb','vpcPeeringConnectionId':'pcx'") },
      "['pcx']" },
    { "a replica in another VPC stays there",
      { RESOURCE("Instance.rds", "db-1", "'identifier':'a','vpcSecurityGroupIds':['sg-in']"),
        RESOURCE("Instance.rds", "db-2", "'replicateSourceDb':'a','vpcSecurityGroupIds':['sg-out']") },
      "['db-1']" },
    { "a field without a reference places a resource too",
      { RESOURCE("Schedule.scheduler", "s", "'target':{'ecsParameters':{'networkConfiguration':{'subnets':['in']}}}") },
      "['s']" },
    { "a role does not come along, nor what calls a function",
      { RESOURCE("Function.lambda", "f", "'arn':'F','role':'R','vpcConfig':{'subnetIds':['in']}"),
        RESOURCE("Role.iam", "R", "'arn':'R'"),
        RESOURCE("UserPool.cognitoidp", "p", "'lambdaConfig':{'preSignUp':'F'}") },
      "['f']" },
    { "what serves only this VPC comes along, with its parts",
      { RESOURCE("AccessPoint.efs", "ap", "'fileSystemId':'fs'"), RESOURCE("FileSystem.efs", "fs", ""),
        RESOURCE("MountTarget.efs", "mt", "'fileSystemId':'fs','subnetId':'in'") },
      "['ap','fs','mt']" },
    { "what serves another VPC too does not",
      { RESOURCE("Cluster.ecs", "c", ""),
        RESOURCE("Service.ecs", "a", "'cluster':'c','networkConfiguration':{'subnets':['in']}"),
        RESOURCE("Service.ecs", "b", "'cluster':'c','networkConfiguration':{'subnets':['out']}") },
      "['a']" },
    { "a service without a network is behind its target group",
      { RESOURCE("LBTargetGroup.elbv2", "tg", "'vpcId':'vpc-1'"),
        RESOURCE("Service.ecs", "a", "'loadBalancer':[{'targetGroupArn':'tg'}]") },
      "['tg','a']" },
    { "a circle of references ends",
      { RESOURCE("HealthCheck.route53", "a", "'childHealthchecks':['b']"),
        RESOURCE("HealthCheck.route53", "b", "'childHealthchecks':['a']") },
      "[]" },
};

static void test_place(void **row)
{
    const struct place_case *c = *row;
    json_auto_t *resources = parse("[" NETWORK "]"), *inside = json_array();
    size_t network = json_array_size(resources);
    json_t *resource;

    for (size_t i = 0; i < ARRAY_LEN(c->resources) && c->resources[i]; i++)
        json_array_append_new(resources, parse(c->resources[i]));
    vpc_mark(resources, "vpc-1");
    TREE_EACH(resource, resources)
        if (resource_index >= network && tree_true(resource, "inside"))
            json_array_append(inside, tree_get(resource, "found"));
    assert_json(inside, c->inside);
}

static const struct config_case {
    const char *claim, *namespace, *given, *want, *refusal;
} configs[] = {
    { "a bare name leaves the kind open", "red", "team", "{'name':'team'}" },
    { "a kind may be in any case", "red", "clusterproviderconfig/a", "{'kind':'ClusterProviderConfig','name':'a'}" },
    { "a cluster-scoped reference has no kind", NULL, "ProviderConfig/a", "{'name':'a'}" },
    { "a ClusterProviderConfig needs a namespace", NULL, "ClusterProviderConfig/a", NULL, "add --namespace" },
    { "no other namespace can be named", "red", "ProviderConfig/blue/a", NULL, "takes NAME" },
    { "an unknown kind is refused", "red", "blue/a", NULL, "takes NAME" },
    { "a namespace is a DNS label", "Red/a", "a", NULL, "no namespace's name" },
};

static void test_config(void **row)
{
    const struct config_case *c = *row;
    struct error err = { 0 };
    json_auto_t *config = site_config(c->namespace, c->given, &err);

    assert_json(config, c->want);
    assert_contains(err.text, text_or(c->refusal, ""));
}

static void a_value_that_several_have_is_no_reference(UNUSED void **state)
{
    json_auto_t *resources = parse("[" RESOURCE("Stage.apigatewayv2", "a", "'id':'live'") "," RESOURCE(
        "Stage.apigatewayv2", "b", "'id':'live'") "," RESOURCE("Stage.apigatewayv2", "c", "'id':'test'") "]");
    json_auto_t *values = parse("['live','test']");
    CLEANUP(references_free) struct references references = { resources };
    const struct field *stage = kind_field(kind_find("APIMapping.apigatewayv2.aws.upbound.io"), "stage");

    assert_null(references_target(&references, stage, tree_get(values, "0")));
    assert_ptr_equal(references_target(&references, stage, tree_get(values, "1")), tree_get(resources, "2"));
}

static void a_listing_past_the_last_page_allowed_fails(UNUSED void **state)
{
    json_auto_t *call = parse("{'service':{'protocol':'json'},'paging':{'in':'N','out':'N','list':'L'}}");
    CLEANUP(pages_free) struct pages pages = { 0 };
    struct error err;

    for (int number = 1; number <= MAX_PAGES; number++) {
        json_auto_t *page = json_pack("{s:[i], s:o}", "L", number, "N", tree_sprintf("%d", number));

        assert_int_equal(pages_add(&pages, call, page, &err), number < MAX_PAGES ? 1 : -1);
    }
    assert_contains(err.text, "more than 1000 pages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_that_several_have_is_no_reference),
        cmocka_unit_test(a_listing_past_the_last_page_allowed_fails),
    };

    return RUN_TABLE(names, test_name) + RUN_TABLE(places, test_place) + RUN_TABLE(configs, test_config) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
