/* file.h - whole files of bounded size, and private folders. */
#pragma once
#include "common/util/error.h"

/* Returns the contents, with a NUL after them that @length (which may be NULL) does not count. Pipes are read too.
 * Fails with ERR_MISSING if there is no such file, and with ERR_INVALID if it holds more than @limit bytes.
 * The error names @path. */
char *file_read(const char *path, size_t limit, size_t *length, struct error *err);
/* The same for a process that must not block: a pipe or a device is refused. */
char *file_read_regular(const char *path, size_t limit, size_t *length, struct error *err);

/* A new tree of the JSON object in a file that trimtab itself wrote, or NULL. */
json_t *file_read_object(const char *path, struct error *err);

/* Puts a file with @text, which only this user can read, in the place of @path. A reader sees the old or the new. */
MUST_CHECK int file_replace(const char *path, const char *text, struct error *err);

/* Makes the folder @path, or checks that it is this user's own and no link, and closes it to everybody else. */
MUST_CHECK int file_private_folder(const char *path, struct error *err);
