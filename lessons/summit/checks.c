// The finale. Each skill has scenarios in which the others matter as little as possible, such as a
// fallMultiplier of 1, so that it earns its points alone. Then a player climbs the mountain, and
// presses keys by where the penguin is, which is fair to answers that are a frame apart.
#include "check.h"

#define SLACK 0.002 // rounding
#define RESET (-1.0)
#define SPRING 21.0
#define PRESS 0.2 // when a jump from the ground is pressed
#define DROP 0.55 // seconds from a drop to its landing
#define PEAK 12.0
#define FLAG 57.0

// == The mountain ==

static void add_rock(Scenario *s, double left, double right, double top, const char *look)
{
    add_box(s, vec(left, -12, -2), vec(right, top, 2), look);
}

static void add_mountain(Scenario *s)
{
    add_rock(s, -9, -6, 5, "wall");
    add_rock(s, -6, 4, 0, "ground");
    add_rock(s, 4, 8.5, 0.6, "ground");
    add_rock(s, 8.5, 13, 2.4, "ground");
    add_rock(s, 17.6, 22.5, 2.4, "ground");
    add_rock(s, 22.5, 27, 2.9, "ground");
    add_box(s, vec(21, 5.3, -2), vec(23.5, 6.6, 2), "wall");
    add_rock(s, 29.7, 32.1, 3.9, "ground");
    add_rock(s, 34.2, 36.6, 4.9, "ground");
    add_rock(s, 38.7, 44, 5.9, "ground");
    add_scenery(s, vec(42.6, 5.9, -1), vec(43.8, 5.95, 1), "spring");
    write_value(s, on_entering(vec(42.6, 5.9, -2), vec(43.8, 5.92, 2), EACH_TIME), "verticalSpeed",
                SPRING);
    add_rock(s, 44, 50, 9.2, "ground");
    add_rock(s, 50, 54, 10.6, "ground");
    add_rock(s, 54, 61, PEAK, "ground");
    add_scenery(s, vec(FLAG, PEAK, -1), vec(FLAG + 1, PEAK + 2.5, 1), "goal");
}

static void add_rescue(Scenario *scene, double left, double right, Vec to)
{
    teleport(scene, on_entering(vec(left, -10, -9), vec(right, -2, 9), EACH_TIME), to);
}

void build_play(Scenario *scene)
{
    add_mountain(scene);
    add_rescue(scene, 13, 18, vec(9.5, 2.9, 0));
    add_rescue(scene, 27, 39, vec(24.5, 3.4, 0));
    add_rescue(scene, 61, 1000, vec(0, 0.5, 0));
}

// == Scenarios ==

static double walk_speed, weak, strong, brief, generous;

static Scenario *flat(const char *name, double fps, double seconds, double gravity)
{
    Scenario *s = scenario(name, fps, seconds);
    set_value(s, "speed", walk_speed);
    set_value(s, "gravity", gravity);
    set_value(s, "fallMultiplier", 1);
    set_value(s, "maxFall", 30);
    set_value(s, "jumpSpeed", draw(7, 9, 0.1));
    set_value(s, "coyoteTime", 0.12);
    set_value(s, "bufferTime", 0.12);
    add_box(s, vec(-30, -2, -2), vec(1.5, 0, 2), "ground");
    return s;
}

static Scenario *jumper(const char *name, double fps, double seconds, double held)
{
    Scenario *s = flat(name, fps, seconds, strong);
    key_hold(s, at_time(PRESS), KEY_JUMP, held);
    return s;
}

static Scenario *add_drop(double fps, double gravity, double max_fall)
{
    Scenario *s = flat("drop", fps, max_fall / -gravity + 0.2, gravity);
    set_value(s, "maxFall", max_fall);
    start_at(s, vec(0, 30, 0));
    key_hold(s, at_time(0.1), fps == 30 ? KEY_RIGHT : KEY_LEFT, 0.2);
    return s;
}

static void add_height(double fps, double held, double multiplier)
{
    Scenario *s = jumper("height", fps, 1.2, held);
    set_value(s, "fallMultiplier", multiplier);
    stop(s, on_landing(1));
}

static Scenario *add_late(const char *name, double fps, double coyote_time, double delay)
{
    Scenario *s = flat(name, fps, 1.5, strong);
    set_value(s, "coyoteTime", coyote_time);
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
    key_hold(s, after(on_takeoff(1), delay), KEY_JUMP, 0);
    stop(s, after(on_takeoff(1), delay + 0.15));
    return s;
}

