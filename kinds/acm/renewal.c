/* Renewing a certificate sooner than ACM would. */
#include "common/util/clock.h"
#include "kinds/acm/hooks.h"

#include <ctype.h>
#include <time.h>

enum { LARGEST_COUNT = 99999 };

/* Takes a number and its @unit from the start of @text, or gives 0. */
static int take_count(const char **text, char unit)
{
    char *end = NULL;
    long count = isdigit((unsigned char)**text) ? strtol(*text, &end, 10) : 0;

    if (!end || *end != unit || count > LARGEST_COUNT)
        return 0;
    *text = end + 1;
    return (int)count;
}

/* Moves @moment back by @duration, which is in Go's form or is years, months and days as in "P1Y2M3D". */
static bool go_back(int64_t *moment, const char *duration)
{
    time_t seconds = *moment / SECOND;
    int64_t length = 0;
    struct error err;
    struct tm date;

    if (clock_duration(duration, &length, &err) == 0) {
        *moment -= length;
        return true;
    }
    if (toupper((unsigned char)*duration) != 'P' || !duration[1] || !gmtime_r(&seconds, &date))
        return false;
    duration++;
    date.tm_year -= take_count(&duration, 'Y');
    date.tm_mon -= take_count(&duration, 'M');
    date.tm_mday -= take_count(&duration, 'D');
    *moment = timegm(&date) * SECOND;
    return !*duration;
}

int acm_check_duration(const json_t *want, const char *name, struct error *err)
{
    const char *text = tree_text(want, name);

    if (text_empty(text) || go_back(&(int64_t){ 0 }, text))
        return 0;
    return error_set(err, ERR_INVALID, "%s is \"%s\", and must be a duration such as P90D or 2160h", name, text);
}

/* When the renewal is or was due, or INT64_MAX if there is none. */
static int64_t due_at(const struct scope *s)
{
    const char *early = tree_text(s->want, "earlyRenewalDuration");
    int64_t moment = tree_int(s->raw, "NotAfter") * SECOND;

    if (text_empty(early) || !moment || !tree_is(s->raw, "RenewalEligibility", "ELIGIBLE"))
        return INT64_MAX;
    return go_back(&moment, early) ? moment : INT64_MAX;
}

json_t *acm_read_pending_renewal(UNUSED json_t *found, const struct scope *s)
{
    return json_boolean(due_at(s) < tree_int(s->names, "now"));
}

/* Each renewal is paid for, and one that was due from a certificate's first day would be due again at once. */
int acm_renew(const struct scope *s, json_t **call, struct error *err)
{
    int64_t due = due_at(s);

    if (due >= tree_int(s->names, "now") || text_starts(tree_text(s->raw, "RenewalSummary.RenewalStatus"), "PENDING"))
        return PLAN_NOTHING;
    if (due < (tree_int(s->raw, "NotBefore") * SECOND) + (24 * HOUR))
        return error_set(err, ERR_INVALID,
                         "earlyRenewalDuration covers the certificate's whole life, so it would be renewed without "
                         "end: shorten it");
    return call_plan(CALL("RenewCertificate"), NULL, s, call, err);
}
