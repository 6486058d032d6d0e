// A tweened hop. Every frame must lie on the arc, and the last one exactly at its end.
#include "check.h"

#define SLACK 0.002 // metres
#define PRESS 0.1   // seconds

// == Scenarios ==

typedef struct {
    Vec offset;
    double height, duration;
} Values;

// No duration is a whole number of frames, so that a hop never ends on the mark by luck.
static Values any_values(double x_way, double y_way)
{
    Vec offset = {x_way * draw(2, 4, 0.1), y_way * draw(0.5, 1.5, 0.1),
                  -y_way * draw(0.5, 1.5, 0.1)};
    return (Values){offset, draw(1.2, 2.5, 0.1), draw(0.61, 0.81, 0.1)};
}

static void add_stone(Scenario *s, Vec feet)
{
    add_box(s, vec(feet.x - 0.7, -6, feet.z - 0.7),
            vec(feet.x + 0.7, feet.y - REST_HEIGHT, feet.z + 0.7), "tower");
}

static Scenario *hopper(const char *name, double fps, Values values, int hops)
{
    Scenario *s = scenario(name, fps, hops * (values.duration + 0.3));
    Vec from = {-1.5, 1 + REST_HEIGHT, 0.5};
    set_vector(s, "offset", values.offset);
    set_value(s, "height", values.height);
    set_value(s, "duration", values.duration);
    start_at(s, from);
    for (int i = 0; i <= hops; i++)
        add_stone(s, vec_along(from, values.offset, i));
    key_hold(s, at_time(PRESS), KEY_JUMP, 0);
    if (hops > 1) key_hold(s, at_time(PRESS + values.duration + 0.2), KEY_JUMP, 0);
    return s;
}

void build_scenarios(void)
{
    // The same values at two rates, and then one value changed at a time, tell the causes apart.
    Values v = any_values(1, 1);
    hopper("hop", 30, v, 1);
    hopper("hop", 60, v, 1);
    hopper("other-values", 30, (Values){vec_scale(v.offset, 1.5), v.height, v.duration}, 1);
    hopper("other-values", 30, (Values){v.offset, v.height + 1, v.duration}, 1);
    hopper("other-values", 30, (Values){v.offset, v.height, v.duration + 0.5}, 1);
    hopper("hop", 144, any_values(-1, 1), 1);
    hopper("hop", 240, any_values(1, -1), 1);
    hopper("hop", UNEVEN, any_values(-1, -1), 1);
    hopper("hop", 60, any_values(0, 0), 1);

    hopper("again", 60, any_values(1, 1), 2);
    hopper("again", UNEVEN, any_values(1, -1), 2);
    key_hold(hopper("hold", 60, any_values(1, 1), 1), at_time(PRESS), KEY_JUMP, INFINITY);
    key_hold(hopper("air-press", 60, any_values(1, 1), 1), at_time(PRESS + 0.3), KEY_JUMP, 0);
}

// Stepping stones, one starter's offset apart.
void build_play(Scenario *scene)
{
    const Vec home = {0, REST_HEIGHT, 0}, offset = {3, 0.5, 0};
    for (int i = 0; i <= 5; i++)
        add_stone(scene, vec_along(home, offset, i));
    add_scenery(scene, vec(-60, -6, -2), vec(60, -1, 2), "water");
    add_scenery(scene, vec(14.5, 2.5, -0.5), vec(15.5, 4.5, 0.5), "goal");
    // A hop in progress undoes a teleport, so there are further chances to come home.
    for (int i = 0; i < 8; i++) {
        teleport(scene, after(on_crossing(vec(17.9 + 3 * i, 0, 0), vec(1, 0, 0), EACH_TIME), 0.3),
                 home);
        teleport(scene, after(on_crossing(vec(-5.9 - 3 * i, 0, 0), vec(-1, 0, 0), EACH_TIME), 0.3),
                 home);
    }
}

// == The arc, and those that common mistakes give ==

typedef enum {
    EXACT,
    NO_FOUR,
    NO_RISE,
    NO_DEPTH,
    NO_ARC,
    SINE,
    EASED,
    SMOOTHED,
    SECONDS,
    TARGET,
    PILED,
    FROM_THE_END,
    BULGE_ALONE,
    ARC_COUNT
} Arc;

static const char *const MISTAKES[ARC_COUNT] = {
    [NO_FOUR] = "no-four",
    [NO_RISE] = "part-of-offset",
    [NO_DEPTH] = "part-of-offset",
    [NO_ARC] = "no-arc",
    [SINE] = "not-a-parabola",
    [EASED] = "eased",
    [SMOOTHED] = "eased",
    [SECONDS] = "seconds-for-u",
    [TARGET] = "offset-as-target",
    [PILED] = "moving-start",
    [FROM_THE_END] = "still-teleports",
    [BULGE_ALONE] = "bulge-replaces-y",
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
    return next_press(run->frames, KEY_JUMP);
}

static double progress(Clock clock, const Frame *f)
{
    return fmin(clock_at(clock, f) / value(f->run, "duration"), 1);
}

static Vec point_at(Arc arc, Clock clock, const Frame *f)
{
    Vec from = (arc == PILED ? f : clock.press)[-1].position,
        offset = vector_value(f->run, "offset");
    double u = arc == SECONDS ? clock_at(clock, f) : progress(clock, f);
    if (arc == EASED) u = u * (2 - u);
    if (arc == SMOOTHED) u = u * u * (3 - 2 * u);
    if (arc == TARGET) offset = vec_sub(offset, from);
    if (arc == FROM_THE_END) from = vec_add(from, offset);
    if (arc == NO_RISE) offset.y = 0;
    if (arc == NO_DEPTH) offset.z = 0;
    double bulge = arc == SINE ? sin(M_PI * u) : (arc == NO_FOUR ? 1 : 4) * u * (1 - u);
    Vec point = vec_along(from, offset, u);
    if (arc == BULGE_ALONE) point.y = 0;
    if (arc != NO_ARC) point.y += value(f->run, "height") * bulge;
    return point;
}

