// Tap low, hold high. The "pull" is how fast the speed asked of the controller changes. Right
// answers switch gravity a frame or two apart, by the order of their lines, so around a switch
// anything between the two gravities will do.
#include "check.h"

#define SLACK 0.002     // rounding, in a speed
#define PULL_SLACK 0.05 // and in a pull
#define PRESS 0.2       // when the first jump is pressed
#define WALK 0.1        // when the walk begins
#define RESET (-1.0)

// == Scenarios ==

typedef struct {
    double gravity, multiplier, jump_speed;
} Values;

static Values soft, firm;

static Scenario *jumper(const char *name, double fps, Values values, double speed)
{
    Scenario *s = scenario(name, fps, 3);
    set_value(s, "speed", speed);
    set_value(s, "gravity", values.gravity);
    set_value(s, "fallMultiplier", values.multiplier);
    set_value(s, "jumpSpeed", values.jump_speed);
    return s;
}

static Scenario *add_jump(const char *name, double fps, Values values, double held, int landings)
{
    double speed = draw(3, 6, 0.1), way = fps == 30 ? -1 : 1;
    Scenario *s = jumper(name, fps, values, speed);
    add_box(s, vec(-20, -2, -2), vec(20, 0, 2), "ground");
    key_hold(s, at_time(WALK), way < 0 ? KEY_LEFT : KEY_RIGHT, INFINITY);
    key_hold(s, at_time(PRESS), KEY_JUMP, held);
    stop(s, after(on_landing(landings), 0.12));

    // A penguin that is still on the floor here has not jumped. Stopping now lets a gravity that
    // multiplies itself be named before it overflows.
    double x = way * speed * (PRESS + 0.12 - WALK);
    stop(s, on_entering(vec(x - 0.02 * speed, -1, -2), vec(x + 0.02 * speed, 0.02, 2), 1));
    return s;
}

static void add_ledge(void)
{
    Scenario *s = jumper("ledge", 60, soft, draw(3, 6, 0.1));
    add_box(s, vec(-4, -5, -2), vec(1, 0, 2), "ground");
    add_box(s, vec(1, -5, -2), vec(20, -3, 2), "ground");
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
    stop(s, after(on_crossing(vec(0, -2.9, 0), vec(0, -1, 0), 1), 0.12));
}

void build_scenarios(void)
{
    soft = (Values){draw(-11, -9, 0.1), draw(4, 4.6, 0.1), draw(8.6, 9.4, 0.1)};
    firm = (Values){draw(-18, -15, 0.1), draw(1.5, 1.9, 0.1), draw(6.6, 7.4, 0.1)};
    add_jump("hold", 60, soft, INFINITY, 1);
    add_jump("hold", 30, soft, INFINITY, 1);
    add_jump("hold", 60, firm, INFINITY, 1);
    add_jump("hold", 240, firm, INFINITY, 1);
    add_jump("hold", UNEVEN, soft, INFINITY, 1);
    add_jump("let-go", 60, soft, draw(0.07, 0.11, 0.01), 1);
    add_jump("let-go", 30, soft, draw(0.07, 0.11, 0.01), 1);
    add_jump("let-go", 144, firm, draw(0.2, 0.28, 0.01), 1);
    add_jump("let-go", UNEVEN, firm, 0.1, 1);
    add_jump("tap", 60, soft, 0, 1);
    add_jump("tap", 240, firm, 0, 1);

    // A tap, a press on the way down, and then a held jump that must owe nothing to either.
    Scenario *s = add_jump("again", 60, firm, 0, 2);
    key_hold(s, at_time(PRESS + 0.1 + firm.jump_speed / -firm.gravity / firm.multiplier), KEY_JUMP,
             0.05);
    key_hold(s, after(on_landing(1), 0.15), KEY_JUMP, INFINITY);
    add_ledge();
}

