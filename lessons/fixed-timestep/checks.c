// The accumulator. Each controllerMove is one step. An arrow key is always held, so a step's length
// is the distance that it asks to walk, divided by the speed.
#include "check.h"

#define SLACK 0.002     // rounding, in a speed
#define TIME_SLACK 1e-4 // and in a sum of times
#define RESET (-1.0)
#define HITCH 0.3 // when the long frame starts

// == Scenarios ==

typedef struct {
    double step_time, max_frame;
} Values;

static Values fine, coarse;

static Scenario *walker(const char *name, double fps, double seconds, Values values)
{
    Scenario *s = scenario(name, fps, seconds);
    set_value(s, "speed", draw(3, 7, 0.1));
    set_value(s, "gravity", draw(-28, -22, 0.1));
    set_value(s, "jumpSpeed", draw(5.5, 7.5, 0.1));
    set_value(s, "stepTime", values.step_time);
    set_value(s, "maxFrame", values.max_frame);
    add_box(s, vec(-40, -2, -2), vec(40, 0, 2), "ground");
    key_hold(s, at_time(0), fps == 30 ? KEY_LEFT : KEY_RIGHT, INFINITY);
    return s;
}

static void add_hitch(Values values, double seconds)
{
    Scenario *s = walker("hitch", 60, HITCH + seconds + 0.5, values);
    long_frame(s, at_time(HITCH), seconds);
}

// `phase` is how far through a step's time the press comes.
static Scenario *add_press(const char *name, double fps, double seconds, double phase, double held)
{
    Values values = fps == 30 ? fine : coarse;
    Scenario *s = walker(name, fps, seconds, values);
    key_hold(s, at_time((ceil(0.15 / values.step_time) + phase) * values.step_time), KEY_JUMP,
             held);
    return s;
}

