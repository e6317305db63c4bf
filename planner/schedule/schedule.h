/* schedule.h - which object gets a pass, and when. Edits go ahead of polls, and polls fall due together so that their
 * reads batch. */
#pragma once
#include "planner/schedule/planner.h"

void schedule_init(struct planner *p);
void schedule_close(struct planner *p);

/* News from the object cache. */
void resource_changed(struct planner *p, struct entry *entry, json_t *object);
void resource_removing(struct entry *entry);
void resources_listed(struct planner *p, struct type_cache *type_cache);

/* Asks for a pass. With @renew, failures are retried at once. */
void resource_wake(struct resource *r, bool renew);
/* Asks for a pass whose reads all begin after now. Back-offs stay as they are. Unless @urgent, it goes with the polls.
 */
void resource_read_again(struct resource *r, bool urgent);
/* Takes in the answer to our own write, which calls for no pass. @object is NULL if the write was refused. */
void resource_written(struct resource *r, json_t *object);
