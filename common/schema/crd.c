#include "common/schema/crd.h"

#include "common/schema/openapi.h"

/* ---- What every managed resource has ---- */

static const struct property secret_fields[] = {
    { "name", .flags = FIELD_REQUIRED, .doc = "The Secret's name." },
    { "namespace", .flags = FIELD_REQUIRED, .doc = "The Secret's namespace." },
    { 0 },
};

static const struct property spec_fields[] = {
    { "deletionPolicy", .choices = "Orphan Delete", .otherwise = "\"Delete\"",
      .doc = "Whether deleting this object deletes the AWS resource (Delete) or leaves it (Orphan). "
             "It counts only while managementPolicies is [\"*\"]." },
    { "managementPolicies", .flags = FIELD_LIST, .choices = "Observe Create Update Delete LateInitialize *",
      .otherwise = "[\"*\"]", .doc = "What may be done about the AWS resource. \"*\" allows all, and [] pauses." },
    { "providerConfigRef", FIELD_BLOCK, .fields = reference_fields, .otherwise = "{\"name\": \"default\"}",
      .doc = "The ProviderConfig whose credentials and endpoint are used." },
    { "writeConnectionSecretToRef", FIELD_BLOCK, .fields = secret_fields,
      .doc = "The Secret that receives the resource's connection details." },
    { 0 },
};

static const struct property typed_config_fields[] = {
    { "kind", .flags = FIELD_REQUIRED, .doc = "ClusterProviderConfig, or ProviderConfig for one in this namespace." },
    { "name", .flags = FIELD_REQUIRED, .doc = "Its name." },
    { 0 },
};

/* In the namespaced groups, this stands in the place of any other providerConfigRef. */
static const struct property typed_config_ref[] = {
    { "providerConfigRef", FIELD_BLOCK, .fields = typed_config_fields,
      .otherwise = "{\"kind\": \"ClusterProviderConfig\", \"name\": \"default\"}",
      .doc = "The configuration whose credentials and endpoint are used." },
    { 0 },
};

static const struct property published_metadata_fields[] = {
    { "annotations", FIELD_MAP, .doc = "The stored secret's annotations." },
    { "labels", FIELD_MAP, .doc = "The stored secret's labels." },
    { "type", .doc = "The stored secret's type." },
    { 0 },
};

static const struct property published_fields[] = {
    { "configRef", FIELD_BLOCK, .fields = reference_fields, .otherwise = "{\"name\": \"default\"}",
      .doc = "The StoreConfig that describes the store." },
    { "metadata", FIELD_BLOCK, .fields = published_metadata_fields, .doc = "What is stored beside the details." },
    { "name", .flags = FIELD_REQUIRED, .doc = "The stored secret's name." },
    { 0 },
};

static const struct property condition_fields[] = {
    { "lastTransitionTime", .flags = FIELD_REQUIRED, .doc = "When the condition last changed." },
    { "message", .doc = "The details, for a person." },
    { "reason", .flags = FIELD_REQUIRED, .doc = "The cause, in one word for programs." },
    { "status", .flags = FIELD_REQUIRED, .doc = "True, False or Unknown." },
    { "type", .flags = FIELD_REQUIRED, .doc = "What the condition is about, such as Ready or Synced." },
    { 0 },
};

static const struct property used_by_fields[] = {
    { "apiVersion", .flags = FIELD_REQUIRED, .doc = "Its group and version." },
    { "kind", .flags = FIELD_REQUIRED, .doc = "Its kind." },
    { "name", .flags = FIELD_REQUIRED, .doc = "Its name." },
    { "uid", .doc = "Its UID." },
    { 0 },
};

static const struct property usage_fields[] = {
    { "providerConfigRef", FIELD_BLOCK, FIELD_REQUIRED, "The ProviderConfig that is in use.", reference_fields },
    { "resourceRef", FIELD_BLOCK, FIELD_REQUIRED, "The managed resource that uses it.", used_by_fields },
    { 0 },
};

static json_t *plain_object(const struct property *fields, const char *doc)
{
    return schema_object(fields, SCHEMA_PLAIN, 0, doc);
}

static json_t *text_schema(const char *doc)
{
    return json_pack("{s:s, s:s}", "type", "string", "description", doc);
}

static json_t *integer_schema(const char *doc)
{
    return json_pack("{s:s, s:s, s:s}", "type", "integer", "format", "int64", "description", doc);
}

