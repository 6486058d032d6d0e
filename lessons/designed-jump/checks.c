// A jump from its height and its time to the top. The launch and the gravity are judged to within
// a frame's error, and the path exactly, so that right formulas earn points before right steps do.
#include "check.h"

#define SLACK 0.003 // metres, or metres a second
#define RESET (-1.0)
#define PRESS 0.1 // seconds
#define EDGE 1.0  // where the ground ends

// == Scenarios ==

typedef struct {
    double height, time;
} Values;

static Values any_values(void)
{
    return (Values){draw(1.2, 2.8, 0.1), draw(0.3, 0.44, 0.01)};
}

static Scenario *stander(const char *name, double fps, Values values, double extra)
{
    Scenario *s = scenario(name, fps, PRESS + 2 * values.time + 0.25 + extra);
    set_value(s, "speed", draw(3, 6, 0.1));
    set_value(s, "jumpHeight", values.height);
    set_value(s, "timeToApex", values.time);
    add_box(s, vec(-30, -5, -2), vec(EDGE, 0, 2), "ground");
    add_scenery(s, vec(-2, values.height, -1), vec(2, values.height + 0.02, 1), "zone");
    return s;
}

static Scenario *jumper(const char *name, double fps, Values values, double extra)
{
    Scenario *s = stander(name, fps, values, extra);
    key_hold(s, at_time(PRESS), KEY_JUMP, 0);
    return s;
}

