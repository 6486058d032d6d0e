#include "gradebook/walk.h"

#include "base/io.h"
#include "base/quota.h"
#include "gradebook/bounds.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

enum { BLOCK_BYTES = 16 * 1024 };

typedef struct {
    size_t entries, bytes;
} Usage;

typedef struct {
    const Walk *walk;
    Usage whole, student; // `student` is for the student's ZIP that is open
    int archive_depth, number;
    const char *refusal;
} Walker;

static const char *walk_archive(Walker *walker, struct archive *archive, const char *prefix);

// == What folders and archives share ==

static void spend(Walker *walker, size_t entries, size_t bytes)
{
    walker->student.entries += entries;
    walker->student.bytes += bytes;
    walker->whole.entries += entries;
    walker->whole.bytes += bytes;
    if (walker->whole.entries > BOUND_CLASS_ENTRIES) walker->refusal = "class.too-many";
    if (walker->whole.bytes > BOUND_CLASS_BYTES) walker->refusal = "class.too-large";
}

static Entry new_entry(Arena *arena, const char *prefix, const char *name, bool folder)
{
    const char *path = arena_printf(arena, "%s%s%s", prefix, name, folder ? "/" : "");
    size_t size = strnlen(path, BOUND_PATH_BYTES);
    return (Entry){arena, .name = name_parse(arena, path, size, 0), text_new(arena),
                   path[size] ? "entry.too-deep" : NULL};
}

// How many of its bytes matter.
static size_t wanted_bytes(const Entry *entry)
{
    NameKind kind = entry->name.kind;
    if (entry->problem) return 0;
    if (kind == NAME_ARCHIVE) return BOUND_ARCHIVE_BYTES;
    return kind == NAME_SOURCE || kind == NAME_TEXT ? QUOTA_SOURCE_BYTES : 0;
}

static void visit(Walker *walker, Entry *entry)
{
    entry->number = walker->number++;
    walker->walk->visit(walker->walk->context, entry);
}

static void visit_again(Walker *walker, Entry *entry, const char *problem)
{
    entry->problem = problem;
    if (problem) visit(walker, entry);
}

// Only through the central directory: a ZIP that was cut short would otherwise just lose students,
// and skipping an entry would mean inflating it.
static struct archive *new_archive(void)
{
    struct archive *archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    return archive;
}

static const char *enter_archive(Walker *walker, const Entry *entry)
{
    if (entry->bytes.size > BOUND_ARCHIVE_BYTES) return "entry.too-large";
    if (walker->archive_depth == BOUND_ARCHIVE_DEPTH) return "entry.too-nested";
    if (walker->archive_depth++ == 0) walker->student = (Usage){0};
    struct archive *archive = new_archive();
    const char *problem =
        archive_read_open_memory(archive, entry->bytes.data, entry->bytes.size) == ARCHIVE_OK
            ? walk_archive(walker, archive, entry->name.path)
            : "entry.damaged";
    archive_read_free(archive);
    walker->archive_depth--;
    return problem;
}

static void visit_file(Walker *walker, Entry *entry)
{
    spend(walker, 0, entry->bytes.size);
    visit(walker, entry);
    if (entry->name.kind == NAME_ARCHIVE && !entry->problem)
        visit_again(walker, entry, enter_archive(walker, entry));
}

// == Archives ==

static const char *read_member(struct archive *archive, struct archive_entry *header, Entry *entry)
{
    size_t limit = wanted_bytes(entry);
    if (archive_entry_filetype(header) != AE_IFREG) return "entry.special";
    if (limit && archive_entry_is_encrypted(header)) return "entry.encrypted";
    for (Text *bytes = &entry->bytes; limit && bytes->size <= limit;) {
        char block[BLOCK_BYTES];
        size_t left = limit + 1 - bytes->size;
        la_ssize_t count =
            archive_read_data(archive, block, left < BLOCK_BYTES ? left : BLOCK_BYTES);
        if (count < 0) return "entry.damaged";
        if (count == 0) break;
        text_add(bytes, block, (size_t)count);
    }
    return entry->problem;
}

static void walk_member(Walker *walker, struct archive *archive, struct archive_entry *header,
                        const char *prefix, const char *name)
{
    Arena arena = {0};
    bool folder = archive_entry_filetype(header) == AE_IFDIR || text_ends_with(name, "/");
    Entry entry = new_entry(&arena, prefix, name, folder);
    if (folder) {
        visit(walker, &entry);
    } else {
        entry.problem = read_member(archive, header, &entry);
        visit_file(walker, &entry);
    }
    arena_free(&arena);
}

