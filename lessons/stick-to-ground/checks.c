// Sticking to the ground. Any push or snap is allowed, so the ground is judged by isGrounded at
// each frame's end, and the air by the sum of each frame's moves. That is what was asked, since
// a move near the top of a jump may be too short to be made.
#include "check.h"

#define SLACK 0.01   // m/s
#define SETTLED 0.25 // seconds: the first moves may be too short to count
#define MIN_MOVE 0.001
#define GENTLE (-2.0) // the fastest that a fall may start
#define MAX_SNAP 0.6  // metres, in the first frame off a ledge
#define EDGE 1.0
#define DEGREE (3.14159265358979323846 / 180)

// == Scenarios ==

static Scenario *walker(const char *name, double fps, double seconds, double speed, double gravity)
{
    Scenario *s = scenario(name, fps, seconds);
    minimum_move(s, MIN_MOVE);
    set_value(s, "speed", speed);
    set_value(s, "gravity", gravity);
    set_value(s, "jumpSpeed", draw(3, 4.5, 0.1));
    return s;
}

static void add_block(Scenario *s, double left, double right, double top)
{
    add_box(s, vec(left, top - 8, -1.5), vec(right, top, 1.5), "ground");
}

static void add_stand(double fps, double speed, double gravity)
{
    add_block(walker("stand", fps, 0.6, speed, gravity), -5, 5, 0);
}

// Jumps, presses jump again in the air, lands and stands.
static void add_jump(double fps)
{
    Scenario *s = walker("jump", fps, 1.4, draw(3, 6, 0.1), draw(-20, -14, 0.1));
    add_block(s, -5, 5, 0);
    key_hold(s, at_time(0.35), KEY_JUMP, 0.05);
    key_hold(s, at_time(0.5), KEY_JUMP, 0.05);
    key_hold(s, at_time(0.55), KEY_LEFT, 0.1);
}

// A push that follows the walk shows only in a jump on the move.
static void add_running_jump(double fps, Key key)
{
    Scenario *s = walker("running-jump", fps, 0.6, draw(3, 6, 0.1), draw(-20, -14, 0.1));
    add_block(s, -5, 5, 0);
    key_hold(s, at_time(0.25), key, INFINITY);
    key_hold(s, at_time(0.35), KEY_JUMP, 0.05);
}

// Over the brow and down to the flat, going `way` along x.
static void add_hill(double fps, double speed, double degrees, double way)
{
    Scenario *s = walker("hill", fps, 0.5 + 5 / speed, speed, draw(-14, -8, 0.1));
    Vec brow = vec(way, 0, 0), foot = vec(4 * way, -3 * tan(degrees * DEGREE), 0);
    add_block(s, -1, 1, 0);
    add_ramp(s, way > 0 ? brow : foot, way > 0 ? foot : brow, 3, "ground");
    add_block(s, -20, 20, foot.y);
    remember(s, "slope", degrees);
    key_hold(s, at_time(0.35), way > 0 ? KEY_RIGHT : KEY_LEFT, INFINITY);
}

static void add_ledge(double fps, double speed, double start)
{
    Scenario *s = walker("ledge", fps, 1 + 1.8 / speed, speed, draw(-14, -8, 0.1));
    add_block(s, -5, EDGE, 0);
    start_at(s, vec(start, REST_HEIGHT, 0));
    key_hold(s, at_time(0.6), KEY_RIGHT, INFINITY);
}

void build_scenarios(void)
{
    add_stand(60, 4, draw(-14, -10, 0.1));
    add_stand(144, 4, draw(-14, -10, 0.1));
    add_stand(360, 0, draw(-8, -6, 0.1));
    add_stand(UNEVEN, 4, draw(-8, -6, 0.1));
    add_jump(60);
    add_jump(240);
    add_jump(UNEVEN);
    add_hill(60, draw(3.5, 4.5, 0.1), draw(25, 35, 1), 1);
    add_hill(30, draw(7, 8, 0.1), draw(41, 44, 1), 1);
    add_hill(240, draw(7, 8, 0.1), draw(41, 44, 1), -1);
    add_hill(UNEVEN, draw(2, 3, 0.1), draw(35, 44, 1), -1);
    add_ledge(60, draw(4, 6, 0.1), 0);
    add_ledge(144, draw(2, 4, 0.1), 0);
    // A frame that ends on the very edge hides a snap, so the edge is met at three points of a
    // stride.
    double speed = draw(7, 8, 0.1);
    for (int i = 0; i < 3; i++)
        add_ledge(30, speed, speed / 30 * i / 3);
    add_running_jump(60, KEY_RIGHT);
    add_running_jump(144, KEY_LEFT);
}

