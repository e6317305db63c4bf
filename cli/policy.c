#include "cli/policy.h"

#include "cli/shared/printer.h"
#include "common/engine/kind.h"
#include "common/util/queue_address.h"

#include <stdio.h>

#define KEY_USES "UseKeysThroughServices"
#define CHANGE_QUEUE "TakeChangeEvents"
#define READ_ITEM "dynamodb:GetItem"
#define READ_PARAMETERS "ssm:GetParameters"
#define API_RESOURCE "arn:*:apigateway:*::/"

enum { MANAGED_POLICY_LIMIT = 6144 };

/* API Gateway's rights are HTTP methods, which on every resource would reach the values of API keys too. */
enum reach { REACH_ALL, REACH_APIS, REACH_API_KEYS };

/* The statements, in the order in which they are printed. Those with a @key list services, not actions, and
 * CHANGE_QUEUE lists queues. */
static const struct statement {
    const char *sid, *action, *key;
    enum reach reach;
} statements[] = {
    { "Observe" },
    { "ObserveAPIs", .reach = REACH_APIS },
    { "ObserveAPIKeys", .reach = REACH_API_KEYS },
    { "Change" },
    { "ChangeAPIs", .reach = REACH_APIS },
    { "ChangeAPIKeys", .reach = REACH_API_KEYS },
    { KEY_USES },
    { "PassRoles", "iam:PassRole", "iam:PassedToService" },
    { "CreateServiceRoles", "iam:CreateServiceLinkedRole", "iam:AWSServiceName" },
    { CHANGE_QUEUE },
};

/* DynamoDB asks for GetItem to fill a table, and an observer must not get at the data. */
static bool is_read(const char *action)
{
    if (text_equal(action, "GetItem"))
        return false;
    return text_starts(action, "Describe") || text_starts(action, "Get") || text_starts(action, "List") ||
           text_starts(action, "Search") || text_equal(action, "GET");
}

static bool uses_a_key(const char *action)
{
    return text_among(action, "kms:Decrypt kms:Encrypt") || text_starts(action, "kms:GenerateDataKey") ||
           text_starts(action, "kms:ReEncrypt");
}

/* The top of API Gateway's paths under which @kind lies, such as "restapis". NULL for a kind of another service. */
static char *api_collection(const struct kind *kind)
{
    const char *path = kind && text_starts(kind->service->name, "apigateway") ? kind->observe.op.path : NULL;

    if (!path)
        return NULL;
    path += strlen(text_starts(path, "/v2/") ? "/v2/" : "/");
    return xstrndup(path, strcspn(path, "/"));
}

/* A usage plan's list of keys has their values. */
static enum reach reach_of(const struct kind *kind)
{
    AUTO_FREE char *collection = api_collection(kind);

    if (!collection)
        return REACH_ALL;
    return text_among(collection, "apikeys usageplans") ? REACH_API_KEYS : REACH_APIS;
}

/* @sets has an object for each statement, whose keys are its members. */
static void add_member(json_t *sets, const char *sid, const char *member)
{
    if (!json_object_get(sets, sid))
        json_object_set_new(sets, sid, json_object());
    json_object_set_new(json_object_get(sets, sid), member, json_true());
}

