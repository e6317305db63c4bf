#include "planner/changes/looks.h"

#include "common/util/clock.h"
#include "planner/schedule/schedule.h"

enum { BURST = 4 };

struct look {
    struct looks *looks;
    struct resource *resource;
    struct timer timer;
    int64_t paid_until; /* each look puts it off by a gap */
    bool asked;         /* an event has come since the last look */
    bool repeat;        /* the last look was the first after an event */
};

static bool take_urgent_place(struct looks *looks, const struct resource *r)
{
    const struct resource **vacant = NULL;

    for (size_t i = 0; i < MOST_URGENT_LOOKS; i++) {
        const struct resource *holder = looks->urgent[i];

        if (holder == r)
            return true;
        if (!holder || (!holder->driver && !holder->dirty))
            vacant = &looks->urgent[i];
    }
    if (vacant)
        *vacant = r;
    return vacant != NULL;
}

static void on_timer(void *context)
{
    struct look *look = context;
    struct looks *looks = look->looks;
    int64_t now = clock_steady();

    if (!look->asked && !look->repeat) {
        looks_forget(looks, look->resource);
        return;
    }
    resource_read_again(look->resource, look->asked && take_urgent_place(looks, look->resource));
    look->paid_until = max64(look->paid_until, now) + looks->gap;
    look->repeat = look->asked;
    look->asked = false;
    timer_start(&look->timer, look->repeat ? looks->gap : look->paid_until - now);
}

void looks_ask(struct looks *looks, struct resource *r)
{
    struct look *look = map_get(&looks->recent, r->uid);

    if (!look) {
        look = xalloc(sizeof(*look));
        *look = (struct look){ looks, r, { .fire = on_timer, .context = look } };
        map_put(&looks->recent, r->uid, look);
    }
    look->asked = true;
    timer_ensure(&look->timer, max64(look->paid_until - ((BURST - 1) * looks->gap) - clock_steady(), 0));
}

void looks_forget(struct looks *looks, const struct resource *r)
{
    AUTO_FREE struct look *look = map_remove(&looks->recent, r->uid);

    if (look)
        timer_stop(&look->timer);
    for (size_t i = 0; i < MOST_URGENT_LOOKS; i++)
        if (looks->urgent[i] == r)
            looks->urgent[i] = NULL;
}
