#include "planner/accounts/access.h"

#include "common/util/clock.h"
#include "common/util/text.h"

#define UPBOUND_TOKEN_FILE "/var/run/secrets/upbound.io/provider/token"

/* A spec as understood. */
struct reading {
    json_t *account;  /* all but the Secret's value */
    json_t *ref;      /* the secretRef, if one is needed; borrowed */
    const char *slot; /* where in @account its value goes */
    char *ref_field;  /* where in the spec it is */
    char *file_field; /* the field that names a file or a variable of the executor's, if one does */
    bool pod_identity;
};

static void reading_free(struct reading *r)
{
    json_decref(r->account);
    free(r->ref_field);
    free(r->file_field);
}

static bool is_redirected(const json_t *spec)
{
    return !tree_is_zero(tree_get(spec, "endpoint")) && !tree_is(spec, "endpoint.url.type", "Auto");
}

/* Copies the required text at @field of @block, which the spec has at @place, to @slot of @to. */
static int require(json_t *to, const char *slot, const json_t *block, const char *place, const char *field,
                   struct error *err)
{
    if (text_empty(tree_text(block, field)))
        return error_set(err, ERR_INVALID, "%s.%s is missing: set it", place, field);
    tree_put_text(to, slot, tree_text(block, field));
    return 0;
}

static int use_secret(struct reading *r, const char *slot, const json_t *block, const char *place, struct error *err)
{
    r->ref = tree_get(block, "secretRef");
    r->slot = slot;
    r->ref_field = xasprintf("%s.secretRef", place);
    return r->ref ? 0 : error_set(err, ERR_INVALID, "%s is missing: name the Secret to read", r->ref_field);
}

static int use_file(struct reading *r, const char *slot, const json_t *block, const char *place, const char *field,
                    struct error *err)
{
    r->file_field = xasprintf("%s.%s", place, field);
    return require(r->account, slot, block, place, field, err);
}

/* With no @usual_file, the executor finds the pod's token through its environment. */
static int use_web_identity(struct reading *r, const json_t *block, const char *place, const char *usual_file,
                            struct error *err)
{
    const json_t *token = tree_get(block, "tokenConfig");
    AUTO_FREE char *token_place = xasprintf("%s.tokenConfig", place);

    if (require(r->account, "webIdentity.roleARN", block, place, "roleARN", err) < 0)
        return -1;
    tree_put_text(r->account, "webIdentity.sessionName", text_or(tree_text(block, "roleSessionName"), NULL));
    if (tree_is(token, "source", "Secret"))
        return use_secret(r, "webIdentity.token", token, token_place, err);
    if (token)
        return use_file(r, "webIdentity.tokenFile", token, token_place, "fs.path", err);
    r->pod_identity = true;
    tree_put_text(r->account, "webIdentity.tokenFile", usual_file);
    return 0;
}

static int read_source(struct reading *r, const json_t *spec, struct error *err)
{
    const char *const place = "spec.credentials";
    const json_t *block = tree_get(spec, "credentials"), *classic_web = tree_get(spec, "assumeRoleWithWebIdentity");
    const char *source = text_or(tree_text(block, "source"), "");

    if (!tree_is_zero(classic_web) && (!text_equal(source, "InjectedIdentity") || tree_get(r->account, "roles")))
        return error_set(err, ERR_INVALID,
                         "spec.assumeRoleWithWebIdentity needs source InjectedIdentity and no other role: remove it, "
                         "or remove what stands in its way");
    if (!tree_is_zero(classic_web))
        return use_web_identity(r, classic_web, "spec.assumeRoleWithWebIdentity", NULL, err);
    if (text_equal(source, "Secret"))
        return use_secret(r, "credentials", block, place, err);
    if (text_equal(source, "Filesystem"))
        return use_file(r, "credentialsFile", block, place, "fs.path", err);
    if (text_equal(source, "Environment"))
        return use_file(r, "credentialsVariable", block, place, "env.name", err);
    if (text_equal(source, "WebIdentity"))
        return use_web_identity(r, tree_get(block, "webIdentity"), "spec.credentials.webIdentity", NULL, err);
    if (text_equal(source, "Upbound"))
        return use_web_identity(r, tree_get(block, "upbound.webIdentity"), "spec.credentials.upbound.webIdentity",
                                UPBOUND_TOKEN_FILE, err);
    if (text_among(source, "IRSA PodIdentity InjectedIdentity")) {
        r->pod_identity = true;
        tree_put(r->account, "defaultChain",
                 json_pack("{s:b}", "metadata", !tree_true(spec, "skip_metadata_api_check")));
        return 0;
    }
    if (!text_equal(source, "None"))
        return error_set(err, ERR_INVALID, "spec.credentials.source \"%s\" is not known: correct it", source);
    if (!is_redirected(spec))
        return error_set(err, ERR_INVALID,
                         "spec.credentials.source None sends unsigned calls, which AWS refuses: choose another "
                         "source, or set spec.endpoint to a proxy that signs them");
    tree_put(r->account, "unsigned", json_true());
    return 0;
}

