// The diver. "Speed" is the vertical speed that a frame's move asked for, and a "step" is what
// gravity adds to it in one frame. Right answers differ by up to a step, by the order of their
// lines.
#include "check.h"

#define SLACK 0.002 // rounding
#define RESET (-1.0)
#define SPRING 3.0
#define LAUNCH 11.0 // faster than the low cap, like the springboard in Play
#define SETTLED 0.5 // seconds: at 240 fps the first touch takes five frames
#define TOWER 1.0   // half its width
#define MIN_MOVE 0.001

// == Scenarios ==

typedef struct {
    double gravity, max_fall;
} Values;

// Weak gravity under a high cap, strong gravity under a low one, and strong under a high one.
static Values slow, sharp, steep;

static Scenario *diver(const char *name, double fps, double seconds, Values values)
{
    Scenario *s = scenario(name, fps, seconds);
    minimum_move(s, MIN_MOVE);
    set_value(s, "speed", draw(3, 6, 0.1));
    set_value(s, "gravity", values.gravity);
    set_value(s, "maxFall", values.max_fall);
    return s;
}

static void add_tower(Scenario *s, double height)
{
    add_box(s, vec(-TOWER, -height, -TOWER), vec(TOWER, 0, TOWER), "tower");
    add_box(s, vec(-40, -height - 1, -40), vec(40, -height, 40), "ground");
    add_scenery(s, vec(-40, -height, -40), vec(40, -height + 0.8, 40), "water");
}

static void add_drop(const char *name, double fps, double seconds, Values values, double speed)
{
    Scenario *s = diver(name, fps, seconds, values);
    add_tower(s, 100);
    start_at(s, vec(3, 2, 0));
    write_value(s, at_time(0), "verticalSpeed", speed);
    remember(s, "written", speed);
}

// The tower is high enough to reach the cap and hold it for a while.
static void add_dive(double fps, Key key, Values values)
{
    double height = values.max_fall * (values.max_fall / -values.gravity / 2 + 0.15);
    Scenario *s = diver("dive", fps, 2 + values.max_fall / -values.gravity, values);
    add_tower(s, height);
    remember(s, "height", height);
    When landed = on_crossing(vec(0, 0.02 - height, 0), vec(0, -1, 0), 1);
    // Frames are dear at high rates, so there standing, still and then walking, follows the
    // landing.
    key_hold(s, at_time(fps > 60 ? 0 : 0.45), key, fps > 60 ? 0.55 : 0.75);
    if (fps > 60) key_hold(s, after(landed, 0.05), key, INFINITY);
    stop(s, after(landed, 0.1));
}

static void add_push(const char *name, double fps, Values values, double speed)
{
    Scenario *s = diver(name, fps, 0.75 + 2 * fmax(speed, 0) / -values.gravity, values);
    add_tower(s, 10);
    add_scenery(s, vec(-0.6, 0, -0.6), vec(0.6, 0.05, 0.6), "spring");
    write_value(s, at_time(0.6), "verticalSpeed", speed);
}

void build_scenarios(void)
{
    slow = (Values){draw(-8, -6, 0.1), draw(13, 15, 0.1)};
    sharp = (Values){draw(-20, -17, 0.1), draw(6, 7.4, 0.1)};
    steep = (Values){draw(-20, -16, 0.1), draw(11, 15, 0.1)};
    add_dive(60, KEY_RIGHT, (Values){draw(-15, -9, 0.1), draw(7.5, 9.4, 0.1)});
    add_dive(30, KEY_LEFT, slow);
    add_dive(144, KEY_FORWARD, sharp);
    add_dive(240, KEY_BACK, sharp);
    add_dive(UNEVEN, KEY_RIGHT, steep);

    // The same values at every rate, and then other values at one rate, tell the causes apart.
    const double rates[] = {60, 30, 144, 240, UNEVEN};
    for (int i = 0; i < 5; i++)
        add_drop("drop", rates[i], rates[i] > 60 ? 0.1 : 0.25, slow, 0);
    add_drop("long-drop", 30, 2.5, sharp, 0);
    add_drop("toss", 30, 2.5, steep, SPRING);

    add_push("springboard", 60, steep, SPRING);
    add_push("springboard", UNEVEN, sharp, SPRING);
    add_push("nudge", 60, slow, -0.25);
    add_drop("launch", 60, 0.1, sharp, LAUNCH);
}

