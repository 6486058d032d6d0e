// The sphere probe. The engine moves the character, and on every frame the lamp is compared with
// the probe that the challenge describes. Each scenario has frames on and off the ground.
#include "check.h"

#define SLACK 0.002 // metres either way, in which the lamp may be on or off
#define DEPTH 1.5   // half the level's
#define POSE_RATE 60.0

// == Scenarios ==

typedef struct {
    double radius, reach;
} Probe;

// Puts the floor's top at a drawn height, so that no fixed height can stand in for a cast.
static Scenario *prober(const char *name, double fps, double seconds, Probe size, Vec *origin)
{
    Scenario *s = scenario(name, fps, seconds);
    *origin = vec(draw(-4, 4, 0.5), draw(1, 4, 0.25), draw(2, 5, 0.5));
    set_value(s, "radius", size.radius);
    set_value(s, "reach", size.reach);
    start_at(s, vec_add(*origin, vec(0, REST_HEIGHT, 0)));
    return s;
}

static void add_slab(Scenario *s, Vec origin, double from, double to, const char *look)
{
    add_box(s, vec_add(origin, vec(from, -1, -DEPTH)), vec_add(origin, vec(to, 0, DEPTH)), look);
}

static void add_jump(double fps, Probe size)
{
    Vec o;
    Scenario *s = prober("jump", fps, 1.6, size, &o);
    guide(s, 3, -14, 5.5);
    add_slab(s, o, -3, 3, "ground");
    add_box(s, vec_add(o, vec(1, 0, -DEPTH)), vec_add(o, vec(3, 4, DEPTH)), "wall");
    key_hold(s, at_time(0.1), KEY_RIGHT, 1);
    key_hold(s, at_time(0.4), KEY_JUMP, 0.1);
}

static void add_drop(Probe size)
{
    Vec o;
    Scenario *s = prober("drop", 60, 0.7, size, &o);
    guide(s, 3, -14, 5.5);
    add_slab(s, o, -3, 3, "ground");
    start_at(s, vec_add(o, vec(0, 1.5, 0)));
}

static void add_hill(Probe size)
{
    Vec o;
    Scenario *s = prober("hill", 60, 2.4, size, &o);
    guide(s, 3, -14, 5.5);
    add_slab(s, o, -3, 1, "ground");
    add_ramp(s, vec_add(o, vec(1, 0, 0)), vec_add(o, vec(4, 1.2, 0)), 2 * DEPTH, "ground");
    key_hold(s, at_time(0.1), KEY_RIGHT, INFINITY);
}

// Each crack is narrower than the sphere, and wider than a frame's walk.
static void add_planks(double fps, Probe size)
{
    Vec o;
    Scenario *s = prober("planks", fps, 2.2, size, &o);
    guide(s, 2, -14, 5.5);
    for (int i = 0; i < 3; i++)
        add_slab(s, o, i - 0.5 + 0.6 * size.radius, i + 0.5 - 0.6 * size.radius, "board");
    key_hold(s, at_time(0.1), KEY_RIGHT, INFINITY);
}

// Carries the character along a line, 5 mm a frame, to find exactly where the lamp changes.
static void add_carry(const char *name, Probe size, Vec from, Vec way)
{
    enum { POSES = 150 };
    Vec o;
    Scenario *s = prober(name, POSE_RATE, POSES / POSE_RATE, size, &o);
    add_slab(s, o, -2, 0, "platform");
    start_at(s, vec_add(o, from));
    remember(s, "top", o.y);
    remember(s, "edge", o.x);
    for (int i = 1; i < POSES; i++)
        teleport(s, at_time(i / POSE_RATE), vec_along(vec_add(o, from), way, i * 0.005));
}

void build_scenarios(void)
{
    const Probe sizes[] = {{draw(0.06, 0.09, 0.01), draw(0.23, 0.29, 0.01)},
                           {draw(0.16, 0.24, 0.01), draw(0.32, 0.45, 0.01)}};
    add_jump(60, sizes[0]);
    add_jump(30, sizes[1]);
    add_jump(144, sizes[0]);
    add_jump(UNEVEN, sizes[1]);
    add_drop(sizes[0]);
    for (int i = 0; i < 2; i++) {
        add_hill(sizes[i]);
        add_planks(i ? UNEVEN : 60, sizes[i]);
        add_carry("lift", sizes[i], vec(-1, REST_HEIGHT, 0), vec(0, 1, 0));
        add_carry("edge", sizes[i], vec(-0.2, REST_HEIGHT, 0), vec(1, 0, 0));
    }
}

void build_play(Scenario *scene)
{
    guide(scene, 2.5, -14, 6.5);
    add_box(scene, vec(-5, -6, -DEPTH), vec(0.7, 0, DEPTH), "ground");
    add_box(scene, vec(-7, -6, -DEPTH), vec(-5, 5, DEPTH), "wall");
    add_box(scene, vec(-5, 0, -DEPTH), vec(-3, 1, DEPTH), "platform");
    for (int i = 0; i < 4; i++)
        add_box(scene, vec(0.86 + i * 0.8, -0.3, -DEPTH), vec(1.5 + i * 0.8, 0, DEPTH), "board");
    add_box(scene, vec(5, -6, -DEPTH), vec(8, 0, DEPTH), "ground");
    add_ramp(scene, vec(8, 0, 0), vec(11, 1.2, 0), 2 * DEPTH, "ground");
    add_slab(scene, vec(11, 1.2, 0), 0, 3, "platform");
    add_scenery(scene, vec(12.5, 1.2, -0.5), vec(13.5, 3.2, 0.5), "goal");
    add_scenery(scene, vec(-5, -6, -DEPTH), vec(30, -1.5, DEPTH), "water");
    teleport(scene, on_crossing(vec(0, -4, 0), vec(0, -1, 0), EACH_TIME), vec(0, REST_HEIGHT, 0));
}

