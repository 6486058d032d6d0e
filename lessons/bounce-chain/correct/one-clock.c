// Keeps only the age of the drop, walks the list on every frame, and reuses the item.
#include "hangtime.h"

float distance = 3.0f;
float height = 2.0f;
float duration = 0.8f;
int arcCount = 3;
float waitTime = 0.5f;

static ObjectId item;
static Vec3 origin;
static double age;

void update(float dt)
{
    if (buttonPressed(BUTTON_ACTION)) {
        origin = getPosition();
        age = 0;
        if (!item) item = spawn(PREFAB_ITEM, origin);
    }
    if (!item) return;
    Vec3 at = origin;
    double left = age, k = 1;
    for (int i = 0; i < arcCount && left > 0; i++, k /= 2) {
        double u = fmin(left / (duration * k), 1);
        at.x += distance * k * u;
        at.y += 4 * height * k * u * (1 - u);
        left -= duration * k;
    }
    objectSetPosition(item, at);
    age += dt;
    if (left <= waitTime) return;
    despawn(item);
    item = 0;
}
