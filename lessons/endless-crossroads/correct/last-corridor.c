// Acts when the corridor differs from the last one, and looks for both rooms in one pass.
#include "hangtime.h"

float playerHeight = 1.7f;

const float pitch = 4.0f; // from one room's centre to the next
const float storeyHeight = 3.0f;

// Where a VR headset would be. It makes one costly call.
Vec3 headPosition(void)
{
    return vec3Add(getPosition(), vec3(0.0f, playerHeight, 0.0f));
}

// The corridor test. A corridor runs along x if isCorridor(x, z), and along z if isCorridor(z, x).
bool isCorridor(float along, float across)
{
    return fabsf(fmodf(fabsf(along), pitch) - pitch / 2.0f) <= 0.5f &&
           fabsf(across - roundf(across / pitch) * pitch) <= 0.25f;
}

void start(void)
{
    spawn(PREFAB_ROOM, vec3(0.0f, 0.0f, 0.0f));
}

bool same(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

void update(float dt)
{
    static Vec3 last;
    Vec3 head = headPosition();
    bool alongX = isCorridor(head.x, head.z);
    if (!alongX && !isCorridor(head.z, head.x)) return;
    Vec3 middle = vec3(2 * roundf(head.x / 2), 3 * floorf(head.y / 3), 2 * roundf(head.z / 2));
    if (same(middle, last)) return;
    last = middle;

    Vec3 half = alongX ? vec3(2, 0, 0) : vec3(0, 0, 2);
    Vec3 a = vec3Add(middle, half), b = vec3Sub(middle, half);
    bool hasA = false, hasB = false;
    for (int i = objectCount() - 1; i >= 0; i--) {
        Vec3 room = objectPosition(objectAt(i));
        hasA |= same(room, a);
        hasB |= same(room, b);
    }
    if (!hasA) spawn(PREFAB_ROOM, a);
    if (!hasB) spawn(PREFAB_ROOM, b);
}
