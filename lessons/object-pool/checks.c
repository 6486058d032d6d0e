// Landing dust. Which object shows a puff is the script's business: the checks ask only where
// puffs are showing. That is at the last poolSize landings, until each is `lifetime` old.
#include "check.h"

#include <string.h>

#define NEAR 0.02    // metres, so a puff may lie on the floor rather than at the feet
#define SLACK 0.0005 // seconds of rounding
#define HOP 0.4      // from one jump to the next; about 0.25 s of it is in the air

// == Scenarios ==

// It starts with a short drop, so the first landing is one whatever wasGrounded starts as. Then
// each ^ of the pattern is a jump and each _ a rest. The walk gives every landing its own place.
static void add_hops(const char *name, double fps, int pool, double lifetime, const char *pattern)
{
    int beats = (int)strlen(pattern);
    double top = draw(1, 3, 0.1);
    Scenario *s = scenario(name, fps, HOP * (beats + 1) + lifetime);
    set_value(s, "poolSize", pool);
    set_value(s, "lifetime", lifetime);
    guide(s, draw(2, 3, 0.1), -32, 4);
    start_at(s, vec(draw(-3, 3, 0.1), top + 0.5, draw(1, 3, 0.1)));
    add_box(s, vec(-10, -1, -5), vec(40, top, 5), "ground");
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
    for (int i = 0; i < beats; i++)
        if (pattern[i] == '^') key_hold(s, at_time(0.25 + HOP * i), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    add_hops("spaced", 60, 2, draw(0.2, 0.26, 0.01), "^^^^");
    add_hops("overlapping", 60, (int)draw(4, 6, 1), draw(0.95, 1.05, 0.01), "^^^^^^");
    add_hops("overlapping", 144, 4, draw(0.55, 0.65, 0.01), "^^");
    add_hops("overlapping", UNEVEN, 5, draw(0.55, 0.65, 0.01), "^^^");
    add_hops("crowded", 60, 3, draw(1.75, 1.85, 0.01), "^^^^^____^^^^");
    add_hops("crowded", UNEVEN, 1, draw(0.6, 0.9, 0.01), "^^");
    add_hops("crowded", 30, 8, draw(3.8, 4.2, 0.1), "^^^^^^^^^^");
}

void build_play(Scenario *scene)
{
    guide(scene, 3, -26, 6.5);
    add_box(scene, vec(-8, -4, -2), vec(10, 0, 2), "ground");
    add_box(scene, vec(10, -4, -2), vec(16, 0.6, 2), "ground");
    add_box(scene, vec(-6, 0.4, -1), vec(-3, 0.6, 1), "platform");
    teleport(scene, on_crossing(vec(0, -6, 0), vec(0, -1, 0), EACH_TIME), vec(0, 2, 0));
}

// == Measures ==

static bool is_landing(const Frame *f)
{
    return f->grounded && !f[-1].grounded;
}

static const Object *puff_at(const Frame *f, Vec place)
{
    for (const Object *it = f->objects; it < f->objects + f->object_count; it++)
        if (it->active && it->kind == OBJECT_DUST && vec_distance(it->position, place) < NEAR)
            return it;
    return NULL;
}

static int count_showing(const Frame *f)
{
    int count = 0;
    for (int i = 0; i < f->object_count; i++)
        count += f->objects[i].active;
    return count;
}

// A timer may count the landing's own frame, or be looked at before it counts this one.
static bool must_be_alive(const Frame *f, const Frame *landing)
{
    return f->time - landing->time < value(f->run, "lifetime") - fmax(landing->dt, f->dt) - SLACK;
}

static bool may_be_alive(const Frame *f, const Frame *landing)
{
    return f[-1].time - landing->time < value(f->run, "lifetime") + SLACK;
}

// The landings up to a frame, newest first.
typedef struct {
    const Frame *frames[32];
    int count;
} Landings;

static void note_landing(Landings *landings, const Frame *f)
{
    int room = (int)(sizeof landings->frames / sizeof landings->frames[0]);
    if (!is_landing(f)) return;
    if (landings->count < room) landings->count++;
    for (int i = landings->count - 1; i > 0; i--)
        landings->frames[i] = landings->frames[i - 1];
    landings->frames[0] = f;
}

// == The first thing that is wrong with the puffs of a run ==

typedef enum { FINE, MISSING, STRAY, GONE_EARLY, STAYED, NOT_TAKEN } Flaw;

typedef struct {
    Flaw flaw;
    const Frame *frame, *landing; // the landing whose puff is wrong, if there is one
} Finding;

static Finding inspect_frame(const Frame *f, const Landings *landings)
{
    int pool = (int)value(f->run, "poolSize"), explained = 0;
    for (int i = 0; i < landings->count; i++) {
        const Frame *landing = landings->frames[i];
        bool shows = puff_at(f, landing->position) != NULL;
        explained += shows;
        if (!shows && landing == f) return (Finding){MISSING, f, landing};
        if (!shows && i < pool && must_be_alive(f, landing))
            return (Finding){GONE_EARLY, f, landing};
        if (shows && !may_be_alive(f, landing)) return (Finding){STAYED, f, landing};
        if (shows && i >= pool) return (Finding){NOT_TAKEN, f, landing};
    }
    return (Finding){count_showing(f) > explained ? STRAY : FINE, f, NULL};
}

static Finding inspect(const Run *run)
{
    Landings landings = {0};
    EACH_FRAME (f, run) {
        note_landing(&landings, f);
        Finding finding = inspect_frame(f, &landings);
        if (finding.flaw != FINE) return finding;
    }
    return (Finding){FINE, NULL, NULL};
}

// == Checks ==

static void check_pool(const Run *run)
{
    const Frame *start = run->frames - 1;
    double size = value(run, "poolSize");
    check("pool");
    expect_between(start, "pool-size", start->object_count, size, size);
    for (int i = 0; i < start->object_count; i++)
        expect(start, "not-dust", start->objects[i].kind == OBJECT_DUST);
    expect_between(start, "showing", count_showing(start), 0, 0);

    check("no-spawns");
    EACH_FRAME (f, run) {
        allow(f, "spawns", 0, 0);
        allow(f, "objects", size, size);
        detail("objects", f->object_count);
        expect(f, "spawned", f->spawns == 0);
        expect(f, "despawned", count_events(f, EVENT_DESPAWN) == 0);
    }
}

static void fail(Finding finding)
{
    static const char *const MESSAGES[] = {[MISSING] = "missing",
                                           [STRAY] = "stray",
                                           [GONE_EARLY] = "gone-early",
                                           [STAYED] = "stayed",
                                           [NOT_TAKEN] = "not-taken"};
    if (finding.landing) detail("age", finding.frame->time - finding.landing->time);
    expect(finding.frame, MESSAGES[finding.flaw], false);
}

static bool is_crowded(const Run *run)
{
    return strcmp(run->name, "crowded") == 0;
}

// Crowded runs are judged only once the others are right, so their flaws are exhaustion's own.
static void check_puffs(const Run *run)
{
    Finding finding = inspect(run);
    if (finding.flaw == FINE) return;
    if (is_crowded(run) && !(passing("landing") && passing("lifetime"))) return;
    bool misplaced = finding.flaw == MISSING || finding.flaw == STRAY;
    check(is_crowded(run) ? "exhaustion" : misplaced ? "landing" : "lifetime");
    fail(finding);
}

static void check_all_puffs(void)
{
    EACH_RUN (run, NULL)
        check_puffs(run);
    check("landing");
    check("lifetime");
    if (!passing("landing")) skip("landing-first");
    check("no-spawns");
    if (inspect(next_run(NULL, NULL)).flaw == MISSING) skip("landing-first");
    check("exhaustion");
    if (!passing("lifetime")) skip("lifetime-first");
}

// == Diagnosis ==

static const char *name_pool_mistake(void)
{
    const Run *first = next_run(NULL, NULL);
    bool spawns_later = next_event(first->frames, EVENT_SPAWN) != NULL;
    if (first->frames[-1].object_count == 0) return spawns_later ? "no-pool" : NULL;
    EACH_RUN (run, NULL) {
        if (run->frames[-1].object_count != value(run, "poolSize")) return "wrong-pool-size";
        if (count_showing(run->frames - 1) > 0) return "pool-not-hidden";
    }
    if (spawns_later) return "spawns-in-play";
    EACH_RUN (run, "crowded")
        if (last_frame(run)->object_count > value(run, "poolSize")) return "pool-grows";
    return NULL;
}

static bool has_event_at(const Frame *f, EventKind kind, Vec place)
{
    EACH_EVENT (event, f)
        if (event->kind == kind && vec_distance(event->position, place) < NEAR) return true;
    return false;
}

static const char *name_landing_mistake(const Run *run)
{
    EACH_FRAME (f, run)
        if (!is_landing(f) && puff_at(f, f->position) && !puff_at(f - 1, f->position))
            return "not-a-landing";
    Finding finding = inspect(run);
    const Frame *f = finding.frame;
    if (finding.flaw != MISSING) return NULL;
    if (has_event_at(f, EVENT_OBJECT_SHOW, f->position)) return "hidden-at-once";
    if (has_event_at(f, EVENT_OBJECT_MOVE, f->position)) return "not-shown";
    return count_showing(f) > 0 && !next_event(run->frames, EVENT_OBJECT_MOVE) ? "not-moved" : NULL;
}

// Every run goes on until its last puff is due to be hidden. A fixed lifetime would outlast only
// the short runs.
static bool always_ends_showing(void)
{
    EACH_RUN (run, NULL)
        if (count_showing(last_frame(run)) == 0) return false;
    return true;
}

static const char *name_lifetime_mistake(Finding finding)
{
    const Frame *f = finding.frame;
    if (finding.flaw == GONE_EARLY) {
        const Object *was = puff_at(f - 1, finding.landing->position);
        const Object *now = puff_at(f, f->position);
        if (is_landing(f) && now && now->id == was->id) return "one-puff";
        if (now && now->id == was->id) return "puff-follows";
        if (count_showing(f) >= count_showing(f - 1)) return NULL;
        if (f == finding.landing + 1) return "hidden-at-once";
    }
    if (always_ends_showing()) return "never-hidden";
    if (f->run->fps != 60) return "frame-rate-dependent";
    if (f->run == next_run(NULL, NULL)) return "wrong-lifetime";
    if (finding.flaw != STAYED) return NULL;
    // One puff at a time was right, so a long overstay comes from the later landings.
    const Frame *later = frame_at(f->run, f->time + HOP / 2);
    return puff_at(later, finding.landing->position) ? "shared-timer" : NULL;
}

static const char *name_exhaustion_mistake(Finding finding)
{
    const Frame *f = finding.frame;
    bool was_full = count_showing(f - 1) == value(f->run, "poolSize");
    if (finding.flaw == MISSING) return was_full ? "dropped-when-full" : NULL;
    if (finding.flaw != GONE_EARLY && finding.flaw != STAYED) return NULL;
    bool was_taken = count_showing(finding.landing - 1) == value(f->run, "poolSize");
    if (finding.flaw == STAYED) return was_taken ? "old-time-added" : NULL;
    if (is_landing(f) && count_showing(f) == count_showing(f - 1))
        return was_full ? "not-the-oldest" : NULL;
    return was_taken ? "timer-not-restarted" : NULL;
}

static const char *name_mistake(void)
{
    if (!passing("pool")) return name_pool_mistake();
    EACH_RUN (run, NULL)
        if (next_event(run->frames, EVENT_SPAWN)) return name_pool_mistake();
    EACH_RUN (run, NULL) {
        Finding finding = inspect(run);
        if (finding.flaw == FINE) continue;
        if (is_crowded(run)) return name_exhaustion_mistake(finding);
        return passing("landing") ? name_lifetime_mistake(finding) : name_landing_mistake(run);
    }
    return NULL;
}

void judge(void)
{
    EACH_RUN (run, NULL)
        check_pool(run);
    check_all_puffs();
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
