// A teacher's exported sheet: which rows are students, and which column takes the score.
#pragma once

#include "gradebook/class.h"
#include "gradebook/sheet.h"

typedef enum {
    ROLE_NONE,
    ROLE_ID, // the number in Moodle's or Canvas's file names
    ROLE_NAME,
    ROLE_GIVEN_NAME,
    ROLE_FAMILY_NAME,
    ROLE_ALIAS, // an address or a school's number, after which a file may be named
    ROLE_SECTION,
    ROLE_SCORE,
    ROLE_MAX_SCORE,
    ROLE_COUNT,
} Role;

typedef struct {
    const char *path;
    Sheet sheet;
    System system;
    int header;              // its place among the rows
    Role *roles;             // of each of the header's cells
    int columns[ROLE_COUNT]; // the first column with each role, or -1
    int points_row;          // Canvas's "Points Possible", or -1
} Gradebook;

// `column` is the title of the column for the score, or NULL to find it. Returns NULL, or why the
// file cannot be filled in.
const char *gradebook_load(const Class *class, const char *path, const char *column,
                           Gradebook *book);

bool gradebook_is_student(const Gradebook *book, int row);
// The cell that says what a full score is in this row, or "".
const char *gradebook_max_score(const Gradebook *book, int row);
// Reads digits with a decimal point or comma.
bool gradebook_number(const char *text, double *number);
