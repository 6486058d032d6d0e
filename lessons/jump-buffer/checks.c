// The jump buffer. Each "early" scenario drops the penguin and taps once, and the taps form a
// ladder, so the earliest one that jumped measures the script's memory. How early a press was comes
// from the trace. Right timers differ by up to two frames, by the order of their lines.
#include "check.h"

#define SLACK 0.002 // rounding
#define RESET (-1.0)
#define RUNG 0.04 // seconds between the ladder's taps
#define RUNGS 10
#define FALL 0.45 // seconds from the drop to the landing

// == Scenarios ==

static double brief, generous; // two values of bufferTime
static double fall_rate;       // the same throughout, so that ladders can be compared

static Scenario *hopper(const char *name, double fps, double seconds, double buffer_time)
{
    Scenario *s = scenario(name, fps, seconds);
    set_value(s, "speed", draw(3, 7, 0.1));
    set_value(s, "gravity", fall_rate);
    set_value(s, "jumpSpeed", draw(5, 7.5, 0.1));
    set_value(s, "bufferTime", buffer_time);
    add_box(s, vec(-30, -2, -2), vec(30, 0, 2), "ground");
    key_hold(s, at_time(0.1), draw(0, 1, 1) > 0 ? KEY_RIGHT : KEY_LEFT, INFINITY);
    return s;
}

static Scenario *add_drop(const char *name, double fps, double buffer_time, double early,
                          double held)
{
    Scenario *s = hopper(name, fps, 2, buffer_time);
    start_at(s, vec(0, REST_HEIGHT - fall_rate * FALL * FALL / 2, 0));
    key_hold(s, at_time(FALL - early), KEY_JUMP, held);
    stop(s, after(on_landing(isinf(held) ? 2 : 1), fps == 30 ? 0.1 : 0.05));
    return s;
}

static void add_ladder(double fps, double buffer_time)
{
    // With long frames, the first rung could come after the landing.
    for (int i = fps >= 60 ? 1 : 2; i <= RUNGS; i++)
        add_drop("early", fps, buffer_time, i * RUNG, 0);
}

// The penguin is back on the ground while the press would still be remembered.
static void add_roof(double fps)
{
    Scenario *s = hopper("roof", fps, 0.7, generous);
    add_box(s, vec(-30, 2.08, -2), vec(30, 4, 2), "wall");
    key_hold(s, at_time(0.3), KEY_JUMP, 0);
}