void build_play(Scenario *scene)
{
    add_box(scene, vec(-8, -8, -2), vec(-5, 6, 2), "wall");
    add_box(scene, vec(-5, -8, -2), vec(17, 0, 2), "ground");
    add_box(scene, vec(2.2, 0, -2), vec(4.5, 0.5, 2), "platform");
    add_box(scene, vec(9.5, 0, -2), vec(12.5, 2.1, 2), "platform");
    add_box(scene, vec(18, -8, -2), vec(19.4, 0, 2), "ground");
    add_box(scene, vec(20.4, -8, -2), vec(21.8, 0, 2), "ground");
    add_box(scene, vec(25, -8, -2), vec(31, 0.5, 2), "ground");
    add_box(scene, vec(31, -8, -2), vec(34, 6, 2), "wall");
    add_scenery(scene, vec(17, -8, -2), vec(25, -1.5, 2), "water");
    add_scenery(scene, vec(28, 0.5, -1), vec(29, 2.5, 1), "goal");
    teleport(scene, on_crossing(vec(0, -4, 0), vec(0, -1, 0), EACH_TIME), vec(14.5, 0.5, 0));
}

// == Measures ==

static double light(const Frame *f)
{
    return value(f->run, "gravity");
}

static double heavy(const Frame *f)
{
    return light(f) * value(f->run, "fallMultiplier");
}

static double pull(const Frame *f)
{
    return (f->asked.y - f[-1].asked.y) / f->dt;
}

static bool is_launch(const Frame *f)
{
    return f->asked.y > 0 && pull(f) > PULL_SLACK;
}

static bool is_held(const Frame *f)
{
    return f->held & KEY_JUMP;
}

static bool is_flying(const Frame *f)
{
    return f->index >= 2 && !f[-1].supported && !f[-2].supported && !is_launch(f);
}

// == Checks ==

// The speed may have been changed in this frame or the last, and their lengths can differ.
static void expect_pull(const Frame *f, const char *message, double strongest, double weakest)
{
    double low = strongest * fmax(f->dt, f[-1].dt), high = weakest * fmin(f->dt, f[-1].dt);
    allow(f, "speed", f[-1].asked.y + low, f[-1].asked.y + high);
    detail("heavy", heavy(f));
    expect_between(f, message, pull(f), low / f->dt - PULL_SLACK, high / f->dt + PULL_SLACK);
}

static void check_pull(const Frame *f)
{
    bool held = is_held(f) && is_held(f - 1);
    bool let_go = !is_held(f) && !is_held(f - 1) && !is_held(f - 2);
    bool rising = f->asked.y > 0, falling = f[-2].asked.y < 0;
    check(falling ? "fast-fall" : held ? "hold-high" : "tap-low");
    if (falling)
        expect_pull(f, "falling", heavy(f), heavy(f));
    else if (let_go)
        expect_pull(f, "let-go", heavy(f), heavy(f));
    else if (held && rising)
        expect_pull(f, "held", light(f), light(f));
    else
        expect_pull(f, "switch", heavy(f), light(f));
}

