/* Mutates inputs that are lines of JSON, mostly as trees, since few changes of bytes leave JSON whole.
 * It learns its vocabulary from the product: the keys that were looked for in vain, and the words that values were
 * compared with. So a new kind or message needs no dictionary. */
#include "tests/fuzz/world.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

enum { WORD_SIZE = 64, SHELVES = 1024, SHELF_SIZE = 48, TEXT_ROOM = 512 };

struct shelf {
    char words[SHELF_SIZE][WORD_SIZE];
    bool used;
};

/* Keys are shelved by the first key of the object that lacked them, which stands for the object's role. */
static struct shelf keys[SHELVES], values[SHELVES / 64];
static unsigned state;

static size_t below(size_t bound)
{
    return bound ? (size_t)rand_r(&state) % bound : 0;
}

__attribute__((no_sanitize_address)) static size_t hash(const char *text, size_t length)
{
    size_t sum = 0;

    for (size_t i = 0; i < length && text[i]; i++)
        sum = (sum * 33) + (unsigned char)text[i];
    return sum;
}

static void learn(struct shelf *shelf, const char *word, size_t length)
{
    char *place = shelf->words[hash(word, length) % SHELF_SIZE];

    if (length >= WORD_SIZE)
        return;
    memcpy(place, word, length);
    place[length] = '\0';
    shelf->used = true;
}

static const char *recall(const struct shelf *shelf)
{
    size_t slot = below(SHELF_SIZE);

    for (size_t tries = 0; tries < SHELF_SIZE && !*shelf->words[slot]; tries++)
        slot = (slot + 1) % SHELF_SIZE;
    return shelf->words[slot];
}

static struct shelf *shelf_of(const json_t *object)
{
    return &keys[hash(text_or(json_object_iter_key(json_object_iter((json_t *)object)), ""), WORD_SIZE) % SHELVES];
}

ORIGINAL(json_object_getn);
STAND_IN(json_object_getn);
json_t *fake_json_object_getn(const json_t *object, const char *key, size_t length)
{
    json_t *value = real_json_object_getn(object, key, length);

    if (!value && json_is_object(object))
        learn(shelf_of(object), key, length);
    return value;
}

static void learn_values(const char *words)
{
    for (size_t length = 0; !text_empty(words); words += length + (words[length] != '\0')) {
        length = strcspn(words, " ");
        learn(&values[hash(words, length) / SHELF_SIZE % ARRAY_LEN(values)], words, length);
    }
}

ORIGINAL(text_among);
STAND_IN(text_among);
bool fake_text_among(const char *word, const char *words)
{
    learn_values(word ? words : NULL);
    return real_text_among(word, words);
}

ORIGINAL(tree_is);
STAND_IN(tree_is);
bool fake_tree_is(const json_t *tree, const char *path, const char *text)
{
    learn_values(text);
    return real_tree_is(tree, path, text);
}

static json_t *any_value(void)
{
    static const char *const edges[] = {
        "null",
        "true",
        "true",
        "false",
        "0",
        "1",
        "-1",
        "999999000",
        "9223372036854775807",
        "-9223372036854775808",
        "1e300",
        "0.5",
        "\"\"",
        "\"x\"",
        "\"a\\u0000b\"",
        "\"\\u00e9 /{%s}\\n\"",
        "[]",
        "{}",
        "{}",
        "[{}]",
        "[\"x\"]",
        "[[]]",
        "[null]",
    };

    if (below(3))
        return tree_load(edges[below(ARRAY_LEN(edges))]);
    return tree_sprintf("%s", recall(&values[below(ARRAY_LEN(values))]));
}

static json_t *changed_bytes(const json_t *string)
{
    size_t length = json_string_length(string);
    AUTO_FREE uint8_t *bytes = xalloc(length + TEXT_ROOM);

    memcpy(bytes, json_string_value(string), length);
    length = LLVMFuzzerMutate(bytes, length, length + TEXT_ROOM);
    return json_stringn_nocheck((const char *)bytes, length);
}

static json_t *changed_value(const json_t *old, const json_t *containers)
{
    if (json_is_string(old) && below(2)) {
        json_auto_t *bytes = changed_bytes(old);

        return tree_sprintf("%s", json_string_value(bytes));
    }
    if (json_is_integer(old) && below(4))
        return json_integer((json_int_t)below(below(2) ? 8 : 100000));
    return below(8) ? any_value() : json_deep_copy(json_array_get(containers, below(json_array_size(containers))));
}

static void gather(json_t *containers, json_t *tree)
{
    const char *key;
    json_t *value;
    size_t index;

    if (json_is_object(tree) || json_is_array(tree))
        json_array_append(containers, tree);
    json_object_foreach(tree, key, value)
        gather(containers, value);
    json_array_foreach(tree, index, value)
        gather(containers, value);
}

static void change_list(json_t *list, const json_t *containers)
{
    size_t index = below(json_array_size(list));
    const json_t *old = json_array_get(list, index);

    if (!old || !below(3))
        json_array_append_new(list, old && below(2) ? json_deep_copy(old) : any_value());
    else if (below(3))
        json_array_set_new(list, index, changed_value(old, containers));
    else
        json_array_remove(list, index);
}

static void change_object(json_t *object, const json_t *containers)
{
    void *member = json_object_iter(object);

    for (size_t skip = below(json_object_size(object)); skip; skip--)
        member = json_object_iter_next(object, member);
    if (!member || below(2)) {
        const struct shelf *shelf = shelf_of(object);

        for (size_t tries = below(8) ? 0 : 1; tries < SHELVES && (!shelf->used || tries == 1); tries++)
            shelf = &keys[below(SHELVES)];
        json_object_set_new(object, recall(shelf), any_value());
    } else if (below(5)) {
        json_object_iter_set_new(object, member, changed_value(json_object_iter_value(member), containers));
    } else {
        json_object_del(object, json_object_iter_key(member));
    }
}

static json_t *changed_line(const json_t *line)
{
    json_auto_t *tree = input_object(line), *containers = json_array();

    if (!tree || !below(12))
        return changed_bytes(line);
    gather(containers, tree);
    json_t *container = json_array_get(containers, below(json_array_size(containers)));

    (json_is_array(container) ? change_list : change_object)(container, containers);
    AUTO_FREE char *text = json_dumps(tree, JSON_COMPACT);

    return json_string_nocheck(text_or(text, ""));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    CLEANUP(buffer_free) struct buffer out = { 0 };
    json_auto_t *lines = input_lines(data, size);
    size_t count = json_array_size(lines), index;
    json_t *line;

    state = seed;
    index = below(count);
    if (!count)
        return LLVMFuzzerMutate(data, size, room);
    if (below(8))
        json_array_set_new(lines, index, changed_line(json_array_get(lines, index)));
    else if (below(2))
        json_array_insert(lines, below(count + 1), json_array_get(lines, index));
    else
        json_array_remove(lines, index);
    json_array_foreach(lines, index, line) {
        buffer_add(&out, json_string_value(line), json_string_length(line));
        buffer_text(&out, "\n");
    }
    if (!out.length || out.length > room)
        return LLVMFuzzerMutate(data, size, room);
    memcpy(data, out.data, out.length);
    return out.length;
}
