// A row of rays under a character that the engine walks. The rays and the lamp must stay as the
// starter has them, with no use of the heap after start.
#include "check.h"

#define SLACK 0.001 // rounding
#define LIFT 0.3
#define REACH 0.5
#define UNSET_INT (-1) // what the sandbox leaves in an int that was given no value
#define DOWN vec(0, -1, 0)

// == Scenarios ==

// The walk is slow enough for the rays to leave the ledge one by one, so the lamp meets every
// count of hits. It starts on the very edge, where only a few hit, and jumps on the way.
static void add_ledge(double fps, int rays, double way)
{
    Scenario *s = scenario("ledge", fps, 3);
    double edge = draw(-3, 3, 0.1), top = draw(1, 3, 0.1), width = draw(0.7, 1.1, 0.01);
    set_value(s, "rayCount", rays);
    set_value(s, "width", width);
    guide(s, 0.8, -20, 4);
    start_at(s, vec(edge - way * 0.0937, top + REST_HEIGHT, draw(1, 3, 0.1)));
    add_box(s, vec(edge + 3 * way - 3, -1, -5), vec(edge + 3 * way + 3, top, 5), "ground");
    add_box(s, vec(-20, -2, -5), vec(20, -1, 5), "ground");
    key_hold(s, at_time(0.1), way > 0 ? KEY_RIGHT : KEY_LEFT, 1);
    key_hold(s, at_time(0.9), KEY_JUMP, 0);
    key_hold(s, at_time(1.4), way > 0 ? KEY_LEFT : KEY_RIGHT, INFINITY);
}

void build_scenarios(void)
{
    add_ledge(60, (int)draw(6, 12, 2), 1);
    add_ledge(30, 16, -1);
    add_ledge(144, 2, 1);
    add_ledge(UNEVEN, (int)draw(7, 15, 2), -1);
}

void build_play(Scenario *scene)
{
    guide(scene, 3, -18, 7);
    add_box(scene, vec(-7, -4, -2), vec(1.5, 0, 2), "ground");
    for (int i = 0; i < 5; i++)
        add_box(scene, vec(1.7 + 0.6 * i, -0.2, -1), vec(2.1 + 0.6 * i, 0, 1), "board");
    add_box(scene, vec(4.7, -4, -2), vec(5.6, 0, 2), "ground");
    add_box(scene, vec(6.8, -4, -2), vec(12, 0.4, 2), "ground");
    teleport(scene, on_crossing(vec(0, -6, 0), DOWN, EACH_TIME), vec(0, 1, 0));
}

// == Measures ==

static Vec origin_of(const Frame *f, int ray)
{
    double along = ray / (value(f->run, "rayCount") - 1) - 0.5;
    return vec_add(f->position, vec(value(f->run, "width") * along, LIFT, 0));
}

// The rays may be cast in any order.
static double nearest_ray(const Frame *f, Vec origin)
{
    double nearest = INFINITY;
    EACH_EVENT (event, f)
        if (event->kind == EVENT_CAST)
            nearest = fmin(nearest, vec_distance(event->position, origin));
    return nearest;
}

static int count_hits(const Frame *f)
{
    int hits = 0;
    EACH_EVENT (event, f)
        hits += event->kind == EVENT_CAST && event->hit;
    return hits;
}

static bool is_enough(const Run *run, int hits)
{
    return hits * 2 >= value(run, "rayCount");
}

// == Checks ==

static void check_rays(const Frame *f)
{
    double rays = value(f->run, "rayCount");
    check("same-rays");
    if (!expect_between(f, "ray-count", count_events(f, EVENT_CAST), rays, rays)) return;
    for (int i = 0; i < rays; i++)
        expect_between(f, "origin", nearest_ray(f, origin_of(f, i)), 0, SLACK);
    EACH_EVENT (event, f)
        if (event->kind == EVENT_CAST)
            expect(f, "shape",
                   vec_distance(event->vector, DOWN) < SLACK && event->radius == 0 &&
                       fabs(event->reach - REACH) < SLACK);
}

