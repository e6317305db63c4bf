#include "common/util/file.h"

#include "common/util/text.h"
#include "common/util/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static int read_all(int fd, const char *path, size_t limit, struct buffer *contents, struct error *err)
{
    char chunk[4096];

    for (ssize_t count; (count = read(fd, chunk, sizeof(chunk))) != 0;) {
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return error_set(err, ERR_SYSTEM, "cannot read %s: %s", path, strerror(errno));
        if ((size_t)count > limit - contents->length)
            return error_set(err, ERR_INVALID, "%s is larger than the limit of %zu bytes", path, limit);
        buffer_add(contents, chunk, (size_t)count);
    }
    return 0;
}

char *file_read(const char *path, size_t limit, size_t *length, struct error *err)
{
    CLEANUP(buffer_free) struct buffer contents = { 0 };
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);

    if (fd < 0) {
        error_format(err, errno == ENOENT ? ERR_MISSING : ERR_SYSTEM, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    int result = read_all(fd, path, limit, &contents, err);

    close(fd);
    if (result < 0)
        return NULL;
    if (length)
        *length = contents.length;
    return buffer_take(&contents);
}

char *file_read_regular(const char *path, size_t limit, size_t *length, struct error *err)
{
    struct stat status;

    if (stat(path, &status) < 0 || S_ISREG(status.st_mode))
        return file_read(path, limit, length, err);
    error_format(err, ERR_INVALID, "cannot read %s: it is not a regular file", path);
    return NULL;
}

int file_replace(const char *path, const char *text, struct error *err)
{
    AUTO_FREE char *draft = xasprintf("%s.XXXXXX", path);
    int fd = mkostemp(draft, O_CLOEXEC), result = 0;

    if (fd < 0)
        return error_set(err, ERR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
    if (dprintf(fd, "%s", text) < 0 || fsync(fd) < 0 || rename(draft, path) < 0) {
        result = error_set(err, ERR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    close(fd);
    return result;
}

int file_private_folder(const char *path, struct error *err)
{
    struct stat status;

    if ((mkdir(path, 0700) < 0 && errno != EEXIST) || lstat(path, &status) < 0)
        return error_set(err, ERR_SYSTEM, "cannot make the folder %s: %s", path, strerror(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return error_set(err, ERR_INVALID, "%s must be a folder that belongs to user %u, and no link", path, geteuid());
    if ((status.st_mode & 077) && chmod(path, 0700) < 0)
        return error_set(err, ERR_SYSTEM, "cannot make %s private: %s", path, strerror(errno));
    return 0;
}

json_t *file_read_object(const char *path, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    text.data = file_read(path, (size_t)INT32_MAX, &text.length, err);
    json_auto_t *tree = tree_load(text.data);

    if (text.data && !json_is_object(tree))
        error_format(err, ERR_INVALID, "%s does not hold a JSON object", path);
    return json_is_object(tree) ? TAKE(tree) : NULL;
}
