/* binding.h - the record that ties an object to its AWS resource. docs/storage.md gives the format.
 * It is kept twice, in the journal and in an annotation, and the copy with the higher @seq counts.
 * Times are milliseconds since the epoch. Every pointer is owned, and may be NULL. */
#pragma once
#include "common/util/member.h"
#include "common/util/text.h"

#define BINDING_VERSION 2

/* As a binding's @doubt: there may have been a create that it does not know of. */
enum { DOUBT_UNDATED = 1 };

enum presence {
    PRESENCE_UNSEEN, /* no read has shown it since it got its id */
    PRESENCE_SEEN,
    PRESENCE_DELETED, /* AWS has accepted its deletion */
};

enum setup {
    SETUP_DONE,
    SETUP_PENDING,   /* we made it, and its set-up is not finished */
    SETUP_UNTOUCHED, /* the same for a setting that was there before, until a write of ours changes it */
};

/* Why a resource is the object's. docs/behaviour.md explains each. */
enum proof {
    PROOF_NONE,
    PROOF_CLAIMED, /* not yet: the external name names it, and it has not been seen to match the spec */
    PROOF_CREATED,
    PROOF_OWNER_TAG,
    PROOF_NAME_TAGS,
    PROOF_STATUS,
    PROOF_NAME,
    PROOF_CONSENT,
    PROOF_SETTING,
    PROOF_PARENT,
};

/* As stored and shown. */
extern const char *const proof_words[];

static inline bool proof_suffices(enum proof proof)
{
    return proof > PROOF_CLAIMED;
}

/* One AWS resource. */
struct record {
    struct record *next;
    char *id;
    json_t *key; /* the field values that finding or deleting it needs */
    int64_t at;  /* when it got its id */
    enum presence presence;
    enum setup setup;
    enum proof proof;
    char *serial;    /* tells the resource from a later one with the same id */
    char *canonical; /* the spelling of its id that claims compare, if that is another */
    char *retry;     /* its RETRY_TAG */
    bool bare;       /* its create could carry no tags, though the kind's usual one does */
    bool serving;    /* Ready before its set-up is done: AWS refused the rest, none of which protects it */
    bool twin;       /* a duplicate from a create whose reply was lost */
};

enum intent_state {
    INTENT_SENT,
    INTENT_SPENT,   /* AWS has refused the token */
    INTENT_FOREIGN, /* another provider began the create, or we did before the annotations were wiped */
};

/* A create whose outcome is open. */
struct intent {
    enum intent_state state;
    char *token, *aim; /* the client token, and a digest of the call that it belongs to */
    int64_t deadline;  /* the call is not sent after this */
    char *returned;    /* the id in the reply, where that may be somebody else's resource */
    bool accepted;     /* AWS said that it succeeded, in a reply that names no resource */
    char *error;
    char *retry; /* the call's RETRY_TAG */
    bool bare;   /* the create could carry no tags */
    bool retire; /* the bound resource stays until the new one exists */
    bool leave;  /* and is then left alone */
    /* What the binding takes over on success. @id is set if it is known beforehand. */
    char *id, *basis, *consumed;
    json_t *key, *kept;
};

/* A write whose asynchronous operation is running. */
struct awaiting {
    char *aim;
    int64_t at;
};

enum origin { ORIGIN_NONE, ORIGIN_CREATED, ORIGIN_ADOPTED };
/* Of the last create, until the object's annotations say it. */
enum create_outcome { OUTCOME_NONE, OUTCOME_SUCCEEDED, OUTCOME_FAILED };

struct binding {
    int64_t v, seq;
    char *kind, *name, *uid; /* the object, and its first UID */
    char *holder;            /* its UID when it last had the resource in hand, if that is not the first */
    char *tag;               /* the value of OWNER_TAG on what it creates */
    char *account, *region;

