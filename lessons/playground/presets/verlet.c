// Verlet: no speed, just the last two heights. No dt either, so it
// has to run in fixedUpdate.
#include "hangtime.h"

float runSpeed = 4;
float kick = 0.18f;   // added on the first step
float pull = -0.008f; // added on every step after it

static float floorY, y, previousY;
static bool jumping, wantsJump;

void start(void)
{
    floorY = getPosition().y;
}

void fixedUpdate(float step)
{
    if (!jumping && !wantsJump) return;
    float push = jumping ? pull : kick;
    float next = y + (y - previousY) + push;
    previousY = y;
    y = next;
    wantsJump = false;
    jumping = y > 0;
    if (!jumping) y = previousY = 0;
}

void update(float dt)
{
    if (!jumping && buttonPressed(BUTTON_JUMP)) wantsJump = true;
    Vec3 feet = getPosition();
    feet.x += inputAxis(AXIS_HORIZONTAL) * runSpeed * dt;
    feet.y = floorY + y;
    setPosition(feet);
}