static json_t *root_schema(const struct property *fields, const char *doc)
{
    json_t *root = plain_object(fields, doc);

    schema_add(root, "apiVersion", text_schema("The group and version that this object is written in."));
    schema_add(root, "kind", text_schema("The kind of this object."));
    schema_add(root, "metadata", json_pack("{s:s}", "type", "object"));
    return root;
}

/* Takes @spec and @status. */
static json_t *object_schema(const char *doc, json_t *spec, json_t *status)
{
    json_t *root = root_schema(NULL, doc);

    schema_add(root, "spec", spec);
    schema_add(root, "status", status);
    schema_require(root, "spec");
    return root;
}

static json_t *status_schema(void)
{
    json_t *status = plain_object(NULL, "What the provider last found.");
    json_t *condition = plain_object(condition_fields, NULL);

    tree_put_text(condition, "properties.lastTransitionTime.format", "date-time");
    schema_add(condition, "observedGeneration", integer_schema("The generation that the condition was judged on."));
    schema_add(status, "conditions",
               json_pack("{s:s, s:s, s:o, s:s, s:[s]}", "type", "array", "description",
                         "How the object fares, one entry for each type.", "items", condition, "x-kubernetes-list-type",
                         "map", "x-kubernetes-list-map-keys", "type"));
    return status;
}

/* Takes @object. */
static json_t *with_typed_config(json_t *object)
{
    json_auto_t *typed = plain_object(typed_config_ref, NULL);

    json_object_update(tree_get(object, "properties"), tree_get(typed, "properties"));
    return object;
}

/* ---- Managed resources ---- */

/* An object that only observes or deletes need not say what a create would need. */
static void require_for_writing(json_t *spec, const char *name)
{
    static const char reserved[] = "as break const continue else false for function if import in let loop namespace "
                                   "null package return true var void while";
    const char *escape = text_among(name, reserved) ? "__" : "";
    AUTO_FREE char *member = xasprintf("%s%s%s", escape, name, escape);
    AUTO_FREE char *message = xasprintf("spec.forProvider.%s is a required parameter", name);
    AUTO_FREE char *rule =
        xasprintf("has(self.forProvider.%s) || (has(self.initProvider) && has(self.initProvider.%s)) || "
                  "!('*' in self.managementPolicies || 'Create' in self.managementPolicies || "
                  "'Update' in self.managementPolicies)",
                  member, member);

    schema_rule(spec, rule, message);
}

static void add_init_provider(json_t *spec, const struct schema *kind, unsigned flags)
{
    json_t *init = schema_object(kind->fields, SCHEMA_INIT_PROVIDER, flags,
                                 "Values for the create alone: later drift in them is left. forProvider wins.");

    tree_put(init, "properties.region", NULL);
    schema_add(spec, "initProvider", init);
    FIELD_EACH(field, kind->fields)
        if ((field->flags & FIELD_REQUIRED) && !text_equal(field->name, "region"))
            require_for_writing(spec, field->name);
}

static json_t *managed_spec(const struct schema *kind, unsigned flags)
{
    json_t *spec = schema_object(spec_fields, SCHEMA_PLAIN, flags & KIND_NAMESPACED,
                                 "The resource that is wanted, and how it is managed.");
    json_t *wanted = schema_object(kind->fields, SCHEMA_FOR_PROVIDER, flags, "What AWS is kept in line with.");

    if (tree_get(wanted, "properties.region") && !tree_find(tree_get(wanted, "required"), "", "region"))
        schema_require(wanted, "region");
    schema_add(spec, "forProvider", wanted);
    schema_require(spec, "forProvider");
    if (!(kind->flags & KIND_CLASSIC))
        add_init_provider(spec, kind, flags);
    /* Upstream had this field before its namespaced kinds. Without it, the API server would drop it in silence. */
    if (!(flags & KIND_NAMESPACED)) {
        schema_add(
            spec, "publishConnectionDetailsTo",
            plain_object(published_fields, "Not supported, as Synced then says: use writeConnectionSecretToRef."));
        return spec;
    }
    tree_put(spec, "properties.deletionPolicy", NULL);
    return with_typed_config(spec);
}

