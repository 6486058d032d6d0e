// Floor told from wall and ceiling. On every frame, the lamp is compared with the contacts of the
// latest physics step and of the one before, since a right answer may be a step late.
#include "check.h"

#define SLACK 0.5 // degrees either side of maxSlope, in which the lamp may be on or off
#define HALF 0.5
#define GRAVITY (-12.0)
#define STEP 0.02
#define GRIP 5.0 // how hard the starter's walk pulls towards its speed
#define DEGREE (3.14159265358979323846 / 180)

// == Scenarios ==

static Scenario *body(const char *name, double fps, double seconds, bool square, double max_slope)
{
    Scenario *s = scenario(name, fps, seconds);
    (square ? use_square : use_circle)(s, HALF, 1, GRAVITY);
    start_at(s, vec(0, HALF + 0.1, 0));
    set_value(s, "maxSlope", max_slope);
    set_value(s, "speed", draw(3.5, 5, 0.1));
    set_value(s, "jumpSpeed", draw(4.2, 5.4, 0.1));
    return s;
}

static void add_block(Scenario *s, double left, double bottom, double right, double top,
                      const char *look)
{
    add_box(s, vec(left, bottom, -1), vec(right, top, 1), look);
}

// Lands, jumps, presses jump again in the air, lands and walks off the end.
static void add_ledge(double fps, bool square, double max_slope)
{
    Scenario *s = body("ledge", fps, 2.6, square, max_slope);
    add_block(s, -2, -1, 2, 0, "platform");
    key_hold(s, at_time(0.35), KEY_JUMP, 0.1);
    key_hold(s, at_time(0.7), KEY_JUMP, 0.1);
    key_hold(s, at_time(1.1), square ? KEY_LEFT : KEY_RIGHT, INFINITY);
}

// The crate lies on its side, so its own up is not the world's.
static void add_crate(double max_slope)
{
    Scenario *s = body("crate", 60, 0.6, false, max_slope);
    add_tilted_box(s, vec(0, -1, 0), vec(1, 1, 1), 90, "platform");
}

static void add_shaft(double fps, bool square, double max_slope)
{
    Scenario *s = body("shaft", fps, 1.3, square, max_slope);
    add_block(s, -3, -1, 3, 0, "ground");
    add_block(s, -3, 4, 3, 5, "wall");
    add_block(s, square ? -3 : 0.7, 0, square ? -0.7 : 3, 4, "wall");
    start_at(s, vec(0, 2.8, 0));
    launch(s, at_time(0), vec(0, 6, 0));
    key_hold(s, at_time(0.2), square ? KEY_LEFT : KEY_RIGHT, 0.55);
    launch(s, at_time(0.75), vec(square ? 2 : -2, -4, 0));
}

// Contacts come in the order of their solids, so the wall is tried both first and last.
static void add_corner(double fps, bool square, bool wall_first, double max_slope)
{
    Scenario *s = body("corner", fps, 1.3, square, max_slope);
    if (wall_first) add_block(s, 0.8, 0, 2, 4, "wall");
    add_block(s, -3, -1, 2, 0, "ground");
    if (!wall_first) add_block(s, 0.8, 0, 2, 4, "wall");
    key_hold(s, at_time(0.1), KEY_RIGHT, INFINITY);
    launch(s, at_time(0.9), vec(0, 5, 0));
}

static void add_slope(double degrees, bool square, double max_slope)
{
    Scenario *s = body("slope", 60, 0.7, square, max_slope);
    Vec normal = vec(-sin(degrees * DEGREE), cos(degrees * DEGREE), 0);
    double depth = square ? HALF * (fabs(normal.x) + normal.y) : HALF;
    add_tilted_box(s, vec_scale(normal, -0.5), vec(6, 0.5, 1), degrees, "ground");
    start_at(s, vec_add(vec_scale(normal, depth), vec(0, 0.1, 0)));
}

void build_scenarios(void)
{
    double gentle = draw(24, 36, 1), steep = draw(54, 66, 1);
    add_ledge(60, false, gentle);
    add_ledge(60, true, gentle);
    add_ledge(144, false, steep);
    add_ledge(30, true, steep);
    add_ledge(UNEVEN, false, gentle);
    add_crate(gentle);
    add_shaft(60, false, gentle);
    add_shaft(144, true, steep);
    for (int i = 0; i < 4; i++)
        add_corner(i % 3 ? 60 : UNEVEN, i / 2, i % 2, i % 2 ? gentle : steep);
    add_slope(80, false, steep);
    add_slope(20, false, 44); // 44 radians is next to no angle, so this shows a mix-up of units
    for (int i = 0; i < 8; i++) {
        double limit = i % 2 ? steep : gentle, degrees = limit + (i / 2 % 2 ? 2 : -2);
        add_slope(i < 4 ? degrees : -degrees, i >= 4, limit);
    }
}

