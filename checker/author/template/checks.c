// A small lesson to change into your own. docs/authoring.md is the guide.
#include "check.h"

#define SLACK 0.01 // m/s

void build_play(Scenario *scene)
{
    add_box(scene, vec(-20, -1, -3), vec(20, 0, 3), "ground");
    teleport(scene, on_crossing(vec(0, 12, 0), vec(0, 1, 0), EACH_TIME), vec(0, REST_HEIGHT, 0));
}

static void add_lift(double fps)
{
    Scenario *s = scenario("lift", fps, 1);
    add_box(s, vec(-20, -1, -3), vec(20, 0, 3), "ground");
    set_value(s, "liftSpeed", draw(3, 6, 0.1));
    key_hold(s, at_time(0.2), KEY_JUMP, 0.5);
}

void build_scenarios(void)
{
    add_lift(60);
    add_lift(144);
    add_lift(UNEVEN);
}

void judge(void)
{
    EACH_RUN (run, "lift") {
        EACH_FRAME (f, run) {
            bool held = f->held & KEY_JUMP;
            double speed = held ? value(run, "liftSpeed") : 0;
            check(held ? "rises" : "waits");
            allow(f, "speed", speed - SLACK, speed + SLACK);
            expect_near(f, "speed", f->velocity.y, speed, SLACK);
            expect_near(f, "drift", vec_length(vec_flat(f->velocity)), 0, SLACK);
        }
        const Frame *press = next_press(run->frames, KEY_JUMP);
        if (press->velocity.y > SLACK && fabs(press[1].velocity.y) < SLACK) diagnose("pressed");
    }
}
