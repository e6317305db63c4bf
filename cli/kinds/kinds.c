#include "cli/kinds/kinds.h"

#include "cli/kinds/types.h"
#include "cli/shared/printer.h"
#include "common/engine/harm.h"
#include "common/engine/unset.h"
#include "common/schema/image.h"

static const char introduction[] =
    "# Kinds\n\n"
    "This reference comes from `trimtab kinds`, and from the same tables as the CRDs. `make docs` renews it.\n\n"
    "Fields stand under `spec.forProvider`. `status.atProvider` repeats them as AWS reports them, unless they are\n"
    "marked *spec only*. A field with a reference can be filled from another object, by name or by labels.\n\n"
    "Types are those of the newest version. In the older versions of a kind that has several, each object is\n"
    "written as a list of one. Every `*.aws.upbound.io` kind is also served namespaced, as\n"
    "`*.aws.m.upbound.io/v1beta1`, in the newest shape.\n\n"
    "| A change | Meaning |\n|---|---|\n"
    "| updated in place | AWS changes the existing resource. |\n"
    "| needs a new resource | AWS cannot change it. Each kind says whether trimtab then replaces the resource. |\n"
    "| never acted on | The resource stays in its region, and the `Synced` condition reports the difference. |\n"
    "| not supported | Accepted only when empty or at the value that AWS reports. |\n"
    "| steers trimtab | Changes what trimtab does, and is never sent to AWS. |\n\n"
    "| Unset | Meaning |\n|---|---|\n"
    "| clear | AWS has none unless told. Removing it from the spec clears it, or sets the value that is shown. |\n"
    "| aws | AWS chooses. Removing it changes nothing, and an empty value is the same as none. |\n\n"
    "Under its fields, a kind lists what a [plan](plan.md#what-will-hurt) warns of.\n\n"
    "A kind's grade says [what its tests rest on](evidence.md). Nothing has run against real AWS.\n\n"
    "| Kind | Group | Versions | Grade |\n|---|---|---|---|\n";

/* A block passes these on to its fields. */
enum { INHERITED = FIELD_REFUSED | FIELD_LOCAL | FIELD_IMMUTABLE | FIELD_NO_STATUS };

/* Keeps @text from ending a table's cell or being read as HTML or emphasis. */
static void add_prose(struct buffer *out, const char *text)
{
    for (; text && *text; text++)
        buffer_printf(out, "%s%c", strchr("|<*\\", *text) ? "\\" : "", *text);
}

/* Lists the items of @list, which @separator parts, each up to its '='. */
static void add_names(struct buffer *out, const char *list, char separator)
{
    const char ends[] = { separator, '=', '\0' };

    for (const char *item = list; item;) {
        const char *next = strchr(item, separator);

        buffer_printf(out, "%s`%.*s`", item == list ? "" : ", ", (int)strcspn(item, ends), item);
        item = next ? next + 1 : NULL;
    }
}

static void add_type(struct buffer *out, const struct field *field)
{
    static const char *const names[] = {
        [FIELD_STRING] = "string", [FIELD_BOOL] = "boolean",
        [FIELD_NUMBER] = "number", [FIELD_MAP] = "map",
        [FIELD_BLOCK] = "object",  [FIELD_SECRET] = "a Secret's `namespace`, `name` and `key`",
    };

    if (field->flags & FIELD_LIST)
        buffer_printf(out, "%s of %ss", field->flags & FIELD_UNORDERED ? "set" : "list", names[field->type]);
    else
        buffer_text(out, names[field->type]);
}

static const char *effect(const char *path, unsigned flags)
{
    if (text_equal(path, "region"))
        return "never acted on";
    if (flags & FIELD_REFUSED)
        return "not supported";
    if (flags & FIELD_LOCAL)
        return "steers trimtab";
    if (flags & FIELD_IMMUTABLE)
        return "needs a new resource";
    return flags & FIELD_NOT_ADDED ? "updated in place; a first value needs a new resource" : "updated in place";
}

static void add_reference(struct buffer *out, const struct field *field)
{
    const char *stem = text_or(field->ref_name, field->name);

    buffer_printf(out, " %.*s%s, by `%sRef%s` or `%sSelector`", (int)strcspn(field->ref, "."), field->ref,
                  registry_find(field->ref) ? "" : " (not served)", stem, field->flags & FIELD_LIST ? "s" : "", stem);
}

