#include "kinds/acm/hooks.h"

static bool is_listed(const char *record, const json_t *names)
{
    size_t length = strlen(record) - text_ends(record, ".");
    json_t *item;

    TREE_EACH(item, names) {
        const char *name = text_or(json_string_value(item), "");

        if (strlen(name) - text_ends(name, ".") == length && strncasecmp(name, record, length) == 0)
            return true;
    }
    return false;
}

/* A certificate that lacks one of its records would be waited for in vain. */
int acm_check_records(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    json_t *names = tree_get(s->want, "validationRecordFqdns"), *domain;

    if (!tree_count(names) || !tree_is(s->raw, "Status", "PENDING_VALIDATION"))
        return PLAN_NOTHING;
    TREE_EACH(domain, tree_get(s->raw, "DomainValidationOptions")) {
        const char *record = tree_text(domain, "ResourceRecord.Name");

        if (tree_is(domain, "ValidationMethod", "EMAIL"))
            return error_set(err, ERR_INVALID, "the certificate is validated by mail: remove validationRecordFqdns");
        if (record && !is_listed(record, names))
            return error_set(err, ERR_INVALID, "validationRecordFqdns lacks %s, which validates %s", record,
                             text_or(tree_text(domain, "DomainName"), "one of the names"));
    }
    return PLAN_NOTHING;
}
