// A class's rows on standard output. They are written one at a time, never gathered.
#pragma once

#include "gradebook/class.h"

void table_print_csv(const Class *class);
void table_print_json(const Class *class);
void table_print_junit(const Class *class);