static const char *walk_archive(Walker *walker, struct archive *archive, const char *prefix)
{
    while (!walker->refusal) {
        struct archive_entry *header;
        int result = archive_read_next_header(archive, &header);
        if (result == ARCHIVE_EOF) break;
        if (result < ARCHIVE_WARN) return "entry.damaged";
        const char *name = archive_entry_pathname(header);
        if (!name) return "entry.bad-name";
        spend(walker, 1, 0);
        walk_member(walker, archive, header, prefix, name);
        if (!walker->archive_depth) continue;
        if (walker->student.entries > BOUND_ARCHIVE_ENTRIES) return "entry.too-many";
        if (walker->student.bytes > BOUND_ARCHIVE_BYTES) return "entry.too-large";
    }
    return NULL;
}

// == Folders ==

static bool is_skipped(const Walk *walk, const struct stat *file)
{
    for (int i = 0; i < walk->skipped_count; i++)
        if (file->st_mode && walk->skipped[i].st_dev == file->st_dev &&
            walk->skipped[i].st_ino == file->st_ino)
            return true;
    return false;
}

static const char *read_file(const char *path, mode_t mode, Entry *entry)
{
    size_t limit = wanted_bytes(entry);
    if (!S_ISREG(mode)) return mode ? "entry.special" : "entry.denied";
    return limit && !io_read_file(path, limit, &entry->bytes) ? "entry.denied" : entry->problem;
}

static const char *walk_folder(Walker *walker, const char *folder, const char *prefix, int depth)
{
    if (depth > BOUND_FOLDER_DEPTH) return "entry.too-deep";
    Arena listing = {0};
    char **names;
    int count = io_list(&listing, folder, &names);
    for (int i = 0; i < count && !walker->refusal; i++) {
        Arena arena = {0};
        const char *path = arena_printf(&arena, "%s/%s", folder, names[i]);
        struct stat file;
        if (lstat(path, &file) != 0) file = (struct stat){0};
        Entry entry = new_entry(&arena, prefix, names[i], S_ISDIR(file.st_mode));
        if (entry.name.kind != NAME_LITTER && !is_skipped(walker->walk, &file)) {
            spend(walker, 1, 0);
            if (S_ISDIR(file.st_mode)) {
                visit(walker, &entry);
                visit_again(walker, &entry, walk_folder(walker, path, entry.name.path, depth + 1));
            } else {
                entry.problem = read_file(path, file.st_mode, &entry);
                visit_file(walker, &entry);
            }
        }
        arena_free(&arena);
    }
    arena_free(&listing);
    return count < 0 ? "entry.denied" : NULL;
}

// == The class ==

static const char *walk_class_archive(Walker *walker, const struct stat *file)
{
    if (!S_ISREG(file->st_mode)) return "class.not-zip";
    if (file->st_size > BOUND_CLASS_BYTES) return "class.too-large";
    struct archive *archive = new_archive();
    const char *problem =
        archive_read_open_filename(archive, walker->walk->root, BLOCK_BYTES) == ARCHIVE_OK
            ? walk_archive(walker, archive, "")
            : "class.not-zip";
    archive_read_free(archive);
    return problem;
}

const char *walk_class(const Walk *walk)
{
    Walker walker = {.walk = walk};
    struct stat root;
    if (stat(walk->root, &root) != 0) return "entry.denied";
    const char *problem = S_ISDIR(root.st_mode) ? walk_folder(&walker, walk->root, "", 0)
                                                : walk_class_archive(&walker, &root);
    return walker.refusal ? walker.refusal : problem;
}

char *walk_explain(Arena *arena, Language language, const char *key, const char *path)
{
    bool whole = text_starts_with(key, "class.");
    int bytes = whole ? BOUND_CLASS_BYTES : BOUND_ARCHIVE_BYTES;
    return message(arena, language, key, "path", path, "size",
                   arena_printf(arena, "%d", bytes / BOUND_MIB), "count",
                   arena_printf(arena, "%d", whole ? BOUND_CLASS_ENTRIES : BOUND_ARCHIVE_ENTRIES),
                   "depth", arena_printf(arena, "%d", BOUND_ARCHIVE_DEPTH), NULL);
}
