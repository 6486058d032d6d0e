// A jump by formula. Every frame's height must lie on the parabola, at every frame rate.
#include "check.h"

#define SLACK 0.002 // metres
#define PRESS 0.1   // seconds

// == Scenarios ==

typedef struct {
    double jump_speed, gravity;
} Values;

static Scenario *jumper(const char *name, double fps, Values values, double floor, int jumps)
{
    Scenario *s = scenario(name, fps, jumps * (0.4 + 2 * values.jump_speed / -values.gravity));
    set_value(s, "speed", draw(3, 6, 0.1));
    set_value(s, "jumpSpeed", values.jump_speed);
    set_value(s, "gravity", values.gravity);
    add_box(s, vec(-20, floor - 3, -2), vec(20, floor, 2), "ground");
    start_at(s, vec(0, floor + REST_HEIGHT, 0));
    key_hold(s, at_time(PRESS), KEY_JUMP, 0);
    return s;
}

static Values any_values(void)
{
    return (Values){draw(5.5, 8, 0.1), draw(-18, -12, 0.1)};
}

// The second jump starts from another floor.
static void add_again(double fps)
{
    Values values = any_values();
    Scenario *s = jumper("again", fps, values, 0, 2);
    double landed = PRESS + 0.15 + 2 * values.jump_speed / -values.gravity, top = draw(1, 2, 0.1);
    key_hold(s, at_time(landed), KEY_JUMP, 0);

    s = jumper("lift", fps, values, 0, 2);
    add_box(s, vec(2, 0, -2), vec(4, top, 2), "platform");
    teleport(s, at_time(landed), vec(3, top + REST_HEIGHT, 0));
    key_hold(s, at_time(landed + 0.1), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    // The same values at two rates, and then one value changed at a time, tell the causes apart.
    Values base = any_values();
    jumper("jump", 30, base, 0, 1);
    jumper("jump", 60, base, 0, 1);
    jumper("other-values", 30, (Values){base.jump_speed + 1.5, base.gravity}, 0, 1);
    jumper("other-values", 30, (Values){base.jump_speed, base.gravity + 4}, 0, 1);
    key_hold(jumper("jump", 240, any_values(), 0, 1), at_time(0.05), KEY_RIGHT, 0.5);
    key_hold(jumper("jump", UNEVEN, any_values(), 0, 1), at_time(0.4), KEY_LEFT, 2);
    jumper("hill", 144, any_values(), draw(2, 5, 0.1), 1);
    jumper("hill", 60, any_values(), draw(-5, -2, 0.1), 1);
    add_again(60);
    add_again(UNEVEN);

    key_hold(jumper("hold", 60, any_values(), 0, 1), at_time(PRESS), KEY_JUMP, INFINITY);
    Scenario *s = jumper("air-press", 60, any_values(), 0, 1);
    key_hold(s, at_time(PRESS + 0.15), KEY_JUMP, 0);
    key_hold(s, at_time(PRESS + 0.55), KEY_JUMP, 0);
}

// The formula knows nothing of solids, so the floor is flat and the rest is only for show.
void build_play(Scenario *scene)
{
    add_box(scene, vec(-500, -6, -2), vec(500, 0, 2), "ground");
    for (int i = 0; i < 3; i++)
        add_scenery(scene, vec(3.2 + 6 * i, 0, -1), vec(4 + 6 * i, 0.4 + 0.3 * i, 1), "hazard");
    add_scenery(scene, vec(20, 0, -1), vec(21, 2, 1), "goal");
}

// == The parabola, and the curves that common mistakes give ==

typedef enum { EXACT, STEPPED, STEPPED_LATE, NO_HALF, TURNED, STRAIGHT, PILED, FROZEN } Curve;

static double height_at(Curve curve, const Frame *f, double t)
{
    if (curve == FROZEN && t > 0) t = f->dt;
    double rise = value(f->run, "jumpSpeed") * t, pull = value(f->run, "gravity") * t / 2;
    switch (curve) {
    case STEPPED: return rise + pull * (t + f->dt);
    case STEPPED_LATE: return rise + pull * (t - f->dt);
    case NO_HALF: return rise + 2 * pull * t;
    case TURNED: return rise - pull * t;
    case STRAIGHT: return rise;
    case PILED: return f[-1].position.y - REST_HEIGHT + rise + pull * t;
    default: return rise + pull * t;
    }
}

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

static double miss(Curve curve, Clock clock, const Frame *f)
{
    double above = fmax(height_at(curve, f, clock_at(clock, f)), 0);
    return fabs(f->position.y - clock.press[-1].position.y - above);
}

// How many frames from the press lie on the curve.
static int fit(Curve curve, Clock clock)
{
    const Frame *f = clock.press;
    while (f <= last_frame(clock.press->run) && miss(curve, clock, f) <= SLACK)
        f++;
    return (int)(f - clock.press);
}

static Clock best_clock(Curve curve, const Frame *press)
{
    Clock best = {press, 1, 0};
    for (int i = 0; i < 4; i++) {
        Clock clock = {press, i % 2, i / 2};
        if (fit(curve, clock) > fit(curve, best)) best = clock;
    }
    return best;
}

// == Checks ==

// Judges from `press` on, and returns the first wrong frame or NULL.
static const Frame *check_jump(const Frame *press, const char *flying, const char *landed)
{
    const Frame *wrong = NULL;
    Clock clock = best_clock(EXACT, press);
    for (const Frame *f = press; f <= last_frame(press->run); f++) {
        double t = clock_at(clock, f), above = height_at(EXACT, f, t);
        double y = press[-1].position.y + fmax(above, 0);
        allow(f, "y", y - SLACK, y + SLACK);
        if (wrong) continue;
        check(above >= 0 ? flying : landed);
        detail("t", t);
        if (!expect_near(f, above >= 0 ? "curve" : "landing", f->position.y, y, SLACK)) wrong = f;
    }
    return wrong;
}

static void check_single(const Run *run)
{
    const Frame *press = first_press(run);
    check("curve");
    for (const Frame *f = run->frames; f < press; f++)
        expect_near(f, "standing", f->position.y, run->frames[-1].position.y, SLACK);
    check_jump(press, "curve", "landing");
}

static void check_again(const Run *run, const char *mistake)
{
    const Frame *press = next_press(first_press(run) + 1, KEY_JUMP);
    const Frame *lifted = next_deed(run->frames, DEED_TELEPORT);
    check("again");
    // Being carried up is not the lesson, but a script that undoes it has kept a stale height.
    if (lifted && !expect(lifted, "carried", lifted->position.y > 0.9)) diagnose("start-height");
    const Frame *wrong = check_jump(press, "again", "again");
    if (wrong && wrong < press + 3 && wrong->position.y < press[-1].position.y + SLACK)
        diagnose(mistake);
}

static void check_presses(void)
{
    const Run *hold = next_run(NULL, "hold"), *twice = next_run(NULL, "air-press");
    const Frame *wrong = check_jump(first_press(twice), "presses", "presses");
    if (wrong) diagnose(wrong->time < PRESS + 0.62 ? "air-jump" : "press-remembered");
    if (check_jump(first_press(hold), "presses", "presses")) diagnose("held-button");
}

static void check_walk(const Run *run)
{
    check("walk");
    EACH_FRAME (f, run) {
        double x = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        expect_near(f, "walk", f->velocity.x, x, 0.01);
        expect_near(f, "sideways", f->velocity.z, 0, 0.01);
    }
}

// == Diagnosis ==

static bool follows(Curve curve, const Run *run)
{
    return fit(curve, best_clock(curve, first_press(run))) >= 10;
}

// Frame for frame, over the first frames after the press.
static bool moves_alike(const Run *a, const Run *b)
{
    const Frame *f = first_press(a), *g = first_press(b);
    for (int i = 0; i < 8; i++)
        if (fabs(f[i].position.y - g[i].position.y) > 1e-4) return false;
    return true;
}

// A timer that ran for one frame and then stopped belongs to a jump that began.
static const char *name_no_flight(const Frame *press)
{
    double timer = watched(press + 1, "airTime");
    if (timer == 0 || isnan(timer)) return "no-jump";
    return watched(press + 4, "airTime") == timer ? "lands-at-once" : NULL;
}

// It rises as it should from a high floor, and comes down to the height of the usual one.
static bool lands_at_fixed_height(void)
{
    const Run *high = next_run(NULL, "hill");
    const Frame *last = last_frame(high);
    return follows(EXACT, high) && (fabs(last->position.y) < 0.1 || last->velocity.y < -1);
}

static const char *name_curve(void)
{
    const Run *slow = next_run(NULL, "jump"), *quick = next_run(slow, "jump");
    const Frame *press = first_press(slow);
    if (fabs(apex(slow->frames, NULL)->position.y - last_frame(slow)->position.y) < 1e-6 &&
        last_frame(slow)->supported)
        return name_no_flight(press);
    if (follows(FROZEN, slow)) return "dt-for-time";
    if (follows(STEPPED, slow) || follows(STEPPED_LATE, slow)) return "stepped";
    if (follows(NO_HALF, quick)) return "missing-half";
    if (follows(TURNED, slow)) return "wrong-sign";
    if (follows(STRAIGHT, slow)) return "whole-number-half";
    if (follows(PILED, slow)) return "added-each-frame";
    if (press[4].position.y > 0.1 && press[4].position.y != press[3].position.y) {
        if (moves_alike(slow, quick)) return "frame-rate-dependent";
        EACH_RUN (other, "other-values")
            if (moves_alike(slow, other)) return "hard-coded-value";
    }
    if (lands_at_fixed_height()) return "landing-height";
    EACH_RUN (hill, "hill")
        if (fabs(first_press(hill)[2].position.y) < 0.5) return "start-height";
    return NULL;
}

static const char *name_landing(void)
{
    EACH_RUN (run, "jump") {
        const Frame *last = last_frame(run);
        if (last->velocity.y < -1) return "no-landing";
        if (last->velocity.y == 0 && fabs(last->position.y - REST_HEIGHT) > SLACK) return "no-snap";
    }
    return lands_at_fixed_height() ? "landing-height" : NULL;
}

static void skip_check(const char *id)
{
    check(id);
    skip("jump-first");
}

void judge(void)
{
    const char *singles[] = {"jump", "other-values", "hill"};
    for (int i = 0; i < 3; i++)
        EACH_RUN (run, singles[i])
            check_single(run);
    if (passing("curve") && passing("landing")) {
        EACH_RUN (run, "again")
            check_again(run, "second-jump-lost");
        EACH_RUN (run, "lift")
            check_again(run, "start-height");
        check_presses();
    } else {
        const char *mistake = passing("curve") ? name_landing() : name_curve();
        if (mistake) diagnose(mistake);
        if (!passing("curve")) skip_check("landing");
        skip_check("again");
        skip_check("presses");
    }
    EACH_RUN (run, NULL)
        check_walk(run);
    if (!passing("walk") && passing("presses")) diagnose("walk-changed");
}