// Once the rays are right, what they hit is the truth, even at the very edge of a box.
static void check_lamp(const Frame *f)
{
    int hits = count_hits(f);
    bool wanted = is_enough(f->run, hits);
    check("same-lamp");
    allow(f, "lamp", wanted, wanted);
    detail("hits", hits);
    if (passing("same-rays"))
        expect(f, wanted ? "lamp-off" : "lamp-on", f->lamp == wanted);
    else
        skip("rays-first");
}

// The trace cannot show a freed block being used, so the challenge forbids freeing these at all.
static bool has_freed_start_block(const Frame *f)
{
    const Frame *start = f->run->frames - 1;
    return count_events(start, EVENT_FREE) > 0 || f->live_bytes < start->live_bytes;
}

// What a script holds after its first frame may be a buffer that it keeps. Growth is a leak.
static void check_heap(const Frame *f)
{
    double held = fmax(f->run->frames[-1].live_bytes, f->run->frames[0].live_bytes);
    check("no-allocation");
    allow(f, "allocations", 0, 0);
    expect_between(f, "allocations", f->allocations, 0, 0);
    if (!passing("same-rays")) skip("rays-first");
    check("no-leak");
    allow(f, "liveBytes", 0, held);
    expect_between(f, "leak", f->live_bytes, 0, held);
    expect(f, "freed", !has_freed_start_block(f));
    if (!passing("same-rays")) skip("rays-first");
}

// == Diagnosis ==

static const char *name_ray_mistake(void)
{
    bool stale = true;
    EACH_RUN (run, NULL) {
        const Frame *last = last_frame(run);
        if (count_events(last, EVENT_CAST) != value(run, "rayCount")) return "wrong-ray-count";
        stale &= nearest_ray(last, origin_of(run->frames, 0)) < 0.05 &&
                 nearest_ray(last, origin_of(last, 0)) > 0.05;
    }
    return stale ? "stale-origins" : NULL;
}

static const char *name_lamp_mistake(void)
{
    bool adds_up = true, adds_to_unset = true, unset = true, has_threshold = true;
    EACH_RUN (run, NULL) {
        int total = 0;
        double most_off = -INFINITY, fewest_on = INFINITY;
        EACH_FRAME (f, run) {
            int hits = count_hits(f);
            total += hits;
            adds_up &= f->lamp == is_enough(run, total);
            adds_to_unset &= f->lamp == is_enough(run, UNSET_INT + total);
            unset &= f->lamp == is_enough(run, UNSET_INT + hits);
            if (f->lamp) fewest_on = fmin(fewest_on, hits);
            if (!f->lamp) most_off = fmax(most_off, hits);
        }
        has_threshold &= fewest_on - most_off > 0 && isfinite(fewest_on - most_off);
    }
    if (adds_up || adds_to_unset) return "count-not-reset";
    if (unset) return "count-not-set";
    return has_threshold ? "wrong-threshold" : NULL;
}

static const char *name_heap_mistake(void)
{
    const Run *run = next_run(NULL, NULL);
    if (has_freed_start_block(last_frame(run))) return "freed-too-soon";
    if (!passing("no-leak")) return "leak";
    if (last_frame(run)->allocations > 0) return "allocates-every-frame";
    return run->frames->allocations > 0 ? "allocates-in-first-frame" : NULL;
}

static const char *name_mistake(void)
{
    if (!passing("same-rays")) return name_ray_mistake();
    return passing("same-lamp") ? name_heap_mistake() : name_lamp_mistake();
}

// The trace shows a block's size but not its use, so this can only be advice.
static bool asks_for_a_byte_a_ray(void)
{
    EACH_RUN (run, NULL) {
        bool found = false;
        EACH_EVENT (event, run->frames - 1)
            found |= event->kind == EVENT_ALLOCATE && event->amount == value(run, "rayCount");
        if (!found) return false;
    }
    return true;
}

void judge(void)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            check_rays(f);
            check_lamp(f);
            check_heap(f);
        }
    const char *mistake = name_mistake();
    if (mistake) diagnose(mistake);
    if (asks_for_a_byte_a_ray()) note("small-block");
}