static void add_right(json_t *sets, const struct kind *kind, const char *right)
{
    AUTO_FREE char *action = xstrndup(right, strcspn(right, "@"));
    const char *sid = is_read(strchr(action, ':') + 1) ? "Observe" : "Change", *member = action;

    for (const struct statement *each = statements; each < statements + ARRAY_LEN(statements); each++) {
        if (text_equal(each->action, action) && right[strlen(action)]) {
            sid = each->sid;
            member = right + strlen(action) + 1;
        }
    }
    /* Only KMS's own kinds call these. For the others, a service does so in trimtab's name. */
    if (uses_a_key(action) && !text_equal(kind->service->name, "kms"))
        sid = KEY_USES;
    /* A write needs it to look an image up, and an observer must not get at the parameters' values. */
    if (text_equal(action, READ_PARAMETERS))
        sid = "Change";
    /* Other services fetch a file in a writer's name. Only S3's own objects cannot be observed without it. */
    if (text_starts(action, "s3:GetObject") && !text_starts(kind->group, "s3."))
        sid = "Change";
    if (text_starts(action, "apigateway:") && reach_of(kind) == REACH_API_KEYS)
        sid = "ChangeAPIKeys";
    else if (text_starts(action, "apigateway:") && !text_equal(action, "apigateway:SetWebACL")) /* WAF's own */
        sid = text_equal(sid, "Observe") ? "ObserveAPIs" : "ChangeAPIs";
    add_member(sets, sid, member);
}

static void add_kind(json_t *sets, const struct kind *kind)
{
    json_auto_t *rights = tree_split(kind->rights, " ");
    json_t *right;

    TREE_EACH(right, rights)
        add_right(sets, kind, json_string_value(right));
}

/* A TableItem cannot be observed without the right to read any table's items. So it must be named by itself, and not
 * merely come with its service. The same goes for the kinds whose reads reach API keys, and for a
 * Parameter, since the right to read a plain value also decrypts those under AWS's own key. */
static void let_data_be_observed(json_t *sets)
{
    const struct api_type *type;

    for (size_t i = 0; (type = registry_next_selected(&i));) {
        if (text_equal(type->name, "TableItem")) {
            json_object_del(json_object_get(sets, "Change"), READ_ITEM);
            add_member(sets, "Observe", READ_ITEM);
        }
        if (text_starts(type->id, "Parameter.ssm.")) {
            json_object_del(json_object_get(sets, "Change"), READ_PARAMETERS);
            add_member(sets, "Observe", READ_PARAMETERS);
        }
        if (reach_of(kind_of(type)) == REACH_API_KEYS)
            add_member(sets, "ObserveAPIKeys", "apigateway:GET");
    }
}

static json_t *sorted_keys(const json_t *set)
{
    AUTO_FREE char *text = tree_dump(set);
    json_auto_t *sorted = tree_load(text);
    json_t *keys = json_array(), *value;
    const char *key;

    json_object_foreach(sorted, key, value)
        json_array_append_new(keys, json_string(key));
    return keys;
}

static json_t *resources_in(enum reach reach)
{
    if (reach == REACH_ALL)
        return json_string("*");
    json_auto_t *set = json_pack("{s:b}", API_RESOURCE "tags/*", true);
    const struct api_type *type;

    for (size_t i = 0; (type = registry_next_chosen(&i));) {
        if (reach_of(kind_of(type)) != reach)
            continue;
        AUTO_FREE char *collection = api_collection(kind_of(type));
        AUTO_FREE char *top = xasprintf(API_RESOURCE "%s", collection), *below = xasprintf("%s/*", top);

        json_object_set_new(set, top, json_true());
        json_object_set_new(set, below, json_true());
    }
    return sorted_keys(set);
}

static json_t *build_statement(const struct statement *statement, const json_t *set)
{
    if (text_equal(statement->sid, KEY_USES))
        return json_pack("{s:s, s:s, s:o, s:s, s:{s:{s:s}}}", "Sid", statement->sid, "Effect", "Allow", "Action",
                         sorted_keys(set), "Resource", "*", "Condition", "Null", "kms:ViaService", "false");
    if (text_equal(statement->sid, CHANGE_QUEUE))
        return json_pack("{s:s, s:s, s:[s, s], s:o}", "Sid", statement->sid, "Effect", "Allow", "Action",
                         "sqs:DeleteMessage", "sqs:ReceiveMessage", "Resource", sorted_keys(set));
    if (!statement->key)
        return json_pack("{s:s, s:s, s:o, s:o}", "Sid", statement->sid, "Effect", "Allow", "Action", sorted_keys(set),
                         "Resource", resources_in(statement->reach));
    return json_pack("{s:s, s:s, s:[s], s:s, s:{s:{s:o}}}", "Sid", statement->sid, "Effect", "Allow", "Action",
                     statement->action, "Resource", "*", "Condition", "StringEquals", statement->key, sorted_keys(set));
}