/* The classic ProviderConfig has one role, and an older spelling of two of its fields. */
static int read_classic_role(struct reading *r, const json_t *spec, struct error *err)
{
    const json_t *block = tree_get(spec, "assumeRole");
    const char *arn = text_or(tree_text(block, "roleARN"), tree_text(spec, "assumeRoleARN"));

    if (text_empty(arn))
        return tree_is_zero(block) ? 0 : error_set(err, ERR_INVALID, "spec.assumeRole.roleARN is missing: set it");
    json_t *role = block ? tree_copy(block) : json_object();

    tree_put_text(role, "roleARN", arn);
    tree_put_text(role, "externalID", text_or(tree_text(block, "externalID"), tree_text(spec, "externalID")));
    tree_put(r->account, "roles", json_pack("[o]", role));
    return 0;
}

static int read_roles(struct reading *r, const json_t *spec, struct error *err)
{
    json_t *chain = tree_get(spec, "assumeRoleChain"), *role;

    if (!json_array_size(chain))
        return read_classic_role(r, spec, err);
    TREE_EACH(role, chain)
        if (text_empty(tree_text(role, "roleARN")))
            return error_set(err, ERR_INVALID, "spec.assumeRoleChain[%zu].roleARN is missing: set it", role_index);
    tree_put(r->account, "roles", json_incref(chain));
    return 0;
}

static int read_spec(struct reading *r, const json_t *spec, struct error *err)
{
    r->account = json_pack("{s:O*, s:b}", "endpoint", tree_get(spec, "endpoint"), "pathStyle",
                           tree_true(spec, "s3_use_path_style"));
    if (tree_true(spec, "skip_credentials_validation"))
        tree_put(r->account, "unchecked", json_true());
    return read_roles(r, spec, err) < 0 ? -1 : read_source(r, spec, err);
}

json_t *access_secret(const json_t *spec, struct error *err)
{
    CLEANUP(reading_free) struct reading r = { 0 };

    return read_spec(&r, spec, err) < 0 ? NULL : r.ref;
}

int access_check_tenant(const json_t *spec, const char *namespace, const struct tenant_rules *rules, struct error *err)
{
    CLEANUP(reading_free) struct reading r = { 0 };

    if (read_spec(&r, spec, err) < 0)
        return -1;
    if (r.file_field)
        return error_set(err, ERR_INVALID,
                         "%s would read from the provider's own pod, which a namespaced ProviderConfig may not: put "
                         "the value in a Secret, or ask for a ClusterProviderConfig",
                         r.file_field);
    if (r.pod_identity && tenant_check_identity(rules, namespace, err) < 0)
        return error_wrap(err,
                          "spec.credentials.source %s uses the provider's own identity, which this namespace may not",
                          tree_text(spec, "credentials.source"));
    return is_redirected(spec) ? tenant_check_endpoint(rules, tree_get(spec, "endpoint.url"), err) : 0;
}

