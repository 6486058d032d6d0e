#include "hangtime.h"

// An Inspector value. The checker changes it, so use its name, not its number.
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

void update(float dt)
{
    Vec3 head = headPosition();
    bool alongX = isCorridor(head.x, head.z);
    bool alongZ = isCorridor(head.z, head.x);

    // TODO: on entering a corridor, make sure that there is a room at each end.
}