// == Checks ==

// Whether the challenge's probe hits, with its radius and its reach both grown by `extra`.
static bool finds_ground(const Frame *f, double extra)
{
    double radius = value(f->run, "radius") + extra;
    Vec centre = vec_add(f->position, vec(0, radius, 0));
    return probe(f->run, centre, radius, vec(0, -1, 0), value(f->run, "reach") + extra) >= 0;
}

static void check_lamp(const Frame *f, const char *dark, const char *lit)
{
    bool must = finds_ground(f, -SLACK), may = finds_ground(f, SLACK);
    allow(f, "lamp", must, may);
    expect(f, dark, f->lamp || !must);
    expect(f, lit, !f->lamp || may);
}

static void check_runs(const char *name, const char *dark, const char *lit)
{
    EACH_RUN (run, name)
        EACH_FRAME (f, run)
            check_lamp(f, dark, lit);
}

static double height_of(const Frame *f)
{
    return f->position.y - value(f->run, "top");
}

static void check_limits(void)
{
    check("reach");
    EACH_RUN (run, "lift")
        EACH_FRAME (f, run) {
            detail("height", height_of(f));
            check_lamp(f, "near-dark", "far-lit");
        }
    check("edge");
    EACH_RUN (run, "edge")
        EACH_FRAME (f, run) {
            double past = f->position.x - value(run, "edge");
            detail("past", past);
            check_lamp(f, past > 0 ? "edge-dark" : "dark", "edge-lit");
        }
}

// == Diagnosis: what was cast, what became of the answer, and where the lamp changed ==

// The frame's widest cast, or NULL.
static const Event *cast_of(const Frame *f)
{
    const Event *widest = NULL;
    EACH_EVENT (event, f)
        if (event->kind == EVENT_CAST && (!widest || event->radius > widest->radius))
            widest = event;
    return widest;
}

static const char *name_cast(const Frame *f)
{
    const Event *cast = cast_of(f);
    if (!cast) return NULL;
    Vec offset = vec_sub(cast->position, f->position);
    if (cast->vector.y > -0.999) return "wrong-direction";
    const Event *first = cast_of(f->run->frames);
    if (first && vec_distance(first->position, cast->position) == 0) return "probe-left-behind";
    if (cast->radius == 0) return "centre-ray";
    if (vec_length(vec_flat(offset)) > SLACK) return "probe-off-centre";
    if (fabs(cast->radius - value(f->run, "reach")) < SLACK) return "wrong-radius";
    return offset.y < cast->radius - REST_HEIGHT - SLACK ? "starts-inside" : NULL;
}

static const char *name_lamp(const Run *lift)
{
    const Frame *low = lift->frames, *high = last_frame(lift);
    const Event *first = cast_of(low), *last = cast_of(high);
    if (!first || !last || !first->hit || last->hit) return NULL;
    if (!low->lamp && !high->lamp && !frame_at(lift, 0.2)->lamp) return "lamp-not-set";
    if (!low->lamp && high->lamp) return "lamp-inverted";
    if (!low->lamp || !high->lamp) return NULL;
    // This run begins out of reach, so nothing can have been left on.
    return next_run(NULL, "drop")->frames->lamp ? "distance-without-hit" : "lamp-stays-on";
}

// The greatest height at which the lamp was on.
static double lit_height(const Run *lift)
{
    double height = 0;
    EACH_FRAME (f, lift)
        if (f->lamp) height = height_of(f);
    return height;
}

static const char *name_size(const Run *small, const Run *large)
{
    const Event *a = cast_of(last_frame(small)), *b = cast_of(last_frame(large));
    if (!a || !b) return NULL;
    if (a->radius == b->radius) return "hard-coded-value";
    if (fabs(b->radius - value(large, "radius")) > SLACK) return "wrong-radius";
    if (passing("reach") || lit_height(large) == 0) return NULL;
    if (fabs(lit_height(large) - value(large, "reach")) < 0.006) return NULL;
    bool same = fabs(lit_height(small) - lit_height(large)) < SLACK;
    return same && a->reach == b->reach && !last_frame(large)->lamp ? "hard-coded-value"
                                                                    : "wrong-reach";
}

static const char *name_mistake(void)
{
    bool has_cast = false;
    EACH_RUN (run, NULL)
        has_cast |= next_event(run->frames - 1, EVENT_CAST) != NULL;
    if (!has_cast) return "no-probe";
    const Run *small = next_run(NULL, "lift"), *large = next_run(small, "lift");
    const char *name = name_cast(last_frame(large));
    if (!name) name = name_lamp(large);
    return name ? name : name_size(small, large);
}

void judge(void)
{
    check("floor");
    check_runs("jump", "dark", "lit");
    check_runs("hill", "dark", "lit");
    check_runs("drop", "dark", "lit");
    check("cracks");
    check_runs("planks", "crack-dark", "lit");
    check_limits();
    if (passing("floor") && passing("reach") && passing("cracks") && passing("edge")) return;
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
