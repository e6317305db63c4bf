/* kind.h - a kind as AWS has it. kindc makes one table from each description in kinds/, and that drives the kind's
 * requests, decoding, comparison and late initialisation. Tables are constant, hooks are pure, and any member that is
 * a pointer may be NULL. */
#pragma once
#include "common/engine/field.h"
#include "common/schema/registry.h"

enum identity {
    ID_ASSIGNED, /* AWS gives the id; an external name of that shape is an import */
    ID_NAMED,    /* the id is the external name or the object's name */
    ID_DERIVED,  /* the id follows from the key fields */
};

/* Puts @tags, a map, into the parameters of a create. */
typedef void tag_create_hook(json_t *params, json_t *tags, const struct scope *s);
/* Plans the next call that sets the map @put and removes the keys of the map @drop, as a plan_hook does. */
typedef int tag_change_hook(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err);

/* How a kind is tagged. Its "tags" field supplies the observed tags. The data serve where a hook is NULL. */
struct tagging {
    tag_create_hook *create;
    tag_change_hook *change;
    const char *searchable; /* where an item of the first read holds its tags' values, if that read can filter by tag */
    const char *type;       /* the service's word for this kind of resource */
    struct op put, drop;
    const char *create_param; /* NULL if the create takes no tags */
    const char *type_param;   /* where a create that has tags takes @type */
    const char *refusal;      /* what AWS says of a create that it takes only without tags */
    const char *put_param;
    const char *drop_param;  /* after a '?', it is in the query */
    const char *key, *value; /* the members of a pair; NULL if tags are sent as a map */
    bool drop_pairs;         /* @drop takes pairs, and not keys alone */
    bool put_first;
    const char *held_at; /* for a kind's @owner_tagging: where raw has the tags, as pairs */
};

/* Values of the state at @path in raw. Any other value means that the resource is usable. */
struct states {
    const char *path;
    const char *busy, *failed, *deleting, *gone;
    const char *reason;  /* the path of AWS's explanation of a failure */
    const char *detail;  /* the path of text that tells what a busy resource is doing */
    const char *unready; /* those of @busy in which it is not Ready even if it was imported or has been set up */
};

/* Resources that meet @condition are left out of an import. @reason is a word of listing.h. */
struct exception {
    const char *reason, *condition;
};

/* Adds the external names that @item stands for to the array @names, or gives them to listing_add. */
typedef void listing_hook(json_t *names, json_t *item, const struct scope *s);

/* How `trimtab import` finds every resource of a kind. By default that is the kind's first read without a filter. */
struct listing {
    struct read read;
    /* @read is made for each resource of this kind, which is then {id} and {key}. Only its name, identity, first read
     * and listing are filled in. */
    const struct kind *parent;
    /* Each value at @path of an item, by default at the kind's @id_path, is {item}. If that meets @condition, the
     * template @name, by default "{item}", is an external name. */
    const char *path, *condition, *name;
    const struct exception *except; /* ends with { 0 } */
    listing_hook *add;              /* in place of those four */
    const char *misses;             /* for people: the resources that it cannot find */
};

/* Finds the resources that may have a tag, which @read knows as {tagKey} and {tagValue}. Each is then read. */
struct tag_search {
    struct read read;
    const char *tags;    /* where an item has its tags, if it has them */
    const char *id_path; /* where it has the id, or an ARN that ends in it */
};

/* Those that return text or a tree return a new one, or NULL, unless it is const. */
typedef bool id_test(const char *text);
typedef char *name_hook(const char *id);
typedef char *derive_hook(const json_t *key);
typedef json_t *parse_hook(const char *text);
typedef char *canonical_hook(const struct scope *s);
typedef int adoptable_hook(const struct scope *s, const json_t *named, struct error *err);
typedef json_t *pending_hook(const json_t *raw);
typedef const char *create_by_hook(const json_t *want);
typedef void details_hook(json_t *details, const json_t *held, const struct scope *s, int64_t *again);
typedef int prepare_hook(json_t *want, struct error *err);

struct kind {
    const char *name, *group;
    unsigned flags;
    const struct service *service;
    const struct field *fields;
    /* The word, among those of the fields' @only, for the scope's type of resource. NULL if that is unknown. */
    choose_hook *variant;

    enum identity identity;
    const char *id_prefix;  /* ids are this and hexadecimal digits */
    const char *id_pattern; /* or what this extended regular expression matches */
    id_test *is_id;         /* or whatever this accepts */
    const char *id_path;    /* where an item of a read holds the id */
    name_hook *name_in;     /* the name within @id_field's value, or the id within a @new_id */
    const char *within;     /* the key field that names the parent, if an id means nothing outside it */
    const char *id_field;   /* where atProvider holds it; default "id" */
    const char *id_form;    /* ID_DERIVED: key fields and their separators, as "{role}/{policyArn}" */
    derive_hook *derive_id; /* or a hook, which gives NULL if @key is incomplete */
    parse_hook *parse_id;   /* the key that an external name spells out */
    /* The one spelling of the scope's id, or NULL for the default. The scope has an id, and may have a key and observed
     * values. */
    canonical_hook *canonical;
    const char *family;  /* a word that the kinds which can name one resource share; default: @id_prefix */
    const char *serial;  /* where raw has a value that tells apart two resources that have had the same id in turn */
    struct read renamed; /* finds the resource by its {serial}, where it can be given another name */
    /* For ID_DERIVED: fails, saying what would be consent, unless the spec or external name consents to taking up the
     * scope's resource. @named is the key that the external name spells out, or NULL. */
    adoptable_hook *adoptable;

