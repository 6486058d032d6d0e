// An endless floor plan. The character is walked through it and put down just inside and just
// outside its corridors, and the lamp must say which. Every check has places of both kinds.
#include "check.h"

#define PITCH 4.0
#define HALF_LENGTH 0.5
#define HALF_WIDTH 0.25
#define EDGE 0.0105 // this near an edge, either answer will do
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// == Scenarios ==

static void add_floor(Scenario *s)
{
    add_box(s, vec(-2000, -1, -2000), vec(2000, 0, 2000), "ground");
}

static void add_examples(void)
{
    const double places[][2] = {{10, 4}, {4, 4}, {-12, -6}, {1.3, 0}, {2.4, 0}, {2, 3.9}};
    Scenario *s = scenario("examples", 30, 0.2 * COUNT(places));
    add_floor(s);
    for (int i = 0; i < COUNT(places); i++)
        teleport(s, at_time(0.2 * i), vec(places[i][0], REST_HEIGHT, places[i][1]));
}

// Each frame has a new place, on a lattice round the middle of one corridor.
static void add_survey(const char *name, double rooms_x, double rooms_z, bool along_x)
{
    const double alongs[] = {0, 0.48, -0.48, 0.52, -0.52, 0.7, -0.7, 1.3, -1.3, 1.9};
    const double acrosses[] = {0.1, -0.1, 0.23, -0.23, 0.27, -0.27, 0.45, -0.45, 0.9, -1.9};
    int count = COUNT(alongs) * COUNT(acrosses);
    Scenario *s = scenario(name, 30, count / 30.0);
    add_floor(s);
    for (int i = 0; i < count; i++) {
        double along = PITCH / 2 + alongs[i / COUNT(acrosses)];
        double across = acrosses[i % COUNT(acrosses)];
        Vec place = vec(rooms_x * PITCH + (along_x ? along : across), REST_HEIGHT,
                        rooms_z * PITCH + (along_x ? across : along));
        if (i == 0) start_at(s, place);
        teleport(s, at_time(fmax(i - 0.5, 0) / 30), place);
    }
}

static void add_walk(const char *name, double fps, Vec from, Key key)
{
    Scenario *s = scenario(name, fps, 1.5);
    add_floor(s);
    guide(s, draw(4, 5, 0.1), -12, 0);
    start_at(s, vec(from.x, REST_HEIGHT, from.z));
    key_hold(s, at_time(0), key, INFINITY);
}

void build_scenarios(void)
{
    add_examples();
    add_walk("along-x", 60, vec(0.1, 0, 0.1), KEY_RIGHT);
    add_survey("along-x", draw(1, 3, 1), draw(1, 3, 1), true);
    add_walk("along-z", 144, vec(0.1, 0, 0.1), KEY_FORWARD);
    add_survey("along-z", draw(1, 3, 1), draw(1, 3, 1), false);
    add_walk("negative", UNEVEN, vec(-0.1, 0, -0.1), KEY_LEFT);
    for (int along_x = 0; along_x < 2; along_x++) {
        add_survey("negative", draw(-4, -2, 1), draw(1, 3, 1), along_x);
        add_survey("negative", draw(1, 3, 1), draw(-4, -2, 1), along_x);
        add_survey("negative", along_x ? -1 : 0, along_x ? 0 : -1, along_x);
        add_survey("endless", draw(150, 240, 1), draw(150, 240, 1), along_x);
        add_survey("endless", draw(-240, -150, 1), draw(-240, -150, 1), along_x);
    }
}

void build_play(Scenario *scene)
{
    add_floor(scene);
    guide(scene, 2.5, -12, 0);
}

// == Ways to answer "in a corridor?": the right one, and well-known wrong ones ==

typedef struct {
    const char *mistake;
    double half_length, half_width;
    double shift; // added to both coordinates
    bool plain;   // the remainder is not folded back towards the next room
    bool whole;   // fractions are dropped
    bool either;  // one coordinate in range is enough
    bool y_for_z;
    bool no_x, no_z; // corridors in that direction are missed
} Recipe;

