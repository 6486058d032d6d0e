// The sine jump. A flight follows the curve until it lands or the curve ends, and then gravity.
#include "check.h"

#define SLACK 0.02 // metres, on the curve: enough for 3.14 as pi
#define EXACTLY 0.002
#define PROBE 0.2 // how far below the feet a floor may be found
#define PRESS 0.1 // seconds
#define EDGE 1.0  // where the first floor ends

// == Scenarios ==

typedef struct {
    double height, duration, distortion;
} Values;

static Values any_values(void)
{
    return (Values){draw(1.4, 2.4, 0.1), draw(0.65, 0.8, 0.01), draw(1.6, 2.4, 0.1)};
}

static Scenario *stander(const char *name, double fps, Values values, double floor, double extra)
{
    Scenario *s = scenario(name, fps, PRESS + values.duration + 0.4 + extra);
    set_value(s, "speed", draw(3, 6, 0.1));
    set_value(s, "gravity", draw(-26, -20, 0.1));
    set_value(s, "height", values.height);
    set_value(s, "duration", values.duration);
    set_value(s, "distortion", values.distortion);
    add_box(s, vec(-20, floor - 9, -2), vec(EDGE, floor, 2), "ground");
    start_at(s, vec(0, floor + REST_HEIGHT, 0));
    remember(s, "floor", floor);
    return s;
}

static Scenario *jumper(const char *name, double fps, Values values, double floor, double extra)
{
    Scenario *s = stander(name, fps, values, floor, extra);
    key_hold(s, at_time(PRESS), KEY_JUMP, 0);
    return s;
}

static void add_pit(Scenario *s, double depth)
{
    add_box(s, vec(EDGE, -9, -2), vec(20, -depth, 2), "ground");
    remember(s, "floor", -depth);
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
}

static void add_board(Scenario *s, double top)
{
    add_box(s, vec(-1, top - 0.1, -2), vec(1, top, 2), "board");
    remember(s, "floor", top);
}

static void add_other_floors(double fps)
{
    double top = draw(0.5, 0.9, 0.01);
    add_board(jumper("platform", fps, any_values(), 0, 0), top);
    // This board is passed slowly and late in the rise, when no wait after take-off can hide it.
    add_board(jumper("platform", fps, (Values){2, 1.2, 1}, 0, 0), draw(1.5, 1.6, 0.01));

    // A low, slow curve ends gently, so that a speed which grew during it stands out.
    Values gentle = {draw(1, 1.3, 0.1), draw(1.1, 1.2, 0.01), draw(1.3, 1.7, 0.1)};
    add_pit(jumper("cliff", fps, gentle, 0, 0.5), draw(4, 6, 0.1));
}

// A frame covers far more than the probe's usual reach.
static void add_hard_landing(double top)
{
    Values values = {draw(3.5, 4, 0.1), draw(0.5, 0.6, 0.01), 2};
    add_board(jumper("platform", 30, values, 0, 0), top);
}

// It lands with much of the curve unplayed, and steps off at once.
static void add_step_off(void)
{
    Scenario *s = jumper("step-off", 60, (Values){2, 2.4, 1}, 0, 0);
    add_box(s, vec(-1, 1.5, -2), vec(EDGE, 1.6, 2), "board");
    add_box(s, vec(EDGE, -9, -2), vec(20, 0, 2), "ground");
    start_at(s, vec(EDGE - 0.4, REST_HEIGHT, 0));
    key_hold(s, at_time(1.9), KEY_RIGHT, INFINITY);
}

