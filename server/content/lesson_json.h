// A lesson as the page gets it.
#pragma once

#include "course/lesson.h"

// Each fills `object`, and returns NULL or what is wrong with the lesson's folder.
const char *lesson_json_fill(Arena *arena, const Lesson *lesson, Language language, cJSON *object);
const char *lesson_json_solution(Arena *arena, const Lesson *lesson, Language language,
                                 cJSON *object);