void build_play(Scenario *scene)
{
    use_circle(scene, HALF, 1, GRAVITY);
    start_at(scene, vec(0, HALF + 0.1, 0));
    add_block(scene, -9, -5, 16, 0, "ground");
    add_block(scene, -11, -5, -9, 8, "wall");
    add_block(scene, -9, 2.2, -6, 2.8, "wall");
    add_tilted_box(scene, vec(-3.5, 0.6, 0), vec(0.6, 0.6, 1), 90, "platform");
    add_ramp(scene, vec(1, 0, 0), vec(4, 0.8, 0), 2, "platform");
    add_block(scene, 4, 0, 6, 0.8, "platform");
    add_ramp(scene, vec(8.5, 0, 0), vec(8.5 + 7 / tan(80 * DEGREE), 7, 0), 2, "wall");
    add_block(scene, 9.8, 0, 16, 7, "wall");
    teleport(scene, on_crossing(vec(0, -6, 0), vec(0, -1, 0), EACH_TIME), vec(0, 2, 0));
}

// == Measures ==

enum { MAX_TOUCHES = 8 };

// One physics step's contacts, with each normal's angle from up, in degrees.
typedef struct {
    int count;
    double angles[MAX_TOUCHES];
    bool entered[MAX_TOUCHES];
} Step;

typedef struct {
    Step latest, before;
} Steps;

static void follow(Steps *steps, const Frame *f)
{
    Step *step = &steps->latest;
    EACH_EVENT (event, f) {
        if (event->kind == EVENT_STEP) {
            steps->before = *step;
            step->count = 0;
        } else if (event->kind == EVENT_CONTACT && step->count < MAX_TOUCHES) {
            step->angles[step->count] = fabs(atan2(event->vector.x, event->vector.y)) / DEGREE;
            step->entered[step->count++] = event->hit;
        }
    }
}

// Infinite when nothing is touched.
static double flattest(const Step *step)
{
    double angle = INFINITY;
    for (int i = 0; i < step->count; i++)
        angle = fmin(angle, step->angles[i]);
    return angle;
}

// == Checks ==

static void check_lamp(const Run *run)
{
    double limit = value(run, "maxSlope");
    Steps steps = {0};
    EACH_FRAME (f, run) {
        follow(&steps, f);
        double now = flattest(&steps.latest), before = flattest(&steps.before);
        bool must = fmax(now, before) < limit - SLACK, may = fmin(now, before) < limit + SLACK;
        // A script may know that it has jumped before physics does.
        for (const Frame *g = f; g->index >= 0 && g->time > f->time - 3 * STEP; g--)
            must &= !(g->pressed & KEY_JUMP);
        allow(f, "lamp", must, may);
        detail("angle", now);
        expect(f, steps.latest.count > 1 ? "dark-among" : "dark", f->lamp || !must);
        expect(f, isinf(now) ? "lit-in-air" : "lit", !f->lamp || may);
    }
}

static void check_lamps(const char *id, const char *name)
{
    check(id);
    EACH_RUN (run, name)
        check_lamp(run);
}

static void check_walk(const Run *run)
{
    double velocity = 0;
    for (const Frame *f = run->frames; f->time < 1.5; f++) {
        double wanted = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        for (int i = 0; i < f->steps; i++)
            velocity += (wanted - velocity) * GRIP * STEP;
        expect_near(f, "walk", f->velocity.x, velocity, 0.02);
    }
}

static void check_jump(const Run *run)
{
    const Frame *first = next_press(run->frames, KEY_JUMP),
                *again = next_press(first + 1, KEY_JUMP);
    const Frame *risen = again - 1;
    double expected = value(run, "jumpSpeed");
    for (const Frame *f = first + 1; f <= risen; f++)
        expected += GRAVITY * STEP * f->steps;
    if (!first[-1].lamp && risen->supported) {
        skip("no-jump");
        return;
    }
    expect_near(risen, "jump", risen->velocity.y, expected, 0.01 - GRAVITY * STEP);
    // With the lamp wrongly on, the starter's own jump works in the air too.
    if (again[-1].lamp) return;
    const Frame *later = frame_at(run, again->time + 0.05);
    expect(later, "air-jump", later->velocity.y <= again[-1].velocity.y);
}