static Scenario *add_early(const char *name, double fps, double buffer_time, double early)
{
    Scenario *s = flat(name, fps, 1.5, strong);
    double fallen = -strong * (DROP - early) * (DROP - early) / 2, top = -strong * DROP * DROP / 2;
    set_value(s, "bufferTime", buffer_time);
    start_at(s, vec(0, top, 0));
    key_hold(s, on_crossing(vec(0, top - fallen, 0), vec(0, -1, 0), 1), KEY_JUMP, 0);
    stop(s, after(on_landing(1), 0.15));
    return s;
}

static void add_windows(double fps, double seconds)
{
    double margin = 3.5 / fps + 0.02;
    add_late("late", fps, seconds, seconds - margin);
    add_late("too-late", fps, seconds, seconds + margin);
    add_early("early", fps, seconds, seconds - margin + 1 / fps);
    add_early("too-early", fps, seconds, fmin(seconds + margin + 1 / fps, DROP - 0.17));
}

static void press_at(Scenario *s, double x, double held)
{
    key_hold(s, on_crossing(vec(x, 0, 0), vec(1, 0, 0), 1), KEY_JUMP, held);
}

// Even rates only: a few long frames at the ledge could cost a right answer its 0.1 s.
static void add_climb(double fps)
{
    Scenario *s = scenario("climb", fps, 12);
    const char *const names[] = {"speed",     "gravity",    "fallMultiplier", "maxFall",
                                 "jumpSpeed", "coyoteTime", "bufferTime"};
    const double values[] = {6, -20, 2.5, 18, 10, 0.1, 0.15};
    for (int i = 0; i < 7; i++)
        set_value(s, names[i], values[i]);
    add_mountain(s);
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
    press_at(s, 2.4, 0.05);
    press_at(s, 5.9, 0.55);
    press_at(s, 13.3, 0.55); // just past the edge
    press_at(s, 21.6, 0.1);
    press_at(s, 26.3, 0.55);
    key_hold(s, on_entering(vec(29.5, 3.9, -2), vec(32.3, 4.5, 2), 1), KEY_JUMP, 0.6);
    key_hold(s, on_entering(vec(34, 4.9, -2), vec(36.8, 5.5, 2), 1), KEY_JUMP, 0.6);
    press_at(s, 48, 0.3);
    press_at(s, 52.3, 0.3);
    stop(s, on_crossing(vec(FLAG + 0.5, 0, 0), vec(1, 0, 0), 1));
    stop(s, on_crossing(vec(0, -1, 0), vec(0, -1, 0), 1));
}

static void add_ceiling(bool wall)
{
    Scenario *s = jumper("ceiling", 144, 0.5, INFINITY);
    add_box(s, vec(-3, 2.6, -2), vec(3, 4, 2), "wall");
    if (!wall) return;
    add_box(s, vec(0.6, 0, -2), vec(1.5, 4, 2), "wall");
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
}

static Scenario *add_roof(const char *name, double fps, double height)
{
    Scenario *s = jumper(name, fps, 0.6, 0);
    set_value(s, "bufferTime", generous);
    add_box(s, vec(-3, height, -2), vec(3, 4, 2), "wall");
    return s;
}

static void add_spring(double speed, double max_fall)
{
    Scenario *s = flat("spring", 144, 0.5, strong);
    set_value(s, "maxFall", max_fall);
    write_value(s, at_time(0.4), "verticalSpeed", speed);
}

