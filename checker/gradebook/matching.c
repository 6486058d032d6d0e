#include "gradebook/matching.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text; // a name_key, or # and an id
    int row;
} Key;

typedef struct {
    Arena *arena;
    const Gradebook *book;
    Key *keys;
    int key_count;
} Index;

// The 12 of "Participant 12", or of "12.0" as some programs save it.
static const char *id_of(Arena *arena, const Gradebook *book, int row)
{
    const char *text = sheet_text(&book->sheet.rows[row], book->columns[ROLE_ID]);
    text += strcspn(text, "0123456789");
    return arena_copy(arena, text, strspn(text, "0123456789"));
}

static bool has_id_for(const Gradebook *book, const Student *student)
{
    return student->id && student->system == book->system;
}

static void add_key(Index *index, int row, const char *text)
{
    if (*text) *ARENA_PUSH(index->arena, index->keys, index->key_count) = (Key){text, row};
}

static void add_both_orders(Index *index, int row, const char *one, const char *other)
{
    Arena *arena = index->arena;
    add_key(index, row, name_key(arena, arena_printf(arena, "%s%s", one, other)));
    add_key(index, row, name_key(arena, arena_printf(arena, "%s%s", other, one)));
}

static void add_keys(Index *index, int row)
{
    Arena *arena = index->arena;
    const Gradebook *book = index->book;
    const SheetRow *cells = &book->sheet.rows[row];
    for (int i = 0; i < book->sheet.rows[book->header].count; i++) {
        const char *text = sheet_text(cells, i);
        Role role = book->roles[i];
        size_t head = strcspn(text, role == ROLE_NAME ? ", " : "@");
        if (role == ROLE_NAME)
            add_both_orders(index, row, arena_copy(arena, text, head), text + head);
        if (role != ROLE_ID && role != ROLE_ALIAS) continue;
        add_key(index, row, name_key(arena, text));
        add_key(index, row, name_key(arena, arena_copy(arena, text, head)));
    }
    add_both_orders(index, row, sheet_text(cells, book->columns[ROLE_GIVEN_NAME]),
                    sheet_text(cells, book->columns[ROLE_FAMILY_NAME]));
    add_key(index, row, arena_printf(arena, "#%s", id_of(arena, book, row)));
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const Key *)a)->text, ((const Key *)b)->text);
}

// Leaves each key once. One that several rows share points at SEVERAL.
static void index_rows(Index *index)
{
    for (int row = 0; row < index->book->sheet.count; row++)
        if (gradebook_is_student(index->book, row)) add_keys(index, row);
    Key *keys = index->keys;
    if (!keys) return;
    qsort(keys, (size_t)index->key_count, sizeof *keys, compare_keys);
    int last = 0;
    for (int i = 1; i < index->key_count; i++) {
        if (compare_keys(&keys[last], &keys[i]) != 0)
            keys[++last] = keys[i];
        else if (keys[last].row != keys[i].row)
            keys[last].row = SEVERAL;
    }
    index->key_count = last + 1;
}

// With an id from the sheet's own system, a name is never tried: the sheet of another assignment
// has the same names.
static int find_row(const Index *index, const Student *student)
{
    Key key = {.text = has_id_for(index->book, student)
                           ? arena_printf(index->arena, "#%s", student->id)
                           : name_key(index->arena, student->name)};
    const Key *found =
        index->keys ? bsearch(&key, index->keys, (size_t)index->key_count, sizeof key, compare_keys)
                    : NULL;
    return found ? found->row : NOBODY;
}

Matching matching_find(const Class *class, const Gradebook *book)
{
    Arena scratch = {0};
    Index index = {&scratch, .book = book};
    index_rows(&index);
    Matching matching = {arena_alloc(class->arena, sizeof(int) * class->count),
                         arena_alloc(class->arena, sizeof(int) * book->sheet.count), 0};
    for (int row = 0; row < book->sheet.count; row++)
        matching.owners[row] = NOBODY;
    for (int i = 0; i < class->count; i++) {
        int row = matching.rows[i] = find_row(&index, &class->students[i]);
        if (row >= 0) matching.owners[row] = matching.owners[row] == NOBODY ? i : SEVERAL;
    }
    for (int i = 0; i < class->count; i++) {
        int *row = &matching.rows[i];
        if (*row >= 0 && matching.owners[*row] != i) *row = SEVERAL;
        matching.count += *row >= 0;
    }
    arena_free(&scratch);
    return matching;
}

void matching_add_absent(Class *class, const Gradebook *book)
{
    Matching matching = matching_find(class, book);
    if (matching.count == 0) return;
    for (int i = 0; i < class->count; i++)
        if (!has_id_for(book, &class->students[i]) || matching.rows[i] == SEVERAL) return;

    Student *students =
        arena_alloc(class->arena, sizeof(Student) * (class->count + book->sheet.count));
    class->students = memcpy(students, class->students, sizeof(Student) * class->count);
    const char *note = message(class->arena, class->language, "row.nothing", NULL);
    for (int row = 0; row < book->sheet.count; row++) {
        if (!gradebook_is_student(book, row) || matching.owners[row] != NOBODY) continue;
        const char *name = sheet_text(&book->sheet.rows[row], book->columns[ROLE_NAME]);
        const char *id = id_of(class->arena, book, row);
        if (*id)
            students[class->count++] = (Student){*name ? name : id, id, book->system, .note = note,
                                                 .outcome = OUTCOME_MISSING};
    }
    class_sort(class);
}
