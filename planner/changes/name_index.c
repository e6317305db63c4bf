/* A chained hash table of names, each under its first word. It is not a `struct map`, which would take five times the
 * memory. */
#include "planner/changes/name_index.h"

#include "common/util/tree.h"

enum { MOST_WORDS = 4, FEWEST_CHAINS = 64 };

struct indexed_name {
    LIST_ENTRY(indexed_name) entry;
    struct indexed *indexed;
    word words[MOST_WORDS]; /* 0 after the last */
};

struct indexed {
    void *owner;
    struct place place;
    uint64_t found_in; /* the last search that found it */
    size_t count;
    struct indexed_name names[];
};

static struct name_chain *chain_of(const struct name_index *index, word first)
{
    return &index->chains[(first ^ (first >> 32)) % index->size];
}

static void grow(struct name_index *index)
{
    AUTO_FREE struct name_chain *old = index->chains;
    size_t old_size = index->size;

    index->size = old_size ? 2 * old_size : FEWEST_CHAINS;
    index->chains = xalloc(index->size * sizeof(*index->chains));
    for (size_t i = 0; i < old_size; i++) {
        for (struct indexed_name *name = LIST_FIRST(&old[i]), *next; name; name = next) {
            next = LIST_NEXT(name, entry);
            LIST_INSERT_HEAD(chain_of(index, name->words[0]), name, entry);
        }
    }
}

struct indexed *name_index_add(struct name_index *index, const struct names *names, void *owner)
{
    size_t count = json_array_size(names->list);
    struct indexed *indexed = xalloc(sizeof(*indexed) + (count * sizeof(struct indexed_name)));

    *indexed = (struct indexed){ .owner = owner, .place = names->place, .count = count };
    index->count += count;
    while (index->size < index->count)
        grow(index);
    for (size_t i = 0; i < count; i++) {
        struct indexed_name *name = &indexed->names[i];

        name->indexed = indexed;
        for (size_t j = 0; j < MOST_WORDS; j++)
            name->words[j] = word_of(json_string_value(json_array_get(json_array_get(names->list, i), j)));
        LIST_INSERT_HEAD(chain_of(index, name->words[0]), name, entry);
    }
    return indexed;
}

void name_index_remove(struct name_index *index, struct indexed *indexed)
{
    if (!indexed)
        return;
    for (size_t i = 0; i < indexed->count; i++)
        LIST_REMOVE(&indexed->names[i], entry);
    index->count -= indexed->count;
    free(indexed);
    if (index->count)
        return;
    free(TAKE(index->chains));
    index->size = 0;
}

static bool meet(word a, word b)
{
    return !a || !b || a == b;
}

static bool is_named(const struct indexed_name *name, const struct event *event)
{
    const struct place *own = &name->indexed->place;

    for (size_t i = 1; i < MOST_WORDS && name->words[i]; i++)
        if (!event_says(event, name->words[i]))
            return false;
    return meet(own->service, event->place.service) && meet(own->account, event->place.account) &&
           meet(own->region, event->place.region);
}

void name_index_find(struct name_index *index, const struct event *event, void (*found)(void *context, void *owner),
                     void *context)
{
    const struct indexed_name *name;

    index->searches++;
    for (size_t i = 0; index->size && i < event->count; i++) {
        LIST_FOREACH(name, chain_of(index, event->words[i]), entry)
        {
            if (name->words[0] != event->words[i] || name->indexed->found_in == index->searches ||
                !is_named(name, event))
                continue;
            name->indexed->found_in = index->searches;
            found(context, name->indexed->owner);
        }
    }
}
