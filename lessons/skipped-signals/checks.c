// Jumps that pass over markers. A model playhead says what each frame really reaches, so it does
// not matter how the script gets there. A run is judged up to its first misplaced playhead.
#include "check.h"

#include <string.h>

#define SLACK 0.0005 // rounding
#define HAIR 0.001   // less than any frame, so that two markers usually fire together
#define NONE (-1)

// == Scenarios ==

static Scenario *add_timeline(const char *name, double fps, double seconds)
{
    Scenario *s = scenario(name, fps, seconds);
    use_no_character(s);
    timeline_length(s, 6);
    return s;
}

static void add_signal(Scenario *s, double time, const char *tag)
{
    add_marker(s, MARK_SIGNAL, time, tag, false);
}

// A time that is not at the end of a frame at any of the even rates.
static double draw_time(double low, double high)
{
    return draw(low, high, 0.1) + 0.0125;
}

// With `close`, there are signals a hair to each side of the jump and of its destination.
static Scenario *add_skip(const char *name, double fps, bool close, bool conditional)
{
    double jump = draw_time(0.3, 0.5), to = draw_time(1.5, 2.5);
    Scenario *s = add_timeline(name, fps, 1.2);
    add_signal(s, close ? jump - HAIR : 0.1, "bell");
    add_marker(s, MARK_JUMP, jump, "end", conditional);
    add_signal(s, jump + (close ? HAIR : 0.2), "boom");
    add_signal(s, 1.1, "crash");
    add_signal(s, to - (close ? HAIR : 0.2), "roar");
    add_marker(s, MARK_DESTINATION, to, "end", false);
    add_signal(s, to + (close ? HAIR : 0.2), "horn");
    add_signal(s, to + 0.5, "cheer");
    return s;
}

// The first pass skips a part, and the later ones play it.
static void add_loop(double fps)
{
    double top = draw_time(0.1, 0.2);
    Scenario *s = add_timeline("loop", fps, 2.2);
    add_signal(s, top - HAIR, "intro");
    add_marker(s, MARK_DESTINATION, top, "top", false);
    add_signal(s, top + HAIR, "kick");
    add_marker(s, MARK_JUMP, top + 0.2, "fill", true);
    add_signal(s, top + 0.3, "snare");
    add_marker(s, MARK_DESTINATION, top + 0.4, "fill", false);
    add_signal(s, top + 0.5, "clap");
    add_marker(s, MARK_JUMP, top + 0.6, "top", false);
    add_signal(s, top + 0.7, "outro");
    key_hold(s, at_time(0), KEY_ACTION, 0.55);
}

static void add_nested(double fps)
{
    double to = draw_time(1.5, 2.5);
    Scenario *s = add_timeline("nested", fps, 1.2);
    add_marker(s, MARK_JUMP, 0.1125, "typo", false);
    add_signal(s, 0.1125 + HAIR, "bell");
    add_marker(s, MARK_JUMP, draw_time(0.3, 0.5), "end", false);
    add_marker(s, MARK_DESTINATION, 0.8, "wait", false);
    add_marker(s, MARK_JUMP, 1.2, "wait", false);
    add_marker(s, MARK_DESTINATION, to, "end", false);
    add_signal(s, to + 0.2, "horn");
    add_marker(s, MARK_DESTINATION, to + 0.4, "end", false);
}

void build_scenarios(void)
{
    add_skip("skip", 60, false, false);
    add_skip("close", 30, true, false);
    add_skip("close", 144, true, false);
    key_hold(add_skip("close", UNEVEN, true, true), at_time(0), KEY_ACTION, INFINITY);
    add_skip("not-taken", 60, true, true);
    add_loop(60);
    add_loop(UNEVEN);
    add_nested(60);
    add_nested(UNEVEN);
}

void build_play(Scenario *scene)
{
    use_no_character(scene);
    timeline_length(scene, 6);
    add_marker(scene, MARK_DESTINATION, 0, "top", false);
    add_signal(scene, 0.5, "bell");
    add_marker(scene, MARK_JUMP, 1, "skip", true);
    add_signal(scene, 1.7, "boom");
    add_signal(scene, 2.4, "crash");
    add_signal(scene, 3.1, "roar");
    add_marker(scene, MARK_DESTINATION, 3.9, "skip", false);
    add_signal(scene, 4.3, "horn");
    add_marker(scene, MARK_JUMP, 5.5, "top", false);
}

// == The model ==

typedef struct {
    const Frame *frame;
    unsigned due;     // the signals reached, a bit for each marker
    int jump, target; // the jump that is taken, or NONE
    double low, high; // where the playhead may end: a script may carry over its overshoot
} Step;

static int destination_of(const Frame *f, int jump)
{
    const Run *run = f->run;
    if (marker_is_conditional(run, jump) && !(f->held & KEY_ACTION)) return NONE;
    for (int i = 0; i < marker_count(run); i++)
        if (marker_kind(run, i) == MARK_DESTINATION &&
            strcmp(marker_tag(run, i), marker_tag(run, jump)) == 0)
            return i;
    return NONE;
}

static Step step_from(const Frame *f, double previous)
{
    double reached = (float)(f[-1].timeline + f->dt); // the engine's playhead is a float
    Step step = {f, 0, NONE, NONE, reached, reached};
    for (int i = 0; i < marker_count(f->run); i++) {
        double time = marker_time(f->run, i);
        if (time <= previous || time > reached) continue;
        if (marker_kind(f->run, i) == MARK_SIGNAL) step.due |= 1U << i;
        int target = marker_kind(f->run, i) == MARK_JUMP ? destination_of(f, i) : NONE;
        if (target == NONE) continue;
        double to = marker_time(f->run, target);
        return (Step){f, step.due, i, target, to, to + reached - time};
    }
    return step;
}

