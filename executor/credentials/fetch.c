#include "executor/credentials/fetch.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/tree.h"
#include "executor/credentials/metadata.h"
#include "executor/credentials/process.h"
#include "executor/credentials/sso.h"

#define STS_TIMEOUT (20 * SECOND)
/* The same every time, because AWS repeats it in errors, and those become conditions. */
#define SESSION_NAME "trimtab"
enum { SESSION_SECONDS = 3600 }; /* every role allows this much, and a chained one no more */
enum { ARN_ACCOUNT_FIELD = 4 };

struct fetch {
    struct calls *calls;
    struct http *http;
    const json_t *order;
    struct grant grant; /* so far */
    size_t assumed;     /* how many of the roles */
    bool standing_in;   /* @grant is a person's own, and is to serve in place of the ProviderConfig's roles */
    const char *action, *role;
    struct timer begin;
    struct call *call;
    struct lookup *lookup;
    struct process *process;
    struct sso *sso;
    fetch_done *done;
    void *context;
};

/* The first row that has the action, or none, and the code counts. */
static const struct {
    const char *action, *codes, *advice;
} advice[] = {
    { "AssumeRoleWithWebIdentity", "AccessDenied",
      "check the role's ARN, and that its trust policy admits the token's issuer, subject and audience" },
    { "AssumeRoleWithWebIdentity", "ExpiredToken ExpiredTokenException", "supply a fresh web identity token" },
    { NULL, "InvalidIdentityToken IDPRejectedClaim IDPCommunicationError",
      "check the token, and that IAM has an OIDC provider for its issuer and audience" },
    { "AssumeRole", "AccessDenied",
      "check the role's ARN and externalID, and that its trust policy and the caller's policy allow sts:AssumeRole, "
      "and sts:TagSession if there are tags" },
    { NULL, "ValidationError InvalidParameterValue PackedPolicyTooLarge",
      "correct the role's ARN, session name, duration, externalID or tags" },
    { NULL, "RegionDisabledException", "activate STS for the region in the account's settings" },
    { NULL, "InvalidClientTokenId SignatureDoesNotMatch ExpiredToken ExpiredTokenException MissingAuthenticationToken",
      "check that the keys are right and current, and that the region is enabled" },
    { NULL, "Unreachable NoReply InvalidReply InvalidEndpoint",
      "check the network, the region and the ProviderConfig's spec.endpoint" },
};

static const char *advise(const char *action, const char *code)
{
    for (size_t i = 0; i < ARRAY_LEN(advice); i++)
        if ((!advice[i].action || text_equal(action, advice[i].action)) && text_among(code, advice[i].codes))
            return advice[i].advice;
    return "if this lasts, check the ProviderConfig's credentials and spec.endpoint";
}

void grant_free(struct grant *grant)
{
    credentials_free(&grant->keys);
    free(grant->account);
    *grant = (struct grant){ 0 };
}

void fetch_cancel(struct fetch *f)
{
    if (!f)
        return;
    timer_stop(&f->begin);
    call_cancel(f->call);
    metadata_cancel(f->lookup);
    process_cancel(f->process);
    sso_cancel(f->sso);
    grant_free(&f->grant);
    free(f);
}

static void finish(struct fetch *f, const struct error *failure)
{
    CLEANUP(grant_free) struct grant grant = f->grant;
    fetch_done *done = f->done;
    void *context = f->context;

    f->grant = (struct grant){ 0 };
    fetch_cancel(f);
    done(context, failure ? NULL : &grant, failure);
}

/* STS calls the token SessionToken, and the other services Token. */
static int take_keys(struct fetch *f, const json_t *document, struct error *err)
{
    const char *token = text_or(tree_text(document, "SessionToken"), tree_text(document, "Token"));

    grant_free(&f->grant);
    f->grant.expiry = clock_parse(tree_text(document, "Expiration"));
    return credentials_set(&f->grant.keys, tree_text(document, "AccessKeyId"), tree_text(document, "SecretAccessKey"),
                           token, err);
}

