// Counts the jumps left, and cancels the old speed within the impulse.
#include "hangtime.h"

int maxJumpSteps = 2;
float jumpImpulse = 5.0f;
float speed = 4.0f;

static int left;

void start(void)
{
    left = maxJumpSteps;
}

void fixedUpdate(float step)
{
    bodySetVelocity(vec2(inputAxis(AXIS_HORIZONTAL) * speed, bodyVelocity().y));
}

void onContact(Contact contact)
{
    if (contact.normal.y >= 0.7f) {
        left = maxJumpSteps;
    }
}

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP) && left > 0) {
        bodyAddImpulse(vec2(0, jumpImpulse - bodyMass() * bodyVelocity().y));
        left--;
    }
}
