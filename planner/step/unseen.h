/* unseen.h - a create that succeeded, and whose resource no read has ever shown. Either somebody deleted it at once, or
 * the kind's read is wrong and every further create would leak one more. Nothing tells which, so a person decides.
 * The stop rests on the binding alone, and so outlasts a restart and a lost journal. */
#pragma once
#include "planner/step/pass.h"

/* For a bound resource that is proved absent: GO_ON if another may be made, and otherwise it reports why not. */
enum flow unseen_check_bound(struct pass *p);
/* For an open intent whose time is up: GO_ON if it may be given up, and otherwise it reports why not. */
enum flow unseen_check_intent(struct pass *p);
/* How to order one more create with the annotation's value @mark, as new text. */
char *unseen_way_on(struct pass *p, const char *mark);

/* Whether we made the resource of @record, and neither @sighting nor any earlier read has shown it. */
bool unseen_is(const struct pass *p, const struct record *record, const struct sighting *sighting);
/* Whether it is so, and its id can mean no other resource, so that a delete is safe without a read. */
bool unseen_is_deletable(const struct pass *p, const struct record *record, const struct sighting *sighting);
