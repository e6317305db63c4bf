/* The watcher: the one stage that talks to Kubernetes. It hands objects to the resolver, makes the planner's writes,
 * holds the Lease and serves conversion. What it keeps for a peer lasts as long as that peer's session. */
#include "common/ipc/loop.h"
#include "common/ipc/stage.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"
#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "watcher/client/relay.h"
#include "watcher/crds/install.h"
#include "watcher/crds/setup.h"
#include "watcher/crds/webhook.h"
#include "watcher/watch/census.h"
#include "watcher/watch/definitions.h"
#include "watcher/watch/digest_key.h"
#include "watcher/watch/objects.h"
#include "watcher/watch/secrets.h"
#include "watcher/write/presence.h"
#include "watcher/write/writes.h"

#include <limits.h>
#include <unistd.h>

/* Lets the goodbye of a planner that has just stopped arrive. */
#define FAREWELL_WAIT (SECOND / 20)
#define RELEASE_LIMIT SECOND
/* Where the chart and the package usually run, which a plan on another machine cannot know. */
#define USUAL_NAMESPACE "crossplane-system"

struct watcher {
    struct cluster cluster;
    struct api *api;
    struct link *link;
    struct lease *lease;
    struct presence *presence;
    struct install *install;
    struct webhook *webhook;
    json_t *overlay; /* in a plan, which holds no Lease and makes no write */
    bool any_owner;  /* a plan that was told its kinds covers them whoever serves them */
    bool may_list;
    struct peer *resolver, *planner; /* the newest session of each */
    struct objects *objects;
    struct secrets *secrets;
    struct writes *writes;
    struct definitions *definitions;
    struct digest_key *digest_key;
    struct census *census;
    struct setup *setup;
    struct relay *relay;
    struct timer farewell, give_up;
    int64_t linger;
};

static const char *own_namespace(const struct watcher *w)
{
    return text_or(getenv("POD_NAMESPACE"), text_or(w->cluster.namespace, "default"));
}

static void send_lease(void *context)
{
    struct watcher *w = context;
    int64_t until = w->overlay ? clock_wall() + (24 * HOUR) : lease_until(w->lease);

    link_send(w->planner, "lease", json_pack("{s:I}", "until", (json_int_t)until));
}

static void wake_feeds(void *context)
{
    struct watcher *w = context;

    if (w->may_list)
        objects_wake(w->objects);
    secrets_wake(w->secrets);
    digest_key_wake(w->digest_key);
}

static void on_installed(void *context)
{
    struct watcher *w = context;

    w->may_list = true;
    wake_feeds(w);
}

static void on_offered(void *context, const struct api_type *type)
{
    struct watcher *w = context;

    install_revisit(w->install, type);
}

static void on_down(void *context, struct peer *peer)
{
    struct watcher *w = context;

    if (peer == w->resolver) {
        w->resolver = NULL;
        objects_free(TAKE(w->objects));
    }
    if (peer == w->planner) {
        w->planner = NULL;
        secrets_free(TAKE(w->secrets));
        writes_free(TAKE(w->writes));
        definitions_free(TAKE(w->definitions));
        digest_key_free(TAKE(w->digest_key));
        census_free(TAKE(w->census));
        if (timer_running(&w->farewell))
            timer_ensure(&w->farewell, FAREWELL_WAIT);
    }
}

static void on_up(void *context, struct peer *peer)
{
    struct watcher *w = context;

    if (text_equal(peer_stage(peer), "resolver")) {
        on_down(w, w->resolver);
        w->resolver = peer;
        w->objects = objects_new(w->api, peer, w->overlay, w->any_owner, (struct offer_hook){ on_offered, w });
        wake_feeds(w);
    } else if (text_equal(peer_stage(peer), "planner")) {
        on_down(w, w->planner);
        w->planner = peer;
        w->secrets = secrets_new(w->api, peer, w->overlay);
        w->writes = w->overlay ? NULL : writes_new(w->api, w->lease, peer);
        w->definitions = definitions_new(w->api, peer, w->overlay != NULL);
        w->digest_key = digest_key_new(w->api, w->lease, peer, own_namespace(w),
                                       text_empty(getenv("POD_NAMESPACE")) ? USUAL_NAMESPACE : NULL);
        send_lease(w);
    }
}

static void on_writable(void *context, struct peer *peer)
{
    struct watcher *w = context;

    if (peer == w->resolver)
        objects_flush(w->objects);
    if (peer == w->planner)
        secrets_flush(w->secrets);
}

