// A dropped item. The whole chain runs on one clock, so the item's place is known for every frame.
#include "check.h"

#define SLACK 0.003 // metres
#define PRESS 0.1   // seconds

// == Scenarios ==

typedef struct {
    double distance, height, duration, wait;
} Values;

// No arc is a whole number of frames, so that there is always time left over.
static Values any_values(double way)
{
    return (Values){way * draw(2, 3.5, 0.1), draw(1.2, 2.4, 0.1), draw(0.61, 0.81, 0.1),
                    draw(0.25, 0.4, 0.01)};
}

static Scenario *dropper(const char *name, double fps, Values values, int arcs, double extra)
{
    Scenario *s = scenario(name, fps, 1.75 * values.duration + values.wait + 0.35 + extra);
    set_value(s, "distance", values.distance);
    set_value(s, "height", values.height);
    set_value(s, "duration", values.duration);
    set_value(s, "waitTime", values.wait);
    set_value(s, "arcCount", arcs);
    add_box(s, vec(-20, -3, -2), vec(20, 1, 2), "ground");
    start_at(s, vec(-1, 1 + REST_HEIGHT, 0.5));
    guide(s, 3, -20, 0);
    key_hold(s, at_time(PRESS), KEY_ACTION, 0.15);
    return s;
}

// The penguin walks away between the presses, and stands still for each.
static void add_restart(double fps, double share, double delay)
{
    Values values = any_values(1);
    double again = PRESS + share * values.duration + delay;
    Scenario *s = dropper("restart", fps, values, 3, again);
    key_hold(s, at_time(PRESS + 0.1), KEY_LEFT, 0.15);
    key_hold(s, at_time(again), KEY_ACTION, 0);
}

void build_scenarios(void)
{
    // Two sets of values that differ in everything show up a number in the place of a variable.
    Values v = any_values(1);
    dropper("drop", 240, v, 3, 0);
    dropper("drop", 30, v, 3, 0);
    dropper("drop", 60, (Values){-v.distance, v.height + 1, v.duration + 0.3, v.wait + 0.4}, 3, 0);
    key_hold(dropper("walk-away", UNEVEN, any_values(1), 3, 0), at_time(0.3), KEY_LEFT, 1);
    dropper("short-list", 60, any_values(-1), 2, 0);
    dropper("short-list", 30, any_values(1), 1, 0);
    dropper("empty", 60, any_values(1), 0, -0.8);

    v = any_values(1);
    long_frame(dropper("long-frame", 60, v, 3, 0), at_time(PRESS + 0.9 * v.duration),
               0.68 * v.duration);

    add_restart(60, 0.6, 0);
    add_restart(UNEVEN, 1.3, 0);
    add_restart(30, 1.75, 0.15);
    add_restart(30, 1.75, 0.6);
}

void build_play(Scenario *scene)
{
    guide(scene, 4, -20, 0);
    add_box(scene, vec(-14, -6, -2), vec(18, 0, 2), "ground");
    add_box(scene, vec(-14, 0, -2), vec(-8, 6, 2), "wall");
    add_box(scene, vec(12, 0, -2), vec(18, 6, 2), "wall");
    add_scenery(scene, vec(4.7, 0, -1), vec(5.8, 0.1, 1), "zone");
}

// == The chain, and those that common mistakes give ==

typedef enum {
    EXACT,
    SAME_START,
    FULL_TIME,
    ROOT_TIME,
    FULL_HEIGHT,
    NO_BRACKETS,
    FULL_DISTANCE,
    ALL_THREE
} Chain;

static const char *const MISTAKES[] = {
    [SAME_START] = "same-start",      [FULL_TIME] = "not-scaled",
    [ROOT_TIME] = "square-root-time", [FULL_HEIGHT] = "not-scaled",
    [FULL_DISTANCE] = "not-scaled",   [NO_BRACKETS] = "missing-brackets",
};

// A script's timer starts at the beginning or the end of the press's frame, and is read after or
// before this frame's dt is added. All four are right.
typedef struct {
    const Frame *press;
    int early, lag;
} Clock;

static double clock_at(Clock clock, const Frame *f)
{
    return f < clock.press ? 0 : fmax(f[-clock.lag].time - clock.press[-clock.early].time, 0);
}

