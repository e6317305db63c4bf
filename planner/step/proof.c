#include "planner/step/proof.h"

#include "common/engine/diff.h"
#include "common/engine/identity.h"
#include "planner/step/claim.h"

bool proof_consents(const struct pass *p, const char *id)
{
    AUTO_FREE char *given = text_trim(object_annotation(p->in->object, ANNOTATION_ADOPT));

    return text_is(given, id);
}

char *proof_difference(const struct pass *p, const struct sighting *found, bool any)
{
    struct scope s = pass_scope(p, found);

    s.want = p->want.update;
    AUTO_FREE struct diff *diff = diff_compute(&s);

    for (const struct change *change = diff->changes; change < diff->changes + diff->count; change++)
        if (!(change->field->flags & FIELD_REFUSED) && (any || change->immutable))
            return diff_describe(change);
    return NULL;
}

static bool agrees(const struct pass *p, const struct sighting *found, bool wholly)
{
    AUTO_FREE char *difference = proof_difference(p, found, wholly);

    return !difference;
}

bool proof_has_owner_tag(const struct pass *p, const struct sighting *found)
{
    return text_is(sighting_tag(found, OWNER_TAG), p->binding.tag);
}

/* A resource that the object was rebound from still has them, and is its no longer. */
bool proof_has_name_tags(const struct pass *p, const struct sighting *found)
{
    json_auto_t *self = claimant_of(p->in->type, p->in->object, &p->binding);

    json_object_del(self, "tag");
    return claimant_standing(self, tree_get(found->have, "tags")) == STANDING_NAME_TAGS &&
           !tree_find(p->binding.left, "", found->id);
}

/* Upstream's tags name no namespace, so they prove nothing while a namesake in another holds the resource. */
static enum flow check_name_tags(struct pass *p, const struct sighting *found, bool *tagged)
{
    *tagged = proof_has_name_tags(p, found);
    if (!*tagged || !p->in->type->namespaced || strchr(text_or(sighting_tag(found, OWNER_TAG), ""), ':'))
        return GO_ON;
    json_auto_t *self = claimant_of(p->in->type, p->in->object, &p->binding);
    json_t *claims = pass_claims(p, found), *other;

    TREE_EACH(other, tree_get(claims, "others"))
        if (claimants_compete(self, other) && claimant_is_tagged(other, tree_get(found->have, "tags")))
            *tagged = false;
    if (claims && tree_text(claims, "unlisted") && !tree_text(claims, "failure"))
        return pass_wait(p);
    return claims ? GO_ON : STOP;
}

/* Upstream gives some parts an id that tells nothing, and then the fields beside it in the status must. */
static bool status_shows(const struct pass *p, const struct sighting *found)
{
    const struct kind *kind = p->kind;
    const char *id = binding_status_id(kind, p->in->object);
    json_t *shown = tree_get(p->in->object, "status.atProvider");
    AUTO_FREE char *name = id && kind->name_in ? kind->name_in(id) : xstrdup(id);
    struct scope s = pass_scope(p, found);

    if (text_is(id, found->id) || text_is(name, found->id))
        return true;
    if (kind->identity != ID_DERIVED || !p->external_name || (id && !text_equal(id, p->external_name)))
        return false;
    FIELD_EACH(field, kind->fields)
        if ((field->flags & FIELD_KEY) && !tree_is_zero(tree_get(shown, field->name)) &&
            !diff_same(field, tree_get(shown, field->name), tree_get(found->have, field->name), &s))
            return false;
    return true;
}

/* Whether a provider managed the resource for this object before there was a binding. An object that only observed it,
 * or was refused it, has the id in its status too. */
static bool was_managed(const struct pass *p, const struct sighting *found)
{
    return p->source == BINDING_NONE && p->policy.writes &&
           (object_annotation(p->in->object, ANNOTATION_SUCCEEDED) ||
            tree_is(object_condition(p->in->object, "Synced"), "status", "True")) &&
           status_shows(p, found);
}

static bool vouches(const struct pass *p, const json_t *parent)
{
    int64_t created = object_created(p->in->object);

    if (!text_equal(tree_text(parent, "namespace"), object_namespace(p->in->object)) || tree_text(parent, "yielded") ||
        !tree_true(parent, "writes") || !proof_suffices((enum proof)tree_int(parent, "proof")))
        return false;
    return p->restored || p->in->settings->reclaim ||
           (tree_int(parent, "proof") == PROOF_NAME_TAGS && created < tree_int(parent, "at") + pass_restore_time(p));
}

enum flow proof_ask_parent(struct pass *p, bool *vouched)
{
    const struct field *field = p->kind->tagging ? NULL : identity_parent(p->kind);
    const struct api_type *type = field ? registry_find(field->ref) : NULL;
    struct record record = { .id = type ? (char *)tree_text(p->want.create, field->name) : NULL };

    *vouched = false;
    if (text_empty(record.id))
        return GO_ON;
    AUTO_FREE char *claim = claim_of_record(kind_of(type), &p->binding, &record);
    json_auto_t *self = claimant_of(p->in->type, p->in->object, &p->binding);
    json_t *claims = pass_read(p, json_pack("{s:s}", "claim", claim)), *other;

    TREE_EACH(other, tree_get(claims, "others"))
        *vouched = *vouched || (claimants_meet(self, other) && vouches(p, other));
    return claims ? GO_ON : STOP;
}

