// How much of a class's folder or ZIP is read. docs/grading.md lists these for teachers.
#pragma once

enum {
    BOUND_MIB = 1024 * 1024,

    // Past these, the whole class is refused.
    BOUND_CLASS_ENTRIES = 100000,
    BOUND_CLASS_BYTES = 1024 * BOUND_MIB, // the ZIP's own size, and all that is read from it

    // Past these, one student is unreadable. The first two count the ZIPs inside a student's ZIP.
    BOUND_ARCHIVE_ENTRIES = 1000,
    BOUND_ARCHIVE_BYTES = 16 * BOUND_MIB, // likewise
    BOUND_ARCHIVE_DEPTH = 2,
    BOUND_FOLDER_DEPTH = 16,
    BOUND_PATH_BYTES = 1024,

    BOUND_SHEET_BYTES = 16 * BOUND_MIB,
};
