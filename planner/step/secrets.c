/* Secret inputs. The wanted values, the binding and every hook see only a seal: an object with a digest of the value,
 * keyed by a secret of trimtab's own, and the name of that key. No field of a spec can have that shape. The value
 * replaces it in the finished call. A list of secrets has one seal for all its values. */
#include "planner/step/secrets.h"

#include "common/engine/diff.h"
#include "planner/step/private_values.h"
#include "planner/step/secret_forms.h"

#include <openssl/hmac.h>

enum { DIGEST_BYTES = 16, SHORTEST_BLOTTED = 6 };

bool secrets_is_seal(const json_t *value)
{
    return tree_true(value, "sealed");
}

json_t *secrets_value(const struct pass *p, const json_t *seal)
{
    return json_object_get(p->secrets, text_or(tree_text(seal, "digest"), ""));
}

static char *digest_of(const char *key, const json_t *value)
{
    unsigned char mac[EVP_MAX_MD_SIZE];
    AUTO_FREE char *text = tree_plain(value);
    size_t length = strlen(text);

    if (!HMAC(EVP_sha256(), key, (int)strlen(key), (const unsigned char *)text, length, mac, NULL))
        abort();
    explicit_bzero(text, length);
    return text_hex(mac, DIGEST_BYTES);
}

/* The object's UID keeps equal passwords of two objects from looking alike. */
json_t *secrets_seal(struct pass *p, json_t *value)
{
    AUTO_FREE char *key = xasprintf("%s %s", text_or(p->digest_key, ""), text_or(p->binding.uid, ""));
    AUTO_FREE char *digest = digest_of(key, value);
    json_auto_t *secret = json_string(text_or(p->digest_key, ""));

    if (!p->secrets)
        p->secrets = json_object();
    json_object_set(p->secrets, digest, value);
    return json_pack("{s:b, s:s, s:s}", "sealed", true, "digest", digest, "key", tree_digest(secret).text);
}

bool secrets_is_generated(const struct pass *p, const struct field *field)
{
    json_auto_t *want = field->generated ? json_copy(p->want.create) : NULL;

    /* The hook sees the references, as the spec has them. */
    json_object_update(want, p->want.secrets);
    return want && field->generated(want);
}

json_t *secrets_source(const struct pass *p, const struct secret_site *site)
{
    json_t *source = tree_copy(json_object_get(p->want.secrets, site->name)), *item;

    if (!source && secrets_is_generated(p, site->field)) {
        source = json_copy(tree_get(p->want.spec, "writeConnectionSecretToRef"));
        tree_put_text(source, "key", "password");
    }
    TREE_EACH(item, p->in->type->namespaced ? source : NULL)
        tree_put_text(item, "namespace", object_namespace(p->in->object));
    return source;
}

json_t *secrets_place(const json_t *source)
{
    return json_pack("{s:s, s:s}", "namespace", text_or(tree_text(source, "namespace"), ""), "name",
                     text_or(tree_text(source, "name"), ""));
}

static json_t *ask_for_item(struct pass *p, const struct secret_site *site, const json_t *source, size_t index)
{
    json_int_t slot = 1 + (site - p->want.sites.items) + (json_int_t)(index * p->want.sites.count);

    return pass_read(p, json_pack("{s:o, s:I}", "secret", secrets_place(source), "slot", slot));
}

json_t *secrets_ask(struct pass *p, const struct secret_site *site, const json_t *source)
{
    return ask_for_item(p, site, tree_item(source, 0), 0);
}

static const char *encoded_value(const json_t *answer, const json_t *source)
{
    return json_string_value(json_object_get(tree_get(answer, "object.data"), text_or(tree_text(source, "key"), "")));
}

static void complain(struct pass *p, const struct secret_site *site, const json_t *source, const char *cause)
{
    if (!p->want.error.class)
        error_format(&p->want.error, ERR_MISSING, "spec.forProvider.%s: cannot use the key \"%s\" of Secret %s/%s: %s",
                     site->path, text_or(tree_text(source, "key"), ""), text_or(tree_text(source, "namespace"), ""),
                     text_or(tree_text(source, "name"), ""), cause);
}

void secrets_want(struct pass *p, const struct secret_site *site, json_t *sealed)
{
    json_object_set(site->block, site->field->name, sealed);
    secret_sites_put(p->kind, p->want.setup, site->name, sealed);
    if (!json_object_get(p->want.initial_secrets, site->name))
        secret_sites_put(p->kind, p->want.update, site->name, sealed);
    p->want.basis = diff_basis(p->kind, p->want.update);
}