static json_t *managed_schema(const struct schema *kind, unsigned flags)
{
    json_t *status = status_schema();

    schema_add(status, "atProvider",
               schema_object(kind->fields, SCHEMA_AT_PROVIDER, flags, "The resource as AWS reports it."));
    schema_add(status, "observedGeneration", integer_schema("The generation that this status was made from."));
    if (!(kind->flags & KIND_CLASSIC))
        schema_add(status, "lastHandledReconcileAt",
                   text_schema("The last crossplane.io/reconcile-requested-at value that was acted on."));
    return object_schema(kind->doc, managed_spec(kind, flags), status);
}

/* ---- ProviderConfigs ---- */

static void limit_delays(json_t *limiter)
{
    schema_rule(tree_get(limiter, "properties.baseDelay"), "duration(self) >= duration('1s')",
                "baseDelay cannot be under 1s");
    schema_rule(tree_get(limiter, "properties.maxDelay"), "duration(self) >= duration('60s')",
                "maxDelay cannot be under 60s");
    schema_rule(limiter,
                "!has(self.baseDelay) || "
                "duration(self.baseDelay) <= (has(self.maxDelay) ? duration(self.maxDelay) : duration('60s'))",
                "baseDelay cannot exceed maxDelay, which is 60s unless it is set");
}

static json_t *config_schema(const struct property *fields)
{
    json_t *spec = plain_object(fields, "The credentials and the endpoint.");
    json_t *limiter = tree_get(spec, "properties.reconciliationPolicy.properties.exponentialFailureRateLimiter");
    json_t *status = status_schema();

    if (limiter)
        limit_delays(limiter);
    schema_add(status, "users", integer_schema("How many managed resources use this ProviderConfig."));
    return object_schema("How managed resources reach AWS, and as whom.", spec, status);
}

/* ---- The definition ---- */

struct column {
    const char *name, *type, *path;
    int priority;
};

static const struct column synced = { "SYNCED", "string", ".status.conditions[?(@.type=='Synced')].status" };
static const struct column ready = { "READY", "string", ".status.conditions[?(@.type=='Ready')].status" };
static const struct column external = { "EXTERNAL-NAME", "string",
                                        ".metadata.annotations.crossplane\\.io/external-name" };
static const struct column age = { "AGE", "date", ".metadata.creationTimestamp" };
static const struct column source = { "SOURCE", "string", ".spec.credentials.source", 1 };
static const struct column config_name = { "CONFIG-NAME", "string", ".providerConfigRef.name" };
static const struct column resource_kind = { "RESOURCE-KIND", "string", ".resourceRef.kind" };
static const struct column resource_name = { "RESOURCE-NAME", "string", ".resourceRef.name" };

static json_t *printer_columns(const struct api_type *type, const struct schema *kind)
{
    static const struct column *const classic[] = { &ready, &synced, &external, &age, NULL };
    static const struct column *const by_role[][5] = {
        [TYPE_MANAGED] = { &synced, &ready, &external, &age },
        [TYPE_CONFIG] = { &age, &source },
        [TYPE_USAGE] = { &age, &config_name, &resource_kind, &resource_name },
    };
    bool is_classic = type->role == TYPE_MANAGED && (kind->flags & KIND_CLASSIC);
    json_t *columns = json_array();

    for (const struct column *const *each = is_classic ? classic : by_role[type->role]; *each; each++) {
        const struct column *column = *each;

        json_array_append_new(columns, json_pack("{s:s, s:s, s:s, s:o*}", "name", column->name, "type", column->type,
                                                 "jsonPath", column->path, "priority",
                                                 column->priority ? json_integer(column->priority) : NULL));
    }
    return columns;
}

/* One that is not supported never reaches the stages, so the API server must refuse it. */
static void add_first_fields(json_t *schema, const char *path, enum schema_place place, const struct schema *kind)
{
    json_auto_t *first = schema_object(kind->first_fields, place, kind->flags, NULL);

    FIELD_EACH(field, kind->first_fields) {
        AUTO_FREE char *message = xasprintf("%s is not supported by trimtab: remove it", field->name);

        if ((field->flags & FIELD_REFUSED) && place != SCHEMA_AT_PROVIDER)
            schema_rule(tree_get(tree_get(first, "properties"), field->name), "size(self) == 0", message);
    }
    json_object_update(tree_get(tree_get(schema, path), "properties"), tree_get(first, "properties"));
}