int access_check_unapplied(const json_t *spec, const json_t *secret, const struct tenant_rules *rules,
                           struct error *err)
{
    CLEANUP(reading_free) struct reading r = { 0 };
    struct error refusal;

    if (read_spec(&r, spec, err) < 0)
        return -1;
    bool borrows = r.file_field || r.pod_identity || (r.ref && !tree_true(secret, "object.metadata.unapplied"));

    if (!borrows || !is_redirected(spec) || tenant_check_endpoint(rules, tree_get(spec, "endpoint.url"), &refusal) == 0)
        return 0;
    return error_set(
        err, ERR_INVALID,
        "its spec.endpoint is in the files and not in the cluster, so the plan sends it no credentials but "
        "those of a Secret in the files; if you trust that endpoint, name it in --tenant-endpoints");
}

static int read_secret(struct reading *r, const json_t *secret, struct error *err)
{
    const char *key = text_or(tree_text(r->ref, "key"), "");
    const char *encoded = json_string_value(json_object_get(tree_get(secret, "object.data"), key));
    size_t length = 0;
    AUTO_FREE char *decoded = encoded ? text_unbase64(encoded, &length) : NULL;

    if (tree_text(secret, "error"))
        return error_set(err, ERR_SYSTEM, "cannot be read: %s", tree_text(secret, "error"));
    if (!tree_get(secret, "object"))
        return error_set(err, ERR_MISSING, "does not exist: create it, or correct %s", r->ref_field);
    if (!decoded)
        return error_set(err, ERR_MISSING, "has no key \"%s\": add it, or correct %s", key, r->ref_field);
    json_t *text = strlen(decoded) == length ? json_string(decoded) : NULL;

    explicit_bzero(decoded, length);
    if (!text)
        return error_set(err, ERR_INVALID, "does not hold UTF-8 text under \"%s\": save the file as UTF-8", key);
    tree_put(r->account, r->slot, text);
    return 0;
}

json_t *access_build(const json_t *spec, const json_t *secret, struct error *err)
{
    CLEANUP(reading_free) struct reading r = { 0 };

    if (read_spec(&r, spec, err) < 0)
        return NULL;
    if (!r.ref || read_secret(&r, secret, err) == 0)
        return TAKE(r.account);
    error_format(err, err->class, "Secret %s/%s %s", text_or(tree_text(r.ref, "namespace"), ""),
                 text_or(tree_text(r.ref, "name"), ""), err->text);
    return NULL;
}

bool access_may_move(const json_t *account)
{
    return account && !tree_get(account, "credentials") && !tree_get(account, "webIdentity") &&
           !tree_get(account, "roles") && !tree_true(account, "unchecked");
}

json_t *access_backoff(const json_t *spec)
{
    const json_t *limiter = tree_get(spec, "reconciliationPolicy.exponentialFailureRateLimiter");
    int64_t first = 0, limit = 0;
    struct error err;

    if (!limiter || clock_duration(text_or(tree_text(limiter, "baseDelay"), "1s"), &first, &err) < 0 ||
        clock_duration(text_or(tree_text(limiter, "maxDelay"), "60s"), &limit, &err) < 0)
        return NULL;
    return json_pack("{s:I, s:I}", "first", (json_int_t)first, "limit", (json_int_t)limit);
}

void access_use_own(json_t *spec)
{
    if (text_among(tree_text(spec, "credentials.source"), "Secret Filesystem Environment"))
        tree_put_text(spec, "credentials.source", "IRSA");
    json_object_del(tree_get(spec, "credentials.webIdentity"), "tokenConfig");
    json_object_del(tree_get(spec, "credentials.upbound.webIdentity"), "tokenConfig");
}

void access_confine(json_t *spec, const char *namespace)
{
    const char *key;
    json_t *value;

    json_object_foreach(spec, key, value) {
        if (text_equal(key, "secretRef"))
            tree_put_text(value, "namespace", namespace);
        access_confine(value, namespace);
    }
}
