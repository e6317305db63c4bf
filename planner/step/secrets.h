/* secrets.h - inputs that come from Secrets. @site is one of the wanted values' sites, and @source is where its value
 * is. */
#pragma once
#include "planner/step/pass.h"

/* Puts the seals of the object's secret inputs among the wanted values. */
enum flow secrets_read(struct pass *p);
/* For an existing resource: notes what it is taken to hold. */
void secrets_note_held(struct pass *p);
/* Notes which seals the decision's call carries, and then, as the last act of a pass, puts their values there. */
void secrets_track(struct pass *p);
void secrets_unseal(struct pass *p);
bool secrets_is_seal(const json_t *value);
/* Borrowed text, or a list of texts. NULL if no Secret of this pass has that value. */
json_t *secrets_value(const struct pass *p, const json_t *seal);

bool secrets_is_generated(const struct pass *p, const struct field *field);
/* A new { namespace, name, key }, a list of them, or NULL. A generated value without a Secret of its own lives in the
 * connection's. */
json_t *secrets_source(const struct pass *p, const struct secret_site *site);
/* A new { namespace, name }. */
json_t *secrets_place(const json_t *source);
/* The answer to the read of the Secret, or NULL after asking for it. */
json_t *secrets_ask(struct pass *p, const struct secret_site *site, const json_t *source);
json_t *secrets_seal(struct pass *p, json_t *value);
/* Puts @sealed among the wanted values. */
void secrets_want(struct pass *p, const struct secret_site *site, json_t *sealed);
/* Puts @value, which it takes, into a binding's or an intent's @kept. */
void secrets_keep(json_t **kept, const char *name, json_t *value);