void build_play(Scenario *scene)
{
    minimum_move(scene, MIN_MOVE);
    start_at(scene, vec(0, 12 + REST_HEIGHT, 0));
    add_box(scene, vec(-2, -2, -2), vec(2, 12, 2), "tower");
    add_box(scene, vec(2, 11.75, -0.8), vec(4, 12, 0.8), "board");
    add_box(scene, vec(-6, 7.6, -2), vec(-2, 8, 2), "platform");
    add_box(scene, vec(-60, -3, -60), vec(60, -2, 60), "ground");
    add_scenery(scene, vec(-60, -2, -60), vec(60, 0, 60), "water");
    add_scenery(scene, vec(-5.8, 8, -0.8), vec(-4.8, 8.05, 0.8), "spring");
    write_value(scene, on_entering(vec(-5.8, 8, -0.8), vec(-4.8, 8.02, 0.8), EACH_TIME),
                "verticalSpeed", 11);
    teleport(scene, after(on_crossing(vec(0, -1.9, 0), vec(0, -1, 0), EACH_TIME), 2),
             vec(0, 12 + REST_HEIGHT, 0));
}

// == Measures ==

static double step_of(const Frame *f)
{
    return -value(f->run, "gravity") * fmax(f->dt, f[-1].dt);
}

// On the tower's top or the pool's floor, not on an edge.
static bool is_resting(const Frame *f)
{
    if (f->position.y < -1) return f->supported;
    return fabs(f->position.y - REST_HEIGHT) < 1e-6 && fabs(f->position.x) <= TOWER &&
           fabs(f->position.z) <= TOWER;
}

// The third resting frame in a row, once things have settled and any write has been answered.
static bool is_standing(const Frame *f)
{
    return f->time >= SETTLED && is_resting(f) && is_resting(f - 1) && is_resting(f - 2) &&
           !((f->deeds | f[-1].deeds) & DEED_WRITE);
}

static bool is_steady(const Frame *f)
{
    return fabs(f->asked.y - f[-1].asked.y) < 1e-4;
}

// Where the speed would be by gravity alone, followed from the start of each flight.
typedef struct {
    const Frame *from; // NULL on the ground
    double start, speed, allowance;
} Flight;

static void follow(Flight *flight, const Frame *f)
{
    if (f->grounded || f->supported) {
        flight->from = NULL;
    } else if (f->index == 0 && f->deeds & DEED_WRITE) {
        *flight = (Flight){f, value(f->run, "written") + value(f->run, "gravity") * f->dt, 0, 0};
    } else if (!flight->from) {
        // The starting speed is measured, and at an uneven rate it has an error of its own.
        *flight = (Flight){f, f->asked.y, 0, f->run->fps == UNEVEN ? step_of(f) : 0};
    }
    if (flight->from)
        flight->speed = flight->start + value(f->run, "gravity") * (f->time - flight->from->time);
}

// == Checks ==

// Returns whether the speed grew rightly. A speed that levels off is the cap's business.
static bool check_gravity(const Run *run)
{
    bool right = true, levelled = false;
    double cap = -value(run, "maxFall");
    Flight flight = {0};
    check("gravity");
    EACH_FRAME (f, run) {
        follow(&flight, f);
        if (!flight.from) continue;
        double step = step_of(f), within = step + flight.allowance + SLACK;
        allow(f, "speed", fmax(flight.speed - within, cap), fmax(flight.speed + within, cap));
        levelled |= f > flight.from && f->asked.y < -4 && is_steady(f);
        if (levelled || flight.speed < cap) continue;
        right &=
            expect_near(f, "speed", f->asked.y, flight.speed, within) &&
            expect_near(f, "variable", watched(f, "verticalSpeed"), f->asked.y, 2 * step + SLACK);
    }
    return right;
}

static void check_cap(const Run *run)
{
    double cap = -value(run, "maxFall");
    Flight flight = {0};
    check("fall-cap");
    EACH_FRAME (f, run) {
        follow(&flight, f);
        if (!flight.from) continue;
        expect_between(f, "too-fast", f->asked.y, cap - SLACK, INFINITY);
        if (flight.speed > cap - 2 * step_of(f) - flight.allowance) continue;
        if (f->asked.y > -0.5 && !passing("gravity"))
            skip("no-fall");
        else
            expect_near(f, "too-slow", f->asked.y, cap, SLACK);
    }
}