/* The new text of the key, or NULL. */
static json_t *value_in(struct pass *p, const struct secret_site *site, const json_t *source, const json_t *answer)
{
    const char *encoded = encoded_value(answer, source);
    size_t length = 0;
    AUTO_FREE char *bytes = text_empty(encoded) ? NULL : text_unbase64(encoded, &length);
    json_auto_t *value = bytes && strlen(bytes) == length ? json_string(bytes) : NULL;

    if (bytes)
        explicit_bzero(bytes, length);
    if (tree_text(answer, "error"))
        complain(p, site, source, tree_text(answer, "error"));
    else if (value)
        return TAKE(value);
    else if (!text_empty(encoded))
        complain(p, site, source, "it is not UTF-8 text; binary data must be given in base64");
    else if (!secrets_is_generated(p, site->field))
        complain(p, site, source, tree_get(answer, "object") ? "it is missing or empty" : "there is no such Secret");
    return NULL;
}

/* A list counts only once each of its values is known. */
static void take(struct pass *p, const struct secret_site *site, const json_t *sources)
{
    json_auto_t *values = json_array();
    json_t *source;

    TREE_EACH(source, sources) {
        json_t *answer = ask_for_item(p, site, source, source_index);

        json_array_append_new(values, answer ? value_in(p, site, source, answer) : NULL);
    }
    if (json_array_size(values) < tree_count(sources))
        return;
    json_auto_t *sealed = secrets_seal(p, json_is_array(sources) ? values : json_array_get(values, 0));

    secrets_want(p, site, sealed);
}

static enum flow read_key(struct pass *p)
{
    json_t *answer = pass_read(p, json_pack("{s:b}", "digestKey", true));

    p->digest_key = tree_text(answer, "key");
    if (tree_text(answer, "error"))
        return pass_fail(p, PHASE_CONNECT, "%s", tree_text(answer, "error"));
    return answer ? GO_ON : STOP;
}

enum flow secrets_read(struct pass *p)
{
    SITE_EACH(site, &p->want.sites) {
        json_auto_t *source = secrets_source(p, site);

        if (!source)
            continue;
        /* The Secret is asked for beside the key, so that both come in one round. */
        secrets_ask(p, site, source);
        if (read_key(p) == STOP)
            return STOP;
        take(p, site, source);
    }
    return p->out->reads ? STOP : GO_ON;
}

void secrets_keep(json_t **kept, const char *name, json_t *value)
{
    if (!*kept)
        *kept = json_object();
    json_object_set_new(*kept, name, value);
}

/* Whether AWS is taken to have the present value, @sealed, although @kept is another seal. Seals under different keys
 * cannot be compared, and to send a value that may not have changed could undo a rotation. A seal from version 1 names
 * no key: it is keyed by its Secret's UID, which a restore changes. */
static bool is_resealed(struct pass *p, const struct secret_site *site, const json_t *kept, const json_t *sealed)
{
    if (!secrets_is_seal(kept) || tree_is(kept, "key", tree_text(sealed, "key")))
        return false;
    json_auto_t *source = secrets_source(p, site);
    const char *uid = tree_text(secrets_ask(p, site, source), "object.metadata.uid");

    if (tree_text(kept, "key") || p->restored || !uid)
        return true;
    AUTO_FREE char *digest = digest_of(uid, json_object_get(p->secrets, tree_text(sealed, "digest")));

    return tree_is(kept, "digest", digest);
}

/* AWS may leave out a block that holds nothing but secrets, which is then made. */
static void observe_held(struct pass *p, const struct secret_site *site, json_t *held)
{
    if (!secret_sites_put(p->kind, p->seen.have, site->name, held) && held && !site->listed && !site->readable)
        tree_put(p->seen.have, site->path, json_incref(held));
}

/* What a resource holds cannot be read. Unless we have just made it, or it lacks the secret's block, that is taken to
 * be the value that its Secret has when the object first manages it. "" stands for one that was managed without. */
static void note_held(struct pass *p, const struct secret_site *site, bool has_source, bool has_block)
{
    const struct binding *b = &p->binding;
    json_t *sealed = secret_site_value(site), *kept = json_object_get(b->kept, site->name);
    bool made = b->origin == ORIGIN_CREATED && (b->bound.proof == PROOF_CREATED || binding_is_fresh(b));
    bool lacking = made || (site->readable && !has_block);

    if (b->origin != ORIGIN_CREATED && !p->policy.update) {
        json_object_del(b->kept, site->name);
        observe_held(p, site, sealed);
        return;
    }
    if (sealed && (kept ? is_resealed(p, site, kept, sealed) : !lacking))
        secrets_keep(&p->binding.kept, site->name, json_incref(sealed));
    else if (!kept && (lacking || !has_source))
        secrets_keep(&p->binding.kept, site->name, json_string(""));
    observe_held(p, site, json_object_get(b->kept, site->name));
}

/* Items come and go, and the binding must not grow with each. */
static void forget_departed(struct pass *p, const struct secret_sites *observed)
{
    const char *name;
    json_t *kept;
    void *next;

    json_object_foreach_safe(p->binding.kept, next, name, kept)
        if (strchr(name, '#') && !secret_sites_find(&p->want.sites, name) && !secret_sites_find(observed, name))
            json_object_del(p->binding.kept, name);
}

