// A failed scenario as a small plot: the learner's curve against a right answer's. It is drawn in
// ASCII, since Japanese terminals disagree on the width of line-drawing characters.
#pragma once

#include "base/json.h"
#include "base/message.h"
#include "report/terminal.h"

// `replay` is the answer to TASK_REPLAY, or NULL. Writes nothing if no curve shows the failure.
void plot_write(const Terminal *terminal, Language language, const cJSON *replay);
