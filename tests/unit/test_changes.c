#include "common/util/queue_address.h"
#include "planner/changes/name_index.h"
#include "planner/changes/recent.h"
#include "tests/unit/support.h"

#define ACCOUNT "123456789012"
#define ENVELOPE "'detail-type':'AWS API Call via CloudTrail','account':'" ACCOUNT "','region':'us-east-1'"
#define DETAIL(members) "{" ENVELOPE ",'detail':{" members "}}"
#define CALL_WITH(service, action, params, more) \
    DETAIL("'eventSource':'" service ".amazonaws.com','eventName':'" action "','requestParameters':{" params "}" more)
#define CALL_OF(service, action, params) CALL_WITH(service, action, params, "")
#define ANY_CALL(more) CALL_WITH("ec2", "DeleteVpc", "'vpcId':'vpc-1'", more)

static void read_quoted(struct event *event, const char *quoted)
{
    AUTO_FREE char *text = xstrdup(quoted);

    for (char *quote; (quote = strchr(text, '\''));)
        *quote = '"';
    event_read(event, text, strlen(text));
}

static const struct sort_case {
    const char *claim, *text;
    enum event_sort sort;
    const char *principal;
} sorts[] = {
    { "a write is a change", ANY_CALL(",'userIdentity':{'arn':'arn:a','accountId':'1'}"), EVENT_CHANGE, "arn:a" },
    { "a service has no ARN", ANY_CALL(",'userIdentity':{'invokedBy':'eks.amazonaws.com'}"), EVENT_CHANGE,
      "eks.amazonaws.com" },
    { "nor has another account", ANY_CALL(",'userIdentity':{'type':'AWSAccount','accountId':'2'}"), EVENT_CHANGE, "2" },
    { "an empty error is none", ANY_CALL(",'errorCode':''"), EVENT_CHANGE },
    { "odd values spoil nothing", ANY_CALL(",'a':'\\u0000','b':123456789012345678901234567890"), EVENT_CHANGE },
    { "a read changes nothing", ANY_CALL(",'readOnly':true"), EVENT_NO_CHANGE },
    { "nor does a failure", ANY_CALL(",'errorCode':'AccessDenied'"), EVENT_NO_CHANGE },
    { "an event needs an action", DETAIL("'eventSource':'ec2.amazonaws.com'"), EVENT_UNREADABLE },
    { "and must be JSON", "{" ENVELOPE ",'detail':{nonsense}}", EVENT_UNREADABLE },
    { "another of EventBridge's events is foreign", "{'detail-type':'EC2 Spot Instance Interruption Warning'}",
      EVENT_FOREIGN },
    { "so is an application's message", "{'order':7}", EVENT_FOREIGN },
    { "and plain text", "via CloudTrail", EVENT_FOREIGN },
    { "and half an event", "{" ENVELOPE, EVENT_FOREIGN },
    { "and nothing", "", EVENT_FOREIGN },
};

static void test_sort(void **row)
{
    const struct sort_case *c = *row;
    CLEANUP(event_free) struct event event;

    read_quoted(&event, c->text);
    assert_int_equal(event.sort, c->sort);
    assert_string_equal(text_or(event.principal, ""), text_or(c->principal, ""));
}

/* An object's kind, its binding's members and its status.atProvider. */
#define VPC "VPC.ec2", "'id':'vpc-0a'", ""
#define GROUP "SecurityGroup.ec2", "'id':'sg-0a','key':{'vpcId':'vpc-0a','name':'web'}", ""
#define RULE "SecurityGroupIngressRule.ec2", "'id':'sgr-0a','key':{'securityGroupId':'sg-0a'}", ""
#define ROUTE "Route.ec2", "'id':'r','key':{'routeTableId':'rtb-0a','destinationCidrBlock':'0.0.0.0/0'}", ""
#define RECORD "Record.route53", "'id':'r','key':{'zoneId':'Z1','name':'*','type':'A'}", "'fqdn':'*.shop.test'"
#define ROLE "Role.iam", "'id':'Web'", ""
#define FUNCTION "Function.lambda", "'id':'orders'", ""
#define LOGS "Group.cloudwatchlogs", "'id':'/app/web'", ""
#define NODES "NodeGroup.eks", "'id':'workers','key':{'clusterName':'main'}", ""
#define QUEUE "Queue.sqs", "'id':'https://sqs.us-east-1.amazonaws.com/" ACCOUNT "/orders'", ""
#define SETTING "BucketVersioning.s3", "'id':'assets','key':{'bucket':'assets'}", ""
#define ENCRYPTION "EBSEncryptionByDefault.ec2", "'id':'us-east-1'", ""
#define CHANGE_OF(name) \
    "'hostedZoneId':'/hostedzone/Z1','changes':[{'resourceRecordSet':{'name':'" name "','type':'A'}}]"
