#include "watcher/write/presence.h"

#include "common/schema/registry.h"
#include "common/util/clock.h"

#define WHO_AM_I "/apis/authentication.k8s.io/v1/selfsubjectreviews"

struct presence {
    struct api *api;
    struct lease *lease;
    json_t *facts;
    struct api_call *call;
    bool answered; /* the server has said who we are, or that it will not */
};

static void announce(const struct presence *p)
{
    if (tree_get(p->facts, "manages"))
        lease_announce(p->lease, p->facts);
}

static void on_identity(void *context, const struct api_reply *reply)
{
    struct presence *p = context;
    json_t *user = tree_get(reply->body, "status.userInfo");

    p->call = NULL;
    p->answered = !api_unavailable(reply->status);
    if (reply->message)
        return;
    tree_put(p->facts, "user",
             json_pack("{s:O*, s:O*}", "name", tree_get(user, "username"), "groups", tree_get(user, "groups")));
    announce(p);
}

static void ask_identity(struct presence *p)
{
    json_auto_t *review = json_object();

    p->call = api_start(
        p->api,
        &(struct api_request){
            .method = "POST", .path = WHO_AM_I, .body = review, .timeout = MINUTE, .done = on_identity, .context = p });
}

static void add_kinds(json_t *groups, const json_t *ids)
{
    json_t *id;

    TREE_EACH(id, ids) {
        const struct api_type *type = registry_find(json_string_value(id));

        if (type && !json_object_get(groups, type->group))
            json_object_set_new(groups, type->group, json_array());
        if (type && !tree_find(json_object_get(groups, type->group), "", type->name))
            json_array_append_new(json_object_get(groups, type->group), json_string(type->name));
    }
}

void presence_update(struct presence *p, const json_t *kinds)
{
    json_t *groups = json_object();

    if (tree_true(p->facts, "beside")) {
        /* The planner has yet to hear of a kind that has just become active. */
        json_auto_t *active = registry_active();

        add_kinds(groups, active);
        add_kinds(groups, kinds);
        if (!p->answered && !p->call)
            ask_identity(p);
    }
    tree_put(p->facts, "manages", groups);
    announce(p);
}

struct presence *presence_new(struct api *api, struct lease *lease, const struct options *options)
{
    struct presence *p = xalloc(sizeof(*p));

    *p = (struct presence){ api, lease,
                            json_pack("{s:s, s:o, s:b}", "version", TRIMTAB_VERSION, "kinds",
                                      tree_sprintf("%s", text_or(options->kinds, "default")), "beside",
                                      options->beside) };
    return p;
}

void presence_free(struct presence *presence)
{
    if (!presence)
        return;
    api_cancel(presence->call);
    json_decref(presence->facts);
    free(presence);
}