static void on_kind_want(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->resolver)
        objects_want(w->objects, tree_text(body, "kind"));
}

static void on_kinds_managed(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner && w->presence)
        presence_update(w->presence, tree_get(body, "kinds"));
}

static void on_write(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner && w->writes)
        writes_add(w->writes, body);
}

static void on_event(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner && w->writes)
        writes_add_event(w->writes, body);
}

static void on_secret_watch(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner)
        secrets_watch(w->secrets, tree_text(body, "namespace"), tree_text(body, "name"));
}

static void on_secret_forget(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner)
        secrets_forget(w->secrets, tree_text(body, "namespace"), tree_text(body, "name"));
}

static void on_ask_definition(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner)
        definitions_ask(w->definitions, body);
}

static void on_ask_key(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner)
        digest_key_ask(w->digest_key, body);
}

static void on_ask_census(void *context, struct peer *peer, json_t *body)
{
    struct watcher *w = context;

    if (peer == w->planner && !w->census)
        w->census = census_new(w->api, peer, body);
}

static const struct msg_field ask_fields[] = {
    { "id", JSON_INTEGER, MSG_REQUIRED },
    { 0 },
};

static const struct msg_field kind_fields[] = {
    { "kind", JSON_STRING, MSG_REQUIRED },
    { 0 },
};

static const struct msg_field kinds_fields[] = {
    { "kinds", JSON_ARRAY, MSG_REQUIRED },
    { 0 },
};

static const struct msg_field write_fields[] = {
    { "id", JSON_INTEGER, MSG_REQUIRED },   { "verb", JSON_STRING, MSG_REQUIRED },
    { "kind", JSON_STRING, MSG_REQUIRED },  { "resourceVersion", JSON_STRING, MSG_OPTIONAL },
    { "uid", JSON_STRING, MSG_OPTIONAL },   { "before", JSON_OBJECT, MSG_OPTIONAL },
    { "after", JSON_OBJECT, MSG_OPTIONAL }, { 0 },
};

static const struct msg_field secret_fields[] = {
    { "namespace", JSON_STRING, MSG_REQUIRED },
    { "name", JSON_STRING, MSG_REQUIRED },
    { 0 },
};

static const struct msg_route routes[] = {
    { .type = "kind.want", .from = "resolver", .fields = kind_fields, .handle = on_kind_want },
    { .type = "kinds.managed", .from = "planner", .fields = kinds_fields, .handle = on_kinds_managed },
    { .type = "write", .from = "planner", .fields = write_fields, .handle = on_write },
    { .type = "event", .from = "planner", .fields = kind_fields, .handle = on_event },
    { .type = "secret.watch", .from = "planner", .fields = secret_fields, .handle = on_secret_watch },
    { .type = "secret.forget", .from = "planner", .fields = secret_fields, .handle = on_secret_forget },
    { .type = "ask.definition", .from = "planner", .fields = ask_fields, .handle = on_ask_definition },
    { .type = "ask.key", .from = "planner", .fields = ask_fields, .handle = on_ask_key },
    { .type = "ask.census", .from = "planner", .fields = ask_fields, .handle = on_ask_census },
    { 0 },
};

static void leave(UNUSED void *context)
{
    loop_exit(0);
}

static void leave_unstarted(UNUSED void *context)
{
    loop_exit(EXIT_CANNOT_START);
}

/* Whose CRDs they are is for a person to settle. */
static void on_install_refused(void *context)
{
    struct watcher *w = context;

    w->give_up.fire = leave_unstarted;
    timer_start(&w->give_up, RELEASE_LIMIT);
    lease_release(w->lease, leave_unstarted);
}

/* A planner that is still there may act until the time that it was last given, so the Lease must then run out. */
static void on_farewell(void *context)
{
    struct watcher *w = context;

    timer_start(&w->give_up, RELEASE_LIMIT);
    if (w->planner || !w->lease)
        leave(w);
    else
        lease_release(w->lease, leave);
}

static void drain(void *state)
{
    struct watcher *w = state;

    if (w->setup)
        loop_exit(EXIT_FAILURE);
    timer_start(&w->farewell, FAREWELL_WAIT + (w->planner ? w->linger : 0));
}

