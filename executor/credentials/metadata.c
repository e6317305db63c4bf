#include "executor/credentials/metadata.h"

#include "common/util/clock.h"
#include "common/util/tree.h"
#include "executor/protocol/reply.h"

#include <arpa/inet.h>
#include <curl/curl.h>

#define ROLES_PATH "/latest/meta-data/iam/security-credentials/"
#define ROLE_CHARACTERS "+=,@"
#define INSTANCE_TIMEOUT (2 * SECOND) /* off EC2 nothing answers, and that should show soon */
#define CONTAINER_TIMEOUT (10 * SECOND)
enum { LARGEST_REPLY = 64 * 1024 };

enum question { ASK_CONTAINER, ASK_SESSION, ASK_ROLE, ASK_KEYS };

struct lookup {
    struct http *http;
    const json_t *origin;
    enum question question;
    json_t *headers;
    struct transfer *transfer;
    lookup_done *done;
    void *context;
};

/* libcurl has put an address into its usual form, and answers for localhost without a name server. */
static bool is_container_host(const char *host)
{
    struct in_addr address;

    if (inet_pton(AF_INET, host, &address) == 1 && ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET)
        return true;
    return text_among(host, "localhost [::1] " CONTAINER_HOST " 169.254.170.23 [fd00:ec2::23]");
}

int metadata_check_url(const char *url, bool container, struct error *err)
{
    CURLU *parsed = curl_url();
    char *scheme = NULL, *host = NULL;
    bool valid = curl_url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
                 curl_url_get(parsed, CURLUPART_HOST, &host, 0) == CURLUE_OK && text_among(scheme, "http https");
    bool allowed = valid && (!container || text_equal(scheme, "https") || is_container_host(host));

    curl_free(scheme);
    curl_free(host);
    curl_url_cleanup(parsed);
    if (!valid)
        return error_set(err, ERR_INVALID, "expected an http or https URL");
    if (!allowed)
        return error_set(err, ERR_INVALID,
                         "without https, the host must be a loopback address or the one that ECS or EKS provides");
    return 0;
}

void metadata_cancel(struct lookup *l)
{
    if (!l)
        return;
    http_cancel(l->transfer);
    json_decref(l->headers);
    free(l);
}

static void finish(struct lookup *l, const json_t *document, const struct error *failure)
{
    lookup_done *done = l->done;
    void *context = l->context;

    metadata_cancel(l);
    done(context, document, failure);
}

static void fail(struct lookup *l, const char *what)
{
    static const char *const advice[] = {
        [ASK_CONTAINER] = "check that the Pod Identity agent runs and that the pod's ServiceAccount is associated "
                          "with a role, or on ECS that the task has one",
        [ASK_SESSION] = "it is the last place to look, so ",
        [ASK_ROLE] = "attach an instance profile to the node, or ",
        [ASK_KEYS] = "check the node's instance profile, and that its role trusts EC2",
    };
    bool no_identity = l->question == ASK_SESSION || l->question == ASK_ROLE;
    struct error err;

    error_format(&err, ERR_SYSTEM, "%s %s; %s%s%s", tree_text(l->origin, "from"), what, advice[l->question],
                 no_identity ? tree_text(l->origin, "metadata.advice") : "",
                 l->question == ASK_SESSION ? "; to use a node's role, allow metadata replies two hops" : "");
    finish(l, NULL, &err);
}

static void on_reply(void *context, const struct http_reply *reply);

static void ask(struct lookup *l, enum question question, const char *path, const char *role)
{
    const char *base = tree_text(l->origin, question == ASK_CONTAINER ? "container.url" : "metadata.url");
    AUTO_FREE char *url = xasprintf("%s%s%s", base, path, role);
    struct http_request request = {
        .method = question == ASK_SESSION ? "PUT" : "GET",
        .url = url,
        .headers = l->headers,
        .proxy = "",
        .timeout = question == ASK_CONTAINER ? CONTAINER_TIMEOUT : INSTANCE_TIMEOUT,
        .limit = LARGEST_REPLY,
        .done = on_reply,
        .context = l,
    };

    l->question = question;
    l->transfer = http_start(l->http, &request);
}

static void take_line(struct lookup *l, const char *body)
{
    AUTO_FREE char *line = xstrndup(body, strcspn(body, "\r\n"));

    if (!*line) {
        fail(l, l->question == ASK_SESSION ? "gave no session token" : "names no role");
    } else if (l->question == ASK_SESSION) {
        json_object_clear(l->headers);
        tree_put(l->headers, "x-aws-ec2-metadata-token", tree_sprintf("%s", line));
        ask(l, ASK_ROLE, ROLES_PATH, "");
    } else {
        AUTO_FREE char *role = text_url_encode(line, ROLE_CHARACTERS);

        ask(l, ASK_KEYS, ROLES_PATH, role);
    }
}

static void take_document(struct lookup *l, const char *body)
{
    json_auto_t *document = tree_load(body);

    if (text_empty(tree_text(document, "AccessKeyId")))
        fail(l, "sent no credentials");
    else
        finish(l, document, NULL);
}

static void on_reply(void *context, const struct http_reply *reply)
{
    struct lookup *l = context;

    l->transfer = NULL;
    if (reply->status != 200) {
        AUTO_FREE char *reason = reply->status ? NULL : reply_silence(reply);
        AUTO_FREE char *what = reason ? xasprintf("did not answer (%s)", reason)
                                      : xasprintf("answered with HTTP status %ld", reply->status);

        fail(l, what);
    } else if (l->question == ASK_SESSION || l->question == ASK_ROLE) {
        take_line(l, reply->body);
    } else {
        take_document(l, reply->body);
    }
}

struct lookup *metadata_start(struct http *http, const json_t *origin, lookup_done *done, void *context)
{
    struct lookup *l = xalloc(sizeof(*l));

    *l = (struct lookup){ .http = http, .origin = origin, .headers = json_object(), .done = done, .context = context };
    if (tree_get(origin, "container")) {
        tree_put_text(l->headers, "authorization", tree_text(origin, "container.token"));
        ask(l, ASK_CONTAINER, "", "");
    } else {
        tree_put_text(l->headers, "x-aws-ec2-metadata-token-ttl-seconds", "60");
        ask(l, ASK_SESSION, "/latest/api/token", "");
    }
    return l;
}
