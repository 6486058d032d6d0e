// Counting jumps. A jump is a physics step that ends rising faster than gravity alone explains, so
// an impulse, a force and a new velocity all count, from update or from fixedUpdate.
#include "check.h"

#include <string.h>

#define HALF 0.5
#define GRAVITY (-9.81)
#define STEP 0.02
#define FLOOR 0.7  // the least normal.y of a floor
#define SLACK 0.02 // m/s
#define GAP 0.19   // seconds between presses; it is no multiple of a step or of a frame
#define DEGREE (3.14159265358979323846 / 180)

enum { ANSWER_STEPS = 2 }; // a press is answered within this many steps after its frame

// == Scenarios ==

static Scenario *jumper(const char *name, double fps, double seconds, int jumps, double mass)
{
    Scenario *s = scenario(name, fps, seconds);
    double rise = draw(5.2, 6.4, 0.1);
    use_circle(s, HALF, mass, GRAVITY);
    start_at(s, vec(0, HALF, 0));
    set_value(s, "maxJumpSteps", jumps);
    set_value(s, "jumpImpulse", rise * mass);
    set_value(s, "speed", draw(3, 5, 0.1));
    remember(s, "mass", mass);
    return s;
}

static void add_block(Scenario *s, double left, double bottom, double right, double top,
                      const char *look)
{
    add_box(s, vec(left, bottom, -1), vec(right, top, 1), look);
}

static void press(Scenario *s, When from, double delay, int times)
{
    for (int i = 0; i < times; i++)
        key_hold(s, after(from, delay + i * GAP), KEY_JUMP, 0.1);
}

// The first landing is that of the first step, so the second ends the first flight.
static void add_flights(double fps, int jumps, double mass)
{
    Scenario *s = jumper("flights", fps, 5, jumps, mass);
    add_block(s, -20, -1, 20, 0, "ground");
    key_hold(s, at_time(0.1), jumps % 2 ? KEY_LEFT : KEY_RIGHT, 1);
    press(s, at_time(0), 0.2, jumps + 2);
    press(s, on_landing(2), 0.15, jumps + 1);
    stop(s, after(on_landing(2), 0.3 + jumps * GAP));
}

// The second press comes on the way down, and the third after the next apex.
static void add_late(void)
{
    Scenario *s = jumper("late", 60, 2.1, 2, 1);
    add_block(s, -20, -1, 20, 0, "ground");
    press(s, at_time(0), 0.2, 1);
    press(s, at_time(0), 1, 1);
    press(s, at_time(0), 1.85, 1);
}

static void add_ledge(void)
{
    Scenario *s = jumper("ledge", 144, 4, 2, 1);
    add_block(s, -2, -2, 0.3, 0, "platform");
    add_block(s, -20, -3, 20, -draw(1, 2, 0.1), "ground");
    key_hold(s, at_time(0.05), KEY_RIGHT, INFINITY);
    press(s, at_time(0), 0.4, 3);
    press(s, on_landing(2), 0.15, 1);
    stop(s, after(on_landing(2), 0.3));
}

static void add_wall(double side)
{
    Scenario *s = jumper("wall", 60, 1.2, 2, 1);
    add_block(s, -20, -1, 20, 0, "ground");
    add_block(s, 2 * side - 1, 0, 2 * side + 1, 9, "wall");
    key_hold(s, at_time(0.2), side > 0 ? KEY_RIGHT : KEY_LEFT, INFINITY);
    press(s, at_time(0), 0.2, 4);
}

static void add_ceiling(void)
{
    Scenario *s = jumper("ceiling", 60, 0.75, 1, 1);
    add_block(s, -20, -1, 20, 0, "ground");
    add_block(s, -3, 1.9, 3, 3, "wall");
    press(s, at_time(0), 0.2, 1);
    press(s, at_time(0), 0.63, 1);
}