#define ARN(service, rest) "'arn:aws:" service ":us-east-1:" ACCOUNT ":" rest "'"
#define ON_VPC(more) CALL_WITH("ec2", "ModifyVpcAttribute", "'vpcId':'vpc-0a'", more)

static const struct naming_case {
    const char *claim, *kind, *binding, *status, *event;
    bool named;
} namings[] = {
    { "an id names its resource", VPC, ON_VPC(""), true },
    { "and no other", VPC, CALL_OF("ec2", "ModifyVpcAttribute", "'vpcId':'vpc-0ab'") },
    { "at any depth", VPC, CALL_OF("ec2", "X", "'XRequest':{'ResourceId':{'tag':1,'content':'vpc-0a'}}"), true },
    { "in the reply", VPC, CALL_WITH("ec2", "X", "", ",'responseElements':{'vpcId':'vpc-0a'}"), true },
    { "or among the resources", VPC, CALL_WITH("ec2", "X", "", ",'resources':[{'ARN':" ARN("ec2", "vpc/vpc-0a") "}]"),
      true },
    { "not in another region", VPC, ON_VPC(",'awsRegion':'eu-west-1'") },
    { "nor account", VPC, ON_VPC(",'recipientAccountId':'210987654321'") },
    { "nor service", VPC, CALL_OF("elasticloadbalancing", "CreateTargetGroup", "'vpcId':'vpc-0a'") },
    { "an unchecked account may be any", "VPC.ec2", "'id':'vpc-0a','account':'000000000000'", "", ON_VPC(""), true },
    { "an object with no resource has no name", "VPC.ec2", "'seq':1", "", ON_VPC("") },
    { "the tagging API reaches every service", QUEUE,
      CALL_OF("tagging", "TagResources", "'resourceARNList':[" ARN("sqs", "orders") "]"), true },
    { "a global service is in every region", ROLE,
      CALL_WITH("iam", "UpdateRole", "'roleName':'web'", ",'awsRegion':'us-gov-west-1'"), true },
    { "a tag's value names nothing", ROLE, CALL_OF("iam", "TagRole", "'roleName':'db','tags':[{'value':'web'}]") },
    { "nor does one in a map", FUNCTION, CALL_OF("lambda", "TagResource20170331v2", "'tags':{'app':'orders'}") },
    { "an ARN says the name in it", FUNCTION,
      CALL_OF("lambda", "AddPermission20150331v2", "'functionName':" ARN("lambda", "function:orders:live")), true },
    { "even if it is escaped", FUNCTION,
      CALL_OF("lambda", "X", "'resource':'arn%3Aaws%3Alambda%3Aus-east-1%3A1%3Afunction%3Aorders'"), true },
    { "but not another service's", FUNCTION, CALL_OF("lambda", "X", "'eventSourceArn':" ARN("sqs", "orders")) },
    { "a name may have slashes", LOGS, CALL_OF("logs", "X", "'resourceArn':" ARN("logs", "log-group:/app/web:*")),
      true },
    { "and is not its last part", LOGS, CALL_OF("logs", "DeleteLogGroup", "'logGroupName':'/other/web'") },
    { "a queue's URL may have any host", QUEUE,
      CALL_OF("sqs", "AddPermission", "'queueUrl':'https://queue.amazonaws.com/" ACCOUNT "/orders'"), true },
    { "a VPC's change is not its groups'", GROUP, ON_VPC("") },
    { "a group's is its rules'", RULE, CALL_OF("ec2", "RevokeSecurityGroupIngress", "'groupId':'sg-0a'"), true },
    { "unless it is a tag", RULE, CALL_OF("ec2", "DeleteTags", "'resourcesSet':{'items':[{'resourceId':'sg-0a'}]}") },
    { "or the group is only used", RULE, CALL_OF("ec2", "RunInstances", "'groupSet':{'items':[{'groupId':'sg-0a'}]}") },
    { "a route goes by its table", ROUTE, CALL_OF("ec2", "ReplaceRoute", "'routeTableId':'rtb-0a'"), true },
    { "a setting by its bucket", SETTING, CALL_OF("s3", "PutBucketVersioning", "'bucketName':'assets'"), true },
    { "a record by its zone and name", RECORD, CALL_OF("route53", "X", CHANGE_OF("\\\\052.Shop.test.")), true },
    { "and not by its zone and type", RECORD, CALL_OF("route53", "X", CHANGE_OF("www.shop.test.")) },
    { "a node group by its cluster and name", NODES, CALL_OF("eks", "X", "'name':'main','nodegroupName':'workers'"),
      true },
    { "and not by its name alone", NODES, CALL_OF("eks", "X", "'name':'other','nodegroupName':'workers'") },
    { "a part goes with its parent", NODES, CALL_OF("eks", "DeleteCluster", "'name':'main'"), true },
    { "and not with another part", NODES, CALL_OF("eks", "DeleteAddon", "'name':'main','addonName':'dns'") },
    { "an account's setting goes by the action", ENCRYPTION, CALL_OF("ec2", "DisableEbsEncryptionByDefault", ""),
      true },
    { "and by no other", ENCRYPTION, ON_VPC("") },
    { "a user goes by the id that Cognito logs", "User.cognitoidp", "'id':'ada','key':{'userPoolId':'p'}",
      "'sub':'7-a'", CALL_WITH("cognito-idp", "AdminDisableUser", "", ",'additionalEventData':{'sub':'7-a'}"), true },
};

