/* changes.h - wakes the objects whose resources CloudTrail's events name. An event is only a hint: it brings a pass
 * forward, and says whom to blame for what the pass finds. It reaches only the objects of the ProviderConfigs that name
 * its queue. While none names one, all this holds no memory. */
#pragma once
#include "planner/changes/receiver.h"
#include "planner/changes/recent.h"
#include "planner/schedule/planner.h"

/* What became of a message. Where it was for several ProviderConfigs, the first of these that holds for any. */
enum fate { FATE_WOKE, FATE_REPEAT, FATE_UNRELATED, FATE_OWN, FATE_NO_CHANGE, FATE_UNREADABLE, FATE_FOREIGN, FATES };

/* While it is { 0 }, as in a plan, it does nothing. */
struct changes {
    struct planner *planner;
    struct receivers receivers;
    struct map subscriptions; /* by the key of their ProviderConfig */
    struct recent own;        /* the request ids of our writes */
    struct map doubtful;      /* events that wait to be known as ours */
    size_t fates[FATES];
};

void changes_open(struct changes *c, struct planner *p);
/* Call it while the objects are still there. */
void changes_close(struct changes *c);

/* News of a ProviderConfig, or of a managed object once the schedule has had it. @object is NULL for one that goes. */
void changes_observe(struct changes *c, const struct entry *entry, const json_t *object);
/* The credentials of the ProviderConfig @key may have changed. */
void changes_renew(struct changes *c, const char *key);
/* Call it when the Lease or the executors have changed. */
void changes_resume(struct changes *c);
/* AWS has answered a write of ours with @request_id, which may be NULL. A caller cannot choose that, as it can its user
 * agent, and another trimtab's writes are a stranger's. */
void changes_note_own(struct changes *c, const char *request_id);

/* How many ProviderConfigs name a queue that cannot be used. */
size_t changes_failing(const struct changes *c);
