#include "server/location.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *environment(const char *name)
{
    char *value = getenv(name);
    return value && value[0] ? value : NULL;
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

const char *location_settle(Arena *arena, Language language, Location *location)
{
    if (location->data && location->database)
        return message(arena, language, "serve.two-stores", NULL);
    if (location->data && strstr(location->data, "://"))
        return message(arena, language, "serve.data-is-address", NULL);
    if (!location->data && !location->database)
        location->database = environment("HANGTIME_DATABASE");
    if (!location->database) {
        location->driver = &SQLITE_DRIVER;
        location->place = location->data ? location->data : default_data(arena);
        return NULL;
    }
    size_t size = strlen(location->database);
    location->driver = &POSTGRES_DRIVER;
    location->place = arena_copy(arena, location->database, size);
    memset(location->database, '*', size);
    if (postgres_address_is_valid(location->place)) return NULL;
    return message(arena, language, "serve.bad-database", NULL);
}

const char *location_hide(Arena *arena, const char *argument)
{
    const char *rest = strstr(argument, "://");
    return rest ? arena_printf(arena, "%.*s://…", (int)(rest - argument), argument) : argument;
}
