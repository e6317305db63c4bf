#include "watcher/install.h"

#include "common/clock.h"
#include "common/kinds/crd.h"
#include "common/log.h"
#include "common/loop.h"
#include "watcher/slim.h"

#define CRD_PATH "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/%s.%s%s"
enum { FIRST_PAUSE = 50, PATIENT_ROUNDS = 8 };

enum progress { UNSENT, REFUSED, APPLIED, ESTABLISHED, PROGRESS_COUNT };

/* Each round takes every type one step further. */
struct install {
    struct api *api;
    json_t *client;
    enum progress *progress; /* by the type's place in the registry */
    size_t at;
    int64_t rounds, outages;
    bool announced;
    bool merging; /* the present type is being sent as a merge patch */
    struct api_call *call;
    struct timer next;
    void (*ready)(void *context);
    void *context;
};

static void on_reply(void *context, const struct api_reply *reply)
{
    struct install *install = context;
    enum progress *progress = &install->progress[install->at];
    const json_t *established = tree_find(tree_get(reply->body, "status.conditions"), "type", "Established");

    install->call = NULL;
    if (api_unavailable(reply->status)) {
        if (!install->outages)
            log_warn("waiting to install the CRDs", "error", reply->message);
        timer_start(&install->next, max64(reply->retry_after, backoff(SECOND / 5, 2 * SECOND, install->outages++)));
        return;
    }
    /* An apply cannot remove what somebody else has set, such as a Service where we have a URL. */
    install->merging = reply->status == 422 && !install->merging;
    if (install->merging) {
        timer_start(&install->next, 0);
        return;
    }
    if (reply->message && *progress != REFUSED)
        log_error("cannot install a CRD", "kind", registry_at(install->at)->id, "error", reply->message);
    if (reply->message)
        *progress = REFUSED;
    else
        *progress = tree_is(established, "status", "True") ? ESTABLISHED : APPLIED;
    install->at++;
    install->outages = 0;
    timer_start(&install->next, 0);
}

static void step(struct install *install)
{
    const struct api_type *type = registry_at(install->at);
    json_auto_t *crd = install->progress[install->at] == APPLIED ? NULL : crd_build(type, install->client);
    const char *query = install->merging ? "?fieldManager=" FIELD_MANAGER : "?force=true&fieldManager=" FIELD_MANAGER;
    const char *form = install->merging ? "application/merge-patch+json" : "application/apply-patch+yaml";
    AUTO_FREE char *path = xasprintf(CRD_PATH, type->plural, type->group, crd ? query : "");

    install->call = api_start(install->api, &(struct api_request){ .method = crd ? "PATCH" : "GET",
                                                                   .path = path,
                                                                   .body = crd,
                                                                   .content_type = form,
                                                                   .timeout = MINUTE,
                                                                   .done = on_reply,
                                                                   .context = install });
}

static void end_round(struct install *install)
{
    size_t counts[PROGRESS_COUNT] = { 0 };

    for (size_t i = 0; i < registry_count(); i++)
        counts[install->progress[i]]++;
    bool finished = counts[ESTABLISHED] == registry_count();

    install->at = 0;
    if (finished)
        log_info("installed the CRDs");
    else
        timer_start(&install->next, backoff(FIRST_PAUSE, 30 * SECOND, install->rounds++));
    if (finished || (!install->announced && (!counts[APPLIED] || install->rounds > PATIENT_ROUNDS))) {
        install->announced = true;
        install->ready(install->context);
    }
}

static void on_next(void *context)
{
    struct install *install = context;

    while (install->at < registry_count() && install->progress[install->at] == ESTABLISHED)
        install->at++;
    if (install->at < registry_count())
        step(install);
    else
        end_round(install);
}

struct install *install_new(struct api *api, json_t *client, void (*ready)(void *context), void *context)
{
    struct install *install = xalloc(sizeof(*install));

    *install = (struct install){ .api = api, .client = client, .ready = ready, .context = context };
    install->progress = xalloc(registry_count() * sizeof(*install->progress));
    for (size_t i = 0; i < registry_count(); i++)
        install->progress[i] = registry_at(i)->selected ? UNSENT : ESTABLISHED;
    install->next = (struct timer){ .fire = on_next, .context = install };
    timer_start(&install->next, 0);
    return install;
}

void install_free(struct install *install)
{
    if (!install)
        return;
    api_cancel(install->call);
    timer_stop(&install->next);
    json_decref(install->client);
    free(install->progress);
    free(install);
}
