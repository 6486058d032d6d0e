#include "gradebook/scores.h"

#include "gradebook/files.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NOBODY = -1, SEVERAL = -2 };

// The people whom the account names, in its order.
typedef enum {
    LIST_CHANGED,
    LIST_KEPT,
    LIST_ABSENT,
    LIST_UNKNOWN,
    LIST_AMBIGUOUS,
    LIST_COUNT
} List;

typedef struct {
    const char *text; // a name_key, or # and an id
    int row;
} Key;

typedef struct {
    const Class *class;
    const Gradebook *book;
    Arena *arena;
    Key *keys; // sorted
    int key_count;
    int *owners; // for each row, the student, NOBODY or SEVERAL
    Text lists[LIST_COUNT];
} Matching;

// == Matching students with rows ==

static void add_key(Matching *matching, int row, const char *text)
{
    if (*text) *ARENA_PUSH(matching->arena, matching->keys, matching->key_count) = (Key){text, row};
}

static void add_both_orders(Matching *matching, int row, const char *one, const char *other)
{
    Arena *arena = matching->arena;
    add_key(matching, row, name_key(arena, arena_printf(arena, "%s%s", one, other)));
    add_key(matching, row, name_key(arena, arena_printf(arena, "%s%s", other, one)));
}

static void add_keys(Matching *matching, int row)
{
    Arena *arena = matching->arena;
    const Gradebook *book = matching->book;
    const SheetRow *cells = &book->sheet.rows[row];
    for (int i = 0; i < book->sheet.rows[book->header].count; i++) {
        const char *text = sheet_text(cells, i);
        Role role = book->roles[i];
        size_t head = strcspn(text, role == ROLE_NAME ? ", " : "@");
        if (role == ROLE_NAME)
            add_both_orders(matching, row, arena_copy(arena, text, head), text + head);
        if (role != ROLE_ID && role != ROLE_ALIAS) continue;
        add_key(matching, row, name_key(arena, text));
        add_key(matching, row, name_key(arena, arena_copy(arena, text, head)));
    }
    add_both_orders(matching, row, sheet_text(cells, book->columns[ROLE_GIVEN_NAME]),
                    sheet_text(cells, book->columns[ROLE_FAMILY_NAME]));
    const char *id = name_key(arena, sheet_text(cells, book->columns[ROLE_ID]));
    add_key(matching, row, arena_printf(arena, "#%s", id + strcspn(id, "0123456789")));
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const Key *)a)->text, ((const Key *)b)->text);
}

// Leaves each key once. One that several rows share points at SEVERAL.
static void index_rows(Matching *matching)
{
    for (int row = 0; row < matching->book->sheet.count; row++) {
        matching->owners[row] = NOBODY;
        if (gradebook_is_student(matching->book, row)) add_keys(matching, row);
    }
    Key *keys = matching->keys;
    if (!keys) return;
    qsort(keys, (size_t)matching->key_count, sizeof *keys, compare_keys);
    int last = 0;
    for (int i = 1; i < matching->key_count; i++) {
        if (compare_keys(&keys[last], &keys[i]) != 0)
            keys[++last] = keys[i];
        else if (keys[last].row != keys[i].row)
            keys[last].row = SEVERAL;
    }
    matching->key_count = last + 1;
}

// With an id from the sheet's own system, a name is never tried: the sheet of another assignment
// has the same names.
static int find_row(const Matching *matching, const Student *student)
{
    bool by_id = student->id && student->system == matching->book->system;
    Key key = {.text = by_id ? arena_printf(matching->arena, "#%s", student->id)
                             : name_key(matching->arena, student->name)};
    const Key *found = matching->keys ? bsearch(&key, matching->keys, (size_t)matching->key_count,
                                                sizeof key, compare_keys)
                                      : NULL;
    return found ? found->row : NOBODY;
}

// Returns how many students have a row to themselves.
static int match_students(Matching *matching)
{
    const Class *class = matching->class;
    int *rows = arena_alloc(matching->arena, (size_t) class->count * sizeof *rows), matched = 0;
    for (int i = 0; i < class->count; i++) {
        int row = rows[i] = find_row(matching, &class->students[i]);
        if (row >= 0) matching->owners[row] = matching->owners[row] == NOBODY ? i : SEVERAL;
    }
    for (int i = 0; i < class->count; i++) {
        if (rows[i] >= 0 && matching->owners[rows[i]] == i)
            matched++;
        else
            text_printf(&matching->lists[rows[i] == NOBODY ? LIST_UNKNOWN : LIST_AMBIGUOUS],
                        "    %s\n", class_label(matching->arena, &class->students[i]));
    }
    return matched;
}

