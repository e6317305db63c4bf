/* log.h - one JSON object a line on standard error, with the keys time, level, stage and msg.
 * The message is a fixed phrase; whatever varies goes into pairs of key and text after it, where it is escaped.
 * A pair whose text is NULL is left out. Never pass a credential or a Secret's value. */
#pragma once
#include "common/util/base.h"

enum log_level { LEVEL_DEBUG, LEVEL_INFO, LEVEL_WARN, LEVEL_ERROR };

void log_init(const char *stage, bool debug);
__attribute__((sentinel)) void log_write(enum log_level level, const char *message, ...);
/* The same with the @members of an object, which the caller has kept short. */
void log_record(enum log_level level, const char *message, json_t *members);

#define log_debug(...) log_write(LEVEL_DEBUG, __VA_ARGS__, NULL)
#define log_info(...) log_write(LEVEL_INFO, __VA_ARGS__, NULL)
#define log_warn(...) log_write(LEVEL_WARN, __VA_ARGS__, NULL)
#define log_error(...) log_write(LEVEL_ERROR, __VA_ARGS__, NULL)