// The second press comes on the way up, and must outlast both the rise and the bump.
static void add_rising(void)
{
    Scenario *s = hopper("rising", 144, 0.7, generous);
    set_value(s, "jumpSpeed", 3);
    add_box(s, vec(-30, 2.12, -2), vec(30, 4, 2), "wall");
    key_hold(s, at_time(0.3), KEY_JUMP, 0);
    key_hold(s, after(on_takeoff(1), 0.01), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    fall_rate = draw(-28, -22, 0.1);
    brief = draw(0.06, 0.08, 0.005);
    generous = draw(0.21, 0.25, 0.005);
    add_ladder(60, generous);
    add_ladder(60, brief);
    add_ladder(30, generous);
    add_ladder(144, generous);
    add_ladder(UNEVEN, generous);
    add_drop("early", 240, generous, generous - 0.02, 0);
    add_drop("early", 240, generous, generous + 0.025, 0);
    add_drop("held", 60, generous, 0.1, INFINITY);
    key_hold(add_drop("twice", 60, generous, 0.1, 0), at_time(FALL - 0.3), KEY_JUMP, 0);
    key_hold(add_drop("twice-early", 60, generous, 0.33, 0), at_time(FALL - 0.38), KEY_JUMP, 0);
    add_rising();
    add_roof(60);
    add_roof(144);

    // The memory must work again after a jump has used it.
    Scenario *s = hopper("again", 60, 2, generous);
    key_hold(s, at_time(0.3), KEY_JUMP, 0);
    key_hold(s, on_crossing(vec(0, 0.3, 0), vec(0, -1, 0), 1), KEY_JUMP, 0);
    stop(s, after(on_landing(1), 0.05));
}

void build_play(Scenario *scene)
{
    add_box(scene, vec(-11, -8, -2), vec(-8, 6, 2), "wall");
    add_box(scene, vec(-8, 2.1, -2), vec(-3, 6, 2), "wall");
    add_box(scene, vec(-8, -8, -2), vec(2.5, 0, 2), "ground");
    for (int i = 1; i <= 4; i++)
        add_box(scene, vec(4 * i + 0.7, -8, -2), vec(4 * i + 2.1, 0, 2), "ground");
    add_box(scene, vec(20.5, -8, -2), vec(27, 0, 2), "ground");
    add_box(scene, vec(27, -8, -2), vec(30, 6, 2), "wall");
    add_scenery(scene, vec(2.5, -8, -2), vec(20.5, -2, 2), "water");
    add_scenery(scene, vec(24, 0, -1), vec(25, 2, 1), "goal");
    teleport(scene, on_crossing(vec(0, -5, 0), vec(0, -1, 0), EACH_TIME), vec(0, 0.5, 0));
}

// == Measures ==

// Gravity only ever lowers the speed.
static bool is_launch(const Frame *f)
{
    return f->asked.y > 0.5 && f->asked.y > f[-1].asked.y + SLACK;
}

// Within two frames: a script may decide before its move or after it.
static const Frame *launch_from(const Frame *from)
{
    for (const Frame *f = from; f && f <= from + 1 && f <= last_frame(from->run); f++)
        if (is_launch(f)) return f;
    return NULL;
}

static const Frame *last_press(const Frame *from)
{
    const Frame *f = from;
    while (f->index >= 0 && !(f->pressed & KEY_JUMP))
        f--;
    return f->index >= 0 ? f : NULL;
}

// The first landing, if a press came before it and there are frames left in which to answer.
static const Frame *awaited_landing(const Run *run)
{
    const Frame *landed = next_landing(run->frames);
    return landed && landed + 2 <= last_frame(run) && last_press(landed) ? landed : NULL;
}

static double earliness(const Frame *landed)
{
    return landed->time - last_press(landed)->time;
}

// The longest wait that still jumped, or 0.
static double memory(double fps, double buffer_time)
{
    double longest = 0;
    EACH_RUN (run, "early") {
        const Frame *landed = awaited_landing(run);
        if (run->fps != fps || value(run, "bufferTime") != buffer_time || !landed) continue;
        if (launch_from(landed + 1)) longest = fmax(longest, earliness(landed));
    }
    return longest;
}

// == Checks ==

static void expect_jump(const Frame *from, const char *message)
{
    const Frame *f = launch_from(from) ? launch_from(from) : from;
    double high = value(f->run, "jumpSpeed"), low = high + value(f->run, "gravity") * f->dt;
    allow(f, "speed", low, high);
    expect_between(f, is_launch(f) ? "launch" : message, f->asked.y, low - SLACK, high + SLACK);
}

static void check_early(const Run *run, const char *refused)
{
    const Frame *landed = awaited_landing(run);
    check("early-press");
    if (!landed) {
        skip("no-landing");
        return;
    }
    const Frame *launched = launch_from(landed + 1);
    double early = earliness(landed), buffer_time = value(run, "bufferTime");
    double slack = 2 / (run->fps == UNEVEN ? 30 : run->fps) + SLACK;
    detail("early", early);
    if (launched || early < buffer_time - slack) expect_jump(landed + 1, refused);
    check("forgotten");
    if (!launched || early <= buffer_time + slack) return;
    allow(launched, "speed", -INFINITY, 0);
    expect(launched, "too-early", false);
}

// Every jump needs the ground, and a press of its own. Returns the first mistake seen.
static const char *check_jumps(const Run *run)
{
    const Frame *used = NULL;
    check("one-jump");
    EACH_FRAME (f, run) {
        if (!is_launch(f)) continue;
        const Frame *press = last_press(f);
        bool stood = f[-1].supported || (f->index > 0 && f[-2].supported);
        if (!press || press == used || !stood) allow(f, "speed", -INFINITY, 0);
        if (!expect(f, "no-press", press)) return "jump-without-press";
        if (!expect(f, "in-air", stood)) return "jump-in-air";
        if (!expect(f, "second-jump", press != used))
            return f->held & KEY_JUMP ? "held-not-pressed" : "not-spent";
        used = press;
    }
    return NULL;
}

static void check_unchanged(const Frame *f)
{
    double gravity = value(f->run, "gravity");
    double most = gravity * fmax(f->dt, f[-1].dt), least = gravity * fmin(f->dt, f[-1].dt);
    double walk = value(f->run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
    check("unchanged");
    expect_near(f, "walk", f->asked.x, walk, SLACK);
    expect_near(f, "sideways", f->asked.z, 0, SLACK);
    if (f->index < 2) return;
    if (f->pressed & KEY_JUMP && f[-1].grounded) expect_jump(f, "ground-jump");
    if (is_launch(f)) return;
    if (f[-1].flags & TOUCH_ABOVE)
        expect_between(f, "ceiling", f->asked.y, most - SLACK, SLACK);
    else if (f[-1].grounded && f[-2].grounded)
        expect_between(f, "standing", f->asked.y, RESET + most - SLACK, RESET + SLACK);
    else if (!f[-1].supported && !f[-2].supported)
        expect_between(f, "gravity", f->asked.y - f[-1].asked.y, most - SLACK, least + SLACK);
}

// == Diagnosis ==

// A press in the very frame of the landing needs no timer.
static bool remembers_taps(void)
{
    return memory(144, generous) > 0 || memory(60, generous) > 0 || memory(30, generous) > 0;
}

static bool jumps_on_landing(const char *name)
{
    const Frame *landed = awaited_landing(next_run(NULL, name));
    return landed && launch_from(landed + 1);
}

static const char *name_memory(void)
{
    double usual = memory(60, generous), slow = memory(30, generous), fast = memory(144, generous);
    if (!remembers_taps()) return jumps_on_landing("held") ? "needs-holding" : "not-remembered";
    if (fmin(fmin(slow, fast), memory(60, brief)) > (RUNGS - 2) * RUNG) return "never-forgotten";
    if (fabs(slow - fast) > 2 * RUNG + 1 / 60.0) return "frame-rate-dependent";
    if (usual > 0 && fabs(usual - memory(60, brief)) < RUNG / 2) return "hard-coded-value";
    return usual > 0 && fabs(usual - generous) > 2 * RUNG ? "wrong-window" : NULL;
}

void judge(void)
{
    const char *mistake = NULL;
    EACH_RUN (run, NULL) {
        const char *seen = check_jumps(run);
        if (!mistake) mistake = seen;
        EACH_FRAME (f, run)
            check_unchanged(f);
    }
    EACH_RUN (run, "early")
        check_early(run, "refused");
    bool stays_down = apex(next_run(NULL, "again")->frames, NULL)->position.y < 0.02;
    if (!mistake && stays_down) mistake = "no-jump";
    if (!mistake && !passing("unchanged")) mistake = "rest-changed";
    if (!mistake && !(passing("early-press") && passing("forgotten"))) mistake = name_memory();

    bool window_right = passing("early-press");
    check_early(next_run(NULL, "held"), "refused");
    check_early(next_run(NULL, "twice"), "refused-second");
    check_early(next_run(NULL, "again"), "refused");
    if (!mistake && window_right && !jumps_on_landing("twice")) mistake = "second-press-ignored";

    bool right = passing("early-press") && passing("forgotten");
    check_early(next_run(NULL, "rising"), "refused");
    if (!mistake && right && !passing("early-press")) mistake = "rising-press-lost";
    check_early(next_run(NULL, "twice-early"), "refused");
    if (!mistake && right && !passing("forgotten")) mistake = "presses-add-up";
    if (mistake) diagnose(mistake);

    if (remembers_taps()) return;
    check("forgotten");
    skip("needs-memory");
    check("one-jump");
    skip("needs-memory");
}