void build_scenarios(void)
{
    walk_speed = draw(6.5, 7.5, 0.1);
    weak = draw(-16, -13, 0.1);
    strong = draw(-27, -23, 0.1);
    brief = draw(0.06, 0.07, 0.005);
    generous = draw(0.22, 0.25, 0.005);
    add_drop(60, weak, draw(12.6, 15, 0.1));
    add_drop(30, weak, draw(12.6, 15, 0.1));
    add_drop(144, strong, draw(8, 9.4, 0.1));
    add_drop(UNEVEN, strong, draw(8, 9.4, 0.1));
    set_value(add_drop(60, strong, draw(10, 12, 0.1)), "fallMultiplier", draw(1.6, 2.1, 0.1));
    add_spring(3, 30);
    add_spring(SPRING, 12);
    jumper("held", 60, 1.2, INFINITY);
    key_hold(jumper("air-press", 60, 1.2, 0), at_time(PRESS + 0.22), KEY_JUMP, 0);
    add_height(144, INFINITY, draw(1.6, 2.1, 0.1));
    add_height(60, 0.1, draw(2.9, 3.4, 0.1));
    add_height(UNEVEN, 0.1, draw(1.6, 2.1, 0.1));
    set_value(add_early("early-tap", 60, generous, 0.1), "fallMultiplier", 1.5);
    add_ceiling(false);
    add_ceiling(true);

    add_windows(30, generous);
    add_windows(144, generous);
    add_windows(240, brief);
    Scenario *s = jumper("twice", 60, PRESS + 0.15, 0);
    set_value(s, "coyoteTime", generous);
    key_hold(s, at_time(PRESS + 0.08), KEY_JUMP, 0);
    key_hold(add_late("twice", 60, generous, 0.02), after(on_takeoff(1), 0.1), KEY_JUMP, 0);
    add_roof("roof", 60, 2.08);
    s = add_roof("rising", 144, 2.12);
    set_value(s, "jumpSpeed", 3);
    key_hold(s, after(on_takeoff(1), 0.01), KEY_JUMP, 0);
    add_climb(60);
    add_climb(100);
}

// == Measures ==

static const Run *only(const char *name)
{
    return next_run(NULL, name);
}

static const Run *heavy_drop(void)
{
    const Run *run = only("drop");
    while (value(run, "fallMultiplier") == 1)
        run = next_run(run, "drop");
    return run;
}

static double pull(const Frame *f)
{
    return (f->asked.y - f[-1].asked.y) / f->dt;
}

// What `multiple` times gravity adds to the speed in this frame or the last, at most.
static double step_of(const Frame *f, double multiple)
{
    return value(f->run, "gravity") * multiple * fmax(f->dt, f[-1].dt);
}

// Gravity would have lowered the speed.
static bool is_launch(const Frame *f)
{
    return f->asked.y > 0.5 && f->asked.y > f[-1].asked.y - SLACK;
}

static const Frame *next_launch(const Frame *from)
{
    for (const Frame *f = from; f && f <= last_frame(from->run); f++)
        if (is_launch(f)) return f;
    return NULL;
}

// == Checks. Each skill returns the mistake that it has evidence of, or NULL. ==

static bool expect_pull(const Frame *f, const char *message, double most, double least)
{
    double low = step_of(f, most), high = value(f->run, "gravity") * least * fmin(f->dt, f[-1].dt);
    allow(f, "speed", f[-1].asked.y + low, f[-1].asked.y + high);
    return expect_between(f, message, pull(f), low / f->dt - 0.05, high / f->dt + 0.05);
}

// A script may decide before its move or after it, so the jump may start in the next frame.
static bool expect_jump(const Frame *from, const char *message)
{
    const Frame *f = next_launch(from) == from + 1 ? from + 1 : from;
    double high = value(f->run, "jumpSpeed"), low = high + step_of(f, 3);
    allow(f, "speed", low, high);
    return expect_between(f, is_launch(f) ? "launch" : message, f->asked.y, low, high + SLACK);
}

static bool expect_no_jump(const Frame *from, const char *message)
{
    const Frame *f = next_launch(from);
    if (f) allow(f, "speed", -INFINITY, f[-1].asked.y);
    return !f || expect(f, message, false);
}

// Returns the second jump of a run that should have only one.
static const Frame *expect_one_jump(const Run *run, const char *message)
{
    const Frame *first = next_launch(run->frames);
    return first && !expect_no_jump(first + 1, message) ? next_launch(first + 1) : NULL;
}

static const char *check_walk(void)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            double x = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
            if (!expect_near(f, "moves", f->moves, 1, 0)) return "not-one-move";
            if (!expect_near(f, "walk", f->asked.x, x, SLACK)) return NULL;
            if (!expect_near(f, "sideways", f->asked.z, 0, SLACK)) return NULL;
        }
    return NULL;
}

static const char *check_gravity(void)
{
    EACH_RUN (run, "drop")
        EACH_FRAME (f, run)
            if (f->index > 0 && f[-1].asked.y > -5 && value(run, "fallMultiplier") == 1)
                expect_pull(f, "gravity", 1, 1);
    const Run *usual = only("drop"), *slow = next_run(usual, "drop");
    double a = pull(usual->frames + 1), b = pull(slow->frames + 1);
    if (last_frame(usual)->asked.y == 0) return "no-gravity";
    if (fabs(last_frame(usual)->asked.y - value(usual, "maxFall")) < SLACK) return "limit-sign";
    if (fabs(a - b) > 1) return "frame-rate-dependent";
    bool unmoved = fabs(a - pull(next_run(slow, "drop")->frames + 1)) < 1;
    return a < -1 && (unmoved || fabs(a / weak - 2.5) < 0.01) ? "hard-coded-value" : NULL;
}

