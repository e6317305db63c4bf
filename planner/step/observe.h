/* observe.h - reads resources: by id, by tag or by key. */
#pragma once
#include "planner/step/pass.h"

void sighting_free(struct sighting *s);
enum resource_state state_of(const struct states *states, const json_t *raw);
/* Sets @items to a new array of what @read finds, unless it is denied as it allows for. */
enum flow observe_items(struct pass *p, const struct read *read, const struct scope *s, json_t **items);
/* Puts what @reads, which may be NULL, find into the scope's raw. */
enum flow observe_further(struct pass *p, const struct read *reads, const struct scope *s);
/* Gives the values of @sighting those that no reply has: the local fields, and what the binding remembers. */
void observe_add_unobservable(const struct pass *p, struct sighting *sighting);
/* Reads the resource that has @id and @key (which may be NULL) into @sighting, replacing what that held. */
enum flow observe(struct pass *p, const char *id, json_t *key, struct sighting *sighting);
/* A new array of the ids of the live resources that have the tag, or, without a @tag, the natural @key. */
enum flow observe_search(struct pass *p, const char *tag, const char *value, json_t *key, json_t **ids);
/* Whether @key is enough for observe_search. */
bool observe_can_search(struct pass *p, json_t *key);
/* The time from which the absence of the resource of @record is proof, and not lag. */
int64_t absence_proved_at(const struct pass *p, const struct record *record, const struct sighting *sighting);
