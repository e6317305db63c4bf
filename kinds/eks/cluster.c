#include "kinds/eks/hooks.h"

#define LOG_TYPES "api audit authenticator controllerManager scheduler"
#define BALANCING "kubernetesNetworkConfig.elasticLoadBalancing.enabled"
#define STORAGE "storageConfig.blockStorage.enabled"
#define CREATOR_IS_ADMIN "accessConfig.bootstrapClusterCreatorAdminPermissions"

json_t *eks_read_logs(json_t *setups, UNUSED const struct scope *s)
{
    json_t *types = json_array(), *setup;

    TREE_EACH(setup, setups)
        if (tree_true(setup, "enabled"))
            json_array_extend(types, tree_get(setup, "types"));
    return types;
}

/* A type that a call leaves out stays as it is, so the others are switched off by name. */
json_t *eks_write_logs(json_t *types, UNUSED const struct scope *s)
{
    json_auto_t *all = tree_split(LOG_TYPES, " "), *others = json_array();
    json_t *setups = json_array(), *type;

    TREE_EACH(type, all)
        if (!tree_find(types, "", json_string_value(type)))
            json_array_append(others, type);
    if (json_array_size(types))
        json_array_append_new(setups, json_pack("{s:O, s:b}", "types", types, "enabled", true));
    if (json_array_size(others))
        json_array_append_new(setups, json_pack("{s:O, s:b}", "types", others, "enabled", false));
    return setups;
}

/* Only a create takes it, and AWS does not return it. */
json_t *eks_read_creator_is_admin(UNUSED json_t *found, const struct scope *s)
{
    return json_incref(tree_get(s->want, CREATOR_IS_ADMIN));
}

/* As upstream has it, a chosen mode makes the creator no administrator unless that is asked for. */
int eks_cluster_shape_create(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (text_starts(tree_text(params, "accessConfig.authenticationMode"), "API") && !tree_get(params, CREATOR_IS_ADMIN))
        tree_put(params, CREATOR_IS_ADMIN, json_false());
    return 0;
}

/* AWS would take a lower version for a rollback, and would get one after every upgrade that was made elsewhere. */
int eks_shape_upgrade(json_t *params, const struct scope *s, struct error *err)
{
    const char *want = text_or(tree_text(params, "version"), ""), *have = text_or(tree_text(s->have, "version"), "");

    if (strverscmp(want, have) < 0)
        return error_set(err, ERR_INVALID,
                         "version is \"%s\" in AWS and \"%s\" in the spec, and trimtab never rolls a cluster back: "
                         "raise the version, or remove it",
                         have, want);
    return 0;
}

static long minor_of(const char *version)
{
    return text_starts(version, "1.") ? strtol(version + 2, NULL, 10) : 0;
}

bool eks_skips_version(const struct scope *s)
{
    long present = minor_of(tree_text(s->names, "old"));

    return present && minor_of(tree_text(s->names, "new")) > present + 1;
}

/* Auto Mode's three switches travel together, each at its wanted value or else as it is. */
int eks_shape_auto_mode(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    static const char *const paths[] = { "computeConfig.enabled", BALANCING, STORAGE, "computeConfig.nodePools",
                                         "computeConfig.nodeRoleArn" };

    for (size_t i = 0; i < ARRAY_LEN(paths); i++) {
        json_t *value = tree_get(tree_get(s->want, paths[i]) ? s->want : s->have, paths[i]);

        if (text_ends(paths[i], "enabled"))
            tree_put(params, paths[i], json_boolean(json_is_true(value)));
        else if (tree_true(params, "computeConfig.enabled"))
            tree_put(params, paths[i], tree_copy(value));
    }
    if (!tree_count(tree_get(params, "computeConfig.nodePools")))
        tree_put(params, "computeConfig.nodeRoleArn", NULL);
    return 0;
}

int eks_shape_encryption(json_t *params, const struct scope *s, struct error *err)
{
    if (tree_get(s->have, "encryptionConfig"))
        return error_set(
            err, ERR_INVALID,
            "encryptionConfig cannot be changed or cleared once it is set, and AWS has the key %s: restore it",
            text_or(tree_text(s->have, "encryptionConfig.provider.keyArn"), ""));
    tree_put(params, "encryptionConfig.0", tree_copy(tree_get(s->want, "encryptionConfig")));
    return 0;
}

/* Each sort of network is a list of one, or an empty list to have none. */
int eks_shape_remote(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    static const char *const paths[] = { "remoteNetworkConfig.remoteNodeNetworks",
                                         "remoteNetworkConfig.remotePodNetworks" };

    for (size_t i = 0; i < ARRAY_LEN(paths); i++) {
        json_t *network = tree_get(tree_get(s->want, paths[i]) ? s->want : s->have, paths[i]);

        tree_put(params, paths[i], tree_count(tree_get(network, "cidrs")) ? json_pack("[O]", network) : json_array());
    }
    return 0;
}

/* AWS reports no pools while Auto Mode is off, and no role without pools. */
int eks_cluster_prepare(json_t *want, UNUSED struct error *err)
{
    json_t *pools = tree_get(want, "computeConfig.nodePools");

    if (pools && !tree_count(pools))
        tree_put(want, "computeConfig.nodeRoleArn", NULL);
    if (json_is_false(tree_get(want, "computeConfig.enabled")))
        tree_put(want, "computeConfig", json_pack("{s:b}", "enabled", false));
    return 0;
}

int eks_cluster_before_delete(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    if (tree_true(s->have, "deletionProtection"))
        return error_set(err, ERR_INVALID,
                         "the cluster has deletionProtection: switch that off in AWS, or orphan the cluster");
    return text_among(tree_text(s->raw, "status"), s->kind->states.busy) ? PLAN_WAIT : PLAN_NOTHING;
}