void build_play(Scenario *scene)
{
    minimum_move(scene, MIN_MOVE);
    add_box(scene, vec(-6, -8, -1.5), vec(-4, 3, 1.5), "wall");
    add_block(scene, -4, 1.5, 0);
    add_ramp(scene, vec(1.5, 0, 0), vec(7.5, -3, 0), 3, "platform");
    add_block(scene, 1.5, 10, -3);
    add_block(scene, 10, 15, -4);
    add_ramp(scene, vec(15, -4, 0), vec(19, -1.5, 0), 3, "platform");
    add_ramp(scene, vec(19, -1.5, 0), vec(22, -4, 0), 3, "platform");
    add_block(scene, 15, 28, -4);
    add_scenery(scene, vec(25, -4, -0.5), vec(26, -2, 0.5), "goal");
    teleport(scene, on_crossing(vec(0, -12, 0), vec(0, -1, 0), EACH_TIME), vec(0, REST_HEIGHT, 0));
}

// == Checks ==

static void check_grounded(const Frame *from, const Frame *to, const char *message)
{
    for (const Frame *f = from; f <= to; f++)
        expect(f, message, f->grounded);
}

static void check_ground(void)
{
    check("standing");
    EACH_RUN (run, "stand") {
        EACH_FRAME (f, run)
            allow(f, "speed", -INFINITY, -MIN_MOVE / f->dt);
        check_grounded(frame_at(run, SETTLED), last_frame(run), "flicker");
    }
    EACH_RUN (run, "jump")
        if (next_landing(frame_at(run, 0.5)))
            check_grounded(next_landing(frame_at(run, 0.5)), last_frame(run), "flicker");
    check("slopes");
    EACH_RUN (run, "hill") {
        const Frame *from = next_press(run->frames, KEY_LEFT | KEY_RIGHT);
        check_grounded(from + 2, last_frame(run), "hop");
        expect(last_frame(run), "not-down", last_frame(run)->position.y < -0.5);
    }
}

// The first frame after the last grounded one, or NULL if the run does not end in a fall.
static const Frame *leaves_ledge(const Run *run)
{
    const Frame *f = last_frame(run);
    while (f->index > 0 && !f[-1].grounded && f[-1].position.x > EDGE)
        f--;
    return f + 3 <= last_frame(run) ? f : NULL;
}

// Checks a flight that had a speed from `low` to `high` as the frame `from` began.
static void check_flight(const Frame *from, const char *message, double low, double high)
{
    double gravity = value(from->run, "gravity");
    for (const Frame *f = from; f <= last_frame(from->run) && !f->supported; f++) {
        double least = low + gravity * (f->time - from[-1].time);
        double most = high + gravity * (f[-1].time - from[-1].time);
        // A script that adds no gravity in the first frame stays that frame behind.
        if (f > from) most -= gravity * fmax(from->dt - f->dt, 0);
        allow(f, "speed", least, most);
        expect_between(f, message, f->asked.y, least - SLACK, most + SLACK);
    }
}

static void check_ledge(const Run *run)
{
    const Frame *f = leaves_ledge(run), *end = last_frame(run);
    check("ledge");
    expect(end, "no-fall", f != NULL);
    if (!f) return;
    double gravity = value(run, "gravity");
    expect_between(f, "snap", f[-1].position.y - f->position.y, -INFINITY, MAX_SNAP);
    check_flight(f + 1, "plunge", GENTLE + 2 * gravity * f->dt, 0);
    expect_near(end, "gravity", (end->asked.y - f[2].asked.y) / (end->time - f[2].time), gravity,
                0.1);
}

// The frame in which the jump leaves the ground: that of the press, or the next.
static const Frame *launch_of(const Run *run)
{
    const Frame *f = next_press(run->frames, KEY_JUMP);
    return f->asked.y > 0.1 ? f : f + 1;
}