// == The cells ==

static const char *row_label(const Matching *matching, int row)
{
    const Gradebook *book = matching->book;
    static const Role SHOWN[] = {ROLE_NAME, ROLE_FAMILY_NAME, ROLE_GIVEN_NAME, ROLE_ID, ROLE_ALIAS};
    Text label = text_new(matching->arena);
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        const char *text = sheet_text(&book->sheet.rows[row], book->columns[SHOWN[i]]);
        if (!*text || (label.size && SHOWN[i] == ROLE_ALIAS)) continue;
        text_printf(&label, !label.size ? "%s" : SHOWN[i] == ROLE_ID ? " (%s)" : " %s", text);
    }
    return label.data;
}

// Out of the sheet's own maximum, and with its decimal mark.
static const char *spell_score(const Matching *matching, int row, int score, double *number)
{
    const char *maximum = gradebook_max_score(matching->book, row);
    int ours = class_max_score(matching->class);
    double most;
    if (!gradebook_number(maximum, &most) || most == 0) most = ours;
    *number = ours ? round(100 * most * score / ours) / 100 : 0;
    char *text = arena_printf(matching->arena, "%.15g", *number), *point = strchr(text, '.');
    if (point && strchr(maximum, ',')) *point = ',';
    return text;
}

// The cell's new text, or NULL to leave it. `scored` counts the cells that end up with our score.
static const char *new_value(Matching *matching, int row, int *scored)
{
    const Gradebook *book = matching->book;
    const char *label = row_label(matching, row);
    if (matching->owners[row] == NOBODY)
        text_printf(&matching->lists[LIST_ABSENT], "    %s\n", label);
    if (matching->owners[row] < 0) return NULL;

    const Student *student = &matching->class->students[matching->owners[row]];
    const char *old = sheet_text(&book->sheet.rows[row], book->columns[ROLE_SCORE]);
    double before = 0, after;
    bool blank = !*old || strcmp(old, "-") == 0, graded = class_is_graded(student);
    // A word such as Canvas's EX, for excused, is the teacher's decision.
    if (!graded || (!blank && !gradebook_number(old, &before))) {
        text_printf(&matching->lists[LIST_KEPT], "    %s: %s\n", label,
                    graded ? old
                           : message(matching->arena, matching->class->language,
                                     arena_printf(matching->arena, "summary.%s",
                                                  class_outcome_name(student->outcome)),
                                     NULL));
        return NULL;
    }
    const char *value = spell_score(matching, row, student->score, &after);
    ++*scored;
    if (!blank && before == after) return NULL;
    if (!blank) text_printf(&matching->lists[LIST_CHANGED], "    %s: %s → %s\n", label, old, value);
    return value;
}

static void write_lists(const Matching *matching, Text *account)
{
    static const char *const HEADINGS[LIST_COUNT] = {"sheet.changed", "sheet.kept", "sheet.absent",
                                                     "sheet.unknown", "sheet.ambiguous"};
    for (List list = 0; list < LIST_COUNT; list++)
        if (matching->lists[list].size)
            text_printf(account, "  %s\n%s",
                        message(matching->arena, matching->class->language, HEADINGS[list], NULL),
                        matching->lists[list].data);
}

const char *scores_enter(const Class *class, const Gradebook *book, Text *account)
{
    Arena *arena = class->arena;
    const Sheet *sheet = &book->sheet;
    Matching matching = {class, book, arena,
                         .owners = arena_alloc(arena, (size_t)sheet->count * sizeof(int))};
    for (List list = 0; list < LIST_COUNT; list++)
        matching.lists[list] = text_new(arena);
    index_rows(&matching);
    int matched = match_students(&matching), scored = 0, column = book->columns[ROLE_SCORE];

    const char **values = arena_alloc(arena, (size_t)sheet->count * sizeof *values);
    for (int row = 0; row < sheet->count; row++)
        if (gradebook_is_student(book, row)) values[row] = new_value(&matching, row, &scored);
    Text filled = sheet_fill(arena, sheet, column, values);
    if (scored && !files_replace(book->path, &filled))
        return message(arena, class->language, "sheet.not-written", "path", book->path, "reason",
                       strerror(errno), NULL);

    text_printf(account, "\n%s\n",
                message(arena, class->language, "sheet.filled", "path", book->path, "count",
                        arena_printf(arena, "%d", scored), "column",
                        sheet_text(&sheet->rows[book->header], column), NULL));
    write_lists(&matching, account);
    return matched ? NULL
                   : message(arena, class->language, "sheet.no-match", "path", book->path, NULL);
}