static char *account_of(const char *arn)
{
    for (int field = 0; arn && field < ARN_ACCOUNT_FIELD; field++)
        arn = strchr(arn, ':') ? strchr(arn, ':') + 1 : NULL;
    return arn && strcspn(arn, ":") ? xstrndup(arn, strcspn(arn, ":")) : NULL;
}

static int read_result(struct fetch *f, const json_t *result, struct error *err)
{
    const char *code = text_or(tree_text(result, "code"), "");
    const char *message = text_or(tree_text(result, "message"), "no reason was given");
    AUTO_FREE char *brief = text_valid(message, 300);

    if (!tree_is(result, "outcome", "ok"))
        return error_set(err, ERR_SYSTEM, "%s: %.*s; %s", code, (int)strlen(brief) - text_ends(brief, "."), brief,
                         advise(f->action, code));
    if (f->role && take_keys(f, tree_get(result, "tree.Credentials"), err) < 0)
        return error_set(err, ERR_SYSTEM, "in STS's reply %s; %s", err->text, advise(NULL, "InvalidReply"));
    f->grant.account = f->role ? account_of(tree_text(result, "tree.AssumedRoleUser.Arn"))
                               : xstrdup(text_or(tree_text(result, "tree.Account"), NULL));
    if (!f->role && !f->grant.account)
        return error_set(err, ERR_SYSTEM, "STS's reply names no account; %s", advise(NULL, "InvalidReply"));
    return 0;
}

static void advance(struct fetch *f);

/* Whether, after that many roles, the keys are a person's own and any further role is the ProviderConfig's. */
static bool at_handover(const struct fetch *f, size_t assumed)
{
    return tree_get(f->order, "standIn") && (size_t)tree_int(f->order, "standIn.after") == assumed;
}

static void stand_in(struct fetch *f)
{
    f->assumed = tree_count(tree_get(f->order, "roles"));
    f->standing_in = true;
    advance(f);
}

static void finish_standing_in(struct fetch *f)
{
    const char *role = tree_text(f->order, "standIn.roleARN");
    AUTO_FREE char *account = account_of(role);
    struct error err;

    error_format(&err, ERR_INVALID,
                 "the role %s is out of your reach, and %s, which leads to account %s, cannot take its place: set "
                 "AWS_PROFILE to a profile of the role's account",
                 role, tree_text(f->order, "from"), f->grant.account);
    finish(f, text_equal(account, f->grant.account) ? NULL : &err);
}

static void on_result(void *context, json_t *taken)
{
    struct fetch *f = context;
    json_auto_t *result = taken;
    struct error err;

    f->call = NULL;
    if (read_result(f, result, &err) == 0) {
        advance(f);
        return;
    }
    if (f->role && at_handover(f, f->assumed - 1) && tree_is(result, "code", "AccessDenied")) {
        stand_in(f);
        return;
    }
    if (f->role)
        error_prefix(&err, "cannot assume %s, starting from %s", f->role, tree_text(f->order, "from"));
    else
        error_prefix(&err, "cannot learn the account of the keys from %s", tree_text(f->order, "from"));
    finish(f, &err);
}

/* Takes @params. */
static void ask_sts(struct fetch *f, const char *action, json_t *params, const struct credentials *keys)
{
    json_auto_t *message =
        json_pack("{s:s, s:o, s:b, s:I, s:O*, s:{s:O*}, s:{s:s, s:s, s:s}}", "action", action, "params", params,
                  "idempotent", true, "deadline", (json_int_t)clock_steady() + STS_TIMEOUT, "region",
                  tree_get(f->order, "region"), "account", "endpoint", tree_get(f->order, "endpoint"), "service",
                  "name", "sts", "protocol", "query", "version", "2011-06-15");

    tree_put(message, "variant", json_incref(tree_get(f->order, "variant")));
    f->action = action;
    f->call = call_start(f->calls, message, keys, on_result, f);
}