// A spring that does nothing at all is the ground's business.
static const char *check_rise(void)
{
    const Frame *f = next_deed(next_run(only("spring"), "spring")->frames, DEED_WRITE);
    double cap = value(f->run, "maxFall");
    bool capped = f->asked.y <= cap + SLACK && f->asked.y >= cap + step_of(f, 3);
    if (capped) allow(f, "speed", SPRING + step_of(f, 3), SPRING);
    detail("spring", SPRING);
    return expect(f, "rise-limited", !capped) ? NULL : "rise-limited";
}

static const char *check_cap(void)
{
    const Frame *end = last_frame(heavy_drop());
    EACH_RUN (run, "drop") {
        double cap = -value(run, "maxFall");
        EACH_FRAME (f, run) {
            allow(f, "speed", cap, 0);
            expect_between(f, "too-fast", f->asked.y, cap - SLACK, INFINITY);
        }
        expect_near(last_frame(run), "too-slow", last_frame(run)->asked.y, cap, SLACK);
    }
    if (passing("fall-cap")) return check_rise();
    double over = -end->asked.y - value(end->run, "maxFall");
    if (over > SLACK && over < SLACK - step_of(end, value(end->run, "fallMultiplier")))
        return "clamp-before-gravity";
    return over > 1 && pull(end) < -1 ? "no-clamp" : NULL;
}

static const char *check_ground(void)
{
    const Frame *sprung = next_deed(only("spring")->frames, DEED_WRITE);
    const Frame *first = next_launch(sprung->run->frames);
    if (first && !expect(first, "no-press", first >= sprung))
        return first->asked.y > 5 ? "jump-without-press" : NULL;
    for (const Frame *f = frame_at(sprung->run, 0.2); f < sprung; f++) {
        double low = RESET + step_of(f, 3);
        allow(f, "speed", low, RESET);
        if (expect_between(f, "standing", f->asked.y, low, RESET + SLACK)) continue;
        if (fabs(f->asked.y - step_of(f, 1)) < SLACK) return "reset-to-zero";
        return pull(f) < -1 && f->asked.y < -3 ? "no-reset" : NULL;
    }
    bool rose = expect_between(sprung, "spring", sprung->asked.y, 3 + step_of(sprung, 3), 3.001);
    return !rose && sprung->asked.y < 0 ? "spring-ignored" : NULL;
}

static const char *check_jump(void)
{
    const Frame *press = next_press(only("held")->frames, KEY_JUMP);
    const Frame *first = next_launch(press->run->frames);
    if (!expect_jump(press, "no-jump")) return first ? NULL : "no-jump";
    const Frame *again = expect_one_jump(press->run, "second-jump");
    if (again) return again == first + 1 ? "timers-not-spent" : "held-not-pressed";
    // A jump on landing is the buffer's business.
    const Frame *second = next_press(frame_at(only("air-press"), PRESS + 0.1), KEY_JUMP);
    again = next_launch(second);
    return again && !expect(again, "air-jump", again > second + 1) ? "jump-in-air" : NULL;
}

static const char *check_flight(const Run *run)
{
    const char *mistake = NULL;
    double heavy = value(run, "fallMultiplier");
    detail("heavy", heavy * value(run, "gravity"));
    const Frame *first = next_launch(run->frames);
    if (!first) return NULL;
    for (const Frame *f = first + 1; f <= last_frame(run) && !f[-1].supported; f++) {
        bool held = f->held & f[-1].held & KEY_JUMP, falling = f > first + 1 && f[-2].asked.y < 0;
        bool let_go = !((f->held | f[-1].held | f[-2].held) & KEY_JUMP) && f > first + 1;
        bool light = fabs(pull(f) - value(run, "gravity")) < 0.05;
        if (f[-1].asked.y < -6) break;
        if (falling || let_go) {
            if (!expect_pull(f, falling ? "falling" : "let-go", heavy, heavy) && light && !mistake)
                mistake = falling ? "floaty-fall" : "release-ignored";
        } else if (held && f->asked.y > 0) {
            expect_pull(f, "held", 1, 1);
        } else {
            expect_pull(f, "switch", heavy, 1);
        }
    }
    return mistake;
}