static const Recipe RIGHT = {NULL, .half_length = HALF_LENGTH, .half_width = HALF_WIDTH};

static double reduce(const Recipe *recipe, double coordinate)
{
    double rest = fmod(fabs(coordinate) + recipe->shift, PITCH);
    if (recipe->whole) rest = floor(rest);
    return recipe->plain ? rest : fmin(rest, PITCH - rest);
}

// How far inside a corridor the recipe puts the character; negative is outside.
static double depth(const Recipe *recipe, const Frame *f)
{
    double x = reduce(recipe, f->position.x);
    double z = reduce(recipe, recipe->y_for_z ? f->position.y : f->position.z);
    double (*join)(double, double) = recipe->either ? fmax : fmin;
    double along_x = join(recipe->half_length - fabs(x - PITCH / 2), recipe->half_width - z);
    double along_z = join(recipe->half_length - fabs(z - PITCH / 2), recipe->half_width - x);
    return fmax(recipe->no_x ? -1 : along_x, recipe->no_z ? -1 : along_z);
}

static bool agrees(const Recipe *recipe, const Frame *f)
{
    double inside = depth(recipe, f);
    return fabs(inside) < EDGE || f->lamp == (inside > 0);
}

// == Checks: each is named as its scenarios are ==

static void check_lamp(const Run *run)
{
    check(run->name);
    EACH_FRAME (f, run) {
        double inside = depth(&RIGHT, f);
        allow(f, "lamp", inside >= EDGE, inside > -EDGE);
        detail("x", f->position.x);
        detail("z", f->position.z);
        expect(f, inside > 0 ? "lamp-off" : "lamp-on", agrees(&RIGHT, f));
    }
}

// == Diagnosis ==

// Signs are a mistake of their own, so a recipe is known by the positive side alone.
static bool follows(const Recipe *recipe)
{
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run)
            if (f->position.x > 0 && f->position.z > 0 && !agrees(recipe, f)) return false;
    return true;
}

static const char *name_recipe(void)
{
    const double length = HALF_LENGTH, width = HALF_WIDTH;
    const Recipe recipes[] = {
        {"negative-coordinates", length, width, .shift = 0},
        {"half-missed", length, width, .plain = true},
        {"half-missed", length, 2 * width, .plain = true},
        {"shifted", length, 2 * width, .shift = width, .plain = true},
        {"one-direction", length, width, .no_x = true},
        {"one-direction", length, width, .no_z = true},
        {"size-not-halved", 2 * length, width, .shift = 0},
        {"size-not-halved", length, 2 * width, .shift = 0},
        {"size-not-halved", 2 * length, 2 * width, .shift = 0},
        {"width-ignored", length, PITCH, .shift = 0},
        {"or-for-and", length, width, .either = true},
        {"y-for-z", length, width, .y_for_z = true},
        {"whole-metres", length, width, .whole = true},
    };
    for (int i = 0; i < COUNT(recipes); i++)
        if (follows(&recipes[i])) return recipes[i].mistake;
    return NULL;
}

static const char *name_mistake(void)
{
    bool comes_on = false, goes_off = false, on_further_out = false, ever_off = false;
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            comes_on |= f->lamp;
            goes_off |= f[-1].lamp && !f->lamp;
            ever_off |= !f->lamp;
            on_further_out |= f->lamp && vec_length(f->position) > PITCH;
        }
    if (!comes_on) return "never-on";
    if (!goes_off) return ever_off ? "lamp-stays-on" : NULL;
    return on_further_out ? name_recipe() : "not-repeated";
}

void judge(void)
{
    bool right = true;
    EACH_RUN (run, NULL) {
        check_lamp(run);
        right &= passing(run->name);
    }
    const char *mistake = right ? NULL : name_mistake();
    if (mistake) diagnose(mistake);
}