static enum proof given_proof(const struct pass *p, const struct sighting *found, bool tagged)
{
    /* Here the external name is also how a new resource is named, so it may hit a stranger's by chance. */
    if (p->kind->identity == ID_NAMED && !(p->policy.writes && agrees(p, found, false)))
        return PROOF_CLAIMED;
    return tagged && p->policy.writes ? PROOF_NAME_TAGS : PROOF_NAME;
}

enum flow proof_find(struct pass *p, const struct sighting *found, bool given, enum proof *proof)
{
    bool tagged = false, vouched = false;

    *proof = PROOF_NONE;
    if (proof_has_owner_tag(p, found))
        *proof = PROOF_OWNER_TAG;
    else if (proof_consents(p, found->id))
        *proof = PROOF_CONSENT;
    else if (was_managed(p, found))
        *proof = PROOF_STATUS;
    else if (p->policy.writes && check_name_tags(p, found, &tagged) == STOP)
        return STOP;
    else if (given)
        *proof = given_proof(p, found, tagged);
    else if ((p->kind->flags & KIND_SETTING) || (!p->kind->create.action && p->kind->create.new_id))
        *proof = PROOF_SETTING;
    else if (tagged && agrees(p, found, false))
        *proof = PROOF_NAME_TAGS;
    /* A part has no tags. One that is just as the spec says, of a parent that came back, came back with it. */
    if (*proof != PROOF_NONE || !p->policy.writes || p->kind->create.reveal || !agrees(p, found, true))
        return GO_ON;
    if (proof_ask_parent(p, &vouched) == STOP)
        return STOP;
    *proof = vouched ? PROOF_PARENT : PROOF_NONE;
    return GO_ON;
}

void proof_lapse(struct pass *p)
{
    struct record *bound = &p->binding.bound;
    bool given = bound->proof == PROOF_NAME || bound->proof == PROOF_CLAIMED;

    if (kind_reuses_ids(p->kind))
        bound->proof = !given ? PROOF_NONE : p->kind->identity == ID_NAMED ? PROOF_CLAIMED : PROOF_NAME;
}

static char *serial_of(const struct pass *p, const struct sighting *found)
{
    json_t *serial = p->kind->serial ? tree_get(found->raw, p->kind->serial) : NULL;

    return serial ? tree_plain(serial) : xstrdup(kind_reuses_ids(p->kind) ? sighting_tag(found, OWNER_TAG) : NULL);
}

/* A read that lags may show the predecessor, or lack the tags. */
static bool may_lag(const struct pass *p, const struct record *record)
{
    return p->in->asked < record->at + (p->in->settings->settle / 2);
}

/* Whether the resource that was read is another than the one that @record was made for. */
static bool is_another(const struct pass *p, const struct record *record, const struct sighting *found,
                       const char *serial)
{
    if (record->serial)
        return !text_equal(record->serial, serial);
    return record->proof == PROOF_CREATED && record->presence == PRESENCE_UNSEEN && kind_reuses_ids(p->kind) &&
           kind_tags_at_create(p->kind) && !record->bare && !proof_has_owner_tag(p, found);
}

/* Some services list no tags while a resource is busy. The owner's tag, which stands in for a serial, is then unknown
 * and not absent. */
static bool hides_serial(const struct kind *kind, const struct sighting *found)
{
    for (const struct read *read = kind->extra_reads; read && read->op.action; read++)
        if (text_equal(read->as, "tags") && read->condition)
            return !kind->serial && found->state != STATE_USABLE && !json_object_get(found->raw, "tags");
    return false;
}

enum flow proof_review(struct pass *p, struct record *record, const struct sighting *found)
{
    bool hidden = hides_serial(p->kind, found);
    AUTO_FREE char *serial = hidden ? xstrdup(record->serial) : serial_of(p, found);
    struct scope s = pass_scope(p, found);
    AUTO_FREE char *canonical = identity_canonical(&s);
    bool bound = record == &p->binding.bound, another = !hidden && is_another(p, record, found, serial);

    if (another && may_lag(p, record))
        return pass_wait(p);
    if (another && bound)
        proof_lapse(p);
    else if (another)
        record->proof = PROOF_NONE;
    if (another && bound)
        binding_succeed(&p->binding, p->in->now);
    member_set_text(&record->serial, serial);
    member_set_text(&record->canonical, text_equal(canonical, record->id) ? NULL : canonical);
    if (proof_suffices(record->proof))
        return GO_ON;
    if (bound)
        return proof_find(p, found, record->proof == PROOF_CLAIMED, &record->proof);
    if (proof_has_owner_tag(p, found))
        record->proof = PROOF_OWNER_TAG;
    else if (proof_has_name_tags(p, found))
        record->proof = PROOF_NAME_TAGS;
    return GO_ON;
}

enum flow proof_is_taken(struct pass *p, const struct sighting *found, bool *taken)
{
    json_auto_t *self = claimant_of(p->in->type, p->in->object, &p->binding);
    json_t *claims = pass_claims(p, found), *other;

    *taken = false;
    TREE_EACH(other, tree_get(claims, "others"))
        *taken = *taken || (claimants_meet(self, other) &&
                            (!p->kind->tagging || claimant_is_tagged(other, tree_get(found->have, "tags"))));
    if (tree_text(claims, "unlisted") && !tree_text(claims, "failure"))
        return pass_wait(p);
    return claims ? GO_ON : STOP;
}