static json_t *build_policy(const json_t *sets)
{
    json_t *policy = json_pack("{s:s, s:[]}", "Version", "2012-10-17", "Statement");

    for (const struct statement *each = statements; each < statements + ARRAY_LEN(statements); each++)
        if (json_object_get(sets, each->sid))
            json_array_append_new(tree_get(policy, "Statement"),
                                  build_statement(each, json_object_get(sets, each->sid)));
    return policy;
}

/* IAM does not count white space. */
static bool fits(const json_t *sets)
{
    json_auto_t *policy = build_policy(sets);
    AUTO_FREE char *compact = tree_dump(policy);

    return strlen(compact) <= MANAGED_POLICY_LIMIT;
}

/* A new array of sets that each fit a managed policy. */
static json_t *divide(const json_t *sets)
{
    json_t *parts = json_pack("[{}]"), *member;

    for (const struct statement *each = statements; each < statements + ARRAY_LEN(statements); each++) {
        const json_t *set = json_object_get(sets, each->sid);
        json_auto_t *members = set ? sorted_keys(set) : NULL;

        TREE_EACH(member, members) {
            json_auto_t *fuller = tree_copy(json_array_get(parts, json_array_size(parts) - 1));

            add_member(fuller, each->sid, json_string_value(member));
            if (!fits(fuller))
                json_array_append_new(parts, json_object());
            add_member(json_array_get(parts, json_array_size(parts) - 1), each->sid, json_string_value(member));
        }
    }
    return parts;
}

static int add_change_queue(json_t *sets, const char *queue, struct error *err)
{
    CLEANUP(queue_address_free) struct queue_address address = { 0 };

    if (queue_address_read(&address, queue, err) < 0)
        return error_wrap(err, "--change-queue");
    add_member(sets, CHANGE_QUEUE, address.arn);
    return 0;
}

static int print(const struct options *options, struct buffer *out, struct error *err)
{
    json_auto_t *sets = json_object();

    for (size_t i = 0; i < registry_count(); i++)
        if (registry_at(i)->chosen && kind_of(registry_at(i)))
            add_kind(sets, kind_of(registry_at(i)));
    let_data_be_observed(sets);
    for (size_t i = 0; options->read_only && i < ARRAY_LEN(statements); i++)
        if (!text_starts(statements[i].sid, "Observe"))
            json_object_del(sets, statements[i].sid);
    if (options->change_queue && add_change_queue(sets, options->change_queue, err) < 0)
        return -1;
    json_auto_t *parts = divide(sets);
    size_t count = json_array_size(parts), part = (size_t)options->part;

    if (part > count)
        return error_set(err, ERR_INVALID, "--part %zu: the last part of this policy is %zu", part, count);
    if (!part && count > 1)
        fprintf(stderr, "trimtab policy: this is too long for one managed policy: print it with --part 1 to %zu\n",
                count);
    if (options->read_only && tree_get(sets, "Observe.s3:GetObject"))
        fputs("trimtab policy: s3:GetObject reads the data in every bucket, and only Object, BucketObject and "
              "ObjectCopy need it: narrow it, or take it out\n",
              stderr);
    json_auto_t *policy = build_policy(part ? json_array_get(parts, part - 1) : sets);
    AUTO_FREE char *text = json_dumps(policy, JSON_INDENT(2));

    buffer_printf(out, "%s\n", text);
    return 0;
}

int policy_main(int argc, char **argv)
{
    return printer_main(PROGRAM_POLICY, "trimtab policy", "Prints the IAM policy that the kinds need, as JSON.", print,
                        argc, argv);
}