static void add_retune(void)
{
    Values first = any_values(), second = {first.height + draw(0.8, 1.5, 0.1), first.time + 0.2};
    double landed = PRESS + 2 * first.time + 0.15;
    Scenario *s = jumper("retune", 60, first, 1.5);
    remember(s, "newHeight", second.height);
    remember(s, "newTime", second.time);
    write_value(s, at_time(landed), "jumpHeight", second.height);
    write_value(s, at_time(landed), "timeToApex", second.time);
    key_hold(s, at_time(landed + 0.1), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    // One value changed at a time tells the causes apart.
    Values v = any_values();
    jumper("jump", 240, v, 0);
    jumper("jump", 240, (Values){v.height + 1.1, v.time}, 0);
    jumper("jump", 240, (Values){v.height, v.time + 0.17}, 0);
    key_hold(jumper("jump", 30, any_values(), 0), at_time(0), KEY_LEFT, 0.5);
    jumper("jump", 144, any_values(), 0);
    key_hold(jumper("jump", UNEVEN, any_values(), 0), at_time(0.3), KEY_LEFT, 2);
    add_retune();

    key_hold(jumper("hold", 60, any_values(), 0), at_time(PRESS), KEY_JUMP, INFINITY);
    key_hold(jumper("air-press", 60, any_values(), 0), at_time(PRESS + 0.2), KEY_JUMP, 0);
    Scenario *s = stander("ledge", 60, any_values(), 0.3);
    add_box(s, vec(EDGE, -5, -2), vec(30, -3, 2), "ground");
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
}

// Steps for the starter's 2 m jump, and a last one that needs a new design.
void build_play(Scenario *scene)
{
    add_box(scene, vec(-7, -6, -2), vec(3, 0, 2), "ground");
    add_box(scene, vec(-8, -6, -2), vec(-7, 9, 2), "wall");
    add_box(scene, vec(3, -6, -2), vec(6, 1.8, 2), "ground");
    add_box(scene, vec(6, -6, -2), vec(10, 3.6, 2), "ground");
    add_box(scene, vec(10, -6, -2), vec(15, 6.6, 2), "ground");
    add_scenery(scene, vec(-2, 2, -1), vec(2, 2.04, 1), "zone");
    add_scenery(scene, vec(12, 6.6, -1), vec(13, 8.6, 1), "goal");
    teleport(scene, on_crossing(vec(0, -7, 0), vec(0, -1, 0), EACH_TIME), vec(0, REST_HEIGHT, 0));
}

// == Measures ==

static Values values_of(const Run *run)
{
    return (Values){value(run, "jumpHeight"), value(run, "timeToApex")};
}

static double launch_for(Values values)
{
    return 2 * values.height / values.time;
}

static double gravity_for(Values values)
{
    return -launch_for(values) / values.time;
}

// The frame that answers a press: its own, or the next.
static const Frame *launch_of(const Frame *press)
{
    return press->asked.y <= 0 && press[1].asked.y > 0 ? press + 1 : press;
}

static const Frame *first_launch(const Run *run)
{
    return launch_of(next_press(run->frames, KEY_JUMP));
}

// The gravity between two frames of one length.
static double gravity_at(const Frame *f)
{
    return (f->asked.y - f[-1].asked.y) / f->dt;
}

static bool near(double a, double b)
{
    return fabs(a - b) <= 0.01 * fabs(b);
}

// == Checks. Each returns whether it held. ==

static void tell_design(Values values)
{
    detail("h", values.height);
    detail("t", values.time);
}

static bool check_gravity(const Frame *from, Values values)
{
    bool right = true;
    double gravity = gravity_for(values);
    tell_design(values);
    for (const Frame *f = from + 1; f <= last_frame(from->run) && !f[-1].supported; f++)
        right &= expect_near(f, "gravity", gravity_at(f), gravity, -0.005 * gravity);
    return right;
}

static bool check_design(const Frame *launch, Values values)
{
    double speed = launch_for(values), step = -gravity_for(values) * launch->dt;
    tell_design(values);
    allow(launch, "speed", speed - 1.5 * step, speed);
    return expect_between(launch, "launch", launch->asked.y, speed - 1.5 * step - SLACK,
                          speed + SLACK) &&
           check_gravity(launch, values);
}

static bool check_path(const Frame *launch, Values values)
{
    bool right = true;
    tell_design(values);
    detail("top", apex(launch, NULL)->position.y - REST_HEIGHT);
    for (const Frame *f = launch; f <= last_frame(launch->run); f++) {
        double u = (f->time - launch[-1].time) / values.time;
        double y = REST_HEIGHT + values.height * fmax(u * (2 - u), 0);
        allow(f, "y", y - SLACK, y + SLACK);
        right &= expect_near(f, u < 2 ? "path" : "standing", f->position.y, y, SLACK);
    }
    return right;
}

static void check_retune(const Run *run)
{
    const Frame *second = launch_of(next_press(first_launch(run) + 1, KEY_JUMP));
    Values values = {value(run, "newHeight"), value(run, "newTime")};
    if (check_design(second, values)) return;
    if (near(second->asked.y, first_launch(run)->asked.y) ||
        near(gravity_at(second + 1), gravity_for(values_of(run))))
        diagnose("worked-out-once");
}

static void check_kept(const Run *run)
{
    EACH_FRAME (f, run) {
        double x = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        bool walks = expect_near(f, "walk", f->asked.x, x, SLACK) &&
                     expect_near(f, "sideways", f->asked.z, 0, SLACK);
        if (!walks && passing("exact")) diagnose("walk-changed");
        if (!passing("design") || f->index < 3 || f->position.x > EDGE) continue;
        if (!f->supported || !f[-1].supported || !f[-2].supported ||
            (f->pressed | f[-1].pressed) & KEY_JUMP)
            continue;
        double step = -gravity_for(values_of(run)) * fmax(f->dt, f[-1].dt);
        expect_between(f, "reset", f->asked.y, RESET - 1.5 * step - SLACK, RESET + SLACK);
    }
}

static bool check_one_jump(const Run *run)
{
    for (const Frame *f = first_launch(run) + 1; f <= last_frame(run); f++)
        if (!expect(f, "extra-jump", f->asked.y <= fmax(f[-1].asked.y, 0))) return false;
    return true;
}

static void check_controls(void)
{
    const Run *ledge = next_run(NULL, "ledge");
    const Frame *off = next_takeoff(ledge->frames);
    if (!check_one_jump(next_run(NULL, "air-press"))) diagnose("air-jump");
    if (!check_one_jump(next_run(NULL, "hold"))) diagnose("held-button");
    if (off) check_gravity(off, values_of(ledge));
}

// == Diagnosis. The formulas are measured at 240 fps, where the way of stepping hardly matters. ==

static double measured_launch(const Run *run)
{
    const Frame *f = first_launch(run);
    return f->asked.y - gravity_at(f + 1) * f->dt / 2;
}

static double measured_gravity(const Run *run)
{
    return gravity_at(first_launch(run) + 2);
}

static bool ignores_a_value(double (*measure)(const Run *))
{
    const Run *base = next_run(NULL, "jump"), *higher = next_run(base, "jump");
    return near(measure(higher), measure(base)) ||
           near(measure(next_run(higher, "jump")), measure(base));
}

// Is the script's variable right, whatever its move makes of it?
static bool keeps_right_speed(const Run *run)
{
    const Frame *f = first_launch(run) + 2;
    Values values = values_of(run);
    double speed = watched(f, "verticalSpeed"), gravity = gravity_for(values);
    return near((speed - watched(f - 1, "verticalSpeed")) / f->dt, gravity) &&
           fabs(speed - launch_for(values) - 3 * gravity * f->dt) < -1.5 * gravity * f->dt;
}

static const char *name_design(void)
{
    const Run *run = next_run(NULL, "jump");
    if (keeps_right_speed(run) && keeps_right_speed(next_run(run, "jump"))) return "wrong-average";
    Values values = values_of(run);
    double gravity = measured_gravity(run) / gravity_for(values),
           launch = measured_launch(run) / launch_for(values);
    if (near(gravity, -1)) return "wrong-sign";
    if (first_launch(run)->asked.y <= 0 || first_launch(run)[2].supported) return NULL;
    if (ignores_a_value(measured_launch) && ignores_a_value(measured_gravity))
        return "hard-coded-value";
    // A slip in the formula is out by the same factor at any height.
    const Run *higher = next_run(run, "jump");
    if (!near(measured_gravity(higher) / gravity_for(values_of(higher)), gravity))
        return "wrong-gravity";
    if (near(gravity, 4) && fabs(launch - 2) < 0.1) return "whole-airtime";
    if (near(gravity, values.time) || near(gravity, values.time * values.time))
        return "time-not-squared";
    if (near(gravity, 0.5) && fabs(launch - 1) < 0.03) return "missing-two";
    if ((near(gravity, 0.5) || near(gravity, 1)) && fabs(launch - 0.5) < 0.03) return "missing-two";
    if (!near(gravity, 1)) return "wrong-gravity";
    return fabs(launch - 1) > 0.03 ? "wrong-launch-speed" : NULL;
}

// What share of the first frame's gravity is in that frame's move? Half is exact.
static const char *name_steps(void)
{
    const Run *run = next_run(NULL, "jump");
    while (run->fps != 30)
        run = next_run(run, "jump");
    const Frame *f = first_launch(run);
    Values values = values_of(run);
    double share = (f->asked.y - launch_for(values)) / (gravity_for(values) * f->dt);
    if (fabs(share - 1) < 0.02) return "speed-after";
    if (fabs(share - 1.5) < 0.02) return "wrong-average";
    if (fabs(share) < 0.02) return "speed-before";
    return fabs(share - 0.5) < 0.02 ? "even-frames-only" : NULL;
}

void judge(void)
{
    check("design");
    EACH_RUN (run, "jump")
        if (run->fps != UNEVEN) check_design(first_launch(run), values_of(run));
    bool designed = passing("design");

    check("exact");
    if (!designed) skip("design-first");
    EACH_RUN (run, "jump")
        if (designed) check_path(first_launch(run), values_of(run));
    const char *mistake = !designed ? name_design() : passing("exact") ? NULL : name_steps();
    if (mistake) diagnose(mistake);

    check("retune");
    if (designed)
        check_retune(next_run(NULL, "retune"));
    else
        skip("design-first");

    check("kept");
    EACH_RUN (run, "jump")
        check_kept(run);
    check_kept(next_run(NULL, "ledge"));
    if (designed) check_controls();
}
