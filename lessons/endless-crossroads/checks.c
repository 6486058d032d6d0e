// A dungeon that is built as it is walked. On every frame the rooms must be the first one and
// those at the ends of the corridors entered so far: no fewer, no others, and each once.
#include "check.h"

#include <string.h>

#define PITCH 4.0
#define STOREY 3.0
#define NEAR 0.02  // metres, so a room may stand at the height of the resting feet
#define EDGE 0.001 // this near a corridor's edge, the script may count it as in or out
#define SPEED 8.0  // brisk, so that a room spawned on every frame stays under the engine's limit

// == Scenarios ==

static void add_storeys(Scenario *s, int lowest, int highest)
{
    for (int i = lowest; i <= highest; i++)
        add_box(s, vec(-1000, i * STOREY - 0.1, -1000), vec(1000, i * STOREY, 1000), "ground");
}

typedef struct {
    Scenario *scenario;
    double time;
    Vec room;
} Tour;

static Tour begin_tour(const char *name, double fps, double height)
{
    Scenario *s = scenario(name, fps, 10);
    set_value(s, "playerHeight", height);
    guide(s, SPEED, -16, 5);
    add_storeys(s, -3, 3);
    return (Tour){s, 0.1, vec(0, 0, 0)};
}

static void go_to_room(Tour *tour, double x, double storey, double z)
{
    tour->room = vec(x * PITCH, storey * STOREY, z * PITCH);
}

