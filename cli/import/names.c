/* A name is a stem for people and a hash that makes it unique. A change to either renames what users have imported. */
#include "cli/import/names.h"

#include "cli/import/resource.h"
#include "common/engine/identity.h"

#include <ctype.h>

/* Together they fit a label's value. */
enum { LONGEST_STEM = 52, SUFFIX_DIGITS = 10 };
enum { ARN_COLONS = 5 };

static char *slug(const char *text)
{
    struct buffer name = { 0 };

    for (const char *at = text_or(text, ""); *at; at++) {
        char letter = (char)tolower((unsigned char)*at);
        bool plain = (letter >= 'a' && letter <= 'z') || isdigit((unsigned char)letter);

        if (name.length < LONGEST_STEM && (plain || (name.length && !text_ends(name.data, "-"))))
            buffer_add(&name, plain ? &letter : "-", 1);
    }
    if (name.data && text_ends(name.data, "-"))
        name.data[--name.length] = '\0';
    return buffer_take(&name);
}

/* The first @length letters of @text in lower case, less any dashes. */
static char *squeezed(const char *text, size_t length)
{
    struct buffer word = { 0 };

    for (size_t i = 0; i < length; i++)
        if (text[i] != '-')
            buffer_printf(&word, "%c", tolower((unsigned char)text[i]));
    return buffer_take(&word);
}

/* Whether the first @length letters of @text are a part of the kind's name, as "layer" is of LayerVersion. */
static bool echoes_kind(const struct kind *kind, const char *text, size_t length)
{
    AUTO_FREE char *whole = text_lower(kind->name);
    AUTO_FREE char *word = squeezed(text, length);

    return *word && strstr(whole, word);
}

/* What follows the account in the ARN at @text, or NULL if none begins there. */
static const char *after_arn_head(const char *text)
{
    if (!text_starts(text, "arn:"))
        return NULL;
    for (int colons = 0; text && colons < ARN_COLONS; colons++)
        text = strchr(text, ':') ? strchr(text, ':') + 1 : NULL;
    return text;
}

/* @id without what all of its kind share: a URL's host and folders, an account, the head of each ARN, and the word for
 * the kind that opens an ARN's last part. */
static char *telling_part(const struct kind *kind, const char *id, const struct site *site)
{
    AUTO_FREE char *account = xasprintf("%s:", text_or(site->account, ""));
    const char *rest = after_arn_head(id), *slash = strrchr(id, '/');
    struct buffer text = { 0 };

    if (rest && rest[strcspn(rest, "/:")] && echoes_kind(kind, rest, strcspn(rest, "/:")))
        id = rest + strcspn(rest, "/:");
    else if (slash && (text_starts(id, "http://") || text_starts(id, "https://")))
        id = slash;
    else if (text_starts(id, account))
        id += strlen(account);
    while (*id) {
        rest = after_arn_head(id);
        if (!rest)
            buffer_add(&text, id, 1);
        id = rest ? rest : id + 1;
    }
    return buffer_take(&text);
}

/* A field with a reference names another resource. */
static bool holds_own_name(const struct kind *kind, const struct field *field)
{
    if (field->ref || (field->flags & FIELD_PRIVATE))
        return false;
    return text_among(field->name, "name identifier alias") ||
           (text_ends(field->name, "Name") && echoes_kind(kind, field->name, strlen(field->name) - strlen("Name")));
}

static const char *own_name(const json_t *resource)
{
    const struct kind *kind = resource_kind(resource);
    const json_t *observed = tree_get(resource, "observed");
    const char *found = NULL;

    if (kind->identity == ID_NAMED)
        return tree_text(resource, "externalName");
    FIELD_EACH(field, kind->fields)
        if (holds_own_name(kind, field) && (text_empty(found) || text_equal(field->name, "name")))
            found = text_or(tree_text(observed, field->name), found);
    return found;
}

static char *stem_of(const json_t *resource, const struct site *site)
{
    const struct kind *kind = resource_kind(resource);
    const char *name = own_name(resource);
    AUTO_FREE char *own = name ? telling_part(kind, name, site) : NULL;
    AUTO_FREE char *id = telling_part(kind, tree_text(resource, "externalName"), site);
    const char *domain = kind->identity == ID_ASSIGNED ? tree_text(resource, "observed.domainName") : NULL;
    const char *choices[] = { own, tree_text(resource, "observed.tags.Name"), domain, id };

    for (size_t i = 0; i < ARRAY_LEN(choices); i++) {
        AUTO_FREE char *stem = slug(choices[i]);

        if (*stem)
            return TAKE(stem);
    }
    return xstrdup("imported");
}

/* What tells the resource from every other in the world. Where the account is not known, the way to it stands in. */
static char *whereabouts(const json_t *resource, const struct site *site)
{
    AUTO_FREE char *config =
        xasprintf("%s%s", text_or(tree_text(site->config, "kind"), ""), tree_text(site->config, "name"));

    return xasprintf("%s %s %s %s", site_is_account(site->account) ? site->account : config,
                     identity_is_regional(resource_kind(resource)) ? site->region : text_or(site->partition, ""),
                     tree_text(resource, "kind"), tree_text(resource, "found"));
}

char *names_choose(const json_t *resource, const struct site *site, const json_t *taken)
{
    AUTO_FREE char *stem = stem_of(resource, site);
    AUTO_FREE char *seed = whereabouts(resource, site);

    for (;;) {
        char *digest = text_sha256(seed, strlen(seed));
        AUTO_FREE char *name = xasprintf("%s-%.*s", stem, SUFFIX_DIGITS, digest);

        free(seed);
        seed = digest;
        if (!json_object_get(taken, name))
            return TAKE(name);
    }
}