static int count_for(const Frame *f, EventKind kind, int marker)
{
    int count = 0;
    EACH_EVENT (event, f)
        count += event->kind == kind && event->id == marker;
    return count;
}

static bool is_named(const Run *run, const char *name)
{
    return strcmp(run->name, name) == 0;
}

// == Checks ==

typedef enum { FINE, MISPLACED, UNREACHED, MISSED } Flaw;

// The first flaw of all, for the diagnosis.
static struct {
    Flaw flaw;
    const Frame *frame;
    int marker;
    Step jump; // the latest jump up to then; its frame is NULL if there was none
} first;

static void keep_flaw(Flaw flaw, const Frame *f, int marker, Step jump)
{
    if (first.flaw != FINE) return;
    first.flaw = flaw;
    first.frame = f;
    first.marker = marker;
    first.jump = jump;
}

static bool check_playhead(Step step, Step jump)
{
    const Frame *f = step.frame;
    allow(f, "timeline", step.low, step.high);
    if (f->timeline >= step.low - SLACK && f->timeline <= step.high + SLACK) return true;
    bool diverted = is_named(f->run, "nested") && jump.frame == f - 1;
    check(diverted ? "skipped-jumps" : "playhead");
    keep_flaw(MISPLACED, f, NONE, jump);
    return expect_near(f, diverted ? "diverted" : "playhead", f->timeline, step.low, SLACK);
}

static void check_signals(Step step, Step jump, bool gone_back)
{
    const Frame *f = step.frame;
    for (int i = 0; i < marker_count(f->run); i++) {
        int due = (int)(step.due >> i & 1), played = count_for(f, EVENT_SIGNAL, i);
        if (played == due) continue;
        detail("marker", marker_time(f->run, i));
        detail("playhead", f->timeline);
        check(!due ? "silent" : gone_back ? "rearmed" : "reached");
        keep_flaw(played > due ? UNREACHED : MISSED, f, i, jump);
        expect_between(f, !due ? "unreached" : played ? "repeated" : "missed", played, due, due);
    }
}

static void check_run(const Run *run)
{
    Step jump = {0};
    double previous = -1;
    bool gone_back = false;
    EACH_FRAME (f, run) {
        Step step = step_from(f, previous);
        if (step.jump != NONE) jump = step;
        if (!check_playhead(step, jump)) return;
        check_signals(step, jump, gone_back);
        gone_back |= step.target < step.jump;
        previous = step.jump != NONE ? step.low : f->timeline;
    }
}

static bool has_any(EventKind kind)
{
    EACH_RUN (run, NULL)
        if (next_event(run->frames, kind)) return true;
    return false;
}

// Without jumps nothing is skipped, and without signals every skip is silent.
static void skip_unproven(void)
{
    const char *const ids[] = {"silent", "reached", "rearmed", "skipped-jumps"};
    for (int i = 0; i < 4; i++) {
        check(ids[i]);
        if (!passing("playhead")) skip("playhead-first");
    }
    check("silent");
    if (!has_any(EVENT_SIGNAL)) skip("signals-first");
}

// == Diagnosis ==

// What the frame last set the previous time to, or NaN.
static double previous_set(const Frame *f)
{
    double time = NAN;
    EACH_EVENT (event, f)
        if (event->kind == EVENT_SET_PREVIOUS) time = event->amount;
    return time;
}

static bool was_played_before(const Frame *f, int marker)
{
    for (const Frame *before = f->run->frames; before < f; before++)
        if (count_for(before, EVENT_SIGNAL, marker) > 0) return true;
    return false;
}

static const char *name_missed(void)
{
    const Frame *f = first.frame;
    bool back = first.jump.target < first.jump.jump;
    if (count_for(f, EVENT_MARKER, first.marker) == 0)
        return back && isnan(previous_set(first.jump.frame)) ? "only-forwards" : NULL;
    if (back) return was_played_before(f, first.marker) ? "played-only-once" : NULL;
    return is_named(f->run, "loop") ? NULL : "muted";
}

// A script that filters signals by hand is first caught by a near one; its cause shows elsewhere.
static bool takes_skipped_jumps(void)
{
    return !passing("skipped-jumps") && !has_any(EVENT_SET_PREVIOUS) &&
           !is_named(first.frame->run, "skip");
}

static const char *name_mistake(void)
{
    const Frame *f = first.frame, *jumped = first.jump.frame;
    if (!has_any(EVENT_SIGNAL)) return "no-signals";
    if (!jumped) return NULL;
    double previous = previous_set(jumped);
    if (first.flaw == MISPLACED && f == jumped)
        return !isnan(previous) && !has_any(EVENT_SET_TIME) ? "playhead-not-moved" : NULL;
    if (fabs(previous - first.jump.low) > SLACK) return "wrong-previous-time";
    if (takes_skipped_jumps()) return "skipped-jump-taken";
    if (first.flaw == MISSED) return name_missed();
    if (first.flaw != UNREACHED || first.marker < first.jump.jump) return NULL;
    if (isnan(previous)) return first.marker < first.jump.target ? "previous-not-moved" : NULL;
    return f == jumped ? "previous-set-late" : NULL;
}

void judge(void)
{
    check("playhead");
    EACH_RUN (run, NULL)
        check_run(run);
    skip_unproven();
    const char *mistake = first.flaw == FINE ? NULL : name_mistake();
    if (mistake) diagnose(mistake);
}
