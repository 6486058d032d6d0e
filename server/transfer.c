#include "server/transfer.h"

#include "server/options.h"

#include <getopt.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>

enum { EXIT_USAGE = 2, EXIT_FAULT = 3, GO_ON = -1 };

static const struct option FLAGS[] = {
    {"data", required_argument, NULL, 'd'},
    {"database", required_argument, NULL, 'D'},
    {"force", no_argument, NULL, 'f'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static const char *fill(const Transfer *transfer, const char *key, const char *detail)
{
    const char *store = transfer->store ? store_name(transfer->store) : "";
    return message(transfer->arena, transfer->language, key, "command", transfer->command, "file",
                   transfer->file, "store", store, "detail", detail, NULL);
}

static int complain(const char *text)
{
    fprintf(stderr, "hangtime: %s\n", text);
    return EXIT_USAGE;
}

int transfer_succeed(const Transfer *transfer, const char *key, int64_t rows)
{
    puts(fill(transfer, key, arena_printf(transfer->arena, "%lld", (long long)rows)));
    return 0;
}

int transfer_fail(const Transfer *transfer, const char *key, const char *detail)
{
    return complain(fill(transfer, key, detail));
}

int transfer_fail_in(const Transfer *transfer, const char *key, const Transaction *failed)
{
    if (failed->state == STORE_TOO_NEW) key = arena_printf(transfer->arena, "%s.too-new", key);
    return transfer_fail(transfer, key, failed->reason);
}

static int read_flags(Transfer *transfer, int count, char **arguments)
{
    Arena *arena = transfer->arena;
    for (int flag; (flag = getopt_long(count, arguments, ":h", FLAGS, NULL)) != -1;) {
        if (flag == 'h')
            return transfer_succeed(transfer, arena_printf(arena, "%s.help", transfer->command), 0);
        if (flag == '?')
            return transfer_fail(transfer, "transfer.unknown-option",
                                 location_hide(arena, arguments[optind - 1]));
        if (flag == ':' || (flag != 'f' && !optarg[0]))
            return transfer_fail(transfer, "transfer.usage", NULL);
        if (flag == 'd') transfer->location.data = optarg;
        if (flag == 'D') transfer->location.database = optarg;
        if (flag == 'f') transfer->force = true;
    }
    const char *file = optind == count - 1 ? arguments[optind] : "";
    // Neither standard output nor a database's address is a file.
    if (!file[0] || (file[0] == '-' && !file[1]) || location_hide(arena, file) != file)
        return transfer_fail(transfer, "transfer.usage", NULL);
    transfer->file = file;
    return GO_ON;
}

static int run(Transfer *transfer, int count, char **arguments, int (*perform)(Transfer *))
{
    int status = read_flags(transfer, count, arguments);
    if (status != GO_ON) return status;
    Location *location = &transfer->location;
    const char *problem = location_settle(transfer->arena, transfer->language, location);
    if (problem) return complain(problem);
    transfer->store = store_new_as_found(transfer->arena, location->driver, location->place);
    return sodium_init() < 0 ? EXIT_FAULT : perform(transfer);
}

int transfer_main(const char *command, int count, char **arguments, int (*perform)(Transfer *))
{
    signal(SIGXFSZ, SIG_IGN); // a file that may not grow is a full disk
    Arena arena = {0};
    Transfer transfer = {&arena, command, options_terminal_language(), .file = ""};
    int status = run(&transfer, count, arguments, perform);
    arena_free(&arena);
    return status;
}
