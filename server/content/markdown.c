#include "server/content/markdown.h"

#include "base/text.h"

#include <cmark-gfm-core-extensions.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// cmark-gfm keeps its extensions in globals, which every parse changes.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void point_at_figure(Arena *arena, const char *lesson, cmark_node *node)
{
    const char *url = cmark_node_get_url(node);
    if (text_starts_with(url, "./")) url += strlen("./");
    if (text_starts_with(url, "figures/"))
        cmark_node_set_url(node, arena_printf(arena, "/api/lessons/%s/%s", lesson, url));
}

// Characters from U+3000 to U+FFFF, which are the Japanese ones, start with these bytes.
static bool is_wide(unsigned char first_byte)
{
    return first_byte >= 0xE3 && first_byte <= 0xEF;
}

static const char *literal_text(cmark_node *node)
{
    return cmark_node_get_type(node) == CMARK_NODE_TEXT ? cmark_node_get_literal(node) : "";
}

// Browsers show a line break as a space, and Japanese has none between words.
static bool breaks_japanese(cmark_node *line_break)
{
    const char *before = literal_text(cmark_node_previous(line_break));
    size_t size = strlen(before);
    return size >= 3 && is_wide(before[size - 3]) &&
           is_wide(literal_text(cmark_node_next(line_break))[0]);
}

static void adapt(Arena *arena, const char *lesson, cmark_node *document)
{
    cmark_iter *walk = cmark_iter_new(document);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        if (event == CMARK_EVENT_EXIT && (type == CMARK_NODE_IMAGE || type == CMARK_NODE_LINK))
            point_at_figure(arena, lesson, node);
        if (type == CMARK_NODE_SOFTBREAK && breaks_japanese(node)) cmark_node_free(node);
    }
    cmark_iter_free(walk);
}

static const char *to_html(Arena *arena, cmark_node *node)
{
    char *html = cmark_render_html(node, CMARK_OPT_DEFAULT, NULL);
    arena_defer(arena, free, html);
    return html;
}

MarkdownParts markdown_render_parts(Arena *arena, const char *lesson, const char *markdown)
{
    pthread_mutex_lock(&lock);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    if (markdown) cmark_parser_feed(parser, markdown, strlen(markdown));
    cmark_node *document = cmark_parser_finish(parser);
    adapt(arena, lesson, document);

    cmark_node *first = cmark_node_first_child(document);
    MarkdownParts parts = {.first = first ? to_html(arena, first) : ""};
    if (first) cmark_node_free(first);
    parts.rest = to_html(arena, document);
    cmark_node_free(document);
    cmark_parser_free(parser);
    pthread_mutex_unlock(&lock);
    return parts;
}

const char *markdown_render(Arena *arena, const char *lesson, const char *markdown)
{
    MarkdownParts parts = markdown_render_parts(arena, lesson, markdown);
    return arena_printf(arena, "%s%s", parts.first, parts.rest);
}
