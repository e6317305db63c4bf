#include "executor/credentials/sso.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/file.h"
#include "common/util/log.h"
#include "common/util/tree.h"

#define CALL_TIMEOUT (20 * SECOND)
#define REFRESH_AHEAD (5 * MINUTE)
enum { LARGEST_CACHE = 1024 * 1024 };

struct sso {
    struct calls *calls;
    const json_t *order;
    json_t *token; /* the cache's contents */
    struct timer begin;
    struct call *call;
    lookup_done *done;
    void *context;
};

void sso_cancel(struct sso *s)
{
    if (!s)
        return;
    timer_stop(&s->begin);
    call_cancel(s->call);
    json_decref(s->token);
    free(s);
}

static void finish(struct sso *s, const json_t *document, const struct error *failure)
{
    lookup_done *done = s->done;
    void *context = s->context;

    sso_cancel(s);
    done(context, document, failure);
}

/* With no @advice, it is to sign in again. */
static void fail(struct sso *s, const char *problem, const char *advice)
{
    struct error err;

    error_format(&err, ERR_SYSTEM, "%s %s; %s", tree_text(s->order, "from"), problem,
                 text_or(advice, tree_text(s->order, "advice")));
    finish(s, NULL, &err);
}

static void fail_call(struct sso *s, const char *what, const json_t *result, const char *refusal_advice)
{
    AUTO_FREE char *brief = text_valid(text_or(tree_text(result, "message"), "no reason was given"), 300);
    AUTO_FREE char *problem = xasprintf("%s (%s: %s)", what, text_or(tree_text(result, "code"), "InvalidReply"), brief);

    fail(s, problem, tree_is(result, "outcome", "refused") ? refusal_advice : "check the network and sso_region");
}

/* Older versions of the AWS CLI end a time in "UTC". */
static int64_t time_left(const json_t *token, const char *key)
{
    const char *text = text_or(tree_text(token, key), "");
    AUTO_FREE char *usual =
        text_ends(text, "UTC") ? xasprintf("%.*sZ", (int)(strlen(text) - strlen("UTC")), text) : xstrdup(text);

    return clock_parse(usual) - clock_wall();
}

/* Takes @message. The call goes unsigned, and the token's secrets stand in for keys so that no error repeats them. */
static void send_call(struct sso *s, const char *service, json_t *message, const char *first, const char *second,
                      call_done *done)
{
    json_auto_t *whole = message;
    CLEANUP(credentials_free)
    struct credentials hidden = { .token = xstrdup(tree_text(s->token, first)),
                                  .secret = xstrdup(tree_text(s->token, second)) };
    json_t *url = json_object_get(tree_get(s->order, "sso.endpoints"), service);

    tree_put(whole, "service", json_pack("{s:s, s:s}", "name", service, "protocol", "rest-json"));
    tree_put(whole, "deadline", json_integer(clock_steady() + CALL_TIMEOUT));
    tree_put(whole, "region", json_incref(tree_get(s->order, "sso.region")));
    tree_put(whole, "variant", json_incref(tree_get(s->order, "variant")));
    if (url)
        tree_put(whole, "account.endpoint.url", json_pack("{s:s, s:O}", "type", "Static", "static", url));
    s->call = call_start(s->calls, whole, &hidden, done, s);
}

static void on_keys(void *context, json_t *taken)
{
    struct sso *s = context;
    json_auto_t *result = taken;
    const json_t *keys = tree_get(result, "tree.roleCredentials");
    json_auto_t *document =
        json_pack("{s:O*, s:O*, s:O*}", "AccessKeyId", tree_get(keys, "accessKeyId"), "SecretAccessKey",
                  tree_get(keys, "secretAccessKey"), "SessionToken", tree_get(keys, "sessionToken"));

    s->call = NULL;
    if (tree_int(keys, "expiration") > 0)
        tree_put_text(document, "Expiration", clock_format(tree_int(keys, "expiration"), 0).text);
    if (keys)
        finish(s, document, NULL);
    else
        fail_call(s, "gave no keys", result,
                  tree_int(result, "status") == 401
                      ? NULL
                      : "check sso_account_id and sso_role_name, and that this role is assigned to you");
}

