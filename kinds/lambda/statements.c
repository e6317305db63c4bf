/* Permissions are statements of one policy, which Lambda reports as text. */
#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/lambda/hooks.h"
#include "kinds/lambda/names.h"

static const struct {
    const char *parameter, *path;
} places[] = {
    { "StatementId", "Sid" },
    { "Action", "Action" },
    { "Principal", "Principal.Service" },
    { "Principal", "Principal.AWS" },
    { "Principal", "Principal" },
    { "SourceArn", "Condition.ArnLike.AWS:SourceArn" },
    { "SourceAccount", "Condition.StringEquals.AWS:SourceAccount" },
    { "PrincipalOrgID", "Condition.StringEquals.aws:PrincipalOrgID" },
    { "EventSourceToken", "Condition.StringEquals.lambda:EventSourceToken" },
    { "FunctionUrlAuthType", "Condition.StringEquals.lambda:FunctionUrlAuthType" },
    { "InvokedViaFunctionUrl", "Condition.Bool.lambda:InvokedViaFunctionUrl" },
};

/* A new copy of @reply, with @statement's values under the names of the parameters that made it. */
static json_t *with_statement(json_t *reply, const json_t *statement)
{
    json_t *flat = json_copy(reply);

    for (size_t i = 0; i < ARRAY_LEN(places); i++) {
        json_t *value = tree_item(tree_get(statement, places[i].path), 0);

        if (value && !json_is_object(value) && !tree_get(flat, places[i].parameter))
            json_object_set(flat, places[i].parameter, value);
    }
    return flat;
}

/* A policy that cannot be read proves no absence: the empty item counts as a faulty reply. A layer's permission is
 * imported without the id of its statement, and is then the first. */
json_t *lambda_pick_statement(json_t *reply, const struct scope *s)
{
    json_auto_t *policy = tree_load(tree_text(reply, "Policy"));
    json_t *statements = tree_get(policy, "Statement");
    const char *id = tree_text(s->key, "statementId");
    json_t *statement = id ? tree_find(statements, "Sid", id) : tree_item(statements, 0);

    if (!statements)
        return json_object();
    return statement ? with_statement(reply, statement) : NULL;
}

void lambda_list_statements(json_t *names, json_t *reply, UNUSED const struct scope *s)
{
    json_auto_t *policy = tree_load(tree_text(reply, "Policy")), *ids = tree_collect(policy, "Statement.Sid");

    json_array_extend(names, ids);
}

/* Lambda reports an account as the ARN of its root. */
json_t *lambda_normal_principal(json_t *value)
{
    const char *text = text_or(json_string_value(value), ""), *account = strstr(text, ":iam::");

    if (!account || !text_ends(text, ":root"))
        return json_incref(value);
    account += strlen(":iam::");
    return json_stringn(account, strcspn(account, ":"));
}

json_t *lambda_read_principal(json_t *found, const struct scope *s)
{
    json_auto_t *observed = found ? lambda_normal_principal(found) : NULL;

    return tree_equal(found, tree_get(s->want, "principal")) ? json_incref(found) : TAKE(observed);
}

/* Of two changes to one function's policy at a time, Lambda refuses or loses one. */
int lambda_take_turns(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const char *name = lambda_bare_name(tree_text(s->key, "functionName"));

    tree_put(params, ":rewrites", tree_sprintf("policy of %.*s", (int)strcspn(name, ":"), name));
    return 0;
}

/* Upstream's external name leaves the statement out. */
char *lambda_canonical_layer_statement(const struct scope *s)
{
    AUTO_FREE char *version = tree_plain(tree_get(s->key, "versionNumber"));

    return xasprintf("%s %s %s", lambda_bare_name(tree_text(s->key, "layerName")), version,
                     text_or(tree_text(s->key, "statementId"), ""));
}

json_t *lambda_read_version_number(UNUSED json_t *found, const struct scope *s)
{
    AUTO_FREE char *version = tree_plain(tree_get(s->key, "versionNumber"));

    return json_integer(strtoll(version, NULL, 10));
}
