// Teachers' accounts, and the secrets that their browsers hold. Only hashes are stored.
#pragma once

#include "server/store/throttles.h"

typedef struct {
    const char *id; // NULL if there is no such teacher
    const char *password;
} Teacher;

// A name here is a name_key, and a password is a password_hash.
Teacher teacher_find(Transaction *transaction, const char *name);
const char *teacher_name(Transaction *transaction, const char *teacher);
// Returns false if the name is taken.
bool teacher_create(Transaction *transaction, const char *name, const char *password);
// Also forgets all of the teacher's browsers.
void teacher_set_password(Transaction *transaction, const char *teacher, const char *password);
// Returns false, and does nothing, if there are classes but no successor to take them.
bool teacher_remove(Transaction *transaction, const char *teacher, const char *successor);
// Each row is a name and a number of classes.
Rows teacher_list(Transaction *transaction);

// The limit on guesses at this name's password from browsers that have not signed in before.
Throttle teacher_throttle(Arena *arena, const char *name);

// A session opens the teacher's classes. A known browser only has a count of guesses to itself.
typedef enum { TEACHER_SESSION, TEACHER_BROWSER } TeacherSecret;

const char *teacher_new_secret(Transaction *transaction, const char *teacher, TeacherSecret kind,
                               int seconds);
// Returns the teacher, or NULL if the secret is NULL, unknown or too old.
const char *teacher_by_secret(Transaction *transaction, TeacherSecret kind, const char *secret);
void teacher_forget_secret(Transaction *transaction, const char *secret);
void teacher_end_sessions(Transaction *transaction, const char *teacher);
