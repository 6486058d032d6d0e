// One flat floor. The C that the playground hands out has the same, and so takes the same path.
#include "check.h"

#define FAR 2000.0

void build_play(Scenario *scene)
{
    add_box(scene, vec(-FAR, -20, -FAR), vec(FAR, 0, FAR), "ground");
}
