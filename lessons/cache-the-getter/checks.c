// One ray under a character that the engine walks. The ray and the lamp must stay as the starter
// has them, for one costly call a frame.
#include "check.h"

#define SLACK 0.001 // rounding
#define DOWN vec(0, -1, 0)

// == Scenarios ==

static void add_walk(double fps, unsigned keys, double lift)
{
    Scenario *s = scenario("walk", fps, 1.6);
    Vec from = vec(draw(-3, 3, 0.1), draw(1, 3, 0.1), draw(1, 3, 0.1));
    set_value(s, "lift", lift);
    set_value(s, "reach", lift + draw(0.15, 0.3, 0.01));
    guide(s, draw(3, 4, 0.1), -20, 6);
    start_at(s, vec_add(from, vec(0, REST_HEIGHT, 0)));
    add_box(s, vec(-20, -1, -20), vec(20, from.y, 20), "ground");
    key_hold(s, at_time(0.1), keys, 0.9);
    key_hold(s, at_time(0.3), KEY_JUMP, 0);
    // With no key held, so that a copy refreshed only by input goes stale.
    teleport(s, at_time(1.2), vec_add(from, vec(0, 1, 0)));
}

void build_scenarios(void)
{
    add_walk(60, KEY_RIGHT, draw(0.2, 0.4, 0.01));
    add_walk(30, KEY_LEFT | KEY_FORWARD, draw(0.7, 0.9, 0.01));
    add_walk(144, KEY_RIGHT | KEY_BACK, draw(0.2, 0.9, 0.01));
    add_walk(UNEVEN, KEY_LEFT, draw(0.2, 0.9, 0.01));
}

void build_play(Scenario *scene)
{
    guide(scene, 4, -18, 7.5);
    add_box(scene, vec(-8, -4, -2), vec(2.5, 0, 2), "ground");
    add_box(scene, vec(4, -4, -2), vec(8, 0, 2), "ground");
    add_box(scene, vec(8, -4, -2), vec(13, 0.8, 2), "ground");
    add_box(scene, vec(-6, 0.9, -1), vec(-3, 1.2, 1), "platform");
    teleport(scene, on_crossing(vec(0, -6, 0), DOWN, EACH_TIME), vec(0, 1, 0));
}

// == Checks ==

static const Event *ray_of(const Frame *f)
{
    EACH_EVENT (event, f)
        if (event->kind == EVENT_CAST) return event;
    return NULL;
}

static Vec origin_at(const Frame *f)
{
    return vec_add(f->position, vec(0, value(f->run, "lift"), 0));
}

static void check_ray(const Frame *f)
{
    check("same-ray");
    if (!expect_between(f, "ray-count", count_events(f, EVENT_CAST), 1, 1)) return;
    const Event *ray = ray_of(f);
    expect_between(f, "origin", vec_distance(ray->position, origin_at(f)), 0, SLACK);
    expect(f, "direction", vec_distance(ray->vector, DOWN) < SLACK && ray->radius == 0);
    expect_near(f, "reach", ray->reach, value(f->run, "reach"), SLACK);
}

static void check_lamp(const Frame *f)
{
    double reach = value(f->run, "reach");
    double distance = probe(f->run, origin_at(f), 0, DOWN, 100);
    check("same-lamp");
    if (fabs(distance - reach) < SLACK) return;
    bool wanted = distance < reach;
    allow(f, "lamp", wanted, wanted);
    expect(f, wanted ? "lamp-off" : "lamp-on", f->lamp == wanted);
}

static void check_reads(const Frame *f)
{
    check("one-read");
    allow(f, "getterCalls", 1, 1);
    expect_between(f, "reads", f->getter_calls, 0, 1);
    if (!passing("same-ray")) skip("ray-first");
}

// == Diagnosis: each of these is true of one frame, and names a mistake if true of them all ==

static bool on_every_frame(bool (*holds)(const Frame *))
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run)
            if (f->index > 0 && !holds(f)) return false;
    return true;
}

static bool has_no_ray(const Frame *f)
{
    return !ray_of(f);
}

static bool has_ray(const Frame *f)
{
    return ray_of(f) != NULL;
}

static bool reads_position(const Frame *f)
{
    return f->getter_calls > 0;
}

static bool is_a_frame_behind(const Frame *f)
{
    return vec_distance(ray_of(f)->position, origin_at(f - 1)) < SLACK;
}

static bool starts_at_feet(const Frame *f)
{
    return vec_distance(ray_of(f)->position, f->position) < SLACK;
}

static bool is_over_feet(const Frame *f)
{
    return vec_length(vec_flat(vec_sub(ray_of(f)->position, f->position))) < SLACK;
}

static bool has_fixed_lift(const Frame *f)
{
    const Frame *first = last_frame(next_run(NULL, NULL));
    double lift = ray_of(first)->position.y - first->position.y;
    return is_over_feet(f) && fabs(ray_of(f)->position.y - f->position.y - lift) < SLACK;
}

static bool has_fixed_reach(const Frame *f)
{
    return ray_of(f)->reach == ray_of(last_frame(next_run(NULL, NULL)))->reach;
}

static const char *name_ray_mistake(void)
{
    if (on_every_frame(has_no_ray)) return "no-ray";
    if (!on_every_frame(has_ray)) return NULL;
    if (!on_every_frame(reads_position)) return "stale-position";
    if (on_every_frame(is_a_frame_behind)) return "read-too-late";
    if (on_every_frame(starts_at_feet)) return "lift-lost";
    if (on_every_frame(has_fixed_lift) || on_every_frame(has_fixed_reach))
        return "hard-coded-value";
    return on_every_frame(is_over_feet) ? NULL : "wrong-part";
}

static const char *name_mistake(void)
{
    if (!passing("same-ray")) return name_ray_mistake();
    if (!passing("one-read")) return "repeated-reads";
    return passing("same-lamp") ? NULL : "lamp-changed";
}

void judge(void)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            check_ray(f);
            check_lamp(f);
            check_reads(f);
        }
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