// Counts the frames that are off the arc's path, and those that are off its height.
static int misses(Arc arc, Clock clock)
{
    int score = 0;
    for (const Frame *f = clock.press; f <= last_frame(clock.press->run) && progress(clock, f) < 1;
         f++) {
        Vec miss = vec_sub(f->position, point_at(arc, clock, f));
        score += (vec_length(vec_flat(miss)) > SLACK) + (fabs(miss.y) > SLACK);
    }
    return score;
}

static Clock best_clock(Arc arc, const Frame *press)
{
    Clock best = {press, 1, 0};
    for (int i = 0; i < 4; i++) {
        Clock clock = {press, i % 2, i / 2};
        if (misses(arc, clock) < misses(arc, best)) best = clock;
    }
    return best;
}

// == Checks ==

static bool expect_part(const Frame *f, const char *message, const char *column, double actual,
                        double expected)
{
    allow(f, column, expected - SLACK, expected + SLACK);
    return expect_near(f, message, actual, expected, SLACK);
}

// Counts towards `only`, or if that is NULL towards the check for each part. Returns the first
// wrong frame, or NULL.
static const Frame *check_hop(const Frame *press, const char *only)
{
    const Frame *wrong = NULL;
    Clock clock = best_clock(EXACT, press);
    for (const Frame *f = press; f <= last_frame(press->run); f++) {
        Vec point = point_at(EXACT, clock, f);
        bool over = progress(clock, f) == 1;
        detail("u", progress(clock, f));
        check(only ? only : over ? "arrival" : "across");
        bool right = expect_part(f, over ? "end-x" : "x", "x", f->position.x, point.x);
        right &= expect_part(f, over ? "end-z" : "z", "z", f->position.z, point.z);
        check(only ? only : over ? "arrival" : "arc");
        right &= expect_part(f, over ? "end-y" : "y", "y", f->position.y, point.y);
        if (!right && !wrong) wrong = f;
    }
    return wrong;
}

static void check_single(const Run *run)
{
    const Frame *press = first_press(run);
    check("across");
    for (const Frame *f = run->frames; f < press; f++)
        expect_near(f, "waiting", vec_distance(f->position, run->frames[-1].position), 0, SLACK);
    check_hop(press, NULL);
}

static void check_presses(void)
{
    EACH_RUN (run, "again") {
        const Frame *second = next_press(first_press(run) + 1, KEY_JUMP);
        if (!check_hop(second, "presses")) continue;
        double moved = vec_distance(second[2].position, second[-1].position);
        if (moved < 1e-4) diagnose("second-jump-lost");
        if (moved < 1.5) continue;
        diagnose(second[1].position.x > second[-1].position.x ? "timer-not-reset" : "stale-start");
    }
    const Frame *wrong = check_hop(first_press(next_run(NULL, "air-press")), "presses");
    if (wrong) diagnose(wrong->time < PRESS + 0.4 ? "air-jump" : "press-remembered");
    if (check_hop(first_press(next_run(NULL, "hold")), "presses")) diagnose("held-button");
}

// == Diagnosis ==

// Frame for frame, over the first frames after the press.
static bool moves_alike(const Run *a, const Run *b)
{
    const Frame *f = first_press(a), *g = first_press(b);
    for (int i = 0; i < 8; i++)
        if (vec_distance(f[i].position, g[i].position) > 1e-4) return false;
    return true;
}

static const char *name_arc(void)
{
    const Run *slow = next_run(NULL, "hop"), *quick = next_run(slow, "hop");
    const Frame *press = first_press(slow);
    if (vec_distance(press[4].position, slow->frames[-1].position) < 1e-4) return "no-hop";
    if (vec_distance(press[1].position, point_at(EXACT, (Clock){press, 1, 0}, last_frame(slow))) <
        SLACK)
        return "no-flight";
    for (Arc arc = NO_FOUR; arc < ARC_COUNT; arc++)
        if (misses(arc, best_clock(arc, press)) == 0) return MISTAKES[arc];
    if (vec_length(press[4].velocity) == 0) return NULL;
    if (moves_alike(slow, quick)) return "frame-rate-dependent";
    EACH_RUN (other, "other-values")
        if (moves_alike(slow, other)) return "hard-coded-value";
    return NULL;
}

static const char *name_arrival(void)
{
    const Run *run = next_run(NULL, "hop");
    const Frame *last = last_frame(run);
    double past = last->position.x - run->frames[-1].position.x - vector_value(run, "offset").x;
    if (past > SLACK) return last->velocity.x > 0 ? "never-ends" : "overshoots";
    return past < -SLACK && past > -0.5 && last->velocity.x == 0 ? "stops-short" : NULL;
}

void judge(void)
{
    EACH_RUN (run, "hop")
        check_single(run);
    EACH_RUN (run, "other-values")
        check_single(run);
    bool flies = passing("across") && passing("arc");
    check("presses");
    if (flies && passing("arrival")) {
        check_presses();
        return;
    }
    skip("jump-first");
    const char *mistake = flies ? name_arrival() : name_arc();
    if (mistake) diagnose(mistake);
}