    /* The resource is absent only if this read succeeds without it, fails with a @gone code, or shows a gone state. */
    struct read observe;
    scope_test *vanished;           /* whether the further reads prove it absent, though the first still finds it */
    const struct read *extra_reads; /* in raw as arrays if they have a @list; ends with { 0 } */
    /* ID_ASSIGNED: finds the resources that have the values in key. While the outcome of a create with @reveal is
     * unknown, {deadline} is the last moment at which it may have been sent. */
    struct read find_by_key;
    struct tag_search find_by_tag;
    /* For a kind without tags or a natural key: finds what the object may have made since a backup. */
    struct read successor;
    /* For an object that only observes and whose resource is not found: further places to look it up by name, in
     * turn. Their items are shaped like the first read's. Ends with { 0 }. */
    const struct read *lookups;
    struct read key_alias; /* finds the KMS key that the alias {id} stands for */
    struct listing listing;
    struct states states;
    struct states last_update; /* where AWS tells apart how the latest update is faring: @busy, @failed and @reason */
    const char *configuration; /* where raw has the one document that AWS takes; see configuration.h */
    const char *create_part;   /* where the create takes that; default: at the top */
    /* A copy of @raw as it will be once AWS has applied the changes that it holds back, or NULL if there are none.
     * Updates compare with that, and the status shows the present. */
    pending_hook *pending;
    /* The reverse, where the read already gives the coming values: a copy of @raw with those that are in force. */
    pending_hook *in_force;
    const char *at_once; /* a condition under which an update is not held back, and applies what was pending too */
    /* For writes that keep a handle in progress.operation: how to ask after it, and its states. It has succeeded
     * in a @gone state, and is still running in any that is not listed. */
    struct read operation;
    struct states operation_states;

    const struct read *create_reads; /* reads that the create's rules and hooks find in raw; ends with { 0 } */
    struct op create;          /* with no action, creating takes over the existing resource that its @new_id names */
    create_by_hook *create_by; /* names another of the @calls that makes the resource, such as a restore */
    const char *token;         /* the create's client-token parameter; the token follows any text that is there */
    const char *taken;         /* error codes that mean that the natural key is in use */
    const struct tagging *tagging;
    /* In its place, where the spec has no map of tags: a create carries only OWNER_TAG, which is never changed, and
     * which the observed values have under "tags". */
    const struct tagging *owner_tagging;
    struct op delete;       /* with no action, deleting only lets go of the resource */
    const struct op *calls; /* those that hooks make; ends with { 0 } */
    /* Templates, parted by spaces, for the values by which CloudTrail's events name the resource beside its assigned id
     * and its ARN. Default: those that its calls take. */
    const char *named_by;
    const char *connection; /* assignments: the connection Secret's keys */
    /* Adds further keys to @details. @held is what the Secret has now. It may set @again to when they expire, and add
     * to the scope's have what only the Secret tells. */
    details_hook *details;
    /* Every IAM right that the kind needs. "iam:PassRole@HOST" and "iam:CreateServiceLinkedRole@HOST" name the service
     * that the role is for. */
    const char *rights;

    /* These two refuse a spec that AWS would refuse or misread, and drop what means nothing from the wanted values. */
    const struct rule *checks;
    prepare_hook *prepare;
    const struct rule *before_create; /* they look at the @create_reads, and may wait or fail */
    const struct rule *after_update;  /* steps still owed once no field can be updated */
    const struct rule *before_delete; /* steps that must precede the delete call */

    const struct harm *on_delete, *on_change; /* each ends with { 0 } */
};

/* Whether the objects of @kind only read another's resource, and so have none to own, share or delete. */
static inline bool kind_only_reads(const struct kind *kind)
{
    return !kind->create.action && !kind->create.new_id && !kind->delete.action;
}

/* Whether a later resource can have the id of an earlier one. */
static inline bool kind_reuses_ids(const struct kind *kind)
{
    return kind->identity != ID_ASSIGNED || (kind->flags & KIND_STEADY_ID);
}

static inline bool kind_tags_at_create(const struct kind *kind)
{
    return kind->owner_tagging || (kind->tagging && (kind->tagging->create || kind->tagging->create_param));
}

/* The table of a managed type, or of the one with this id. NULL for any other, or for NULL. */
const struct kind *kind_of(const struct api_type *type);
const struct kind *kind_find(const char *id);
/* The field at @path, which has no numbers, or NULL. */
const struct field *kind_field(const struct kind *kind, const char *path);
/* Whether @field is a block whose fields are compared one by one, each with its own update. */
bool field_is_opened(const struct field *field);
/* Whether @field is a block that says something by being there, even with nothing in it. */
bool field_means_empty_block(const struct field *field);
/* Whether @value of @field asks for something, and so excludes the others of its group. */
bool field_is_given(const struct field *field, const json_t *value);
/* The field of @member's group, among @fields, that has a value in @values and is not @member, or NULL. */
const struct field *field_rival(const struct field *fields, const struct field *member, const json_t *values);
/* The one of the kind's @calls that has this name, or NULL, which call_build refuses. */
const struct op *kind_call(const struct kind *kind, const char *name);

/* For a hook whose scope is s. kindc checks that a description has the name. */
#define CALL(name) kind_call(s->kind, (name))