static void check_unchanged(const Frame *f)
{
    double step = -heavy(f) * fmax(f->dt, f[-1].dt), jump_speed = value(f->run, "jumpSpeed");
    double walk = value(f->run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
    check("unchanged");
    expect_near(f, "walk", f->asked.x, walk, SLACK);
    expect_near(f, "sideways", f->asked.z, 0, SLACK);
    if (f->index < 2) return;
    bool was_asked = (f[-1].pressed & KEY_JUMP && f[-2].supported && !is_launch(f - 1));
    if (was_asked) expect(f, "no-jump", is_launch(f));
    if (is_launch(f)) {
        expect(f, "extra-jump", was_asked || (f->pressed & KEY_JUMP && f[-1].supported));
        expect_between(f, "launch", f->asked.y, jump_speed - step - SLACK, jump_speed + SLACK);
    } else if (f->grounded && f[-1].grounded && f[-2].grounded) {
        expect_between(f, "standing", f->asked.y, RESET - step - SLACK, RESET + SLACK);
    }
}

// == Diagnosis, from the pull in each part of a jump, as a multiple of gravity ==

static const Run *find_run(const char *name, double fps, Values values)
{
    EACH_RUN (run, name)
        if (run->fps == fps && value(run, "gravity") == values.gravity) return run;
    return NULL;
}

static double multiple(const Frame *f)
{
    return f && f <= last_frame(f->run) && !f[-1].supported ? pull(f) / light(f) : NAN;
}

static double rising_multiple(double fps)
{
    return multiple(frame_at(find_run("hold", fps, soft), PRESS + 0.12));
}

static const Frame *landing(const char *name, double fps, Values values)
{
    return next_landing(find_run(name, fps, values)->frames);
}

static const Frame *release(void)
{
    EACH_FRAME (f, find_run("let-go", 60, soft))
        if (f->released & KEY_JUMP && f + 2 <= last_frame(f->run)) return f;
    return NULL;
}

static bool near(double a, double b)
{
    return fabs(a - b) < 0.02 * fabs(b);
}

static bool differ(double a, double b)
{
    return fabs(a - b) > 0.1 * fabs(b);
}

static const char *name_condition(double rise, double cut, double fall, const Frame *released)
{
    double m = soft.multiplier;
    if (near(rise, m) && near(cut, 1)) return "gravities-swapped";
    if (near(rise, m) && near(cut, m)) return "always-heavy";
    if (!near(rise, 1)) return NULL;
    if (near(cut, 1) && near(multiple(released), m)) return "released-not-held";
    if (near(cut, 1) && near(fall, 1))
        return near(multiple(next_landing(released)), m) ? "and-or-mixed-up" : "one-gravity";
    if (near(cut, 1) && near(fall, m)) return "release-ignored";
    if (near(cut, m) && near(fall, 1)) return "floaty-fall";
    return NULL;
}

// Read on the ground before the first press, because these mistakes may leave no flight to measure.
static const char *name_standing(void)
{
    const Frame *f = frame_at(find_run("hold", 60, soft), PRESS / 2);
    double growth = (f->asked.y - RESET) / (f[-1].asked.y - RESET);
    if (f->asked.y < RESET && near(growth, soft.multiplier)) return "gravity-compounds";
    return near(pull(f), soft.multiplier) ? "multiplier-alone" : NULL;
}

static const char *name_gravity(void)
{
    const Frame *released = release(), *landed = landing("hold", 60, soft);
    if (!landed) return NULL;
    double m = soft.multiplier, fall = multiple(landed);
    double rise = rising_multiple(60), other = multiple(landing("hold", 60, firm));
    if (near(fall, m * multiple(landed - 1))) return "gravity-compounds";
    if (differ(rise, rising_multiple(30)) || differ(fall, multiple(landing("hold", 30, soft))))
        return "frame-rate-dependent";
    if (!released) return NULL;
    if (near(fall, m + 1) && near(other, firm.multiplier + 1)) return "gravity-added-twice";
    bool unmoved = near(fall, other) || near(fall * soft.gravity, other * firm.gravity);
    bool follows = near(fall, 1) || (near(fall, m) && near(other, firm.multiplier));
    if (unmoved && !follows) return "hard-coded-value";
    if (multiple(released) > m + 2 && released->asked.y > -1) return "speed-cut";
    return name_condition(rise, multiple(released + 2), fall, released);
}

static bool has_jumped(void)
{
    EACH_RUN (run, "hold")
        if (apex(run->frames, NULL)->position.y > 0.2) return true;
    return false;
}

void judge(void)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            if (is_flying(f)) check_pull(f);
            check_unchanged(f);
        }
    const char *const pulls[] = {"hold-high", "tap-low", "fast-fall"};
    bool pulls_right = true;
    for (int i = 0; i < 3; i++) {
        check(pulls[i]);
        pulls_right &= passing(pulls[i]);
        if (!has_jumped()) skip("needs-jump");
    }
    const char *mistake = pulls_right && has_jumped() ? NULL : name_standing();
    if (!mistake && !pulls_right) mistake = name_gravity();
    if (mistake) diagnose(mistake);
    if (pulls_right && has_jumped() && !passing("unchanged")) diagnose("rest-changed");
}