static const Frame *first_press(const Run *run)
{
    return next_press(run->frames, KEY_ACTION);
}

// 1, 0.5, 0.25.
static double scale_of(int arc)
{
    return pow(0.5, arc);
}

// When this many arcs are over.
static double end_of(const Run *run, int arcs)
{
    double time = 0;
    for (int i = 0; i < arcs; i++)
        time += scale_of(i) * value(run, "duration");
    return time;
}

static double chain_time(const Run *run)
{
    return end_of(run, (int)value(run, "arcCount"));
}

static Vec point_at(Chain chain, const Frame *press, double t)
{
    const Run *run = press->run;
    Vec point = press->position;
    for (int i = 0; i < (chain == ALL_THREE ? 3 : value(run, "arcCount")) && t > 0; i++) {
        double k = scale_of(i);
        double length = value(run, "duration") * (chain == FULL_TIME   ? 1
                                                  : chain == ROOT_TIME ? sqrt(k)
                                                                       : k);
        double u = fmin(t / length, 1);
        if (chain == NO_BRACKETS && u < 1) u *= k * k;
        if (chain == SAME_START) point = press->position;
        point.x += value(run, "distance") * (chain == FULL_DISTANCE ? 1 : k) * u;
        point.y += value(run, "height") * (chain == FULL_HEIGHT ? 1 : k) * 4 * u * (1 - u);
        t -= length;
    }
    return point;
}

// == Measures ==

static int count_shown(const Frame *f)
{
    int count = 0;
    for (int i = 0; i < f->object_count; i++)
        count += f->objects[i].active;
    return count;
}

// The newest that can be seen, or NULL.
static const Object *item_of(const Frame *f)
{
    for (int i = f->object_count - 1; i >= 0; i--)
        if (f->objects[i].active) return &f->objects[i];
    return NULL;
}

static bool is_at(const Frame *f, Vec point)
{
    return item_of(f) && vec_distance(item_of(f)->position, point) <= SLACK;
}

// In the frame in which an arc ends, the item may be shown touching down.
static bool is_on_time(Chain chain, Clock clock, const Frame *f)
{
    double t = clock_at(clock, f), before = clock_at(clock, f - 1);
    for (int arcs = 1; arcs <= value(f->run, "arcCount"); arcs++) {
        double end = end_of(f->run, arcs);
        if (before <= end && end <= t && is_at(f, point_at(chain, clock.press, end))) return true;
    }
    return is_at(f, point_at(chain, clock.press, t));
}

// The first frame, up to `seconds` into the chain, in which the item is out of place; or NULL.
static const Frame *first_miss(Chain chain, Clock clock, double seconds)
{
    for (const Frame *f = clock.press; f <= last_frame(clock.press->run); f++) {
        if (clock_at(clock, f) > seconds) break;
        if (!is_on_time(chain, clock, f)) return f;
    }
    return NULL;
}

static Clock best_clock(const Frame *press)
{
    Clock best = {press, 1, 0};
    double seconds = chain_time(press->run);
    for (int i = 0; i < 4; i++) {
        Clock clock = {press, i % 2, i / 2};
        const Frame *miss = first_miss(EXACT, clock, seconds),
                    *least = first_miss(EXACT, best, seconds);
        if (least && (!miss || miss > least)) best = clock;
    }
    return best;
}

// How far the item is behind the clock, or NaN if it is off the path. x is linear in time.
static double lateness(Clock clock, const Frame *f)
{
    if (!item_of(f)) return NAN;
    double share = (item_of(f)->position.x - clock.press->position.x) / value(f->run, "distance");
    double t = share * value(f->run, "duration");
    return is_at(f, point_at(EXACT, clock.press, t))
               ? fmin(clock_at(clock, f), chain_time(f->run)) - t
               : NAN;
}

// == Checks. Each returns whether it held. ==

static bool expect_item(const Frame *f, Vec point)
{
    const Object *item = item_of(f);
    if (!item) return expect(f, "no-item", false);
    detail("x", item->position.x);
    detail("y", item->position.y);
    detail("rightX", point.x);
    detail("rightY", point.y);
    return expect_near(f, "z", item->position.z, point.z, SLACK) &&
           expect(f, "place", is_at(f, point));
}

