#include "executor/credentials/keyring.h"

#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/map.h"
#include "common/util/tree.h"

#define RENEW_AHEAD (5 * MINUTE)
#define RETIRE_AHEAD (30 * SECOND)
#define FAILURE_LIFE SECOND
#define RENEWAL_PAUSE (10 * SECOND)
#define UNDATED_LIFE (15 * MINUTE)
/* For keys that arrive expired, which more likely means that our clock is wrong. AWS will say if they are. */
#define OVERDUE_LIFE MINUTE

struct slot {
    struct keyring *keyring;
    json_t *order;
    struct grant grant;
    struct error failure;
    int64_t usable_until, next_fetch; /* steady time */
    bool busy;                        /* with its sign-in, or with @fetch */
    struct keyring_waiter signing_in;
    struct fetch *fetch;
    LIST_HEAD(, keyring_waiter) waiters;
};

struct keyring {
    struct calls *calls;
    struct http *http;
    struct map slots; /* by the order's hash, the least lately used first */
};

static void slot_free(void *value)
{
    struct slot *slot = value;

    while (!LIST_EMPTY(&slot->waiters))
        keyring_leave(LIST_FIRST(&slot->waiters));
    keyring_leave(&slot->signing_in);
    fetch_cancel(slot->fetch);
    grant_free(&slot->grant);
    json_decref(slot->order);
    free(slot);
}

void keyring_leave(struct keyring_waiter *waiter)
{
    if (waiter->waiting)
        LIST_REMOVE(waiter, entry);
    waiter->waiting = false;
}

static void keep(struct slot *slot, struct grant *grant)
{
    int64_t life = grant->expiry ? grant->expiry - clock_wall() : UNDATED_LIFE;

    if (life <= 0)
        life = OVERDUE_LIFE;
    grant_free(&slot->grant);
    slot->grant = *grant;
    *grant = (struct grant){ 0 };
    slot->next_fetch = clock_steady() + life - min64(life / 2, RENEW_AHEAD);
    slot->usable_until = clock_steady() + life - min64(life / 10, RETIRE_AHEAD);
}

static void on_fetched(void *context, struct grant *grant, const struct error *failure)
{
    struct slot *slot = context;
    int64_t now = clock_steady();

    slot->fetch = NULL;
    slot->busy = false;
    slot->failure = failure ? *failure : (struct error){ 0 };
    if (grant) {
        keep(slot, grant);
    } else if (now < slot->usable_until) {
        log_warn("cannot renew credentials: the present ones serve until they expire", "error", failure->text);
        slot->next_fetch = min64(now + RENEWAL_PAUSE, slot->usable_until);
    } else {
        slot->next_fetch = now + FAILURE_LIFE;
    }
    for (struct keyring_waiter *waiter; (waiter = LIST_FIRST(&slot->waiters));) {
        keyring_leave(waiter);
        waiter->done(waiter->context, failure ? NULL : &slot->grant, failure);
    }
}

static void on_signed_in(void *context, const struct grant *grant, const struct error *failure)
{
    struct slot *slot = context;

    if (failure)
        on_fetched(slot, NULL, failure);
    else
        slot->fetch = fetch_start(slot->keyring->calls, slot->keyring->http, slot->order, grant, on_fetched, slot);
}

static void renew(struct slot *slot, const struct credentials *spent)
{
    json_auto_t *sign_in = json_copy(tree_get(slot->order, "signIn"));

    slot->busy = true;
    if (!sign_in) {
        on_signed_in(slot, NULL, NULL);
        return;
    }
    tree_put(sign_in, "variant", json_incref(tree_get(slot->order, "variant")));
    slot->signing_in = (struct keyring_waiter){ .done = on_signed_in, .context = slot };
    keyring_get(slot->keyring, sign_in, spent, &slot->signing_in);
}

static void make_room(struct keyring *k)
{
    struct slot *slot;

    MAP_EACH(slot, &k->slots) {
        if (map_size(&k->slots) < KEYRING_SIZE)
            return;
        if (!slot->busy)
            slot_free(map_remove(&k->slots, slot_cursor.key));
    }
}

static struct slot *use_slot(struct keyring *k, json_t *order)
{
    AUTO_FREE char *text = tree_dump(order);
    AUTO_FREE char *hash = text_sha256(text, strlen(text));
    struct slot *slot = map_remove(&k->slots, hash);

    explicit_bzero(text, strlen(text));
    if (!slot) {
        make_room(k);
        slot = xalloc(sizeof(*slot));
        slot->keyring = k;
        slot->order = json_incref(order);
    }
    map_put(&k->slots, hash, slot);
    return slot;
}

void keyring_get(struct keyring *k, json_t *order, const struct credentials *spent, struct keyring_waiter *waiter)
{
    struct slot *slot = use_slot(k, order);
    int64_t now = clock_steady();

    if (spent && now < slot->usable_until && credentials_equal(spent, &slot->grant.keys))
        slot->usable_until = slot->next_fetch = 0;
    if (!slot->busy && now >= slot->next_fetch)
        renew(slot, spent);
    if (now < slot->usable_until) {
        waiter->done(waiter->context, &slot->grant, NULL);
    } else if (!slot->busy) {
        waiter->done(waiter->context, NULL, &slot->failure);
    } else {
        waiter->waiting = true;
        LIST_INSERT_HEAD(&slot->waiters, waiter, entry);
    }
}

struct keyring *keyring_new(struct calls *calls)
{
    struct keyring *k = xalloc(sizeof(*k));

    *k = (struct keyring){ .calls = calls, .http = http_new(0) };
    return k;
}

void keyring_free(struct keyring *k)
{
    map_clear(&k->slots, slot_free);
    http_free(k->http);
    free(k);
}
