// A jump is one change of speed. "Speed" is the vertical speed that a frame's move asked for, and
// a "step" is what gravity adds to it in one frame. Right answers differ by up to a step, and may
// leave the ground one frame after the press, by the order of their lines.
#include "check.h"

#define SLACK 0.003 // rounding
#define RESET (-1.0)
#define PRESS 0.2 // seconds
#define EDGE 1.0  // where the ground ends
#define HEAD 2.02 // the capsule's top, with its skin

// == Scenarios ==

static Scenario *jumper(const char *name, double fps, double jump_speed, int jumps)
{
    double gravity = draw(-22, -14, 0.1);
    Scenario *s = scenario(name, fps, PRESS + 0.3 + jumps * 2 * jump_speed / -gravity);
    set_value(s, "speed", draw(3, 6, 0.1));
    set_value(s, "gravity", gravity);
    set_value(s, "jumpSpeed", jump_speed);
    add_box(s, vec(-30, -3, -2), vec(EDGE, 0, 2), "ground");
    return s;
}

static Scenario *one_jump(const char *name, double fps, double jump_speed)
{
    Scenario *s = jumper(name, fps, jump_speed, 1);
    key_hold(s, at_time(PRESS), KEY_JUMP, 0.1);
    return s;
}

static void add_obstacles(const char *name, double fps, bool wall, bool ceiling)
{
    Scenario *s = one_jump(name, fps, draw(7, 8, 0.1));
    if (wall) add_box(s, vec(0.6, 0, -2), vec(1.6, 6, 2), "wall");
    if (wall) key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
    if (ceiling) add_box(s, vec(-2, HEAD + draw(0.3, 0.5, 0.05), -2), vec(2, 4, 2), "wall");
}

