// Casts, bodies, the timeline and the heap. The figures are those that the lessons quote.
#include "test.h"

#include "base/quota.h"
#include "engine/body.h"
#include "engine/heap.h"
#include "engine/sweep.h"
#include "engine/timeline.h"

static const Vec DOWN = {0, -1, 0};

static const Level *floor_level(double degrees)
{
    static Solid solid;
    static const Level LEVEL = {&solid, 1};
    solid = solid_make(vec(0, -1, 0), vec(50, 1, 50), degrees);
    return &LEVEL;
}

TEST(the_ground_probe_sees_a_floor_0_to_20_cm_below_the_feet)
{
    const double heights[] = {-0.01, 0, 0.01, 0.2, 0.21};
    for (int i = 0; i < 5; i++) {
        Hit hit = sweep_cast(floor_level(0), vec(0, heights[i] + 0.1, 0), 0.1, DOWN, 0.2);
        assert_int_equal(hit.solid != NULL, i > 0 && i < 4);
        if (hit.solid) assert_near(hit.distance, heights[i], 1e-9);
    }
}

TEST(a_cast_normalises_its_direction_and_zero_finds_nothing)
{
    Hit hit = sweep_cast(floor_level(0), vec(0, 3, 0), 0, vec(400, -300, 0), 6);
    assert_near(hit.distance, 5, 1e-9);
    assert_near(hit.point.x, 4, 1e-9);
    assert_near(hit.normal.y, 1, 1e-9);
    assert_null(sweep_cast(floor_level(0), vec(0, 0.1, 0), 0, vec(0, 0, 0), 6).solid);
    assert_null(sweep_cast(floor_level(0), vec(0, 0.1, 0), 0.1, vec(0, 0, 0), 6).solid);
}

TEST(a_ray_ignores_what_it_starts_inside)
{
    assert_null(sweep_cast(floor_level(0), vec(0, -0.5, 0), 0, DOWN, 9).solid);
    assert_null(sweep_cast(floor_level(0), vec(0, -0.5, 0), 0, vec(0, 1, 0), 9).solid);
}

static double apex_after(double speed)
{
    const BodyShape shape = {false, 0.5, 1, -9.81};
    Body body = {.velocity = {0, speed, 0}};
    Vec center = vec(0, 0.5, 0);
    double highest = 0;
    do {
        body_step(floor_level(0), &shape, &body, &center, 0.02);
        highest = fmax(highest, center.y - 0.5);
    } while (!body_is_grounded(&body));
    assert_near(center.y, 0.5, 1e-4);
    return highest;
}

TEST(a_body_jumps_by_semi_implicit_euler)
{
    assert_near(apex_after(5), 1.2247, 1e-4);
    assert_near(apex_after(10), 4.9969, 1e-4);
}

TEST(a_force_acts_for_one_step)
{
    Body body = {.force = {5, 0, 0}};
    Vec center = vec(0, 9, 0);
    for (int i = 0; i < 2; i++)
        body_step(floor_level(0), &(BodyShape){false, 0.5, 1, 0}, &body, &center, 0.02);
    assert_near(body.velocity.x, 0.1, 1e-12);
}

TEST(a_square_rests_on_two_corners_and_enters_once)
{
    Body body = {0};
    Vec center = vec(0, 0.5, 0);
    for (int step = 0; step < 2; step++) {
        body_step(floor_level(0), &(BodyShape){true, 0.5, 1, -9.81}, &body, &center, 0.02);
        assert_int_equal(body.touch_count, 2);
        assert_near(body.touches[0].point.x, -0.5, 1e-9);
        assert_near(body.touches[1].point.x, 0.5, 1e-9);
        assert_int_equal(body.touches[1].entered, step == 0);
    }
}

TEST(a_fast_body_stays_above_a_slope_and_reports_its_normal)
{
    for (int square = 0; square < 2; square++) {
        Body body = {.velocity = {0, -1e9, 0}};
        Vec center = vec(0, 3, 0);
        body_step(floor_level(20), &(BodyShape){square, 0.25, 1, -9.81}, &body, &center, 0.02);
        body_step(floor_level(20), &(BodyShape){square, 0.25, 1, -9.81}, &body, &center, 0.02);
        assert_int_equal(body.touch_count, 1);
        assert_near(body.touches[0].normal.y, cos(20 * M_PI / 180), 1e-9);
    }
}

// The marks that one frame fires, as bits.
static int fired(Timeline *timeline, const Track *track, float dt)
{
    int marks = 0;
    timeline_advance(timeline, track, dt);
    for (int mark; (mark = timeline_next(timeline)) >= 0;)
        marks |= 1 << mark;
    return marks;
}

TEST(a_jump_fires_what_it_passes_unless_the_previous_time_moves_too)
{
    const Track track = {(Mark[]){{.time = 0}, {.time = 1}, {.time = 2}, {.time = 3}}, 4, 3};
    Timeline timeline = timeline_new();
    assert_int_equal(fired(&timeline, &track, 0.5F), 1);
    timeline_set_time(&timeline, &track, 2.25F);
    assert_int_equal(fired(&timeline, &track, 0.25F), 2 | 4);
    timeline_set_time(&timeline, &track, 0.5F);
    assert_int_equal(fired(&timeline, &track, 0.25F), 0);
    assert_int_equal(fired(&timeline, &track, 0.25F), 2);
    timeline_set_time(&timeline, &track, 2);
    timeline_set_previous(&timeline, 2);
    assert_int_equal(fired(&timeline, &track, 9), 8);
    assert_int_equal(fired(&timeline, &track, 9), 0);
}

TEST(heap_blocks_never_overlap_and_are_counted)
{
    enum { SLOTS = 32 };
    Arena arena = {0};
    Heap heap = {0};
    uint32_t offsets[SLOTS] = {0}, sizes[SLOTS] = {0}, live = 0;
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        int slot = (int)test_draw(&seed, 0, SLOTS);
        if (offsets[slot]) heap_release(&heap, heap_find(&heap, offsets[slot]));
        assert_null(heap_find(&heap, offsets[slot]));
        live -= sizes[slot];
        live += sizes[slot] = (uint32_t)pow(2, test_draw(&seed, -1, 16));
        offsets[slot] = heap_allocate(&arena, &heap, sizes[slot]);
        assert_true(offsets[slot] && offsets[slot] % 16 == 0 && heap.live_bytes == live);
        for (int k = 0; k < SLOTS; k++)
            assert_true(k == slot || offsets[k] + sizes[k] <= offsets[slot] ||
                        offsets[slot] + sizes[slot] <= offsets[k]);
    }
    assert_int_equal(heap_allocate(&arena, &heap, QUOTA_HEAP_BYTES), 0);
    assert_int_equal(heap_allocate(&arena, &heap, UINT32_MAX), 0);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_probe_sees_a_floor_0_to_20_cm_below_the_feet),
        cmocka_unit_test(a_cast_normalises_its_direction_and_zero_finds_nothing),
        cmocka_unit_test(a_ray_ignores_what_it_starts_inside),
        cmocka_unit_test(a_body_jumps_by_semi_implicit_euler),
        cmocka_unit_test(a_force_acts_for_one_step),
        cmocka_unit_test(a_square_rests_on_two_corners_and_enters_once),
        cmocka_unit_test(a_fast_body_stays_above_a_slope_and_reports_its_normal),
        cmocka_unit_test(a_jump_fires_what_it_passes_unless_the_previous_time_moves_too),
        cmocka_unit_test(heap_blocks_never_overlap_and_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
