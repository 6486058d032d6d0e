// The first walk. It is judged by where the character goes, on a floor with nothing in the way.
#include "check.h"

#define SHARE 0.02 // of the speed, so that 0.7 may stand for the square root of a half
#define STILL 0.001
#define HOLD 0.2 // seconds
#define PAUSE 0.1

// == Scenarios ==

static void add_walk(const char *name, double fps, double speed, const unsigned keys[4])
{
    Scenario *s = scenario(name, fps, PAUSE + 4 * (HOLD + PAUSE));
    set_value(s, "speed", speed);
    add_box(s, vec(-1000, -1, -1000), vec(1000, 0, 1000), "ground");
    for (int i = 0; i < 4; i++)
        key_hold(s, at_time(PAUSE + i * (HOLD + PAUSE)), keys[i], HOLD);
}

void build_scenarios(void)
{
    const unsigned straight[] = {KEY_RIGHT, KEY_FORWARD, KEY_LEFT, KEY_BACK};
    const unsigned diagonal[] = {KEY_RIGHT | KEY_FORWARD, KEY_LEFT | KEY_FORWARD,
                                 KEY_LEFT | KEY_BACK, KEY_RIGHT | KEY_BACK};
    double fast = draw(5, 8, 0.5), slow = draw(1.5, 3, 0.5);
    // Another speed at one rate, and then one speed at every rate, tell the causes apart.
    add_walk("straight", 60, fast, straight);
    add_walk("straight", 60, slow, straight);
    add_walk("straight", 30, fast, straight);
    add_walk("straight", 144, fast, straight);
    add_walk("straight", UNEVEN, fast, straight);
    add_walk("diagonal", 60, fast, diagonal);
    add_walk("diagonal", UNEVEN, slow, diagonal);
}

void build_play(Scenario *scene)
{
    start_at(scene, vec(-5, REST_HEIGHT, -2.5));
    add_box(scene, vec(-8, -1, -5), vec(8, 0, 5), "ground");
    add_box(scene, vec(-8.5, 0, -5.5), vec(8.5, 2, -5), "wall");
    add_box(scene, vec(-8.5, 0, 5), vec(8.5, 2, 5.5), "wall");
    add_box(scene, vec(-8.5, 0, -5), vec(-8, 2, 5), "wall");
    add_box(scene, vec(8, 0, -5), vec(8.5, 2, 5), "wall");
    add_box(scene, vec(-5, 0, 0), vec(-2, 2, 2.5), "wall");
    add_box(scene, vec(4, 0, -3), vec(5, 2, 1), "wall");
    add_scenery(scene, vec(1, 0, 1.6), vec(2.6, 2, 3.2), "goal");
}

// == Checks ==

static Vec heading(const Frame *f)
{
    return vec_unit(vec(!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT), 0,
                        !!(f->held & KEY_FORWARD) - !!(f->held & KEY_BACK)));
}

static double pace(const Frame *f)
{
    return vec_length(f->velocity);
}

// Returns whether the character went the way of the keys.
static bool check_way(const Frame *f)
{
    if (!f->held) return expect_near(f, "drifts", pace(f), 0, STILL);
    Vec way = vec_unit(f->velocity), wanted = heading(f);
    detail("x", way.x);
    detail("y", way.y);
    detail("z", way.z);
    detail("wantedX", wanted.x);
    detail("wantedZ", wanted.z);
    const char *still = wanted.x != 0 ? "still-x" : "still-z";
    return expect(f, still, pace(f) > STILL) && expect(f, "way", vec_distance(way, wanted) < SHARE);
}

static void check_pace(const Frame *f, const char *message)
{
    double speed = value(f->run, "speed");
    expect_near(f, message, pace(f), speed, SHARE * speed);
}

static void allow_step(const Frame *f)
{
    double step = value(f->run, "speed") * f->dt, margin = SHARE * step;
    Vec goal = vec_along(f[-1].position, heading(f), step);
    allow(f, "x", goal.x - margin, goal.x + margin);
    allow(f, "z", goal.z - margin, goal.z + margin);
}

static void check_straight(const Run *run)
{
    EACH_FRAME (f, run) {
        allow_step(f);
        check("directions");
        check_way(f);
        check("speed");
        if (f->held && pace(f) > STILL) check_pace(f, "pace");
    }
    if (pace(next_press(run->frames, KEY_RIGHT)) <= STILL) skip("no-walk");
}

static void check_diagonal(const Run *run)
{
    check("diagonal");
    EACH_FRAME (f, run) {
        allow_step(f);
        if (check_way(f) && f->held) check_pace(f, "diagonal-pace");
    }
}

// == Diagnosis, in the order of the challenge ==

static const Frame *first_step(const Run *run, unsigned keys)
{
    return next_press(run->frames, keys) + 1;
}

static bool near(double a, double b)
{
    return fabs(a - b) <= 0.005 * fabs(b);
}

static const char *name_direction(const Run *run)
{
    const Frame *right = first_step(run, KEY_RIGHT), *forward = first_step(run, KEY_FORWARD);
    Vec across = vec_unit(right->velocity), along = vec_unit(forward->velocity);
    if (!next_event(run->frames, EVENT_MOVE)) return "no-move";
    if (vec_length(vec_flat(run->frames->velocity)) > STILL) return "walks-by-itself";
    if (pace(right) <= STILL && pace(forward) <= STILL) return NULL;
    if (along.y > 0.9) return "up-for-forward";
    if (pace(forward) <= STILL && near(across.z, across.x)) return "same-axis-twice";
    if (pace(forward) <= STILL || pace(right) <= STILL) return "missing-axis";
    return across.x < 0.1 || along.z < 0.1 ? "wrong-direction" : NULL;
}

static const char *name_speed(const Run *fast)
{
    const Run *slow = next_run(fast, "straight");
    const Frame *step = first_step(fast, KEY_RIGHT);
    bool is_fixed = near(pace(first_step(slow, KEY_RIGHT)), pace(step));
    if (is_fixed && near(pace(step) * step->dt, 1)) return "normalised-too-late";
    for (const Run *run = next_run(slow, "straight"); run; run = next_run(run, "straight")) {
        bool is_steady = near(pace(step + 1), pace(step));
        if (is_steady && !near(pace(first_step(run, KEY_RIGHT)), pace(step)))
            return "frame-rate-dependent";
    }
    return is_fixed ? "speed-ignored" : NULL;
}

static const char *name_mistake(void)
{
    const Run *straight = next_run(NULL, "straight"), *diagonal = next_run(NULL, "diagonal");
    if (!passing("directions")) return name_direction(straight);
    if (!passing("speed")) return name_speed(straight);
    bool is_long = near(pace(first_step(diagonal, KEY_RIGHT)), sqrt(2) * value(diagonal, "speed"));
    return is_long ? "fast-diagonal" : NULL;
}

void judge(void)
{
    EACH_RUN (run, "straight")
        check_straight(run);
    EACH_RUN (run, "diagonal")
        check_diagonal(run);
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
