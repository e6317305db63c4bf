#include "cli/switch/rights.h"

#include "common/schema/object.h"

#define REVIEWS "/apis/authorization.k8s.io/v1/"

struct inquiry {
    struct apiserver *api;
    json_t *user;  /* NULL for oneself */
    json_t *asked; /* its keys are the rights in words */
    json_t *missing;
    struct error *err;
    bool failed;
};

struct right {
    const char *group, *resource, *subresource, *namespace, *name;
};

static void ask_one(struct inquiry *q, const char *verb, struct right right)
{
    AUTO_FREE char *words = xasprintf("%s %s%s%s%s%s%s%s", verb, right.resource, *right.group ? "." : "", right.group,
                                      right.subresource ? "/" : "", text_or(right.subresource, ""),
                                      right.name ? " " : "", text_or(right.name, ""));

    if (q->failed || json_object_get(q->asked, words))
        return;
    json_auto_t *review = json_pack(
        "{s:{s:O*, s:O*, s:{s:s, s:s, s:s, s:s*, s:s*, s:s*}}}", "spec", "user", tree_get(q->user, "name"), "groups",
        tree_get(q->user, "groups"), "resourceAttributes", "verb", verb, "group", right.group, "resource",
        right.resource, "subresource", right.subresource, "namespace", right.namespace, "name", right.name);
    json_auto_t *verdict = apiserver_post(
        q->api, q->user ? REVIEWS "subjectaccessreviews" : REVIEWS "selfsubjectaccessreviews", review, q->err);

    json_object_set_new(q->asked, words, json_true());
    q->failed = !verdict;
    if (verdict && !tree_true(verdict, "status.allowed"))
        json_array_append_new(q->missing, json_string(words));
}

static void ask(struct inquiry *q, const char *verbs, struct right right)
{
    json_auto_t *each = tree_split(verbs, " ");
    json_t *verb;

    TREE_EACH(verb, each)
        ask_one(q, json_string_value(verb), right);
}

int rights_of_user(struct apiserver *api, const struct package *package, json_t *missing, struct error *err)
{
    json_auto_t *asked = json_object();
    struct inquiry q = { api, NULL, asked, missing, err };

    ask(&q, "patch", (struct right){ "pkg.crossplane.io", "providers" });
    ask(&q, "patch", (struct right){ "pkg.crossplane.io", "providerrevisions" });
    ask(&q, "patch", (struct right){ "apiextensions.k8s.io", "customresourcedefinitions" });
    if (json_array_size(package->mrds))
        ask(&q, "patch", (struct right){ "apiextensions.crossplane.io", "managedresourcedefinitions" });
    ask(&q, "patch",
        (struct right){ "apps", "deployments", .namespace = object_namespace(tree_item(package->deployments, 0)) });
    ask(&q, "create", (struct right){ "authorization.k8s.io", "subjectaccessreviews" });
    return q.failed ? -1 : 0;
}

static void ask_for_objects(struct inquiry *q, const struct api_type *type)
{
    if (!type)
        return;
    ask(q, type->role == TYPE_CONFIG ? "list watch" : "list watch patch", (struct right){ type->group, type->plural });
    if (type->role == TYPE_MANAGED)
        ask(q, "patch", (struct right){ type->group, type->plural, "status" });
    if (type->role == TYPE_USAGE)
        ask(q, "create", (struct right){ type->group, type->plural });
}

int rights_of_trimtab(struct apiserver *api, json_t *user, const json_t *crds, json_t *missing, struct error *err)
{
    json_auto_t *asked = json_object();
    struct inquiry q = { api, user, asked, missing, err };
    json_t *crd;

    TREE_EACH(crd, crds) {
        const struct api_type *type = package_type(crd);

        ask(&q, "get patch",
            (struct right){ "apiextensions.k8s.io", "customresourcedefinitions", .name = object_name(crd) });
        ask_for_objects(&q, type);
        ask_for_objects(&q, type->config);
        ask_for_objects(&q, type->local_config);
        ask_for_objects(&q, type->usage);
    }
    return q.failed ? -1 : 0;
}
