// Keeps its own list in whole numbers, so it can look on every frame at no cost.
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

struct {
    int x, y, z;
} rooms[256];
int roomCount;

void need(int x, int y, int z)
{
    for (int i = 0; i < roomCount; i++)
        if (rooms[i].x == x && rooms[i].y == y && rooms[i].z == z) return;
    rooms[roomCount].x = x;
    rooms[roomCount].y = y;
    rooms[roomCount++].z = z;
    spawn(PREFAB_ROOM, vec3(x * 4, y * 3, z * 4));
}

void start(void)
{
    need(0, 0, 0);
}

void update(float dt)
{
    Vec3 feet = getPosition();
    int storey = (int)floor(feet.y / 3);
    if (isCorridor(feet.x, feet.z)) {
        need(ceil(feet.x / 4), storey, round(feet.z / 4));
        need(floor(feet.x / 4), storey, round(feet.z / 4));
    } else if (isCorridor(feet.z, feet.x)) {
        need(round(feet.x / 4), storey, ceil(feet.z / 4));
        need(round(feet.x / 4), storey, floor(feet.z / 4));
    }
}
