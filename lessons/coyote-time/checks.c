// Coyote time. Each "late" scenario walks off a ledge and presses once, and the delays form a
// ladder, so the latest press that jumped measures the script's window. How late a press was comes
// from the trace. Right timers differ by up to two frames, by the order of their lines.
#include "check.h"

#define SLACK 0.002 // rounding
#define RESET (-1.0)
#define RUNG 0.04 // seconds between the ladder's delays
#define RUNGS 10

// == Scenarios ==

static double brief, generous;       // two values of coyoteTime
static double walk_speed, fall_rate; // the same throughout, so that ladders can be compared

static Scenario *runner(const char *name, double fps, double coyote_time)
{
    Scenario *s = scenario(name, fps, 3);
    set_value(s, "speed", walk_speed);
    set_value(s, "gravity", fall_rate);
    set_value(s, "jumpSpeed", draw(6, 9, 0.1));
    set_value(s, "coyoteTime", coyote_time);
    return s;
}

static void add_ledge(Scenario *s, When run)
{
    add_box(s, vec(-0.6, -12, -2), vec(0.6, 0, 2), "ground");
    key_hold(s, run, draw(0, 1, 1) > 0 ? KEY_RIGHT : KEY_LEFT, INFINITY);
}

static void press_and_stop(Scenario *s, When when)
{
    key_hold(s, when, KEY_JUMP, 0);
    stop(s, after(when, 0.08));
}

static void add_late(double fps, double coyote_time, double delay)
{
    Scenario *s = runner("late", fps, coyote_time);
    add_ledge(s, at_time(0));
    press_and_stop(s, after(on_takeoff(1), delay));
}

static void add_ladder(double fps, double coyote_time)
{
    for (int i = 0; i < RUNGS; i++)
        add_late(fps, coyote_time, i * RUNG);
}

// The second press comes while the window would still be open.
static void add_twice(const char *name, double fps, When first)
{
    Scenario *s = runner(name, fps, generous);
    add_ledge(s, at_time(first.kind == WHEN_TIME ? 1 : 0));
    key_hold(s, first, KEY_JUMP, 0);
    press_and_stop(s, after(first, 0.08));
}

void build_scenarios(void)
{
    walk_speed = draw(5.5, 7, 0.1);
    fall_rate = draw(-26, -21, 0.1);
    brief = draw(0.06, 0.08, 0.005);
    generous = draw(0.2, 0.25, 0.005);
    add_ladder(60, generous);
    add_ladder(60, brief);
    add_ladder(30, generous);
    add_ladder(144, generous);
    add_ladder(UNEVEN, generous);
    add_late(240, generous, generous - 0.035);
    add_late(240, generous, generous + 0.006);
    add_twice("twice", 60, at_time(0.2));
    add_twice("twice", 240, at_time(0.2));
    add_twice("late-twice", 60, after(on_takeoff(1), 0.03));

    // This jump is so low that it is on its way down before the window would close.
    Scenario *s = runner("hop", 144, generous);
    set_value(s, "jumpSpeed", -fall_rate * 0.11);
    add_ledge(s, at_time(1));
    key_hold(s, at_time(0.2), KEY_JUMP, 0);
    key_hold(s, at_time(0.35), KEY_JUMP, 0);
    stop(s, at_time(0.38));

    // The window must open again after a jump has spent it, and a held button is not a press.
    s = runner("again", 60, generous);
    add_ledge(s, after(on_landing(1), 0.2));
    key_hold(s, at_time(0.3), KEY_JUMP, INFINITY);
    key_up(s, after(on_landing(1), 0.15), KEY_JUMP);
    press_and_stop(s, after(on_takeoff(2), 0.1));
}

void build_play(Scenario *scene)
{
    add_box(scene, vec(-8, -8, -2), vec(-5, 4, 2), "wall");
    add_box(scene, vec(-5, -8, -2), vec(3, 0, 2), "ground");
    add_box(scene, vec(7, -8, -2), vec(11, 0, 2), "ground");
    add_box(scene, vec(15.2, -8, -2), vec(18.5, 0, 2), "ground");
    add_box(scene, vec(22.9, -8, -2), vec(29, 0, 2), "ground");
    add_box(scene, vec(29, -8, -2), vec(32, 4, 2), "wall");
    add_scenery(scene, vec(3, -8, -2), vec(22.9, -2, 2), "water");
    add_scenery(scene, vec(26, 0, -1), vec(27, 2, 1), "goal");
    teleport(scene, on_crossing(vec(0, -5, 0), vec(0, -1, 0), EACH_TIME), vec(0, 0.5, 0));
}

// == Measures ==

static double longest_frame(const Run *run)
{
    return 1 / (run->fps == UNEVEN ? 30 : run->fps);
}

// Gravity only ever lowers the speed.
static bool is_launch(const Frame *f)
{
    return f->asked.y > 0 && f->asked.y > f[-1].asked.y + SLACK;
}

// A script that reads the button after its move takes off in the next frame.
static const Frame *launch_after(const Frame *press)
{
    if (is_launch(press)) return press;
    return press < last_frame(press->run) && is_launch(press + 1) ? press + 1 : NULL;
}

static const Frame *last_press(const Run *run)
{
    const Frame *last = NULL;
    EACH_FRAME (f, run)
        if (f->pressed & KEY_JUMP) last = f;
    return last;
}

static double lateness(const Frame *press)
{
    const Frame *f = press - 1;
    while (f->index >= 0 && !f->supported)
        f--;
    return press->time - f->time;
}