static const char *check_height(void)
{
    const char *mistake = NULL;
    EACH_RUN (run, "height") {
        const char *seen = check_flight(run);
        if (!mistake) mistake = seen;
    }
    if (!passing("height")) return mistake;
    const Frame *dropped = heavy_drop()->frames + 4;
    double heavy = value(dropped->run, "fallMultiplier");
    detail("heavy", heavy * strong);
    if (!expect_pull(dropped, "falling", heavy, heavy))
        return fabs(pull(dropped) - strong) < 0.05 ? "floaty-fall" : NULL;
    return check_flight(only("early-tap")) ? "release-missed" : NULL;
}

static const char *check_bump(const Run *run, const char *mistake)
{
    EACH_FRAME (f, run) {
        if (!(f[-1].flags & TOUCH_ABOVE)) continue;
        allow(f, "speed", step_of(f, 3), 0);
        expect_between(f, "ceiling", f->asked.y, step_of(f, 3), SLACK);
        return f->asked.y > 1 ? mistake : NULL;
    }
    skip("needs-jump");
    return NULL;
}

static const char *check_ceiling(void)
{
    const Run *plain = only("ceiling");
    const char *mistake = check_bump(plain, "sticks-to-ceiling");
    return passing("ceiling") ? check_bump(next_run(plain, "ceiling"), "flags-compared") : mistake;
}

static const char *check_coyote(void)
{
    int jumps = 0;
    EACH_RUN (run, "late") {
        const Frame *press = next_press(run->frames, KEY_JUMP);
        if (!press) skip("needs-fall");
        if (press) expect_jump(press, "late");
        jumps += next_launch(press) != NULL;
    }
    if (!jumps) return "no-coyote-time";
    bool runs_out = true;
    EACH_RUN (run, "too-late")
        runs_out &= expect_no_jump(run->frames, "too-late");
    if (jumps < 3 || !runs_out) return "coyote-window";
    EACH_RUN (run, "twice")
        if (expect_one_jump(run, "air-jump")) return "coyote-not-spent";
    return NULL;
}

static const char *check_buffer(void)
{
    int jumps = 0;
    EACH_RUN (run, "early") {
        const Frame *landed = next_landing(run->frames);
        if (!landed || landed == last_frame(run))
            skip("needs-fall");
        else
            expect_jump(landed + 1, "early");
        jumps += next_launch(landed) != NULL;
    }
    if (!jumps) return "no-buffer";
    bool forgets = true;
    EACH_RUN (run, "too-early")
        forgets &= expect_no_jump(run->frames, "too-early");
    if (jumps < 3 || !forgets) return "buffer-window";
    if (expect_one_jump(only("roof"), "second-jump")) return "buffer-not-spent";
    const Frame *landed = next_landing(only("rising")->frames);
    if (!landed || landed == last_frame(landed->run) || expect_jump(landed + 1, "early"))
        return NULL;
    return next_launch(landed) ? NULL : "rising-press-lost";
}

static const char *check_summit(void)
{
    EACH_RUN (run, "climb") {
        const Frame *end = last_frame(run);
        detail("x", end->position.x);
        detail("y", apex(run->frames, NULL)->position.y);
        allow(end, "y", PEAK, INFINITY);
        expect(end, end->position.y < 0 ? "fell" : "stuck",
               end->position.x >= FLAG && end->position.y >= PEAK);
    }
    return NULL;
}

// Later skills rest on earlier ones, so only the first that fails may name the mistake.
void judge(void)
{
    static const struct {
        const char *id;
        const char *(*judge)(void);
        bool needs_jump;
    } skills[] = {
        {"walk", check_walk, false},      {"gravity", check_gravity, false},
        {"fall-cap", check_cap, false},   {"ground", check_ground, false},
        {"jump", check_jump, false},      {"height", check_height, true},
        {"ceiling", check_ceiling, true}, {"coyote", check_coyote, true},
        {"buffer", check_buffer, true},   {"summit", check_summit, true},
    };
    bool sound = true, jumps = next_launch(only("held")->frames);
    for (size_t i = 0; i < sizeof skills / sizeof *skills; i++) {
        check(skills[i].id);
        if (skills[i].needs_jump && !jumps) {
            skip("needs-jump");
            continue;
        }
        const char *mistake = skills[i].judge();
        if (sound && mistake && !passing(skills[i].id)) diagnose(mistake);
        sound &= passing(skills[i].id);
    }
}