// == Diagnosis: a wrong rule is named when it explains the lamp on every frame ==

typedef bool Rule(const Step *step, int i, double limit);

static bool any_contact(const Step *step, int i, double limit)
{
    (void)limit;
    return i < step->count;
}

static bool first_only(const Step *step, int i, double limit)
{
    return i == 0 && step->angles[i] < limit;
}

static bool last_only(const Step *step, int i, double limit)
{
    return i == step->count - 1 && step->angles[i] < limit;
}

static bool entry_only(const Step *step, int i, double limit)
{
    return step->entered[i] && step->angles[i] < limit;
}

static bool either_way_up(const Step *step, int i, double limit)
{
    return fmin(step->angles[i], 180 - step->angles[i]) < limit;
}

static bool reversed(const Step *step, int i, double limit)
{
    return step->angles[i] > limit;
}

static bool as_radians(const Step *step, int i, double limit)
{
    return cos(step->angles[i] * DEGREE) > cos(limit);
}

static bool lights(Rule *rule, const Step *step, double limit)
{
    for (int i = 0; i < step->count; i++)
        if (rule(step, i, limit)) return true;
    return false;
}

static bool explains(Rule *rule)
{
    bool ever_lit = false, prompt = true, late = true;
    EACH_RUN (run, NULL) {
        double limit = value(run, "maxSlope");
        Steps steps = {0};
        EACH_FRAME (f, run) {
            follow(&steps, f);
            ever_lit |= f->lamp;
            prompt &= f->lamp == lights(rule, &steps.latest, limit);
            late &= f->lamp == lights(rule, &steps.before, limit);
            if (!prompt && !late) return false;
        }
    }
    return ever_lit;
}

static const char *name_rule(void)
{
    if (explains(any_contact)) return "any-contact";
    if (explains(first_only)) return "first-contact-only";
    if (explains(last_only)) return "last-contact-only";
    if (explains(entry_only)) return "entry-only";
    if (explains(either_way_up)) return "ceiling-as-floor";
    if (explains(reversed)) return "comparison-reversed";
    return explains(as_radians) ? "degrees-as-radians" : NULL;
}

static bool is_lit_standing(const Run *ledge)
{
    return frame_at(ledge, 0.3)->lamp;
}

static bool blinks_between_steps(const Run *ledge)
{
    for (const Frame *f = frame_at(ledge, 0.2); f->time < 0.34; f++)
        if (f->lamp != (f->steps > 0)) return false;
    return true;
}

static const char *name_dark(const Run *ledge)
{
    const Frame *landing = next_landing(ledge->frames);
    if (landing && landing < last_frame(ledge) && (landing->lamp || landing[1].lamp))
        return "entry-only";
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run)
            if (f->lamp) return NULL;
    return "never-grounded";
}

static const char *name_mistake(void)
{
    const Run *circle = next_run(NULL, "ledge"), *square = next_run(circle, "ledge");
    const char *rule = name_rule();
    if (rule) return rule;
    if (blinks_between_steps(next_run(square, "ledge"))) return "cleared-every-frame";
    if (!is_lit_standing(circle)) return name_dark(circle);
    if (!is_lit_standing(square)) return "centre-to-contact";
    if (last_frame(circle)->lamp && !circle->frames->lamp) return "never-cleared";
    bool on_crate = last_frame(next_run(NULL, "crate"))->lamp;
    if (!on_crate && frame_at(next_run(NULL, "shaft"), 0.7)->lamp) return "surface-up";
    return on_crate && !passing("slopes") ? "wrong-limit" : NULL;
}

void judge(void)
{
    check_lamps("floor", "ledge");
    check_lamps("floor", "crate");
    check_lamps("walls", "shaft");
    check_lamps("slopes", "slope");
    check_lamps("corners", "corner");
    check("controls");
    EACH_RUN (run, "ledge") {
        check_walk(run);
        check_jump(run);
    }
    bool lamp_right =
        passing("floor") && passing("walls") && passing("slopes") && passing("corners");
    if (lamp_right && passing("controls")) return;
    const char *mistake = lamp_right ? "controls-changed" : name_mistake();
    if (mistake) diagnose(mistake);
}
