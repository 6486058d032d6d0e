// Free fall. A frame's move may use the speed at its start, at its end or anywhere between, by the
// order of the script's lines. Nothing here reaches the ground.
#include "check.h"

#define SLACK 0.005 // rounding, in m/s
#define DROP 14.0   // the height in Play

// == Scenarios ==

static void add_fall(const char *name, double fps, double seconds, double gravity, double thrown)
{
    Scenario *s = scenario(name, fps, seconds);
    set_value(s, "gravity", gravity);
    set_value(s, "speed", draw(2, 6, 0.1));
    remember(s, "thrown", thrown);
    add_box(s, vec(-7, -200, -2), vec(-3, 0, 2), "tower");
    if (thrown != 0) write_value(s, at_time(0), "verticalSpeed", thrown);
    key_hold(s, at_time(0.1), KEY_RIGHT, 0.2);
    key_hold(s, at_time(0.4), KEY_LEFT, 0.2);
}

void build_scenarios(void)
{
    double weak = draw(-8, -4, 0.1), strong = draw(-20, -14, 0.1);
    add_fall("drop", 60, 1, weak, 0);
    add_fall("drop", 60, 4, strong, 0);
    const double rates[] = {30, 144, 240, UNEVEN};
    for (int i = 0; i < 4; i++)
        add_fall("rate", rates[i], 1, weak, 0);
    add_fall("throw", 60, 1, strong, draw(4, 8, 0.5));
    add_fall("throw", UNEVEN, 1, weak, draw(-6, -3, 0.5));
}

void build_play(Scenario *scene)
{
    When again = after(on_landing(EACH_TIME), 2.5);
    start_at(scene, vec(0, DROP, 0));
    add_box(scene, vec(-60, -6, -2), vec(60, 0, 2), "ground");
    add_box(scene, vec(-5, 7.6, -1), vec(-2.5, 8, 1), "platform");
    add_box(scene, vec(-1.5, 3.6, -1), vec(1.5, 4, 1), "platform");
    add_scenery(scene, vec(5.5, 0, -0.5), vec(6.5, 2, 0.5), "goal");
    teleport(scene, again, vec(0, DROP, 0));
    write_value(scene, again, "verticalSpeed", 0);
}

// == Checks ==

static double speed_at(const Frame *f)
{
    return value(f->run, "thrown") + value(f->run, "gravity") * f->time;
}

static void check_fall(const char *id, const char *name, const char *message)
{
    check(id);
    EACH_RUN (run, name)
        EACH_FRAME (f, run) {
            double low = speed_at(f), high = speed_at(f - 1);
            allow(f, "speed", low, high);
            expect_near(f, message, f->velocity.y, (low + high) / 2, (high - low) / 2 + SLACK);
            expect_near(f, "variable", watched(f, "verticalSpeed"), low, high - low + SLACK);
        }
}

static void check_steering(const Run *run)
{
    check("steering");
    EACH_FRAME (f, run) {
        double x = value(run, "speed") * (!!(f->held & KEY_RIGHT) - !!(f->held & KEY_LEFT));
        expect_near(f, "steering", f->velocity.x, x, SLACK);
        expect_near(f, "depth", f->velocity.z, 0, SLACK);
    }
}

// == Diagnosis ==

static bool near(double a, double b)
{
    return fabs(a - b) <= 0.001 + 0.01 * fabs(b);
}

// How fast the speed changes at the start of a run, in m/s each second.
static double growth(const Run *run)
{
    return (run->frames[3].velocity.y - run->frames[1].velocity.y) /
           (run->frames[3].time - run->frames[1].time);
}

static bool changes_once_a_second(const Run *run)
{
    double change = frame_at(run, 2.5)->velocity.y - frame_at(run, 1.5)->velocity.y;
    return near(change, value(run, "gravity"));
}

static const char *name_steady(const Run *drop)
{
    const Frame *f = last_frame(drop);
    if (watched(f, "verticalSpeed") < watched(drop->frames, "verticalSpeed") - 1)
        return "speed-not-used";
    if (near(f->velocity.y, value(drop, "gravity") * f->dt)) return "speed-not-kept";
    return f->velocity.y < 0 ? "steady-fall" : NULL;
}

static const char *name_growth(const Run *weak, const Run *strong)
{
    const Run *slow = next_run(NULL, "rate");
    double share = growth(weak) / value(weak, "gravity");
    if (near(growth(weak), 0))
        return changes_once_a_second(strong) ? "once-a-second" : name_steady(weak);
    if (!near(growth(slow), growth(weak))) return "frame-rate-dependent";
    if (near(growth(strong), growth(weak))) return "hard-coded-value";
    if (!near(growth(strong) / value(strong, "gravity"), share)) return NULL;
    if (near(share, -1)) return "wrong-sign";
    if (!near(share, 1)) return "gravity-scaled";
    if (weak->frames->velocity.y < -0.5) return "not-from-rest";
    const Frame *end = last_frame(strong);
    if (fabs(end->velocity.y - end[-1].velocity.y) < SLACK) return "fall-limited";
    return passing("grows") ? "frame-rate-dependent" : NULL;
}

static const char *name_mistake(void)
{
    const Run *weak = next_run(NULL, "drop");
    if (!passing("grows") || !passing("any-rate")) return name_growth(weak, next_run(weak, "drop"));
    if (!passing("thrown"))
        return next_run(NULL, "throw")->frames[1].velocity.y < 0 ? "speed-overwritten" : NULL;
    return passing("steering") ? NULL : "steering-changed";
}

void judge(void)
{
    check_fall("grows", "drop", "speed");
    check_fall("any-rate", "rate", "rate");
    check_fall("thrown", "throw", "thrown");
    EACH_RUN (run, NULL)
        check_steering(run);
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
}