static void add_presses(double fps)
{
    key_hold(jumper("hold", fps, draw(5, 7, 0.1), 1), at_time(PRESS), KEY_JUMP, INFINITY);

    Scenario *s = one_jump("air-press", fps, draw(6.5, 8, 0.1));
    key_hold(s, at_time(PRESS + 0.2), KEY_JUMP, 0);
    key_hold(s, at_time(PRESS + 0.45), KEY_JUMP, 0);

    s = jumper("again", fps, draw(5, 7, 0.1), 2);
    key_hold(s, at_time(PRESS), KEY_JUMP, 0);
    key_hold(s, after(on_landing(1), 0.05), KEY_JUMP, 0);

    s = jumper("ledge", fps, draw(7, 8, 0.1), 1);
    add_box(s, vec(EDGE, -3, -2), vec(30, -2, 2), "ground");
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
    key_hold(s, after(on_takeoff(1), 0.2), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    one_jump("jump", 240, draw(4, 5.4, 0.1));
    one_jump("jump", 144, draw(7.5, 9, 0.1));
    key_hold(one_jump("jump", 30, draw(5, 9, 0.1)), at_time(0.1), KEY_LEFT, 0.5);
    key_hold(one_jump("jump", UNEVEN, draw(5, 9, 0.1)), at_time(0.3), KEY_LEFT, 0.5);
    add_presses(60);
    add_presses(UNEVEN);
    add_obstacles("ceiling", 60, false, true);
    add_obstacles("ceiling", 240, false, true);
    add_obstacles("corner", UNEVEN, true, true);
    add_obstacles("wall", 60, true, false);
}

void build_play(Scenario *scene)
{
    add_box(scene, vec(-6, -6, -2), vec(14, 0, 2), "ground");
    add_box(scene, vec(-7, -6, -2), vec(-6, 7, 2), "wall");
    add_box(scene, vec(2.5, 2.6, -2), vec(5.5, 3.6, 2), "wall");
    add_box(scene, vec(8.5, 0, -2), vec(14, 1, 2), "platform");
    add_box(scene, vec(16.5, -6, -2), vec(22, 1.5, 2), "ground");
    add_scenery(scene, vec(20, 1.5, -1), vec(21, 3.5, 1), "goal");
    teleport(scene, on_crossing(vec(0, -7, 0), vec(0, -1, 0), EACH_TIME), vec(0, REST_HEIGHT, 0));
}

// == Measures ==

static double step_of(const Frame *f)
{
    return -value(f->run, "gravity") * fmax(f->dt, f[-1].dt);
}

static const Frame *first_press(const Run *run)
{
    return next_press(run->frames, KEY_JUMP);
}

static bool is_ground_press(const Frame *f)
{
    return f->pressed & KEY_JUMP && f[-1].supported;
}

static bool is_boost(const Frame *f)
{
    return f->asked.y > fmax(f[-1].asked.y, 0) + SLACK;
}

// The frame that answers a press.
static const Frame *launch_of(const Frame *press)
{
    return !is_boost(press) && press < last_frame(press->run) && is_boost(press + 1) ? press + 1
                                                                                     : press;
}

static const Frame *first_touch(const Run *run, int touch)
{
    EACH_FRAME (f, run)
        if (f->flags & touch && !f->supported && f < last_frame(run)) return f;
    return NULL;
}

// == Checks. Each returns whether it held. ==

static bool expect_launch(const Frame *press)
{
    const Frame *f = launch_of(press);
    double wanted = value(f->run, "jumpSpeed");
    allow(f, "speed", wanted - step_of(f), wanted);
    return expect_between(f, "launch", f->asked.y, wanted - step_of(f) - SLACK, wanted + SLACK);
}

// After `from`, only gravity changes the speed, until something other than a wall is touched.
static bool expect_flight(const Frame *from, const char *message)
{
    bool right = true;
    double gravity = value(from->run, "gravity");
    for (const Frame *f = from + 1; f <= last_frame(from->run); f++) {
        if (f[-1].supported || f[-1].flags & TOUCH_ABOVE) break;
        double low = f[-1].asked.y - step_of(f),
               high = f[-1].asked.y + gravity * fmin(f->dt, f[-1].dt);
        allow(f, "speed", low, high);
        detail("before", f[-1].asked.y);
        right &= expect_between(f, message, f->asked.y, low - SLACK, high + SLACK);
    }
    return right;
}

static void check_launch(const Run *run)
{
    const Frame *press = first_press(run);
    if (expect_launch(press)) expect_flight(launch_of(press), "flight");
}

static void check_presses(const Run *run)
{
    EACH_FRAME (f, run) {
        if (is_ground_press(f) && !expect_launch(f)) diagnose("one-jump-only");
        if (!is_boost(f) || is_ground_press(f) || is_ground_press(f - 1)) continue;
        allow(f, "speed", -INFINITY, fmax(f[-1].asked.y, 0));
        detail("rise", f->asked.y);
        expect(f, "extra-jump", false);
        if (!f[-1].supported && (f->pressed | f[-1].pressed) & KEY_JUMP) diagnose("air-jump");
        if (f[-1].supported && f->held & KEY_JUMP) diagnose("held-button");
        if (f[-1].supported && run == next_run(NULL, "air-press")) diagnose("press-remembered");
    }
}

static bool check_ceiling(const Run *run)
{
    const Frame *bump = first_touch(run, TOUCH_ABOVE);
    if (!bump) return expect(last_frame(run), "no-bump", false);
    const Frame *f = bump + 1;
    allow(f, "speed", -step_of(f), 0);
    return expect_between(f, "ceiling", f->asked.y, -step_of(f) - SLACK, SLACK) &&
           expect_flight(f, "flight");
}

static void check_obstacles(void)
{
    const Run *wall = next_run(NULL, "wall");
    if (!expect_flight(launch_of(first_press(wall)), "wall")) diagnose("wall-stops-jump");
    EACH_RUN (run, "ceiling") {
        const Frame *bump = first_touch(run, TOUCH_ABOVE);
        if (check_ceiling(run) || !bump) continue;
        if (bump[1].asked.y > bump->asked.y - 2 * step_of(bump)) diagnose("sticks-to-ceiling");
        if (bump[1].asked.y < -step_of(bump) - SLACK) diagnose("ceiling-bounce");
    }
    if (passing("ceiling") && !check_ceiling(next_run(NULL, "corner"))) diagnose("flags-compared");
}

static void check_kept(const Run *run)
{
    EACH_FRAME (f, run) {
        double x = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        bool walks = expect_near(f, "walk", f->asked.x, x, SLACK) &&
                     expect_near(f, "sideways", f->asked.z, 0, SLACK);
        if (!walks && passing("launch")) diagnose("walk-changed");
        if (f->index < 3 || !f->supported || !f[-1].supported || !f[-2].supported) continue;
        if ((f->pressed | f[-1].pressed) & KEY_JUMP || f->position.x > EDGE) continue;
        expect_between(f, "reset", f->asked.y, RESET - step_of(f) - SLACK, RESET + SLACK);
    }
}

// == Diagnosis of the launch, from the two fastest rates, where a step is small ==

static bool launches_at(const Run *run, double speed)
{
    const Frame *f = launch_of(first_press(run));
    return f->asked.y <= speed + SLACK && f->asked.y >= speed - 2 * step_of(f) - SLACK;
}

// A walk and a fall may be moved apart, so this looks for a repeated move or an empty last one.
static bool moves_to_ask(const Frame *f)
{
    if (f->moves != 2 || f->event_count != 2) return false;
    Vec first = f->events[0].vector, second = f->events[1].vector;
    return first.y != 0 && (second.y == first.y || vec_length(second) == 0);
}

static const char *name_launch(void)
{
    const Run *low = next_run(NULL, "jump"), *high = next_run(low, "jump");
    const Frame *press = first_press(high), *f = launch_of(press);
    double wanted = value(high, "jumpSpeed"), gain = f->asked.y - press[-1].asked.y;
    if (moves_to_ask(press - 1)) return "moved-twice";
    if (is_boost(f) && fabs(f[1].asked.y + step_of(f)) < SLACK && f[2].asked.y == f[1].asked.y)
        return "always-stopped";
    if (f->asked.y > 1 && fabs(launch_of(first_press(low))->asked.y - f->asked.y) < 0.3)
        return "hard-coded-value";
    if (launches_at(high, wanted))
        return fabs(f[4].asked.y - f->asked.y) < SLACK ? "held-button" : NULL;
    if (launches_at(high, wanted * f->dt) || fabs(gain - wanted * f->dt) < SLACK)
        return "dt-on-launch";
    if (is_boost(f) && f[1].asked.y < 0) return "speed-not-kept";
    if (launches_at(high, wanted + RESET)) return "added-to-reset";
    if (launches_at(high, -wanted)) return "wrong-sign";
    const Frame *released = frame_at(high, PRESS + 0.15);
    if (!released->supported) return press[2].supported ? "jump-on-release" : NULL;
    return fabs(gain) < SLACK && f->asked.y < 0 ? "no-jump" : NULL;
}

void judge(void)
{
    check("launch");
    EACH_RUN (run, "jump")
        check_launch(run);
    const char *mistake = passing("launch") ? NULL : name_launch();
    if (mistake) diagnose(mistake);

    check("presses");
    if (!passing("launch")) skip("jump-first");
    EACH_RUN (run, NULL)
        if (passing("launch")) check_presses(run);

    check("ceiling");
    if (passing("launch"))
        check_obstacles();
    else
        skip("jump-first");

    check("kept");
    EACH_RUN (run, NULL)
        check_kept(run);
    EACH_RUN (run, "ledge") {
        const Frame *off = next_takeoff(run->frames);
        if (off) expect_flight(off, "flight");
    }
}