// An item on the right path that is a few frames late has lost time between its arcs. That counts
// towards the check `timing`, or is let go if that is NULL.
static bool check_arcs(Clock clock, const char *path, const char *timing)
{
    bool right = true;
    for (const Frame *f = clock.press; f <= last_frame(clock.press->run); f++) {
        double t = clock_at(clock, f), late = lateness(clock, f);
        if (t >= chain_time(f->run)) break;
        allow(f, "objects", 1, 1);
        check(path);
        if (count_shown(f) > 1) right = expect_between(f, "items", count_shown(f), 1, 1);
        if (is_on_time(EXACT, clock, f)) continue;
        right = false;
        bool slipped =
            t > value(f->run, "duration") && late > 0 && late < 3 * fmax(f->dt, 1.0 / 30);
        if (slipped && !timing) continue;
        if (slipped) check(timing);
        detail("late", late);
        if (slipped)
            expect(f, "late", false);
        else
            expect_item(f, point_at(EXACT, clock.press, t));
    }
    return right;
}

// `slack` is how many seconds early or late the removal may be, beyond a frame or two.
static bool check_wait(Clock clock, double slack)
{
    const Run *run = clock.press->run;
    double over = chain_time(run), gone = over + value(run, "waitTime");
    bool right = true;
    for (const Frame *f = clock.press + 1; f <= last_frame(run); f++) {
        double t = clock_at(clock, f);
        if (t < over + slack) continue;
        detail("rested", t - over);
        bool stays = t + 2 * fmax(f->dt, f[-1].dt)<gone, goes = clock_at(clock, f - 2)> gone +
                     slack + 1.0 / 30;
        allow(f, "objects", stays, !goes);
        if (stays) right &= expect(f, "too-soon", item_of(f) != NULL);
        if (goes) right &= expect_between(f, "still-there", f->object_count, 0, 0);
        if (item_of(f) && !is_on_time(EXACT, clock, f))
            right &= expect_item(f, point_at(EXACT, clock.press, t));
    }
    return right;
}

static void check_drop(const Run *run, const char *path, const char *timing)
{
    const Frame *press = first_press(run);
    check(path);
    for (const Frame *f = run->frames; f < press; f++)
        expect(f, "unasked", !item_of(f));
    check_arcs(best_clock(press), path, timing);
    if (item_of(press)) expect(press, "prefab", item_of(press)->kind == OBJECT_ITEM);
}

static void check_restart(const Run *run)
{
    const Frame *second = next_press(first_press(run) + 1, KEY_ACTION);
    Clock clock = best_clock(second);
    bool right = check_arcs(clock, "restart", "restart");
    if (right && check_wait(clock, 0)) return;
    const Object *before = item_of(second - 1), *now = item_of(second + 1);
    if (second[1].object_count > 1) diagnose("old-item-left");
    if (before && now && before->id == now->id && fabs(now->position.x - second->position.x) > 1)
        diagnose("press-ignored");
    if (right || first_miss(EXACT, clock, 0.1)) diagnose("chain-not-reset");
}

// == Diagnosis ==

static bool follows(Chain chain, Clock clock, double seconds)
{
    return first_miss(EXACT, clock, seconds) && !first_miss(chain, clock, seconds);
}

// The second arc is right, but for beginning where the first was last shown.
static bool starts_where_shown(const Run *run)
{
    Clock clock = best_clock(first_press(run));
    double duration = value(run, "duration");
    const Frame *f = first_miss(EXACT, clock, 1.1 * duration);
    if (!f || clock_at(clock, f) < duration || !item_of(f - 1)) return false;
    Vec shift = vec_sub(item_of(f - 1)->position, point_at(EXACT, clock.press, duration));
    return is_at(f + 2, vec_add(point_at(EXACT, clock.press, clock_at(clock, f + 2)), shift));
}