// The only jump is spent just above the slope, and is asked for again after coming down on it.
static void add_slope(const char *name, double degrees)
{
    Scenario *s = jumper(name, 60, 1.9, 1, 1);
    Vec normal = vec(-sin(degrees * DEGREE), cos(degrees * DEGREE), 0);
    add_tilted_box(s, vec_scale(normal, -0.5), vec(9, 0.5, 1), degrees, "ground");
    start_at(s, vec_add(vec_scale(normal, HALF), vec(0, 0.2, 0)));
    press(s, at_time(0), 0.05, 1);
    press(s, at_time(0), 1.7, 1);
}

void build_scenarios(void)
{
    add_flights(60, 2, 1);
    add_flights(30, 3, draw(1.5, 3, 0.5));
    add_flights(144, 1, 1);
    add_flights(UNEVEN, (int)draw(3, 4, 1), 1);
    add_late();
    add_ledge();
    add_wall(1);
    add_wall(-1);
    add_ceiling();
    // Just either side of FLOOR, which is 45.6 degrees, so that 0.6 or 0.8 in its place fails.
    add_slope("gentle", draw(42, 44, 1));
    add_slope("steep", -draw(47, 49, 1));
}

void build_play(Scenario *scene)
{
    use_circle(scene, HALF, 1, GRAVITY);
    start_at(scene, vec(0, HALF, 0));
    add_block(scene, -7, -8, 4, 0, "ground");
    add_block(scene, -9, -8, -7, 9, "wall");
    add_block(scene, -7, 2.2, -4, 2.8, "wall");
    add_block(scene, 4, -8, 8, 1.8, "ground");
    add_block(scene, 13, 1.3, 16, 1.8, "platform");
    add_block(scene, 18, 3.2, 20, 3.7, "platform");
    add_block(scene, 24, -8, 30, 4.5, "ground");
    add_scenery(scene, vec(27, 4.5, -0.5), vec(28, 6.5, 0.5), "goal");
    add_scenery(scene, vec(8, -8, -1), vec(50, -1, 1), "water");
    teleport(scene, on_crossing(vec(0, -4, 0), vec(0, -1, 0), EACH_TIME), vec(6, 2.5, 0));
}

// == Measures: each run is read into a list of what happened at its physics steps ==

typedef struct {
    const Frame *frame;
    double rise, gained; // the vertical speed at the step's start, and what the script added
    bool jumped, floor, wall;
} Step;

enum { MAX_STEPS = 260 }; // the longest scenario has 250

typedef struct {
    Step steps[MAX_STEPS];
    int count;
} Story;

static void read_story(Story *story, const Run *run)
{
    double speed = 0;
    Step *step = story->steps;
    story->count = 0;
    EACH_FRAME (f, run)
        EACH_EVENT (event, f) {
            if (event->kind == EVENT_STEP && story->count < MAX_STEPS) {
                double rise = event->vector.y - GRAVITY * STEP;
                step = &story->steps[story->count++];
                *step = (Step){f, rise, rise - speed, .jumped = rise > 0.5 && rise > speed + 0.05};
                speed = event->vector.y;
            } else if (event->kind == EVENT_CONTACT) {
                step->floor |= event->vector.y >= FLOOR;
                step->wall |= event->vector.y < FLOOR;
            }
        }
}

// What the checks saw, for the diagnosis.
typedef struct {
    int jumps, held_jumps, owed_between_steps, made_between_steps, made, refills;
    bool braked, wrong_from_rest, stacked, mass_ignored, missed_refill, missed_on_slope, late_extra;
} Evidence;

static Evidence seen;

// The count that the challenge describes, kept from the jumps that were really made.
typedef struct {
    int used;
    bool refilled, touched_wall;
    int since_landing; // in steps
} Tally;

static bool is_named(const Run *run, const char *name)
{
    return strcmp(run->name, name) == 0;
}

// == Checks ==

static void check_speed(const Step *step)
{
    const Run *run = step->frame->run;
    double impulse = value(run, "jumpImpulse"), rise = impulse / value(run, "mass");
    check("same-speed");
    allow(step->frame, "speed", rise + 2 * GRAVITY * STEP, rise);
    if (expect_near(step->frame, "speed", step->rise, rise, SLACK)) return;
    seen.wrong_from_rest |= step->gained == step->rise;
    seen.stacked |= fabs(step->gained - rise) < SLACK;
    seen.mass_ignored |= fabs(step->rise - impulse) < SLACK;
}

