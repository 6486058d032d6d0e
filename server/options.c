#include "server/options.h"

#include "base/text.h"
#include "course/course.h"
#include "worker/task.h"

#include <getopt.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_PORT = 8080, DEFAULT_WORKERS = 64, DEFAULT_QUEUE = 512 };
enum { MAX_PORT = 65535, MAX_WORKERS = 1024, MAX_QUEUE = 10000 };

static const struct option FLAGS[] = {
    {"port", required_argument, NULL, 'p'},       {"host", required_argument, NULL, 'H'},
    {"data", required_argument, NULL, 'd'},       {"lessons", required_argument, NULL, 'l'},
    {"workers", required_argument, NULL, 'w'},    {"queue", required_argument, NULL, 'q'},
    {"allow-host", required_argument, NULL, 'a'}, {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},          {0},
};

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static Language terminal_language(void)
{
    const char *locale = environment("LC_ALL");
    if (!locale) locale = environment("LC_MESSAGES");
    if (!locale) locale = environment("LANG");
    return locale && text_starts_with(locale, "ja") ? LANGUAGE_JA : LANGUAGE_EN;
}

static const char *default_data(Arena *arena)
{
    const char *base = environment("XDG_DATA_HOME");
    if (base && base[0] == '/') return arena_printf(arena, "%s/hangtime", base);
    const char *home = environment("HOME");
    const struct passwd *user = home ? NULL : getpwuid(getuid());
    if (!home) home = user ? user->pw_dir : ".";
    return arena_printf(arena, "%s/.local/share/hangtime", home);
}

static const char *read_number(Arena *arena, const Options *options, const char *flag, int low,
                               int high, int *number)
{
    uint32_t value;
    if (seed_parse(optarg, &value) && value >= (uint32_t)low && value <= (uint32_t)high) {
        *number = (int)value;
        return NULL;
    }
    return message(arena, options->language, "serve.bad-number", "flag", flag, "value", optarg,
                   "low", arena_printf(arena, "%d", low), "high", arena_printf(arena, "%d", high),
                   NULL);
}

static const char *allow_host(Arena *arena, Options *options)
{
    if (strpbrk(optarg, ":/*, "))
        return message(arena, options->language, "serve.bad-host-name", "value", optarg, NULL);
    *ARENA_PUSH(arena, options->allowed_hosts, options->allowed_host_count) = optarg;
    return NULL;
}

static const char *apply(Arena *arena, Options *options, int flag)
{
    switch (flag) {
    case 'p': return read_number(arena, options, "--port", 0, MAX_PORT, &options->port);
    case 'w': return read_number(arena, options, "--workers", 1, MAX_WORKERS, &options->workers);
    case 'q': return read_number(arena, options, "--queue", 0, MAX_QUEUE, &options->queue);
    case 'a': return allow_host(arena, options);
    case 'H': options->host = optarg; break;
    case 'd': options->data = optarg; break;
    case 'l': options->lessons = optarg; break;
    case 'h': options->help = true; break;
    default: options->version = true; break;
    }
    return NULL;
}

static const char *read_flags(Arena *arena, int count, char **arguments, Options *options)
{
    Language language = options->language;
    for (;;) {
        const char *word = arguments[optind];
        int flag = getopt_long(count, arguments, "+:h", FLAGS, NULL);
        if (flag == -1 && optind >= count) return NULL;
        if (flag == -1 || flag == '?')
            return message(arena, language, "serve.unknown-option", "word", word, NULL);
        if (flag == ':' || (flag != 'h' && flag != 'v' && !optarg[0]))
            return message(arena, language, "serve.missing-value", "flag", word, NULL);
        const char *problem = apply(arena, options, flag);
        if (problem) return problem;
    }
}

const char *options_parse(Arena *arena, int count, char **arguments, Options *options)
{
    *options = (Options){.language = terminal_language(),
                         .host = "127.0.0.1",
                         .port = DEFAULT_PORT,
                         .lessons = course_default_folder(arena),
                         .workers = DEFAULT_WORKERS,
                         .queue = DEFAULT_QUEUE};
    const char *problem = read_flags(arena, count, arguments, options);
    options->data_chosen = options->data != NULL;
    if (!options->data) options->data = default_data(arena);
    return problem;
}
