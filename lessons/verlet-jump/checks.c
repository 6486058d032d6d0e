// The Verlet jump. It moves only in fixed steps, so each frame's height must be one of the few
// that the rule gives after about that many steps.
#include "check.h"

#define SLACK 0.002 // metres
#define PROBE 0.2   // how far below the feet a floor may be found
#define EDGE 1.0    // where the ledge ends
#define STEP 0.02
// Just after a fixed step, so that at a high frame rate the next one is several frames away.
#define PRESS 0.101

// == Scenarios ==

typedef struct {
    double kick, pull;
} Values;

static Values any_values(void)
{
    return (Values){draw(0.09, 0.13, 0.001), draw(-0.007, -0.005, 0.0001)};
}

static Scenario *stander(const char *name, double fps, Values values, double floor, int jumps)
{
    Scenario *s = scenario(name, fps, jumps * (0.4 + 2 * STEP * values.kick / -values.pull));
    set_value(s, "speed", draw(3, 6, 0.1));
    set_value(s, "kick", values.kick);
    set_value(s, "pull", values.pull);
    add_box(s, vec(-20, floor - 3, -2), vec(EDGE, floor, 2), "ground");
    start_at(s, vec(0, floor + REST_HEIGHT, 0));
    remember(s, "floor", floor);
    return s;
}

static Scenario *jumper(const char *name, double fps, Values values, double floor, int jumps)
{
    Scenario *s = stander(name, fps, values, floor, jumps);
    key_hold(s, at_time(PRESS), KEY_JUMP, 0);
    return s;
}

static void add_other_floors(double fps)
{
    double top = draw(0.3, 0.38, 0.01), drop = draw(0.7, 1.2, 0.01);
    Scenario *s = jumper("platform", fps, (Values){draw(0.11, 0.13, 0.001), -0.006}, 0, 1);
    add_box(s, vec(-1, top - 0.1, -2), vec(1, top, 2), "board");
    remember(s, "floor", top);

    s = stander("ledge", fps, any_values(), 0, 1);
    add_box(s, vec(EDGE, -3, -2), vec(20, -drop, 2), "ground");
    remember(s, "floor", -drop);
    key_hold(s, at_time(0), KEY_RIGHT, INFINITY);
}

static void add_presses(void)
{
    key_hold(jumper("hold", 60, any_values(), 0, 1), at_time(PRESS), KEY_JUMP, INFINITY);
    Scenario *s = jumper("air-press", 60, any_values(), 0, 1);
    key_hold(s, at_time(PRESS + 0.3), KEY_JUMP, 0);

    // This jump is so slow that the probe still finds the floor at the second press.
    s = jumper("air-press", 60, (Values){0.04, -0.002}, 0, 1);
    key_hold(s, at_time(PRESS + 0.06), KEY_JUMP, 0);

    Values values = any_values();
    s = jumper("again", UNEVEN, values, 0, 2);
    key_hold(s, at_time(PRESS + 0.2 + 2 * STEP * values.kick / -values.pull), KEY_JUMP, 0);
}

void build_scenarios(void)
{
    // The same values at two rates, and then one value changed at a time, tell the causes apart.
    Values base = any_values();
    jumper("jump", 30, base, 0, 1);
    jumper("jump", 240, base, 0, 1);
    jumper("other-values", 30, (Values){base.kick + 0.02, base.pull}, 0, 1);
    jumper("other-values", 30, (Values){base.kick, base.pull + 0.002}, 0, 1);
    key_hold(jumper("jump", 144, any_values(), draw(-5, -2, 0.1), 1), at_time(0), KEY_LEFT, 0.5);
    key_hold(jumper("jump", UNEVEN, any_values(), draw(2, 5, 0.1), 1), at_time(0.4), KEY_LEFT, 2);
    jumper("jump", 60, (Values){0.03, -0.0005}, 0, 1); // the values usually quoted
    jumper("jump", 60, (Values){0.18, -0.0088}, 0, 1); // a landing that needs the whole probe
    add_other_floors(60);
    add_other_floors(UNEVEN);
    add_presses();
}

// Boards to jump up through, low enough that no fall outruns the probe at the starter's values.
void build_play(Scenario *scene)
{
    add_box(scene, vec(-500, -6, -2), vec(500, 0, 2), "ground");
    add_box(scene, vec(2, 0.9, -2), vec(5, 1.1, 2), "board");
    add_box(scene, vec(6.5, 2, -2), vec(9.5, 2.2, 2), "board");
    add_box(scene, vec(12, 2.2, -2), vec(15, 2.4, 2), "board");
    add_scenery(scene, vec(13, 2.4, -1), vec(14, 4.4, 1), "goal");
    // The script would take a teleport for a huge speed, unless its last height moves too.
    When fallen = on_crossing(vec(0, -4, 0), vec(0, -1, 0), EACH_TIME);
    teleport(scene, fallen, vec(0, REST_HEIGHT, 0));
    write_value(scene, fallen, "previousY", REST_HEIGHT);
}