static void check_owed(const Frame *pressed, const Step *jump, const Step *last, Tally tally)
{
    bool is_refill = tally.refilled && tally.used == 0;
    check(is_refill ? "refill" : "press");
    if (!jump) allow(last->frame, "speed", 0.5, INFINITY);
    expect(last->frame, is_refill ? "not-refilled" : "missed", jump != NULL);
    seen.made += jump != NULL;
    seen.refills += is_refill;
    seen.owed_between_steps += pressed->steps == 0;
    seen.made_between_steps += pressed->steps == 0 && jump;
    if (is_refill && !jump)
        *(is_named(pressed->run, "gentle") ? &seen.missed_on_slope : &seen.missed_refill) = true;
}

static void check_ignored(const Step *first, const Step *last)
{
    check("limit");
    for (const Step *step = first; step <= last; step++)
        if (!step->wall) seen.braked |= !expect_near(step->frame, "braked", step->gained, 0, SLACK);
}

static void fail_extra(const Step *jump, Tally tally)
{
    check(tally.touched_wall ? "walls" : "limit");
    allow(jump->frame, "speed", -INFINITY, jump->rise - jump->gained);
    expect(jump->frame, tally.touched_wall ? "wall-jump" : "extra", false);
    seen.late_extra |= is_named(jump->frame->run, "late");
}

// Judges a press whose first step is `first`. Returns the jump that answers it, or NULL.
static const Step *check_press(const Story *story, const Step *first, const Frame *pressed,
                               Tally tally)
{
    const Step *last = first, *end = story->steps + story->count, *jump = NULL;
    while (last < end && last->frame == pressed)
        last++;
    last += ANSWER_STEPS - 1;
    if (last >= end) return NULL;
    bool near_landing = tally.since_landing < ANSWER_STEPS;
    for (const Step *step = first; step <= last; step++) {
        if (step->jumped && !jump) jump = step;
        near_landing |= step->floor && tally.used > 0;
    }
    detail("used", tally.used);
    detail("pressed", pressed->time);
    if (near_landing) return jump;
    if (tally.used < value(pressed->run, "maxJumpSteps"))
        check_owed(pressed, jump, last, tally);
    else if (jump)
        fail_extra(jump, tally);
    else
        check_ignored(first, last);
    return jump;
}

static void count_step(Tally *tally, const Step *step)
{
    tally->used += step->jumped;
    tally->touched_wall |= step->wall && tally->used > 0;
    tally->since_landing++;
    if (step->floor && tally->used > 0) *tally = (Tally){.refilled = true};
}

static void check_jumps(const Run *run)
{
    static Story story;
    read_story(&story, run);
    Tally tally = {.since_landing = ANSWER_STEPS};
    const Frame *pressed = next_press(run->frames, KEY_JUMP);
    const Step *answer = NULL;
    for (const Step *step = story.steps; step < story.steps + story.count; step++) {
        if (pressed && pressed <= step->frame) {
            answer = check_press(&story, step, pressed, tally);
            pressed = pressed < last_frame(run) ? next_press(pressed + 1, KEY_JUMP) : NULL;
        }
        if (step->jumped && step == answer) check_speed(step);
        if (step->jumped && step != answer && step + ANSWER_STEPS + 2 < story.steps + story.count) {
            check("press");
            expect(step->frame, "unasked", false);
            seen.held_jumps += (step->frame->held & KEY_JUMP) != 0;
        }
        seen.jumps += step->jumped;
        count_step(&tally, step);
    }
}

static void check_walk(const Run *run)
{
    check("walk");
    EACH_FRAME (f, run) {
        unsigned arrows = f->held & (KEY_LEFT | KEY_RIGHT);
        if (arrows != (frame_at(run, f->time - 0.08)->held & (KEY_LEFT | KEY_RIGHT))) continue;
        double x = value(run, "speed") * (!!(arrows & KEY_RIGHT) - !!(arrows & KEY_LEFT));
        EACH_EVENT (event, f)
            if (event->kind == EVENT_STEP) expect_near(f, "walk", event->vector.x, x, SLACK);
    }
}