static void check_standing(const Run *run)
{
    check("ground-reset");
    EACH_FRAME (f, run) {
        if (!is_standing(f)) continue;
        double low = RESET - step_of(f) - SLACK, high = RESET + SLACK;
        allow(f, "speed", low, high);
        expect_between(f, "standing-variable", watched(f, "verticalSpeed"), low, high);
        expect_between(f, "standing-speed", f->asked.y, low, high);
        expect(f, "not-grounded", f->grounded);
    }
    // A diver that hops never stands, and must not pass for that.
    const Frame *settled = frame_at(run, SETTLED);
    if (is_resting(&run->frames[-1]) && !run->frames->held)
        expect(settled, "not-standing", is_resting(settled));
}

static bool check_springboard(const Run *run)
{
    const Frame *f = next_deed(run->frames, DEED_WRITE);
    check("ground-reset");
    allow(f, "speed", SPRING - step_of(f), SPRING);
    return expect_between(f, "springboard", f->asked.y, SPRING - step_of(f) - SLACK,
                          SPRING + SLACK);
}

// A limit that works both ways may slow the launch to maxFall, but must not turn it round.
static bool check_launch(const Run *run)
{
    bool rises = true;
    check("fall-cap");
    EACH_FRAME (f, run) {
        double low = value(run, "maxFall") + value(run, "gravity") * f->time - SLACK;
        allow(f, "speed", low, LAUNCH);
        rises &= expect_between(f, "launch", f->asked.y, low, LAUNCH + SLACK);
    }
    return rises;
}

static void check_moves(const Run *run)
{
    double speed = value(run, "speed");
    check("one-move");
    EACH_FRAME (f, run)
        if (f->moves != 1) expect_between(f, "moves", f->moves, 1, 1);
    check("walk");
    EACH_FRAME (f, run) {
        double x = speed * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        double z = speed * (!!(f->held & KEY_FORWARD) - !!(f->held & KEY_BACK));
        expect_near(f, "walk-x", f->asked.x, x, SLACK);
        expect_near(f, "walk-z", f->asked.z, z, SLACK);
    }
}

// == Diagnosis: the number of moves, no gravity, how the speed grows, the cap, the reset ==

static bool near(double a, double b)
{
    return fabs(a - b) <= SLACK + 0.005 * fabs(b);
}

static const Run *drop_at(double fps)
{
    EACH_RUN (run, "drop")
        if (run->fps == fps) return run;
    return NULL;
}

static double growth(const Run *run)
{
    return (run->frames[1].asked.y - run->frames[0].asked.y) / run->frames[1].dt;
}

static bool keeps_rising(void)
{
    const Frame *f = next_run(NULL, "toss")->frames + 2;
    return f->asked.y > 0 && f->asked.y < f[-1].asked.y;
}

static const char *name_steady_speed(const Run *drop)
{
    const Frame *late = last_frame(drop);
    double speed = late->asked.y, variable = watched(late, "verticalSpeed");
    if (near(speed, 0) && near(last_frame(drop_at(30))->asked.y, 0)) return "no-gravity";
    if (variable == 0 && !keeps_rising()) return "speed-not-kept";
    bool is_reset = speed <= RESET + SLACK && speed >= RESET - step_of(late) - SLACK;
    if (is_reset || (keeps_rising() && fabs(speed) < 3.5 && fabs(speed - variable) < 0.5))
        return "reset-in-air";
    bool one_step = near(speed, slow.gravity * late->dt) || near(speed, slow.gravity);
    return one_step && near(variable, speed) ? "speed-not-kept" : NULL;
}

static const char *name_growth(bool only_uneven)
{
    const Run *drop = drop_at(60);
    const Frame *first = drop->frames[0].asked.y == 0 ? drop->frames + 1 : drop->frames;
    if (fabs(fabs(first->asked.y) - slow.max_fall) < 2 * step_of(first)) return "clamp-wrong-way";
    const char *steady = is_steady(last_frame(drop)) ? name_steady_speed(drop) : NULL;
    if (steady) return steady;
    if (only_uneven || !near(growth(drop_at(30)), growth(drop_at(240))))
        return "frame-rate-dependent";
    double weak = growth(drop_at(30)), strong = growth(next_run(NULL, "long-drop"));
    if (near(weak, 0)) return NULL;
    if (near(weak, strong)) return "hard-coded-value";
    if (near(weak, -slow.gravity) && near(strong, -sharp.gravity)) return "wrong-sign";
    bool scaled = near(weak / slow.gravity, strong / sharp.gravity) && !near(weak, slow.gravity);
    return scaled ? "gravity-scaled" : NULL;
}