static void count(void *context, UNUSED void *owner)
{
    ++*(int *)context;
}

static void test_naming(void **row)
{
    const struct naming_case *c = *row;
    AUTO_FREE char *id = xasprintf("%s.aws.upbound.io", c->kind);
    AUTO_FREE char *binding_text = xasprintf("{'v':2,'account':'" ACCOUNT "','region':'us-east-1',%s}", c->binding);
    AUTO_FREE char *object_text =
        xasprintf("{'metadata':{'name':'a','uid':'u'},'status':{'atProvider':{%s}}}", c->status);
    json_auto_t *binding = parse(binding_text), *object = parse(object_text);
    CLEANUP(names_free) struct names names;
    CLEANUP(event_free) struct event event;
    struct name_index index = { 0 };
    int found = 0;

    names_read(&names, registry_find(id), object, binding);
    read_quoted(&event, c->event);
    struct indexed *indexed = name_index_add(&index, &names, &index);

    name_index_find(&index, &event, count, &found);
    name_index_remove(&index, indexed);
    assert_int_equal(event.sort, EVENT_CHANGE);
    assert_int_equal(found, c->named);
}

#define URL "https://sqs.eu-west-1.amazonaws.com/" ACCOUNT "/a_b-1"

/* @outcome is the URL, or a part of the error. */
static const struct address_case {
    const char *claim, *text, *outcome;
} addresses[] = {
    { "a URL is taken", URL, URL },
    { "so is an ARN", "arn:aws:sqs:eu-west-1:" ACCOUNT ":a_b-1", URL },
    { "as people paste them", " " URL "/\r\n", URL },
    { "an older host is understood", "https://EU-West-1.queue.amazonaws.com/" ACCOUNT "/a_b-1", URL },
    { "and the oldest", "https://queue.amazonaws.com/" ACCOUNT "/a", "https://sqs.us-east-1.amazonaws.com/" },
    { "a host gives only the region", "http://me:pw@sqs.eu-west-1.b.test:81/" ACCOUNT "/a_b-1?x#y", URL },
    { "the region gives the domain", "arn:aws:sqs:cn-north-1:" ACCOUNT ":a",
      "https://sqs.cn-north-1.amazonaws.com.cn/" },
    { "a region is no host", "arn:aws:sqs:b.test/:" ACCOUNT ":a", "names no region" },
    { "nor a bucket's", "arn:aws:sqs:s3-us-west-2:" ACCOUNT ":a", "names no region" },
    { "an emulator's URL has none", "http://127.0.0.1:4566/" ACCOUNT "/a", "names no region" },
    { "a name alone is not enough", "changes", "neither a URL nor an ARN" },
    { "a topic is no queue", "arn:aws:sns:eu-west-1:" ACCOUNT ":a", "not the ARN of a queue" },
    { "an account has twelve digits", "arn:aws:sqs:eu-west-1:1:a", "twelve digits" },
    { "a name is no pattern", "arn:aws:sqs:eu-west-1:" ACCOUNT ":*", "a queue's name is" },
    { "a FIFO queue is refused", URL ".fifo", "use a standard queue" },
};