static void ask_for_keys(struct sso *s)
{
    send_call(s, "sso",
              json_pack("{s:s, s:s, s:s, s:b, s:{s:O, s:O}, s:{s:O}}", "action", "GetRoleCredentials", "method", "GET",
                        "path", "/federation/credentials", "idempotent", true, "query", "account_id",
                        tree_get(s->order, "sso.account"), "role_name", tree_get(s->order, "sso.role"), "headers",
                        "x-amz-sso_bearer_token", tree_get(s->token, "accessToken")),
              "accessToken", "refreshToken", on_keys);
}

static void keep_token(struct sso *s, const json_t *fresh)
{
    int64_t expiry = clock_wall() + (min64(max64(tree_int(fresh, "expiresIn"), 0), INT32_MAX) * SECOND);
    CLEANUP(buffer_free) struct buffer text = { 0 };
    struct error err;

    tree_put_text(s->token, "accessToken", tree_text(fresh, "accessToken"));
    tree_put_text(s->token, "expiresAt", clock_format(expiry, 0).text);
    if (!text_empty(tree_text(fresh, "refreshToken")))
        tree_put_text(s->token, "refreshToken", tree_text(fresh, "refreshToken"));
    text.data = tree_dump(s->token);
    text.length = strlen(text.data);
    if (file_replace(tree_text(s->order, "sso.cache"), text.data, &err) < 0)
        log_warn("cannot store the refreshed SSO token", "error", err.text);
}

static void on_refreshed(void *context, json_t *taken)
{
    struct sso *s = context;
    json_auto_t *result = taken;
    bool refreshed = !text_empty(tree_text(result, "tree.accessToken"));

    s->call = NULL;
    if (refreshed)
        keep_token(s, tree_get(result, "tree"));
    if (refreshed || time_left(s->token, "expiresAt") > 0)
        ask_for_keys(s);
    else
        fail_call(s, "has expired, and could not be refreshed", result, NULL);
}

static void refresh(struct sso *s)
{
    send_call(s, "sso-oidc",
              json_pack("{s:s, s:s, s:s, s:{s:s, s:O, s:O, s:O}}", "action", "CreateToken", "method", "POST", "path",
                        "/token", "params", "grantType", "refresh_token", "clientId", tree_get(s->token, "clientId"),
                        "clientSecret", tree_get(s->token, "clientSecret"), "refreshToken",
                        tree_get(s->token, "refreshToken")),
              "refreshToken", "clientSecret", on_refreshed);
}

static bool can_refresh(const struct sso *s)
{
    return tree_true(s->order, "sso.refresh") && tree_text(s->token, "refreshToken") &&
           tree_text(s->token, "clientId") && tree_text(s->token, "clientSecret") &&
           time_left(s->token, "registrationExpiresAt") > 0;
}

static void on_begin(void *context)
{
    struct sso *s = context;
    CLEANUP(buffer_free) struct buffer text = { 0 };
    struct error err;

    text.data = file_read_regular(tree_text(s->order, "sso.cache"), LARGEST_CACHE, &text.length, &err);
    s->token = tree_load(text.data);
    if (!text.data && err.class != ERR_MISSING) {
        error_prefix(&err, "has no usable token");
        fail(s, err.text, NULL);
    } else if (text_empty(tree_text(s->token, "accessToken"))) {
        fail(s, text.data ? "has a damaged token in its cache" : "has not begun", NULL);
    } else if (time_left(s->token, "expiresAt") < REFRESH_AHEAD && can_refresh(s)) {
        refresh(s);
    } else if (time_left(s->token, "expiresAt") > 0) {
        ask_for_keys(s);
    } else {
        fail(s, "has expired", NULL);
    }
}

struct sso *sso_start(struct calls *calls, const json_t *order, lookup_done *done, void *context)
{
    struct sso *s = xalloc(sizeof(*s));

    *s = (struct sso){ .calls = calls, .order = order, .done = done, .context = context };
    s->begin = (struct timer){ .fire = on_begin, .context = s };
    timer_start(&s->begin, 0);
    return s;
}