// == Measures ==

// A fall from a ledge is a flight whose first step is a pull.
typedef struct {
    const Frame *from;
    double first, pull;
    double dip; // how far below the last frame it began
} Flight;

static const Frame *first_press(const Run *run)
{
    return next_press(run->frames, KEY_JUMP);
}

static Flight jump_at(const Frame *press)
{
    return (Flight){press, value(press->run, "kick"), value(press->run, "pull"), 0};
}

static double height_after(Flight flight, int steps)
{
    return flight.from[-1].position.y - flight.dip +
           steps * (flight.first + flight.pull * (steps - 1) / 2);
}

// A script may begin with any step of the press's frame, or with one of the next two.
static int nearest_step(Flight flight, const Frame *f, int steps)
{
    int best = steps;
    for (int n = steps > 0 ? steps - 1 : 0; n <= steps + 2; n++)
        if (fabs(height_after(flight, n) - f->position.y) <
            fabs(height_after(flight, best) - f->position.y) - 1e-9)
            best = n;
    return best;
}

static bool starts_as(Flight flight)
{
    int steps = 0;
    for (const Frame *f = flight.from; f <= last_frame(flight.from->run); f++) {
        steps += f > flight.from ? f->steps : 0;
        if (fabs(height_after(flight, nearest_step(flight, f, steps)) - f->position.y) > SLACK)
            return false;
        if (steps >= 8) return true;
    }
    return false;
}

// == Checks. Each returns the first wrong frame, or NULL. ==

static const Frame *check_rest(const Frame *from, double rest)
{
    for (const Frame *f = from; f <= last_frame(from->run); f++) {
        allow(f, "y", rest - SLACK, rest + SLACK);
        if (!expect_near(f, "landing", f->position.y, rest, SLACK)) return f;
    }
    return NULL;
}

// Once the floor is within the probe's reach, the feet may snap to it at any step.
static const Frame *check_flight(Flight flight, const char *flying, const char *landed)
{
    const Run *run = flight.from->run;
    const Frame *wrong = NULL;
    double rest = value(run, "floor") + REST_HEIGHT;
    int steps = 0;
    check(flying);
    for (const Frame *f = flight.from; f <= last_frame(run); f++) {
        steps += f > flight.from ? f->steps : 0;
        double y = height_after(flight, nearest_step(flight, f, steps)),
               soon = height_after(flight, steps + 2);
        bool closing = soon < height_after(flight, steps + 1) && soon < rest + PROBE + SLACK;
        if (closing &&
            (y < rest || f->position.y < rest + SLACK || fabs(f->position.y - y) > SLACK)) {
            if (wrong) break;
            check(landed);
            return check_rest(f, rest);
        }
        allow(f, "y", y - SLACK, y + SLACK);
        detail("steps", steps);
        if (!expect_near(f, "curve", f->position.y, y, SLACK) && !wrong) wrong = f;
    }
    return wrong;
}

static void check_single(const Run *run)
{
    const Frame *press = first_press(run);
    check("curve");
    for (const Frame *f = run->frames; f < press; f++)
        expect_near(f, "standing", f->position.y, run->frames[-1].position.y, SLACK);
    check_flight(jump_at(press), "curve", "landing");
}

// A round probe may first roll over the corner, by up to its radius, and a long frame may hold
// both the end of that roll and the first step of the fall.
static Flight fall_from(const Frame *first)
{
    double pull = value(first->run, "pull");
    for (const Frame *f = first; f <= last_frame(first->run); f++) {
        if (f[-1].position.x > EDGE + 0.3 || f[-1].position.y < -0.1) break;
        Flight whole = {f, pull, pull, 0},
               rolled = {f, pull, pull, f[-1].position.y - f->position.y + pull};
        if (starts_as(whole)) return whole;
        if (f->steps > 1 && rolled.dip > 0 && starts_as(rolled)) return rolled;
    }
    return (Flight){first, pull, pull, 0};
}

static void check_ledge(const Run *run)
{
    check("ledge");
    EACH_FRAME (f, run) {
        if (fabs(f->position.y - REST_HEIGHT) > SLACK) {
            if (expect(f, "early-fall", f->position.x > EDGE - 0.05))
                check_flight(fall_from(f), "ledge", "ledge");
            return;
        }
        if (expect(f, "no-fall", f->position.x < EDGE + 0.6)) continue;
        diagnose("walks-on-air");
        return;
    }
    skip("no-ledge");
}