static void add_meaning(struct buffer *out, const char *path, const struct property *field, unsigned flags)
{
    if ((flags & (FIELD_REQUIRED | FIELD_NEEDED)) || text_equal(path, "region"))
        buffer_text(out, " **Required.**");
    if (field->doc)
        buffer_text(out, " ");
    add_prose(out, field->doc);
    if (field->choices) {
        buffer_text(out, " One of ");
        add_names(out, field->choices, ' ');
        buffer_text(out, ".");
    }
    if (flags & FIELD_NO_STATUS)
        buffer_text(out, " *Spec only.*");
}

static void add_unset(struct buffer *out, const struct field *field, unsigned flags, struct heritage own)
{
    json_auto_t *cleared = unset_cleared(field);
    AUTO_FREE char *value = tree_plain(cleared);

    if (!unset_applies(field) || (flags & (FIELD_REFUSED | FIELD_LOCAL)) || !own.unset)
        return;
    buffer_text(out, own.unset == UNSET_CLEAR ? " clear" : " aws");
    if (own.unset == UNSET_CLEAR && !tree_is_zero(cleared))
        buffer_printf(out, ": `%s`", value);
}

static char *inner_prefix(const char *prefix, const struct field *block)
{
    return xasprintf("%s%s%s.", prefix, block->name, block->flags & FIELD_LIST ? "[]" : "");
}

/* @properties are the same fields, in the same order. */
static void add_rows(struct buffer *out, const struct field *fields, const struct property *properties,
                     const char *prefix, unsigned inherited, struct heritage outer)
{
    FIELD_EACH(field, fields) {
        struct heritage own = unset_inherit(field, outer);
        unsigned flags = field->flags | inherited;
        AUTO_FREE char *path = xasprintf("%s%s", prefix, field->name);
        AUTO_FREE char *inner = inner_prefix(prefix, field);

        if (flags & FIELD_STATUS)
            continue;
        buffer_printf(out, "| `%s` | ", path);
        add_type(out, field);
        buffer_printf(out, " | %s |", effect(path, flags));
        add_unset(out, field, flags, own);
        buffer_text(out, " |");
        if (field->ref)
            add_reference(out, field);
        buffer_text(out, " |");
        add_meaning(out, path, &properties[field - fields], flags);
        buffer_text(out, " |\n");
        add_rows(out, field->fields, properties[field - fields].fields, inner, flags & INHERITED, own);
    }
}

static void add_status_names(struct buffer *names, const struct field *fields, const char *prefix)
{
    FIELD_EACH(field, fields) {
        AUTO_FREE char *inner = inner_prefix(prefix, field);

        if (field->flags & FIELD_NO_STATUS)
            continue;
        if (field->flags & FIELD_STATUS)
            buffer_printf(names, "%s`%s%s`", names->length ? ", " : "", prefix, field->name);
        else
            add_status_names(names, field->fields, inner);
    }
}

static void add_external_name(struct buffer *out, const struct kind *kind)
{
    if (kind->identity == ID_NAMED)
        buffer_text(out, "the resource's name, by default the object's. Set it to import a resource.");
    else if (kind->identity == ID_DERIVED)
        buffer_text(out, "made from the fields that identify the resource. Set it to import a resource.");
    else if (kind->id_prefix)
        buffer_printf(out, "the id that AWS assigns, `%s…`. Set it to import a resource.", kind->id_prefix);
    else
        buffer_text(out, "the id that AWS assigns. Set it to import a resource.");
}

static const char *replacement(const struct kind *kind)
{
    if (!(kind->flags & KIND_DISPOSABLE))
        return "only when the annotation `trimtab/replace` names the id to destroy";
    return kind->flags & KIND_COEXISTS ? "automatic; the new resource is made first where both can exist"
                                       : "automatic; the old resource is deleted first";
}

/* A slot is shown as NAME. */
static void add_sentence(struct buffer *out, const char *text)
{
    for (const char *open; (open = strchr(text, '{')); text = strchr(open, '}') + 1) {
        AUTO_FREE char *before = xstrndup(text, (size_t)(open - text));

        add_prose(out, before);
        buffer_text(out, "NAME");
    }
    add_prose(out, text);
}

static void add_harms(struct buffer *out, const struct harm *harms, const char *cause)
{
    for (const struct harm *harm = harms; harm && harm->effect; harm++) {
        buffer_printf(out, "| %s", harm->fields ? "" : cause);
        add_names(out, harm->fields, ' ');
        buffer_printf(out, " | %s | ", harm_words[harm->effect]);
        add_sentence(out, harm->text);
        buffer_printf(out, "%s. |\n", harm->window ? ", in the next maintenance window unless applied at once" : "");
    }
}

