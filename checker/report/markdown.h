// A lesson's Markdown, laid out for a terminal. It needs cmark-gfm, which `hangtime` does not link.
#pragma once

#include "base/message.h"
#include "report/terminal.h"

// Ends with a blank line. A figure is replaced by its description.
void markdown_write(const Terminal *terminal, Language language, const char *markdown);
