/* Secret inputs. The wanted values, the binding and every hook see only a seal: an object with a digest of the value,
 * keyed by its Secret's UID. No field of a spec can have that shape. The value replaces it in the finished call. */
#include "common/kinds/diff.h"
#include "planner/step/pass.h"

#include <openssl/hmac.h>

enum { DIGEST_BYTES = 16, GENERATED_LENGTH = 27 };

bool secrets_is_seal(const json_t *value)
{
    return tree_true(value, "sealed");
}

const char *secrets_open(const struct pass *p, const json_t *seal)
{
    return json_string_value(json_object_get(p->secrets, text_or(tree_text(seal, "digest"), "")));
}

static json_t *seal(struct pass *p, const char *uid, json_t *value)
{
    unsigned char mac[EVP_MAX_MD_SIZE];

    if (!HMAC(EVP_sha256(), uid, (int)strlen(uid), (const unsigned char *)json_string_value(value),
              json_string_length(value), mac, NULL))
        abort();
    AUTO_FREE char *digest = text_hex(mac, DIGEST_BYTES);

    if (!p->secrets)
        p->secrets = json_object();
    json_object_set(p->secrets, digest, value);
    return json_pack("{s:b, s:s}", "sealed", true, "digest", digest);
}

static bool is_generated(const struct pass *p, const struct field *field)
{
    json_auto_t *want = field->generated ? json_copy(p->want.create) : NULL;

    /* The hook sees the references, as the spec has them. */
    json_object_update(want, p->want.secrets);
    return want && field->generated(want);
}

/* A new { namespace, name, key }, or NULL. A generated value that has no Secret of its own lives in the connection's.
 */
static json_t *source_of(const struct pass *p, const struct field *field)
{
    json_t *source = json_copy(tree_get(p->want.secrets, field->name));

    if (!source && is_generated(p, field)) {
        source = json_copy(tree_get(p->want.spec, "writeConnectionSecretToRef"));
        tree_put_text(source, "key", "password");
    }
    if (p->in->type->namespaced)
        tree_put_text(source, "namespace", object_namespace(p->in->object));
    return source;
}

static json_t *place_of(const json_t *source)
{
    return json_pack("{s:s, s:s}", "namespace", text_or(tree_text(source, "namespace"), ""), "name",
                     text_or(tree_text(source, "name"), ""));
}

static json_t *ask(struct pass *p, const struct field *field, const json_t *source)
{
    int slot = 1;

    for (const struct field *earlier = p->kind->fields; earlier < field; earlier++)
        slot += earlier->type == FIELD_SECRET;
    return pass_read(p, json_pack("{s:o, s:i}", "secret", place_of(source), "slot", slot));
}

static const char *encoded_value(const json_t *answer, const json_t *source)
{
    return json_string_value(json_object_get(tree_get(answer, "object.data"), text_or(tree_text(source, "key"), "")));
}

static void complain(struct pass *p, const struct field *field, const json_t *source, const char *cause)
{
    if (!p->want.error.class)
        error_format(&p->want.error, ERR_MISSING, "spec.forProvider.%s: cannot use the key \"%s\" of Secret %s/%s: %s",
                     field->name, text_or(tree_text(source, "key"), ""), text_or(tree_text(source, "namespace"), ""),
                     text_or(tree_text(source, "name"), ""), cause);
}

static void want(struct pass *p, const struct field *field, json_t *sealed)
{
    AUTO_FREE char *initial = xasprintf("initProvider.%s", field->name);
    AUTO_FREE char *enforced = xasprintf("forProvider.%s", field->name);

    json_object_set(p->want.create, field->name, sealed);
    json_object_set(p->want.setup, field->name, sealed);
    if (tree_get(p->want.spec, enforced) || !tree_get(p->want.spec, initial))
        json_object_set(p->want.update, field->name, sealed);
    p->want.basis = diff_basis(p->kind, p->want.update);
}

static void take(struct pass *p, const struct field *field, const json_t *source, const json_t *answer)
{
    const char *encoded = encoded_value(answer, source), *uid = tree_text(answer, "object.metadata.uid");
    size_t length = 0;
    AUTO_FREE char *bytes = text_empty(encoded) ? NULL : text_unbase64(encoded, &length);
    json_auto_t *value = bytes && strlen(bytes) == length ? json_string(bytes) : NULL;
    json_t *kept = tree_get(p->binding.kept, field->name);
    /* A Secret that a plan has from a file has no UID, so nothing tells whether it has changed. */
    json_auto_t *sealed = !uid && secrets_is_seal(kept) ? json_incref(kept) : NULL;

    if (value && !sealed)
        sealed = seal(p, text_or(uid, ""), value);
    if (bytes)
        explicit_bzero(bytes, length);
    if (tree_text(answer, "error"))
        complain(p, field, source, tree_text(answer, "error"));
    else if (value)
        want(p, field, sealed);
    else if (!text_empty(encoded))
        complain(p, field, source, "it is not UTF-8 text; binary data must be given in base64");
    else if (!is_generated(p, field))
        complain(p, field, source, tree_get(answer, "object") ? "it is missing or empty" : "there is no such Secret");
}

