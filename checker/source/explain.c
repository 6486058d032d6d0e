#include "source/explain.h"

#include <stdlib.h>
#include <string.h>

void explain_compile_error(const Explainer *explainer, const char *log, Diagnostics *diagnostics)
{
    const char *place = strstr(log, "script.c:");
    long line = place ? strtol(place + strlen("script.c:"), NULL, 10) : 0;
    diagnostics_add(explainer->arena, diagnostics,
                    (Diagnostic){SEVERITY_ERROR, "compiler", (int)line, .message = log});
}

void explain_warnings(const Explainer *explainer, const char *log, Diagnostics *diagnostics)
{
    if (!*log) return;
    diagnostics_add(explainer->arena, diagnostics,
                    (Diagnostic){SEVERITY_WARNING, "compiler", .message = log});
}

void explain_name(const Explainer *explainer, NameProblem problem, const LessonVariable *variable,
                  Diagnostics *diagnostics)
{
    static const char *const KEYS[] = {"update.missing", "main.defined", "variable.missing",
                                       "variable.const", "variable.type"};
    const char *text = message(explainer->arena, explainer->language, KEYS[problem], "name",
                               variable ? variable->name : "", NULL);
    diagnostics_add(explainer->arena, diagnostics,
                    (Diagnostic){SEVERITY_ERROR, KEYS[problem], .message = text});
}