static json_t *managed_version(const struct api_type *type, const struct schema *kind, const char *version)
{
    bool stored = text_equal(version, type->version);
    json_t *schema = managed_schema(kind, (kind->flags & ~(stored ? (unsigned)KIND_LISTED : 0U)) |
                                              (type->namespaced ? KIND_NAMESPACED : 0));

    if (!stored && text_equal(version, FIRST_VERSION)) {
        add_first_fields(schema, "properties.spec.properties.forProvider", SCHEMA_FOR_PROVIDER, kind);
        add_first_fields(schema, "properties.spec.properties.initProvider", SCHEMA_INIT_PROVIDER, kind);
        add_first_fields(schema, "properties.status.properties.atProvider", SCHEMA_AT_PROVIDER, kind);
    }
    return schema;
}

static json_t *type_schema(const struct api_type *type, const struct schema *kind, const char *version)
{
    if (type->role == TYPE_MANAGED)
        return managed_version(type, kind, version);
    if (type->role == TYPE_CONFIG)
        return config_schema(type->fields);
    json_t *usage = root_schema(usage_fields, "Records that a managed resource uses a ProviderConfig.");

    return type->namespaced ? with_typed_config(usage) : usage;
}

static json_t *build_version(const struct api_type *type, const struct schema *kind, const char *name)
{
    json_t *version =
        json_pack("{s:s, s:b, s:b, s:{}, s:o, s:{s:o}}", "name", name, "served", true, "storage",
                  text_equal(name, type->version), "subresources", "additionalPrinterColumns",
                  printer_columns(type, kind), "schema", "openAPIV3Schema", type_schema(type, kind, name));

    if (type->role != TYPE_USAGE)
        tree_put(version, "subresources.status", json_object());
    return version;
}

static json_t *build_versions(const struct api_type *type, const struct schema *kind)
{
    json_auto_t *older = tree_split(type->older, " ");
    json_t *versions = json_array(), *name;

    TREE_EACH(name, older)
        json_array_append_new(versions, build_version(type, kind, json_string_value(name)));
    json_array_append_new(versions, build_version(type, kind, type->version));
    return versions;
}

static json_t *build_names(const struct api_type *type)
{
    AUTO_FREE char *singular = text_lower(type->name);

    return json_pack("{s:s, s:s+, s:s, s:s, s:[s, s, s, s*]}", "kind", type->name, "listKind", type->name, "List",
                     "plural", type->plural, "singular", singular, "categories", "crossplane",
                     type->role == TYPE_MANAGED ? "managed" : "providerconfig", "aws",
                     type->optional ? OPTIONAL_CATEGORY : NULL);
}

json_t *crd_service_client(const char *service, int64_t port, struct error *err)
{
    json_auto_t *parts = tree_split(service, "/");

    if (json_array_size(parts) == 2 && !service[strspn(service, "abcdefghijklmnopqrstuvwxyz0123456789-/")])
        return json_pack("{s:{s:s, s:s, s:s, s:I}}", "service", "namespace", tree_text(parts, "0"), "name",
                         tree_text(parts, "1"), "path", CONVERSION_PATH, "port", (json_int_t)port);
    error_format(err, ERR_INVALID, "--webhook-service takes NAMESPACE/NAME, not \"%s\"", service);
    return NULL;
}

json_t *crd_build_from(const struct api_type *type, const struct schema *kind, json_t *client)
{
    json_t *spec = json_pack("{s:s, s:o, s:s, s:o}", "group", type->group, "names", build_names(type), "scope",
                             type->namespaced ? "Namespaced" : "Cluster", "versions", build_versions(type, kind));

    if (type->older && (kind->flags & KIND_LISTED))
        tree_put(spec, "conversion",
                 json_pack("{s:s, s:{s:O*, s:[s]}}", "strategy", "Webhook", "webhook", "clientConfig", client,
                           "conversionReviewVersions", "v1"));
    else if (type->older)
        tree_put_text(spec, "conversion.strategy", "None");
    return json_pack("{s:s, s:s, s:{s:s++}, s:o}", "apiVersion", "apiextensions.k8s.io/v1", "kind",
                     "CustomResourceDefinition", "metadata", "name", type->plural, ".", type->group, "spec", spec);
}

json_t *crd_build(const struct api_type *type, json_t *client)
{
    return crd_build_from(type, schema_of(type), client);
}