static void test_address(void **row)
{
    const struct address_case *c = *row;
    CLEANUP(queue_address_free) struct queue_address address = { 0 };
    struct error err;

    assert_contains(queue_address_read(&address, c->text, &err) == 0 ? address.url : err.text, c->outcome);
}

static void read_with_list(struct event *event, const char *opening, const char *format, const char *closing, int items)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    buffer_text(&text, "{" ENVELOPE ",'detail':{'eventSource':'ec2','eventName':'X','requestParameters':[");
    for (int i = 0; i < items; i++)
        buffer_printf(&text, "%s'%s%d',", opening, format, i);
    buffer_text(&text, "0");
    for (int i = 0; i < items; i++)
        buffer_text(&text, closing);
    buffer_text(&text, "]}}");
    read_quoted(event, text.data);
}

static void test_an_event_has_limits(UNUSED void **state)
{
    CLEANUP(event_free) struct event wordy, large, deep;

    read_with_list(&wordy, "", "arn:aws:ec2:r:a:a/b/c/d/e/f/g/", "", 5000);
    read_with_list(&large, "", "", "", 40000);
    read_with_list(&deep, "[", "", "]", 100);
    assert_int_equal(wordy.sort, EVENT_CHANGE);
    assert_in_range(wordy.count, 5000, 16384);
    assert_int_equal(large.sort, EVENT_UNREADABLE);
    assert_int_equal(deep.sort, EVENT_UNREADABLE);
}

static void test_the_index_grows_and_empties(UNUSED void **state)
{
    struct indexed *all[1000];
    struct name_index index = { 0 };
    CLEANUP(event_free) struct event event;
    int found = 0;

    for (size_t i = 0; i < ARRAY_LEN(all); i++) {
        CLEANUP(names_free)
        struct names names = { .list = json_pack("[[o], [o]]", tree_sprintf("a%zu", i), tree_sprintf("a%zu", i + 1)) };

        all[i] = name_index_add(&index, &names, &index);
    }
    name_index_remove(&index, TAKE(all[0]));
    read_with_list(&event, "", "a", "", 10);
    name_index_find(&index, &event, count, &found);
    assert_int_equal(found, 9);
    for (size_t i = 0; i < ARRAY_LEN(all); i++)
        name_index_remove(&index, all[i]);
    assert_null(index.chains);
}

static void test_only_recent_words_are_kept(UNUSED void **state)
{
    CLEANUP(recent_free) struct recent recent = { 0 };

    for (word i = 0; i <= RECENT_MOST + 1; i++)
        recent_add(&recent, i);
    assert_false(recent_has(&recent, 0) || recent_has(&recent, 1));
    assert_true(recent_has(&recent, 2) && recent_has(&recent, RECENT_MOST + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_event_has_limits),
        cmocka_unit_test(test_the_index_grows_and_empties),
        cmocka_unit_test(test_only_recent_words_are_kept),
    };

    return RUN_TABLE(sorts, test_sort) + RUN_TABLE(namings, test_naming) + RUN_TABLE(addresses, test_address) +
           cmocka_run_group_tests(tests, NULL, NULL);
}