static const char *name_cap(void)
{
    const Frame *low = last_frame(next_run(NULL, "long-drop"));
    const Frame *high = last_frame(next_run(NULL, "toss"));
    EACH_FRAME (f, low->run)
        if (f->asked.y > 1) return "clamp-wrong-way";
    if (low->asked.y < -30 && !is_steady(low) && !is_steady(high)) return "no-clamp";
    if (!is_steady(low) || !is_steady(high)) return NULL;
    double over_low = -low->asked.y - value(low->run, "maxFall");
    double over_high = -high->asked.y - value(high->run, "maxFall");
    if (fmin(over_low, over_high) > -SLACK && over_low < step_of(low) + SLACK &&
        over_high < step_of(high) + SLACK)
        return "clamp-before-gravity";
    return fabs(low->asked.y - high->asked.y) < 1 ? "hard-coded-value" : NULL;
}

// Whatever the order of its lines, a script that resets to V asks for V, or a step less, on the
// frame after a grounded one.
static const char *name_reset(void)
{
    const Run *run = next_run(NULL, "nudge");
    double low = INFINITY, high = -INFINITY;
    for (const Frame *f = frame_at(run, 0.1); !(f->deeds & DEED_WRITE); f++) {
        if (!f[-1].grounded) continue;
        low = fmin(low, f->asked.y);
        high = fmax(high, f->asked.y);
    }
    double step = step_of(last_frame(run));
    if (low > high) return NULL;
    if (high - low > step + SLACK) return "no-reset";
    if (high > RESET + SLACK || low < RESET - step - SLACK) return "wrong-reset-value";
    EACH_RUN (dive, "dive")
        EACH_FRAME (f, dive)
            if (is_standing(f) && watched(f, "verticalSpeed") < RESET - 2 * step_of(f))
                return "no-reset";
    return NULL;
}

typedef struct {
    bool even_drops, uneven_drop, toss, springboard, launch;
} Held;

static const char *name_mistake(Held held, bool standing)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run)
            if (f->moves > 1) return "several-moves";
    if (!passing("one-move")) return "no-move";
    if (!held.even_drops || !held.uneven_drop) return name_growth(held.even_drops);
    if (!held.toss && !held.springboard && !keeps_rising()) return "speed-only-copied";
    if (!held.launch)
        return last_frame(next_run(NULL, "launch"))->asked.y < 0 ? "clamp-wrong-way" : NULL;
    if (!passing("fall-cap")) return name_cap();
    if (!standing) return name_reset();
    const Frame *sprung = next_deed(next_run(NULL, "springboard")->frames, DEED_WRITE);
    if (!held.springboard) return sprung->asked.y < 0 ? "reset-without-guard" : NULL;
    return passing("walk") ? NULL : "walk-changed";
}

void judge(void)
{
    Held held = {true, true, true, true, true};
    const Run *launch = next_run(NULL, "launch");
    EACH_RUN (run, NULL) {
        if (run == launch) continue;
        bool grew = check_gravity(run);
        if (run == next_run(NULL, "toss")) held.toss = grew;
        if (run == drop_at(run->fps) || run == next_run(NULL, "long-drop"))
            *(run->fps == UNEVEN ? &held.uneven_drop : &held.even_drops) &= grew;
    }
    EACH_RUN (run, NULL) {
        if (run != launch) check_cap(run);
        check_standing(run);
        check_moves(run);
    }
    if (passing("gravity") && passing("fall-cap")) held.launch = check_launch(launch);
    bool standing = passing("ground-reset");
    EACH_RUN (run, "springboard")
        held.springboard &= check_springboard(run);

    const char *mistake = name_mistake(held, standing);
    if (mistake) diagnose(mistake);
    const Frame *falling = last_frame(next_run(NULL, "long-drop"));
    if (passing("fall-cap") && watched(falling, "verticalSpeed") < falling->asked.y - 2)
        note("only-the-move");
}
