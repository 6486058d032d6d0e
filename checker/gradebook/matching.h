// Which row of a gradebook is which student's.
#pragma once

#include "gradebook/gradebook.h"

enum { NOBODY = -1, SEVERAL = -2 };

typedef struct {
    int *rows;   // for each student: the row, NOBODY or SEVERAL
    int *owners; // for each row: the student, NOBODY or SEVERAL
    int count;   // of students who have a row to themselves
} Matching;

Matching matching_find(const Class *class, const Gradebook *book);

// A download leaves out whoever handed in nothing. This adds them from the sheet, as missing, if
// ids make it certain: a name that did not match could be one of them under another spelling.
void matching_add_absent(Class *class, const Gradebook *book);
