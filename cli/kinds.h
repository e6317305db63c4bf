/* kinds.h - `trimtab kinds`: the reference page of every kind, in Markdown, made from the tables. */
#pragma once
#include "common/kinds/kind.h"

/* The whole page. It cannot fail. */
MUST_CHECK int kinds_print(struct buffer *out, struct error *err);
/* One kind's section. */
void kinds_describe(struct buffer *out, const struct kind *kind);
