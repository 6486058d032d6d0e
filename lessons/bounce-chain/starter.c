#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float distance = 3.0f; // along x, for an arc of scale 1
float height = 2.0f;   // for an arc of scale 1
float duration = 0.8f; // in seconds, for an arc of scale 1
int arcCount = 3;      // how many of the scales to play, from 0 to 3
float waitTime = 0.5f; // the rest before the item is removed

float scales[] = {1.0f, 0.5f, 0.25f};

ObjectId item; // 0 when there is none
int arc;       // which arc is playing, from 0
float elapsed; // seconds since that arc began
Vec3 from;     // where it began

// The point at u, from 0 to 1, of an arc that begins at `begin` and has this scale.
Vec3 arcPoint(Vec3 begin, float scale, float u)
{
    float bulge = 4.0f * height * u * (1.0f - u);
    return vec3Add(begin, vec3(distance * scale * u, bulge * scale, 0.0f));
}

void update(float dt)
{
    if (buttonPressed(BUTTON_ACTION)) {
        // TODO: cancel the old chain.
        from = getPosition();
        item = spawn(PREFAB_ITEM, from);
        elapsed = 0.0f;
    }
    if (item == 0) {
        return;
    }

    elapsed += dt;
    // TODO: play arcCount arcs instead of one, then wait, then remove the item.
    objectSetPosition(item, arcPoint(from, 1.0f, fminf(elapsed / duration, 1.0f)));
}