enum flow secrets_read(struct pass *p)
{
    FIELD_EACH(field, p->kind->fields) {
        json_auto_t *source = field->type == FIELD_SECRET ? source_of(p, field) : NULL;
        json_t *answer = source ? ask(p, field, source) : NULL;

        if (answer)
            take(p, field, source, answer);
    }
    return p->out->reads ? STOP : GO_ON;
}

/* Takes @value. */
static void keep(json_t **kept, const struct field *field, json_t *value)
{
    if (!*kept)
        *kept = json_object();
    tree_put(*kept, field->name, value);
}

/* What an adopted resource holds cannot be read, so it is taken to be the value that its Secret has at first sight. */
static void note_first_sight(struct pass *p, const struct field *field)
{
    json_t *sealed = tree_get(p->want.create, field->name);
    bool trusted = sealed && p->binding.origin != ORIGIN_CREATED;

    if ((tree_get(p->binding.kept, field->name) && !p->policy.observe_only) || (!sealed && p->want.error.class))
        return;
    keep(&p->binding.kept, field, trusted ? json_incref(sealed) : json_string(""));
    json_object_set(p->seen.have, field->name, tree_get(p->binding.kept, field->name));
}

static enum flow generate(struct pass *p, const struct field *field, const json_t *source)
{
    json_t *answer = ask(p, field, source), *secret = tree_get(answer, "object");
    json_auto_t *value = json_stringn(p->in->nonce, (size_t)min64((int64_t)strlen(p->in->nonce), GENERATED_LENGTH));
    json_auto_t *place = place_of(source);
    json_auto_t *values = json_pack("{s:O}", text_or(tree_text(source, "key"), ""), value);

    if (p->in->settings->preview) {
        json_auto_t *sealed = seal(p, "", value);

        want(p, field, sealed);
        return GO_ON;
    }
    if (!tree_get(p->want.secrets, field->name) && connection_check_owner(p, place, secret) == STOP)
        return STOP;
    json_t *call = connection_write(p, place, secret, values, !secret);

    /* Each pass draws another value, and yet this is the same write. */
    tree_put(call, "note.alike", json_pack("[O, O*]", source, tree_get(secret, "metadata.resourceVersion")));
    if (attempt_held(p, "generate", PHASE_PUBLISH))
        json_decref(call);
    else
        attempt_make(p, "generate", PHASE_PUBLISH, call, "the Secret does not show it");
    return STOP;
}

enum flow secrets_settle(struct pass *p)
{
    bool exists = sighting_exists(&p->seen);

    FIELD_EACH(field, p->kind->fields)
        if (field->type == FIELD_SECRET && exists)
            note_first_sight(p, field);
    FIELD_EACH(field, p->kind->fields) {
        /* A password that nobody asked for is never forced on an existing resource. */
        bool allowed = exists ? p->policy.update && tree_get(p->want.secrets, field->name) : p->policy.create;

        if (field->type != FIELD_SECRET || !allowed || p->want.error.class || !is_generated(p, field) ||
            tree_get(p->want.create, field->name))
            continue;
        json_auto_t *source = source_of(p, field);

        if (!source)
            return pass_report(p, PHASE_CREATE,
                               "a generated password needs a Secret to be kept in: set spec.forProvider.%s or "
                               "spec.writeConnectionSecretToRef",
                               field->name);
        if (generate(p, field, source) == STOP)
            return STOP;
    }
    return GO_ON;
}

static bool holds(json_t *tree, const json_t *sealed)
{
    const char *key;
    json_t *inner;

    json_object_foreach(tree, key, inner)
        if (holds(inner, sealed))
            return true;
    for (size_t i = 0; i < json_array_size(tree); i++)
        if (holds(json_array_get(tree, i), sealed))
            return true;
    return tree_equal(tree, sealed);
}

/* Returns a new copy of @tree with its seals opened, and adds their values to @used. */
static json_t *unseal(const struct pass *p, json_t *tree, json_t *used)
{
    const char *key;
    json_t *inner;

    if (secrets_is_seal(tree)) {
        json_t *value = json_string(secrets_open(p, tree));

        json_array_append(used, value);
        return value;
    }
    json_t *copy = json_is_object(tree) ? json_object() : json_is_array(tree) ? json_array() : json_incref(tree);

    json_object_foreach(tree, key, inner)
        json_object_set_new(copy, key, unseal(p, inner, used));
    for (size_t i = 0; i < json_array_size(tree); i++)
        json_array_append_new(copy, unseal(p, json_array_get(tree, i), used));
    return copy;
}

void secrets_track(struct pass *p)
{
    json_t *call = p->out->call, *params = tree_get(call, "params");

    FIELD_EACH(field, p->kind->fields) {
        json_t *sealed = field->type == FIELD_SECRET && params ? tree_get(p->want.create, field->name) : NULL;
        AUTO_FREE char *path = sealed ? xasprintf("note.kept.%s", field->name) : NULL;

        if (!sealed || !holds(params, sealed))
            continue;
        if (p->opened)
            keep(&p->binding.intent->kept, field, json_incref(sealed));
        else
            tree_put(call, path, json_incref(sealed));
    }
}

void secrets_unseal(struct pass *p)
{
    json_t *call = p->out->call;

    if (!tree_get(call, "params") || !(p->secrets || p->binding.kept) || p->in->settings->preview)
        return;
    json_t *used = json_array();

    tree_put(call, "params", unseal(p, tree_get(call, "params"), used));
    tree_put(call, "note.secrets", used);
}
