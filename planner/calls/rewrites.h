/* rewrites.h - makes objects take turns at a list that AWS takes only whole and with no version, such as an interface's
 * security groups. A write that was planned from a read older than another's write would undo that. Times are wall
 * times, and a call whose note has no "rewrites" is never held. */
#pragma once
#include "common/util/map.h"

/* Starts as { 0 }. */
struct rewrites {
    struct map settled; /* by list: from when a read shows the last write */
};

/* 0 if @call, whose reads were @asked for then, may go. Otherwise when to read again. */
int64_t rewrites_wait(const struct rewrites *r, const json_t *call, int64_t asked, int64_t now);
/* Holds the list until the deadline of @call. */
void rewrites_begin(struct rewrites *r, const json_t *call, int64_t now);
/* AWS has answered @call, or it will not be sent. */
void rewrites_end(struct rewrites *r, const json_t *call, int64_t now);
void rewrites_close(struct rewrites *r);