void secrets_note_held(struct pass *p)
{
    CLEANUP(secret_sites_free) struct secret_sites observed = secret_sites_in(p->kind, p->seen.have);

    forget_departed(p, &observed);
    SITE_EACH(site, &observed)
        if (!secret_sites_find(&p->want.sites, site->name))
            note_held(p, site, false, true);
    SITE_EACH(site, &p->want.sites) {
        json_auto_t *source = secrets_source(p, site);

        note_held(p, site, source != NULL, secret_sites_find(&observed, site->name) != NULL);
    }
}

/* Two sites with one value have equal seals. Copies of a tree share its scalars, which tells those apart. */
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
    return tree == tree_get(sealed, "digest");
}

/* Returns a new copy of @tree with its seals opened, and adds their values to @used. Sets @err if one cannot be. */
static json_t *unseal(const struct pass *p, json_t *tree, json_t *used, struct error *err)
{
    const char *key;
    json_t *inner;

    if (secrets_is_seal(tree)) {
        json_t *value = secrets_value(p, tree);
        json_t *sent = json_is_array(value) ? tree_copy(value) : secret_form(tree, json_string_value(value), err);

        TREE_EACH(inner, value)
            json_array_append(used, inner);
        if (!tree_equal(sent, value))
            json_array_append(used, sent);
        return sent;
    }
    /* A request has a list's seal as its only item. */
    if (json_array_size(tree) == 1 && secrets_is_seal(json_array_get(tree, 0)) &&
        json_is_array(secrets_value(p, json_array_get(tree, 0))))
        return unseal(p, json_array_get(tree, 0), used, err);
    json_t *copy = json_is_object(tree) ? json_object() : json_is_array(tree) ? json_array() : json_incref(tree);

    json_object_foreach(tree, key, inner)
        json_object_set_new(copy, key, unseal(p, inner, used, err));
    for (size_t i = 0; i < json_array_size(tree); i++)
        json_array_append_new(copy, unseal(p, json_array_get(tree, i), used, err));
    return copy;
}

/* A call is withdrawn, while that can still be reported, if a value does not take the form that its seal asks for. */
static void check_forms(struct pass *p)
{
    struct error err = { 0 };
    json_auto_t *used = json_array();
    json_auto_t *trial = p->secrets && !p->opened ? unseal(p, tree_get(p->out->call, "params"), used, &err) : NULL;

    if (!err.class)
        return;
    json_decref(TAKE(p->out->call));
    pass_fail(p, PHASE_UPDATE, "%s", err.text);
}

void secrets_track(struct pass *p)
{
    check_forms(p);
    json_t *call = p->out->call, *params = tree_get(call, "params");

    SITE_EACH(site, &p->want.sites) {
        json_t *sealed = secret_site_value(site), *noted = json_incref(tree_get(call, "note.kept"));

        if (secrets_is_seal(sealed) && (holds(params, sealed) || holds(tree_get(call, "headers"), sealed)))
            secrets_keep(p->opened ? &p->binding.intent->kept : &noted, site->name, json_incref(sealed));
        tree_put(call, "note.kept", noted);
    }
}

/* To blot out short texts too would garble the message. */
static void note_texts(json_t *value, json_t *used)
{
    const char *key;
    json_t *inner;

    if (json_string_length(value) >= SHORTEST_BLOTTED)
        json_array_append(used, value);
    json_object_foreach(value, key, inner)
        note_texts(inner, used);
    for (size_t i = 0; i < json_array_size(value); i++)
        note_texts(json_array_get(value, i), used);
}

/* AWS may quote a private map that it refuses, and a function the JSON that it was sent. */
static void note_private(const struct field *fields, json_t *values, json_t *used)
{
    FIELD_EACH(field, fields) {
        json_t *value = tree_get(values, field->name), *item;
        json_auto_t *document = private_is_withheld(field) ? tree_load(json_string_value(value)) : NULL;

        note_texts(field->type == FIELD_MAP && (field->flags & FIELD_PRIVATE) ? value : document, used);
        TREE_EACH(item, field->fields ? value : NULL)
            note_private(field->fields, item, used);
    }
}

void secrets_unseal(struct pass *p)
{
    json_t *call = p->out->call;

    if (!tree_get(call, "params") || p->in->settings->preview)
        return;
    json_auto_t *used = json_array();

    note_private(p->kind->fields, p->want.create, used);
    note_private(p->kind->fields, p->seen.have, used);
    if (!p->secrets && !p->binding.kept && !p->kind->create.reveal && !json_array_size(used))
        return;
    tree_put(call, "params", unseal(p, tree_get(call, "params"), used, &(struct error){ 0 }));
    tree_put(call, "headers", unseal(p, tree_get(call, "headers"), used, &(struct error){ 0 }));
    tree_put(call, "note.secrets", TAKE(used));
}