// The longest delay that still jumped, or 0.
static double window(double fps, double coyote_time)
{
    double longest = 0;
    EACH_RUN (run, "late") {
        const Frame *press = last_press(run);
        if (run->fps != fps || value(run, "coyoteTime") != coyote_time || !press) continue;
        if (!press[-1].supported && launch_after(press)) longest = fmax(longest, lateness(press));
    }
    return longest;
}

// == Checks ==

static bool expect_full_speed(const Frame *f, const char *message)
{
    double high = value(f->run, "jumpSpeed"), low = high + value(f->run, "gravity") * f->dt;
    allow(f, "speed", low, high);
    return expect_between(f, message, f->asked.y, low - SLACK, high + SLACK);
}

static bool expect_no_jump(const Frame *press, const char *message)
{
    const Frame *launched = launch_after(press);
    allow(launched ? launched : press, "speed", -INFINITY, press[-1].asked.y);
    return expect(launched ? launched : press, message, !launched);
}

// Has it jumped with no press in this frame or any before?
static bool jumps_unasked(const Run *run)
{
    EACH_FRAME (f, run) {
        if (f->pressed & KEY_JUMP) break;
        if (is_launch(f)) return true;
    }
    return false;
}

static void check_late(const Run *run, const char *refused)
{
    const Frame *press = last_press(run);
    check("late-jump");
    if (!press || press[-1].supported || jumps_unasked(run)) {
        skip("no-ledge");
        return;
    }
    const Frame *launched = launch_after(press);
    double late = lateness(press), coyote_time = value(run, "coyoteTime");
    double slack = 2 * longest_frame(run) + SLACK;
    // isGrounded() can turn false a little before the capsule has rolled off the edge.
    double rolling = 0.015;
    detail("late", late);
    if (launched) {
        expect_full_speed(launched, "late-speed");
        check("runs-out");
        if (late > coyote_time + slack) expect_no_jump(press, "too-late");
    } else if (late < coyote_time - slack - rolling) {
        expect_full_speed(press, refused);
    }
}

static bool check_spent(const char *name)
{
    bool spent = true;
    check("spent");
    EACH_RUN (run, name) {
        const Frame *first = next_press(run->frames, KEY_JUMP), *second = last_press(run);
        if (!first || first == second || !launch_after(first)) {
            skip("needs-late-jump");
            continue;
        }
        detail("gap", second->time - first->time);
        spent &= expect_no_jump(second, "second-jump");
    }
    return spent;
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
    if (f->pressed & KEY_JUMP && f[-1].grounded)
        expect_full_speed(launch_after(f) ? launch_after(f) : f, "ground-jump");
    if (is_launch(f))
        expect(f, "no-press", (f->pressed | f[-1].pressed) & KEY_JUMP);
    else if (f[-1].grounded && f[-2].grounded)
        expect_between(f, "standing", f->asked.y, RESET + most - SLACK, RESET + SLACK);
    else if (!f[-1].supported && !f[-2].supported)
        expect_between(f, "gravity", f->asked.y - f[-1].asked.y, most - SLACK, least + SLACK);
}

// == Diagnosis ==

static bool ever_jumps_late(void)
{
    return window(144, generous) > 0 || window(60, generous) > 0 || window(30, generous) > 0;
}

static bool jumps_while_held(void)
{
    const Frame *landed = next_landing(next_run(NULL, "again")->frames);
    return landed && landed->held & KEY_JUMP && landed < last_frame(landed->run) &&
           launch_after(landed + 1);
}

static bool adds_to_speed(void)
{
    const Frame *press = last_press(next_run(NULL, "again"));
    const Frame *f = press && !press[-1].supported ? launch_after(press) : NULL;
    return f && fabs(f->asked.y - f[-1].asked.y - value(f->run, "jumpSpeed")) < 0.5;
}

static const char *name_window(void)
{
    double usual = window(60, generous), slow = window(30, generous), fast = window(144, generous);
    if (!ever_jumps_late()) return "no-late-jump";
    if (fmin(fmin(slow, fast), window(60, brief)) > (RUNGS - 1) * RUNG) return "never-runs-out";
    if (fabs(slow - fast) > 2 * RUNG + 1 / 60.0) return "frame-rate-dependent";
    if (usual > 0 && fabs(usual - window(60, brief)) < RUNG / 2) return "hard-coded-value";
    return usual > 0 && fabs(usual - generous) > 2 * RUNG ? "wrong-window" : NULL;
}

void judge(void)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run)
            check_unchanged(f);
    EACH_RUN (run, "late")
        check_late(run, "refused");
    check("runs-out");
    bool window_right = passing("late-jump") && passing("runs-out");
    if (!ever_jumps_late()) skip("needs-late-jump");
    check_late(next_run(NULL, "again"), "refused-again");
    bool ground_spent = check_spent("twice"), late_spent = check_spent("late-twice");
    bool hop_spent = check_spent("hop");

    const char *mistake = NULL;
    if (jumps_unasked(next_run(NULL, "twice")))
        mistake = "jump-without-press";
    else if (!ever_jumps_late() && apex(next_run(NULL, "twice")->frames, NULL)->position.y < 0.02)
        mistake = "no-jump";
    else if (jumps_while_held())
        mistake = "held-not-pressed";
    else if (adds_to_speed())
        mistake = "weak-late-jump";
    else if (!passing("unchanged"))
        mistake = "rest-changed";
    else if (!window_right)
        mistake = name_window();
    else if (!late_spent || !ground_spent || !hop_spent)
        mistake = late_spent && !ground_spent ? "opened-by-a-jump" : "not-spent";
    else if (!passing("late-jump"))
        mistake = "not-refilled";
    if (mistake) diagnose(mistake);
}
