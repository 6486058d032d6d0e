#include "server/store/learners.h"

#include "server/digest.h"
#include "server/store/progress.h"

#include "base/text.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { TOKEN_BYTES = 32, CODE_LENGTH = 20, CODE_GROUP = 4 }; // a code has 100 bits

// Crockford's base 32, which leaves out the letters that look like digits.
static const char CODE_ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const char *learner_create(Transaction *transaction)
{
    return store_first(STORE_QUERY(transaction,
                                   "INSERT INTO learners (created) VALUES ($1) RETURNING id",
                                   store_now(transaction)));
}

static void add_secret(Transaction *transaction, const char *learner, const char *kind,
                       const char *secret)
{
    STORE_QUERY(transaction,
                "INSERT INTO secrets (hash, kind, learner, created) VALUES ($1, $2, $3, $4)",
                digest_of(transaction->arena, secret, strlen(secret)), kind, learner,
                store_now(transaction));
}

static const char *find_by_secret(Transaction *transaction, const char *kind, const char *secret)
{
    return store_first(STORE_QUERY(transaction,
                                   "SELECT learner FROM secrets WHERE hash = $1 AND kind = $2",
                                   digest_of(transaction->arena, secret, strlen(secret)), kind));
}

// The code's own characters, however it was typed: a Japanese keyboard gives full-width ones.
static const char *plain_code(Arena *arena, const char *typed)
{
    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)typed);
    Text plain = text_new(arena);
    for (const char *at = folded; at && *at; at++) {
        char letter = *at == 'o' ? '0' : *at == 'i' || *at == 'l' ? '1' : *at;
        if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
        if (strchr(CODE_ALPHABET, letter)) text_add(&plain, &letter, 1);
    }
    free(folded);
    return plain.data;
}

const char *learner_new_token(Transaction *transaction, const char *learner)
{
    const char *token = digest_random(transaction->arena, TOKEN_BYTES);
    add_secret(transaction, learner, "token", token);
    return token;
}

const char *learner_new_code(Transaction *transaction, const char *learner)
{
    Text code = text_new(transaction->arena);
    for (int i = 0; i < CODE_LENGTH; i++) {
        if (i && i % CODE_GROUP == 0) text_puts(&code, "-");
        text_add(&code, &CODE_ALPHABET[randombytes_uniform(strlen(CODE_ALPHABET))], 1);
    }
    STORE_QUERY(transaction, "DELETE FROM secrets WHERE learner = $1 AND kind = 'code'", learner);
    add_secret(transaction, learner, "code", plain_code(transaction->arena, code.data));
    return code.data;
}

const char *learner_by_token(Transaction *transaction, const char *token)
{
    return find_by_secret(transaction, "token", token);
}

const char *learner_by_code(Transaction *transaction, const char *code)
{
    return find_by_secret(transaction, "code", plain_code(transaction->arena, code));
}

void learner_merge(Transaction *transaction, const char *from, const char *into)
{
    if (strcmp(from, into) == 0) return;
    progress_merge(transaction, from, into);
    STORE_QUERY(transaction, "UPDATE submissions SET learner = $2 WHERE learner = $1", from, into);
    STORE_QUERY(transaction, "UPDATE secrets SET learner = $2 WHERE learner = $1", from, into);
    learner_delete(transaction, from);
}

void learner_export(Transaction *transaction, const char *learner, cJSON *object)
{
    static const Column LEARNER[] = {
        {"created", COLUMN_NUMBER}, {"lastLesson", COLUMN_TEXT}, {"lastVisit", COLUMN_NUMBER}, {0}};
    Rows rows =
        STORE_QUERY(transaction,
                    "SELECT created, last_lesson, last_visit FROM learners WHERE id = $1", learner);
    columns_add(object, LEARNER, rows.count ? rows.rows[0] : (const char *[]){NULL, NULL, NULL});

    static const Column SECRET[] = {{"kind", COLUMN_TEXT}, {"created", COLUMN_NUMBER}, {0}};
    columns_add_rows(
        object, "secrets", SECRET,
        STORE_QUERY(transaction,
                    "SELECT kind, created FROM secrets WHERE learner = $1 ORDER BY created, kind",
                    learner));
}

void learner_delete(Transaction *transaction, const char *learner)
{
    STORE_QUERY(transaction, "DELETE FROM learners WHERE id = $1", learner);
}
