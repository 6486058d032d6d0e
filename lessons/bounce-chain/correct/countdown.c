// Keeps the chain in a struct, and counts down to the end of each stage.
#include "hangtime.h"

float distance = 3.0f;
float height = 2.0f;
float duration = 0.8f;
int arcCount = 3;
float waitTime = 0.5f;

typedef struct {
    ObjectId id;
    int arcsLeft;
    float scale, timeLeft;
    Vec3 target;
    bool resting;
} Drop;

static Drop drop;

static void nextStage(void)
{
    drop.resting = drop.arcsLeft-- == 0;
    drop.scale /= 2;
    drop.timeLeft += drop.resting ? waitTime : duration * drop.scale;
    if (!drop.resting) drop.target.x += distance * drop.scale;
}

void update(float dt)
{
    if (buttonPressed(BUTTON_ACTION)) {
        while (objectCount() > 0)
            despawn(objectAt(0));
        drop = (Drop){spawn(PREFAB_ITEM, getPosition()), arcCount, 2, 0, getPosition(), false};
    }
    if (objectCount() == 0) return;
    for (drop.timeLeft -= dt; drop.timeLeft <= 0 && !drop.resting;)
        nextStage();
    float v = drop.resting ? 0 : drop.timeLeft / (duration * drop.scale);
    Vec3 back = vec3(-distance * v, 4 * height * v * (1 - v), 0);
    objectSetPosition(drop.id, vec3Add(drop.target, vec3Scale(back, drop.scale)));
    if (drop.timeLeft <= 0) despawn(drop.id);
}