/* A heading is unique within a service. */
static const char *qualifier(const struct schema *schema)
{
    return schema->flags & KIND_CLASSIC ? " (classic)" : "";
}

void kinds_describe(struct buffer *out, const struct schema *schema, const struct kind *kind)
{
    CLEANUP(buffer_free) struct buffer status = { 0 };

    buffer_printf(out, "\n## %s%s\n\n", schema->name, qualifier(schema));
    add_prose(out, schema->doc);
    buffer_printf(out, "\n\n- Group: `%s`\n- External name: ", kind->group);
    add_external_name(out, kind);
    buffer_printf(out, "\n- Replacement: %s.\n- Connection keys: ", replacement(kind));
    if (kind->connection)
        add_names(out, kind->connection, '&');
    else
        buffer_text(out, "none");
    buffer_printf(out, ".\n- Grade: %s", text_or(schema->grade, "none"));
    buffer_text(out, ".\n\n| Field | Type | A change | Unset | Reference | Meaning |\n|---|---|---|---|---|---|\n");
    add_rows(out, kind->fields, schema->fields, "", 0, (struct heritage){ 0 });
    add_status_names(&status, kind->fields, "");
    if (status.length)
        buffer_printf(out, "\nOnly in the status: %s.\n", status.data);
    if (kind->on_delete || kind->on_change)
        buffer_text(out, "\n| What hurts | Effect | How |\n|---|---|---|\n");
    add_harms(out, kind->on_delete, "A delete or replacement");
    add_harms(out, kind->on_change, "Any field");
}

static void add_contents_row(struct buffer *out, const struct schema *schema, UNUSED const struct kind *kind)
{
    AUTO_FREE char *anchor = text_lower(schema->name);

    buffer_printf(out, "| [%s](kinds/%s.md#%s%s) | `%s` | `%s`%s%s | %s |\n", schema->name, schema->service, anchor,
                  *qualifier(schema) ? "-classic" : "", schema->group,
                  schema->flags & KIND_ALPHA ? ALPHA_VERSION : FIRST_VERSION,
                  schema->flags & (KIND_LISTED | KIND_TWO_VERSIONS) ? ", `v1beta2`" : "",
                  schema->flags & KIND_THREE_VERSIONS ? ", `v1beta3`" : "", text_or(schema->grade, "none"));
}

static int compare_kinds(const void *a, const void *b)
{
    const struct schema *left = schema_image(*(const size_t *)a), *right = schema_image(*(const size_t *)b);
    int order = strcmp(left->service, right->service);

    order = order ? order : strcmp(left->name, right->name);
    return order ? order : strcmp(right->group, left->group);
}

/* Those of @service, or with NULL all, by service and name. Returns how many there were. */
static size_t each_kind(struct buffer *out, const char *service,
                        void (*add)(struct buffer *out, const struct schema *schema, const struct kind *kind))
{
    AUTO_FREE size_t *numbers = xalloc(kind_count * sizeof(*numbers));
    size_t count = 0;

    for (size_t i = 0; i < kind_count; i++)
        if (!service || text_equal(schema_image(i)->service, service))
            numbers[count++] = i;
    qsort(numbers, count, sizeof(*numbers), compare_kinds);
    for (size_t i = 0; i < count; i++)
        add(out, schema_image(numbers[i]), kind_image(numbers[i]));
    return count;
}

static int print(const struct options *options, struct buffer *out, struct error *err)
{
    if (text_equal(options->output, "json")) {
        types_print(out);
    } else if (options->service) {
        buffer_printf(out, "# Kinds of %s\n\n[The list of kinds](../kinds.md) explains the columns.\n",
                      options->service);
        if (!each_kind(out, options->service, kinds_describe))
            return error_set(err, ERR_INVALID, "--service: trimtab has no service \"%s\"", options->service);
    } else {
        buffer_text(out, introduction);
        each_kind(out, NULL, add_contents_row);
        if (!options->index)
            each_kind(out, NULL, kinds_describe);
    }
    return 0;
}

int kinds_main(int argc, char **argv)
{
    return printer_main(
        PROGRAM_KINDS, "trimtab kinds",
        "Prints the reference of every kind and field, as Markdown, or with -o json a list of the API types.", print,
        argc, argv);
}
