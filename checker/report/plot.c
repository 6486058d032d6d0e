#include "report/plot.h"

#include "report/curves.h"

#include <math.h>
#include <string.h>

enum { ROWS = 9, WIDTH = 60, LABEL_WIDTH = 10, FEWEST_FRAMES = 12 };

// Where marks meet, the later one shows.
typedef enum { MARK_NONE, MARK_ALLOWED, MARK_RIGHT, MARK_YOURS, MARK_WRONG, MARK_COUNT } Mark;
static const struct {
    const char *symbol, *legend;
    Ink ink;
} MARKS[MARK_COUNT] = {{" ", NULL, INK_PLAIN},
                       {":", "plot.allowed", INK_GREEN},
                       {"o", "plot.right", INK_GREEN},
                       {"*", "plot.yours", INK_YELLOW},
                       {"X", "plot.wrong", INK_RED}};

typedef struct {
    Curves curves;
    bool banded;        // the band is drawn, in place of the right answer
    int first, last;    // the frames shown
    double bottom, top; // the values of the outer rows
    Mark cells[ROWS][WIDTH];
} Plot;

// == Choosing the window ==

// Does the right answer lie on the band's side of the script, at the wrong frame or the next?
static bool right_leads_to_band(const Curves *curves)
{
    int wrong = curves->wrong;
    double side = curves->yours[wrong] < curves->low[wrong] ? 1 : -1;
    for (int i = wrong; i <= wrong + 1 && i < curves->count; i++)
        if ((curves->right[i] - curves->yours[i]) * side >= curves_miss(curves) / 2) return true;
    return false;
}

// One thing to compare with is all that so few cells can show. The right answer's curve reads
// best, but a check that follows the script's own timing may ask for something else.
static void choose_comparison(Arena *arena, Plot *plot)
{
    Curves *curves = &plot->curves;
    plot->banded = curves_miss(curves) > 0 && !right_leads_to_band(curves);
    if (!plot->banded) return;
    double *nothing = arena_alloc(arena, (size_t)curves->count * sizeof *nothing);
    for (int i = 0; i < curves->count; i++)
        nothing[i] = NAN;
    curves->right = nothing;
}

static void include_value(Plot *plot, double value)
{
    plot->bottom = fmin(plot->bottom, value);
    plot->top = fmax(plot->top, value);
}

static void show_frames(Plot *plot, int reach)
{
    const Curves *curves = &plot->curves;
    int wrong = curves->wrong;
    plot->first = wrong > reach ? wrong - reach : 0;
    plot->last = wrong + reach < curves->count ? wrong + reach : curves->count - 1;
    plot->bottom = plot->top = NAN;
    for (int i = plot->first; i <= plot->last; i++) {
        include_value(plot, curves->yours[i]);
        include_value(plot, curves->right[i]);
        if (plot->banded) include_value(plot, (curves->low[i] + curves->high[i]) / 2);
    }
    include_value(plot, fmin(fmax(curves->yours[wrong], curves->low[wrong]), curves->high[wrong]));
}

// Is there a frame, from the wrong one on, at which the curves are more than a row apart?
static bool curves_part(const Plot *plot)
{
    const Curves *curves = &plot->curves;
    double gap = curves_miss(curves);
    for (int i = curves->wrong; i <= plot->last; i++)
        gap = fmax(gap, fabs(curves->yours[i] - curves->right[i]));
    return gap * (ROWS - 1) > plot->top - plot->bottom;
}

// Shows the whole scenario, or closes in on the wrong frame until the fault can be seen.
static void choose_window(Plot *plot)
{
    const Curves *curves = &plot->curves;
    int reach = curves->count;
    do
        show_frames(plot, reach);
    while (!curves_part(plot) && (reach /= 2) >= FEWEST_FRAMES / 2);
    if (curves_part(plot)) return;
    double value = curves->yours[curves->wrong];
    double gap = fmax(curves_miss(curves), fabs(value - curves->right[curves->wrong]));
    plot->bottom = fmax(plot->bottom, value - 2 * gap);
    plot->top = fmin(plot->top, value + 2 * gap);
}

// == Drawing ==

// Rows count from the top. A value outside the window gives -1 or ROWS.
static int row_of(const Plot *plot, double value)
{
    double row = (plot->top - value) / (plot->top - plot->bottom) * (ROWS - 1);
    return (int)lround(fmax(-1, fmin(ROWS, row)));
}

static void put_mark(Plot *plot, int x, double from, double to, Mark mark)
{
    if (isnan(from) || isnan(to)) return;
    for (int row = row_of(plot, to); row <= row_of(plot, from); row++)
        if (row >= 0 && row < ROWS && plot->cells[row][x] < mark) plot->cells[row][x] = mark;
}

// A frame fills the columns up to the next frame's.
static int column_of(const Plot *plot, int frame)
{
    const double *time = plot->curves.time;
    if (frame > plot->last) return WIDTH;
    return (int)lround((time[frame] - time[plot->first]) / (time[plot->last] - time[plot->first]) *
                       (WIDTH - 1));
}