static const char *name_path(void)
{
    const Run *fine = next_run(NULL, "drop"), *coarse = next_run(fine, "drop"),
              *other = next_run(coarse, "drop");
    Clock clock = best_clock(first_press(fine));
    double duration = value(fine, "duration");
    if (!next_event(fine->frames, EVENT_SPAWN)) return "no-item";
    if (clock.press[5].spawns > 0) return "held-button";
    if (!first_miss(EXACT, clock, 0.9 * duration) &&
        is_at(frame_at(fine, PRESS + 1.25 * duration), point_at(EXACT, clock.press, duration)))
        return "one-arc-only";
    for (Chain chain = SAME_START; chain <= FULL_DISTANCE; chain++)
        if (follows(chain, clock, 1.4 * duration)) return MISTAKES[chain];
    if (starts_where_shown(coarse)) return "starts-where-shown";
    const Object *a = item_of(first_press(coarse) + 4), *b = item_of(first_press(fine) + 4);
    if (a && b && a->position.y > 1.1 && vec_distance(a->position, b->position) < 1e-4)
        return "frame-rate-dependent";
    bool stands = !first_miss(EXACT, best_clock(first_press(other)), chain_time(other));
    const Run *walking = next_run(NULL, "walk-away");
    const Frame *miss = first_miss(EXACT, best_clock(first_press(walking)), chain_time(walking));
    return stands && miss && miss->held & KEY_LEFT ? "follows-player" : NULL;
}

static const char *name_removal(void)
{
    const Run *brief = next_run(NULL, "drop"), *patient = next_run(next_run(brief, "drop"), "drop");
    const Frame *last = last_frame(brief), *gone = next_event(brief->frames, EVENT_DESPAWN);
    const Frame *other = next_event(patient->frames, EVENT_DESPAWN);
    const Run *one = next_run(next_run(NULL, "short-list"), "short-list");
    Clock clock = best_clock(first_press(one));
    if (follows(ALL_THREE, clock, end_of(one, 3) - 0.05)) return "count-ignored";
    if (follows(ALL_THREE, clock, end_of(one, 2) - 0.05)) return "one-arc-too-many";
    if (last->object_count > 0 && !item_of(last)) return "only-hidden";
    if (!gone && !other) return "never-removed";
    double waited = gone ? gone->time - PRESS - chain_time(brief) : INFINITY;
    double other_waited = other ? other->time - PRESS - chain_time(patient) : INFINITY;
    if (waited < 0.05 && other_waited < 0.05) return "no-wait";
    if (fabs(waited - other_waited) < 0.06) return "hard-coded-value";
    const Object *item = item_of(frame_at(brief, PRESS + chain_time(brief) + 0.1));
    Vec end = point_at(EXACT, first_press(brief), INFINITY);
    return item && vec_distance(item->position, end) > SLACK ? "rests-off-target" : NULL;
}

static void check_drops(const char *timing)
{
    const char *drops[] = {"drop", "walk-away", "short-list"};
    for (int i = 0; i < 3; i++)
        EACH_RUN (run, drops[i])
            check_drop(run, "arcs", timing);
}

static void judge_chain(void)
{
    check_drops(NULL);
    const char *mistake = passing("arcs") ? NULL : name_path();
    if (mistake) diagnose(mistake);
    check("timing");
    if (!passing("arcs")) {
        skip("arcs-first");
        return;
    }
    check_drops("timing");
    if (!passing("timing")) diagnose("leftover-dropped");
    check_drop(next_run(NULL, "long-frame"), "timing", "timing");
    if (!passing("timing")) diagnose("one-arc-a-frame");
}

static void judge_removal(void)
{
    double slack = passing("timing") ? 0 : 0.15;
    EACH_RUN (run, "drop")
        check_wait(best_clock(first_press(run)), slack);
    EACH_RUN (run, "short-list")
        check_wait(best_clock(first_press(run)), slack);
    const char *mistake = passing("removal") ? NULL : name_removal();
    if (mistake) diagnose(mistake);
}

static bool begin_if(const char *id, bool ready, const char *message)
{
    check(id);
    if (!ready) skip(message);
    return ready;
}

void judge(void)
{
    judge_chain();
    if (begin_if("removal", passing("arcs"), "arcs-first")) judge_removal();
    bool whole = passing("timing") && passing("removal");
    if (begin_if("restart", whole, "chain-first"))
        EACH_RUN (run, "restart")
            check_restart(run);
    if (begin_if("empty", passing("removal"), "chain-first") &&
        !check_wait(best_clock(first_press(next_run(NULL, "empty"))), 0))
        diagnose("empty-list");
}