static void add_presses(void)
{
    key_hold(jumper("hold", 60, any_values(), 0, 0), at_time(PRESS), KEY_JUMP, INFINITY);
    Scenario *s = jumper("air-press", 60, any_values(), 0, 0);
    key_hold(s, at_time(PRESS + 0.15), KEY_JUMP, 0);
    key_hold(s, at_time(PRESS + 0.45), KEY_JUMP, 0);

    // This jump is so slow that the probe still finds the floor at the second press.
    s = jumper("air-press", 144, (Values){1, 1.2, 1}, 0, 0);
    key_hold(s, at_time(PRESS + 0.04), KEY_JUMP, 0);

    s = stander("ledge", 60, any_values(), 0, 0.3);
    add_pit(s, draw(2, 3, 0.1));
    key_hold(s, on_crossing(vec(0, -0.5, 0), vec(0, -1, 0), 1), KEY_JUMP, 0);

    Values values = any_values();
    s = jumper("again", UNEVEN, values, 0, 1.2);
    add_board(s, 0.7);
    key_hold(s, at_time(PRESS + values.duration + 0.2), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    // The same values at two rates, and then one value changed at a time, tell the causes apart.
    Values v = any_values();
    jumper("jump", 30, v, 0, 0);
    jumper("jump", 60, v, 0, 0);
    jumper("other-values", 30, (Values){v.height + 1, v.duration, v.distortion}, 0, 0);
    jumper("other-values", 30, (Values){v.height, v.duration + 0.5, v.distortion}, 0, 0);
    jumper("other-values", 30, (Values){v.height, v.duration, draw(0.5, 0.8, 0.1)}, 0, 0);
    key_hold(jumper("jump", 240, any_values(), 0, 0), at_time(0), KEY_LEFT, 0.5);
    key_hold(jumper("hill", UNEVEN, any_values(), draw(4, 6, 0.1), 0), at_time(0.4), KEY_LEFT, 2);
    jumper("hill", 144, any_values(), draw(-5, -2, 0.1), 0);
    add_other_floors(60);
    add_other_floors(UNEVEN);
    for (int i = 0; i < 4; i++)
        add_hard_landing(0.4 + 0.25 * i);
    add_step_off();
    add_presses();
}

// Thin boards, because setPosition would walk straight through a wall.
void build_play(Scenario *scene)
{
    add_box(scene, vec(-8, -0.4, -2), vec(2, 0, 2), "platform");
    add_box(scene, vec(2.8, 0.8, -2), vec(6.2, 1, 2), "board");
    add_box(scene, vec(8, -2.4, -2), vec(15, -2, 2), "platform");
    add_box(scene, vec(17, -1, -2), vec(20, -0.8, 2), "board");
    add_scenery(scene, vec(18.5, -0.8, -1), vec(19.5, 1.2, 1), "goal");
    add_scenery(scene, vec(-60, -12, -2), vec(60, -5, 2), "water");
    teleport(scene, on_crossing(vec(0, -8, 0), vec(0, -1, 0), EACH_TIME), vec(0, REST_HEIGHT, 0));
}

// == The curve, and those that common mistakes give ==

typedef enum { EXACT, NO_PI, FULL_TURN, SECONDS, POWER_OF_SINE, PLAIN, PILED } Curve;

static double height_at(Curve curve, const Frame *f, double seconds)
{
    const Run *run = f->run;
    double t = curve == SECONDS ? seconds : seconds / value(run, "duration");
    double wave = sin(t * (curve == NO_PI ? 1 : curve == FULL_TURN ? 2 * M_PI : M_PI));
    double power = curve == PLAIN ? 1 : value(run, "distortion");
    double bent = curve == POWER_OF_SINE ? pow(fabs(wave), power) : 1 - pow(1 - wave, power);
    return value(run, "height") * bent + (curve == PILED ? f[-1].position.y - REST_HEIGHT : 0);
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

static double y_at(Curve curve, Clock clock, const Frame *f)
{
    return clock.press[-1].position.y + height_at(curve, f, clock_at(clock, f));
}

// How many frames from the press lie on the curve, less a little for each one's distance from it.
static double fit(Curve curve, Clock clock)
{
    double score = 0;
    for (const Frame *f = clock.press; f <= last_frame(clock.press->run); f++) {
        double miss = fabs(f->position.y - y_at(curve, clock, f));
        if (miss > SLACK || clock_at(clock, f) > 0.7 * value(f->run, "duration")) break;
        score += 1 - miss / SLACK / 2;
    }
    return score;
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

// == Checks. Each returns the first wrong frame, or NULL. ==

static double rest_of(const Run *run)
{
    return value(run, "floor") + REST_HEIGHT;
}

static bool is_at_rest(const Frame *f)
{
    return fabs(f->position.y - rest_of(f->run)) <= EXACTLY;
}

static const Frame *check_rest(const Frame *from)
{
    double rest = rest_of(from->run);
    for (const Frame *f = from; f <= last_frame(from->run); f++) {
        // A probe may take one more frame to notice a floor that the feet have only just reached.
        double within = f == from ? SLACK : EXACTLY;
        allow(f, "y", rest - within, rest + within);
        if (!expect_near(f, "landing", f->position.y, rest, within)) return f;
    }
    return NULL;
}

// The first three frames may be partly on the curve, and set the speed that gravity then adds to.
static const Frame *check_fall(const Frame *from, double fastest)
{
    const Run *run = from->run;
    double gravity = value(run, "gravity"), rest = rest_of(run);
    for (const Frame *f = from; f <= last_frame(run); f++) {
        double before = f[-1].velocity.y, step = gravity * fmax(f->dt, f[-1].dt);
        bool early = f < from + 3;
        double low = before + step - 0.02;
        // A timer that is read before it advances covers the last frame's time in this one.
        if (early) low = fmin(low, -fastest * fmax(f[-1].dt / f->dt, 1) + 3 * gravity / 30);
        double high = early ? 0.02 : before + gravity * fmin(f->dt, f[-1].dt) + 0.02;
        bool in_reach = f[-1].position.y + low * f->dt < rest + PROBE;
        if (in_reach && f->position.y < rest + EXACTLY) return check_rest(f);
        allow(f, "speed", low, high);
        if (!expect_between(f, early ? "handover" : "fall", f->velocity.y, low, high)) return f;
    }
    return expect(last_frame(run), "still-falling", false) ? NULL : last_frame(run);
}

static double end_speed(const Run *run)
{
    return M_PI * value(run, "height") * fmax(value(run, "distortion"), 1) / value(run, "duration");
}

static const Frame *check_jump(const Frame *press, const char *flying, const char *ending)
{
    const Run *run = press->run;
    const Frame *wrong = NULL;
    Clock clock = best_clock(EXACT, press);
    check(flying);
    for (const Frame *f = press; f <= last_frame(run); f++) {
        double t = clock_at(clock, f) / value(run, "duration"), y = y_at(EXACT, clock, f);
        bool in_reach = t > 0.5 && y < rest_of(run) + PROBE + SLACK;
        bool landed =
            in_reach && (is_at_rest(f) || y < rest_of(run) || fabs(f->position.y - y) > SLACK);
        if (landed || t > 1 - 1e-4) {
            if (wrong) break;
            check(ending);
            return t > 1 - 1e-4 ? check_fall(f, 1.2 * end_speed(run)) : check_rest(f);
        }
        allow(f, "y", y - SLACK, y + SLACK);
        detail("t", t);
        if (!expect_near(f, "curve", f->position.y, y, SLACK) && !wrong) wrong = f;
    }
    return wrong;
}

static void check_single(const Run *run)
{
    const Frame *press = first_press(run);
    check("curve");
    for (const Frame *f = run->frames; f < press; f++)
        expect_near(f, "standing", f->position.y, run->frames[-1].position.y, EXACTLY);
    check_jump(press, "curve", "landing");
}

static void check_cliff(const Run *run)
{
    const Frame *wrong = check_jump(first_press(run), "cliff", "cliff");
    if (!wrong || wrong->time < PRESS + value(run, "duration") - 0.01) return;
    const Frame *later = frame_at(run, wrong->time + 0.15);
    if (fabs(later->position.y - y_at(EXACT, best_clock(EXACT, first_press(run)), later)) < 0.2)
        diagnose("waves-for-ever");
    if (!later->supported && last_frame(run)->position.y > -0.5) diagnose("hangs-in-air");
    if (wrong->velocity.y < value(run, "gravity") * value(run, "duration") * 0.9)
        diagnose("speed-builds-up");
}

// From standing at `from`, the walk leads over the edge and into a fall from rest.
static const Frame *check_ledge(const Frame *from)
{
    for (const Frame *f = from; f <= last_frame(from->run); f++)
        if (f->position.y < from->position.y - 1e-4 || f->position.x > EDGE + 0.4)
            return check_fall(f, 0);
    return NULL;
}

static void check_step_off(const Run *run)
{
    const Frame *wrong = check_ledge(next_press(run->frames, KEY_RIGHT));
    if (wrong && wrong->velocity.y < -5 && wrong->position.x < EDGE + 0.4)
        diagnose("curve-not-stopped");
}

static void check_presses(void)
{
    const Run *high = next_run(NULL, "air-press");
    const Frame *wrong = check_jump(first_press(high), "presses", "presses");
    if (wrong) diagnose(wrong->time < PRESS + 0.52 ? "air-jump" : "press-remembered");
    if (check_jump(first_press(next_run(NULL, "hold")), "presses", "presses"))
        diagnose("held-button");
    wrong = check_ledge(next_run(NULL, "ledge")->frames);
    if (wrong && (wrong->pressed | wrong[-1].pressed) & KEY_JUMP) diagnose("air-jump");

    const Run *low = next_run(high, "air-press");
    if (check_jump(first_press(low), "presses", "presses") &&
        apex(low->frames, NULL)->position.y > value(low, "height") + 3 * SLACK)
        diagnose("probe-is-not-ground");

    const Run *run = next_run(NULL, "again");
    const Frame *second = next_press(first_press(run) + 1, KEY_JUMP);
    if (!check_jump(second, "presses", "presses")) return;
    if (fabs(watched(second + 1, "startY") - second[-1].position.y) > 0.1) diagnose("start-height");
    if (watched(second + 1, "airTime") > 0.3) diagnose("timer-not-reset");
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
    return fit(curve, best_clock(curve, first_press(run))) >= 7;
}

// Frame for frame, over the first frames after the press.
static bool moves_alike(const Run *a, const Run *b)
{
    const Frame *f = first_press(a), *g = first_press(b);
    for (int i = 0; i < 8; i++)
        if (fabs(f[i].position.y - g[i].position.y) > 1e-4) return false;
    return true;
}

static const char *name_no_flight(const Run *run)
{
    const Frame *press = first_press(run);
    return watched(press, "airTime") > 0 || watched(press + 1, "airTime") > 0 ? "lands-at-once"
                                                                              : "no-jump";
}

static const char *name_curve(void)
{
    const Run *slow = next_run(NULL, "jump"), *quick = next_run(slow, "jump");
    const Frame *press = first_press(slow), *quick_press = first_press(quick);
    if (press[-1].position.y < -0.05) return "no-landing";
    if (!next_takeoff(slow->frames)) return name_no_flight(slow);
    EACH_RUN (run, "jump")
        if (first_press(run)[4].supported && follows(EXACT, slow)) return "lands-at-once";
    if (quick_press[4].supported) return NULL;
    const char *names[] = {NULL,
                           "no-pi",
                           "full-wave",
                           "seconds-for-t",
                           "wrong-distortion",
                           "wrong-distortion",
                           "added-each-frame"};
    for (Curve curve = NO_PI; curve <= PILED; curve++)
        if (follows(curve, quick) && !follows(EXACT, quick)) return names[curve];
    if (press[4].position.y > 0.1 && press[4].position.y != press[3].position.y) {
        if (moves_alike(slow, quick)) return "frame-rate-dependent";
        EACH_RUN (other, "other-values")
            if (moves_alike(slow, other)) return "hard-coded-value";
    }
    EACH_RUN (hill, "hill")
        if (follows(EXACT, slow) && fabs(first_press(hill)[2].position.y - 0.5) < 1)
            return "start-height";
    EACH_RUN (run, "platform") {
        const Frame *top = apex(run->frames, NULL);
        if (follows(EXACT, slow) && is_at_rest(last_frame(run)) &&
            top->position.y < rest_of(run) + PROBE)
            return "lands-while-rising";
    }
    return NULL;
}

static const char *name_landing(void)
{
    const Run *plain = next_run(NULL, "jump"), *platform = next_run(NULL, "platform");
    if (last_frame(plain)->position.y < -0.5) return "no-landing";
    if (is_at_rest(last_frame(plain)) && last_frame(platform)->position.y < 0.1)
        return "passes-platform";
    EACH_RUN (run, NULL)
        for (const Frame *f = frame_at(run, PRESS + 0.7 * value(run, "duration"));
             f < frame_at(run, PRESS + value(run, "duration")); f++)
            if (is_at_rest(f - 1) && f[-1].velocity.y < 0 && f->velocity.y > 0)
                return "curve-not-stopped";
    return NULL;
}

static void skip_check(const char *id)
{
    check(id);
    skip("jump-first");
}

void judge(void)
{
    const char *singles[] = {"jump", "other-values", "hill", "platform"};
    for (int i = 0; i < 4; i++)
        EACH_RUN (run, singles[i])
            check_single(run);
    if (passing("curve") && passing("landing")) {
        EACH_RUN (run, "cliff")
            check_cliff(run);
        check("landing");
        check_step_off(next_run(NULL, "step-off"));
        check_presses();
    } else {
        const char *mistake = passing("curve") ? name_landing() : name_curve();
        if (mistake) diagnose(mistake);
        if (!passing("curve")) skip_check("landing");
        skip_check("cliff");
        skip_check("presses");
    }
    EACH_RUN (run, NULL)
        check_walk(run);
    if (!passing("walk") && passing("presses")) diagnose("walk-changed");
}