// The press comes in a frame of several steps: the first is in the air, and a later one lands.
static void add_landing(void)
{
    Scenario *s = walker("landing", 60, 0.6, coarse);
    start_at(s, vec(0, REST_HEIGHT + 0.1, 0));
    long_frame(s, at_time(0.01), coarse.max_frame);
    key_hold(s, at_time(0.01), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    fine = (Values){draw(0.0095, 0.0115, 0.0005), draw(0.06, 0.08, 0.005)};
    coarse = (Values){draw(0.026, 0.031, 0.001), draw(0.16, 0.2, 0.005)};
    const double rates[] = {60, 30, 144, 240, UNEVEN};
    for (int i = 0; i < 5; i++) {
        walker("walk", rates[i], 1, i % 2 ? fine : coarse);
        add_press("tap", rates[i], 1.1, 0.03, 0);
    }
    walker("walk", 60, 1, fine);
    add_press("tap", 240, 0.35, 0.4, 0);
    add_press("tap", 240, 0.35, 0.85, 0);
    add_press("held", 144, 1.1, 0.03, INFINITY);
    Scenario *s = add_press("again", 144, 2, 0.03, 0);
    key_hold(s, after(on_takeoff(1), 0.25), KEY_JUMP, 0);
    key_hold(s, after(on_landing(1), 0.2), KEY_JUMP, 0);
    stop(s, after(on_landing(1), 0.3));

    add_landing();
    add_hitch(fine, 0.8);
    add_hitch(coarse, 0.8);
    add_hitch(coarse, coarse.max_frame * 1.5);
    add_hitch(coarse, coarse.max_frame * 0.75);
}

// The game stalls for half a second in the marked zone, which is just before a pit.
void build_play(Scenario *scene)
{
    add_box(scene, vec(-8, -8, -2), vec(-5, 5, 2), "wall");
    add_box(scene, vec(-5, -8, -2), vec(10, 0, 2), "ground");
    add_box(scene, vec(3, 0, -2), vec(4, 0.8, 2), "platform");
    add_box(scene, vec(12.6, -8, -2), vec(22, 0, 2), "ground");
    add_box(scene, vec(22, -8, -2), vec(25, 5, 2), "wall");
    add_scenery(scene, vec(8, 0, -2), vec(8.8, 2.5, 2), "zone");
    add_scenery(scene, vec(10, -8, -2), vec(12.6, -2, 2), "water");
    add_scenery(scene, vec(18, 0, -1), vec(19, 2, 1), "goal");
    long_frame(scene, on_entering(vec(8, 0, -2), vec(8.8, 2.5, 2), EACH_TIME), 0.5);
    teleport(scene, on_crossing(vec(0, -5, 0), vec(0, -1, 0), EACH_TIME), vec(0, 0.5, 0));
}

// == Measures ==

static double step_time(const Frame *f)
{
    return value(f->run, "stepTime");
}

static double length_of(const Frame *f, const Event *move)
{
    return move->vector.x / value(f->run, "speed") * (f->held & KEY_LEFT ? -1 : 1);
}

static const Event *first_move(const Run *run)
{
    const Frame *f = next_event(run->frames, EVENT_MOVE);
    return f ? f->events : NULL;
}

// The steps of the frames from `from` to `to`.
static int steps_in(const Frame *from, const Frame *to)
{
    int steps = 0;
    for (const Frame *f = from; f <= to; f++)
        steps += f->moves;
    return steps;
}

// == Checks ==

static void check_lengths(const Run *run)
{
    check("same-steps");
    expect(last_frame(run), "no-steps", first_move(run));
    EACH_FRAME (f, run)
        EACH_EVENT (move, f)
            expect_near(f, "length", length_of(f, move), step_time(f), 1e-6);
}

// `carried` is how much time may have been waiting in the accumulator before `from`.
static void expect_pace(const Frame *from, const char *message, double carried)
{
    int steps = 0;
    double speed = value(from->run, "speed") * (from->held & KEY_LEFT ? -1 : 1);
    for (const Frame *f = from; f <= last_frame(from->run); f++) {
        double passed = f->time - from[-1].time;
        double low = floor((passed - TIME_SLACK) / step_time(f));
        double high = floor((passed + carried + TIME_SLACK) / step_time(f));
        double a = from[-1].position.x + low * step_time(f) * speed;
        double b = from[-1].position.x + high * step_time(f) * speed;
        allow(f, "x", fmin(a, b), fmax(a, b));
        steps += f->moves;
        expect_between(f, message, steps, low, high);
    }
}

static void check_hitch(const Run *run)
{
    const Frame *f = next_deed(run->frames, DEED_LONG_FRAME);
    double steps = fmin(f->dt, value(run, "maxFrame")) / step_time(f);
    check("long-frame");
    detail("long", f->dt);
    expect_between(f, "hitch", f->moves, floor(steps - 0.01), floor(steps + 0.01) + 1);
    expect_pace(f + 1, "after-hitch", step_time(f));
}

// A run is read step by step. A press is owed to the first step from its frame on, or, in a script
// that reads the button after its loop, from the next frame on.
typedef struct {
    const Frame *press; // NULL once it has been used
    bool may_be_over;   // the first step of its frame was in the air
    double speed;       // the last step's vertical speed
    int grounded;       // how many steps in a row have ended on the ground
    int steps, jumps;
    const char *mistake;
} Walk;

static void check_physics(const Frame *f, const Event *move, const Walk *walk, bool launched)
{
    double speed = move->vector.y / step_time(f), gain = value(f->run, "gravity") * step_time(f);
    double jump_speed = value(f->run, "jumpSpeed");
    check("unchanged");
    expect_near(f, "sideways", move->vector.z / step_time(f), 0, SLACK);
    if (launched)
        expect_between(f, "launch", speed, jump_speed + gain - SLACK, jump_speed + SLACK);
    else if (walk->grounded >= 2)
        expect_between(f, "standing", speed, RESET + gain - SLACK, RESET + SLACK);
    else if (!walk->grounded && walk->steps > 0)
        expect_near(f, "gravity", speed - walk->speed, gain, SLACK);
}

static const char *name_extra_jump(const Frame *f)
{
    if (f->pressed & KEY_JUMP) return "press-not-cleared";
    if (f->held & KEY_JUMP) return "held-not-pressed";
    return f->run == next_run(NULL, "again") ? "stale-press" : "press-not-cleared";
}

static void check_press(const Frame *f, Walk *walk, bool launched, bool first_step)
{
    check("press");
    if (launched && !expect(f, "extra-jump", walk->press && first_step) && !walk->mistake)
        walk->mistake = name_extra_jump(f);
    if (!walk->press) return;
    bool last_chance = f > walk->press;
    if (!last_chance && first_step) walk->may_be_over = !walk->grounded;
    if (!launched && last_chance && walk->grounded && !walk->may_be_over) {
        detail("pressed", walk->press->time);
        allow(f, "speed", 0, INFINITY);
        expect(f, "lost", false);
        if (!walk->mistake && walk->press->moves == 0) walk->mistake = "press-lost";
    }
    if (launched || last_chance) walk->press = NULL;
}

static const char *check_steps(const Run *run)
{
    Walk walk = {0};
    EACH_FRAME (f, run) {
        if (f->pressed & KEY_JUMP) {
            walk.press = f;
            walk.may_be_over = false;
        }
        EACH_EVENT (move, f) {
            double speed = move->vector.y / step_time(f);
            bool launched = speed > 0 && speed > walk.speed + SLACK;
            check_physics(f, move, &walk, launched);
            check_press(f, &walk, launched, move == f->events);
            walk.grounded = move->id & TOUCH_BELOW ? walk.grounded + 1 : 0;
            walk.speed = speed;
            walk.steps++;
            walk.jumps += launched;
        }
    }
    if (next_press(run->frames, KEY_JUMP) && run != next_run(NULL, "landing"))
        expect(last_frame(run), "never-jumped", walk.jumps > 0);
    return walk.mistake;
}

// == Diagnosis ==

static const Run *walk_at(double fps)
{
    EACH_RUN (run, "walk")
        if (run->fps == fps) return run;
    return NULL;
}

static const char *name_length(void)
{
    const Run *slow = walk_at(30), *fast = walk_at(240), *other = walk_at(144);
    if (!first_move(slow) || !first_move(fast) || !first_move(other)) return "no-steps";
    double in_slow = length_of(slow->frames, first_move(slow));
    double in_fast = length_of(fast->frames, first_move(fast));
    EACH_FRAME (f, fast)
        if (f->moves == 2 && f->events[0].vector.x != f->events[1].vector.x &&
            (fabs(length_of(f, f->events) - step_time(f)) < 1e-6 ||
             fabs(length_of(f, f->events + 1) - step_time(f)) < 1e-6))
            return "extra-step";
    if (fabs(in_fast - 1 / 240.0) < 1e-6)
        return steps_in(fast->frames, last_frame(fast)) == fast->count ? "variable-step"
                                                                       : "dt-in-the-step";
    bool fixed = fabs(in_slow - length_of(other->frames, first_move(other))) < 1e-6;
    return fixed && in_slow > 0 && fabs(in_slow - in_fast) < 1e-6 ? "hard-coded-value" : NULL;
}

static const char *name_pace(void)
{
    const Run *slow = walk_at(30), *fast = walk_at(240);
    int in_slow = steps_in(slow->frames, last_frame(slow));
    int in_fast = steps_in(fast->frames, last_frame(fast));
    double due = last_frame(fast)->time / fine.step_time;
    if (fabs(in_fast * fine.step_time - fast->count * fine.max_frame) < 2 * fine.step_time)
        return "larger-taken";
    if (in_fast == fast->count) return "time-not-kept";
    if (fast->frames->moves == 1 && fabs(in_fast - due) <= 1.01) return "steps-early";
    int frames_a_step = (int)ceil(fine.step_time * 240 - 0.001);
    if (in_fast == fast->count / frames_a_step && in_fast < due - 1) return "remainder-dropped";
    return in_slow == slow->count && fabs(in_fast - due) <= 1.01 ? "one-step-a-frame" : NULL;
}

static const char *name_cap(void)
{
    const Frame *a = next_deed(next_run(NULL, "hitch")->frames, DEED_LONG_FRAME);
    const Frame *b = next_deed(next_run(a->run, "hitch")->frames, DEED_LONG_FRAME);
    double in_a = a->moves * fine.step_time, in_b = b->moves * coarse.step_time;
    if (in_a > a->dt - 2 * fine.step_time) return "no-cap";
    if (a[1].moves > 3) return "backlog-kept";
    if (a->moves == 0 && b->moves == 0) return "long-frame-skipped";
    bool same = fabs(in_a - in_b) < fine.step_time + coarse.step_time || a->moves == b->moves;
    return same ? "hard-coded-value" : NULL;
}

void judge(void)
{
    EACH_RUN (run, NULL)
        check_lengths(run);
    const char *mistake = NULL;
    if (!passing("same-steps")) {
        const char *const rest[] = {"keeps-time", "long-frame", "press", "unchanged"};
        for (int i = 0; i < 4; i++) {
            check(rest[i]);
            skip("needs-steps");
        }
        mistake = name_length();
        if (mistake) diagnose(mistake);
        return;
    }
    EACH_RUN (run, NULL) {
        check("keeps-time");
        if (next_deed(run->frames, DEED_LONG_FRAME))
            check_hitch(run);
        else
            expect_pace(run->frames, "pace", 0);
        const char *seen = check_steps(run);
        if (!mistake) mistake = seen;
    }
    if (!passing("keeps-time"))
        mistake = name_pace();
    else if (!passing("long-frame"))
        mistake = name_cap();
    else if (!passing("unchanged"))
        mistake = "step-changed";
    if (mistake) diagnose(mistake);
}
