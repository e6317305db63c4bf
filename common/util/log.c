#include "common/util/log.h"

#include "common/util/clock.h"
#include "common/util/text.h"

#include <stdio.h>

static const char *stage_name = "trimtab";
static enum log_level threshold = LEVEL_INFO;

void log_init(const char *stage, bool debug)
{
    stage_name = stage;
    threshold = debug ? LEVEL_DEBUG : LEVEL_INFO;
}

void log_write(enum log_level level, const char *message, ...)
{
    va_list pairs;

    if (level < threshold)
        return;
    json_auto_t *members = json_object();

    va_start(pairs, message);
    for (const char *key; (key = va_arg(pairs, const char *));) {
        const char *value = va_arg(pairs, const char *);
        AUTO_FREE char *valid = value ? text_valid(value, 1500) : NULL;

        if (valid)
            json_object_set_new(members, key, json_string(valid));
    }
    va_end(pairs);
    log_record(level, message, members);
}

void log_record(enum log_level level, const char *message, json_t *members)
{
    static const char *const levels[] = { "debug", "info", "warn", "error" };

    if (level < threshold)
        return;
    json_auto_t *line = json_pack("{s:s, s:s, s:s, s:s}", "time", clock_format(clock_wall(), 3).text, "level",
                                  levels[level], "stage", stage_name, "msg", message);

    json_object_update(line, members);
    /* ASCII only, so that no text can drive a terminal; one write, so that the stages' lines do not mix. */
    AUTO_FREE char *text = json_dumps(line, JSON_COMPACT | JSON_ENSURE_ASCII);
    AUTO_FREE char *whole = xasprintf("%s\n", text);

    fputs(whole, stderr);
}