static void skip_unless(bool judged, const char *id, const char *message)
{
    check(id);
    if (!judged) skip(message);
}

// == Diagnosis: the press, the number of jumps, the refill, the speed ==

// How many jumps the first flight had beyond maxJumpSteps.
static int surplus(const Run *run)
{
    static Story story;
    read_story(&story, run);
    int jumps = 0;
    for (int i = 0; i < story.count && !(jumps > 0 && story.steps[i].floor); i++)
        jumps += story.steps[i].jumped;
    return jumps - (int)value(run, "maxJumpSteps");
}

static const char *name_count(void)
{
    int runs = 0, endless = 0, over = 0, under = 0, single = 0, fixed = 0;
    double first = surplus(next_run(NULL, "flights")) + 2;
    EACH_RUN (run, "flights") {
        int extra = surplus(run);
        double jumps = extra + value(run, "maxJumpSteps");
        runs++;
        endless += extra == 2;
        over += extra == 1;
        under += extra == -1;
        single += jumps == 1;
        fixed += jumps == first;
    }
    if (endless == runs) return "endless-jumps";
    if (under == runs) return "one-too-few";
    if (single == runs) return "ground-only";
    if (fixed == runs) return "hard-coded-value";
    // Walking off a ledge has no take-off to be miscounted.
    int from_ledge = surplus(next_run(NULL, "ledge"));
    if (over == runs && from_ledge == 1) return "one-too-many";
    if (over > 0 && from_ledge == 0) return "refill-at-takeoff";
    return over + endless == 0 && seen.late_extra ? "refill-in-air" : NULL;
}

static const char *name_no_jump(void)
{
    EACH_FRAME (f, next_run(NULL, "late"))
        EACH_EVENT (event, f) {
            if (event->kind == EVENT_FORCE && event->vector.y > 0) return "force-not-impulse";
            if (event->kind == EVENT_IMPULSE && event->vector.y > 1) return "impulse-wiped-out";
        }
    return NULL;
}

static bool has_fixed_impulse(void)
{
    const Run *light = next_run(NULL, "flights"), *heavy = next_run(light, "flights");
    const Frame *a = next_takeoff(light->frames + 2), *b = next_takeoff(heavy->frames + 2);
    if (!a || !b) return false;
    double first = a->velocity.y - GRAVITY * STEP,
           second = b->velocity.y - GRAVITY * STEP * b->steps;
    return fabs(first - second * value(heavy, "mass")) < SLACK || fabs(first - second) < SLACK;
}

static const char *name_mistake(void)
{
    if (seen.jumps == 0) return name_no_jump();
    if (seen.made == 0) return NULL;
    if (seen.owed_between_steps > 2 && seen.made_between_steps == 0) return "press-in-fixed-step";
    if (seen.held_jumps > 2) return "held-button";
    const char *count = name_count();
    if (count) return count;
    if (seen.braked) return "refused-press-brakes";
    if (seen.missed_refill) return "no-refill";
    if (seen.missed_on_slope) return "flat-floor-only";
    if (!passing("limit") || !passing("press")) return NULL;
    if (!passing("walls")) return "refill-on-wall";
    if (seen.stacked && !seen.wrong_from_rest) return "impulses-stack";
    if (seen.mass_ignored) return "mass-ignored";
    if (!passing("same-speed")) return has_fixed_impulse() ? "hard-coded-value" : NULL;
    return passing("walk") ? NULL : "walk-changed";
}

void judge(void)
{
    seen = (Evidence){0};
    EACH_RUN (run, NULL)
        check_jumps(run);
    EACH_RUN (run, "flights")
        check_walk(run);
    skip_unless(seen.jumps > 0, "limit", "no-jump");
    skip_unless(seen.jumps > 0, "same-speed", "no-jump");
    skip_unless(passing("limit"), "walls", "no-limit");
    skip_unless(passing("limit") && seen.refills > 0, "refill", "no-limit");
    check("press");
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
