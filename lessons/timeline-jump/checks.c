// Jumps on a timeline. Each frame is judged from where the playhead really was, by the markers
// that really fired. No forward jump passes a signal or another jump: that is the next lesson.
#include "check.h"

#include <string.h>

#define SLACK 0.0005 // rounding
#define NONE (-1)

// == Scenarios ==

// A script is a row of markers, about 0.2 s apart. Each is its kind and then its tag: ! signal,
// > jump, ? conditional jump, # destination.
static Scenario *add_timeline(const char *name, double fps, double seconds, const char *script)
{
    Scenario *s = scenario(name, fps, seconds);
    use_no_character(s);
    timeline_length(s, 4);
    for (double time = 0; *script;) {
        char tag[16] = "", sign = *script++;
        size_t length = strcspn(script, " ");
        memcpy(tag, script, length);
        script += length + (script[length] == ' ');
        MarkKind kind = sign == '!' ? MARK_SIGNAL : sign == '#' ? MARK_DESTINATION : MARK_JUMP;
        add_marker(s, kind, time, tag, sign == '?');
        time += draw(0.19, 0.21, 0.001);
    }
    return s;
}

static void hold_action(Scenario *s, double from, double to)
{
    key_hold(s, at_time(from), KEY_ACTION, to - from);
}

void build_scenarios(void)
{
    add_timeline("forward", 60, 1, "#intro !bell >gate #garden #gate !horn");
    add_timeline("forward", 144, 1.2, "!boss >boss #boss2 #bos #boss !horn >end #exit #end");
    hold_action(add_timeline("forward", UNEVEN, 0.8, "!bell >cave #camp #cave !cave"), 0, 1);
    add_timeline("loop", 60, 1.8, "!bell #verse !drum >verse !horn");
    add_timeline("loop", UNEVEN, 1.5, "#top !drum >top");
    add_timeline("duplicates", 60, 0.9, "!bell >door #hall #door !horn #door");
    add_timeline("duplicates", 30, 1.3, "!bell #again !drum >again #again");
    add_timeline("duplicates", UNEVEN, 1.5, "!bell #tune #tune !drum >tune");
    add_timeline("unknown", 60, 1.4, "#intro >nowhere !bell >out #hall #out >typo !horn");
    add_timeline("unknown", 30, 1.2, "!bell >Out !drum >out #hall #out");
    // Held for two passes and then let go; pressed just before and just after, but not at it.
    hold_action(add_timeline("condition", 60, 1.9, "!bell #wait !drum ?wait !horn"), 0.3, 1.2);
    hold_action(add_timeline("condition", 144, 0.6, "!bell ?skip #hall #skip !horn"), 0.1, 0.3);
    Scenario *s = add_timeline("condition", UNEVEN, 1.2, "!bell !drum ?skip #hall #skip !horn");
    hold_action(s, 0.1, 0.25);
    hold_action(s, 0.5, 0.7);
    add_timeline("condition", 60, 0.8, "!bell ?exit >exit #hall #exit !horn");
}

void build_play(Scenario *scene)
{
    use_no_character(scene);
    timeline_length(scene, 6);
    add_marker(scene, MARK_DESTINATION, 0, "top", false);
    add_marker(scene, MARK_DESTINATION, 0.6, "wait", false);
    add_marker(scene, MARK_SIGNAL, 1.1, "drum", false);
    add_marker(scene, MARK_JUMP, 1.6, "wait", true);
    add_marker(scene, MARK_JUMP, 2.2, "boss", false);
    add_marker(scene, MARK_DESTINATION, 3.7, "boss", false);
    add_marker(scene, MARK_SIGNAL, 4.3, "roar", false);
    add_marker(scene, MARK_JUMP, 4.9, "typo", false);
    add_marker(scene, MARK_JUMP, 5.6, "top", false);
}

// == What a frame should do ==

static bool same_tag(const Run *run, int a, int b)
{
    return strcmp(marker_tag(run, a), marker_tag(run, b)) == 0;
}

static int destination_of(const Run *run, int jump)
{
    for (int i = 0; i < marker_count(run); i++)
        if (marker_kind(run, i) == MARK_DESTINATION && same_tag(run, i, jump)) return i;
    return NONE;
}

typedef struct {
    const Frame *frame;
    int jump;   // the jump marker that fired, or NONE
    int target; // the destination to go to, or NONE
    double low, high;
} Step;

// A script may carry over the time by which the playhead overshot the jump.
static Step step_of(const Frame *f)
{
    const Run *run = f->run;
    double reached = f[-1].timeline + f->dt;
    Step step = {f, NONE, NONE, reached, reached};
    EACH_EVENT (event, f)
        if (event->kind == EVENT_MARKER && marker_kind(run, event->id) == MARK_JUMP)
            step.jump = event->id;
    if (step.jump == NONE) return step;
    if (!marker_is_conditional(run, step.jump) || f->held & KEY_ACTION)
        step.target = destination_of(run, step.jump);
    if (step.target == NONE) return step;
    step.low = marker_time(run, step.target);
    step.high = step.low + reached - marker_time(run, step.jump);
    return step;
}