    struct record bound; /* its id is NULL while there is no resource */
    enum origin origin;
    char *basis;      /* a digest of the immutable values that were wanted when it was made or adopted */
    json_t *progress; /* what the kind must remember between calls, such as an instance to start again */
    json_t *kept;     /* values that were sent, and that AWS does not return */
    json_t *moving;   /* the key that an update which changes the id is heading for */
    char *delivered;  /* the id of the resource whose one-time secret has reached the connection Secret */
    char *generated;  /* the request for a new password that has been acted on */
    json_t *spared;   /* the keys of tags from before an import; NULL until the object may first update it */
    json_t *set;      /* the fields that the user has set, as removals.h describes */
    json_t *aliases;  /* digests of the pairs of a KMS alias and a key that have been found to be one */
    bool written;     /* the resource is a setting of a parent, and we have updated it */
    char *yielded;    /* the object's UID when it last found that another object manages the resource */
    struct awaiting *awaiting;
    char *failure;    /* why the last resource or operation failed */
    int64_t failures; /* and how many have in a row */

    struct intent *intent;
    int64_t doubt;         /* until when a lost create could still produce a twin */
    json_t *lost;          /* the RETRY_TAG of each such create, or ""; or the id of what it made */
    struct record *retire; /* resources still to delete */
    char *former;          /* the previous id, so that an old external name does not rebind */
    json_t *left;          /* the last few ids that it was rebound from, or left with their parents */
    json_t *others;        /* the ids of resources that have the object's tag and are not its own */
    char *consumed;        /* the value of trimtab/replace that has been acted on */

    bool restored;     /* wiped annotations have been put back once */
    char *echoed;      /* a digest of the last write to the spec */
    json_t *overwrote; /* in the shape of the spec: digests of the values that were written over others */
    enum create_outcome outcome;
    bool unpublished; /* only the journal has this copy */

    /* These are not stored. */
    bool hearsay; /* the binding is from the annotation, and the journal does not confirm it */
    bool amended; /* loading has changed it, so it must be stored again */
};

void binding_decode(struct binding *b, const json_t *tree);
json_t *binding_encode(const struct binding *b);
void binding_copy(struct binding *to, const struct binding *from);
void binding_free(struct binding *b);

/* Replaces any open intent with an empty one, and returns that. */
struct intent *binding_intend(struct binding *b);
/* The open intent has made the resource @id. */
void binding_fulfil(struct binding *b, const char *id, int64_t now);
/* The open intent has made nothing. */
void binding_give_up(struct binding *b);
/* Binds to a resource that we did not make. The caller sets the proof. */
void binding_adopt(struct binding *b, const char *id, const json_t *key, const char *basis, int64_t now);
/* The object is about to be bound to another resource, and the present one is to be left as it is. */
void binding_leave(struct binding *b);
/* The same, and the present one is to be deleted, unless @leave. */
void binding_retire(struct binding *b, bool leave);
/* Another resource has taken the bound one's id. */
void binding_succeed(struct binding *b, int64_t now);
void binding_add_twin(struct binding *b, const char *id, const json_t *key, int64_t now);
/* Notes that the open intent may yet make a resource, or have made one that is hidden. */
void binding_lose(struct binding *b);
/* Notes the same of the bound resource, which is taken for gone and may only be hidden. */
void binding_lose_bound(struct binding *b);
/* Whether the create whose RETRY_TAG is @retry, or with NULL the first, is so in doubt. */
bool binding_has_lost(const struct binding *b, const char *retry);
/* A resource of the binding has that tag, so its create is in doubt no longer. */
void binding_found(struct binding *b, const char *retry);
/* Notes that @id is not the object's, whatever tag it has. */
void binding_disown(struct binding *b, const char *id);
/* The bound resource now has another id. */
void binding_rename(struct binding *b, const char *id, int64_t now);
/* Notes the running operation of the write with @aim, or with NULL that there is none. */
void binding_await(struct binding *b, const char *aim, int64_t now);
/* The record of the resource @id: the bound one, one of those being retired, or NULL. */
struct record *binding_record(const struct binding *b, const char *id);
void binding_forget_retired(struct binding *b, const char *id);

/* Whether @id, which may be NULL, is the bound resource's. */
static inline bool binding_is(const struct binding *b, const char *id)
{
    return id && text_equal(b->bound.id, id);
}

static inline bool binding_is_fresh(const struct binding *b)
{
    return b->bound.setup != SETUP_DONE;
}