static void check_presses(void)
{
    EACH_RUN (run, "air-press") {
        const Frame *wrong = check_flight(jump_at(first_press(run)), "presses", "presses");
        if (!wrong) continue;
        if (wrong->time < PRESS + 0.2) diagnose("probe-is-not-ground");
        diagnose(wrong->time < PRESS + 0.4 ? "air-jump" : "press-remembered");
    }
    if (check_flight(jump_at(first_press(next_run(NULL, "hold"))), "presses", "presses"))
        diagnose("held-button");
    const Frame *second = next_press(first_press(next_run(NULL, "again")) + 1, KEY_JUMP);
    check_flight(jump_at(second), "presses", "presses");
}

// The walk may be in either callback, so it is judged by distance, to within a step and a frame.
static void check_walk(const Run *run)
{
    double speed = value(run, "speed"), x = 0;
    check("walk");
    EACH_FRAME (f, run) {
        x += speed * f->dt * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        expect_near(f, "walked", f->position.x, x, 2 * STEP * speed);
        expect_near(f, "sideways", f->velocity.z, 0, SLACK);
    }
}

// == Diagnosis ==

// Frame for frame, over the first frames after the press.
static bool moves_alike(const Run *a, const Run *b)
{
    const Frame *f = first_press(a), *g = first_press(b);
    for (int i = 0; i < 8; i++)
        if (fabs(f[i].position.y - g[i].position.y) > 1e-4) return false;
    return true;
}

static double top_of(const Run *run)
{
    return apex(run->frames, NULL)->position.y - run->frames[-1].position.y;
}

// Both causes give the same path, so only the script's own variable tells them apart.
static const char *name_single_step(const Frame *top)
{
    if (fabs(watched(top, "previousY") - top->position.y) < SLACK) return "previous-too-late";
    return last_frame(top->run)->supported ? "lands-at-once" : NULL;
}

static const char *name_curve(void)
{
    const Run *slow = next_run(NULL, "jump"), *quick = next_run(slow, "jump");
    const Frame *press = first_press(slow);
    double kick = value(slow, "kick"), pull = value(slow, "pull");
    if (fabs(press[-1].position.y) < 1e-4) return "no-snap";
    if (fabs(slow->frames[0].position.y - REST_HEIGHT - pull) < 1e-4 &&
        press[-1].position.y > -0.01)
        return "pulled-while-standing";
    if (starts_as(jump_at(press))) return top_of(quick) < SLACK ? "press-lost" : NULL;
    if (top_of(slow) < SLACK && top_of(quick) < SLACK)
        return last_frame(slow)->supported ? "no-jump" : NULL;
    if (fabs(top_of(quick) - kick) < SLACK) return name_single_step(apex(quick->frames, NULL));
    if (starts_as((Flight){press, kick + pull, pull, 0})) return "pull-on-first-step";
    if (starts_as((Flight){press, kick, -pull, 0})) return "wrong-sign";
    if (starts_as((Flight){press, kick, kick, 0})) return "kick-repeated";
    if (starts_as((Flight){press, kick, pull * STEP, 0}) ||
        starts_as((Flight){press, kick * STEP, pull * STEP, 0}) ||
        starts_as((Flight){press, kick, pull * STEP * STEP, 0}))
        return "scaled-by-step";
    if (press[4].position.y < 0.1) return NULL;
    if (moves_alike(slow, quick)) return "frame-rate-dependent";
    EACH_RUN (other, "other-values")
        if (moves_alike(slow, other) && top_of(slow) > 0.3) return "hard-coded-value";
    return NULL;
}

static const char *name_landing(void)
{
    const Frame *last = last_frame(next_run(NULL, "jump"));
    if (last->position.y < -1) return "no-landing";
    if (last->position.y > 0.3) return last->velocity.y != 0 ? "press-not-cleared" : NULL;
    if (last->velocity.y == 0 && fabs(last->position.y - REST_HEIGHT) > SLACK) return "no-snap";
    return last->supported && last_frame(next_run(NULL, "platform"))->position.y < 0.1
               ? "passes-platform"
               : NULL;
}

static void skip_check(const char *id)
{
    check(id);
    skip("jump-first");
}

void judge(void)
{
    const char *singles[] = {"jump", "other-values", "platform"};
    for (int i = 0; i < 3; i++)
        EACH_RUN (run, singles[i])
            check_single(run);
    if (passing("curve") && passing("landing")) {
        EACH_RUN (run, "ledge")
            check_ledge(run);
        check_presses();
    } else {
        const char *mistake = passing("curve") ? name_landing() : name_curve();
        if (mistake) diagnose(mistake);
        if (!passing("curve")) skip_check("landing");
        skip_check("ledge");
        skip_check("presses");
    }
    EACH_RUN (run, NULL)
        check_walk(run);
    if (!passing("walk") && passing("presses")) diagnose("walk-changed");
}
