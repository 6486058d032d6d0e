// update remembers the press, and fixedUpdate sets the velocity.
#include "hangtime.h"

int maxJumpSteps = 2;
float jumpImpulse = 5.0f;
float speed = 4.0f;

int jumpCount;

static bool wanted;

void update(float dt)
{
    wanted |= buttonPressed(BUTTON_JUMP);
}

void fixedUpdate(float step)
{
    Vec2 velocity = vec2(inputAxis(AXIS_HORIZONTAL) * speed, bodyVelocity().y);
    if (wanted && jumpCount++ < maxJumpSteps) velocity.y = jumpImpulse / bodyMass();
    wanted = false;
    bodySetVelocity(velocity);
}

void onContact(Contact contact)
{
    if (contact.normal.y > cosf(M_PI / 4)) jumpCount = 0;
}