static void draw_frame(Plot *plot, int frame)
{
    const Curves *curves = &plot->curves;
    double yours = curves->yours[frame], right = curves->right[frame];
    double low = curves->low[frame], high = curves->high[frame];
    int x = column_of(plot, frame), end = column_of(plot, frame + 1);
    if (frame == curves->wrong) put_mark(plot, x, yours, yours, MARK_WRONG);
    do {
        if (plot->banded && !(isnan(low) && isnan(high)))
            put_mark(plot, x, fmax(low, -INFINITY), fmin(high, INFINITY), MARK_ALLOWED);
        put_mark(plot, x, right, right, MARK_RIGHT);
        put_mark(plot, x, yours, yours, MARK_YOURS);
    } while (++x < end);
}

// == Writing ==

// With just enough decimals to tell the rows apart.
static const char *label_row(Arena *arena, const Plot *plot, int row)
{
    if (row != 0 && row != ROWS - 1) return "";
    double value = row ? plot->bottom : plot->top;
    int decimals = (int)fmax(0, fmin(4, ceil(2 - log10(plot->top - plot->bottom))));
    if (fabs(value) >= 1e5) return arena_printf(arena, "%.1e", value);
    if (fabs(value - round(value)) * pow(10, decimals) < 0.5)
        return arena_printf(arena, "%ld", lround(value));
    return arena_printf(arena, "%.*f", decimals, value);
}

static void write_row(const Terminal *terminal, const Plot *plot, int row)
{
    Arena *arena = terminal->out->arena;
    const Mark *cells = plot->cells[row];
    terminal_write(terminal, INK_FAINT,
                   arena_printf(arena, "%*s |", LABEL_WIDTH, label_row(arena, plot, row)));
    for (int x = 0; x < WIDTH;) {
        Mark mark = cells[x];
        Text run = text_new(arena);
        for (; x < WIDTH && cells[x] == mark; x++)
            text_puts(&run, MARKS[mark].symbol);
        if (x < WIDTH || mark != MARK_NONE) terminal_write(terminal, MARKS[mark].ink, run.data);
    }
    text_puts(terminal->out, "\n");
}

static const char *label_time(Arena *arena, Language language, double time)
{
    return message(arena, language, "plot.time", "time", arena_printf(arena, "%.2f", time), NULL);
}

static void write_time_axis(const Terminal *terminal, Language language, const Plot *plot)
{
    Arena *arena = terminal->out->arena;
    const char *start = label_time(arena, language, plot->curves.time[plot->first]);
    const char *end = label_time(arena, language, plot->curves.time[plot->last]);
    Text axis = text_new(arena);
    text_printf(&axis, "%*s + %s ", LABEL_WIDTH, "", start);
    int room = LABEL_WIDTH + 1 + WIDTH - terminal_columns(end, strlen(end));
    for (int x = terminal_columns(axis.data, axis.size); x < room; x++)
        text_puts(&axis, "-");
    text_printf(&axis, " %s", end);
    terminal_write(terminal, INK_FAINT, axis.data);
    text_puts(terminal->out, "\n");
}

static void write_legend(const Terminal *terminal, Language language, const Plot *plot)
{
    bool shown[MARK_COUNT] = {false};
    for (int i = 0; i < ROWS * WIDTH; i++)
        shown[plot->cells[i / WIDTH][i % WIDTH]] = true;
    static const Mark ORDER[] = {MARK_YOURS, MARK_RIGHT, MARK_ALLOWED, MARK_WRONG};
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        if (!shown[ORDER[i]]) continue;
        text_puts(terminal->out, "  ");
        terminal_write(terminal, MARKS[ORDER[i]].ink, MARKS[ORDER[i]].symbol);
        text_printf(terminal->out, " %s",
                    message(terminal->out->arena, language, MARKS[ORDER[i]].legend, NULL));
    }
    text_puts(terminal->out, "\n\n");
}

void plot_write(const Terminal *terminal, Language language, const cJSON *replay)
{
    Arena *arena = terminal->out->arena;
    Plot plot = {0};
    if (!curves_choose(arena, replay, &plot.curves)) return;
    choose_comparison(arena, &plot);
    choose_window(&plot);
    const double *time = plot.curves.time;
    if (!(plot.top > plot.bottom && time[plot.last] > time[plot.first])) return;
    for (int frame = plot.first; frame <= plot.last; frame++)
        draw_frame(&plot, frame);

    const char *title = arena_printf(arena, "plot.column.%s", plot.curves.column);
    terminal_write(terminal, INK_BOLD, message(arena, language, title, NULL));
    text_puts(terminal->out, "\n  ");
    terminal_paragraph(terminal, 2, json_string(replay, "scenario", ""));
    for (int row = 0; row < ROWS; row++)
        write_row(terminal, &plot, row);
    write_time_axis(terminal, language, &plot);
    write_legend(terminal, language, &plot);
}