// Each letter of the route is a walk to the next room: east, west, north or south. A capital is a
// walk with a jump. Each starts near its room's centre, so that errors do not add up.
static void walk(Tour *tour, const char *route)
{
    const char *letters = "wensWENS";
    const Key keys[] = {KEY_LEFT, KEY_RIGHT, KEY_FORWARD, KEY_BACK};
    const Vec ways[] = {{-1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    for (; *route; route++) {
        int letter = (int)(strchr(letters, *route) - letters);
        Vec aside = vec(draw(-0.15, 0.15, 0.1), REST_HEIGHT, draw(-0.15, 0.15, 0.1));
        teleport(tour->scenario, at_time(tour->time), vec_add(tour->room, aside));
        key_hold(tour->scenario, at_time(tour->time + 0.04), keys[letter % 4], PITCH / SPEED);
        if (letter >= 4) key_hold(tour->scenario, at_time(tour->time + 0.08), KEY_JUMP, 0);
        tour->room = vec_along(tour->room, ways[letter % 4], PITCH);
        tour->time += PITCH / SPEED + 0.1;
    }
}

static void end_tour(const Tour *tour)
{
    stop(tour->scenario, at_time(tour->time));
}

// Put down in a room that does not exist yet, so that both ends are new.
static void add_level_tour(const char *name, double fps, const char *route, int sign)
{
    Tour tour = begin_tour(name, fps, draw(1.1, 1.4, 0.01));
    walk(&tour, route);
    go_to_room(&tour, sign * draw(5, 40, 1), 0, draw(5, 40, 1));
    walk(&tour, sign > 0 ? "w" : "n");
    go_to_room(&tour, draw(50, 90, 1), 0, sign * draw(5, 40, 1));
    walk(&tour, sign > 0 ? "n" : "e");
    end_tour(&tour);
}

// The same corridor on several storeys.
static void add_climb(double fps, double height, double storey, const char *route)
{
    Tour tour = begin_tour("storeys", fps, height);
    walk(&tour, "e");
    go_to_room(&tour, 0, storey, 0);
    walk(&tour, route);
    go_to_room(&tour, 1, 0, 0);
    walk(&tour, "w");
    end_tour(&tour);
}

void build_scenarios(void)
{
    add_level_tour("both-ends", 60, "ennsws", 1);
    add_level_tour("both-ends", 144, "n", 1);
    add_level_tour("negative", 60, "wwsees", -1);
    add_level_tour("negative", UNEVEN, "s", -1);
    add_climb(60, draw(1.6, 1.9, 0.01), 1, "eN");
    add_climb(UNEVEN, draw(1, 1.2, 0.01), draw(2, 3, 1), "En");
    add_climb(30, 2, draw(-3, -1, 1), "eN");
}

// The marked square is a lift, which goes round the three storeys.
void build_play(Scenario *scene)
{
    guide(scene, 4, -16, 5);
    add_storeys(scene, -1, 1);
    add_scenery(scene, vec(3.4, 0, 3.4), vec(4.6, 0.05, 4.6), "goal");
    for (int i = -1; i <= 1; i++)
        teleport(scene,
                 on_entering(vec(3.4, i * STOREY, 3.4), vec(4.6, i * STOREY + 1, 4.6), EACH_TIME),
                 vec(4, (i == 1 ? -1 : i + 1) * STOREY + REST_HEIGHT, 4));
}

// == Measures ==

static Vec grid_point(Vec p)
{
    return vec(round(p.x / PITCH) * PITCH, round(p.y / STOREY) * STOREY,
               round(p.z / PITCH) * PITCH);
}

static bool in_corridor(const Frame *f, double margin)
{
    Vec from = vec_sub(f->position, grid_point(f->position));
    return fmax(fabs(from.x), fabs(from.z)) >= 1.5 - margin &&
           fmin(fabs(from.x), fabs(from.z)) <= 0.25 + margin;
}

static bool may_be_entering(const Frame *f)
{
    return in_corridor(f, EDGE) && !in_corridor(f - 1, -EDGE);
}

// The corridor's near end is 0 and its far end is 1.
static Vec end_of(const Frame *f, int end)
{
    Vec near = grid_point(f->position), from = vec_sub(f->position, near);
    Vec way = fabs(from.x) > fabs(from.z) ? vec(from.x, 0, 0) : vec(0, 0, from.z);
    return vec_along(near, vec_unit(way), end * PITCH);
}

static int rooms_at(const Frame *f, Vec place)
{
    int count = 0;
    for (const Object *it = f->objects; it < f->objects + f->object_count; it++)
        count += it->active && it->kind == OBJECT_ROOM && vec_distance(it->position, place) < NEAR;
    return count;
}

static bool is_an_end(const Frame *f, Vec place)
{
    return in_corridor(f, EDGE) &&
           (vec_distance(place, end_of(f, 0)) < NEAR || vec_distance(place, end_of(f, 1)) < NEAR);
}

// == The first thing that is wrong with where a run's rooms are ==

typedef enum { FINE, STRAY, MISSING, LOST } Flaw;

typedef struct {
    Flaw flaw;
    const Frame *frame;
    Vec place;
} Finding;

static Finding inspect_frame(const Frame *f)
{
    EACH_EVENT (event, f)
        if (event->kind == EVENT_SPAWN && !is_an_end(f, event->position))
            return (Finding){STRAY, f, event->position};
    for (int end = 0; end < 2 && in_corridor(f, -EDGE); end++)
        if (!rooms_at(f, end_of(f, end))) return (Finding){MISSING, f, end_of(f, end)};
    for (int i = 0; f->event_count > 0 && i < f[-1].object_count; i++)
        if (!rooms_at(f, f[-1].objects[i].position))
            return (Finding){LOST, f, f[-1].objects[i].position};
    return (Finding){FINE, f, f->position};
}

static Finding inspect(const Run *run)
{
    const Frame *start = run->frames - 1;
    for (int i = 0; i < start->object_count; i++)
        if (vec_length(start->objects[i].position) >= NEAR)
            return (Finding){STRAY, start, start->objects[i].position};
    Finding finding = {rooms_at(start, vec(0, 0, 0)) ? FINE : LOST, start, vec(0, 0, 0)};
    for (int i = 0; finding.flaw == FINE && i < run->count; i++)
        finding = inspect_frame(run->frames + i);
    return finding;
}

// == Checks: the first three are named as their scenarios are ==

static void mention(Vec place)
{
    detail("x", place.x);
    detail("y", place.y);
    detail("z", place.z);
}

static void check_places(const Run *run)
{
    static const char *const MESSAGES[] = {
        [FINE] = "", [STRAY] = "stray", [MISSING] = "missing", [LOST] = "lost"};
    Finding finding = inspect(run);
    check(run->name);
    mention(finding.place);
    detail("feet", finding.frame->position.y);
    expect(finding.frame, MESSAGES[finding.flaw], finding.flaw == FINE);
}

// Spawning a room again in place of one just removed counts too.
static void check_once(const Frame *f)
{
    check("never-twice");
    EACH_EVENT (event, f) {
        if (event->kind != EVENT_SPAWN) continue;
        mention(event->position);
        bool was_there = f->index >= 0 && rooms_at(f - 1, event->position) > 0;
        if (!expect(f, "twice", !was_there && rooms_at(f, event->position) <= 1))
            allow(f, "objects", 0, f->object_count - 1);
    }
}

static void check_cost(const Frame *f)
{
    check("cheap");
    if (may_be_entering(f)) return;
    allow(f, "getterCalls", 0, 1);
    expect_between(f, "calls", f->getter_calls, 0, 1);
}

// == Diagnosis ==

static bool spawns_in(const Run *run)
{
    return next_event(run->frames, EVENT_SPAWN) != NULL;
}

static const char *name_level_mistake(Finding finding)
{
    const Frame *f = finding.frame;
    if (!spawns_in(f->run)) return "no-rooms";
    if (!in_corridor(f, EDGE) || finding.flaw == LOST) return NULL;
    if (finding.flaw == STRAY) {
        Vec off = vec_sub(finding.place, grid_point(finding.place));
        if (vec_length(vec_flat(off)) >= NEAR) return "off-the-grid";
        if (fabs(finding.place.y - value(f->run, "playerHeight")) < NEAR) return "head-height";
        Vec along = vec_sub(end_of(f, 1), end_of(f, 0));
        Vec from = vec_flat(vec_sub(finding.place, end_of(f, 0)));
        bool is_beside = fabs(vec_dot(from, along)) < NEAR && vec_length(from) > NEAR;
        if (is_beside) return "wrong-axis";
        bool is_in_line = fabs(fabs(vec_dot(from, along)) - vec_length(from) * PITCH) < NEAR;
        return is_in_line && !is_an_end(f, vec(finding.place.x, end_of(f, 0).y, finding.place.z))
                   ? "too-far"
                   : NULL;
    }
    const Frame *first = next_event(f->run->frames, EVENT_SPAWN);
    if (first < f && !next_event(first + 1, EVENT_SPAWN)) return "first-corridor-only";
    int most = 0;
    EACH_FRAME (each, f->run)
        most = each->spawns > most ? each->spawns : most;
    return most == 1 && may_be_entering(first) ? "one-end-only" : NULL;
}

static const char *name_storey_mistake(Finding finding)
{
    const Frame *f = finding.frame;
    double storey = grid_point(f->position).y, y = finding.place.y;
    if (finding.flaw == STRAY && fabs(y - f->position.y) < NEAR) return "not-on-a-storey";
    // Runs above ground come first, so by now they have passed.
    if (storey < 0) return finding.flaw == LOST ? NULL : "negative-coordinates";
    if (finding.flaw == STRAY && fabs(y - storey - STOREY) < NEAR) return "head-height";
    if (finding.flaw == STRAY) return storey > 0 && fabs(y) < NEAR ? "storey-ignored" : NULL;
    return storey > 0 && rooms_at(f, vec_flat(finding.place)) ? "storey-ignored" : NULL;
}

static const char *name_cost_mistake(void)
{
    const Run *run = next_run(NULL, NULL);
    int most = 0;
    EACH_FRAME (f, run)
        if (!may_be_entering(f) && f->getter_calls > most) most = f->getter_calls;
    // A search grows with the number of rooms; a second read of the position does not.
    if (most > run->frames->getter_calls + 2) return "searches-every-frame";
    return run->frames->getter_calls > 1 && most == run->frames->getter_calls
               ? "position-read-twice"
               : NULL;
}

static const char *name_mistake(void)
{
    EACH_RUN (run, NULL) {
        Finding finding = inspect(run);
        if (finding.flaw == FINE) continue;
        if (finding.frame->index < 0) return NULL;
        if (!passing("both-ends")) return name_level_mistake(finding);
        return passing("negative") ? name_storey_mistake(finding) : "negative-coordinates";
    }
    if (!passing("never-twice")) return "duplicate-rooms";
    return passing("cheap") ? NULL : name_cost_mistake();
}

void judge(void)
{
    EACH_RUN (run, NULL) {
        check_places(run);
        check_once(run->frames - 1);
        EACH_FRAME (f, run) {
            check_once(f);
            check_cost(f);
        }
    }
    if (!spawns_in(next_run(NULL, NULL))) {
        check("never-twice");
        skip("rooms-first");
        check("cheap");
        skip("rooms-first");
    }
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
