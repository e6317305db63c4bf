#include "cli/switch/package.h"

#include "common/schema/handover.h"
#include "common/schema/object.h"

#define LABEL_PACKAGE "pkg.crossplane.io/package"
#define LABEL_REVISION "pkg.crossplane.io/revision"

static const char *label_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(tree_get(object, "metadata.labels"), key));
}

/* The package that has every service belongs to no family. */
static bool is_upstreams(const json_t *revision)
{
    return text_equal(label_of(revision, "pkg.crossplane.io/provider-family"), "provider-family-aws") ||
           text_equal(object_annotation(revision, "auth.upbound.io/group"), "aws.upbound.io");
}

/* The service in a definition's @name, such as queues.sqs.aws.upbound.io, as new text; or NULL. */
static char *service_of(const char *name)
{
    const char *group = name ? strchr(name, '.') : NULL, *family = group ? strchr(group + 1, '.') : NULL;

    return text_among(family, ".aws.upbound.io .aws.m.upbound.io") ? xstrndup(group + 1, (size_t)(family - group - 1))
                                                                   : NULL;
}

/* Adds to the keys of @names the definitions of @revision's managed resources, each with its service. */
static void add_definitions(json_t *names, const json_t *revision)
{
    json_t *ref;

    TREE_EACH(ref, tree_get(revision, "status.objectRefs")) {
        AUTO_FREE char *service = service_of(tree_text(ref, "name"));

        if (service && text_among(tree_text(ref, "kind"), "CustomResourceDefinition ManagedResourceDefinition"))
            json_object_set_new(names, tree_text(ref, "name"), json_string(service));
    }
}

static json_t *describe(const json_t *provider, const json_t *revisions)
{
    json_auto_t *names = json_object();
    json_t *revision, *service, *only = NULL;
    const char *name;

    TREE_EACH(revision, revisions)
        if (text_equal(label_of(revision, LABEL_PACKAGE), object_name(provider)) && is_upstreams(revision))
            add_definitions(names, revision);
    json_object_foreach(names, name, service)
        only = !only || json_equal(only, service) ? service : json_null();
    return only ? json_pack("{s:s, s:O}", "name", object_name(provider), "service", only) : NULL;
}

json_t *package_find_all(struct apiserver *api, struct error *err)
{
    json_auto_t *providers = apiserver_list(api, PROVIDERS_PATH, NULL, LIST_METADATA, err);
    json_auto_t *revisions = providers ? apiserver_list(api, REVISIONS_PATH, NULL, LIST_WHOLE, err) : NULL;
    json_t *found = revisions ? json_array() : NULL, *provider;

    TREE_EACH(provider, providers)
        json_array_append_new(found, describe(provider, revisions));
    return found;
}

struct package package_of(const json_t *found)
{
    return (struct package){ xstrdup(tree_text(found, "name")), xstrdup(tree_text(found, "service")) };
}

void package_free(struct package *package)
{
    json_t *trees[] = { package->provider, package->revisions,   package->crds,
                        package->mrds,     package->deployments, package->pods };

    for (size_t i = 0; i < ARRAY_LEN(trees); i++)
        json_decref(trees[i]);
    free(package->name);
    free(package->service);
}

/* Takes @fresh, which is NULL after a failure. */
static int replace(json_t **place, json_t *fresh)
{
    if (!fresh)
        return -1;
    json_decref(*place);
    *place = fresh;
    return 0;
}

static json_t *fetch_definition(struct apiserver *api, const char *collection, const char *name, struct error *err)
{
    AUTO_FREE char *path = xasprintf("%s/%s", collection, name);
    json_t *definition = apiserver_get(api, path, err), *version;

    TREE_EACH(version, tree_get(definition, "spec.versions"))
        json_object_del(version, "schema");
    return definition;
}

static json_t *read_definitions(struct apiserver *api, const char *collection, const json_t *names, const json_t *known,
                                struct error *err)
{
    json_auto_t *heads = apiserver_list(api, collection, NULL, LIST_METADATA, err), *definitions = json_array();
    json_t *head;

    TREE_EACH(head, heads) {
        if (!json_object_get(names, object_name(head)))
            continue;
        json_t *old = tree_find(known, "metadata.name", object_name(head));
        json_auto_t *definition = old && object_version(old) == object_version(head)
                                      ? json_incref(old)
                                      : fetch_definition(api, collection, object_name(head), err);

        if (!definition)
            return NULL;
        if (json_is_object(definition))
            json_array_append(definitions, definition);
    }
    return heads ? TAKE(definitions) : NULL;
}