static json_t *session_params(struct fetch *f, const json_t *role)
{
    f->role = text_or(tree_text(role, "roleARN"), "");
    return json_pack("{s:s, s:s, s:I}", "RoleArn", f->role, "RoleSessionName",
                     text_or(tree_text(role, "sessionName"), SESSION_NAME), "DurationSeconds",
                     (json_int_t)(tree_get(role, "seconds") ? tree_int(role, "seconds") : SESSION_SECONDS));
}

static void assume_role(struct fetch *f, const json_t *role)
{
    json_t *params = session_params(f, role), *tag;

    tree_put_text(params, "ExternalId", text_or(tree_text(role, "externalID"), NULL));
    if (tree_count(tree_get(role, "tags")))
        tree_put(params, "Tags", json_array());
    TREE_EACH(tag, tree_get(role, "tags"))
        json_array_append_new(tree_get(params, "Tags"),
                              json_pack("{s:O*, s:O*}", "Key", tree_get(tag, "key"), "Value", tree_get(tag, "value")));
    if (tree_count(tree_get(role, "transitiveTagKeys")))
        tree_put(params, "TransitiveTagKeys", json_incref(tree_get(role, "transitiveTagKeys")));
    ask_sts(f, "AssumeRole", params, &f->grant.keys);
}

/* The call goes unsigned. The token stands in for keys so that it is blotted out of any error. */
static void assume_web_role(struct fetch *f, const json_t *web)
{
    CLEANUP(credentials_free) struct credentials hidden = { .token = xstrdup(tree_text(web, "token")) };
    json_t *params = session_params(f, web);

    tree_put_text(params, "WebIdentityToken", hidden.token);
    ask_sts(f, "AssumeRoleWithWebIdentity", params, &hidden);
}

static void advance(struct fetch *f)
{
    const json_t *role = json_array_get(tree_get(f->order, "roles"), f->assumed);

    f->standing_in |= !role && at_handover(f, f->assumed);
    f->role = NULL;
    f->assumed += role != NULL;
    if (role)
        assume_role(f, role);
    else if (!f->grant.account && (f->standing_in || tree_true(f->order, "identify")))
        ask_sts(f, "GetCallerIdentity", json_object(), &f->grant.keys);
    else if (f->standing_in)
        finish_standing_in(f);
    else
        finish(f, NULL);
}

static void on_keys(void *context, const json_t *document, const struct error *failure)
{
    struct fetch *f = context;
    struct error err;

    f->lookup = NULL;
    f->process = NULL;
    f->sso = NULL;
    if (failure) {
        finish(f, failure);
    } else if (document && take_keys(f, document, &err) < 0) {
        error_prefix(&err, "check %s", tree_text(f->order, "from"));
        finish(f, &err);
    } else {
        advance(f);
    }
}

static void on_begin(void *context)
{
    struct fetch *f = context;

    if (tree_get(f->order, "web"))
        assume_web_role(f, tree_get(f->order, "web"));
    else if (tree_get(f->order, "container") || tree_get(f->order, "metadata"))
        f->lookup = metadata_start(f->http, f->order, on_keys, f);
    else if (tree_get(f->order, "process"))
        f->process = process_run(f->order, on_keys, f);
    else if (tree_get(f->order, "sso"))
        f->sso = sso_start(f->calls, f->order, on_keys, f);
    else
        on_keys(f, tree_get(f->order, "keys"), NULL);
}

struct fetch *fetch_start(struct calls *calls, struct http *http, const json_t *order, const struct grant *first,
                          fetch_done *done, void *context)
{
    struct fetch *f = xalloc(sizeof(*f));

    *f = (struct fetch){ .calls = calls, .http = http, .order = order, .done = done, .context = context };
    if (first)
        f->grant = (struct grant){ credentials_copy(&first->keys), .expiry = first->expiry };
    f->begin = (struct timer){ .fire = on_begin, .context = f };
    timer_start(&f->begin, 0);
    return f;
}
