#include "common/engine/unreadable.h"

#include "common/util/text.h"
#include "common/util/tree.h"

#define DIGEST_MARK "sha256:"
enum { LONGEST_KEPT = 4096, DIGEST_DIGITS = 64 };

json_t *unreadable_digest(const json_t *text)
{
    AUTO_FREE char *digest = text_sha256(json_string_value(text), json_string_length(text));

    return json_sprintf(DIGEST_MARK "%s", digest);
}

bool unreadable_is_digest(const json_t *kept)
{
    return text_starts(json_string_value(kept), DIGEST_MARK) &&
           json_string_length(kept) == strlen(DIGEST_MARK) + DIGEST_DIGITS;
}

json_t *unreadable_kept(json_t *value)
{
    return json_string_length(value) <= LONGEST_KEPT ? json_incref(value) : unreadable_digest(value);
}

json_t *unreadable_recalled(json_t *kept, json_t *wanted)
{
    json_auto_t *digest = json_string_length(wanted) > LONGEST_KEPT ? unreadable_kept(wanted) : NULL;

    return json_incref(json_equal(kept, digest) ? wanted : kept);
}