/* Crossplane's namespace is not known until a Deployment has shown it. */
static json_t *read_deployments(const struct package *package, struct apiserver *api, struct error *err)
{
    const char *namespace = object_namespace(tree_item(package->deployments, 0));
    AUTO_FREE char *path = namespace ? xasprintf("/apis/apps/v1/namespaces/%s/deployments", namespace)
                                     : xstrdup("/apis/apps/v1/deployments");
    json_auto_t *all = apiserver_list(api, path, NULL, LIST_WHOLE, err);
    json_t *own = all ? json_array() : NULL, *deployment;

    TREE_EACH(deployment, all)
        if (tree_find(package->revisions, "metadata.name",
                      text_or(label_of(tree_get(deployment, "spec.template"), LABEL_REVISION), "")))
            json_array_append(own, deployment);
    return own;
}

/* Also those of a revision that has been removed, which may still be terminating. */
static json_t *read_pods(const struct package *package, struct apiserver *api, struct error *err)
{
    json_auto_t *all = apiserver_list(api, "/api/v1/pods", LABEL_REVISION, LIST_WHOLE, err);
    json_t *own = all ? json_array() : NULL, *pod;

    TREE_EACH(pod, all) {
        const char *revision = text_or(label_of(pod, LABEL_REVISION), ""), *digest = strrchr(revision, '-');

        if (tree_find(package->revisions, "metadata.name", revision) ||
            (text_starts(revision, package->name) && digest == revision + strlen(package->name)))
            json_array_append(own, pod);
    }
    return own;
}

int package_read(struct package *package, struct apiserver *api, struct error *err)
{
    AUTO_FREE char *path = xasprintf(PROVIDERS_PATH "/%s", package->name);
    AUTO_FREE char *selector = xasprintf(LABEL_PACKAGE "=%s", package->name);
    json_auto_t *names = json_object();
    json_t *revision;

    if (replace(&package->provider, apiserver_get(api, path, err)) < 0 ||
        replace(&package->revisions, apiserver_list(api, REVISIONS_PATH, selector, LIST_WHOLE, err)) < 0)
        return -1;
    if (!json_is_object(package->provider))
        return error_set(err, ERR_MISSING, "the Provider %s is gone, or may not be read", package->name);
    TREE_EACH(revision, package->revisions)
        add_definitions(names, revision);
    if (replace(&package->crds, read_definitions(api, CRDS_PATH, names, package->crds, err)) < 0 ||
        replace(&package->mrds, read_definitions(api, MRDS_PATH, names, package->mrds, err)) < 0 ||
        replace(&package->deployments, read_deployments(package, api, err)) < 0)
        return -1;
    return replace(&package->pods, read_pods(package, api, err));
}

const char *package_direction(const struct package *package)
{
    return object_annotation(package->provider, ANNOTATION_SWITCH);
}

bool package_is_stopping(const struct package *package)
{
    json_t *deployment;

    TREE_EACH(deployment, package->deployments)
        if (tree_int(deployment, "spec.replicas"))
            return false;
    return true;
}

bool package_is_stopped(const struct package *package)
{
    json_t *item;

    TREE_EACH(item, package->deployments)
        if (tree_int(item, "status.replicas") ||
            tree_int(item, "status.observedGeneration") < tree_int(item, "metadata.generation"))
            return false;
    /* A Deployment does not count a pod that is terminating. */
    TREE_EACH(item, package->pods)
        if (!text_among(tree_text(item, "status.phase"), "Succeeded Failed"))
            return false;
    return package_is_stopping(package);
}

char *package_kind(const json_t *crd)
{
    return xasprintf("%s.%s", text_or(tree_text(crd, "spec.names.kind"), ""),
                     text_or(tree_text(crd, "spec.group"), ""));
}

/* Kubernetes lets no CRD drop a version that has been stored, and manifests may use any that is served. */
const struct api_type *package_type(const json_t *crd)
{
    AUTO_FREE char *id = package_kind(crd);
    const struct api_type *type = registry_find(id);
    json_t *version;

    if (!type || !tree_true(tree_find(tree_get(crd, "spec.versions"), "name", type->version), "served"))
        return NULL;
    TREE_EACH(version, tree_get(crd, "spec.versions"))
        if (!tree_is(version, "name", type->version) && !text_among(tree_text(version, "name"), type->older))
            return NULL;
    return type;
}

bool package_has_category(const json_t *crd, const char *category)
{
    return tree_find(tree_get(crd, "spec.names.categories"), "", category) != NULL;
}

json_t *package_objects(struct apiserver *api, const json_t *crd, struct error *err)
{
    const char *stored = "";
    json_t *version;

    TREE_EACH(version, tree_get(crd, "spec.versions"))
        if (tree_true(version, "storage"))
            stored = tree_text(version, "name");
    AUTO_FREE char *path =
        xasprintf("/apis/%s/%s/%s", tree_text(crd, "spec.group"), stored, tree_text(crd, "spec.names.plural"));
    json_t *objects = apiserver_list(api, path, NULL, LIST_WHOLE, err);

    if (!objects)
        error_prefix(err, "cannot list %s", object_name(crd));
    return objects;
}