static void check_jump(const Run *run)
{
    const Frame *f = launch_of(run);
    double speed = value(run, "jumpSpeed");
    check("jump");
    if (expect(f, "no-jump", f->asked.y > 0.1 && !f->supported))
        check_flight(f, "jump", speed, speed);
}

static void check_walk(const Run *run)
{
    check("walk");
    EACH_FRAME (f, run) {
        double x = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        expect_near(f, "walk", f->asked.x, x, SLACK);
        expect_near(f, "depth", f->asked.z, 0, SLACK);
    }
}

// == Diagnosis ==

static const char *name_flicker(void)
{
    EACH_RUN (run, "stand")
        for (const Frame *f = frame_at(run, SETTLED); f <= last_frame(run); f++) {
            if (f->grounded || !f->supported || f->moves == 0) continue;
            if (fabs(f->asked.y * f->dt) < MIN_MOVE) return "push-too-weak";
            return f->moves > 1 && f->flags & TOUCH_BELOW ? "walk-moved-last" : NULL;
        }
    return NULL;
}

// The speed at which a flight would have begun, going by its frame `f`.
static double first_speed(const Frame *from, const Frame *f)
{
    return f->asked.y - value(f->run, "gravity") * (f->time - from[-1].time);
}

static const char *name_fall(void)
{
    const Run *stand = next_run(NULL, "stand"), *jump = next_run(NULL, "jump");
    const Frame *off = leaves_ledge(next_run(NULL, "ledge")), *launch = launch_of(jump);
    if (last_frame(stand)->asked.y < frame_at(stand, SETTLED)->asked.y - 2) return "no-reset";
    EACH_RUN (run, "ledge") {
        const Frame *f = leaves_ledge(run);
        if (f && f[-1].position.y - f->position.y > MAX_SNAP) return "push-too-strong";
    }
    if (!off || first_speed(off, off + 2) > GENTLE - 0.5) return NULL;
    const Frame *landing = next_landing(launch + 1);
    if (passing("jump")) return "push-kept";
    bool is_pushed = landing && first_speed(launch, landing - 1) < value(jump, "jumpSpeed") - 1;
    return is_pushed ? "push-in-air" : NULL;
}

static bool is_pushed_at_launch(const Run *run)
{
    const Frame *f = next_press(run->frames, KEY_JUMP);
    return value(run, "jumpSpeed") - f->asked.y > 0.5 && f->asked.y > f[-1].asked.y + 1;
}

static const char *name_jump(void)
{
    const Run *run = next_run(NULL, "jump");
    const Frame *f = next_press(run->frames, KEY_JUMP);
    const Frame *again = next_press(f + 1, KEY_JUMP);
    if (!again[-1].supported && again[1].asked.y > again[-1].asked.y + 0.5) return "jump-in-air";
    bool is_eaten = is_pushed_at_launch(run) || is_pushed_at_launch(next_run(NULL, "running-jump"));
    return is_eaten ? "push-eats-jump" : NULL;
}

// Each way has a slow walk and a fast one, so a push that is merely weak fails both ways.
static bool hops_only_leftwards(void)
{
    int hops[2] = {0, 0};
    EACH_RUN (run, "hill") {
        const Frame *from = next_press(run->frames, KEY_LEFT | KEY_RIGHT);
        bool hopped = false;
        for (const Frame *f = from + 2; f <= last_frame(run); f++)
            hopped |= !f->grounded;
        hops[from->held == KEY_LEFT] += hopped;
    }
    return hops[0] == 0 && hops[1] == 2;
}

static const char *name_mistake(void)
{
    if (passing("walk") && hops_only_leftwards()) return "push-one-way";
    if (!passing("standing")) return name_flicker();
    if (!passing("walk")) return "walk-changed";
    if (!passing("ledge")) return name_fall();
    if (!passing("slopes")) return "hops-downhill";
    return passing("jump") ? NULL : name_jump();
}

void judge(void)
{
    check_ground();
    EACH_RUN (run, "ledge")
        check_ledge(run);
    EACH_RUN (run, "jump")
        check_jump(run);
    EACH_RUN (run, "running-jump")
        check_jump(run);
    EACH_RUN (run, NULL)
        check_walk(run);
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