static bool is_right(Step step)
{
    return step.frame->timeline >= step.low - SLACK && step.frame->timeline <= step.high + SLACK;
}

// == Checks: all but the last are named as their scenarios are ==

static const char *message_for(Step step)
{
    if (step.jump == NONE) return "moved";
    if (step.target != NONE) return step.frame->held & KEY_ACTION ? "jump-held" : "jump";
    return destination_of(step.frame->run, step.jump) == NONE ? "unknown" : "not-held";
}

static void check_playhead(const Frame *f)
{
    Step step = step_of(f);
    check(f->run->name);
    allow(f, "timeline", step.low, step.high);
    if (is_right(step)) return;
    if (step.jump != NONE) detail("jump", marker_time(f->run, step.jump));
    expect_near(f, message_for(step), f->timeline, step.low, SLACK);
}

static int count_for(const Frame *f, EventKind kind, int marker)
{
    int count = 0;
    EACH_EVENT (event, f)
        count += event->kind == kind && event->id == marker;
    return count;
}

static void check_signals(const Frame *f)
{
    check("signals");
    for (int i = 0; f->event_count > 0 && i < marker_count(f->run); i++) {
        int due = marker_kind(f->run, i) == MARK_SIGNAL ? count_for(f, EVENT_MARKER, i) : 0;
        detail("marker", marker_time(f->run, i));
        expect_between(f, "signal", count_for(f, EVENT_SIGNAL, i), due, due);
    }
}

// == Diagnosis, from the first wrong frame of all ==

// What became of the jumps that have a destination, over every run.
typedef struct {
    int plain, plain_held, held, back; // taken
} Tally;

static bool has_jumped(const Frame *f)
{
    return fabs(f->timeline - f[-1].timeline - f->dt) > SLACK;
}

static Tally tally_jumps(void)
{
    Tally tally = {0};
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            Step step = step_of(f);
            if (step.target == NONE) continue;
            bool conditional = marker_is_conditional(run, step.jump), held = f->held & KEY_ACTION;
            if (!has_jumped(f)) continue;
            *(conditional ? &tally.held : held ? &tally.plain_held : &tally.plain) += 1;
            tally.back += f->timeline < f[-1].timeline;
        }
    return tally;
}

static int marker_landed_on(const Frame *f)
{
    for (int i = 0; i < marker_count(f->run); i++) {
        double past = f->timeline - marker_time(f->run, i);
        if (past > -SLACK && past < f->dt) return i;
    }
    return NONE;
}

static const char *name_wrong_place(Step step)
{
    const Run *run = step.frame->run;
    int landed = marker_landed_on(step.frame);
    if (landed == NONE) return NULL;
    bool is_destination = marker_kind(run, landed) == MARK_DESTINATION;
    if (!same_tag(run, landed, step.jump)) return is_destination ? "wrong-tag" : NULL;
    return is_destination ? "not-the-first" : "kind-not-checked";
}

static bool was_taken_before(Step step)
{
    for (const Frame *f = step.frame->run->frames; f < step.frame; f++)
        if (step_of(f).jump == step.jump && has_jumped(f)) return true;
    return false;
}

static bool jumps_unheld(void)
{
    EACH_RUN (run, "condition")
        EACH_FRAME (f, run) {
            int jump = step_of(f).jump;
            if (jump == NONE || !marker_is_conditional(run, jump)) continue;
            if (!(f->held & KEY_ACTION) && has_jumped(f)) return true;
        }
    return false;
}

static const char *name_missed_jump(Step step)
{
    Tally tally = tally_jumps();
    if (tally.plain + tally.plain_held + tally.held == 0) return "no-jump";
    if (tally.plain == 0) return tally.plain_held > 0 ? "always-needs-button" : "only-conditional";
    if (was_taken_before(step)) return "jumps-once";
    if (marker_is_conditional(step.frame->run, step.jump)) {
        if (tally.held > 0) return NULL;
        return jumps_unheld() ? "condition-reversed" : "held-not-seen";
    }
    if (step.target < step.jump && tally.back == 0) return "only-forwards";
    if (step.target == marker_count(step.frame->run) - 1) return "last-marker-missed";
    return step.target == 0 ? "first-marker-missed" : NULL;
}

static const char *name_mistake(Step step)
{
    const Frame *f = step.frame;
    bool sets_time = count_events(f, EVENT_SET_TIME) > 0;
    if (step.jump == NONE) return count_events(f, EVENT_MARKER) > 0 ? "not-a-jump-marker" : NULL;
    if (step.target != NONE) return sets_time ? name_wrong_place(step) : name_missed_jump(step);
    if (destination_of(f->run, step.jump) == NONE) return "unknown-tag-moves";
    return f->run == next_run(NULL, "condition") ? "condition-ignored" : NULL;
}

void judge(void)
{
    const Frame *wrong = NULL;
    EACH_RUN (run, NULL)
        EACH_FRAME (f, run) {
            check_playhead(f);
            check_signals(f);
            if (!wrong && !passing(run->name)) wrong = f;
        }
    const char *mistake = wrong                ? name_mistake(step_of(wrong))
                          : passing("signals") ? NULL
                                               : "signals-changed";
    if (mistake) diagnose(mistake);
}
