// A lesson's Markdown as HTML. Raw HTML and script addresses are dropped, and images in `figures/`
// point at the lesson's figures route.
#pragma once

#include "base/arena.h"

// NULL renders as nothing.
const char *markdown_render(Arena *arena, const char *lesson, const char *markdown);

// The first paragraph, or other block, and what follows it.
typedef struct {
    const char *first, *rest;
} MarkdownParts;

MarkdownParts markdown_render_parts(Arena *arena, const char *lesson, const char *markdown);