static void stop(void *state)
{
    struct watcher *w = state;

    timer_stop(&w->farewell);
    timer_stop(&w->give_up);
    objects_free(w->objects);
    secrets_free(w->secrets);
    writes_free(w->writes);
    definitions_free(w->definitions);
    digest_key_free(w->digest_key);
    census_free(w->census);
    install_free(w->install);
    setup_free(w->setup);
    relay_free(w->relay);
    webhook_close(w->webhook);
    presence_free(w->presence);
    lease_free(w->lease);
    link_close(w->link);
    api_free(w->api);
    cluster_clear(&w->cluster);
    json_decref(w->overlay);
    free(w);
}

/* The same after a restart, and different for any two groups that can run at once. */
static char *holder_name(const struct options *options)
{
    AUTO_FREE char *folder = realpath(options->state_dir, NULL);
    char host[HOST_NAME_MAX + 1] = "";

    gethostname(host, sizeof(host) - 1);
    if (!options->kubeconfig)
        return xstrdup(text_or(getenv("POD_NAME"), host));
    return xasprintf("%s:%s", host, text_or(folder, options->state_dir));
}

/* Only a command looks for a kubeconfig: a daemon must not manage whichever cluster a shell happens to point at. */
static int find_cluster(struct cluster *cluster, const struct options *options, struct error *err)
{
    if (options->kubeconfig)
        return cluster_from_kubeconfig(cluster, options->kubeconfig, options->context, err);
    if (options->preview || options->relay)
        return cluster_from_shell(cluster, options->context, SERVICE_ACCOUNT_FOLDER, err);
    if (options->context)
        return error_set(err, ERR_INVALID, "--context needs --kubeconfig");
    return cluster_from_pod(cluster, SERVICE_ACCOUNT_FOLDER, err);
}

static int connect_cluster(struct watcher *w, const struct options *options, struct error *err)
{
    if (find_cluster(&w->cluster, options, err) < 0)
        return -1;
    w->api = api_new(&w->cluster, wake_feeds, w, err);
    return w->api ? 0 : error_wrap(err, "%s", w->cluster.place);
}

static int read_overlay(struct watcher *w, const struct options *options, struct error *err)
{
    json_auto_t *order = file_read_object(options->preview, err);

    w->overlay = tree_get(order, "objects") ? json_incref(tree_get(order, "objects")) : json_object();
    w->any_owner = options->kinds != NULL;
    return order ? registry_select(text_or(options->kinds, "all"), err) : -1;
}

static int take_office(struct watcher *w, const struct options *options, struct error *err)
{
    AUTO_FREE char *holder = holder_name(options);

    w->lease = lease_new(w->api, own_namespace(w), options->lease_name, holder, send_lease, w, err);
    if (!w->lease)
        return -1;
    if (options->beside)
        registry_stand_beside();
    w->presence = presence_new(w->api, w->lease, options);
    return webhook_open(&w->webhook, options, err);
}

static void *start(const struct options *options, struct error *err)
{
    struct watcher *w = xalloc(sizeof(*w));
    struct link_config config = {
        .stage = "watcher", .routes = routes, .up = on_up, .down = on_down, .writable = on_writable, .context = w
    };

    w->farewell = (struct timer){ .fire = on_farewell, .context = w };
    w->give_up = (struct timer){ .fire = leave };
    w->linger = options->linger;
    if (connect_cluster(w, options, err) == 0) {
        if (options->relay)
            w->relay = relay_new(w->api, (int)options->relay);
        else if (options->make_secrets)
            w->setup = setup_new(w->api, options, err);
        else if ((options->preview ? read_overlay(w, options, err) : take_office(w, options, err)) == 0)
            w->link = link_serve(options->socket_dir, &config, err);
    }
    if (w->setup || w->relay)
        return w;
    if (!w->link) {
        if (options->relay)
            relay_refuse((int)options->relay, err->text);
        stop(w);
        return NULL;
    }
    w->may_list = !options->install_crds || w->overlay;
    if (!w->may_list) {
        AUTO_FREE char *place = holder_name(options);

        w->install = install_new(w->api, options, webhook_client(w->webhook), place,
                                 (struct install_hooks){ on_installed, on_install_refused, w });
    }
    return w;
}

int main(int argc, char **argv)
{
    static const struct stage stage = {
        .name = "watcher",
        .command = "trimtab-watcher",
        .summary = "Watches Kubernetes for the resolver, makes the planner's writes, and holds the Lease.",
        .program = PROGRAM_WATCHER,
        .select = registry_select,
        .start = start,
        .drain = drain,
        .stop = stop,
    };

    return stage_main(&stage, argc, argv);
}
